"""`sixgrid db backup` and `sixgrid db copy`."""

import json
import stat
from pathlib import Path

import pytest

from operations.command import complaint, in_a_process, output
from operations.load import Load, audit
from sixgrid.service.clock import moment
from sixgrid.store.schema import open_migrated, revisions
from sixgrid.store.tables import metadata
from store.test_releases import restore
from support.contest import Contest
from support.player import Player, best, ok, path

PACK = "".join(
    f'{word},"A tab\t, a \\N and é, for {number}"\n'
    for number, word in enumerate(["garden", "planet", "silver", "window", "bridge", "candle"])
)


@pytest.fixture
def idle(new_server):
    """A server that is not running, on an SQLite database with tables and no rows."""
    return new_server()


def contents(server):
    return {
        table.name: {tuple(row) for row in server.sql(f"SELECT * FROM {table.name}")}
        for table in metadata.sorted_tables
    }


def test_a_backup_under_load_is_whole_and_can_be_served(own_server, new_server, tmp_path):
    file = tmp_path / "Ada's 100% copy.db"
    with Load(own_server) as load:
        load.go_on(60)
        earlier = list(load.acknowledged)
        assert str(file) in output(own_server.database_url, "db", "backup", file, run=in_a_process)
    assert load.failures == []
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(tmp_path.glob(".sixgrid-backup-*")) == []
    restored = new_server(f"sqlite:///{file.rename(tmp_path / 'restored.db')}").start()
    audit(restored, earlier)
    assert Player(restored).new("wordswap")["status"] == "playing"


def test_a_backup_never_replaces_a_file(idle, tmp_path):
    file = tmp_path / "precious"
    file.write_text("mine")
    assert "exists already" in complaint(idle.database_url, "db", "backup", file)
    assert file.read_text() == "mine"


def test_a_backup_into_a_missing_folder_gets_one_line(idle, tmp_path):
    assert "Cannot write" in complaint(idle.database_url, "db", "backup", tmp_path / "no" / "a.db")


def test_a_backup_keeps_another_release_s_schema(idle, new_server, tmp_path):
    idle.sql("UPDATE alembic_version SET version_num = '9999'")
    output(idle.database_url, "db", "backup", tmp_path / "copy.db")
    copy = new_server(f"sqlite:///{tmp_path / 'copy.db'}")
    assert copy.sql("SELECT * FROM alembic_version") == [("9999",)]


def test_a_backup_of_postgresql_points_to_pg_dump(postgres, tmp_path):
    assert "pg_dump" in complaint(postgres.new_database(), "db", "backup", tmp_path / "copy.db")


def test_a_copy_to_postgresql_has_every_row_of_every_table(new_server, postgres, tmp_path):
    source = new_server(f"sqlite:///{tmp_path / 'source.db'}")
    target, newest = new_server(postgres.new_database()), revisions()[-1]
    recorded = json.loads((Path(__file__).parents[1] / f"store/releases/{newest}.json").read_text())
    restore(source.database_url, newest, recorded["tables"])
    output(source.database_url, "db", "copy", target.database_url)
    before = contents(source)
    assert all(before.values()), "every table has rows to copy"
    assert contents(target) == before


def test_play_goes_on_in_postgresql_after_a_copy(own_server, new_server, postgres):
    today = str(moment(own_server.clock()).date())
    player = Player(own_server, name="Zoë 🎲")
    player.win(player.new("gallimaufry", daily=today))
    state = player.score(player.new("wordswap"))
    key = ok(player.get(path(state, "watch")))["key"]
    once = {"Idempotency-Key": "mine"}
    pack = ok(player.post("/gallimaufry/packs?name=Mine", content=PACK, headers=once), 201)
    player.new("gallimaufry", category=pack["id"])
    contest = Contest(player)
    contest.begin(contest.enter())
    code = player.post("/players/me/transfer")
    assert code.is_success, code.text
    own_server.stop()
    # As after `docker compose up`: a server has been there, and has left a secret of its own.
    target = new_server(postgres.new_database())
    open_migrated(target.database_url).dispose()
    target.sql("INSERT INTO secrets VALUES ('server', 'another')")

    assert " moves\n" in output(own_server.database_url, "db", "copy", target.database_url)

    assert contents(target) == contents(own_server)
    player = Player(target.start(), player.token)
    assert ok(player.get(path(state, "watch")))["key"] == key
    assert player.play(state, "swap", **best(state))["version"] == state["version"] + 1
    assert player.new("gallimaufry", daily=today)["ranked"] is False
    ok(player.post("/gallimaufry/packs?name=More", content=PACK), 201)
    assert ok(player.post(f"{contest.path}/close"))["entrants"] == 1
    Contest(player)

    after = contents(target)
    assert "not empty" in complaint(own_server.database_url, "db", "copy", target.database_url)
    assert contents(target) == after


def test_a_copy_is_refused_while_a_server_runs_on_either_database(own_server, new_server, postgres):
    Player(own_server).new("wordswap")
    target = new_server(postgres.new_database()).start()
    command = (own_server.database_url, "db", "copy", target.database_url)
    assert "sixgrid.db is in use" in complaint(*command)
    Player(own_server).new("wordswap")
    own_server.kill()
    assert f"{target.database_url} is in use" in complaint(*command)
    assert target.sql("SELECT * FROM players") == []
    target.stop()
    output(*command)
    assert len(target.sql("SELECT * FROM games")) == 2


def test_a_copy_that_fails_leaves_no_rows_and_can_be_run_again(own_server, new_server, postgres):
    Player(own_server).new("wordswap")
    own_server.stop()
    target = new_server(postgres.new_database())
    own_server.sql("UPDATE moves SET input = :nul", nul="\0")  # PostgreSQL cannot store it.
    line = complaint(own_server.database_url, "db", "copy", target.database_url)
    assert "Nothing was copied. In moves" in line
    assert not any(contents(target).values())
    own_server.sql("UPDATE moves SET input = '{}'")
    output(own_server.database_url, "db", "copy", target.database_url)
    assert contents(target) == contents(own_server)


def test_a_copy_goes_only_from_sqlite_to_postgresql(idle, postgres, tmp_path):
    other = tmp_path / "other.db"
    assert "postgresql://" in complaint(idle.database_url, "db", "copy", f"sqlite:///{other}")
    assert not other.exists()
    url = postgres.new_database()
    assert "copies from SQLite" in complaint(url, "db", "copy", url)
