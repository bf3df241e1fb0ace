import asyncio
from threading import Event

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


@pytest.mark.parametrize(
    ("hold_seconds", "next_one_stalls"), [(3_600, False), (0.01, True)], ids=["commit", "time"]
)
def test_a_held_result_comes_with_the_next_commit_or_in_its_time(
    database, hold_seconds, next_one_stalls
):
    first_answered, held = Event(), []

    async def work():
        def run(connection, jobs):
            if jobs == [101]:
                held.append(not first.done())
                assert not next_one_stalls or first_answered.wait(60)
            return jobs

        batcher = Batcher(database, run, int, hold_seconds)
        first, second = batcher.submit(100), batcher.submit(101)
        first.add_done_callback(lambda _: first_answered.set())
        return await asyncio.wait_for(asyncio.gather(first, second), 120)

    assert asyncio.run(work()) == [100, 101]
    assert next_one_stalls or held == [True]
