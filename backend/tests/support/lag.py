"""A slow link between a browser and the API, to find tests that pass only on a quick machine."""

import asyncio


def lagging(app, seconds):
    """Holds up a page's requests and their answers. A test's own requests pass at once."""

    async def slowed(scope, receive, send):
        is_api = "/api/" in scope.get("path", "")
        is_slow = is_api and b"Mozilla" in dict(scope["headers"]).get(b"user-agent", b"")

        async def send_late(message):
            if message.get("body"):
                await asyncio.sleep(seconds)
            await send(message)

        if is_slow:
            await asyncio.sleep(seconds)
        await app(scope, receive, send_late if is_slow else send)

    return slowed
