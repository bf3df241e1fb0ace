"""Who gets the next turn and the next megabyte. No real time counts."""

import asyncio
import sys
import threading
from contextlib import ExitStack
from contextvars import copy_context
from itertools import count, product

import pytest

from sixgrid.games.gallimaufry import Category, Entry, WordIndex, cover, deal
from sixgrid.games.pacing import give_way, pacer
from sixgrid.service.costly import MB, QUEUE_BYTES, REQUEST_BYTES, ROOM_BYTES, CostlyWork, slicing
from sixgrid.service.costly.job import Dropped
from sixgrid.service.packs import Packs, Upload
from sixgrid.service.refusals import TooMany
from sixgrid.words.packs import PackError, read_pack


class Worker:
    """Notes the order of turns. A caller is written "address/player"."""

    def __init__(self):
        self.ticks = 0
        self.work = CostlyWork(timer=lambda: self.ticks / 2**20)
        self.order = []
        self.jobs = {}

    async def do(self, who, turns, ticks=1, lane="turn"):
        with self.work.job(who.partition("/")[0], who) as self.jobs[who]:
            for _ in range(turns):
                async with getattr(self.work, lane)():
                    self.order.append(who)
                    await asyncio.sleep(0)
                    self.ticks += ticks

    async def hold(self, who, size, until):
        with self.work.job(who.partition("/")[0], who) as self.jobs[who]:
            await self.work.keep(size)
            self.order.append(who)
            await until.wait()

    def before_last(self, who):
        """The turns that others had before this caller was done."""
        last = len(self.order) - self.order[::-1].index(who)
        return [each for each in self.order[:last] if each != who]


def together(*jobs):
    async def run():
        return await asyncio.gather(*jobs)

    return asyncio.run(run())


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


@pytest.mark.parametrize(
    ("hogs", "other"),
    [
        (["a/hog"] * 40, "a/ada"),
        ([f"a/hog{number}" for number in range(40)], "b/ada"),
    ],
    ids=["connections", "tokens"],
)
def test_many_connections_or_many_tokens_get_one_share(hogs, other):
    worker = Worker()
    together(*(worker.do(each, 5) for each in hogs), worker.do(other, 10))
    assert len(worker.order) == 210
    assert 9 <= len(worker.before_last(other)) <= 11


def test_a_class_behind_one_address_takes_turns():
    worker, pupils = Worker(), [f"school/{number}" for number in range(200)]
    together(*(worker.do(each, 2) for each in pupils))
    assert set(worker.order[:200]) == set(worker.order[200:]) == set(pupils)


def test_a_share_is_of_time_and_not_of_turns():
    worker = Worker()
    together(worker.do("a/hog", 10, ticks=50), worker.do("b/ada", 100))
    assert len(worker.before_last("b/ada")) in (2, 3)


@pytest.mark.parametrize(("lane", "places"), [("turn", 1), ("write_turn", 2)])
def test_few_turns_run_at_once_and_never_two_of_one_caller(lane, places):
    work, inside, seen = CostlyWork(), [], []

    async def do(who):
        with work.job("a", who):
            async with getattr(work, lane)():
                inside.append(who)
                seen.append(list(inside))
                await settle()
                inside.remove(who)

    together(*map(do, ["hog"] * 3 + ["ada", "bob", "cy"]))
    assert max(map(len, seen)) == places
    assert all(len(set(each)) == len(each) for each in seen)


def test_a_thread_gives_way_quickly_and_holds_up_nobody_else():
    async def run():
        work, loop, usual = CostlyWork(), asyncio.get_running_loop(), sys.getswitchinterval()
        let_go = asyncio.Event()

        async def hog():
            with work.job("a", "hog"):
                wait = asyncio.run_coroutine_threadsafe(let_go.wait(), loop)
                await work.in_thread(lambda: wait.result(60))

        hogs = asyncio.gather(*(hog() for _ in range(9)))
        await settle()
        with work.job("a", "ada"):
            assert await work.in_thread(sys.getswitchinterval) < usual / 10
        let_go.set()
        await hogs
        assert sys.getswitchinterval() == pytest.approx(usual, rel=0.01)

    asyncio.run(run())


def test_a_caller_and_an_address_fill_only_their_part_of_the_queue():
    work, numbers = CostlyWork(), count()

    def fill(stack, address, player=None, upload=0):
        opened = 0
        while True:
            try:
                stack.enter_context(work.job(address, player or str(next(numbers)), upload))
            except TooMany as refusal:
                return opened, refusal.retry_after
            opened += 1

    most = QUEUE_BYTES // REQUEST_BYTES
    with ExitStack() as stack:
        assert fill(stack, "a", "hog") == (most // 4, 1)
        assert fill(stack, "b", "hog") == (0, 1)
        assert fill(stack, "a") == (most // 4, 1)
        assert fill(stack, "b") == (most // 4, 1)
        assert sum(fill(stack, f"c{number}")[0] for number in range(20)) == most // 4
    with ExitStack() as stack:
        assert fill(stack, "a", "hog", upload=MB) == (4, 1)


def test_memory_is_bounded_and_goes_first_to_whoever_has_least():
    async def run():
        worker, first, rest, size = Worker(), asyncio.Event(), asyncio.Event(), ROOM_BYTES // 4

        async def ask(*callers, until=rest):
            tasks.extend(asyncio.create_task(worker.hold(each, size, until)) for each in callers)
            await settle()

        tasks = []
        await ask("d/first", until=first)
        await ask(*["a/hog"] * 5, "b/ada", "c/bob", "a/twin", "e/cy")
        assert worker.order == ["d/first", "a/hog", "b/ada", "c/bob"]
        first.set()
        await settle()
        assert worker.order[4:] == ["e/cy"]
        rest.set()
        await asyncio.gather(*tasks)
        assert len(worker.order) == 10

    asyncio.run(run())


def test_a_dropped_job_gets_no_more_turns_or_memory():
    async def run():
        worker, done = Worker(), asyncio.Event()
        jobs = [worker.do("a/gone", 100), worker.do("b/ada", 20)]
        jobs += [worker.hold("c/hog", ROOM_BYTES, done), worker.hold("d/waiting", MB, done)]
        ends = asyncio.gather(*jobs, return_exceptions=True)
        while worker.order.count("a/gone") < 3:
            await asyncio.sleep(0)
        worker.jobs["a/gone"].drop()
        worker.jobs["d/waiting"].drop()
        done.set()
        assert [isinstance(each, Dropped) for each in await ends] == [True, False, False, True]
        assert [worker.order.count(each) for each in ("a/gone", "b/ada", "d/waiting")] == [3, 20, 0]

    asyncio.run(run())


def test_a_chore_outlasts_its_caller():
    async def run():
        work, left = CostlyWork(), list(range(10))

        async def ask():
            with work.job("a", "ada") as job:

                async def step():
                    job.drop()
                    asking.cancel()
                    return left.pop()

                await work.see_through("key", lambda: work.write_until_done(step))

        asking = asyncio.create_task(ask())
        await asyncio.wait([asking])
        assert left
        await work.see_through("key", settle)
        assert not left

    asyncio.run(run())


@pytest.mark.parametrize(("others_work", "naps"), [(0, 1), (5, 6), (99, 12)])
def test_after_a_slice_a_thread_rests_while_others_work_but_not_for_ever(
    monkeypatch, others_work, naps
):
    now, slept = [0.0], []
    monkeypatch.setattr(slicing.time, "sleep", slept.append)
    monkeypatch.setattr(slicing, "_others_cpu", lambda: min(len(slept), others_work))

    def work():
        now[0] += 0.003
        give_way()
        assert slept == []
        now[0] += 0.005
        give_way()
        give_way()
        return "done"

    assert slicing.in_slices(work, lambda: now[0]) == "done"
    now[0] += 1
    give_way()
    assert slept == pytest.approx([0.002] * naps)


@pytest.mark.parametrize(
    "work",
    [
        lambda entries: read_pack("\n".join(each.word for each in entries).encode()),
        lambda entries: cover(Category("", "", entries), "seed"),
        lambda entries: deal(Category("", "", entries), "seed", WordIndex([]), now=0),
    ],
    ids=["reading", "worksheets", "dealing"],
)
def test_work_that_grows_with_a_pack_gives_way_as_it_goes(work):
    entries = tuple(Entry("".join(letters), "") for letters in product("ABC", repeat=6))
    pauses, context = [], copy_context()
    context.run(pacer.set, lambda: pauses.append(1))
    assert context.run(work, entries) == work(entries)
    assert len(pauses) >= len(entries)


def test_reading_gives_way_within_one_endless_line():
    def pauses_in(repeats):
        pauses, context = [], copy_context()
        context.run(pacer.set, lambda: pauses.append(1))
        with pytest.raises(PackError, match="has none"):
            context.run(read_pack, b"planet (" * repeats)
        return len(pauses)

    assert pauses_in(130_000) > pauses_in(1_000) + 100


def test_a_short_list_does_not_wait_for_a_large_file():
    async def main():
        work, let_go = CostlyWork(), threading.Event()
        packs = Packs(None, None, work)

        async def preview(address, data, show):
            with work.job(address, None):
                return await packs.preview(Upload(data, "any"), show)

        large = asyncio.create_task(
            preview("a", b"cat\n" + b" " * 99_999, lambda _: let_go.wait(60))
        )
        await asyncio.sleep(0)
        assert await preview("b", b"cat\ndog\nhen", lambda read: len(read.items)) == 3
        assert not large.done()
        let_go.set()
        await large

    asyncio.run(main())
