"""A class through its screens: the teacher's, and a tablet that pupils share."""

import re

import pytest
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from support.player import Player, ok

from .games import Gallimaufry
from .scenes import (
    CLIPBOARD,
    MARKUP,
    NOON,
    WORDS,
    body_rows,
    copied,
    heading,
    link,
    move_clocks,
    new_class,
    new_pack,
    player_of,
    pupil_with,
    route_in,
    visit_at,
    won,
)

REGISTER = "1. Ann Lee\t3. Luc Roy\n2. Bo Diaz\t4. Zoë Ng"
CLUED = "\n".join(f"{word} - It is number {number}" for number, word in enumerate(WORDS))


def make_class(teacher, register=REGISTER):
    """Returns each pupil's card as it is printed, by their name."""
    teacher.goto("/groups")
    link(teacher, "Make a class").click()
    teacher.page.get_by_label("The class’s name").fill("Otters")
    teacher.page.get_by_label("Pupils’ names").fill(register)
    teacher.button("Read the names").click()
    teacher.button("Make the class").click()
    expect(teacher.button("Make a recovery code")).to_be_visible()
    link(teacher, "See the cards").click()
    return printed_cards(teacher)


def printed_cards(teacher):
    cards = teacher.page.locator(".pupil-cards li")
    expect(cards.first.get_by_role("img", name="QR code")).to_be_visible()
    texts = (cards.locator(part).all_inner_texts() for part in ("h2", "code"))
    return dict(zip(*texts, strict=True))


def type_card(tablet, card):
    tablet.page.get_by_label("The code on your card").fill(card.lower())
    tablet.button("Sign in").click()


def sign_in(tablet, cards, name):
    type_card(tablet, cards[name])
    expect(heading(tablet, name)).to_be_visible()


def hand_over(tablet):
    tablet.button("Hand over").click()
    expect(heading(tablet, "Who is playing?")).to_be_visible()


def confirm(visitor, label):
    visitor.page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()


def traces(tablet):
    """What the browser stores about any player."""
    return [key for key in tablet.storage() if re.match(r"sixgrid\.(player|token)@", key)]


@pytest.mark.journey
def test_a_pupil_signs_in_with_a_printed_card_and_hands_over(visit):
    teacher, tablet = visit(), visit("phone", stored={"guide": "seen"})
    cards = make_class(teacher)
    assert sorted(cards) == ["Ann Lee", "Bo Diaz", "Luc Roy", "Zoë Ng"]

    tablet.goto("/")
    link(tablet, "Pupil’s card").click()
    type_card(tablet, "AAAAA-AAAAA")
    expect(tablet.page.get_by_role("alert")).to_contain_text("That card is wrong")
    sign_in(tablet, cards, "Ann Lee")
    ann = Player(tablet.server, tablet.stored_token())
    tablet.until(tablet.context.cookies)
    hand_over(tablet)
    assert traces(tablet) == []
    tablet.until(lambda: not tablet.context.cookies())
    assert ann.get("/players/me").status_code == 401
    sign_in(tablet, cards, "Zoë Ng")


def test_three_weeks_of_a_class(visit, own_server):
    teacher = visit_at(visit, own_server, NOON)
    tablet = visit_at(visit, own_server, NOON, "phone", stored={"guide": "seen"})
    page = teacher.page
    cards = make_class(teacher)
    packs = [new_pack(player_of(teacher), CLUED, f"Week {week}") for week in (1, 2, 3)]

    # The term is planned with one press for each week.
    teacher.goto(f"/packs/{packs[0]['id']}")
    link(teacher, "Set it for a class").click()
    expect(page.get_by_label("Class or league")).to_be_visible()
    page.get_by_label("Opens", exact=True).fill("2027-03-15T13:00")
    page.get_by_label("Closes", exact=True).fill("2027-03-14T15:00")
    teacher.button("Set it").click()
    expect(page.get_by_role("alert")).not_to_be_empty()
    page.get_by_label("Closes", exact=True).fill("2027-03-19T15:00")
    plan = page.get_by_role("list", name="Open and planned").get_by_role("listitem")
    for week in (1, 2, 3):
        teacher.button("Set it").click()
        expect(plan).to_have_count(week)
    expect(plan.last).to_contain_text(re.compile("Week 3.*Opens 29 Mar at 13:00"))

    tablet.goto("/card")
    sign_in(tablet, cards, "Ann Lee")
    expect(tablet.page.get_by_text("Nothing is due now.")).to_be_visible()
    luc = pupil_with(own_server, cards["Luc Roy"])
    for week, day in enumerate((16, 23, 30), 1):
        move_clocks(own_server, f"2027-03-{day}T09:00Z", teacher, tablet)
        tablet.button(f"Start Week {week}").click()
        Gallimaufry.on_screen(tablet).win()
        expect(tablet.button("Hand over")).to_be_visible()
        link(tablet, "Back to your work").click()
        expect(tablet.page.get_by_role("list", name="Due")).to_contain_text("Finished")
        [due] = ok(luc.get("/groups/due"))["items"]
        if week < 3:
            won(luc, reveals=1, contest=due["id"], round=1)

    # A pupil is offered nothing that the server would refuse, and sees no classmate.
    tablet.button("Tools").click()
    expect(tablet.page.get_by_role("dialog").locator(".item")).to_have_text(["Hand Over", "Home"])
    tablet.button("Close").click()
    expect(link(tablet, re.compile("together|packs|Leagues|Leaderboard"))).to_have_count(0)
    link(tablet, "Week 3").click()
    expect(link(tablet, "Back to your work")).to_be_visible()
    expect(tablet.page.get_by_role("main")).not_to_contain_text(re.compile("Luc|Leave"))
    link(tablet, "Back to your work").click()
    link(tablet, "Your words").click()
    expect(tablet.page.get_by_role("list", name="Earlier work").get_by_role("link")).to_have_count(
        2
    )
    tablet.goto("/me")
    expect(tablet.button("Export")).to_be_visible()
    expect(tablet.button(re.compile("Delete|code|Save"))).to_have_count(0)
    tablet.goto("/together")
    expect(heading(tablet, "not for pupils")).to_be_visible()
    hand_over(tablet)

    teacher.goto(f"/groups/{due['group']}")
    link(teacher, "Markbook").click()
    marks = body_rows(teacher, "Markbook")
    expect(marks.filter(has_text="Ann Lee").locator("td")).to_have_text(["6/6"] * 3)
    expect(marks.filter(has_text="Luc").locator("td")).to_have_text(["5/6", "5/6", "Not begun"])
    idle = page.get_by_role("region", name="Not begun").get_by_role("listitem")
    assert sorted(idle.all_inner_texts()) == ["Bo Diaz", "Luc Roy", "Zoë Ng"]
    with page.expect_download() as download:
        teacher.button("Download").click()
    with download.value.path().open("rb") as file:
        sheet = (
            CalamineWorkbook.from_filelike(file)
            .get_sheet_by_index(0, load_merged_cells=False)
            .to_python()
        )
    assert ["Luc Roy", 5, 5, "not begun"] in sheet

    link(teacher, "Luc Roy").click()
    missed = page.get_by_role("list", name="To practise").get_by_role("listitem")
    expect(missed).to_have_count(1)
    expect(missed).to_contain_text(re.compile("Missed [12] of 2 times"))

    teacher.goto(f"/contests/{due['id']}")
    teacher.button("Show the class the standings").click()
    confirm(teacher, "Show them")
    expect(teacher.button("Hide the standings")).to_be_visible()
    assert len(ok(luc.get(f"/contests/{due['id']}/standings"))["items"]) == 4


def test_a_teacher_adds_renames_and_removes_pupils_and_replaces_a_card(visit):
    teacher, tablet = visit(), visit("phone", stored={})
    page = teacher.page
    cards = make_class(teacher, "Ann Lee\nLuc Roy")
    teacher.button("I have printed them").click()
    confirm(teacher, "Remove")
    page.get_by_label("A new pupil’s name").fill(MARKUP)
    teacher.button("Add").click()
    link(teacher, "See the cards").click()
    assert list(printed_cards(teacher)) == [MARKUP]

    tablet.goto("/card")
    sign_in(tablet, cards, "Ann Lee")
    link(teacher, "Otters").click()
    link(teacher, "Ann Lee").click()
    teacher.button("Rename").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Anna Lee")
    confirm(teacher, "Save")
    expect(heading(teacher, "Anna Lee")).to_be_visible()
    teacher.button("New card").click()
    confirm(teacher, "Replace")
    new_cards = printed_cards(teacher)
    tablet.page.reload()
    type_card(tablet, cards["Ann Lee"])
    expect(tablet.page.get_by_role("alert")).to_contain_text("a newer one replaced it")
    sign_in(tablet, new_cards, "Anna Lee")

    link(teacher, "Otters").click()
    link(teacher, "Luc Roy").click()
    teacher.button("Remove").click()
    confirm(teacher, "Delete for good")
    pupils = page.get_by_role("list", name="Pupils").get_by_role("listitem")
    expect(pupils).to_have_text(["Anna Lee", MARKUP])


def test_a_handover_without_a_connection_asks_about_moves_and_outlasts_the_cookie(visit, server):
    ann, luc = new_class(Player(server, kind="human"), "Ann", "Luc")["members"]
    tablet = visit("phone", stored={"guide": "seen"})
    tablet.goto(route_in(ann["card_url"]))
    expect(heading(tablet, "Ann")).to_be_visible()
    tablet.until(tablet.context.cookies)
    link(tablet, "Play Gallimaufry Words").click()
    game = Gallimaufry.on_screen(tablet)
    tablet.page.route("**/api/v1/**", lambda route: route.abort())
    game.fill((1, 1))
    tablet.pick_tool("Hand Over")
    confirm(tablet, "Hand over")
    expect(heading(tablet, "Who is playing?")).to_be_visible()
    assert traces(tablet) == []

    # The page is closed before the server hears of it, so the cookie is still there.
    tablet.page.goto("about:blank")
    tablet.page.unroute("**/api/v1/**")
    assert tablet.context.cookies()
    tablet.goto("/")
    tablet.until(lambda: not tablet.context.cookies())
    assert traces(tablet) == []
    tablet.goto(route_in(luc["card_url"]))
    expect(heading(tablet, "Luc")).to_be_visible()


def test_a_scanned_card_replaces_a_pupil_in_every_tab(visit, server):
    group = new_class(Player(server, kind="human"), "Ann", "Luc")
    ann, luc = group["members"]
    tablet = visit()
    tablet.goto("/")
    tablet.goto(route_in(ann["card_url"]))
    expect(heading(tablet, "Ann")).to_be_visible()
    anns_token = tablet.stored_token()
    tablet.page.go_back()
    assert ann["card"] not in tablet.page.url

    tablet.goto(f"/groups/{group['id']}/pupils/{ann['id']}")
    expect(tablet.page.get_by_text("Words appear here")).to_be_visible()
    tablet.context.new_page().goto(luc["card_url"])
    expect(heading(tablet, "Ann")).to_have_count(0)
    tablet.until(lambda: tablet.stored_token() not in (None, anns_token))
    assert anns_token not in str(tablet.storage())


def test_a_teacher_takes_a_recovery_code_and_leaves_before_a_pupil_signs_in(visit):
    teacher = visit()
    cards, token = make_class(teacher), teacher.stored_token()
    other_tab = teacher.context.new_page()
    other_tab.goto(teacher.page.url)
    expect(other_tab.get_by_text(cards["Bo Diaz"])).to_be_visible()
    teacher.goto("/card")
    type_card(teacher, cards["Ann Lee"])
    dialog = teacher.page.get_by_role("dialog")
    expect(dialog).to_contain_text("removes 4 cards for Otters")
    expect(teacher.button("Sign the teacher out")).to_have_count(0)
    confirm(teacher, "Close")
    assert teacher.stored_token() == token

    type_card(teacher, cards["Ann Lee"])
    confirm(teacher, "Make a recovery code")
    code = dialog.locator("code").inner_text()
    confirm(teacher, "I have written it down")
    expect(dialog).not_to_contain_text(code)
    strangers = Player(teacher.server).http.post("/players/me/recovery").json()["code"]
    dialog.get_by_role("textbox").fill(strangers)
    confirm(teacher, "Sign the teacher out")
    expect(dialog.get_by_role("alert")).to_contain_text("somebody else’s")
    dialog.get_by_role("textbox").fill(code.lower())
    confirm(teacher, "Sign the teacher out")
    expect(heading(teacher, "Ann Lee")).to_be_visible()
    expect(other_tab.get_by_text("Nothing is due now.")).to_be_visible()
    for secret in (token, code, "Bo Diaz"):
        assert secret not in str(teacher.storage())
    teacher.until(lambda: Player(teacher.server, token).get("/players/me").status_code == 401)

    hand_over(teacher)
    expect(teacher.button("Switch to")).to_have_count(0)
    link(teacher, "I am the teacher").click()
    teacher.page.get_by_role("textbox", name="Enter a code").fill(code)
    teacher.button("Use code").click()
    teacher.until(teacher.stored_token)
    teacher.goto("/")
    expect(link(teacher, "Otters")).to_be_visible()


def test_a_teacher_who_is_only_kept_in_the_browser_is_signed_out_too(visit, server):
    teacher, tablet = Player(server, kind="human"), visit("phone")
    [ann] = new_class(teacher, "Ann")["members"]
    code = teacher.http.post("/players/me/recovery").json()["code"]
    token = teacher.http.headers["Authorization"].removeprefix("Bearer ")
    tablet.goto("/")
    tablet.store({f"sixgrid.player@{tablet.home} {token} name": "Teacher"})
    tablet.goto(route_in(ann["card_url"]))
    tablet.page.get_by_label("The teacher’s recovery code").fill(code)
    confirm(tablet, "Sign the teacher out")
    expect(heading(tablet, "Ann")).to_be_visible()
    assert token not in str(tablet.storage())
    tablet.until(lambda: teacher.get("/players/me").status_code == 401)


def test_a_spelling_list_is_set_as_spelling_and_a_pupils_words_show_what_they_wrote(visit):
    teacher = visit()
    me = player_of(teacher)
    group, pack = new_class(me, "Ann"), new_pack(me, "caught\nbelieve\nweird")
    teacher.goto(f"/set?pack={pack['id']}")
    teacher.button("Set it").click()
    expect(link(teacher, "Week 3")).to_be_visible()
    ann = pupil_with(teacher.server, group["members"][0]["card"])
    [due] = ok(ann.get("/groups/due"))["items"]
    assert due["variant"] == "spelling"
    state = ann.new("gallimaufry", contest=due["id"], round=1)
    ann.play(ann.play(state, "spell", word=1, text=MARKUP), "resign")
    teacher.goto(f"/groups/{group['id']}/markbook")
    link(teacher, "Ann").click()
    expect(teacher.page.get_by_text(f"Written as: {MARKUP}")).to_be_visible()

    ok(me.post(f"/contests/{due['id']}/close"))
    tablet = visit("phone", stored={"guide": "seen"})
    tablet.goto(route_in(group["members"][0]["card_url"]))
    tablet.button("Practise my words").click()
    expect(tablet.button("Learn them first")).to_be_visible()


def test_a_link_gives_a_colleague_their_own_copy_of_a_pack(visit):
    teacher, colleague = visit(**CLIPBOARD), visit(stored={})
    pack = new_pack(player_of(teacher), "\n".join(WORDS))
    teacher.goto(f"/packs/{pack['id']}")
    teacher.button("Get a link for a colleague").click()
    colleague.page.goto(copied(teacher))
    colleague.button("Take a copy").click()
    expect(link(colleague, "Set it for a class")).to_be_visible()
    [copy] = ok(Player(teacher.server, colleague.stored_token()).get("/gallimaufry/packs"))["items"]
    assert (copy["name"], copy["word_count"]) == ("Week 3", 6)
    assert copy["id"] != pack["id"]
