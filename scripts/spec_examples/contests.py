"""The requests behind the examples of contests."""

from unittest.mock import patch

from sqlalchemy import update

from sixgrid.api.http.paging import MAX_PAGE
from sixgrid.api.play.game_api import AnyGameApi
from sixgrid.service.contests.entering import MAX_ENTRANTS
from sixgrid.service.game_types import gallimaufry, gallimaufry_practice
from sixgrid.service.idempotency import KEY_NAME
from sixgrid.store import entrants, players, tables
from sixgrid.store.entrants import EntrantRow
from sixgrid.store.players import PlayerRow
from spec_examples.recorder import Recorder

CODE = "HK7MW3A"
"""Shown in place of every contest's code."""


def record(api: AnyGameApi, host: Recorder) -> None:
    label, server = api.label, host.recording.server
    grace, late = host.new_player("grace"), host.new_player("lovelace")
    body = {"game": api.game_type.name, "name": "Friday race", "rounds": 2, "start": "host"}
    once = {"body": body, "headers": {KEY_NAME: label}}
    at, door = {"id": host.call("newContest", example=label.lower(), **once)["id"]}, {"code": CODE}
    with server.engine.begin() as connection:  # No stand-in could replace the code in a QR code.
        connection.execute(update(tables.contests).filter_by(**at).values(door))

    grace.call("getInvitation", path=door)
    grace.refused("not_found", "getInvitation", path={"code": "wrong"})
    grace.refused("not_found", "joinContest", body={"code": "wrong"})
    entry = {"entrant": grace.call("joinContest", body={**door, "name": "Grace H"})["entrant"]}
    first_round = {"contest": at["id"], "round": 1}
    grace.refused("not_started", f"new{label}", body=first_round)
    grace.refused("not_host", "startContest", **at)
    host.call("lockContest", **at)
    late.refused("contest_locked", "joinContest", body=door)
    host.call("unlockContest", **at)
    host.call("changeContest", body={"closes_at": "2036-03-20T16:00:00Z"}, **at)
    host.refused("invalid_request", "changeContest", body={"closes_at": "Friday"}, **at)
    late.refused("name_taken", "joinContest", body={**door, "name": "Grace H"})
    host.call("removeEntrant", path=entry, **at)
    host.call("readmitEntrant", path=entry, **at)
    host.call("startContest", **at)
    game = grace.call(f"new{label}", body=first_round)["id"]
    grace.refused("contest_embargo", f"watch{label}", id=game)
    grace.call(f"resign{label}", id=game)
    grace.call("getContest", **at)
    for operation_id in ("getContestQr", "getStandings", "getContestCsv", "getContestWords"):
        host.call(operation_id, **at)
    host.call("getContestXlsx", **at)
    host.call("listContests")
    host.refused("invalid_request", "listContests", query={"limit": MAX_PAGE + 1})
    host.refused("not_finished", "rematch", **at)
    grace.refused("invalid_request", "followContest", query={"rows": "some"}, **at)
    grace.first_event("followContest", **at)

    if api.game_type.name == "gallimaufry":
        pack = grace.call("newPack", body="anchor\nbasket\ncandle\ndragon\nengine\nforest\n")["id"]
        borrowed = host.call("newContest", body={"game": "gallimaufry", "category": pack})
        host.refused("not_owner", "getContestWords", id=borrowed["id"])
        _spelling_test(host, grace, pack)

    crowd = host.call("newContest", body=body)
    with server.engine.begin() as connection:
        for number in range(MAX_ENTRANTS):
            name = f"{label} {number}"
            players.add(connection, PlayerRow(name, name, "bot", False, 0, ""), name)
            entrants.add(connection, [EntrantRow(crowd["id"], name, name, None, "in", 0)])
    late.refused("contest_full", "joinContest", body={"code": crowd["code"]})

    host.call("closeContest", **at)
    late.refused("contest_closed", "joinContest", body=door)
    host.call("rematch", **at)
    grace.call("removeEntrant", path=entry, **at)
    host.call("deleteContest", **at)
    host.refused("not_found", "newContest", **once)


# With fixed seeds, because these examples show the words and grids that were dealt.
@patch.object(gallimaufry, "new_seed", lambda: "example")
@patch.object(gallimaufry_practice, "new_seed", lambda: "example")
def _spelling_test(host: Recorder, pupil: Recorder, pack: str) -> None:
    body = {"game": "gallimaufry", "variant": "spelling", "category": pack}
    test = host.call("newContest", body=body)
    pupil.call("joinContest", body={"code": test["code"]})
    game = pupil.call("newGallimaufry", body={"contest": test["id"], "round": 1})
    pupil.call("spell", id=game["id"], body={"word": 1, "text": game["words"][0]["say"] + "e"})
    host.call("getContestSpellings", id=test["id"])
    pupil.refused("not_finished", "practiseContest", id=test["id"])
    host.call("closeContest", id=test["id"])
    pupil.call("practiseContest", id=test["id"])
    host.refused("nothing_to_practise", "practiseContest", id=test["id"])
    pupil.refused("invalid_request", "practiseContest", id=test["id"], headers={KEY_NAME: ""})
