"""Requests that are not moves, when the server does them and its answer is lost or late."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.player import Player, ok

from .games import Gallimaufry
from .scenes import WORDS, new_pack, player_of


def lose_first_answer(visitor, method, address="/api/v1/"):
    lost = []

    def handle(route):
        if lost or route.request.method != method:
            route.continue_()
        else:
            lost.append(route.fetch())
            route.abort()

    visitor.page.route(re.compile(address), handle)


def test_a_pack_is_not_made_twice(visit):
    visitor = visit()
    visitor.goto("/packs")
    box = visitor.page.get_by_role("textbox", name="Words and clues")
    box.fill("\n".join(WORDS))
    lose_first_answer(visitor, "POST", r"/packs\?")
    busy = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"code": "rate_limited"}}
    visitor.page.route(re.compile(r"/packs\?"), lambda route: route.fulfill(**busy), times=1)
    visitor.button("Make the pack").click()
    expect(visitor.button("Copy link")).to_be_visible()
    assert len(visitor.api("GET", "/gallimaufry/packs")["items"]) == 1


def test_a_pack_that_is_sent_again_after_errors_is_not_made_twice(visit):
    visitor = visit()
    visitor.goto("/packs")
    visitor.page.get_by_role("textbox", name="Words and clues").fill("\n".join(WORDS))
    visitor.page.route(
        re.compile(r"/packs\?lengths"), lambda route: route.fetch() and route.fulfill(status=500)
    )
    visitor.button("Make the pack").click()
    expect(visitor.page.get_by_text("error 500")).to_be_visible()
    visitor.page.unroute_all()
    visitor.page.reload()
    visitor.button("Make the pack").click()
    expect(visitor.button("Copy link")).to_be_visible()
    assert len(visitor.api("GET", "/gallimaufry/packs")["items"]) == 1


def test_a_pack_deleted_twice_is_deleted(visit):
    visitor = visit()
    pack = new_pack(player_of(visitor), "\n".join(WORDS))
    visitor.goto(f"/packs/{pack['id']}")
    visitor.button("Delete…").click()
    lose_first_answer(visitor, "DELETE")
    visitor.page.route(f"**/{pack['id']}", lambda route: route.fulfill(json={}), times=1)
    visitor.button("Delete for good").click()
    expect(visitor.page).to_have_url(re.compile("#/packs$"))
    assert visitor.api("GET", "/gallimaufry/packs")["items"] == []


def test_a_lost_answer_to_a_transfer_does_not_waste_its_code(visit):
    first, second = visit(), visit()
    first.api("PATCH", "/players/me", {"name": "Ada"})
    code = first.api("POST", "/players/me/transfer")["code"]
    second.goto("/me")
    second.page.get_by_role("textbox", name="Enter a code").fill(code)
    lose_first_answer(second, "POST")
    second.page.route("**/players/transfer", lambda route: route.fulfill(json={}), times=1)
    second.button("Use code").click()
    expect(second.page.locator("#toast")).to_have_text("You are now Ada")


def test_a_code_that_is_entered_again_after_errors_is_not_wasted(visit, server):
    code = ok(Player(server, name="Ada").post("/players/me/transfer"), 201)["code"]
    visitor = visit(stored={})
    visitor.goto("/code")
    visitor.page.route("**/transfer", lambda route: route.fetch() and route.fulfill(status=500))
    visitor.page.get_by_role("textbox", name="Enter a code").fill(code)
    visitor.button("Use code").click()
    expect(visitor.page.get_by_text("error 500")).to_be_visible()
    visitor.page.unroute_all()
    visitor.button("Use code").click()
    expect(visitor.page.locator("#toast")).to_have_text("You are now Ada")


def test_a_strangers_json_confirms_no_name_code_or_sign_out(visit):
    visitor = visit()
    page, me = visitor.page, player_of(visitor)
    visitor.goto("/me")
    page.get_by_label("Your name").fill("Ada")

    def press(button, path):
        page.route(f"**/players/{path}", lambda route: route.fulfill(json={"wifi": 1}), times=1)
        visitor.button(button).click()

    press("Save", "me")
    expect(page.locator("#toast")).to_have_text("Name saved")
    assert ok(me.get("/players/me"))["name"] == "Ada"
    press("Get a code", "me/transfer")
    press("Make a recovery code", "me/recovery")
    expect(page.locator("code")).to_have_text([re.compile(r"\w{5}-\w{5}")] * 2)
    other = ok(me.post("/players/recover", json={"code": page.locator("code").last.inner_text()}))
    visitor.button("Sign out other devices…").click()
    press("Sign them out", "me/sign-out-others")
    expect(page.locator("#toast")).to_have_text("Your other devices are signed out")
    assert Player(visitor.server, other["token"]).get("/players/me").status_code == 401
    with page.expect_download() as download:
        press("Export as JSON", "me/export")
    assert json.loads(download.value.path().read_text())["player"]["name"] == "Ada"


@pytest.mark.parametrize("fate", ["late", "reloaded"])
def test_one_press_deals_one_game(visit, fate):
    visitor = visit()
    visitor.goto("/")
    held = visitor.hold_requests("**/gallimaufry/games")
    visitor.goto("/gallimaufry")
    visitor.until(lambda: held)
    first = held[0].request
    if fate == "late":
        visitor.page.evaluate("timeOut()")
    else:
        visitor.page.reload()
    visitor.until(lambda: len(held) == 2)
    # The first request reaches the server only now.
    made = visitor.http.post(first.url, headers=first.headers, content=first.post_data).json()
    held[1].continue_()
    assert Gallimaufry.on_screen(visitor).id == made["id"]
    assert len(visitor.api("GET", "/gallimaufry/games")["items"]) == 1


def test_another_request_after_an_unanswered_one_gets_a_key_of_its_own(visit):
    visitor = visit()
    visitor.page.route(
        "**/gallimaufry/games", lambda route: route.fetch() and route.fulfill(status=500)
    )
    visitor.goto("/gallimaufry?category=easy")
    expect(visitor.page.get_by_text("error 500")).to_be_visible()
    visitor.page.unroute_all()
    visitor.goto("/gallimaufry?category=halloween")
    expect(Gallimaufry.on_screen(visitor).label).to_contain_text("Halloween")
    assert len(visitor.api("GET", "/gallimaufry/games")["items"]) == 2
    assert not [key for key in visitor.storage() if "request-key" in key]
