"""`POST /{game}/moves`: each item is judged and retried as if it came alone."""

import json
from concurrent.futures import ThreadPoolExecutor

from sixgrid.sim import WordSwap
from support.contest import Contest
from support.player import Player, best, board_of, cell, events_in, miss, ok, refused, slot


def item(state, move, **body):
    return {"id": state["id"], "move": move, **body}


def send(player, *moves, game="wordswap"):
    return player.post(f"/{game}/moves", json={"moves": moves})


def play(player, *moves, game="wordswap"):
    return ok(send(player, *moves, game=game))["items"]


def codes(results):
    return [each["error"]["code"] if "error" in each else each["version"] for each in results]


def best_swaps(seed, count):
    game, bodies = WordSwap.deal(seed), []
    for version in range(count):
        a, b, _ = game.swaps()[0]
        bodies.append({"a": a._asdict(), "b": b._asdict(), "version": version})
        game = game.swap(a, b)
    return bodies


def test_moves_together_give_the_games_and_logs_that_they_give_alone(player):
    alone, *together = (player.new("wordswap", seed="many", clock="turn") for _ in range(3))
    moves = [("swap", body) for body in best_swaps("many", 8)]
    moves += [(move, {"version": 8 + n}) for n, move in enumerate(["pause", "resume", "resign"])]
    states = [player.play(alone, move, **body) for move, body in moves]
    items = [item(game, move, **body) for move, body in moves for game in together]

    assert play(player, *items) == [
        {
            "id": game["id"],
            **{name: state[name] for name in ("version", "status", "score", "clock", "unlocked")},
            "swaps_left": None,
            "grades": None,
            "rows": state["board"] and ["".join(t["letter"] for t in r) for r in state["board"]],
        }
        for state in states
        for game in together
    ]
    assert states[8]["board"] is None
    assert player.log(together[0]) == player.log(together[1]) == player.log(alone)
    assert ok(player.get("/players/me/stats"))["wordswap"]["played"] == 3
    # A retry plays nothing, whichever way the move first came and comes again.
    assert codes(play(player, *items, item(alone, "swap", **moves[0][1]))) == [11] * 23
    assert player.play(together[0], "swap", **moves[0][1])["version"] == 11


def test_a_gallimaufry_game_is_won_in_one_request(player, server):
    game = player.new("gallimaufry")
    homes = server.stored(game["id"])["homes"]
    moves = [item(game, "place", cell=cell(home), **slot(n)) for n, home in enumerate(homes)]
    lacking = item(player.new("gallimaufry"), "reveal", word=1, slot=7)
    *results, late, odd = play(player, *moves, item(game, "resign"), lacking, game="gallimaufry")
    solved = [True] + [False] * 5
    assert results[5] == {
        "id": game["id"],
        "version": 6,
        "status": "playing",
        "solved": solved,
        "clues_opened": 0,
        "correct": 0,
    }
    assert (results[-1]["status"], results[-1]["solved"]) == ("won", [True] * 6)
    assert codes([late, odd]) == ["game_over", "invalid_request"]
    assert odd["error"]["errors"][0]["field"] == "slot"


def test_a_refused_move_stops_its_own_game_only(player, server):
    first, second, third, fourth = (player.new("wordswap", clock="turn") for _ in range(4))
    others = [Player(server).new("wordswap"), player.new("gallimaufry"), {"id": "\0"}]
    results = play(
        player,
        item(first, "swap", **miss(first), version=0),
        item(first, "scramble"),
        item(second, "swap", **best(second), version=3),
        item(third, "swap", a=cell(0), b=cell(0)),
        item(fourth, "swap", **best(fourth)),
        *(item(game, "resign") for game in [first, second, third, *others]),
        item(first, "fly"),
        item(fourth, "resign", version=1),
    )
    assert codes(results) == [
        *(1, "locked", "stale_version", "invalid_request", 1),
        *("skipped", "skipped", "skipped", "not_found", "not_found", "not_found", "skipped", 2),
    ]
    assert [player.read(game)["version"] for game in (first, second, third)] == [1, 0, 0]
    assert results[1].keys() == {"id", "error"}
    assert results[1]["error"].keys() == {"code", "detail"}


def test_a_malformed_move_is_told_what_it_would_be_told_alone(player):
    game = player.new("wordswap")
    for body in ({"a": {"row": "1", "col": 7}}, {**best(game), "version": 0.0, "colour": "red"}):
        alone = refused(player.attempt(game, "swap", **body), 422, "invalid_request")
        (result,) = play(player, item(game, "swap", **body))
        assert result["error"] == {name: alone[name] for name in ("code", "detail", "errors")}
    for move in ("place", None, ["swap"]):
        (result,) = play(player, item(game, move))
        assert result["error"]["detail"].startswith("move: Give one of resign, swap")


def test_a_malformed_request_plays_nothing(player, stranger):
    game = player.new("wordswap")
    good = item(game, "swap", **best(game), version=0)
    for moves in ([good] * 101, [good, "swap"], [good, {"move": "resign"}], [good, {"id": 1}]):
        refused(send(player, *moves), 422, "invalid_request")
    for body in ({}, [good], {"moves": good}, {"moves": [good], "more": 1}):
        refused(player.post("/wordswap/moves", json=body), 422, "invalid_request")
    refused(player.post("/wordswap/moves", content=" " * 65_537), 413, "too_large")
    refused(send(stranger, good), 401, "unauthorized")
    assert play(player) == []
    assert player.read(game)["version"] == 0
    indented = json.dumps({"moves": [good] * 100}, indent=4)
    assert codes(ok(player.post("/wordswap/moves", content=indented))["items"]) == [1] * 100


def test_the_same_request_from_several_connections_is_played_once(player):
    games = [player.new("wordswap", seed="many", clock="turn") for _ in range(3)]
    items = [item(game, "swap", **body) for body in best_swaps("many", 30) for game in games]
    with ThreadPoolExecutor(4) as pool:
        lone = pool.submit(player.play, games[0], "swap", **best_swaps("many", 1)[0])
        results = list(pool.map(lambda _: play(player, *items), range(3)))
    assert lone.result()["version"] in (1, 30)
    assert [codes(each[-3:]) for each in results] == [[30] * 3] * 3
    assert [len(player.log(game)) for game in games] == [30] * 3


def test_a_watcher_sees_each_move_and_a_clock_that_ran_out(player, server):
    game = player.new("wordswap", seed="many")
    with player.follow(game) as lines:
        events = events_in(lines)
        assert next(events)["version"] == 0
        results = play(player, *(item(game, "swap", **body) for body in best_swaps("many", 2)))
        assert [board_of(next(events)) for _ in results] == ["".join(r["rows"]) for r in results]
        server.clock.advance(61_000)
        assert codes(play(player, item(game, "resign"))) == ["game_over"]
        assert next(events)["end_reason"] == "time"


def test_a_token_that_was_signed_out_plays_nothing(player, server):
    code = ok(player.post("/players/me/transfer"), 201)["code"]
    token = ok(player.post("/players/transfer", json={"code": code}))["token"]
    other, game = Player(server, token), player.new("wordswap", clock="turn")
    assert codes(play(other, item(game, "swap", **miss(game)))) == [1]
    assert player.post("/players/me/sign-out-others").status_code == 204
    refused(send(other, item({"id": "x"}, "resign"), item(game, "resign")), 401, "unauthorized")
    assert codes(play(player, item(game, "resign", version=1))) == [2]
    player.http.delete("/players/me")
    refused(send(player, item(game, "resign")), 401, "unauthorized")


def test_a_contests_rounds_count_in_its_standings_until_it_closes(player):
    contest = Contest(player, rounds=2, clock="turn")
    ada = contest.enter("ada")
    rounds = [contest.begin(ada, number) for number in (1, 2)]
    results = play(ada, *(item(game, "swap", **best(game)) for game in rounds))
    assert contest.table("score") == [(sum(each["score"] for each in results),)]
    contest.do("close")
    assert codes(play(ada, *(item(game, "resign") for game in rounds))) == ["game_over"] * 2
    assert ada.read(rounds[0])["end_reason"] == "closed"
