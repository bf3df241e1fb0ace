"""The client in Firefox and WebKit. The tests in `browser/` go into detail, in Chromium."""

import re
from datetime import UTC, datetime

from browser.scenes import WORDS, new_pack, route_in, route_of, swapped, won
from sixgrid.games.wordswap import score_swap
from sixgrid.web_client import client_folder
from sixgrid.words import stock
from support.ladder import Bot
from support.player import Player, best, board_of, cell, ok, path

from .drivers import wait_for
from .front import holding

GAMES = ["gallimaufry", "wordswap"]
RESULT = "[aria-label=Result]"
TROUBLE = "return document.querySelector('main :is(.trouble, .refusal)')?.textContent"
OVERFLOW = "const page = document.documentElement; return page.scrollWidth - page.clientWidth"
ESCAPE = "\ue00c"


def click_cell(window, grid, row, col):
    rows = f"[role=grid][aria-label={grid}] > :nth-child({row} of [role=row])"
    window.click(f"{rows} :nth-child({col} of [role=gridcell])")


def game_on_screen(window, server, game):
    """The window's player, and the state of their game."""
    window.sees("[role=grid]")
    route, token = window.run(
        "return [location.hash, localStorage[`sixgrid.token@${location.origin}/`]]"
    )
    player = Player(server, token)
    return player, player.read({"game": game, "id": route.rpartition("/")[2]})


def after_move(player, state):
    def newer():
        now = player.read(state)
        return now["version"] > state["version"] and now

    return wait_for(newer, "the move")


def unlike_miss(state):
    """A swap of two different letters that makes no word."""
    board = board_of(state)
    unlike = (b for b in range(36) if board[b] != board[0])
    b = next(b for b in unlike if not score_swap(board, 0, b, stock.english()))
    return {"a": cell(0), "b": cell(b)}


def test_a_newcomer_wins_gallimaufry_with_the_mouse_and_the_keys(window, server):
    window.click("a[href='#/gallimaufry']")
    window.sees("dialog[open]")
    window.type(ESCAPE)
    player, state = game_on_screen(window, server, "gallimaufry")
    answers, homes = server.answers(state["id"]), server.stored(state["id"])["homes"]
    for slot in range(6):
        click_cell(window, "Letters", homes[slot] // 6 + 1, homes[slot] % 6 + 1)
        click_cell(window, "Words", 1, slot + 1)
    window.sees("[data-solved]")
    click_cell(window, "Words", 2, 1)
    window.type("".join(answers[1:]).lower())
    window.sees(f"{RESULT} a[href*='/replay/']")
    wait_for(lambda: player.read(state)["status"] == "won", "the win")


def test_words_in_other_scripts_are_typed_into_slots_that_take_text(window, player, server):
    pack = new_pack(player, "ice cream\nfête\nספר\nराष्ट्रपति", lengths="any")
    state = player.new("gallimaufry", category=pack["id"], seed="1")
    window.goto(route_of(state))
    click_cell(window, "Words", 1, 1)
    assert window.run("return document.activeElement.isContentEditable")
    window.type("".join(server.answers(state["id"])).lower())
    window.sees(RESULT, "4 of 4")


def test_a_newcomer_plays_wordswap_until_the_time_is_used_up(window, server):
    window.click("a[href='#/wordswap']")
    window.click("input[value=turn]")
    window.click("main button.primary")
    player, state = game_on_screen(window, server, "wordswap")
    tiles = "[role=gridcell] > .tile:first-child"
    shows = "return [...document.querySelectorAll(arguments[0])].map((t) => t.textContent).join('')"
    while state["status"] == "playing":
        window.until(f"{shows} === arguments[1]", tiles, board_of(state))
        for end in (best(state) if state["version"] < 2 else unlike_miss(state)).values():
            click_cell(window, "Board", **end)
        state = after_move(player, state)
    assert state["score"] > 0
    assert state["clock"]["remaining_ms"] == 0
    window.sees(RESULT, f"{state['score']:,}")


def every_route(player):
    """An address for each pattern in routes.js, and for each game where it takes one."""
    source = (client_folder() / "js" / "routes.js").read_text()
    patterns = re.findall(r'^  "(/[^"]*)":', source, re.M)
    assert len(patterns) >= 15
    ended = {"gallimaufry": won(player), "wordswap": swapped(player)[-1]}
    pack = new_pack(player, "\n".join(WORDS))
    today = datetime.fromtimestamp(player.server.clock() / 1000, UTC).date()
    contest = ok(player.post("/contests", json={"game": "wordswap"}), 201)
    league = ok(player.post("/groups", json={"kind": "league", "name": "Office"}), 201)
    pupils = ok(
        player.post("/groups", json={"kind": "class", "name": "4B", "members": ["Ann"]}), 201
    )
    yield route_in(ok(player.get(f"/gallimaufry/packs/{pack['id']}/copy-link"))["url"])
    yield from ("/wordswap/ladder", f"/wordswap/ladder/{Bot(player.server).climb()['id']}")
    yield from (f"/groups/{league['id']}", "/wordswap/puzzle/en", "/gallimaufry/puzzle/de")
    # Some are above. A card would sign the teacher out, and only their own browser has the cards.
    others = [
        each for each in patterns if not re.match("/copy/|/:game/ladder|/card/|.*/cards", each)
    ]
    for pattern in (each.removesuffix("*") for each in others):
        for game in GAMES if ":game" in pattern else [None]:
            parts = {"game": game, "date": today, "id": ended.get(game, pack)["id"]}
            if pattern.startswith(("/contests/", "/join/", "/rematch/")):
                parts |= contest
            if pattern.startswith("/group"):
                parts |= {
                    "id": pupils["id"],
                    "member": pupils["members"][0]["id"],
                    "code": league["code"],
                }
            if "/watch/" in pattern:
                state = player.new(game)
                parts |= {"id": state["id"], "key": ok(player.get(path(state, "watch")))["key"]}
            yield re.sub(r":(\w+)", r"{\1}", pattern).format(**parts)


def test_every_screen_opens_and_fits_its_width(window, player):
    for route in every_route(player):
        window.goto(route)
        window.sees("main :is(button, a, [role=grid])")
        assert not window.run(TROUBLE), route
        assert window.run(OVERFLOW) == 0, route


def test_each_theme_gets_its_own_colours(window):
    read = """document.documentElement.dataset.theme = arguments[0];
        return getComputedStyle(document.body).backgroundColor"""
    papers = [window.run(read, theme) for theme in ("light", "dark")]
    assert papers == ["rgb(246, 239, 226)", "rgb(23, 26, 36)"]


def test_a_screen_opens_when_it_is_left_and_asked_for_again_while_it_loads(window, host, player):
    with holding(host, r"/screens/me/(?!me\.js)") as arrived:
        window.goto("/me")
        wait_for(arrived.is_set, "the request")
        window.goto("/")
        window.goto("/me")
    window.sees("main .me input")


def assert_copied(window, server, text):
    window.sees("#toast", "copied")
    assert window.paste() == text.replace(f"{server.url}/", window.home)


def test_a_link_that_arrives_after_the_click_is_copied(window, host, player):
    state = player.new("wordswap", clock="turn")
    window.goto(route_of(state))
    window.sees("[role=grid]")
    window.click("#bar [aria-haspopup]")
    with holding(host, "/watch$") as arrived:
        window.click("dialog button", "watch")
        wait_for(arrived.is_set, "the request")
    assert_copied(window, player.server, ok(player.get(path(state, "watch")))["url"])


def test_a_result_that_arrives_after_the_click_is_copied(window, host, player):
    state = swapped(player)[-1]
    with holding(host, "/share$"):
        window.goto(route_of(state))
        window.click(f"{RESULT} button", "share")
    window.sees("#toast", "copied")
    title, *_, result, url = window.paste().splitlines()
    assert (title, result.split()[0]) == ("WordSwap · No timer", f"{state['score']:,}")
    shared = ok(player.get(path(state, "share")))["url"]
    assert url == shared.replace(f"{player.server.url}/", window.home)


def test_script_errors_are_noticed(window, host):
    for number, fault in enumerate(["throw new Error('planted')", "Promise.reject('planted')"]):
        host.scripts[f"/{number}.js"] = fault
        add = "document.head.appendChild(document.createElement('script')).src = arguments[0]"
        window.run(add, f"{number}.js")
        assert "planted" in wait_for(window.take_errors, "the error")
