"""Runs and the ladder: what counts, and what a bot cannot do to improve its place."""

from concurrent.futures import ThreadPoolExecutor
from statistics import fmean, stdev

import pytest

from operations.command import output
from support.ladder import LADDER, RUNS, Bot
from support.player import Player, best, connect, ok, path, refused

DAY_MS = 24 * 60 * 60 * 1000


@pytest.fixture
def bot(server):
    return Bot(server)


def test_a_run_is_thirty_games_whose_mean_stands_on_the_ladder_and_nowhere_else(bot, stranger):
    made = bot.post(RUNS, json={"label": "v3"})
    run = ok(made, 201)
    assert made.headers["Location"] == f"/api/v1{RUNS}/{run['id']}"
    assert (run["status"], run["mean"], len(set(run["games"]))) == ("playing", None, 30)
    played = [bot.score(bot.game(run, number)) for number in (29, 3)]
    assert [(x["clock"]["mode"], x["ranked"], x["run"]) for x in played] == [
        ("turn", False, run["id"])
    ] * 2
    bot.resign(run["games"][1:])
    assert (bot.run(run)["status"], bot.run(run)["scores"][:2]) == ("playing", [None, 0])
    assert bot.own() is None

    bot.resign(run["games"][:1])
    scores = [bot.game(run, number)["score"] for number in range(30)]
    run, own = bot.run(run), bot.own()
    assert (run["status"], run["scores"], run["mean"]) == ("finished", scores, fmean(scores))
    assert (own["label"], own["mean"], own["you"]) == ("v3", run["mean"], True)
    assert own["high"] == pytest.approx(fmean(scores) + 2.045 * stdev(scores) / 30**0.5, rel=1e-3)
    for which, score in (("best", max(scores)), ("worst", 0)):
        replay = ok(stranger.get(f"/wordswap/replays/{own[which]['replay']}"))
        assert replay["end"]["score"] == own[which]["score"] == score
    assert ok(bot.get("/wordswap/leaderboard?kind=bot&clock=turn"))["own"] is None


def test_the_latest_run_stands_even_if_it_is_worse_and_each_ladder_is_apart(own_server):
    ada, bob, cy = (Bot(own_server, name) for name in ("ada", "bob", "cy"))

    def names(**query):
        return [(x["rank"], x["name"]) for x in ok(ada.get(LADDER, params=query))["items"]]

    first = ada.climb(1, label="good")
    bob.climb()
    cy.climb()
    assert names() == [(1, "ada"), (2, "bob"), (3, "cy")]
    second = ada.climb(label="bad")
    assert names() == [(1, "bob"), (2, "cy"), (3, "ada")]
    assert (cy.own(limit=1)["rank"], ada.own(limit=1)["rank"]) == (2, 3)

    still_open = ada.start()
    spanish = ada.climb(variant="puzzle", language="es")
    assert (ada.game(spanish, 0)["swaps_left"], ada.game(spanish, 0)["language"]) == (10, "es")
    assert (names(variant="puzzle", language="es"), names(variant="puzzle")) == ([(1, "ada")], [])
    assert ada.own()["run"] == second["id"]
    page = ok(ada.get(RUNS, params={"limit": 2}))
    rest = ok(ada.get(RUNS, params={"cursor": page["next_cursor"]}))
    assert page["items"] + rest["items"] == [spanish, still_open, second, first]
    with connect(own_server) as stranger:
        history = ok(stranger.get(f"{RUNS}/{first['id']}/history"))
    assert (history["name"], [x["label"] for x in history["items"]]) == ("ada", ["bad", "good"])


def test_a_run_cannot_be_previewed(server, bot):
    run, spy = bot.start(), Bot(server)
    other = spy.start()
    seeds = [server.stored(each)["seed"] for each in run["games"] + other["games"]]
    assert len(set(seeds)) == 60
    game = bot.score(bot.game(run, 0))
    for player in (bot, spy):
        refused(player.post("/wordswap/games", json={"challenge": game["id"]}), 404, "not_found")
        refused(player.get(f"/wordswap/replays/{game['id']}"), 404, "not_found")
    refused(bot.get(path(game, "analysis")), 409, "not_finished")
    refused(spy.get(f"{RUNS}/{run['id']}"), 404, "not_found")
    assert ok(spy.get(f"{RUNS}/{run['id']}/history"))["items"] == []
    places = (RUNS, path(game), path(game, "moves"), "/wordswap/games", "/players/me/export")
    shown = "".join(bot.get(at).raise_for_status().text for at in places)
    with bot.follow(game) as lines:
        shown += next(line for line in lines if line.startswith("data:"))
    assert not any(seed in shown for seed in seeds)


def test_a_game_cannot_be_rerolled(bot):
    run = bot.start()
    ended = bot.play(bot.game(run, 0), "resign")
    refused(bot.post(RUNS), 409, "run_open")
    for source in ({"seed": ended["seed"]}, {"challenge": ended["id"]}):
        again = bot.play(bot.score(bot.new("wordswap", clock="turn", **source)), "resign")
        assert again["run"] is None
    bot.resign(run["games"][1:])
    assert (bot.run(run)["games"], bot.own()["mean"]) == (run["games"], 0)


@pytest.mark.parametrize("variant", ["classic", "puzzle"])
def test_unfinished_games_count_with_what_they_have_after_a_day(server, bot, variant):
    run = bot.start(variant=variant)
    begun = bot.game(run, 0)
    if variant == "classic":
        begun = bot.play(bot.score(begun, 500), "pause")
    server.clock.advance(DAY_MS - 1)
    late = bot.game(run, 1)
    late = bot.play(late, "swap", **best(late))
    assert bot.run(run)["status"] == "playing"
    server.clock.advance(1)
    assert bot.own(variant=variant)["mean"] == (begun["score"] + late["score"]) / 30
    assert bot.run(run)["finished_at"] == run["ends_at"]
    assert bot.read(begun)["end_reason"] == "closed"
    refused(bot.attempt(late, "swap", **best(late)), 409, "game_over")
    bot.start(variant=variant)


def test_requests_at_once_make_one_run_and_finish_it_once(new_server):
    servers = [new_server().start(), new_server().start()]
    bot = Bot(servers[0])
    twins = [Player(server, bot.token) for server in servers] * 3
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda twin: twin.post(RUNS), twins))
        assert sorted(each.status_code for each in answers) == [201] + [409] * 5
        [run] = ok(bot.get(RUNS))["items"]
        list(threads.map(lambda n: Bot.resign(twins[n % 2], [run["games"][n]]), range(30)))
        assert bot.own()["run"] == run["id"]
        key = {"Idempotency-Key": "once"}
        repeats = threads.map(lambda twin: ok(twin.post(RUNS, headers=key), 201)["id"], twins)
        assert len(set(repeats)) == 1
    assert servers[0].sql("SELECT count(*) FROM games") == [(60,)]


def test_a_bot_has_24_runs_a_day(server, bot):
    for _ in range(24):
        bot.resign(bot.start()["games"])
        server.clock.advance(1000)
    response = bot.post(RUNS, json={"variant": "puzzle"})
    refused(response, 429, "rate_limited")
    server.clock.advance(int(response.headers["Retry-After"]) * 1000 - 1)
    refused(bot.post(RUNS), 429, "rate_limited")
    server.clock.advance(1)
    bot.start()


def test_a_human_and_a_bad_request_are_refused(server, bot):
    refused(Player(server, kind="human").post(RUNS), 403, "not_a_bot")
    labels = ({"label": text} for text in ("", "x" * 41, "a\0", "fuck", 3))
    for body in (*labels, {"variant": "x"}, {"language": "xx"}, {"seed": "1"}):
        problem = refused(bot.post(RUNS, json=body), 422, "invalid_request")
        assert [each["field"] for each in problem["errors"]] == list(body)
    for at in (LADDER, RUNS):
        refused(bot.get(at, params={"language": "xx"}), 422, "invalid_request")
    refused(bot.get(f"{RUNS}/%00/history"), 404, "not_found")
    assert ok(bot.get(RUNS))["items"] == []


def test_a_damaged_game_does_not_keep_its_bot_off_the_ladder(own_server):
    bot = Bot(own_server)
    run = bot.start()
    own_server.sql("UPDATE games SET state = '{' WHERE id = :id", id=run["games"][0])
    own_server.clock.advance(DAY_MS)
    bot.start()
    assert bot.own()["run"] == run["id"]


def test_hiding_exporting_and_deleting_cover_runs(own_server):
    rude, other = Bot(own_server, "rude"), Bot(own_server, "other")
    run = rude.climb(1)
    history = f"{RUNS}/{run['id']}/history"
    other.climb()
    player_id = ok(rude.get("/players/me"))["id"]
    output(own_server.database_url, "player", "hide", player_id)
    assert (rude.own(), other.own()["rank"]) == (None, 1)
    refused(other.get(history), 404, "not_found")
    output(own_server.database_url, "player", "show", player_id)
    assert (other.own()["rank"], ok(other.get(history))["name"]) == (2, "rude")

    still_open = rude.start()
    assert ok(rude.get("/players/me/export"))["runs"] == [still_open, run]
    rude.http.delete("/players/me").raise_for_status()
    assert other.own()["rank"] == 1
    assert own_server.sql("SELECT count(*) FROM runs") == [(1,)]


def test_a_prune_drops_the_games_of_old_runs_and_keeps_their_means(own_server):
    url, now = own_server.database_url, own_server.clock()
    own_server.clock.set(now - 100 * DAY_MS)
    bot = Bot(own_server)
    old, standing = bot.climb(1), bot.climb(1)
    own_server.clock.set(now)
    recent, ladder = bot.climb(variant="puzzle"), ok(bot.get(LADDER))
    assert "Would delete 58 games of old ladder runs." in output(url, "db", "prune", "--dry-run")
    assert "Deleted 58 games of old ladder runs." in output(url, "db", "prune")
    assert own_server.sql("SELECT count(DISTINCT game_number) FROM moves") == [(32,)]
    assert ok(bot.get("/players/me/export"))["runs"] == [recent, standing, old]
    assert ok(bot.get(LADDER)) == ladder
    kept, gone = ok(bot.get(f"{RUNS}/{old['id']}/history"))["items"]
    assert gone["best"] == {"score": old["scores"][0], "replay": None}
    for which in ("best", "worst"):
        ok(bot.get(f"/wordswap/replays/{kept[which]['replay']}"))
