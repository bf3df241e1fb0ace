import asyncio

import pytest

from sixgrid.store.batcher import Batcher
from sixgrid.store.database import Database
from sixgrid.store.engine import open_engine


@pytest.fixture
def database(tmp_path):
    database = Database(open_engine(f"sqlite:///{tmp_path / 'db'}"))
    yield database
    database.close()


def test_a_batch_is_bounded_by_weight_and_another_queue_goes_between_batches(database):
    batches = []

    def run(connection, jobs):
        batches.append(list(jobs))
        return jobs

    async def work():
        heavy, light = Batcher(database, run, weigh=int), Batcher(database, run)
        jobs = [heavy.submit(weight) for weight in (100, 60, 60, 200, 100)]
        return await asyncio.gather(*jobs, light.submit("lone"))

    assert asyncio.run(work()) == [100, 60, 60, 200, 100, "lone"]
    assert batches == [[100], ["lone"], [60, 60], [200], [100]]
