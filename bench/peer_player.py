"""One connection to the boardgame.io peer. It speaks Socket.IO's text packets on a WebSocket."""

import json
import re
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from secrets import token_hex

from websockets.asyncio.client import ClientConnection, connect

from bench.scripts import mean_length
from bench.wire import HOST, WrongAnswer

_JOIN, _EVENT = b"40/swap,", b"42/swap,"
_STATE_ID = re.compile(rb'"_stateID":(\d+)')


class PeerPlayer:
    """Plays matches as long as the mean game, since the FlatFile store rewrites a match's log."""

    def __init__(self, socket: ClientConnection, game: str) -> None:
        self._socket = socket
        self._length = mean_length(game)
        self._matches: deque[str] = deque()
        self._match = ""
        self._version = self._length

    async def stock_up(self, moves: int) -> None:
        made = False
        while (len(self._matches) + 1) * self._length - self._version < moves:
            self._matches.append(token_hex(12))
            await self._enter(self._matches[-1])
            made = True
        if self._version == self._length:
            self._match, self._version = self._matches.popleft(), 0
        elif not made:
            return
        await self._enter(self._match)

    async def move(self) -> bytes:
        cells = [self._version % 36, (self._version + 7) % 36]
        action = {"type": "MAKE_MOVE", "payload": {"type": "swap", "args": cells, "playerID": "0"}}
        await self._emit("update", action, self._version, self._match, "0")
        answer = await self._receive(_EVENT + b'["update"')
        self._version += 1
        if _STATE_ID.findall(answer)[:1] != [b"%d" % self._version]:
            raise WrongAnswer(f"The peer is not at state {self._version}")
        return answer

    async def join(self) -> None:
        await self._receive(b"0")
        await self._socket.send(_JOIN, text=True)
        await self._receive(_JOIN)

    async def _enter(self, match: str) -> None:
        """A socket follows one match at a time. The server makes a match that it does not know."""
        await self._emit("sync", match, "0", None, 1)
        await self._receive(_EVENT + b'["matchData"')

    async def _emit(self, *event: object) -> None:
        await self._socket.send(_EVENT + json.dumps(event).encode(), text=True)

    async def _receive(self, start: bytes) -> bytes:
        while not (packet := await self._socket.recv(decode=False)).startswith(start):
            pass
        return packet


@asynccontextmanager
async def peer_player(port: int, game: str, number: int) -> AsyncIterator[PeerPlayer]:
    url = f"ws://{HOST}:{port}/socket.io/?EIO=4&transport=websocket"
    async with connect(url, proxy=None, compression=None, ping_interval=None) as socket:
        player = PeerPlayer(socket, game)
        await player.join()
        yield player
