"""What the player sees is confirmed, or visibly waiting, or reported as not played."""

import re
import time

import pytest
from playwright.sync_api import expect

from support.player import Player

from .games import CELLS, Gallimaufry, WordSwap, as_json
from .poor_link import STRANGERS, poor_link
from .scenes import CLIPBOARD, copied, player_of, route_of, swapped, watch_route, won
from .waiting import MOVES, Cut, toast, type_at


def freeze(visitor):
    visitor.page.clock.install(time=time.time() - 600)
    visitor.page.clock.pause_at(time.time())


def slots(game):
    return game.page.locator("[aria-label=Words] [role=gridcell]")


def saved(game):
    game.wait_until_sent()
    return [move["move"] for move in game.moves()]


def test_a_waiting_pause_says_that_the_clock_runs_and_is_reported_if_too_late(visit, server):
    game = WordSwap(visit(), seed="pause")
    game.unlock()
    cut = Cut(game.page)
    game.visitor.button("Pause").click()
    expect(game.page.locator(".cover")).to_contain_text("The clock still runs")
    expect(game.page.locator(".time")).to_have_attribute("data-running", "")
    server.clock.advance(61_000)
    cut.mend()
    expect(game.result).to_contain_text("Time’s up")
    expect(toast(game)).to_have_text("Not played: Pause. The game had ended.")


def test_a_pause_and_a_resume_each_show_once_they_are_confirmed(visit):
    game = WordSwap(visit(), seed="pause")
    game.unlock()
    cover = game.page.locator(".cover")
    held = game.visitor.hold_requests(MOVES)
    game.visitor.button("Pause").click()
    game.visitor.until(lambda: held)
    expect(cover).to_contain_text("Pausing…")
    held.pop().continue_()
    expect(cover).to_contain_text("The clock is stopped")
    game.visitor.button("Resume").press("Enter")
    game.visitor.until(lambda: held)
    expect(cover).to_contain_text("Resuming…")
    held.pop().continue_()
    expect(cover).to_be_empty()
    game.shows_the_servers_board()


def twins(visitor):
    """A game, and two slots that take the same letter with the same code."""
    for seed in range(20):
        game = Gallimaufry(visitor, seed=f"twins-{seed}")
        kinds = [(game.face(game.source[slot]), game.code(slot)) for slot in CELLS]
        for kind in kinds:
            if kinds.count(kind) == 2:
                return game, [slot for slot, it in zip(CELLS, kinds, strict=True) if it == kind]
    raise AssertionError("no deal had twins")


def test_a_letter_that_a_waiting_reveal_takes_gives_way_to_its_twin(visit):
    game, (first, second) = twins(visit())
    cut = Cut(game.page)
    type_at(game, first, "?")
    # A reveal takes the twin that comes first.
    game.visitor.tap(game.letter(game.source[first]))
    game.visitor.tap(game.slot(second))
    cut.mend()
    assert saved(game) == ["reveal", "select", "place"]
    for slot in (first, second):
        expect(game.slot(slot)).to_have_text(game.face(game.source[first]))
    expect(toast(game)).to_be_empty()


def test_letters_that_a_waiting_swap_may_change_cannot_be_picked(visit):
    game = WordSwap(visit(), clock="turn", seed="queue")
    a, b = game.good_swap()
    cut = Cut(game.page)
    game.swap(a, b)
    free = [(row, col) for row, col in CELLS if row not in (a[0], b[0]) and col not in (a[1], b[1])]
    locked = game.page.get_by_role("gridcell", disabled=True)
    expect(locked).to_have_count(36 - len(free))
    expect(game.page.locator("[role=gridcell][aria-busy]")).to_have_count(2)
    game.swap(a, free[0])
    expect(game.page.get_by_role("gridcell", selected=True)).to_have_count(1)
    cut.mend()
    assert saved(game) == ["swap"]
    expect(locked).to_have_count(0)


def test_no_letter_can_be_picked_under_a_waiting_scramble(visit):
    game = WordSwap(visit(), clock="turn", seed="powers")
    game.unlock()
    swap = game.miss()
    cut = Cut(game.page)
    game.visitor.button("Scramble").click()
    game.swap(*swap)
    expect(game.page.get_by_role("gridcell", disabled=True)).to_have_count(36)
    cut.mend()
    assert saved(game)[-1] == "scramble"
    expect(toast(game)).to_be_empty()


def test_a_swap_that_the_clock_overtakes_is_reported_and_an_empty_bar_takes_none(visit, server):
    visitor = visit()
    freeze(visitor)
    game = WordSwap(visitor, seed="clock")
    held = visitor.hold_requests(MOVES)
    game.swap(*game.good_swap())
    visitor.until(lambda: held)
    game.page.clock.fast_forward(61_000)
    expect(game.page.get_by_role("gridcell", disabled=True)).to_have_count(36)
    server.clock.advance(61_000)
    held[0].continue_()
    expect(toast(game)).to_have_text(re.compile(r"Not played: the swap of . and .\. The game had"))


@pytest.mark.parametrize("first_arrived", [False, True])
def test_waiting_letters_outlive_a_reload(visit, first_arrived):
    game = Gallimaufry(visit(), seed="reload")
    held = game.visitor.hold_requests(MOVES)
    letters = game.answers[0][:4] + game.answers[1][:4]
    type_at(game, (1, 1), letters[:4])
    type_at(game, (2, 1), letters[4:])
    game.visitor.until(lambda: held)
    if first_arrived:
        held[0].fetch()
    cut = Cut(game.page)
    game.page.reload()
    expect(slots(game).filter(has_text=re.compile("."))).to_have_text(list(letters))
    cut.mend()
    assert saved(game) == ["place"] * 8
    expect(slots(game).filter(has_text=re.compile("."))).to_have_text(list(letters))


def test_a_second_tab_takes_waiting_moves_over_and_each_is_played_once(visit):
    game = Gallimaufry(visit(), seed="tabs")
    cut = Cut(game.page)
    for word in (1, 2, 3):
        type_at(game, (word, 1), "?")
    game.visitor.context.new_page().goto(game.page.url)
    game.reaches(3)
    cut.mend()
    expect(game.page.locator("[aria-busy]")).to_have_count(0)
    expect(game.slot((3, 1))).to_have_text(game.answers[2][0])
    assert saved(game) == ["reveal"] * 3
    expect(toast(game)).to_be_empty()


def test_moves_left_waiting_in_a_game_that_went_on_elsewhere_are_reported(visit):
    game = Gallimaufry(visit(), seed="elsewhere")
    cut = Cut(game.page)
    type_at(game, (1, 1), game.answers[0][:2])
    game.page.goto("about:blank")
    for slot in CELLS[-2:]:
        game.send("place", {"word": 6, "slot": slot[1], "cell": as_json(game.source[slot])})
    cut.mend()
    game.visitor.goto(game.route)
    expect(toast(game)).to_have_text("Not played: 2 moves. The board had changed.")
    assert len(saved(game)) == 2


def test_waiting_moves_that_cannot_be_read_back_are_reported(visit):
    game = Gallimaufry(visit())
    game.visitor.store({game.visitor.player_key(f"move.gallimaufry.{game.id}.1"): '{"a": 1}'})
    game.page.reload()
    expect(toast(game)).to_contain_text("Not played")
    game.fill((1, 1))
    assert saved(game) == ["select", "place"]


def test_an_answer_that_is_not_the_servers_is_an_outage(visit):
    game = Gallimaufry(visit(), seed="portal")
    for slot, answer in zip(CELLS, STRANGERS.values(), strict=False):
        cut = Cut(game.page, answer=answer)
        type_at(game, slot, game.answers[0][slot[1] - 1])
        expect(game.page.get_by_text("Reconnecting")).to_be_visible()
        cut.mend()
        assert saved(game) == ["place"] * slot[1]
    expect(toast(game)).to_be_empty()


def test_a_move_that_only_ever_gets_errors_is_reported_in_the_end(visit):
    game = Gallimaufry(visit(), seed="portal")
    freeze(game.visitor)
    game.visitor.stop_timeouts()
    cut = Cut(game.page, "**/reveal", STRANGERS["error"])
    type_at(game, (1, 1), "?")
    type_at(game, (2, 1), game.answers[1][0])
    game.visitor.until(lambda: game.page.clock.run_for(2000) or toast(game).inner_text())
    expect(toast(game)).to_contain_text("Not played: the reveal in word 1, slot 1.")
    assert cut.count > 10
    game.reaches(1)
    assert game.moves()[0]["move"] == "place"


def test_no_reveal_is_asked_for_that_can_give_nothing(visit):
    game = Gallimaufry(visit(), seed="reveals")
    cut = Cut(game.page)
    type_at(game, (1, 1), "????")
    expect(game.slot((1, 1))).to_have_attribute("aria-busy", "true")
    type_at(game, (2, 1), game.answers[1])
    type_at(game, (2, 3), "?")
    cut.mend()
    expect(toast(game)).to_contain_text("Not played: the reveal in word 2, slot 3.")
    game.page.reload()
    for slot in [(1, 1), (2, 3)]:
        type_at(game, slot, "?")
        expect(game.label).to_contain_text("right already")
    assert saved(game) == ["reveal", *["place"] * 6]


def test_a_silent_stream_is_opened_again(visit, server):
    player = Player(server)
    state = player.new("gallimaufry")
    with poor_link(server) as link:
        visitor = visit(home=f"{link.url}/", stored={})
        freeze(visitor)
        visitor.goto(watch_route(player, state))
        live = visitor.page.get_by_text("Live", exact=True)
        expect(live).to_be_visible()
        link.silenced = 1
        player.play(state, "reveal", word=1, slot=1)
        cut = Cut(visitor.page, "**/events?*")
        visitor.page.clock.run_for(30_000)
        expect(live).to_be_visible()
        visitor.page.clock.run_for(6000)
        expect(visitor.page.get_by_text("Not live")).to_be_visible()
        cut.mend()
        visitor.until(lambda: visitor.page.clock.run_for(2000) or live.count())
        expect(visitor.page.get_by_text("1 reveal")).to_be_visible()


@pytest.mark.parametrize(
    ("kind", "pattern", "notice"),
    [
        (Gallimaufry, "**/games", "Dealing a new game…"),
        (WordSwap, "**/resign", "Ending this game…"),
    ],
)
def test_the_old_board_is_out_of_use_while_a_new_game_waits(visit, kind, pattern, notice):
    game = kind(visit())
    cut = Cut(game.page, pattern)
    game.visitor.pick_tool("New Game")
    expect(game.page.get_by_text(notice)).to_be_visible()
    expect(game.page.locator("[inert] [role=grid]").first).to_be_attached()
    cut.mend()
    expect(game.page).not_to_have_url(re.compile(game.id))
    expect(game.page.locator("[inert], .hold")).to_have_count(0)


def test_the_category_list_and_a_slow_game_say_that_they_are_waiting(visit):
    game = Gallimaufry(visit())
    cut = Cut(game.page, "**/categories*")
    game.visitor.pick_tool("Select Words Category")
    expect(game.page.get_by_role("dialog")).to_contain_text("Fetching the categories…")
    cut.mend()
    expect(game.visitor.button("Halloween")).to_be_visible()
    expect(game.page.get_by_role("dialog")).not_to_contain_text("Fetching")

    game.visitor.goto("/")
    held = game.visitor.hold_requests(f"**{game.path}")
    game.visitor.goto(game.route)
    expect(game.page.locator("#connection")).to_have_text("Waiting for the server…")
    game.visitor.until(lambda: held)
    held[0].continue_()
    expect(game.slot((1, 1))).to_be_visible()
    expect(game.page.locator("#connection")).to_be_empty()


def test_an_analysis_that_failed_can_be_tried_again(visit):
    visitor = visit()
    state = swapped(player_of(visitor))[-1]
    cut = Cut(visitor.page, "**/analysis*", STRANGERS["error"])
    visitor.goto(route_of(state, "replay"))
    expect(visitor.button("Try again")).to_be_visible()
    cut.mend()
    visitor.button("Try again").click()
    expect(visitor.page.locator(".taken-share")).to_contain_text("of the available points")


def test_a_share_text_that_failed_is_asked_for_again(visit):
    visitor = visit(**CLIPBOARD)
    state = won(player_of(visitor))
    cut = Cut(visitor.page, "**/share", STRANGERS["error"])
    visitor.goto(route_of(state))
    visitor.button("Share").click()
    expect(visitor.page.locator("#toast")).to_contain_text("error 500")
    cut.mend()
    visitor.button("Share").click()
    assert "Gallimaufry" in copied(visitor)


def test_a_page_that_did_not_load_says_so_and_trying_again_waits_for_the_link(visit):
    game = Gallimaufry(visit("phone", cached=False))
    visitor, page = game.visitor, game.page
    for route, failure, landmark in [
        ("/", "Your progress did not load", "Continue"),
        ("/me", "This page did not load", "Another device"),
    ]:
        visitor.context.set_offline(True)
        visitor.goto(route)
        expect(page.get_by_text(failure)).to_be_visible()
        with page.expect_event("requestfailed", lambda it: it.url.endswith("/players/me")):
            visitor.button("Try again").click()
        expect(page.locator("#connection")).to_have_text("Reconnecting…")
        visitor.context.set_offline(False)
        expect(page.get_by_text(landmark)).to_be_visible()
