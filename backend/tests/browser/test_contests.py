"""A race and a class, each with three browsers at once, and the other half of a challenge."""

import re

import pytest
from playwright.sync_api import expect

from support.player import Player, best

from .games import Gallimaufry, WordSwap
from .scenes import (
    CLIPBOARD,
    MARKUP,
    WORDS,
    body_rows,
    copied,
    heading,
    link,
    new_pack,
    player_of,
    route_of,
    swapped,
)

NEWCOMER = {"guide": "seen"}


def give_name(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.button("Join").click()
    expect(visitor.page).to_have_url(re.compile("#/contests/"))


def code_shown(host):
    return host.page.locator(".contest-code").inner_text()


def confirm(visitor, asking, action):
    visitor.button(asking).click()
    visitor.page.get_by_role("dialog").get_by_role("button", name=action, exact=True).click()


def give_up(game):
    game.visitor.pick_tool("Give Up")
    game.page.get_by_role("button", name="Give up", exact=True).click()
    expect(game.result).to_be_visible()


@pytest.mark.journey
def test_three_friends_race_and_have_a_rematch(visit):
    ada = visit(stored=NEWCOMER, **CLIPBOARD)
    bo, cy = visit("phone", stored=NEWCOMER), visit("narrow", stored=NEWCOMER)
    ada.goto("/")
    link(ada, "Play together").click()
    ada.page.get_by_role("radio", name="WordSwap").check()
    ada.page.get_by_role("radio", name="No timer").check()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.get_by_label("Rounds").fill("2")
    ada.button("Get the link and code").click()
    expect(ada.page.get_by_role("img", name="QR code")).to_be_visible()
    ada.button("Share the link").click()
    invitation = copied(ada)

    bo.page.goto(invitation)
    expect(bo.page.get_by_text("hosted by Ada")).to_be_visible()
    give_name(bo, "Bo")
    for visitor in (ada, bo):
        expect(heading(visitor, "2 players here")).to_be_visible()
    ada.button("Start").click()
    expect(bo.page.locator(".start-countdown")).to_be_visible()
    adas, bos = WordSwap.on_screen(ada), WordSwap.on_screen(bo)
    assert adas.letters() == bos.letters()

    # A latecomer types the code, wrongly at first.
    cy.goto("/together")
    cy.page.get_by_label("Code").fill("XXXXXX")
    cy.button("Next").click()
    expect(cy.page.get_by_role("alert").first).not_to_be_empty()
    cy.page.get_by_label("Code").fill(invitation.rpartition("/")[2].lower())
    cy.button("Next").click()
    expect(heading(cy, "Join a contest")).to_have_count(0)
    give_name(cy, MARKUP)
    cy.button("Play round 1").click()
    cys = WordSwap.on_screen(cy)
    assert cys.letters() == adas.letters()

    bos.swap(*bos.good_swap())
    bos.reaches(1)
    score = bos.state()["score"]
    strip = cy.page.locator(".strip")
    expect(strip).to_contain_text(f"1st Bo {score}")
    expect(strip).to_contain_text("2nd You 0")
    board, box = cy.page.get_by_role("grid").bounding_box(), strip.bounding_box()
    assert box["y"] + box["height"] <= board["y"]
    assert cy.page.evaluate("document.documentElement.scrollWidth") == 320

    # The link leads back to the same attempt.
    bo.page.goto(invitation)
    bo.page.reload()
    link(bo, "Continue as Bo").click()
    bo.button("Continue round 1").click()
    assert WordSwap.on_screen(bo).id == bos.id
    give_up(bos)
    bo.button("Play round 2 of 2").click()
    expect(heading(bo, "Round 2")).to_be_visible()

    ada.page.locator(".strip").click()
    confirm(ada, "Close the contest…", "Close it")
    expect(heading(ada, "Bo wins!")).to_be_visible()
    expect(body_rows(ada, "Standings").filter(has_text=MARKUP)).to_have_count(1)
    ada.button("Share").click()
    ada.until(lambda: f"🥇 Bo: {score} points" in copied(ada))
    for visitor in (bo, cy):
        link(visitor, "See the standings").click()
    expect(heading(bo, "You win!")).to_be_visible()
    link(cy, f"{score} points").click()
    expect(cy.page.locator(".byline")).to_contain_text("Bo · Contest, round 1")
    cy.page.go_back()
    expect(heading(cy, "Bo wins!")).to_be_visible()

    ada.button("Rematch").click()
    expect(heading(ada, "3 players here")).to_be_visible()
    for visitor in (bo, cy):
        expect(heading(visitor, "You’re in")).to_be_visible()
        expect(visitor.page).to_have_url(ada.page.url)


@pytest.mark.journey
def test_a_class_shares_a_tablet_and_the_teacher_reads_the_report(visit):
    teacher = visit()
    tablet, phone = visit("phone", stored=NEWCOMER), visit("narrow", stored=NEWCOMER)
    pack = new_pack(player_of(teacher), "\n".join(WORDS))
    teacher.goto(f"/packs/{pack['id']}")
    link(teacher, "Set it for a class").click()
    teacher.page.get_by_label("Your name").fill("Class teacher")
    teacher.page.get_by_label("Play it as").select_option("puzzle")
    teacher.button("Get the link and code").click()
    door = f"/join/{code_shown(teacher)}"
    room = teacher.page.url
    link(teacher, "Big screen").click()

    phone.goto(door)
    give_name(phone, "Cy")
    tablet.goto(door)
    give_name(tablet, "Ada")
    tablet.button("Play round 1").click()
    adas = Gallimaufry.on_screen(tablet)
    adas.win()
    link(tablet, "See the standings").click()
    expect(body_rows(tablet, "Standings")).to_have_count(1)
    link(tablet, "Change player").click()
    tablet.button("I’m someone else").click()
    give_name(tablet, "=1+1")
    tablet.button("Play round 1").click()
    others = Gallimaufry.on_screen(tablet)
    assert (others.id != adas.id, others.answers) == (True, adas.answers)

    # The wall shows who is there, and no result.
    expect(heading(teacher, "3 joined, 1 finished")).to_be_visible()
    expect(teacher.page.get_by_role("table")).to_have_count(0)
    teacher.page.goto(room)
    link(teacher, "Report").click()
    expect(teacher.page.locator(".names li")).to_have_text(["Cy"])
    link(teacher, "Watch").click()
    expect(teacher.page.locator(".byline")).to_contain_text("Live =1+1")
    teacher.page.go_back()
    give_up(others)
    teacher.button("Show the words").click()
    expect(body_rows(teacher, "Hardest words").filter(has_text="PLANET")).to_have_text(
        re.compile(r"^PLANET101")
    )
    with teacher.page.expect_download() as saving:
        teacher.button("Download CSV").click()
    saved = saving.value.path().read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert b"'=1+1" in saved
    with teacher.page.expect_download() as saving:
        teacher.button("Download for Excel").click()
    assert saving.value.path().read_bytes().startswith(b"PK")

    tablet.goto(door)
    tablet.button("Switch to Ada").click()
    link(tablet, "Continue as Ada").click()
    expect(heading(tablet, "You have finished")).to_be_visible()

    link(teacher, "Standings").click()
    confirm(teacher, "Remove Cy", "Remove")
    expect(heading(phone, "The host has removed you")).to_be_visible()
    expect(body_rows(teacher, "Standings")).to_have_count(2)
    teacher.button("Lock the door").click()
    expect(teacher.button("Unlock")).to_be_visible()
    phone.goto(door)
    expect(phone.page.get_by_text("The host has locked the door.")).to_be_visible()


def test_the_sender_of_a_challenge_learns_who_won(visit, server):
    sender, friend = visit("narrow"), visit()
    me = player_of(sender)
    sender.api("PATCH", "/players/me", {"name": "Ada"})
    mine = swapped(me, [best])[-1]
    friend.goto(route_of(mine, "challenge"))
    expect(friend.page.get_by_text("Ada will see your name and result")).to_be_visible()
    sender.goto(route_of(mine, "challenge"))
    expect(sender.page.get_by_text("Nobody has finished it yet.")).to_be_visible()

    swapped(Player(server, name=MARKUP), [best, best], challenge=mine["id"])
    sender.goto(route_of(mine))
    expect(sender.button(f"{MARKUP} played. They won.")).to_be_visible()
    swapped(Player(server, name="Bo", kind="human"), [], challenge=mine["id"])
    sender.goto("/me")
    link(sender, "2 played").click()
    rows = body_rows(sender, "Who took the challenge")
    expect(rows.filter(has_text="Bo0 points")).to_contain_text("You won")
    expect(rows.filter(has_text=f"{MARKUP} (bot)")).to_contain_text("They won")
