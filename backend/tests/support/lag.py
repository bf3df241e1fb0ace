"""A slow link between a browser and the API, to find tests that pass only on a quick machine."""

import asyncio


def lagging(app, seconds):
    """Holds up a page's requests and their answers. A test's own requests pass at once."""

    async def slowed(scope, receive, send):
        is_api = "/api/" in scope.get("path", "")
        if not (is_api and b"Mozilla" in dict(scope["headers"]).get(b"user-agent", b"")):
            return await app(scope, receive, send)

        async def send_late(message):
            if message.get("body"):
                await asyncio.sleep(seconds)
            await send(message)

        await asyncio.sleep(seconds)
        await app(scope, receive, send_late)

    return slowed
