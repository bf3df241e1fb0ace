"""`sixgrid db prune` and `sixgrid player`."""

import pytest

from operations.command import complaint, in_a_process, on_both, output, wait_for
from operations.load import Load, audit
from sixgrid.service.clock import moment, system_clock
from sixgrid.store import maintenance, players
from sixgrid.store.players import PlayerRow
from sixgrid.store.schema import open_migrated
from support.contest import Contest
from support.groups import Class, League
from support.player import Player, ok, path, refused, slot

DAY_MS = 24 * 60 * 60 * 1000


def stored_ids(server):
    return {row.id for row in server.sql("SELECT id FROM games")}


@on_both
def test_prune_deletes_only_old_unfinished_games(own_server):
    url, now = own_server.database_url, system_clock()
    own_server.clock.set(now - 100 * DAY_MS)
    player = Player(own_server)
    abandoned = [
        player.new("gallimaufry"),
        player.score(player.new("wordswap", clock="turn")),
        player.new("gallimaufry", daily=str(moment(own_server.clock()).date())),
    ]
    finished = player.play(player.new("gallimaufry"), "resign")
    paused = player.play(player.score(player.new("wordswap"), 500), "pause")
    taken_up = player.new("gallimaufry")
    own_server.clock.set(now - 50 * DAY_MS)
    player.play(taken_up, "reveal", **slot(0))
    running = player.new("wordswap", clock="live")
    everything = stored_ids(own_server)

    assert output(url, "db", "prune", "--dry-run").startswith("Would delete 3 abandoned games.\n")
    assert stored_ids(own_server) == everything
    assert output(url, "db", "prune").startswith("Deleted 3 abandoned games.\n")
    assert stored_ids(own_server) == {each["id"] for each in (finished, paused, taken_up, running)}
    refused(player.get(path(abandoned[0])), 404, "not_found")
    assert own_server.sql("SELECT COUNT(DISTINCT game_number) FROM moves") == [(4,)]
    output(url, "db", "prune", "--days", 30, "--include-paused")
    assert stored_ids(own_server) == {finished["id"], running["id"]}


def test_prune_never_gives_a_second_ranked_attempt_at_a_daily(own_server):
    player, today = Player(own_server), str(moment(own_server.clock()).date())
    first = player.new("gallimaufry", daily=today)
    player.new("gallimaufry")
    # A date lasts 50 hours on Earth, so a game can lie for two days while it is still ranked.
    own_server.sql("UPDATE games SET updated_at = updated_at - :ms", ms=2 * DAY_MS)
    assert "Deleted 1 abandoned" in output(own_server.database_url, "db", "prune", "--days", 1)
    assert ok(player.post("/gallimaufry/games", json={"daily": today}))["id"] == first["id"]


def test_prune_spares_an_attempt_for_as_long_as_its_contest_is_there(own_server):
    kept, deleted = (Contest(Player(own_server), "gallimaufry") for _ in range(2))
    attempt, _ = (each.begin(each.enter()) for each in (kept, deleted))
    assert deleted.host.http.delete(deleted.path).status_code == 204
    own_server.sql("UPDATE games SET updated_at = 0")
    output(own_server.database_url, "db", "prune")
    assert stored_ids(own_server) == {attempt["id"]}


def test_prune_keeps_pupils_and_a_terms_plan(own_server):
    own_server.clock.set(system_clock() - 200 * DAY_MS)
    otters = Class(own_server, "Ann")
    League(own_server).enter("Ben")
    otters.set()
    for group in (otters.id, None):
        Contest(otters.host, group=group, opens_at="2999-01-01T00:00:00Z")
    counts = "SELECT (SELECT COUNT(*) FROM players), COUNT(*), COUNT(closes_at) FROM contests"
    output(own_server.database_url, "db", "prune")
    assert own_server.sql(counts) == [(4, 3, 0)]


def test_an_operator_finds_and_hides_people_in_groups(own_server):
    url, league = own_server.database_url, League(own_server)
    otters, rude = Class(own_server, "Ann Ruddy"), league.enter("Rude")
    for group in (otters, league):
        group.set()
    _, member, pupil = output(url, "player", "find", "rud").splitlines()
    assert member.endswith(f"shown   'Rude' in the league 'Otters' ({league.code})")
    assert pupil.endswith(f"pupil   'Ann Ruddy' in the class 'Otters' ({otters.code})")
    output(url, "player", "hide", member.split()[0])
    assert [row[1] for row in league.table()] == ["Ada", "A player"]
    output(url, "player", "hide", ok(league.host.get("/players/me"))["id"])
    refused(league.get(by=rude), 404, "not_found")


@on_both
def test_prune_works_through_many_games_beside_a_busy_server(own_server):
    player = Player(own_server)
    old = {player.new("wordswap", clock="turn")["id"] for _ in range(230)}
    own_server.sql("UPDATE games SET updated_at = 0")
    with Load(own_server, players=4) as load:
        load.go_on(10)
        assert "Deleted 230 " in output(own_server.database_url, "db", "prune", run=in_a_process)
    assert load.failures == []
    assert not old & stored_ids(own_server)
    audit(own_server, load.acknowledged)


@on_both
@pytest.mark.parametrize("has_game", [True, False], ids=["game", "player"])
def test_prune_spares_a_player_who_comes_back_while_it_runs(own_server, monkeypatch, has_game):
    own_server.clock.set(system_clock())
    player = Player(own_server)
    state = player.new("gallimaufry") if has_game else None
    own_server.sql("UPDATE games SET updated_at = 0")
    own_server.sql("UPDATE players SET created_at = 0")
    write_transaction, played = maintenance.write_transaction, []

    def play_first(engine):
        played.append(player.play(state or player.new("gallimaufry"), "reveal", **slot(0)))
        return write_transaction(engine)

    monkeypatch.setattr(maintenance, "write_transaction", play_first)
    output(own_server.database_url, "db", "prune")
    assert [player.read(each)["version"] for each in played] == [1]


@on_both
def test_prune_clears_an_aged_database_of_all_but_what_was_finished_or_made(own_server):
    url, now = own_server.database_url, system_clock()
    own_server.clock.set(now - 400 * DAY_MS)

    def player(name):
        return Player(own_server, name=name)

    assert player("never played").post("/players/me/transfer").is_success
    player("gave up").new("gallimaufry")
    finisher = player("finisher")
    game = ok(finisher.post("/gallimaufry/games", headers={"Idempotency-Key": "once"}), 201)
    finisher.play(game, "resign")
    words = "garden\nplanet\nsilver\nwindow\nbridge\ncandle\n"
    ok(player("author").post("/gallimaufry/packs?name=Mine", content=words), 201)
    assert player("careful").post("/players/me/recovery").is_success
    unplayed, played, revisited = (
        Contest(player(name), "gallimaufry") for name in ("idle host", "host", "busy host")
    )
    unplayed.begin(unplayed.enter("idle entrant"))
    winner = played.enter("winner")
    winner.win(played.begin(winner))
    played.begin(played.enter("slow"))
    deadline = moment(now + DAY_MS).isoformat()
    own_server.clock.set(now - 95 * DAY_MS)
    scheduled = Contest(player("planner"), closes_at=deadline)
    own_server.clock.set(now)
    revisited.enter("latecomer")
    player("newcomer")
    before = {row.id for row in own_server.sql("SELECT id FROM players")}

    forecast = output(url, "db", "prune", "--dry-run")
    assert len(own_server.sql("SELECT id FROM players")) == len(before)
    report = output(url, "db", "prune")
    assert report.splitlines() == [
        "Deleted 2 abandoned games.",
        "Deleted 0 games of old ladder runs.",
        "Deleted 4 unused players.",
        "Deleted 2 expired keys.",
        "Deleted 1 idle contest without results.",
        "Closed 1 idle contest with results.",
    ]
    assert forecast == report.replace("Deleted", "Would delete").replace("Closed", "Would close")
    names = {row.name for row in own_server.sql("SELECT name FROM players")}
    assert names >= {"finisher", "author", "careful", "host", "busy host", "planner", "newcomer"}
    assert not names & {"never played", "gave up", "idle host"}
    assert finisher.read(game)["status"] != "playing"
    assert (
        own_server.sql("SELECT * FROM receipts") == own_server.sql("SELECT * FROM transfers") == []
    )
    own_server.clock.advance(60 * 60 * 1000)
    wait_for(lambda: ok(played.get())["status"] == "closed")
    assert ok(played.get())["entrants"] == 2
    assert [ok(each.get())["status"] for each in (revisited, scheduled)] == ["running"] * 2


@on_both
def test_find_lists_a_name_that_is_used_only_in_a_contest(server):
    contest, pupil = Contest(Player(server), name="Class 4"), Player(server, name="Quiet")
    ok(contest.try_joining(pupil, name="Zäpper"))
    _, found = output(server.database_url, "player", "find", "ZÄPP").splitlines()
    assert found.startswith(ok(pupil.get("/players/me"))["id"])
    assert found.endswith(f"'Zäpper' in the contest 'Class 4' ({ok(contest.get())['code']})")


@on_both
def test_a_hidden_player_leaves_leaderboards_and_replays_until_shown(own_server):
    url, name = own_server.database_url, "ÉMILE 100%"
    player, other = Player(own_server, name=name), Player(own_server, name="Émile 1000")
    state = player.play(player.score(player.new("wordswap")), "resign")

    def public_names():
        board = ok(other.get("/wordswap/leaderboard?kind=bot"))["items"]
        replay = ok(other.get(f"/wordswap/replays/{state['id']}"))
        return len(board), replay["player"]["name"]

    _, found = output(url, "player", "find", "émile 100%").splitlines()
    player_id, kind, _, score, public, shown = found.split(maxsplit=5)
    assert (kind, int(score), public, shown) == ("bot", state["score"], "shown", repr(name))
    assert name in output(url, "player", "hide", player_id)
    assert public_names() == (0, "A player")
    assert player.new("wordswap")["status"] == "playing"
    output(url, "player", "show", player_id)
    assert public_names() == (1, name)


def test_a_deleted_player_is_not_found_or_shown_again(new_database):
    url, gone = new_database(), PlayerRow("a" * 24, "Ada", "human", False, 0, "")
    engine = open_migrated(url)
    with engine.begin() as connection:
        players.add(connection, gone, "token")
        players.mark_deleted(connection, gone)
    engine.dispose()
    assert "No player" in complaint(url, "player", "show", gone.id)
    assert "No player" in complaint(url, "player", "find", gone.name)


def test_find_lists_the_closest_names_and_says_when_there_are_more(server):
    for name in [*(f"Findlay {number}" for number in range(50)), "Findl"]:
        Player(server, name=name).http.close()
    _, *found, note = output(server.database_url, "player", "find", "findl").splitlines()
    assert (len(found), found[0].split()[-1]) == (50, "'Findl'")
    assert "closest 50" in note


def test_an_unknown_player_gets_one_line(server):
    assert "No player" in complaint(server.database_url, "player", "hide", "0" * 24)
    assert "No player" in complaint(server.database_url, "player", "find", "no\nbody")


@pytest.mark.parametrize(
    "command",
    [
        "db backup {folder}/copy.db",
        "db copy postgresql:///sixgrid?host={folder}",
        "db prune",
        "player find ada",
        "player hide 1",
    ],
)
def test_a_command_creates_no_database(tmp_path, command):
    arguments = [word.format(folder=tmp_path) for word in command.split()]
    assert "There is no database" in complaint(f"sqlite:///{tmp_path}/typo/a.db", *arguments)
    assert list(tmp_path.iterdir()) == []


def test_a_command_creates_no_tables(postgres, new_server):
    empty = new_server(postgres.new_database())
    assert "no Sixgrid tables" in complaint(empty.database_url, "db", "prune")
    assert empty.sql("SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
