"""Any origin may call: a token travels in a header, so a foreign page has nothing to borrow."""

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send


class AnyOrigin:
    """CORS for requests that name an origin. Others, such as a bot's, are spared its cost.

    Their answers lack `Vary: Origin`, which is safe because none may be reused without asking.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._with_cors = CORSMiddleware(
            app,
            allow_origins=["*"],
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=["Location", "ETag", "Retry-After", "X-Request-Id"],
            max_age=7200,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_origin = b"origin" in dict(scope.get("headers", ()))
        await (self._with_cors if has_origin else self._app)(scope, receive, send)
