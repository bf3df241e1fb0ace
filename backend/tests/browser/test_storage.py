"""What the browser keeps for a player is theirs alone, and goes when they go."""

import pytest
from playwright.sync_api import expect

from support.player import Player, ok

from .games import Gallimaufry
from .scenes import WORDS, heading, player_of

LIST = "\n".join(WORDS)


def list_box(page):
    return page.get_by_role("textbox", name="Words and clues")


def paste_a_list(visitor):
    visitor.goto("/packs")
    list_box(visitor.page).fill(LIST)
    expect(visitor.page.get_by_text(f"{len(WORDS)} words")).to_be_visible()


@pytest.mark.parametrize("ending", ["deleted", "signed out"])
def test_a_player_who_goes_leaves_only_the_devices_preferences(visit, ending):
    visitor = visit()
    player = player_of(visitor)
    game = Gallimaufry(visitor)
    game.slot((1, 1)).press("?")
    visitor.hears("Revealed")
    visitor.page.route("**/place", lambda route: route.abort())
    game.slot((2, 1)).press(game.answers[1][0])
    paste_a_list(visitor)
    other_tab = visitor.context.new_page()
    other_tab.route("**/place", lambda route: route.abort())
    other_tab.goto(visitor.page.url)
    expect(list_box(other_tab)).to_have_value(LIST)

    if ending == "deleted":
        visitor.goto("/me")
        visitor.button("Delete…").click()
        expect(visitor.page.get_by_role("dialog")).to_contain_text("contests")
        visitor.button("Delete for good").click()
    else:
        code = ok(player.post("/players/me/transfer"), 201)["code"]
        token = ok(player.post("/players/transfer", json={"code": code}))["token"]
        Player(visitor.server, token).post("/players/me/sign-out-others").raise_for_status()
        visitor.page.unroute_all()
        expect(heading(visitor, "Your player has gone")).to_be_visible()
    expect(other_tab.get_by_role("heading", name="Your player has gone")).to_be_visible()
    assert visitor.storage() == {"sixgrid.guide": "seen"}
    visitor.until(lambda: not visitor.context.cookies())
    visitor.page.goto("about:blank")
    visitor.goto("/packs")
    expect(list_box(visitor.page)).to_have_value("")


def test_players_who_share_a_device_each_have_their_own_draft(visit, server):
    visitor, bo = visit(), Player(server, name="Bo")
    visitor.api("PATCH", "/players/me", {"name": "Ada"})
    paste_a_list(visitor)
    visitor.store({f"sixgrid.player@{visitor.home} {bo.token} name": "Bo"})
    for name, draft in [("Bo", ""), ("Ada", LIST)]:
        visitor.goto("/me")
        visitor.button(f"Switch to {name}").click()
        expect(visitor.page.get_by_label("Your name")).to_have_value(name)
        visitor.goto("/packs")
        expect(list_box(visitor.page)).to_have_value(draft)
    visitor.goto("/me")
    visitor.button("Forget Bo").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Forget").click()
    expect(visitor.button("Switch to Bo")).to_have_count(0)
    assert bo.token not in str(visitor.storage())


def test_a_list_pasted_before_there_was_a_player_becomes_theirs(visit):
    visitor = visit(stored={})
    paste_a_list(visitor)
    visitor.page.reload()
    expect(list_box(visitor.page)).to_have_value(LIST)
    assert visitor.player_key("pack-list.new") in visitor.storage()
