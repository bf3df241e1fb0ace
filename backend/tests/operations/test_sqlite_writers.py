"""Only one connection at a time writes to an SQLite database, whichever process it belongs to."""

import pytest
from sqlalchemy.exc import OperationalError

from operations.command import complaint, in_a_process, output
from operations.load import Load, audit
from sixgrid.store.engine import begin_writing, open_engine, write_transaction
from support.player import Player, ok


@pytest.fixture
def engine(migrated_database, monkeypatch):
    monkeypatch.setattr("sixgrid.store.engine.LOCK_WAIT_SECONDS", 0)
    engine = open_engine(migrated_database())
    yield engine
    engine.dispose()


@pytest.mark.parametrize(
    "command", ["player hide 1", "pack remove 1", "contest remove 1", "db prune"]
)
def test_no_command_writes_until_another_writer_has_finished_its_checkpoint(
    engine, tmp_path, command
):
    link = tmp_path / "link.db"
    link.symlink_to(engine.url.database)
    with engine.connect() as connection:
        begin_writing(connection)
        connection.exec_driver_sql(
            "INSERT INTO players (id, name, kind, hidden, created_at, recent_words) "
            "VALUES ('1', 'Old', 'bot', 0, 0, '')"
        )
        connection.commit()  # SQLite's own lock ends here, before any checkpoint.
        assert "database is locked" in complaint(f"sqlite:///{link}", *command.split())
    assert "Deleted 1 unused player." in output(f"sqlite:///{link}", "db", "prune")


def test_a_writer_that_fails_releases_the_lock(engine):
    with engine.connect() as waiting:
        with pytest.raises(OperationalError), write_transaction(engine) as connection:
            connection.exec_driver_sql("DELETE FROM missing")
        begin_writing(waiting)
        waiting.invalidate()
        with write_transaction(engine) as connection:
            assert connection.exec_driver_sql("DELETE FROM players").rowcount == 0


def test_two_workers_and_commands_write_side_by_side(new_server):
    server = new_server(workers=2).start()
    player_id = ok(Player(server).get("/players/me"))["id"]
    with Load(server) as load:
        for command in (("player", "hide", player_id), ("db", "prune", "--days", 36_500)):
            load.go_on(40)
            output(server.database_url, *command, run=in_a_process)
    assert load.failures == []
    audit(server, load.acknowledged)
    assert server.sql("SELECT id FROM players WHERE hidden") == [(player_id,)]
    assert server.sql("PRAGMA integrity_check") == [("ok",)]
