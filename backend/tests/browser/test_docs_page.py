"""/docs in Chromium: it needs no other host, keeps its CSP, and can play."""

import pytest
from playwright.sync_api import expect

from sixgrid.api.spec.document import operations
from support.clock import FileClock
from support.player import Player
from support.server import Server

# Swagger UI is slow to draw on a busy machine, and a wait ends as soon as its condition holds.
PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("docs")
    clock = FileClock(folder / "clock")
    server = Server(folder / "log", f"sqlite:///{folder}/sixgrid.db", clock, fork=True)
    yield server.start()
    server.stop()


@pytest.fixture(scope="module")
def page(browser, server):
    """One for all these tests, since it takes seconds to draw."""
    context = browser.new_context()
    context.set_default_timeout(PATIENCE_MS)
    faults = []

    def guard(route):
        if route.request.url.startswith(f"{server.url}/"):
            return route.continue_()
        faults.append(route.request.url)
        return route.abort()

    context.route("**/*", guard)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    # A breach of the CSP, like a file that does not load, is an error on the console.
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page = context.new_page()
    page.goto(f"{server.url}/docs")
    yield page
    context.close()
    assert faults == []


def test_the_page_shows_the_introduction_and_every_operation(page):
    count = len(operations(page.request.get(page.url.replace("/docs", "/openapi.json")).json()))
    expect(page.get_by_role("heading", name="A first game")).to_be_visible(timeout=PATIENCE_MS)
    expect(page.locator(".opblock")).to_have_count(count, timeout=PATIENCE_MS)


def test_a_reader_can_start_a_game_with_the_example(page, server):
    player = Player(server)
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(player.token)
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".modal-ux .close-modal").click()
    operation = page.locator("#operations-WordSwap-newWordSwap")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Execute").click()
    answer = operation.locator(".live-responses-table")
    expect(answer).to_contain_text('"seed": "example"', timeout=PATIENCE_MS)
    expect(page.locator(".errors-wrapper")).to_have_count(0)
    assert [game["seed"] for game in player.get("/wordswap/games").json()["items"]] == ["example"]


def test_the_example_of_an_optional_parameter_is_not_sent(page):
    operation = page.locator("#operations-Leaderboards-rankWordSwap")
    operation.locator(".opblock-summary-control").click()
    with page.expect_request("**/leaderboard*") as sent:
        operation.get_by_role("button", name="Execute").click()
    assert (
        sent.value.url.partition("?")[2]
        == "kind=human&variant=classic&language=en&clock=live&limit=20"
    )
