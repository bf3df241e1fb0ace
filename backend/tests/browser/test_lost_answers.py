"""Requests that are not moves, when the server does them and its answer is lost or late."""

import re

from playwright.sync_api import expect

from .scenes import WORDS, new_pack, player_of


def lose_first_answer(visitor, method):
    lost = []

    def handle(route):
        if lost or route.request.method != method:
            route.continue_()
        else:
            lost.append(route.fetch())
            route.abort()

    visitor.page.route(re.compile("/api/v1/"), handle)


def test_a_pack_is_not_made_twice(visit):
    visitor = visit()
    visitor.goto("/packs")
    box = visitor.page.get_by_role("textbox", name="Words and clues")
    box.fill("\n".join(WORDS))
    lose_first_answer(visitor, "POST")
    visitor.button("Make the pack").click()
    expect(visitor.page.get_by_text("The pack may have been made")).to_be_visible()
    expect(box).to_have_value("\n".join(WORDS))
    assert len(visitor.api("GET", "/gallimaufry/packs")["items"]) == 1


def test_a_pack_deleted_twice_is_deleted(visit):
    visitor = visit()
    pack = new_pack(player_of(visitor), "\n".join(WORDS))
    visitor.goto(f"/packs/{pack['id']}")
    visitor.button("Delete…").click()
    lose_first_answer(visitor, "DELETE")
    visitor.button("Delete for good").click()
    expect(visitor.page).to_have_url(re.compile("#/packs$"))
    assert visitor.api("GET", "/gallimaufry/packs")["items"] == []


def test_a_slow_transfer_does_not_waste_its_code(visit):
    first, second = visit(), visit()
    first.api("PATCH", "/players/me", {"name": "Ada"})
    code = first.api("POST", "/players/me/transfer")["code"]
    second.goto("/me")
    second.page.get_by_role("textbox", name="Enter a code").fill(code)
    held = second.hold_requests("**/players/transfer")
    second.page.evaluate(
        """() => {
            const timeout = AbortSignal.timeout;
            const never = new AbortController().signal;
            AbortSignal.timeout = (ms) => (ms < 30_000 ? timeout(ms) : never);
        }"""
    )
    second.button("Use code").click()
    second.until(lambda: held)
    answer = held[0].fetch()
    second.page.evaluate("timeOut()")
    held[0].fulfill(response=answer)
    expect(second.page.locator("#toast")).to_have_text("You are now Ada")
