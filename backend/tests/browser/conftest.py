import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from .visitor import Visitor

# Generous, because a wait ends as soon as its condition holds.
expect.set_options(timeout=20_000)


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def browser():
    program = (
        os.environ.get("SIXGRID_TEST_CHROMIUM")
        or shutil.which("chromium")
        or shutil.which("chromium-browser")
    )
    if not program:
        pytest.skip("Chromium is not on PATH, and SIXGRID_TEST_CHROMIUM is not set")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, server):
    """Opens a fresh browser profile. A script error or a breach of the CSP fails the test."""
    visitors = []

    def open_profile(device="desktop", *, server=server, **options):
        visitors.append(Visitor(browser, server, device, **options))
        return visitors[-1]

    yield open_profile
    for visitor in visitors:
        visitor.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
