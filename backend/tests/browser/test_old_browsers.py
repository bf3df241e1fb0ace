"""A browser that cannot run the client is told why, and the README's versions are checked."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from support.server import TESTS

from .games import WordSwap

PROJECT = TESTS.parents[1]
TOO_NEW = {
    "js/any.js": "AbortSignal.any([]);",
    "js/group.js": "Object.groupBy([], String);",
    "js/union.js": "new Set().union(new Set());",
    "js/popover.js": 'document.createElement("p").showPopover();',
    "js/waits.js": "export const a = await 1;",
    "css/colour.css": "a { color: light-dark(red, blue); }",
    "css/nested.css": "a { @media print { b { top: 0; } } }",
    "css/property.css": "a { field-sizing: content; }",
    "css/rule.css": "@starting-style { a { top: 0; } }",
    "css/selector.css": "a:popover-open { top: 0; }",
}
OLD_ENOUGH = {"js/old.js": "[].at(0)?.trim();", "css/old.css": "a:hover { inset: 0; }"}


@pytest.mark.parametrize("parses", [True, False])
def test_a_browser_that_is_too_old_says_so(visit, parses):
    visitor = visit()
    visitor.page.add_init_script("CSS.supports = (query) => !query.includes('selector(&)')")
    if not parses:
        script = {"body": "import ?", "content_type": "text/javascript"}
        visitor.page.route("**/js/ui/dom.js", lambda route: route.fulfill(**script))
    visitor.goto("/")
    expect(visitor.page.get_by_role("heading")).to_have_text(["This browser is too old"])


@pytest.mark.parametrize("lost", ["js/routes.js", "js/screens/me/me.js", "css/screens/me.css"])
def test_a_file_that_is_lost_is_put_down_to_the_connection(visit, lost):
    visitor = visit()
    visitor.page.route(f"**/{lost}", lambda route: route.abort())
    visitor.goto("/me")
    expect(visitor.page.get_by_role("main")).to_contain_text("Check your connection")


def test_a_missing_feature_is_not_put_down_to_the_connection(visit):
    visitor = visit()
    visitor.page.add_init_script("delete Date.prototype.toLocaleDateString")
    visitor.goto("/")
    expect(visitor.page.get_by_role("main")).to_contain_text("the browser may be too old")


def test_a_game_is_played_without_abort_signal_any(visit):
    visitor = visit()
    visitor.page.add_init_script("delete AbortSignal.any")
    game = WordSwap(visitor, clock="turn")
    game.swap(*game.good_swap())
    game.reaches(1)
    game.shows_the_servers_board()


def test_colours_follow_the_device_unless_a_theme_is_chosen(visit):
    visitor = visit(color_scheme="dark")
    visitor.goto("/")
    body = visitor.page.locator("body")
    expect(body).to_have_css("background-color", "rgb(23, 26, 36)")
    visitor.button("Tools").click()
    visitor.page.get_by_role("radio", name="Light").check()
    expect(body).to_have_css("background-color", "rgb(246, 239, 226)")


def test_a_feature_that_the_readmes_browsers_lack_is_found(tmp_path):
    if not (PROJECT / "node_modules" / "@mdn").exists():
        pytest.skip("The compatibility data is not installed: `make lint` installs it")
    client = tmp_path / "frontend"
    for name, text in (TOO_NEW | OLD_ENOUGH).items():
        (client / name).parent.mkdir(parents=True, exist_ok=True)
        (client / name).write_text(text)
    command = ["node", PROJECT / "scripts" / "browsers" / "check.mjs", client]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert set(re.findall(r"/frontend/(\S+):\d+: ", done.stderr)) == set(TOO_NEW), done.stderr
