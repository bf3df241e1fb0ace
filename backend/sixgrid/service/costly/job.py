"""One piece of costly work, and whose it is."""

import asyncio


class Dropped(Exception):
    """The job's caller has gone, so it gets no more turns."""


class Job:
    def __init__(self, address: str, caller: str) -> None:
        self.address = address
        self.caller = caller
        """A player's id, or without a token the address."""
        self._dropped = False
        self._ticket: asyncio.Future[None] | None = None

    def ticket(self) -> asyncio.Future[None]:
        """What to wait on for a turn or for memory. It raises `Dropped` if the job is."""
        if self._dropped:
            raise Dropped
        self._ticket = asyncio.get_running_loop().create_future()
        return self._ticket

    def drop(self) -> None:
        self._dropped = True
        if self._ticket and not self._ticket.done():
            self._ticket.set_exception(Dropped())
