"""Who counts as deleted, while they wait to be cleared away."""

from sqlalchemy import select

from sixgrid.store import players, tables
from sixgrid.store.players import PlayerRow
from sixgrid.store.schema import open_migrated


def test_a_danish_database_takes_no_living_player_for_deleted(postgres):
    """Danish and Norwegian sort "aa" after "z"."""
    engine = open_migrated(postgres.new_database())
    living = PlayerRow("a" * 24, "Ada", "human", False, 0, "", recovery_hash="aa" + "0" * 62)
    gone = PlayerRow("b" * 24, "Bob", "human", False, 0, "")
    with engine.begin() as connection:
        connection.exec_driver_sql(
            'ALTER TABLE players ALTER recovery_hash TYPE text COLLATE "da-x-icu"'
        )
        for player in (living, gone):
            players.add(connection, player, player.id)
        players.mark_deleted(connection, gone)
        left = select(tables.players.c.id).where(players.is_not_deleted(tables.players.c.id))
        assert players.deleted(connection, 8) == [gone.id]
        assert list(connection.scalars(left)) == [living.id]
    engine.dispose()
