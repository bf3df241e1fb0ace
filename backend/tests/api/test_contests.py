"""Hosting, joining, playing and closing contests."""

import csv
import io

import pytest
import segno

from sixgrid.service.clock import moment
from support.contest import Contest, until
from support.player import Player, board_of, cell, ok, path, refused, slot

PACK = "anchor\nbasket\ncandle\ndragon\nengine\nforest\ngarden\nhammer\n"


def new_pack(player, words=PACK, **query):
    return ok(player.post("/gallimaufry/packs", content=words, params=query), 201)["id"]


def solve(player, state, words, reveals=0):
    """Fill the first words of a game, and the very first slots by reveal."""
    for index, home in enumerate(player.server.stored(state["id"])["homes"][: 6 * words]):
        if index >= reveals:
            state = player.play(state, "place", cell=cell(home), **slot(index))
    for index in range(reveals):
        state = player.play(state, "reveal", **slot(index))
    return state


def test_a_race_from_its_making_to_its_rematch(server, stranger):
    race = Contest(Player(server, name="Host"), start="host", rounds=2, clock="turn")
    made = race.made
    assert (made["status"], made["name"], made["clock"]) == ("waiting", "WordSwap", "turn")
    assert (made["host"], made["entrant"]) == (True, None)
    assert made["url"] == f"{server.url}/#/join/{race.code}"
    modules = segno.make_qr(made["url"], error="m").matrix
    assert [list(map(int, row)) for row in ok(race.get("qr"))["rows"]] == list(map(list, modules))
    typed = f"{race.code[:3]}-{race.code[3:]}".lower()
    door = ok(stranger.get(f"/invitations/{typed}"))
    assert (door["host_name"], door["rounds"], door["id"]) == ("Host", 2, None)

    with race.follow(race.host) as events:
        assert next(events)["items"] == []
        ada, bot = race.enter("ada", kind="human"), race.enter("bot")
        assert ok(ada.get(f"/invitations/{typed}"))["id"] == race.id
        until(events, lambda each: each["entrants"] == 2)
    refused(race.try_round(ada), 409, "not_started")
    assert race.do("start")["status"] == "running"
    first, same = race.begin(ada, 2), race.begin(bot, 2)
    assert board_of(first) == board_of(same) != board_of(race.begin(ada, 1))
    assert (first["contest"], first["round"], first["ranked"]) == (race.id, 2, False)
    assert first["clock"]["mode"] == "turn"
    assert race.table("rank", "name", "kind") in (
        [(1, "ada", "human"), (1, "bot", "bot")],
        [(1, "bot", "bot"), (1, "ada", "human")],
    )

    with race.follow(ada) as events:
        scored = bot.score(same)
        assert ok(race.try_round(bot, 2)) == scored
        news = until(events, lambda each: each["items"][0]["score"])
        rows = [(row["rank"], row["score"], row["you"], "rounds" in row) for row in news["items"]]
        assert rows == [(1, scored["score"], False, False), (2, 0, True, False)]
        assert [each["status"] for each in race.standings()[0]["rounds"]] == [
            "not_begun",
            "playing",
        ]
        refused(race.host.post(f"{race.path}/rematch"), 409, "not_finished")
        assert race.do("close")["status"] == "closed"
        again = race.do("rematch")
        news = until(events, lambda each: each["rematch"])
        assert (news["status"], news["rematch"]) == ("closed", again["code"])

    over = bot.read(scored)
    assert (over["end_reason"], over["score"]) == ("closed", scored["score"])
    assert board_of(ada.new("wordswap", seed=over["seed"])) == board_of(first)
    assert ok(race.try_round(bot, 2)) == over
    refused(race.try_round(bot, 1), 409, "contest_closed")
    assert race.table("name", "rounds_finished") == [("bot", 1), ("ada", 2)]
    assert race.do("rematch") == again
    assert (again["status"], again["entrants"], again["clock"]) == ("waiting", 2, "turn")
    page = ok(ada.get("/contests?limit=1"))
    rest = ok(ada.get("/contests", params={"cursor": page["next_cursor"]}))
    assert [each["id"] for each in page["items"] + rest["items"]] == [again["id"], race.id]
    assert [each["round"] for each in rest["items"][0]["attempts"]] == [1, 2]
    assert race.host.http.delete(f"/contests/{again['id']}").status_code == 204
    assert ok(race.get())["rematch"] is None


def test_the_door(server, player):
    contest = Contest(player)
    stays, leaves, removed = (contest.enter(name) for name in ("stays", "leaves", "removed"))
    late = Player(server)
    for part in ("", "standings", "events", "qr", "words", "results.csv"):
        refused(contest.get(part, late), 404, "not_found")
    refused(contest.try_round(late), 404, "not_found")
    refused(contest.try_round(player), 404, "not_found")
    for action in ("start", "lock", "close", "rematch"):
        refused(stays.post(f"{contest.path}/{action}"), 403, "not_host")
    for part in ("words", "results.csv", "results.xlsx"):
        refused(contest.get(part, stays), 403, "not_host")
    refused(stays.http.delete(contest.path), 403, "not_host")
    refused(contest.take_out(removed, by=stays), 403, "not_host")

    attempt, kept = contest.begin(leaves), contest.begin(removed)
    with contest.follow(removed) as events:
        assert contest.take_out(leaves, by=leaves).status_code == 204
        assert contest.take_out(removed).status_code == 204
        assert all(each["status"] == "running" for each in events)  # And the stream ends.
    assert contest.table("name", "left") == [("leaves", True), ("stays", False)]
    refused(contest.try_joining(removed), 409, "contest_locked")
    refused(removed.get(path(kept, "watch")), 409, "contest_embargo")
    assert removed.play(kept, "resign")["seed"] is None

    assert contest.do("lock")["locked"]
    for outsider in (late, leaves):
        refused(contest.try_joining(outsider), 409, "contest_locked")
    assert ok(contest.try_joining(stays)) == ok(contest.get(by=stays))
    assert not ok(player.http.delete(f"{contest.path}/lock"))["locked"]
    ok(contest.try_joining(leaves, name="back"))
    assert ok(contest.try_round(leaves))["id"] == attempt["id"]
    assert contest.table("name", "begun") == [("back", True), ("stays", False)]
    assert ok(leaves.get("/players/me"))["name"] == "leaves"

    contest.do("close")
    refused(contest.try_joining(late), 409, "contest_closed")
    refused(player.post(f"{contest.path}/start"), 409, "contest_closed")
    again = {"code": contest.do("rematch")["code"]}
    refused(removed.post("/contests/join", json=again), 409, "contest_locked")


def test_what_makes_no_sense_is_refused(server, player):
    for body in [
        {"game": "chess"},
        {"rounds": 0},
        {"rounds": 101},
        {"name": "shit"},
        {"category": "easy"},
        {"game": "gallimaufry", "clock": "turn"},
        {"game": "gallimaufry", "category": "none"},
        {"game": "gallimaufry", "category": "\x00"},
        {"seed": "mine"},
        {"closes_at": moment(server.clock()).isoformat()},
        {"closes_at": "2999-01-01T00:00:00"},
        {"closes_at": "2999-02-31T00:00:00Z"},
        {"closes_at": "9999-12-31T23:59:59-12:00"},
        {"closes_at": 99999999999},
    ]:
        refused(player.post("/contests", json={"game": "wordswap", **body}), 422, "invalid_request")
    assert ok(player.get("/contests"))["items"] == []
    contest = Contest(player)
    refused(contest.try_joining(player, name="shit"), 422, "invalid_request")
    ok(contest.try_joining(player))
    for more in ({"round": 2}, {}, {"round": 1, "clock": "turn"}, {"round": 1, "seed": "a"}):
        body = {"contest": contest.id, **more}
        refused(player.post("/wordswap/games", json=body), 422, "invalid_request")
    body = {"contest": contest.id, "round": 1}
    refused(player.post("/gallimaufry/games", json=body), 404, "not_found")
    for at in ("/contests/%00", "/invitations/%00", "/invitations/AAAAAAA"):
        refused(player.get(at), 404, "not_found")
    assert player.http.put("/contests/join").headers["allow"] == "POST"
    refused(player.http.delete(f"{contest.path}/entrants/%00"), 404, "not_found")


def test_a_class_is_ranked_and_reported_on(server, player):
    pack = new_pack(player)
    lesson = Contest(player, "gallimaufry", category=pack, standings="host")
    assert (lesson.made["rounds"], lesson.made["category"]) == (2, pack)
    assert player.http.delete(f"/gallimaufry/packs/{pack}").status_code == 204
    # Best first: each name says why it is below the one before.
    work = {"=1+1": (2, 0), "helped": (2, 1), "reveals": (2, 2), "fewer": (1, 0), "slow": (1, 0)}
    pupils = {name: lesson.enter(name) for name in ["Zoë", "none", *work]}
    lesson.begin(pupils["none"])
    for name, (words, reveals) in reversed(work.items()):
        state = solve(pupils[name], lesson.begin(pupils[name]), words, reveals)
        server.clock.advance(1000)
    assert lesson.table("rank", "name", "unaided", "solved", "reveals", "elapsed_ms") == [
        (1, "=1+1", 2, 2, 0, 1000),
        (2, "helped", 1, 2, 1, 2000),
        (3, "reveals", 1, 2, 2, 3000),
        (4, "fewer", 1, 1, 0, 4000),
        (5, "slow", 1, 1, 0, 5000),
        (6, "none", 0, 0, 0, 5000),
        (7, "Zoë", 0, 0, 0, 0),
    ]
    assert lesson.table("rank", "name", "you", by=pupils["slow"]) == [(None, "slow", True)]
    with lesson.follow(pupils["slow"]) as events:
        assert [(row["rank"], row["name"]) for row in next(events)["items"]] == [(None, "slow")]

    first, second, *rest = server.answers(state["id"])
    words = ok(lesson.get("words"))["items"]
    counts = [(each["word"], each["unaided"], each["revealed"], each["in_play"]) for each in words]
    assert counts[:2] == [(first, 3, 2, 1), (second, 3, 0, 3)]
    assert {each for each in counts if each[0] in rest} == {(word, 0, 0, 6) for word in rest}
    assert {each["word"] for each in words} == set(PACK.upper().split())

    file = lesson.get("results.csv").content
    assert file.startswith(b"\xef\xbb\xbfrank,name,")
    assert file.count(b"\r\n") == 8
    rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))
    shown = [(row["name"], row["round_1_solved"], row["round_2_status"]) for row in rows]
    assert (shown[0], shown[-1]) == (("'=1+1", "2", "not_begun"), ("Zoë", "", "not_begun"))


@pytest.mark.parametrize("down", [False, True])
def test_a_contest_closes_on_time_though_nobody_looks(server, new_server, down):
    server = new_server().start() if down else server
    closes = server.clock() + 90_000
    contest = Contest(Player(server), rounds=3, closes_at=moment(closes).isoformat())
    ada = contest.enter()
    ran_out = contest.begin(ada, 1)
    server.clock.advance(50_000)
    cut_short, unseen = ada.score(contest.begin(ada, 2)), contest.begin(ada, 3)
    if down:
        server.kill()
    server.clock.advance(3_600_000)
    ada = Player(server.start() if down else server, ada.token)
    refused(ada.attempt(cut_short, "resign"), 409, "game_over")
    games = [ada.read(each) for each in (ran_out, cut_short)]
    assert [each["end_reason"] for each in games] == ["time", "closed"]
    assert games[1]["clock"]["remaining_ms"] == cut_short["clock"]["remaining_ms"] - 40_000
    assert ada.log(cut_short)[-1]["move"] == "close"
    now = ok(contest.get(by=ada))
    assert (now["status"], now["closed_at"]) == ("closed", contest.made["closes_at"])
    assert games[1]["ended_at"] == ada.read(unseen)["ended_at"] == now["closed_at"]
    assert contest.table("score", "rounds_finished", by=ada) == [(cut_short["score"], 3)]


def test_final_standings_lose_only_the_rows_of_those_who_leave_without_having_begun(server, player):
    contest = Contest(player, "gallimaufry")
    ada, bob, eve = map(contest.enter, ("ada", "bob", "eve"))
    solve(ada, contest.begin(ada), 1)
    ok(ada.http.patch("/players/me", json={"name": "Ada L"}))
    contest.do("close")
    final = contest.standings()
    server.clock.advance(60_000)
    ok(ada.http.patch("/players/me", json={"name": "renamed"}))
    refused(contest.take_out(bob), 409, "contest_closed")
    contest.do("close")
    assert (contest.standings(), final[0]["name"]) == (final, "Ada L")
    assert contest.take_out(bob, by=bob).status_code == 204
    assert eve.http.delete("/players/me").status_code == 204
    assert contest.standings() == final[:1]


def test_others_do_not_see_the_name_of_a_hidden_player(server):
    contest = Contest(Player(server))
    rude = contest.enter("rude")
    server.sql("UPDATE players SET hidden = TRUE WHERE name = 'rude'")
    assert (contest.table("name"), contest.table("name", by=rude)) == ([("A player",)], [("rude",)])
    assert "rude" not in contest.get("results.csv").text
    with contest.follow(contest.host) as events:
        assert next(events)["items"][0]["name"] == "A player"


@pytest.mark.parametrize("what", ["contest", "host"])
def test_deleting_leaves_the_entrants_their_games(server, player, what):
    contest = Contest(player, rounds=2, clock="turn")
    ada = Player(server)
    ok(contest.try_joining(ada, name="Ada L"))
    over, going = ada.play(contest.begin(ada, 1), "resign"), contest.begin(ada, 2)
    for each in (player, ada):
        assert ok(each.get("/players/me/export"))["contests"] == [ok(contest.get(by=each))]
    assert ok(contest.get(by=ada))["entrant_name"] == "Ada L"
    with contest.follow(ada) as events:
        next(events)
        gone = player.http.delete(contest.path if what == "contest" else "/players/me")
        assert (gone.status_code, list(events)) == (204, [])
    refused(contest.get(by=ada), 404, "not_found")
    refused(contest.try_joining(ada), 404, "not_found")
    for table in ("rounds", "entrants", "attempts"):
        assert server.sql(f"SELECT 1 FROM {table} WHERE contest_id = :id", id=contest.id) == []
    assert ada.score(going)["status"] == "playing"
    [_, listed] = ok(ada.get("/wordswap/games"))["items"]
    assert (listed["id"], bool(listed["seed"])) == (over["id"], True)
    assert Player(server).new("wordswap", challenge=over["id"])


def test_a_stream_ends_when_its_device_is_signed_out(server, player):
    contest = Contest(player)
    code = {"code": ok(player.post("/players/me/transfer"), 201)["code"]}
    other = Player(server, ok(player.post("/players/transfer", json=code))["token"])
    with contest.follow(other) as events:
        next(events)
        assert player.post("/players/me/sign-out-others").status_code == 204
        assert list(events) == []


def test_the_sender_of_a_challenge_sees_who_played_and_who_won(server, player):
    start = player.new("wordswap", clock="turn")
    sent = player.play(player.score(start), "resign")
    player.play(player.new("wordswap", challenge=sent["id"]), "resign")
    ends = {}
    for name, points in (("worse", 0), ("same", 1), ("better", sent["score"] + 1)):
        friend = Player(server, name=name)
        game = friend.score(friend.new("wordswap", challenge=sent["id"]), points)
        ends[name] = friend.play(game, "resign")
        friend.play(friend.new("wordswap", challenge=sent["id"]), "resign")  # It does not count.
    Player(server).new("wordswap", challenge=sent["id"])
    page = ok(player.get(path(sent, "attempts"), params={"limit": 2}))
    rest = ok(player.get(path(sent, "attempts"), params={"cursor": page["next_cursor"]}))
    rows = [(x["name"], x["id"], x["score"], x["outcome"]) for x in page["items"] + rest["items"]]
    outcomes = {"better": "lost", "same": "tied", "worse": "won"}
    assert rows == [
        (name, ends[name]["id"], ends[name]["score"], outcomes[name]) for name in outcomes
    ]
    assert [each["attempts"] for each in ok(player.get("/wordswap/games"))["items"]] == [0, 3]
    refused(friend.get(path(sent, "attempts")), 404, "not_found")
