"""Contests hold when requests meet, on two servers too."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from operations.command import wait_for
from sixgrid.games.gallimaufry import Reveal, Spot
from sixgrid.service.contests.entering import MAX_ENTRANTS, begin
from sixgrid.service.game_types.gallimaufry import TYPE, Options
from sixgrid.service.idempotency import IdempotentRequest
from sixgrid.service.play.referee import GameUpdate, PlayerMove, Referee
from sixgrid.store.engine import open_engine
from sixgrid.words import stock
from support.clock import FileClock
from support.contest import Contest, until
from support.player import Player, ok, refused
from support.server import Server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("contests")
    url = f"sqlite:///{folder / 'sixgrid.db'}"
    if request.param == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
    clock = FileClock(folder / "clock")
    with ExitStack() as stack:
        both = [Server(folder / "log", url, clock, fork=True) for _ in range(2)]
        for server in both:
            stack.callback(server.stop)
            server.start()
        yield both
    assert "Traceback" not in (folder / "log").read_text()


def devices(player, servers, count=8):
    return [Player(servers[number % 2], player.token) for number in range(count)]


def at_once(work, items):
    gate = Barrier(len(items))

    def run(item):
        gate.wait()
        return work(item)

    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(run, items))


def test_requests_at_once_make_one_contest_entry_attempt_and_rematch(servers):
    contest = Contest(Player(servers[0]))
    pupil, hosts = devices(Player(servers[0]), servers), devices(contest.host, servers)
    assert len({ok(each)["entrant"] for each in at_once(contest.try_joining, pupil)}) == 1
    answers = at_once(contest.try_round, pupil)
    assert sorted(each.status_code for each in answers) == [200] * 7 + [201]
    assert {each.json()["id"] for each in answers} == {contest.standings()[0]["rounds"][0]["game"]}
    assert len(ok(pupil[0].get("/wordswap/games"))["items"]) == 1
    once = {"json": {"game": "wordswap"}, "headers": {"Idempotency-Key": "a key"}}
    for at, status, more in [
        (f"{contest.path}/close", 200, {}),
        (f"{contest.path}/rematch", 201, {}),
        ("/contests", 201, once),
    ]:
        answers = at_once(lambda host, at=at, more=more: host.post(at, **more), hosts)
        assert len({ok(each, status)["id"] for each in answers}) == 1
    assert len(ok(contest.host.get("/contests"))["items"]) == 3


def test_the_last_place_goes_to_one_player(servers):
    contest = Contest(Player(servers[0]))
    crowd = ", ".join(f"('p{n}', 'p', 'bot', FALSE, 0, '')" for n in range(MAX_ENTRANTS - 1))
    servers[0].sql(
        f"INSERT INTO players (id, name, kind, hidden, created_at, recent_words) VALUES {crowd}"
    )
    servers[0].sql(
        "INSERT INTO entrants SELECT :id, id, id, NULL, 'in', 0, NULL "
        "FROM players WHERE name = 'p'",
        id=contest.id,
    )
    answers = at_once(contest.try_joining, [Player(each) for each in servers * 3])
    answers.sort(key=lambda each: each.status_code)
    assert ok(answers[0])["entrants"] == len(contest.standings()) == MAX_ENTRANTS
    for answer in answers[1:]:
        refused(answer, 409, "contest_full")


def test_a_move_or_a_deal_that_races_the_close_counts_or_is_refused(servers):
    contest = Contest(Player(servers[0]), "gallimaufry", rounds=30)
    movers = [Player(servers[n % 2], contest.enter().token) for n in range(8)]
    under_way = Barrier(len(movers) + 1)

    def play(number, player):
        """Reveal until the close, every other player in a new round each time. Gives how often."""
        state, counted = contest.begin(player), 0
        under_way.wait()
        while (answer := player.attempt(state, "reveal", word=1, slot=1)).is_success:
            counted += 1
            if number % 4 < 2 and counted < 30:
                if (answer := contest.try_round(player, counted + 1)).is_error:
                    break
                state = answer.json()
        assert answer.json()["code"] in ("game_over", "contest_closed")
        return counted

    with ThreadPoolExecutor(len(movers)) as threads:
        counts = threads.map(play, range(len(movers)), movers)
        under_way.wait()
        contest.do("close")
        final = contest.standings()
        counts = list(counts)
    assert contest.standings(Player(servers[1], contest.host.token)) == final
    for player, counted in zip(movers, counts, strict=True):
        [row] = [row for row in contest.standings(player) if row["you"]]
        games = ok(player.get("/gallimaufry/games?limit=100"))["items"]
        assert row["reveals"] == counted == sum(game["reveals"] for game in games)
        assert [game["end_reason"] for game in games] == ["closed"] * row["rounds_finished"]


@pytest.mark.parametrize("servers", ["postgresql"], indirect=True)
@pytest.mark.parametrize("what", ["move", "deal"])
def test_a_close_waits_for_what_another_server_has_not_yet_committed(servers, what):
    server, library = servers[0], stock.LIBRARY
    contest = Contest(Player(server), "gallimaufry", rounds=2)
    ada = contest.enter()
    game, player_id = contest.begin(ada), ok(ada.get("/players/me"))["id"]
    now = server.clock()
    waiting = (
        "SELECT 1 FROM pg_stat_activity "
        "WHERE wait_event_type = 'Lock' AND datname = current_database()"
    )
    engine = open_engine(server.database_url)
    with ThreadPoolExecutor() as threads, engine.begin() as other:
        if what == "move":
            play = PlayerMove(TYPE, player_id, 0, Reveal(Spot(1, 1)), "{}", None)
            Referee(library).judge(other, [GameUpdate(game["id"], now, play)])
        else:
            begin(
                other,
                TYPE,
                library,
                IdempotentRequest(player_id, None, ""),
                contest.id,
                2,
                Options(),
                now,
            )
        closing = threads.submit(contest.do, "close")
        wait_for(lambda: server.sql(waiting))
    engine.dispose()
    assert closing.result()["status"] == "closed"
    assert contest.table("reveals", "rounds_finished") == [(1, 1) if what == "move" else (0, 2)]


def test_a_host_cannot_look_and_join_at_once(servers):
    for _ in range(5):
        contest = Contest(Player(servers[0]), "gallimaufry")
        other = Player(servers[1], contest.host.token)
        both = [lambda c=contest: c.get("words"), lambda c=contest, o=other: c.try_joining(o)]
        assert sorted(each.status_code for each in at_once(lambda ask: ask(), both)) == [200, 409]


def test_a_follower_hears_of_the_other_servers_moves(servers):
    contest = Contest(Player(servers[0]), clock="turn")
    ada = contest.enter()
    with contest.follow(Player(servers[1], ada.token)) as events:
        assert next(events)["items"][0]["begun"] is False
        score = ada.score(contest.begin(ada))["score"]
        assert until(events, lambda each: each["items"][0]["score"])["items"][0]["score"] == score


@pytest.mark.crash
def test_a_close_that_a_crash_cut_short_is_finished_unasked(servers):
    contest = Contest(Player(servers[0]), "gallimaufry")
    ada = contest.enter()
    game = contest.begin(ada)
    with contest.follow(ada) as events:
        servers[0].sql(
            "UPDATE contests SET closed_at = :now, due_at = :now WHERE id = :id",
            now=servers[0].clock(),
            id=contest.id,
        )
        news = until(events, lambda each: each["status"] == "closed")
    assert news["items"][0]["rounds_finished"] == 1
    assert servers[0].stored(game["id"])["ending"]["reason"] == "closed"
