"""Nobody in a contest gets a deal before they begin it, or a rival's board before the close."""

import re
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest

from sixgrid.api.spec.document import operations
from support.contest import Contest
from support.player import Player, events_in, ok, path, refused

PACK = "".join(f"{word} - clue to {word[::-1]}\n" for word in [
    "anchor", "basket", "candle", "dragon", "engine", "forest",
    "garden", "hammer", "island", "jacket", "kettle", "ladder",
])  # fmt: skip


def text_of(body):
    """A response's text. A workbook is a zip file, whose parts are unpacked."""
    if not is_zipfile(BytesIO(body)):
        return body.decode()
    with ZipFile(BytesIO(body)) as workbook:
        return "".join(workbook.read(name).decode() for name in workbook.namelist())


def all_that_can_be_read(player, server, contest, ids):
    """The answer of every GET in the spec that takes a token, for each id that could be tried."""
    spec = ok(player.get(f"{server.url}/openapi.json"))
    for at, method, fields in operations(spec).values():
        if method == "get" and fields["security"]:
            for url in {re.sub(r"{\w+}", each, at.replace("{code}", contest.code)) for each in ids}:
                with player.http.stream("GET", server.url + url) as answer:
                    is_stream = "event-stream" in answer.headers.get("content-type", "")
                    yield url, next(answer.iter_lines()) if is_stream else text_of(answer.read())


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("who", ["entrant", "host who joined", "removed"])
def test_no_route_gives_away_a_round_that_the_reader_has_not_begun(server, player, who):
    pack = ok(Player(server).post("/gallimaufry/packs", content=PACK), 201)["id"]
    contest = Contest(player, "gallimaufry", category=pack)
    reader = player if who == "host who joined" else contest.enter()
    ok(contest.try_joining(reader))
    own = reader.play(contest.begin(reader, 1), "resign")
    done, going = contest.enter(), contest.enter()
    rivals = [done.play(contest.begin(done, 2), "resign"), contest.begin(going, 2)]
    if who == "removed":
        assert contest.take_out(reader).status_code == 204
    words = server.answers(rivals[0]["id"])
    seeds = [seed for (seed,) in server.sql("SELECT seed FROM rounds") if seed]
    secrets = [*words, *(word[::-1].lower() for word in words), *seeds]
    secrets += [] if reader is player else [pack]
    ids = [contest.id, own["id"], *(each["id"] for each in rivals)]
    answers = dict(all_that_can_be_read(reader, server, contest, ids))
    assert server.answers(own["id"])[0] in answers["/api/v1/players/me/export"]
    for url, text in answers.items():
        unasked = [each["id"] for each in rivals if each["id"] not in url]
        assert [secret for secret in secrets + unasked if secret in text] == [], url


def test_a_game_is_private_until_the_close(server, player, stranger):
    contest = Contest(player, clock="turn")
    ada, rival = Player(server, name="ada"), contest.enter()
    ok(contest.try_joining(ada, name="A"))
    game = ada.play(contest.begin(ada), "resign")
    replay, challenge = f"/wordswap/replays/{game['id']}", {"challenge": game["id"]}
    for each in (ada, rival, player, stranger):
        for at in (replay, f"{replay}/analysis"):
            if each in (ada, player):
                ok(each.get(at))
            else:
                refused(each.get(at), 409, "contest_embargo")
    for each in (ada, rival, player):
        refused(each.post("/wordswap/games", json=challenge), 409, "contest_embargo")
    for each in (ada, rival):
        refused(each.get(path(game, "watch")), 409, "contest_embargo")
    assert ok(player.get(replay))["end"]["seed"] is None
    share = ok(ada.get(path(game, "share")))
    assert (share["url"], share["replay_url"]) == (contest.made["url"], None)

    def links(by):
        first = contest.standings(by)[0]["rounds"][0]
        return first["game"], first["watch"]

    key = ok(player.get(path(game, "watch")))["key"]
    assert list(map(links, (ada, rival, player))) == [
        (game["id"], None),
        (None, None),
        (game["id"], key),
    ]
    contest.do("close")
    assert links(rival) == (game["id"], None)
    shown = ok(stranger.get(replay))
    assert (shown["player"]["name"], bool(shown["end"]["seed"])) == ("A", True)
    assert rival.new("wordswap", **challenge)["contest"] is None
    ok(ada.get(path(game, "watch")))
    refused(rival.get(path(game, "watch")), 404, "not_found")


@pytest.mark.parametrize("look", ["link", "stream", "replay", "words"])
def test_a_host_either_looks_or_plays(server, player, stranger, look):
    def prepared():
        contest = Contest(player, "gallimaufry")
        ada = contest.enter()
        game = ada.play(contest.begin(ada), "resign")
        key = contest.standings()[0]["rounds"][0]["watch"]  # To hold the key is not yet to look.
        ok(stranger.get(path(game, "player"), params={"key": key}))
        return contest, {
            "link": lambda: player.get(path(game, "watch")),
            "stream": lambda: stranger.get(path(game, "events"), params={"key": key}),
            "replay": lambda: player.get(f"/gallimaufry/replays/{game['id']}"),
            "words": lambda: contest.get("words"),
        }[look]

    contest, see = prepared()
    assert see().status_code == 200
    refused(contest.try_joining(player), 409, "contest_embargo")

    contest, see = prepared()
    player.entrant = ok(contest.try_joining(player))["entrant"]
    own = contest.begin(player)
    refused(see(), 409, "contest_embargo")
    assert {row["rounds"][0]["watch"] for row in contest.standings()} == {None}
    player.play(own, "resign")
    assert see().status_code == 200
    # Nor does leaving for a look let them back in.
    assert contest.take_out(player).status_code == 204
    assert see().status_code == 200
    refused(contest.try_joining(player), 409, "contest_embargo")


def test_the_host_watches_a_game_until_the_close_ends_it(server, player):
    contest = Contest(player, "gallimaufry")
    game = contest.begin(contest.enter())
    key = contest.standings()[0]["rounds"][0]["watch"]
    with player.follow(game, params={"key": key}) as lines:
        contest.do("close")
        assert [each["end_reason"] for each in events_in(lines)] == [None, "closed"]
