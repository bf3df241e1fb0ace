"""The requests from which the examples come. Each game adds its own, in `games/`."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256

from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http.bodies import MAX_LONG_JSON_BYTES
from sixgrid.api.http.describing import EXAMPLE_DAY, Json
from sixgrid.api.spec import without_examples
from sixgrid.api.spec.document import operations
from sixgrid.service.contests import codes
from sixgrid.service.idempotency import KEY_NAME, MAX_KEY
from spec_examples import contests, groups, ladder
from spec_examples.example_game import ExampleGame
from spec_examples.games import module_for
from spec_examples.recorder import Call, Recorder, Recording
from spec_examples.server import example_server

_TWO_DAYS_MS = 2 * 24 * 60 * 60 * 1000

# What differs from run to run, or with every word that is added, and what is shown in its place.
_STAND_INS = {
    r"sg_[0-9a-f]+": "sg_" + "0123456789abcdef" * 3,
    r"\b[A-Z2-9]{5}-[A-Z2-9]{5}\b": "K7QMD-2XW9B",
    rf"\b[{codes.ALPHABET}]{{{codes.LENGTH}}}\b": contests.CODE,
    r"(?<=\d-)[0-9a-f]{8}\b": "7c1e04b9",
}


def record() -> dict[str, Json]:
    """Send every example request, and return what `examples.recorded` will read."""
    with example_server() as server:
        recording = Recording(server, operations(without_examples(server.app)))
        ada = Recorder(recording).new_player("ada")
        games = [ExampleGame(api, ada) for api in GAME_APIS]
        for api, game in zip(GAME_APIS, games, strict=True):
            module_for(api).record(game)
        server.clock.now += _TWO_DAYS_MS  # The dailies' replays are public by then.
        for api, game in zip(GAME_APIS, games, strict=True):
            ada.call(f"rank{api.label}", query=game.leaderboard_query)
            ada.call(f"boards{api.label}", query={"daily": EXAMPLE_DAY})
            ada.refused("invalid_request", f"boards{api.label}", query={"daily": "today"})
        ada.call("listLanguages")
        ada.call("getDictionary")
        ada.refused("invalid_request", "getDictionary", query={"language": "xx"})
        _players(ada)
        for api in reversed(GAME_APIS):
            contests.record(api, ada.new_player("ada"))
        groups.record(ada.new_player("ada"))
        ada.call("setCookie")  # A pupil's sign-out has removed it.
        ladder.record(ada)
        _common_errors(ada)
    if missing := recording.operations.keys() - recording.first_calls.keys():
        raise RuntimeError(f"No example calls {', '.join(sorted(missing))}")
    return _with_fixed_ids({name: recording.exchanges[name] for name in recording.operations})


def _players(ada: Recorder) -> None:
    for operation_id in ("getMe", "getStats", "exportMe"):
        ada.call(operation_id)
    ada.refused("invalid_request", "getStats", query={"today": "15 March"})
    ada.call("signOutOthers")
    for making, using in (("newTransferCode", "transfer"), ("newRecoveryCode", "recover")):
        ada.call(using, body={"code": ada.call(making)["code"]})
        ada.refused("not_found", using, body={"code": "wrong"})
    ada.refused("recovery_code_exists", "newRecoveryCode")
    ada.refused("invalid_request", "newRecoveryCode", headers={KEY_NAME: "x" * (MAX_KEY + 1)})
    ada.call("rename", body={"name": "lovelace"})
    grace = ada.new_player("grace")
    grace.call("setCookie")
    grace.call("deleteMe")
    grace.refused("not_found", "restore")
    ada.call("setCookie")
    ada.call("restore")


def _common_errors(ada: Recorder) -> None:
    """Spoil each operation's example in each of the ways that need no knowledge of it."""
    recording = ada.recording

    def provoke(code: str, spoil: Callable[[Call], Call | None] = lambda call: call) -> None:
        for operation_id, call in recording.first_calls.items():
            responses = recording.operations[operation_id].fields["responses"].values()
            listed = any(code in response.get("x-codes", ()) for response in responses)
            known = code in recording.exchanges[operation_id]["errors"]
            if listed and not known and (spoilt := spoil(call)):
                ada.refused(code, **vars(spoilt))

    provoke("not_found", _unknown_thing)
    provoke("invalid_request", _wrong_field)
    provoke("too_large", lambda call: replace(call, body=" " * (MAX_LONG_JSON_BYTES + 1)))
    provoke("unauthorized", lambda call: replace(call, headers={"Authorization": "Bearer wrong"}))
    with recording.server.limits_reached(ada.call("getMe")["id"]):
        provoke("rate_limited")
    recording.server.lose_database()
    ada.refused("unavailable", "getMe")


def _unknown_thing(call: Call) -> Call:
    return replace(call, id="nothing") if call.id else replace(call, body={"challenge": "nothing"})


def _wrong_field(call: Call) -> Call | None:
    if not isinstance(call.body, dict):
        return None
    wrong = {"version": "3"} if "version" in call.body else {"colour": "red"}
    return replace(call, body=call.body | wrong)


def _with_fixed_ids(exchanges: dict[str, Json]) -> dict[str, Json]:
    """The same exchanges with made-up ids and keys, which are the same in every run."""
    made_up: dict[str, str] = {}

    def stand_in(found: re.Match[str]) -> str:
        digits = sha256(str(len(made_up)).encode()).hexdigest()
        return made_up.setdefault(found[0], digits[: len(found[0])])

    text = re.sub(r"\b[0-9a-f]{24,}\b", stand_in, json.dumps(exchanges))
    for pattern, shown in _STAND_INS.items():
        text = re.sub(pattern, shown, text)
    steady: dict[str, Json] = json.loads(text)
    return steady
