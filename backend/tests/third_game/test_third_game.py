"""docs/architecture.md's steps for a third game, followed on a copy of the package."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sixgrid
from sixgrid.api.spec.document import operations as operations_of
from spec import test_document as checks
from support.clock import FileClock
from support.contest import Contest
from support.player import Player, cell, connect, events_in, ok, path, refused
from support.server import TESTS, Server, clean_environment

PACKAGE = Path(sixgrid.__file__).parent
DAY = "2027-03-15"


def add_to_list(file, entry):
    text = file.read_text()
    imported = text.replace("import gallimaufry, wordswap", "import gallimaufry, hunt, wordswap")
    file.write_text(
        imported.replace(f"gallimaufry.{entry}]", f"gallimaufry.{entry}, hunt.{entry}]")
    )


@pytest.fixture(scope="module")
def start_server(tmp_path_factory):
    """Starts servers from a copy of the package that has Hunt's files, and Hunt in both lists."""
    folder, servers = tmp_path_factory.mktemp("third_game"), []
    copy = shutil.copytree(PACKAGE, folder / "sixgrid")
    shutil.copytree(Path(__file__).parent / "files", copy, dirs_exist_ok=True)
    add_to_list(copy / "service/game_types/__init__.py", "TYPE")
    add_to_list(copy / "api/game_list.py", "API")
    scripts = shutil.copytree(TESTS.parents[1] / "scripts", folder / "scripts")
    shutil.copy(Path(__file__).parent / "hunt_examples.py", scripts / "spec_examples/games/hunt.py")
    environment = clean_environment() | {"PYTHONPATH": str(folder)}
    subprocess.run([sys.executable, scripts / "record_examples.py"], env=environment, check=True)
    clock = FileClock(folder / "clock")
    clock.set(f"{DAY}T12:00Z")

    def start(database_url=f"sqlite:///{folder}/sixgrid.db"):
        servers.append(Server(folder / "log", database_url, clock))
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONPATH", str(folder))
            return servers[-1].start()

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="module")
def server(start_server):
    return start_server()


def hidden_in(player, state):
    return player.server.stored(state["id"])["hidden"]


def win(player, state, misses=0):
    hidden = hidden_in(player, state)
    for index in range(hidden + misses, hidden - 1, -1):
        state = player.play(state, "guess", cell=cell(index % 36))
    assert state["status"] == "won"
    return state


@pytest.mark.parametrize("backend", ["postgresql"])
def test_its_games_outlive_their_server(start_server, new_database):
    url = new_database()
    player = Player(start_server(url))
    state = player.new("hunt")
    state = player.play(state, "guess", cell=cell((hidden_in(player, state) + 1) % 36))
    player.server.kill()
    player = Player(start_server(url), player.token)
    assert player.read(state) == state
    assert ok(player.get("/hunt/games?status=playing"))["items"] == [state]
    assert win(player, state)["distances"] == [*state["distances"], 0]


def test_its_moves_are_retried_refused_and_logged(server):
    player = Player(server)
    start = player.new("hunt")
    wrong = cell((hidden_in(player, start) + 1) % 36)
    state = player.play(start, "guess", cell=wrong, version=0)
    assert player.play(start, "guess", cell=wrong, version=0) == state
    refused(player.attempt(state, "resign", version=0), 409, "stale_version")
    refused(player.attempt(state, "guess", cell=wrong), 409, "already_tried")
    refused(Player(server).attempt(state, "resign"), 404, "not_found")
    player.play(state, "resign")
    logged = [(each["move"], each["input"]) for each in player.log(state)]
    assert logged == [("guess", {"cell": wrong}), ("resign", {})]


def test_a_dependency_on_a_moves_route_runs(server):
    player = Player(server)
    assert player.attempt(player.new("hunt"), "guess", cell=cell(0)).headers["x-wish"] == "luck"


def test_a_watcher_sees_its_clock_run_out(server):
    player = Player(server)
    state = player.new("hunt")
    key = ok(player.get(path(state, "watch")))["key"]
    with Player(server).follow(state, params={"key": key}) as lines:
        server.clock.advance(60_000)
        seen = [(each["status"], each["end_reason"]) for each in events_in(lines)]
    assert seen == [("playing", None), ("lost", "time")]


def test_a_finished_game_is_replayed_shared_and_taken_as_a_challenge(server):
    player, friend = Player(server, name="ada"), Player(server)
    start = player.new("hunt")
    end = win(player, start, misses=1)
    with connect(server) as stranger:
        replay = ok(stranger.get(f"/hunt/replays/{end['id']}"))
    assert (replay["player"]["name"], replay["start"], replay["end"]) == ("ada", start, end)
    assert [move["distance"] for move in replay["moves"]] == end["distances"]
    link = f"{server.url}/?play=hunt-classic#/hunt/challenge/{end['id']}"
    assert ok(player.get(path(end, "share")))["text"] == f"Hunt · 2 looks\n{link}"
    challenge = friend.new("hunt", challenge=end["id"])
    assert (hidden_in(friend, challenge), challenge["ranked"]) == (hidden_in(player, end), False)


def test_its_daily_is_the_same_for_all_and_is_ranked_counted_and_exported(server):
    slow, quick = (
        Player(server, name="slow", kind="human"),
        Player(server, name="quick", kind="human"),
    )
    first, second = slow.new("hunt", daily=DAY), quick.new("hunt", daily=DAY)
    assert hidden_in(slow, first) == hidden_in(quick, second)
    end = win(slow, first, misses=2)
    win(quick, second)
    win(slow, slow.new("hunt", daily=DAY))  # A second attempt does not rank.
    rows = ok(slow.get("/hunt/leaderboard", params={"daily": DAY}))["items"]
    shown = [(row["name"], row["guesses"], row["you"]) for row in rows]
    assert shown == [("quick", 1, False), ("slow", 3, True)]
    refused(quick.get(f"/hunt/replays/{end['id']}"), 409, "daily_embargo")
    stats = ok(slow.get("/players/me/stats"))["hunt"]
    assert stats.pop("variants") == [
        {"variant": "classic", "language": "en", "played": 2, "wins": 2}
    ]
    assert stats == {"played": 2, "wins": 2, "streak": 1, "best_streak": 1}
    assert ok(slow.get("/players/me/export"))["hunt"][1]["state"] == end


def test_it_has_contests_which_are_ranked_by_wins(server):
    contest = Contest(Player(server), "hunt", rounds=2)
    slow, quick = contest.enter("slow"), contest.enter("quick")
    first, second = contest.begin(slow), contest.begin(quick)
    assert hidden_in(slow, first) == hidden_in(quick, second)
    win(quick, second)
    contest.do("close")
    assert slow.read(first)["end_reason"] == "closed"
    assert contest.table("rank", "name", "wins") == [(1, "quick", 1), (2, "slow", 0)]
    assert "1,quick,bot,1,1,False,won,1,not_begun," in contest.get("results.csv").text
    assert contest.do("rematch")["entrants"] == 2


def test_its_part_of_the_spec_is_as_complete_as_the_rest(server):
    spec = ok(Player(server).get(f"{server.url}/openapi.json"))
    operations = operations_of(spec)
    shared = {name.replace("WordSwap", "Hunt") for name in operations if "WordSwap" in name}
    assert {name for name, each in operations.items() if "/hunt/" in each.path} == {
        *shared,
        "guess",
    }
    assert "## Hunt" in spec["info"]["description"]
    checks.test_every_operation_has_a_short_id_a_summary_and_a_described_tag(spec, operations)
    checks.test_every_schema_field_and_parameter_has_a_description(spec, operations)
    checks.test_every_parameter_and_body_has_examples_that_fit_its_schema(spec, operations)
    checks.test_every_error_lists_its_codes_with_an_example_of_each(spec, operations)
    checks.test_a_link_names_parameters_that_exist_and_values_that_the_answer_has(spec, operations)
    checks.test_a_link_leads_to_every_operation_that_takes_an_id(operations)


def test_no_shared_module_of_the_server_names_a_game():
    own = ("gallimaufry", "wordswap")
    modules = [
        file for part in ("store", "service", "api") for file in (PACKAGE / part).rglob("*.py")
    ]
    names = {file.relative_to(PACKAGE).as_posix(): file.read_text().lower() for file in modules}
    naming = {name for name, text in names.items() if any(game in text for game in own)}
    shared = {name for name in naming if not any(game in name for game in own)}
    # Word packs are for Gallimaufry Words alone, and the ladder is for WordSwap alone.
    for_one_game = ("api/packs/", "api/ladder/", "service/ladder/")
    shared = {name for name in shared if not name.startswith(for_one_game)}
    assert shared == {"service/game_types/__init__.py", "api/game_list.py"}
