"""A profile that is used again holds nothing of its last visitor."""

import pytest

from .profiles import Profiles
from .scenes import CLIPBOARD
from .visitor import Visitor

TRACES = """async () => ({
    stored: { ...localStorage },
    session: Object.keys(sessionStorage),
    name: window.name,
    forced: matchMedia("(forced-colors: active)").matches,
    cookie: document.cookie,
    history: history.length,
    width: innerWidth,
    dark: matchMedia("(prefers-color-scheme: dark)").matches,
    print: matchMedia("print").matches,
    clipboard: (await navigator.permissions.query({ name: "clipboard-read" })).state,
    health: (await fetch("/healthz")).status,
    year: new Date().getFullYear(),
    marked: "marked" in window,
})"""


def leave_traces(visitor):
    visitor.page.evaluate("localStorage.left = document.cookie = 'left=1'; window.marked = true")
    visitor.page.evaluate("sessionStorage.left = window.name = 'left'")
    visitor.page.set_viewport_size({"width": 500, "height": 500})
    visitor.page.emulate_media(media="print", forced_colors="active")
    visitor.page.route("**/healthz", lambda route: route.fulfill(status=500))
    visitor.goto("/code")


@pytest.mark.parametrize(
    ("act", "is_reused"),
    [
        (leave_traces, True),
        (lambda visitor: visitor.page.add_init_script("window.marked = true"), False),
        (lambda visitor: visitor.page.clock.fast_forward(1000), False),
        (lambda visitor: visitor.press({"x": 1, "y": 1}), False),
    ],
    ids=["wiped", "script", "clock", "finger"],
)
def test_the_next_visitor_finds_what_a_new_profile_would_give(browser, server, act, is_reused):
    profiles, seen = Profiles(browser), []
    for options in ({}, {"color_scheme": "dark", **CLIPBOARD}, {}):
        visitor = Visitor(profiles, server, "desktop", stored={"guide": "seen"}, **options)
        visitor.goto("/gallimaufry/help")
        seen.append((visitor.profile, visitor.page.evaluate(TRACES)))
        if options:
            act(visitor)
        profiles.give_back(visitor.profile)
    visitor.profile.close()
    (first, new), _, (last, found) = seen
    assert (found, last is first) == (new, is_reused)
    assert new["stored"] == {"sixgrid.guide": "seen"}
