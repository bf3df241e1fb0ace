"""Both games through a proxy that delays, cuts, repeats and garbles, with reloads in between.

A seed fixes the choices, though not the timing. SIXGRID_TEST_LINK_SEEDS=50 tries more of them.
Each action looks at the screen and acts in one step, so the test knows what the page took.
"""

import os
import random

import pytest
from playwright.sync_api import expect

from support.player import best

from .games import CELLS, Gallimaufry, WordSwap
from .poor_link import poor_link

pytestmark = pytest.mark.parametrize(
    "seed", range(int(os.environ.get("SIXGRID_TEST_LINK_SEEDS", "2")))
)

COUNT_REPORTS = """new MutationObserver((changes) => {
    for (const { target, addedNodes: [text] } of changes) {
        if (target.id === "toast" && text?.data.startsWith("Not played")) {
            sessionStorage.reports = Number(sessionStorage.reports ?? 0) + 1;
        }
    }
}).observe(document, { childList: true, subtree: true })"""

FILL_A_SLOT = """([move, index, letter]) => {
    const cells = (grid) => [...document.querySelectorAll(`[aria-label=${grid}] [role=gridcell]`)];
    const slot = cells("Words")[index];
    const press = (key) => slot.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const shown = move === "remove" ? letter : "";
    if (slot.ariaBusy || slot.textContent !== shown) return false;
    if (move === "place") {
        const code = slot.ariaLabel.match(/code \\d+/)[0];
        const free = cells("Letters").filter((cell) => cell.ariaLabel.endsWith(code));
        const cell = free.find((each) => each.textContent === letter) ?? free[0];
        if (!cell) return false;
        if (cell.ariaSelected !== "true") cell.click();
    }
    press({ place: "Enter", remove: "Delete", reveal: "?" }[move]);
    return true;
}"""

SWAP = """(indexes) => {
    const [a, b] = indexes.map((index) => document.querySelectorAll("[role=gridcell]")[index]);
    if (a.ariaDisabled || b.ariaDisabled) return false;
    if (a.firstChild.textContent === b.firstChild.textContent) return false;
    a.click();
    b.click();
    return true;
}"""

USE_A_POWER = """(name) => {
    const button = [...document.querySelectorAll("main button")]
        .find((each) => each.textContent.toLowerCase().startsWith(name));
    const before = document.querySelector("main").innerHTML;
    if (!button || button.ariaDisabled === "true") return false;
    button.click();
    return document.querySelector("main").innerHTML !== before;
}"""


@pytest.fixture
def link(server, seed):
    with poor_link(server, seed, share=0.35) as link:
        yield link


@pytest.fixture
def visitor(visit, link):
    visitor = visit(home=f"{link.url}/")
    visitor.page.add_init_script(COUNT_REPORTS)
    return visitor


def steps(game, chance, count):
    """Leaves the link some time after each step, and reloads the page three times."""
    reloads = chance.sample(range(count), 3)
    for step in range(count):
        yield step
        game.page.wait_for_timeout(chance.choice([0, 0, 30, 100, 400]))
        if step in reloads:
            game.page.reload()
            expect(game.page.locator("[role=grid]").first).to_be_visible()


def settle(game, link):
    link.share = 0
    game.wait_until_sent()
    expect(game.page.locator("#connection")).to_be_empty()
    expect(game.page.locator("[aria-busy]")).to_have_count(0)
    assert link.faults.total() > 0
    assert len(game.visitor.api("GET", f"/{game.name}/games")["items"]) == 1


def unplayed(actions, played):
    """What is left of the actions, which must hold the played moves in their order."""
    assert played
    left, played = [], list(played)
    for action in actions:
        if played and action == played[0]:
            played.pop(0)
        else:
            left.append(action)
    assert played == [], f"played twice, out of order or unasked, of {actions}"
    return left


def reports(game):
    return int(game.page.evaluate("sessionStorage.reports ?? 0"))


def test_gallimaufry_plays_or_reports_every_action(visitor, link, seed):
    chance = random.Random(seed)
    visitor.goto("/gallimaufry")
    game = Gallimaufry.on_screen(visitor)
    actions = []
    for _ in steps(game, chance, 24):
        move = chance.choice(["place", "place", "place", "reveal", "remove"])
        filled = [slot for done, slot in actions if done != "remove"]
        slot = chance.choice(filled if move == "remove" and filled else CELLS)
        right = game.answers[slot[0] - 1][slot[1] - 1]
        letter = None if move == "place" and chance.random() < 0.3 else right
        asked = [move, CELLS.index(slot), letter]
        if (move, slot) not in actions and game.page.evaluate(FILL_A_SLOT, asked):
            actions.append((move, slot))
    settle(game, link)

    state = game.state()
    slots = [slot["letter"] or "" for word in state["words"] for slot in word["slots"]]
    expect(game.page.locator("[aria-label=Words] [role=gridcell]")).to_have_text(slots)
    tiles = game.page.locator("[aria-label=Letters] .tile")
    used = tiles.evaluate_all("(tiles) => tiles.map((tile) => tile.dataset.look === 'used')")
    assert used == [tile["placed"] for row in state["letters"] for tile in row]
    played = [
        (it["move"], (it["input"]["word"], it["input"]["slot"]))
        for it in game.moves()
        if it["move"] != "select"
    ]
    left = unplayed(actions, played)
    # A letter that was reported as not placed needs no removing.
    owed = [(move, slot) for move, slot in left if move != "remove" or ("place", slot) not in left]
    assert reports(game) == len(owed), left


def test_wordswap_plays_or_reports_every_action(visitor, link, seed):
    chance = random.Random(seed)
    visitor.goto("/wordswap")
    visitor.page.get_by_role("radio", name="No timer").check()
    visitor.button("Start").click()
    game = WordSwap.on_screen(visitor)
    actions = []
    for _ in steps(game, chance, 24):
        power = chance.choice(["pause", "scramble", None])
        actions += [it for it in ("resume", power) if it and game.page.evaluate(USE_A_POWER, it)]
        letters = game.page.locator("[role=gridcell] > .tile:first-child").all_text_contents()
        pair = chance.sample(CELLS, 2)
        if all(letters) and chance.random() < 0.7:
            swap = best({"board": [[{"letter": letter} for letter in letters]]})
            pair = [(cell["row"], cell["col"]) for cell in swap.values()]
        if game.page.evaluate(SWAP, [CELLS.index(cell) for cell in pair]):
            actions.append(pair)
    settle(game, link)

    state = game.state()
    expect(game.score).to_have_text(f"{state['score']:,}")
    expect(game.result).to_have_count(int(bool(state["ended_at"])))
    expect(visitor.button("Resume")).to_have_count(int(state["status"] == "paused"))
    if state["status"] == "playing":
        game.shows_the_servers_board()
    if state["status"] == "paused":
        # The log of a paused game is withheld.
        game.send("resume")
        actions.append("resume")
    played = [
        [(cell["row"], cell["col"]) for cell in it["input"].values()] or it["move"]
        for it in game.moves()
    ]
    left = unplayed(actions, played)
    assert reports(game) == len(left), left
