"""The page asks early for the modules that it will need."""

import re

import httpx
from playwright.sync_api import expect

from .games import Gallimaufry, WordSwap


def test_the_page_preloads_just_the_modules_that_every_game_imports(visit, server):
    link = re.compile(r'<link rel="modulepreload" href="(.+?)">')
    page = httpx.get(server.url, timeout=60, trust_env=False).text

    def imported_by(game):
        """What the browser asks for when nothing is preloaded."""
        visitor, asked = visit(), set()
        bare = {"body": link.sub("", page), "content_type": "text/html"}
        visitor.page.route(visitor.home, lambda route: route.fulfill(**bare))
        visitor.page.on("request", lambda request: asked.add(request.url))
        expect(game(visitor).page.get_by_role("grid").first).to_be_visible()
        return {url.removeprefix(visitor.home) for url in asked if url.endswith(".js")}

    scripts = set(re.findall(r'<script[^>]* src="(.+?)"', page))
    assert set(link.findall(page)) == (imported_by(Gallimaufry) & imported_by(WordSwap)) - scripts
