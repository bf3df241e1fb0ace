"""Contests where things do not go as planned: hidden tabs, dead streams, and a crowd."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from support.contest import Contest
from support.player import Player, ok

from .games import Gallimaufry, WordSwap
from .poor_link import poor_link
from .scenes import body_rows, heading, link, player_of
from .test_contests import confirm, give_name, give_up


def test_a_first_time_player_learns_the_game_before_the_clock_runs(visit, server):
    contest = Contest(Player(server), "gallimaufry", start="host", rounds=2)
    pupil = visit("narrow", stored={})
    pupil.goto(f"/join/{contest.code}")
    give_name(pupil, "Ada Lovelace")
    room = pupil.page.url
    guide = pupil.page.get_by_role("dialog", name="How to play")
    expect(guide).to_be_visible()
    # The name is for this contest, and not for the public leaderboards.
    assert "Ada" not in ok(Player(server, pupil.stored_token()).get("/players/me"))["name"]
    pupil.page.keyboard.press("Escape")

    # Nobody misses the start by reading the rules.
    pupil.page.locator("main").get_by_role("button", name="How to play").click()
    expect(guide).to_be_visible()
    contest.do("start")
    expect(pupil.page.locator(".start-countdown")).to_be_visible()
    expect(guide).to_have_count(0)
    Gallimaufry.on_screen(pupil)
    expect(guide).to_have_count(0)
    assert pupil.page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0

    pupil.page.goto(room)
    link(pupil, "How to play").click()
    link(pupil, re.compile("^Play$")).click()
    expect(pupil.page).to_have_url(room)


def test_a_hidden_tab_starts_no_clock_and_a_late_answer_takes_nobody_away(visit, server):
    contest = Contest(Player(server), start="host", rounds=2)
    ada, bo = visit("phone"), contest.enter("Bo")
    ok(contest.try_joining(player_of(ada)))
    ada.goto(contest.path)
    expect(heading(ada, "You’re in")).to_be_visible()
    contest.do("start")
    countdown = ada.page.locator(".start-countdown")
    expect(countdown).to_be_visible()
    ada.set_hidden(True)
    expect(countdown).to_have_count(0)
    assert contest.table("begun") == [(False,), (False,)]

    # Meanwhile another tab has switched to Bo.
    ada.store({f"sixgrid.token@{ada.home}": bo.token})
    ada.set_hidden(False)
    expect(body_rows(ada, "Standings").filter(has_text="(you)")).to_contain_text("Bo")
    ada.button("Play round 1").click()
    give_up(WordSwap.on_screen(ada))

    pattern = "**/wordswap/games"
    ada.page.route(pattern, lambda route: route.fulfill(status=500))
    ada.button("Play round 2").click()
    expect(ada.page.locator("#toast")).to_contain_text("error 500")
    held = ada.hold_requests(pattern)
    ada.button("Play round 2").click()
    ada.until(lambda: held)
    ada.goto("/together")
    expect(heading(ada, "Your contests")).to_be_visible()


def test_a_host_whose_stream_is_dead_sees_what_they_did(visit, server):
    with poor_link(server) as proxy:
        host = visit(home=f"{proxy.url}/")
        contest = Contest(player_of(host), start="host")
        contest.enter("Ada")
        proxy.silenced = 1000
        host.goto(contest.path)
        expect(heading(host, "1 player here")).to_be_visible()
        host.button("Lock the door").click()
        expect(host.button("Unlock")).to_be_focused()
        confirm(host, "Remove Ada", "Remove")
        expect(heading(host, "0 players here")).to_be_visible()
        host.button("Start").click()
        expect(heading(host, "Live")).to_be_visible()
        confirm(host, "Close the contest…", "Close it")
        expect(host.button("Rematch")).to_be_visible()


def test_the_big_screen_serves_a_host_who_plays(visit, server):
    host = visit()
    me = player_of(host)
    # A name that was given at somebody else's door is not yet the player's own.
    host.goto(f"/join/{Contest(Player(server)).code}")
    give_name(host, "Ada")
    host.goto("/together")
    expect(host.page.get_by_label("Your name")).to_have_value("Ada")
    host.page.get_by_label("Your name").fill("shit")
    host.button("Get the link and code").click()
    host.button("with a new name").click()
    expect(host.page.locator(".host-form").get_by_role("alert")).to_contain_text("choose another")
    host.page.get_by_label("Your name").fill("Ada")
    held = host.hold_requests("**/players/me")
    submit = host.button("Get the link and code")
    top = submit.bounding_box()["y"]
    host.page.keyboard.press("Enter")
    host.until(lambda: held)
    # A second tap would still find the button.
    assert abs(submit.bounding_box()["y"] - top) < 5
    held[0].continue_()
    link(host, "Big screen").click()
    first = ok(me.get("/contests"))["items"][0]
    assert first["host_name"] == "Ada"
    ok(me.post(f"/contests/{first['id']}/start"))
    expect(host.button("Play round 1")).to_be_visible()
    confirm(host, "Close the contest…", "Close it")
    expect(host.button("Rematch")).to_be_visible()
    # The host calls it from their phone.
    rematch = ok(me.post(f"/contests/{first['id']}/rematch"), 201)
    expect(host.page.locator(".big-screen .contest-code")).to_have_text(rematch["code"])


def test_a_crowd_and_many_rounds_leave_a_phone_usable_until_time_is_up(visit, server):
    host = visit("narrow")
    closes_at = datetime.fromtimestamp(server.clock() / 1000 + 60, UTC).isoformat()
    contest = Contest(player_of(host), rounds=30, clock="turn", closes_at=closes_at)
    for number in range(12):
        contest.enter(f"A bot whose name is rather too long, {number}")
    server.clock.advance(1)
    ok(contest.try_joining(contest.host, name="Last"))
    host.goto(contest.path)
    rows = body_rows(host, "Standings")
    expect(rows).to_have_count(11)
    expect(rows.last).to_contain_text("Last (you)")
    expect(heading(host, "Standings")).to_be_in_viewport()
    assert rows.first.locator(".who").evaluate("(who) => who.scrollHeight <= who.clientHeight + 1")
    host.button("Show all 13").click()
    expect(rows).to_have_count(13)

    host.button("Play round 1").click()
    give_up(WordSwap.on_screen(host))
    expect(host.button("Play round 2")).to_be_visible()
    server.clock.advance(60_000)
    expect(host.page.locator(".strip")).to_contain_text("Final")
    expect(host.button("Play round 2")).to_have_count(0)
    expect(heading(host, "You win!")).to_be_visible()
