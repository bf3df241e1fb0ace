import asyncio
from threading import Event

import pytest
from sqlalchemy import text

from sixgrid.store.database import Database, Unavailable
from sixgrid.store.schema import open_migrated


def test_a_server_that_freezes_in_a_transaction_loses_its_locks(postgres, monkeypatch):
    monkeypatch.setattr("sixgrid.store.engine.IDLE_SECONDS", 1)
    url, locked, thawed = postgres.new_database(), Event(), Event()
    frozen, other = Database(open_migrated(url)), Database(open_migrated(url))

    def lock(connection):
        return connection.scalar(text("SELECT version_num FROM alembic_version FOR UPDATE"))

    def freeze(connection):
        lock(connection)
        locked.set()
        thawed.wait(60)

    async def scenario():
        stuck = asyncio.create_task(frozen.write(freeze))
        await asyncio.to_thread(locked.wait, 60)
        try:
            assert await other.write(lock)
        finally:
            thawed.set()
        with pytest.raises(Unavailable):
            await stuck

    asyncio.run(scenario())
    frozen.close()
    other.close()
