import re

import pytest
from playwright.sync_api import expect

from .games import WordSwap, as_json
from .visitor import centre


def active(game):
    return game.page.get_by_role("gridcell", selected=True)


@pytest.mark.journey
def test_the_clock_waits_for_start_and_a_game_runs_until_the_time_is_up(visit, server):
    visitor = visit("phone", reduced_motion="no-preference")
    visitor.goto("/wordswap")
    expect(visitor.button("Start")).to_be_visible()
    assert visitor.api("GET", "/wordswap/games")["items"] == []
    visitor.button("Start").tap()
    game = WordSwap.on_screen(visitor)
    game.swap(*game.good_swap())
    game.reaches(1)
    state = game.state()
    assert state["clock"]["mode"] == "live"
    expect(game.score).to_have_text(str(state["score"]))
    made = visitor.page.get_by_role("list", name="Words made").get_by_role("listitem")
    expect(made).to_have_text([f"{it['word']} {it['points']}" for it in state["words"][::-1]])
    newest = state["words"][-1]["word"].lower()
    expect(made.first.get_by_role("link")).to_have_attribute("href", re.compile(f"/{newest}$"))
    game.shows_the_servers_board()

    server.clock.advance(state["clock"]["remaining_ms"] - 1500)
    visitor.page.reload()
    visitor.hears("Time is running low")
    server.clock.advance(1500)
    expect(game.result).to_contain_text("Time’s up")
    expect(game.result).to_contain_text(state["best_word"]["word"])
    visitor.button("Play again").tap()
    expect(visitor.button("Start")).to_be_visible()


@pytest.mark.journey
def test_a_game_with_no_timer_is_played_to_its_end_by_keyboard_alone(visit):
    visitor = visit()
    keys = visitor.page.keyboard
    visitor.goto("/wordswap")
    visitor.tab_to(visitor.page.get_by_role("radio", name="Timed"))
    for key in ("ArrowRight", "Tab", "Enter"):
        keys.press(key)
    game = WordSwap.on_screen(visitor)
    focus = (1, 1)
    expect(game.tile(focus)).to_be_focused()
    while not (state := game.state())["ended_at"]:
        for cell in game.miss() if state["score"] else game.good_swap():
            game.walk(focus, cell)
            keys.press("Enter")
            focus = cell
        game.reaches(state["version"] + 1)
        if not game.state()["ended_at"]:
            game.shows_the_servers_board()
            # A miss changes no letter, so only the bar shows that the page has had its answer.
            game.shows_the_servers_time()
    assert (state["clock"]["mode"], state["end_reason"]) == ("turn", "time")
    expect(game.result).to_be_focused()
    visitor.hears(f"Game over. Score {state['score']}.")


def test_a_second_click_a_right_click_and_escape_each_put_the_letter_down(visit):
    game = WordSwap(visit(), clock="turn", seed="down")
    for put_down in (
        lambda: game.tile((2, 2)).click(),
        lambda: game.tile((5, 5)).click(button="right"),
        lambda: game.score.click(button="right"),
        lambda: game.page.keyboard.press("Escape"),
    ):
        game.tile((2, 2)).click()
        expect(active(game)).to_have_accessible_name(re.compile(r"^\w, row 2, column 2, \d+ point"))
        put_down()
        expect(active(game)).to_have_count(0)
    assert game.state()["version"] == 0


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_dragging_one_letter_onto_another_swaps_them(visit, device):
    game = WordSwap(visit(device), clock="turn", seed="drag")
    game.visitor.press(centre(game.tile((1, 2))))
    game.visitor.slide(centre(game.tile((5, 4))))
    game.visitor.lift()
    game.reaches(1)
    assert game.moves()[0]["input"] == {"a": as_json((1, 2)), "b": as_json((5, 4))}


def test_a_miss_shows_its_cost_and_a_score_lights_its_words(visit):
    game = WordSwap(visit(), clock="turn", seed="effects")
    game.page.clock.install(time=0)
    game.page.clock.pause_at(3600)
    game.swap(*game.miss())
    expect(game.page.get_by_text("−7 s")).to_be_visible()
    game.visitor.hears("No word")
    expect(game.bar).to_have_attribute("aria-valuenow", "53")

    game.swap(*game.good_swap())
    game.reaches(2)
    swap = game.state()["last_swap"]
    assert len(swap["words"]) == 2
    expect(game.page.locator(".badge.gain")).to_contain_text(
        f"+{swap['points']}{swap['points'] // 2} × 2"
    )
    first = swap["words"][0]
    cells = [(cell["row"], cell["col"]) for cell in first["cells"]]
    assert (
        "".join(game.tile(cell).locator(".ghost").inner_text() for cell in cells) == first["word"]
    )

    # The page's timers stand still, so the words are lit yet, and the next move does not wait.
    game.swap(cells[0], cells[1])
    game.reaches(3)


def test_pause_and_scramble_open_together_and_lock_together(visit):
    game = WordSwap(visit("phone"), clock="turn", seed="powers")
    pause, scramble = game.visitor.button("Pause"), game.visitor.button("Scramble")
    expect(pause).to_have_text("Pause 500 more points")
    expect(scramble).to_be_disabled()
    game.unlock()
    expect(pause).to_be_enabled()
    before = game.letters()
    scramble.tap()
    game.visitor.hears("Scrambled")
    assert game.letters() != before
    game.shows_the_servers_board()
    expect(pause).to_be_disabled()
    expect(scramble).to_have_text("Scramble 500 more points")


@pytest.mark.journey
def test_a_pause_hides_the_board_and_keeps_the_time_over_a_reload_and_a_restart(visit, own_server):
    game = WordSwap(visit(server=own_server), seed="pause")
    game.unlock()
    own_server.clock.advance(20_000)
    left = game.state()["clock"]["remaining_ms"]
    game.tile((1, 1)).click()
    game.visitor.button("Pause").click()
    game.visitor.until(lambda: game.state()["status"] == "paused")
    for reloaded in (False, True):
        if reloaded:
            game.page.reload()
        expect(game.visitor.button("Resume")).to_be_focused()
        expect(game.page.locator(".tile")).to_have_text([""] * 36)
        assert not re.search(r"column \d|data-corner|picked up", game.page.content())

    own_server.restart()
    own_server.clock.advance(600_000)
    expect(game.bar).to_have_attribute("aria-valuenow", str(-(-left // 1000)))
    game.visitor.button("Resume").click()
    expect(game.tile((1, 1))).to_be_focused()
    assert game.state()["clock"]["remaining_ms"] == left
    game.shows_the_servers_board()


def test_a_score_with_no_timer_shows_the_time_that_it_won_and_spent(visit):
    game = WordSwap(visit("phone"), clock="turn", seed="1")
    game.swap(*game.miss())
    game.visitor.hears("7 seconds lost")
    game.swap(*game.good_swap())
    # The bar was at 53 s, and is full again at its new length of 59.4 s.
    expect(game.page.get_by_text("+8.4 s, −2 s")).to_be_visible()
    game.visitor.hears("8.4 seconds won, 2 spent")
