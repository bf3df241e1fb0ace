"""Replays, analysis and watching."""

import re

import pytest
from playwright.sync_api import expect

from support.player import Player, best, board_of, cell, miss, ok, path, slot

from .scenes import MARKUP, heading, link, route_of, swapped, watch_route


def tiles(visitor, grid):
    return visitor.page.locator(f"[aria-label={grid}] [role=gridcell] > .tile:first-child")


def shows_board(visitor, state):
    expect(tiles(visitor, "Board")).to_have_text(list(board_of(state)))
    expect(visitor.page.locator(".score")).to_have_text(f"{state['score']:,}")


def shows_words(visitor, state):
    slots = [each["letter"] or "" for word in state["words"] for each in word["slots"]]
    expect(tiles(visitor, "Words")).to_have_text(slots)
    placed = [letter["placed"] for row in state["letters"] for letter in row]
    used = "(tiles) => tiles.map((tile) => tile.dataset.look === 'used')"
    assert tiles(visitor, "Letters").evaluate_all(used) == placed


@pytest.mark.journey
def test_a_replay_shows_every_board_that_was_played_in_both_directions(visit, server):
    states = swapped(Player(server, name=MARKUP))
    visitor = visit(stored={})
    page, slider = visitor.page, visitor.page.get_by_role("slider", name="Move")
    visitor.goto(route_of(states[0], "replay"))
    expect(page.get_by_text(MARKUP)).to_be_visible()
    for key, order in [("ArrowRight", states[1:]), ("ArrowLeft", states[-2::-1])]:
        for state in order:
            page.keyboard.press(key)
            shows_board(visitor, state)
    page.keyboard.press("End")
    visitor.hears("Move 4 of 4: Gives up")
    slider.fill("2")
    shows_board(visitor, states[2])
    expect(page).to_have_url(re.compile(r"\?move=2$"))
    page.reload()
    shows_board(visitor, states[2])
    assert page.evaluate("localStorage.length") == 0, "looking makes no player"


def test_a_replay_undoes_placing_removing_and_revealing_and_plays_both_ways(visit, server):
    player = Player(server)
    states = [player.new("gallimaufry")]
    home = server.stored(states[0]["id"])["homes"][0]
    for move, body in [
        ("select", {"cell": cell(home)}),
        ("place", slot(0)),
        ("reveal", slot(7)),
        ("remove", slot(0)),
        ("resign", {}),
    ]:
        states.append(player.play(states[-1], move, **body))
    visitor = visit("phone")
    slider = visitor.page.get_by_role("slider", name="Move")
    visitor.page.clock.install()
    visitor.goto(route_of(states[0], "replay"))
    visitor.page.get_by_role("button", name="Play", exact=True).tap()
    visitor.page.clock.run_for(5000)
    expect(slider).to_have_value("5")
    expect(tiles(visitor, "Words")).to_have_text(list("".join(server.answers(states[0]["id"]))))
    for state in states[-2::-1]:
        visitor.button("Previous move").tap()
        shows_words(visitor, state)
    slider.fill("3")
    expect(visitor.page.get_by_role("group", name="Hints")).to_contain_text(
        states[0]["words"][1]["clue"]
    )
    visitor.button("Play backwards").tap()
    visitor.page.clock.run_for(5000)
    expect(slider).to_have_value("0")
    expect(visitor.button("Play backwards")).to_have_attribute("aria-pressed", "false")


def test_the_analysis_draws_the_best_swap_on_the_board_where_it_was_missed(visit, server):
    player = Player(server)
    states = swapped(player, [best, miss], seed="analysis")
    analysis = ok(player.get(path(states[-1], "analysis")))
    better, missed = analysis["swaps"][1]["best"], analysis["missed_words"][0]
    visitor = visit()
    page = visitor.page
    visitor.goto(route_of(states[0], "replay"))
    expect(page.locator(".taken-share")).to_contain_text(f"{int(analysis['share'] * 100)}%")
    expect(page.locator(".verdict")).to_contain_text("No swap scored more")
    visitor.button(f"Show {missed['word']} on the board").click()
    shows_board(visitor, states[1])
    expect(page.locator(".verdict .top")).to_contain_text(f"{better['points']:,} points")
    expect(page.locator(".swaps > rect")).to_have_count(len(better["words"]))
    expect(page.locator("[data-look=selected]")).to_have_count(2)
    for end in (better["a"], better["b"]):
        place = f"row {end['row']}, column {end['col']}"
        tile = page.get_by_role("gridcell", name=place).locator(".tile")
        expect(tile).to_have_attribute("data-look", "selected")
        visitor.hears(place)


@pytest.mark.journey
def test_a_watcher_follows_a_game_through_a_pause_and_a_restart_to_its_end(visit, own_server):
    player = Player(own_server)
    state = player.new("wordswap", clock="turn")
    visitor = visit(server=own_server, stored={})
    page = visitor.page
    visitor.goto(watch_route(player, state))
    shows_board(visitor, state)
    state = player.score(state, 500)
    shows_board(visitor, state)
    player.play(state, "pause")
    expect(heading(visitor, "Paused")).to_be_visible()
    expect(tiles(visitor, "Board")).to_have_text([""] * 36)

    own_server.stop()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    own_server.start()
    shows_board(visitor, player.play(state, "resume"))
    expect(page.get_by_text("Reconnecting")).to_have_count(0)
    player.play(state, "resign")
    link(visitor, "Watch the replay").click()
    expect(page.get_by_role("slider")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0, "watching makes no player"


def test_a_watcher_sees_letters_placed_and_catches_up_after_being_hidden(visit, server):
    player = Player(server)
    state = player.new("gallimaufry")
    visitor = visit(stored={})
    visitor.goto(watch_route(player, state))
    shows_words(visitor, state)
    shows_words(visitor, player.play(state, "reveal", **slot(20)))
    visitor.set_hidden(True)
    state = player.play(state, "reveal", **slot(3))
    visitor.set_hidden(False)
    shows_words(visitor, state)
    expect(visitor.page.get_by_text("2 reveals")).to_be_visible()


def test_a_quick_players_points_do_not_pile_up_on_the_board(visit, server):
    player = Player(server)
    state = player.new("wordswap", clock="turn")
    visitor = visit(stored={})
    visitor.goto(watch_route(player, state))
    shows_board(visitor, state)
    # With the page's timers stopped, no message leaves by itself.
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(3600)
    for _ in range(3):
        state = player.play(state, "swap", **best(state))
        expect(visitor.page.locator(".score")).to_have_text(f"{state['score']:,}")
    expect(visitor.page.locator(".badge")).to_have_count(1)


def test_a_board_without_a_swap_has_its_best_one_too_also_of_familiar_words(visit, server):
    player = Player(server)
    before = player.score(player.new("wordswap", clock="turn", seed="unplayed"), 500)
    states = [before, player.play(before, "scramble")]
    while not states[-1]["ended_at"]:
        states.append(player.play(states[-1], "swap", **miss(states[-1])))
    analysis = ok(player.get(path(before, "analysis"), params={"familiar": True}))
    visitor = visit()
    page, top = visitor.page, visitor.page.locator(".verdict .top")
    visitor.goto(route_of(before, "replay"))
    for state, found in zip((before, states[-1]), analysis["unplayed"], strict=True):
        assert found["version"] == state["version"]
        assert {end: found["best"][end] for end in "ab"} == best(state)
        page.get_by_role("slider").fill(str(state["version"]))
        for name, field in [("Familiar words", "best_familiar"), ("Any words", "best")]:
            page.get_by_role("radio", name=name).check()
            expect(top).to_contain_text(", ".join(it["word"] for it in found[field]["words"]))
            expect(page.locator("[data-look=selected]")).to_have_count(2)
    assert any(each["best"] != each["best_familiar"] for each in analysis["unplayed"])

    missed = [each["word"] for each in analysis["missed_words"]]
    expect(page.locator(".missed .word")).to_have_text(missed)
    for word in missed:
        visitor.button(f"Show {word} on the board").click()
        expect(top).to_contain_text(word)
