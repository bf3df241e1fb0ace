"""A cookie with which a browser that has lost its token gets a new one. It opens nothing else.

Safari deletes what scripts have stored after seven days without a visit, and a home-screen app
starts without it. A cookie that the server has set survives both.
"""

from urllib.parse import urlsplit

from fastapi import Request, Response

from sixgrid.api.http import context
from sixgrid.api.http.context import App, Context, Token
from sixgrid.api.http.describing import WITH_TOKEN, Json, described
from sixgrid.api.http.errors import problem
from sixgrid.api.http.limits import NEW_PLAYERS, address_of
from sixgrid.api.players import routes as players
from sixgrid.api.players.routes import PlayerWithToken, with_token

LIFE_SECONDS = 400 * 24 * 60 * 60
"""The most that browsers allow. Each visit renews it."""

router = context.router("/players", players.TAG)


@router.put(
    "/me/cookie",
    **described("setCookie", "Let this browser restore you", *WITH_TOKEN),
    status_code=204,
)
async def set_cookie(app: App, token: Token, request: Request, response: Response) -> None:
    """For a page on this server's own origin. Sets or renews an `HttpOnly` cookie that only
    `restore` is sent. It replaces another player's, and ends with this token."""
    if _is_own_page(app, request):
        value = await app.service.devices.cookie_for(token)
        response.set_cookie(value=value, max_age=LIFE_SECONDS, **_attributes(app, request))


@router.post(
    "/restore",
    **described(
        "restore", "Restore this browser's player", "not_found", "rate_limited", "unavailable"
    ),
    response_model=PlayerWithToken,
    responses={204: {"description": "No cookie came, or the page is on another origin."}},
)
async def restore(app: App, request: Request) -> PlayerWithToken | Response:
    """Gives a new token for the player whose cookie came with the request. If they were deleted,
    or have signed this browser out, the answer is 404 and removes the cookie."""
    attributes = _attributes(app, request)
    cookie = request.cookies.get(attributes["key"])
    if not (cookie and _is_own_page(app, request)):
        return Response(status_code=204)
    app.limiter.count(NEW_PLAYERS, address_of(request))
    if restored := await app.service.devices.restore(cookie):
        return with_token(*restored)
    gone = problem("not_found", "This browser's player was deleted, or has signed it out.")
    gone.delete_cookie(**attributes)
    return gone


@router.post(
    "/me/sign-out", **described("signOut", "Sign out this device", *WITH_TOKEN), status_code=204
)
async def sign_out(app: App, token: Token, request: Request, response: Response) -> None:
    """Ends this token alone, with its event streams, and removes the browser's cookie. Use it to
    hand over a shared device. A pupil comes back with their card. Anybody else needs another
    device or a recovery code."""
    await app.service.devices.sign_out(token)
    if _is_own_page(app, request):
        response.delete_cookie(**_attributes(app, request))


def _attributes(app: Context, request: Request) -> Json:
    return {
        # Cookies know no ports, so two servers on one host need two names.
        "key": f"sixgrid_{app.service.signer.sign('cookie')[:8]}",
        "path": app.location("/players/restore"),
        "secure": app.server_url(request).startswith("https:"),
        "httponly": True,
        "samesite": "strict",
    }


def _is_own_page(app: Context, request: Request) -> bool:
    """`SameSite` lets in other ports and subdomains. They could read no answer, but get none."""
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    # Under our referrer policy some browsers say "null" of the page itself.
    origin = request.headers.get("origin", "null")
    hosts = request.headers.get("host"), urlsplit(app.server_url(request)).netloc
    return origin == "null" or origin.partition("://")[2] in hosts
