"""A game that the server can no longer read, or no longer ranks."""

from playwright.sync_api import expect

from .games import Gallimaufry
from .scenes import DAY, NOON, link, player_of, route_of, visit_at


def test_a_damaged_game_gives_way_to_another_and_a_late_daily_says_why(visit, own_server):
    visitor = visit_at(visit, own_server, NOON, "narrow")
    page, me = visitor.page, player_of(visitor)
    first = Gallimaufry(visitor).id
    own_server.sql("UPDATE games SET state = '{'")
    visitor.pick_tool("New Game")
    expect(page.get_by_text("That game is damaged, so here is another.")).to_be_visible()
    visitor.until(lambda: "/game/" in page.url and first not in page.url)
    assert Gallimaufry.on_screen(visitor).id != first

    daily = me.new("gallimaufry", daily=DAY)
    own_server.clock.set("2027-03-17T12:00Z")
    visitor.goto(route_of(me.play(daily, "resign")))
    expect(page.get_by_text("Unranked: this puzzle closed at 12:00 on 16 March.")).to_be_visible()
    visitor.goto("/me")
    expect(link(visitor, "Daily, 15 Mar 2027, unranked")).to_be_visible()
