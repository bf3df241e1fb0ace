"""The dependencies of routes: the service, and the player whose token came with the request."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request
from fastapi.security import HTTPBearer

from sixgrid.api.http.bodies import JsonRoute
from sixgrid.api.http.limits import REQUESTS, Limiter
from sixgrid.service import Service
from sixgrid.service.idempotency import KEY_NAME, MAX_KEY
from sixgrid.service.players.identity import Recalled
from sixgrid.service.refusals import unauthorized
from sixgrid.settings import Settings
from sixgrid.store.players import PlayerRow

PREFIX = "/api/v1"
EXAMPLE_KEY = "b7e2c1d4-55a0-4f3e-9c68-0d1a7e4f92b3"


def router(path: str, tag: str) -> APIRouter:
    return APIRouter(
        prefix=PREFIX + path, tags=[tag], route_class=JsonRoute, strict_content_type=False
    )


@dataclass(frozen=True)
class Context:
    service: Service
    settings: Settings
    limiter: Limiter

    def server_url(self, request: Request) -> str:
        """The server's address as others reach it, with no slash at its end."""
        return str(self.settings.public_url or request.base_url).rstrip("/")

    def client_url(self, request: Request) -> str:
        """The web client's address, to which `#/…` can be added."""
        url = str(self.settings.client_url or self.server_url(request)).rstrip("/")
        return url if url.endswith(".html") else f"{url}/"

    def join_url(self, request: Request, code: str) -> str:
        """The page on which to join a contest."""
        return f"{self.client_url(request)}#/join/{code}"

    def location(self, path: str) -> str:
        """The `Location` of something in the API."""
        return f"{self.settings.public_path}{PREFIX}{path}"


def context_of(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


def token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class _BearerToken(HTTPBearer):
    """Declares the token in the spec. Unlike `HTTPBearer`, it tells an empty token from none."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return token_of(request)


_bearer = _BearerToken(
    scheme_name="token", description="A player's token, from `POST /api/v1/players`."
)
_SentToken = Annotated[str | None, Depends(_bearer)]


async def _visitor(request: Request, token: _SentToken) -> PlayerRow | None:
    return None if token is None else await _caller(request, token)


async def _caller(request: Request, token: _SentToken) -> PlayerRow:
    if token is None:
        raise unauthorized()
    context = context_of(request)
    player = await context.service.players.identify(token)
    context.limiter.count(REQUESTS, player.id)
    return player


@dataclass(slots=True)
class MoveContext:
    """Everything that a move needs besides its body."""

    service: Service
    token: str
    player: Recalled
    game_id: str
    """The id in the path. It is empty in a request for many moves, whose body names the games."""


async def _mover(request: Request, token: _SentToken) -> MoveContext:
    if token is None:
        raise unauthorized()
    context = context_of(request)
    player = await context.service.players.recall(token)
    context.limiter.count(REQUESTS, player.player_id)
    return MoveContext(context.service, token, player, request.path_params.get("id", ""))


async def _context(request: Request) -> Context:
    return context_of(request)


async def _service(request: Request) -> Service:
    return context_of(request).service


App = Annotated[Context, Depends(_context)]
Sixgrid = Annotated[Service, Depends(_service)]
Caller = Annotated[PlayerRow, Depends(_caller)]
Visitor = Annotated[PlayerRow | None, Depends(_visitor)]
Mover = Annotated[MoveContext, Depends(_mover)]


async def _token(request: Request, _: Caller) -> str:
    return token_of(request) or ""


Token = Annotated[str, Depends(_token)]
"""The caller's token, after it has been checked."""

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias=KEY_NAME,
        min_length=1,
        max_length=MAX_KEY,
        description="Random text of your choice that makes this request safe to send again.",
        examples=[EXAMPLE_KEY],
    ),
]
