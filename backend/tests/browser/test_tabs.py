"""Waiting moves are played once and in order, whichever tab closes, freezes or goes elsewhere.

A seed fixes the random test's choices, though not its timing. SIXGRID_TEST_TAB_SEEDS=30 tries more.
"""

import os
import random
import re

import pytest
from playwright.sync_api import expect

from .games import CELLS, Gallimaufry, WordSwap
from .poor_link import poor_link
from .waiting import MOVES, Cut, toast, type_at

SLOTS = "[aria-label=Words] [role=gridcell]"
LETTER = re.compile(".")


class Tab:
    """Another tab of the visitor's browser."""

    def __init__(self, visitor, route):
        self.page = visitor.context.new_page()
        self.page.goto(f"{visitor.home}#{route}")
        expect(self.page.locator(f"{SLOTS}, main a").first).to_be_visible()
        self.shows_game, self.is_frozen = route != "/", False
        self._devtools = visitor.context.new_cdp_session(self.page)

    def freeze(self):
        """Stops its scripts between two tasks. Headless Chromium ignores a request to freeze."""
        paused = []
        self._devtools.once("Debugger.paused", lambda _: paused.append(True))
        self._devtools.send("Debugger.enable")
        self._devtools.send("Runtime.evaluate", {"expression": "setTimeout(() => { debugger })"})
        while not paused:
            self.page.wait_for_timeout(5)
        self.is_frozen = True

    def thaw(self):
        self._devtools.send("Debugger.disable")
        self.is_frozen = False


@pytest.mark.parametrize("seed", range(int(os.environ.get("SIXGRID_TEST_TAB_SEEDS", "1"))))
def test_tabs_that_close_and_freeze_at_random_play_every_move_once(visit, server, seed):
    chance = random.Random(seed)
    with poor_link(server, seed, share=0.5, faults=["slow", "slow", "slow", "cut"]) as link:
        visitor = visit(home=f"{link.url}/")
        game = Gallimaufry(visitor, seed=f"tabs-{seed}")
        visitor.page.goto("about:blank")
        tabs, typed = [], []
        while len(typed) < 30:
            awake = [tab for tab in tabs if not tab.is_frozen]
            playing = [tab for tab in awake if tab.shows_game]
            action = chance.choice(["type", "type", "open", "close", "freeze", "thaw", "reload"])
            if not playing or (action == "open" and len(tabs) < 4):
                if len(tabs) == 4:
                    tabs.pop(0).page.close()
                tabs.append(Tab(visitor, chance.choice([game.route, game.route, "/"])))
            elif action == "type":
                page = chance.choice(playing).page
                # A person would see the letters typed so far before going on in this tab.
                filled = page.locator(SLOTS).filter(has_text=LETTER)
                expect(filled.or_(page.locator(f"{SLOTS}[aria-busy]"))).to_have_count(len(typed))
                for word, slot in CELLS[len(typed) :][: chance.randint(2, 5)]:
                    cell = page.locator(SLOTS).nth(len(typed))
                    # The rules refuse a letter's second placing, but would charge a reveal twice.
                    cell.press(chance.choice(["?", "?", game.answers[word - 1][slot - 1]]))
                    typed.append((word, slot))
            elif action == "close":
                tabs.pop(chance.randrange(len(tabs))).page.close()
            elif action == "freeze":
                chance.choice(awake).freeze()
            elif action == "reload":
                chance.choice(awake).page.reload()
            elif action == "thaw" and (frozen := [tab for tab in tabs if tab.is_frozen]):
                chance.choice(frozen).thaw()

        # Only the home screen is left awake to finish, and the frozen tabs wake up afterwards.
        for tab in tabs:
            if not tab.is_frozen:
                tab.freeze()
        game.page = Tab(visitor, "/").page
        game.wait_until_sent()
        link.share = 0
        for tab in tabs:
            tab.thaw()
            if tab.shows_game:
                expect(tab.page.locator(SLOTS).filter(has_text=LETTER)).to_have_count(len(typed))
            expect(tab.page.locator("#connection")).to_be_empty()
            expect(tab.page.locator("#toast")).to_be_empty()
        game.wait_until_sent()
        assert [(it["input"]["word"], it["input"]["slot"]) for it in game.moves()] == typed


def test_a_swap_and_a_pause_outlive_a_second_tab_that_was_soon_closed(visit):
    game = WordSwap(visit(), seed="pause")
    game.unlock()
    before = len(game.moves())
    cut = Cut(game.visitor.context)
    game.swap(*game.miss())
    game.visitor.button("Pause").click()
    other = game.visitor.context.new_page()
    other.goto(game.page.url)
    expect(other.locator(".cover")).to_contain_text("Pausing…")
    other.close()
    cut.mend()
    expect(game.page.locator(".cover")).to_contain_text("The clock is stopped")
    game.send("resume")
    assert [move["move"] for move in game.moves()[before:]] == ["swap", "pause", "resume"]


@pytest.mark.journey
def test_a_last_word_is_sent_from_the_home_screen_after_a_reload(visit):
    game = Gallimaufry(visit("phone"), seed="home")
    type_at(game, (1, 1), "".join(game.answers[:5]))
    game.wait_until_sent()
    cut = Cut(game.page)
    type_at(game, (6, 1), game.answers[5])
    game.visitor.goto("/")
    game.page.reload()
    expect(game.page.locator("#connection")).to_have_text("Reconnecting…")
    cut.mend()
    game.wait_until_sent()
    assert game.state()["status"] == "won"


def test_a_reveal_whose_response_was_lost_is_not_paid_for_again(visit):
    game = Gallimaufry(visit(), seed="reveal")
    held = game.visitor.hold_requests(MOVES)
    type_at(game, (1, 1), "?")
    game.visitor.until(lambda: held)
    held[0].fetch()
    Cut(game.page).mend()
    game.page.reload()
    game.wait_until_sent()
    type_at(game, (1, 1), "?")
    expect(game.label).to_contain_text("right already")
    assert game.state()["reveals"] == 1


def test_a_move_that_a_hidden_tab_gave_up_is_reported_in_a_visible_one(visit):
    game = Gallimaufry(visit(), seed="hidden")
    cut = Cut(game.page)
    type_at(game, (1, 1), "?")
    game.visitor.set_hidden(True)
    game.send("resign")
    cut.mend()
    game.visitor.until(lambda: "unplayed" in str(game.visitor.storage()))
    expect(toast(game)).to_be_empty()
    other = Tab(game.visitor, "/").page
    expect(other.locator("#toast")).to_contain_text("Not played: the reveal in word 1, slot 1.")
