"""One caller who asks as hard as they can: on many connections, and heeding no `Retry-After`."""

import asyncio
import socket
from collections import Counter
from contextlib import closing
from typing import NamedTuple

from bench.wire import API, HOST

_SMALL_WINDOW = 4096


class Ask(NamedTuple):
    """What one connection sends, again and again unless it is to happen `once`."""

    method: str
    path: str
    token: str = ""
    body: bytes = b""
    once: bool = False
    reads: bool = True
    """If not, the connection stays open and leaves its answer unread."""

    def encoded(self) -> bytes:
        lines = [f"{self.method} {API}{self.path} HTTP/1.1", f"Host: {HOST}"]
        if self.token:
            lines.append(f"Authorization: Bearer {self.token}")
        return (
            "\r\n".join([*lines, f"Content-Length: {len(self.body)}", "", ""]).encode() + self.body
        )


async def pester(port: int, ask: Ask, statuses: Counter[int], start: asyncio.Barrier) -> None:
    """Ask from `start` on, and count each whole answer's status. Cancelling it hangs up."""
    link = socket.create_connection((HOST, port))
    if not ask.reads:
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _SMALL_WINDOW)
    reader, writer = await asyncio.open_connection(sock=link)
    request = ask.encoded()
    with closing(writer):
        await start.wait()
        while True:
            writer.write(request)
            if not ask.reads:
                await asyncio.Event().wait()
            statuses[await _read_answer(reader)] += 1
            if ask.once:
                return


async def _read_answer(reader: asyncio.StreamReader) -> int:
    head = (await reader.readuntil(b"\r\n\r\n")).lower()
    if b"transfer-encoding: chunked" in head:
        while size := int(await reader.readline(), 16):
            await reader.readexactly(size + 2)
        await reader.readline()
    elif length := head.partition(b"content-length:")[2]:
        await reader.readexactly(int(length.split()[0]))
    return int(head[9:12])
