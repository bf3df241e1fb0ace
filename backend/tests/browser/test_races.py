"""A race that ends by itself, a shared tablet, the host's corrections, and screen sizes."""

import re

from playwright.sync_api import expect

from sixgrid.service.clock import moment
from support.contest import Contest
from support.player import Player, ok

from .games import WordSwap
from .scenes import body_rows, heading, link, player_of
from .test_contests import NEWCOMER, code_shown, confirm, give_name, give_up

LONG_NAMES = ["Maximiliana Featherstonehaugh-Smythe", "Christopher Alexander", "W" * 40]
HEIGHT_OVER = "document.documentElement.scrollHeight - innerHeight"
WIDTH_OVER = "document.documentElement.scrollWidth - innerWidth"
BREAKS_A_WORD = """(names) => names.some(({ firstChild: text }) =>
  [...text.data.matchAll(/\\w+/g)].some(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  }))"""


def test_a_race_ends_by_itself_and_its_rematch_finds_everybody(visit):
    ada = visit(stored=NEWCOMER)
    bo, cy = visit("narrow", stored=NEWCOMER), visit("narrow", stored=NEWCOMER)
    ada.goto("/together")
    ada.page.get_by_role("radio", name="WordSwap").check()
    ada.page.get_by_role("radio", name="No timer").check()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.get_by_label("Rounds").fill("1")
    ada.button("Get the link and code").click()
    for visitor, name in ((bo, "Bo"), (cy, "Cy")):
        visitor.goto(f"/join/{code_shown(ada)}")
        give_name(visitor, name)
        expect(heading(visitor, "You’re in")).to_be_visible()
    expect(heading(ada, "3 players here")).to_be_visible()
    ada.button("Start").click()
    adas, bos, cys = map(WordSwap.on_screen, (ada, bo, cy))
    bos.swap(*bos.good_swap())
    bos.reaches(1)
    give_up(bos)
    expect(bos.result).to_contain_text("Waiting for 2 players to finish.")
    give_up(cys)
    give_up(adas)
    for visitor, verdict in ((ada, "Bo wins!"), (bo, "You win!"), (cy, "Bo wins!")):
        expect(heading(visitor, verdict)).to_be_visible()

    link(cy, "Home").click()
    link(ada, "See the standings").click()
    ada.button("Rematch").click()
    expect(heading(ada, "1 of 3 players here")).to_be_visible()
    expect(body_rows(ada, "Standings").filter(has_text="Not here")).to_have_count(2)
    link(bo, "Join the rematch").click()
    link(cy, "The host has called a rematch").click()
    expect(ada.page.get_by_role("heading", name="3 players here", exact=True)).to_be_visible()
    expect(heading(cy, "You’re in")).to_be_visible()
    expect(cy.page.locator(".rematch-banner")).to_have_count(0)


def test_a_name_typed_over_another_asks_who_is_playing(visit, server):
    first, second = Contest(Player(server)), Contest(Player(server), clock="turn")
    second.enter("Bo")
    tablet = visit("narrow", stored=NEWCOMER)
    tablet.goto(f"/join/{first.code}")
    give_name(tablet, "Ada")
    ada = Player(server, tablet.stored_token())

    tablet.goto(f"/join/{second.code}")
    expect(tablet.page.get_by_label("Your name")).to_have_value("Ada")
    tablet.page.get_by_label("Your name").fill("Bo")
    tablet.button("Join").click()
    tablet.button("I’m someone else: Bo").click()
    expect(tablet.page.get_by_text("Somebody here has that name.")).to_be_visible()
    give_name(tablet, "Bo Kk")
    assert [each["id"] for each in ok(ada.get("/contests"))["items"]] == [first.id]

    link(tablet, "Change player or name").click()
    tablet.button("Change my name").click()
    tablet.page.get_by_label("Your name").fill("Bo K")
    tablet.button("Save").click()
    tablet.button("Play round 1").click()
    expect(tablet.page.locator(".strip small")).to_have_text("Playing as Bo K")
    assert sorted(second.table("name")) == [("Bo",), ("Bo K",)]


def test_the_host_moves_the_deadline_and_undoes_a_removal(visit, server):
    host, pupil = visit("narrow"), visit("narrow", stored=NEWCOMER)
    closes_at = moment(server.clock() + 3_600_000).isoformat()
    contest = Contest(player_of(host), clock="turn", closes_at=closes_at)
    pupil.goto(f"/join/{contest.code}")
    expect(pupil.page.get_by_text(re.compile(r"It closes .* at \d\d:\d\d"))).to_be_visible()
    give_name(pupil, LONG_NAMES[0])
    host.goto(contest.path)
    confirm(host, "Remove Max", "Remove")
    expect(heading(pupil, "The host has removed you")).to_be_visible()
    host.button("Let back in").click()
    expect(heading(host, "Removed")).to_have_count(0)
    pupil.button("Play round 1").click()

    host.button("Closing time").click()
    host.page.get_by_label("Closes").fill("2001-01-01T09:00")
    host.button("Save").click()
    expect(host.page.get_by_role("dialog")).to_contain_text("That time has passed")
    host.page.get_by_label("Closes").fill("2099-05-04T16:30")
    host.button("Save").click()
    for shown in (host.page.locator(".dateline"), pupil.page.locator(".strip")):
        expect(shown).to_contain_text("closes 4 May 2099 at 16:30")
    assert pupil.page.evaluate(WIDTH_OVER) == 0


def test_long_names_fit_a_narrow_phone_and_a_projector(visit, server):
    wall, phone = visit(), visit("narrow")
    wall.page.set_viewport_size({"width": 1280, "height": 720})
    contest = Contest(player_of(wall), "gallimaufry", rounds=3, start="host")
    rivals = [contest.enter(f"{n}{LONG_NAMES[n % 3][:38]}", kind="human") for n in range(11)]
    ok(contest.try_joining(player_of(phone), name="Bartholomew"))
    wall.goto(f"{contest.path}/screen")
    code = wall.page.get_by_role("img", name="QR code")
    large = code.bounding_box()["width"]
    contest.do("start")
    for rival in rivals:
        contest.begin(rival)
    rivals[0].win(ok(contest.try_round(rivals[0])))
    expect(body_rows(wall, "Standings").first).to_contain_text("Round 2 of 3")
    expect(wall.page.locator(".start-countdown")).to_have_count(0)
    expect(wall.page.get_by_text("Round 2 of 3")).to_be_visible()
    assert code.bounding_box()["width"] < large / 2
    assert wall.page.evaluate(HEIGHT_OVER) == 0

    phone.goto(contest.path)
    rows = body_rows(phone, "Standings")
    expect(rows).to_have_count(6)
    phone.button("Show all 12").click()
    expect(rows).to_have_count(12)
    assert not rows.locator("bdi").evaluate_all(BREAKS_A_WORD)
    assert phone.page.locator("#title").evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert phone.page.evaluate(WIDTH_OVER) == 0
    for route, title in (("/together", "Play together"), ("/gallimaufry", "Gallimaufry Words")):
        phone.goto(route)
        expect(phone.page.locator("#title")).to_have_text(title)
        assert phone.page.locator("#title").evaluate("(it) => it.scrollWidth <= it.clientWidth")
