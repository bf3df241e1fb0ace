"""Every operation of the spec is asked for a pupil's records by those who may not have them.

The requests are built from the server's own spec, so a route that is added later is covered too.
"""

import json
import re
from itertools import product
from types import SimpleNamespace

import pytest

from sixgrid.api.spec.document import operations
from sixgrid.service.ids import Signer
from support.groups import Class
from support.player import Player, connect, ok, path

NAME = "Zephyrine Quillfeather"
DAY = "2027-03-15"
GAMES = ("wordswap", "gallimaufry")
UNTIMED = {"wordswap": {"variant": "puzzle"}}
ENDS_THE_TOKEN = ("deleteMe", "signOut")


@pytest.fixture
def backend():
    return "sqlite"


def finish(player, game):
    """End a game with a result, at a human's pace."""
    player.server.clock.advance(20_000)
    if game["game"] == "gallimaufry":
        return player.win(game)
    return player.play(player.score(game), "resign")


@pytest.fixture
def school(own_server):
    """A pupil who has played in every way, beside players whose games they have met."""
    server = own_server
    server.clock.set(f"{DAY}T12:00Z")
    otters, rival = Class(server, NAME, "Classmate"), Class(server, "Elsewhere")
    pupil, classmate = otters.pupils
    stranger = Player(server, kind="human")
    games, contests, challenges = {game: [] for game in GAMES}, [], {}
    for game, ids in games.items():
        sent = finish(stranger, stranger.new(game))
        closed, still_open = otters.set(game), otters.set(game, **UNTIMED.get(game, {}))
        for how in (
            {},
            {"daily": DAY},
            {"challenge": sent["id"]},
            {"contest": closed.id, "round": 1},
        ):
            ids.append(finish(pupil, pupil.new(game, **how))["id"])
        ids.append(still_open.begin(pupil)["id"])
        finish(classmate, closed.begin(classmate))
        closed.do("close")
        contests += [closed, still_open]
        challenges[game] = sent["id"]
    server.clock.set("2027-03-18T12:00Z")  # The dailies' replays would be public by now.
    entrants = [ok(each.get(by=pupil))["entrant"] for each in contests]
    own = {*games["wordswap"], *games["gallimaufry"], pupil.member, *entrants}
    return SimpleNamespace(
        server=server,
        otters=otters,
        pupil=pupil,
        games=games,
        contests=contests,
        entrants=entrants,
        challenges=challenges,
        own=own,
        secrets={NAME, pupil.card, pupil.token, ok(pupil.get("/players/me"))["id"], *own},
        signer=Signer(server.sql("SELECT value FROM secrets WHERE name = 'server'")[0][0]),
        stranger=stranger,
        callers={
            "a visitor": connect(server),
            "a stranger": stranger.http,
            "a classmate": classmate.http,
            "another teacher": rival.host.http,
        },
    )


def values_for(school, route, name):
    """What an intruder would try for a parameter or a field. None if it names nothing."""
    first = route.split("/")[1]
    contests, group = [each.id for each in school.contests], [school.otters.id]
    if first in GAMES:
        ids = [*school.games[first], school.challenges[first], school.otters.pack]
    else:
        ids = {"contests": contests, "groups": group}.get(first, [*school.own, *contests, *group])
    return {
        "id": ids,
        "challenge": ids,
        "contest": contests,
        "group": group,
        "member": [school.pupil.member],
        "entrant": school.entrants,
        "code": [school.otters.code, *(each.code for each in school.contests)],
    }.get(name)


def bodies_for(school, spec, route, fields):
    """The spec's example, and then with each field that can name something of the class."""
    media = fields.get("requestBody", {}).get("content", {})
    if not media:
        return [{}]
    (kind, about), *_ = media.items()
    example = next(iter(about["examples"].values()))["value"]
    if kind != "application/json":
        return [{"content": example}]
    model = re.search(r'schemas/(\w+)"', json.dumps(about["schema"]))[1]
    found = [{key: value for key, value in example.items() if key != "version"}]
    for name in spec["components"]["schemas"][model]["properties"]:
        for value in values_for(school, route, name) or ():
            alone = {"contest": {"round": 1}, "challenge": {}}.get(name, example)
            found.append({**alone, name: value})
    if "moves" in example:
        found += [{"moves": [{"id": x, "move": "resign"}]} for x in values_for(school, route, "id")]
    return [{"json": each} for each in found]


def requests_for(school, spec, operation):
    route, fields = operation.path.removeprefix("/api/v1"), operation.fields
    names = re.findall(r"\{(\w+)\}", route)
    takes = {each["name"] for each in fields.get("parameters", ()) if each["in"] == "query"}
    choices = [values_for(school, route, name) or sorted(school.own) for name in names]
    for chosen in product(*choices):
        given = dict(zip(names, chosen, strict=True))
        queries = [{}]
        if "key" in takes:  # A teacher's watch link may have been passed on.
            queries.append({"key": school.signer.watch_key(given["id"])})
        if "daily" in takes:
            queries.append({"daily": DAY})
        for name in takes:
            queries += [{name: value} for value in values_for(school, route, name) or ()]
        for query, body in product(queries, bodies_for(school, spec, route, fields)):
            yield {"url": route.format(**given), "params": query, **body}


def send(http, method, request):
    """The status and the text of a response. Of a stream, that is its first event."""
    with http.stream(method, **request) as response:
        if response.headers.get("content-type", "").startswith("text/event-stream"):
            return response.status_code, next(response.iter_lines())
        return response.status_code, response.read().decode(errors="replace")


def crawl(school, http, methods=None):
    """Each operation that shows something of the pupil, or accepts something that is theirs."""
    spec = school.stranger.get(f"{school.server.url}/openapi.json").json()
    found = set()
    ordered = sorted(operations(spec).items(), key=lambda each: each[0] in ENDS_THE_TOKEN)
    for name, operation in ordered:
        for request in requests_for(school, spec, operation):
            if methods and operation.method not in methods:
                break
            status, text = send(http, operation.method, request)
            assert status < 500, (name, request)
            asked = json.dumps(request)
            shows = any(each in text and each not in asked for each in school.secrets)
            accepts = status < 300 and any(each in asked for each in school.own)
            # A request of many moves reports each refusal inside a 200.
            is_refused = "moves" in request.get("json", {}) and '"not_found"' in text
            # Only the teacher may have a file of the class, and a workbook's text is compressed.
            is_file = status < 300 and re.search(r"\.(csv|xlsx)$", request["url"])
            if shows or is_file or (accepts and not is_refused):
                found.add(name)
    return found


def test_no_operation_shows_or_changes_a_pupils_records_for_anybody_else(school):
    def records():
        export = ok(school.pupil.get("/players/me/export"))
        return export, ok(school.otters.get("results"))["items"][0]

    before = records()
    found = {who: crawl(school, http) for who, http in school.callers.items()}
    assert found == {who: set() for who in school.callers}
    assert records() == before


def test_the_same_requests_do_find_the_records_for_the_teacher(school):
    assert crawl(school, school.otters.host.http, {"get"}) >= {
        *("getGroup", "getMarkbook", "getMarkbookXlsx", "getPupilWords", "exportMe"),
        *("getStandings", "followContest", "getContestCsv"),
        *("replayWordSwap", "watchGallimaufry", "followGallimaufry", "getWordSwapPlayer"),
    }


def test_a_pupil_is_in_no_count_and_shares_no_link_to_their_work(own_server):
    own_server.clock.set(f"{DAY}T12:00Z")
    (pupil,) = Class(own_server, NAME).pupils
    others = [Player(own_server, kind="human") for _ in range(6)]
    games = [finish(each, each.new("wordswap", daily=DAY)) for each in (pupil, *others)]
    assert ok(others[0].get(path(games[1], "share")))["comparison"]["others"] == 5
    board = ok(pupil.get("/wordswap/leaderboard", params={"daily": DAY}))
    assert (len(board["items"]), board["own"]) == (6, None)
    sent = finish(others[0], others[0].new("wordswap"))
    taken = finish(pupil, pupil.new("wordswap", challenge=sent["id"]))
    assert ok(others[0].get("/wordswap/games"))["items"][0]["attempts"] == 0
    for game in (games[0], taken):
        share = pupil.get(path(game, "share"))
        assert (ok(share)["comparison"], ok(share)["streak"]) == (None, 1)
        assert game["id"] not in share.text
        assert NAME not in share.text
