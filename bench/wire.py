"""Just enough HTTP/1.1 for the load. A full client costs more CPU than the server's answer."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

HOST = "127.0.0.1"
API = "/api/v1"

_LENGTH = b"content-length:"


class WrongAnswer(Exception):
    """The server answered, but not as the rules say."""


class Connection:
    """One request at a time, kept alive."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self._address = writer.get_extra_info("peername")
        self.token = ""

    def close(self) -> None:
        self._writer.close()

    def request(self, path: str, body: bytes | None = None) -> bytes:
        """The bytes of a POST, or without a body of a GET."""
        lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", f"Host: {HOST}"]
        if self.token:
            lines.append(f"Authorization: Bearer {self.token}")
        if body is not None:
            lines += ["Content-Type: application/json", f"Content-Length: {len(body)}"]
        return "\r\n".join([*lines, "", ""]).encode() + (body or b"")

    async def send(self, request: bytes, status: bytes = b"200") -> bytes:
        """The answer's body, if it has this status."""
        if self._reader.at_eof():  # The server closes a connection that waits long for its turn.
            self._writer.close()
            self._reader, self._writer = await asyncio.open_connection(*self._address)
        self._writer.write(request)
        head = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        start = head.index(_LENGTH) + len(_LENGTH)
        body = await self._reader.readexactly(int(head[start : head.index(b"\r", start)]))
        if head[9:12] != status:
            raise WrongAnswer(f"{head[9:12].decode()} {body[:200].decode(errors='replace')}")
        return body

    async def become_new_player(self) -> str:
        """The player's id."""
        player = json.loads(await self.send(self.request(f"{API}/players", b"{}"), b"201"))
        self.token = player["token"]
        return str(player["id"])

    async def time(self, request: bytes, samples: int, status: bytes = b"200") -> list[float]:
        """The seconds that each of many tries takes, after a few to warm up."""
        seconds = []
        for _ in range(samples + 5):
            began = time.perf_counter()
            await self.send(request, status)
            seconds.append(time.perf_counter() - began)
        return seconds[5:]


@asynccontextmanager
async def connect(port: int) -> AsyncIterator[Connection]:
    with closing(Connection(*await asyncio.open_connection(HOST, port))) as connection:
        yield connection
