import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from .profiles import Profiles
from .visitor import Visitor

# Generous, because a wait ends as soon as its condition holds.
expect.set_options(timeout=20_000)

# The headless shell is Chromium without its windows, and the quickest.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
DISABLED_FEATURES = [
    # Every new profile would load these in renderers of their own, for a second of CPU.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's. These are the ones from it that a page can notice.
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "PaintHolding",
    "ThirdPartyStoragePartitioning",
    # And these are the ones that would call other hosts.
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
]


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    installed = next(filter(None, map(shutil.which, PROGRAMS)), None)
    program = os.environ.get("SIXGRID_TEST_CHROMIUM") or installed
    if not program:
        pytest.skip("Chromium is not on PATH, and SIXGRID_TEST_CHROMIUM is not set")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", f"--disable-features={','.join(DISABLED_FEATURES)}"]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture(scope="package")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture
def visit(profiles, server):
    """Gives a person a browser profile. A script error or a breach of the CSP fails the test."""
    visitors = []

    def open_profile(device="desktop", *, server=server, **options):
        visitors.append(Visitor(profiles, server, device, **options))
        return visitors[-1]

    yield open_profile
    for visitor in visitors:
        profiles.give_back(visitor.profile)
        visitor.http.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
