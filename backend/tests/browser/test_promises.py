"""What release 1.0 gave out still works: its addresses, and what it left in a browser.

These are records of that release. Add to them, and never change one to suit the code.
"""

import json
import re
from hashlib import sha256

from playwright.sync_api import expect

from support.player import Player, best

from .games import Gallimaufry
from .scenes import DAY, NOON, WORDS, new_pack, player_of, swapped, visit_at, watch_route, won

#: Each address, and selectors for what its screen shows. Braces stand for ids.
ADDRESSES = {
    "": ["role=link[name='Play WordSwap']"],
    "/": ["role=link[name='Play Gallimaufry Words']"],
    "/gallimaufry": ["role=grid[name='Letters']"],
    "/gallimaufry/game/{my_puzzle}": ["text=All six words!", "text=3:12"],
    "/gallimaufry/help": ["text=Row + column = code"],
    "/gallimaufry/daily": ["text=You solved this one"],
    "/gallimaufry/daily/2027-03-01": ["text=Daily puzzle, 1 Mar 2027"],
    "/gallimaufry/archive": ["role=link[name='15 March 2027: Won in 3:12']"],
    "/gallimaufry/archive?month=2026-12": ["role=heading[name='December 2026']"],
    "/gallimaufry/challenge/{puzzle}": ["text=Ada challenges you", "text=same puzzle"],
    "/gallimaufry/leaderboard": ["role=heading[name='15 March 2027']", "text=3:12"],
    "/gallimaufry/leaderboard?daily=2027-03-02&kind=bot": [
        "role=heading[name='2 March 2027']",
        "select:has(option:checked:text('Bots'))",
    ],
    "/gallimaufry/replay/{puzzle}": ["role=grid[name='Letters']", "text=The deal"],
    "/gallimaufry/replay/{puzzle}?move=12": [".caption >> text=12 /"],
    "/gallimaufry/watch/{puzzle_and_key}": ["text='Live'", "role=grid[name='Letters']"],
    "/wordswap": ["role=button[name='Start']"],
    "/wordswap/game/{my_swaps}": ["role=heading[name='Game over']"],
    "/wordswap/help": ["text=Mind the bar"],
    "/wordswap/daily": ["text=15 March 2027", "role=button[name='Start']"],
    "/wordswap/daily/2027-03-01": ["text=1 March 2027", "role=button[name='Start']"],
    "/wordswap/archive": ["role=heading[name='March 2027']", "main >> text=WordSwap"],
    "/wordswap/archive?month=2026-12": ["role=heading[name='December 2026']"],
    "/wordswap/challenge/{swaps}": ["text=Ada challenges you", "text=same puzzle"],
    "/wordswap/leaderboard": ["select:has(option:checked:text('Timed'))"],
    "/wordswap/leaderboard?clock=turn&daily=all&kind=bot": ["role=link[name='Ada']"],
    "/wordswap/leaderboard?clock=live&daily=2027-03-02&kind=human": [
        "role=heading[name='2 March 2027']",
        "select:has(option:checked:text-is('WordSwap · Timed'))",
    ],
    "/wordswap/replay/{swaps}": ["text=The deal", "text=of the available points"],
    "/wordswap/replay/{swaps}?move=2": [".caption >> text=2 / 4"],
    "/wordswap/watch/{swaps_and_key}": ["text='Live'", "role=grid[name='Board']"],
    "/me": ["role=textbox[name='Your name']", "text=Won in 3:12"],
    "/me/": ["role=textbox[name='Your name']"],
    "/me?game=gallimaufry": ["role=radio[name='Gallimaufry'][checked]"],
    "/me?game=wordswap": ["role=radio[name='WordSwap'][checked]"],
    "/packs": ["role=heading[name='New pack']", "role=link[name='Play Week 3']"],
    "/packs/{pack}": ["role=heading[name='Week 3']", "text=Correct or replace"],
    "/pack/{pack}": ["role=heading[name='Week 3']", "text=Each game is a new shuffle"],
    "/pack/{pack}?seed=week-3": ["text=Everyone with this link gets the same puzzle"],
}

#: Every key that the release wrote, each with a value that is not its default.
STORAGE = {
    "sixgrid.token": "sg_5c0e7a91d34b68f2a7c1e90b4d35f86a12c7e0b9d4f3a685",
    "sixgrid.theme": "dark",
    "sixgrid.guide": "seen",
    "sixgrid.category": "halloween",
    "sixgrid.fits": "on",
    "sixgrid.clock": "turn",
}


def test_every_address_of_the_release_opens_its_screen(visit, own_server):
    visitor = visit_at(visit, own_server, NOON)
    me, ada = player_of(visitor), Player(own_server, name="Ada")
    ids = {
        "my_puzzle": won(me, 192, daily=DAY)["id"],
        "my_swaps": swapped(me, [best])[-1]["id"],
        "pack": new_pack(me, "\n".join(WORDS))["id"],
        "puzzle": won(ada)["id"],
        "swaps": swapped(ada)[-1]["id"],
    }
    for name, state in [("puzzle", ada.new("gallimaufry")), ("swaps", ada.new("wordswap"))]:
        ids[f"{name}_and_key"] = watch_route(ada, state).partition("/watch/")[2]

    for address, selectors in ADDRESSES.items():
        # A link is opened in a new page, and nothing of the last screen may pass for this one.
        visitor.page.goto("about:blank")
        visitor.goto(address.format(**ids))
        for selector in selectors:
            expect(visitor.page.locator(selector), address).to_be_visible()


def test_what_the_release_stored_gives_the_same_player_and_preferences(visit, own_server):
    Player(own_server, name="Ada", kind="human")
    digest = sha256(STORAGE["sixgrid.token"].encode()).hexdigest()
    own_server.sql("UPDATE tokens SET hash = :digest", digest=digest)
    visitor = visit(server=own_server, stored={}, color_scheme="light")
    page = visitor.page
    page.goto(f"{visitor.home}icons/icon.svg")
    page.evaluate("(items) => Object.assign(localStorage, items)", STORAGE)

    visitor.goto("/me")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    visitor.goto("/gallimaufry")
    expect(page.get_by_role("group", name="Hints")).to_contain_text("Halloween")
    expect(visitor.button("Show fits")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("dialog")).to_have_count(0)
    visitor.goto("/wordswap")
    expect(page.get_by_role("radio", name="No timer")).to_be_checked()
    assert own_server.sql("SELECT name FROM players") == [("Ada",)]


def test_what_the_second_release_stored_is_moved_once_and_opens_whole(visit, server):
    ada, bo = Player(server, name="Ada"), Player(server, name="Bo")
    pack = new_pack(ada, "\n".join(WORDS))
    revealed = ada.play(ada.new("gallimaufry"), "reveal", word=1, slot=1)
    dealt = ada.post("/wordswap/games", json={"clock": "turn"}, headers={"Idempotency-Key": "1-2"})
    visitor = visit(stored={})
    page, home = visitor.page, visitor.home
    # The first of these reached the server, but its response was lost.
    waiting = [
        {"move": {"name": "reveal", "args": [{"row": 2, "col": 1}]}},
        {"move": {"name": "reveal", "args": [{"row": 3, "col": 1}]}},
    ]
    waiting[0]["sent"] = {"word": 2, "slot": 1, "version": 1}
    ada.play(revealed, "reveal", **waiting[0]["sent"])
    old = {
        "token": ada.token,
        "token-server": home,
        "token@http://another.test/": "another-servers",
        f"players@{home}": json.dumps([{"token": bo.token, "name": "Bo"}]),
        "guide": "seen",
        "category": "halloween",
        "category-since": revealed["created_at"],
        "dealing": '1-2 wordswap {"clock":"turn"}',
        f"moves.{revealed['id']}": json.dumps({"3-4": {"base": revealed, "entries": waiting}}),
        "revealed": f"{revealed['id']} 1,1,{revealed['words'][0]['slots'][0]['letter']}",
        "recovery-declined": ada.get("/players/me").json()["id"],
        "pack-list.new": json.dumps({"text": "otter\nbadger\nheron", "file": None}),
        "pack-changes.new": json.dumps({"edits": {}, "name": "River"}),
        f"pack-link.{pack['id']}": json.dumps({"fixed": True, "seed": "week-3", "copied": []}),
    }
    page.goto(f"{home}icons/icon.svg")
    visitor.store({f"sixgrid.{key}": value for key, value in old.items()})

    visitor.goto("/me")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    expect(visitor.button("Switch to Bo")).to_be_visible()
    stored = visitor.storage()
    assert {key for key in stored if not key.startswith("sixgrid.player@")} == {
        f"sixgrid.token@{home}",
        "sixgrid.token@http://another.test/",
        "sixgrid.guide",
    }
    for key in ("category", "category-since", "recovery-declined"):
        assert stored[visitor.player_key(key)] == old[key]
    visitor.goto("/packs")
    expect(page.get_by_label("Name", exact=True)).to_have_value("River")
    expect(page.get_by_role("textbox", name="Words and clues")).to_have_value(re.compile("heron"))
    visitor.goto(f"/packs/{pack['id']}")
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile("seed=week-3"))
    visitor.goto(f"/gallimaufry/game/{revealed['id']}")
    game = Gallimaufry.on_screen(visitor)
    game.wait_until_sent()
    game.slot((1, 1)).press("?")
    expect(game.label).to_contain_text("right already")
    assert [move["input"]["word"] for move in game.moves()] == [1, 2, 3]
    # The list of games would find the unanswered deal too, so only its key is left to find it.
    page.route("**/wordswap/games?*", lambda route: route.fulfill(json={"items": []}))
    visitor.goto("/wordswap")
    page.get_by_role("radio", name="No timer").check()
    visitor.button("Start").click()
    expect(page).to_have_url(re.compile(dealt.json()["id"]))
