"""What routes are handed: the service, and the player behind the token."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase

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


class _Bearer(SecurityBase):
    """A dependency that reads the token, and so appears in the spec as its security scheme."""

    scheme_name = "token"
    model = HTTPBearer(description="A player's token, from `POST /api/v1/players`.")


class _Visitor(_Bearer):
    async def __call__(self, request: Request) -> PlayerRow | None:
        token, context = token_of(request), context_of(request)
        if token is None:
            return None
        player = await context.service.players.identify(token)
        context.limiter.count(REQUESTS, player.id)
        return player


class _Caller(_Visitor):
    async def __call__(self, request: Request) -> PlayerRow:
        player = await super().__call__(request)
        if player is None:
            raise unauthorized()
        return player


@dataclass(slots=True)
class MoveContext:
    service: Service
    token: str
    player: Recalled
    game_id: str
    """Empty where the body names the games."""


class _Mover(_Bearer):
    """All that a move needs besides its body, with no query as a rule.

    Moves are the hot path, and FastAPI spends as long on each parameter as on the token.
    """

    async def __call__(self, request: Request) -> MoveContext:
        token, context = token_of(request), context_of(request)
        if token is None:
            raise unauthorized()
        player = await context.service.players.recall(token)
        context.limiter.count(REQUESTS, player.player_id)
        return MoveContext(context.service, token, player, request.path_params.get("id", ""))


async def _context(request: Request) -> Context:
    return context_of(request)


async def _service(request: Request) -> Service:
    return context_of(request).service


App = Annotated[Context, Depends(_context)]
Sixgrid = Annotated[Service, Depends(_service)]
Caller = Annotated[PlayerRow, Depends(_Caller())]
Visitor = Annotated[PlayerRow | None, Depends(_Visitor())]
Mover = Annotated[MoveContext, Depends(_Mover())]


async def _token(request: Request, _: Caller) -> str:
    return token_of(request) or ""


Token = Annotated[str, Depends(_token)]
"""The caller's token, which has been found good."""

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
