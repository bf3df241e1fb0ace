"""Share texts, challenges and leaderboards."""

import pytest
from playwright.sync_api import expect

from support.player import Player, best, board_of, ok, path

from .games import WordSwap
from .scenes import (
    CLIPBOARD,
    DAY,
    MARKUP,
    NOON,
    board_list,
    body_rows,
    chosen_board,
    copied,
    heading,
    link,
    player_of,
    route_of,
    swapped,
    visit_at,
    won,
)


def finish(visitor):
    """Opens the end screen of a game, and gives the game's share text."""
    player = player_of(visitor)
    state = player.play(player.new("gallimaufry"), "resign")
    visitor.goto(route_of(state))
    url = ok(player.get(path(state, "share")))["url"]
    return f"Gallimaufry Words · Easy\n{'⬜' * 6}\n0 of 6 words\n{url}"


def test_without_a_clipboard_or_share_sheet_the_text_is_offered_for_copying(visit):
    visitor = visit("phone")
    # A browser leaves both out on a page that came over plain HTTP from another machine.
    visitor.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    )
    text = finish(visitor)
    visitor.button("Share").tap()
    box = visitor.page.get_by_role("textbox", name="Result")
    expect(box).to_have_value(text)
    assert box.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)") == text
    visitor.button("Copy").tap()
    expect(visitor.page.get_by_text("Copied.")).to_be_visible()


def test_a_phone_gets_its_share_sheet(visit):
    visitor = visit("phone")
    visitor.page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    text = finish(visitor)
    visitor.button("Share").tap()
    visitor.until(lambda: visitor.page.evaluate("window.shared"))
    assert visitor.page.evaluate("window.shared") == text


@pytest.mark.journey
def test_a_challenge_deals_the_same_start_and_ends_with_both_results(visit):
    sender, friend = visit(**CLIPBOARD), visit(stored={})
    sender.api("PATCH", "/players/me", {"name": MARKUP})
    start, *_, end = swapped(player_of(sender), [best])
    sender.goto(route_of(end))
    sender.button("Challenge").click()
    address = copied(sender)

    friend.page.goto(address)
    expect(heading(friend, f"{MARKUP} challenges you")).to_be_visible()
    expect(friend.page.get_by_role("radio", name="No timer")).to_be_checked()
    friend.button("Start").click()
    game = WordSwap.on_screen(friend)
    assert (board_of(game.state()), game.state()["ranked"]) == (board_of(start), False)
    game.send("resign")
    scores = body_rows(friend, "Both results").first.get_by_role("cell")
    expect(scores).to_have_text(["0", f"{end['score']:,}"])
    expect(friend.page.get_by_role("columnheader", name="Winner")).to_contain_text(MARKUP)

    friend.page.goto(address)
    assert WordSwap.on_screen(friend).id == game.id
    expect(scores).to_have_count(2)
    player_of(sender).http.delete("/players/me").raise_for_status()
    friend.page.reload()
    expect(game.result).to_contain_text("The challenger’s game has been deleted")


@pytest.mark.parametrize(("seconds", "reveals", "winner"), [(90, 0, "You"), (10, 2, "Ada")])
def test_fewer_reveals_win_a_challenge_before_time_does(visit, server, seconds, reveals, winner):
    visitor = visit()
    theirs = won(Player(server, name="Ada"), 60, reveals=1)
    visitor.goto(route_of(won(player_of(visitor), seconds, reveals, challenge=theirs["id"])))
    expect(visitor.page.get_by_role("columnheader", name="Winner")).to_contain_text(winner)


@pytest.mark.journey
def test_leaderboards_keep_kinds_clocks_and_days_apart_and_spoil_no_daily(visit, own_server):
    visitor = visit_at(visit, own_server, NOON)
    page, rows = visitor.page, body_rows(visitor, "Leaders")
    rival = Player(own_server, name=MARKUP, kind="human")
    daily = swapped(rival, [best, best], daily=DAY)[-1]
    swapped(player_of(visitor), [best], daily=DAY)
    swapped(Player(own_server, name="Robot"), [best])
    plain = swapped(Player(own_server, name="Rob", kind="human"), [best])[-1]

    visitor.goto("/wordswap/leaderboard")
    boards = ["WordSwap · No timer", "WordSwap · No timer · All time"]
    expect(board_list(visitor).locator("option")).to_have_text(boards)
    expect(chosen_board(visitor)).to_have_text(boards[0])
    expect(page.get_by_text("Your rank: 2")).to_be_visible()
    expect(rows).to_contain_text([f"1{MARKUP}{daily['score']:,}", "You"])
    expect(rows.get_by_role("link")).to_have_count(0)
    visitor.button("Previous day").click()
    expect(heading(visitor, "14 March 2027")).to_be_visible()
    expect(rows).to_have_count(0)
    board_list(visitor).select_option(label=boards[1])
    page.reload()
    expect(rows).to_have_text([f"1Rob{plain['score']:,}"])
    link(visitor, "Rob").click()
    expect(page.get_by_role("slider")).to_be_visible()
    page.go_back()
    expect(chosen_board(visitor)).to_have_text(boards[1])

    for screen in ("replay", "challenge"):
        visitor.goto(route_of(daily, screen))
        expect(page.get_by_text(f"Its {screen} opens once its date has ended")).to_be_visible()


def test_new_players_are_asked_for_names_and_the_result_arrives_with_both_clocks(visit):
    sender, friend = visit("phone", **CLIPBOARD), visit(stored={})
    sender.page.clock.install()
    sender.goto(route_of(swapped(player_of(sender), [best])[-1]))
    sender.button("Challenge").click()
    sender.page.get_by_label("Your name").fill("fuck")
    sender.button("Send the link").click()
    expect(sender.page.get_by_text("Please choose another")).to_be_visible()
    sender.page.get_by_label("Your name").fill("Ada")
    sender.button("Send the link").click()
    address = copied(sender)

    friend.page.goto(address)
    expect(heading(friend, "Ada challenges you")).to_be_visible()
    friend.page.get_by_label("Your name").fill("Bea")
    friend.page.get_by_role("radio", name="Timed").check()
    friend.button("Start").click()
    WordSwap.on_screen(friend).send("resign")
    expect(body_rows(friend, "Both results").last).to_have_text("ClockTimedNo timer")

    clocks = "You chose “No timer”, and they chose “Timed”."
    sender.page.clock.fast_forward(5000)
    sender.button(f"Bea played. You won. {clocks}").click()
    expect(body_rows(sender, "Who took the challenge")).to_contain_text(clocks)


def test_the_end_card_says_why_a_game_that_was_too_fast_is_unranked(visit):
    visitor = visit("phone")
    visitor.goto(route_of(won(player_of(visitor), seconds=0)))
    expect(visitor.page.get_by_text("Unranked: it was played faster than hands")).to_be_visible()
