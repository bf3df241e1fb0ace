"""What any release stored opens, whole, in this one."""

import json
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, text

from sixgrid.store.engine import is_sqlite, open_engine
from sixgrid.store.schema import MIGRATIONS, open_migrated, revisions
from sixgrid.store.tables import metadata
from support.contest import Contest
from support.player import Player, best, ok


def test_the_migrations_build_the_tables_that_the_code_describes(new_database):
    engine = open_migrated(new_database())
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def restore(url, revision, tables):
    engine = open_engine(url)
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, revision)
        then = MetaData()
        then.reflect(connection)
        for name, rows in tables.items():
            connection.execute(then.tables[name].insert(), rows)
            if "number" in rows[0] and not is_sqlite(connection):
                connection.execute(text(f"SELECT setval('{name}_number_seq', 1000)"))
    engine.dispose()


def without_additions(new, old):
    """`new` less the fields that `old` lacks: a later release may add some."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(new[key], old[key]) for key in new.keys() & old.keys()}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


@pytest.mark.parametrize("revision", revisions())
def test_a_released_database_reads_as_it_did_and_its_games_go_on(
    new_server, new_database, revision
):
    release = json.loads((Path(__file__).parent / "releases" / f"{revision}.json").read_text())
    server = new_server(new_database())
    server.clock.set(release["now"])
    restore(server.database_url, revision, release["tables"])
    player = Player(server.start(), release["token"])
    for at, then in release["answers"].items():
        assert without_additions(ok(player.get(at)), then) == then

    [puzzle] = ok(player.get("/gallimaufry/games?status=playing"))["items"]
    for word, slot in ((word, slot) for word in range(1, 7) for slot in range(1, 7)):
        puzzle = player.play(puzzle, "reveal", word=word, slot=slot)
    assert puzzle["status"] == "won"
    [paused] = ok(player.get("/wordswap/games?status=paused"))["items"]
    state = player.play(paused, "resume")
    assert player.play(state, "swap", **best(state))["score"] > paused["score"]
    assert player.new("wordswap", daily="2027-03-15")["ranked"] is False
    contest = Contest(player)
    ok(contest.try_joining(player))
    score = player.score(contest.begin(player))["score"]
    assert (contest.do("close")["status"], contest.table("score")) == ("closed", [(score,)])


def test_an_upgrade_marks_the_retries_that_the_first_release_stored(new_server, new_database):
    release = json.loads((Path(__file__).parent / "releases" / "0001.json").read_text())
    games = release["tables"]["games"]
    first = next(game for game in games if game["daily"])
    games.append({**first, "number": 99, "id": "f" * 24, "ranked": False})
    server = new_server(new_database())
    restore(server.database_url, "0001", release["tables"])
    assert server.start().sql("SELECT number FROM games WHERE retry") == [(99,)]


def test_an_upgrade_keeps_closed_ranks_and_finds_borrowed_packs(new_server, new_database):
    release = json.loads((Path(__file__).parent / "releases" / "0005.json").read_text())
    tables = release["tables"]
    [player], [own], [entrant] = tables["players"], tables["contests"], tables["entrants"]
    tables["players"].append({**player, "id": "other", "recovery_hash": None})
    closed = {"number": 99, "id": "closed", "code": "C", "host_id": "other", "closed_at": 1}
    tables["contests"].append({**own, **closed})
    for contest_id in (own["id"], "closed"):
        left = {"contest_id": contest_id, "player_id": "other", "status": "left"}
        tables["entrants"].append({**entrant, **left})
    server = new_server(new_database())
    restore(server.database_url, "0005", tables)
    assert server.start().sql("SELECT id FROM contests WHERE pack_is_borrowed") == [("closed",)]
    assert server.sql("SELECT contest_id FROM entrants WHERE status = 'left'") == [(own["id"],)]
