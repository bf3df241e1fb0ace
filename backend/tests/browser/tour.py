"""Every screen that loads on demand, filled with something to show."""

from playwright.sync_api import expect

from support.ladder import Bot
from support.player import Player, best, miss, ok, slot

from .scenes import (
    DAY,
    WORDS,
    heading,
    link,
    new_pack,
    player_of,
    route_of,
    swapped,
    ten_swaps,
    watch_route,
    won,
)

LONG_NAME = "W" * 40


def tour(visitor):
    """Shows each screen in turn, and yields its name. The date must be `DAY`."""
    page, me = visitor.page, player_of(visitor)
    ada, wide = (Player(visitor.server, name=name, kind="human") for name in ("Ada", LONG_NAME))

    def show(route, landmark):
        visitor.goto(route)
        expect(landmark).to_be_visible()

    show("/wordswap/daily", visitor.button("Start"))
    yield "daily-start"
    mine = won(me, 192, daily=DAY)
    rival = won(wide, 75, reveals=2, daily=DAY)
    show("/gallimaufry/daily", heading(visitor, "You solved"))
    yield "daily-result"
    show(route_of(mine), visitor.button("Share"))
    yield "end-screen"
    show(route_of(ten_swaps(me, daily=DAY)), page.get_by_text("of the points that were there"))
    yield "puzzle-end"
    show("/", page.get_by_role("group", name="Your swaps"))
    yield "home-played"
    me.new("gallimaufry", daily="2027-03-11")
    me.play(me.new("gallimaufry", daily="2027-03-09"), "resign")
    show("/gallimaufry/archive", heading(visitor, "March 2027"))
    yield "archive"
    show("/gallimaufry/leaderboard", page.get_by_role("table"))
    yield "leaders"
    show(route_of(rival, "replay"), heading(visitor, "No spoilers"))
    yield "embargo"
    show(route_of(mine, "replay") + "?move=15", page.get_by_role("slider"))
    yield "replay"

    theirs = swapped(ada, [best, miss, best, best, miss, best], seed="tour")[-1]
    show(route_of(theirs, "challenge"), heading(visitor, "challenges you"))
    yield "challenge"
    show(route_of(theirs, "replay") + "?move=1", heading(visitor, "Best words missed"))
    yield "analysis"
    show(route_of(swapped(me, challenge=theirs["id"], clock="live")[-1]), page.get_by_role("table"))
    yield "both-scores"
    puzzle = wide.play(wide.new("gallimaufry"), "resign")
    show(route_of(won(me, 64, challenge=puzzle["id"])), link(visitor, LONG_NAME))
    yield "both-times"
    page.evaluate("delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    visitor.button("Share").click()
    expect(visitor.button("Copy")).to_be_visible()
    yield "copying"

    show(watch_route(ada, ada.score(ada.new("wordswap", clock="turn"))), page.get_by_role("meter"))
    yield "watching-swaps"
    puzzle = ada.play(ada.new("gallimaufry"), "reveal", **slot(0))
    show(watch_route(ada, puzzle), page.get_by_text("0 of 6 words"))
    yield "watching-words"

    for count in (1, 4, 2):
        swapped(me, [best] * count)
    show("/wordswap/leaderboard?daily=all&clock=turn", page.get_by_role("table"))
    yield "all-time"
    Bot(visitor.server, LONG_NAME).climb(1, label=LONG_NAME)
    show("/wordswap/ladder", page.get_by_role("table", name="Ladder"))
    yield "ladder"
    link(visitor, LONG_NAME).click()
    expect(page.get_by_role("table", name="Runs")).to_be_visible()
    yield "ladder-history"
    show("/me", page.get_by_role("img", name="Your last 4 scores"))
    visitor.button("Get a code").click()
    expect(page.locator("code")).to_be_visible()
    visitor.button("Make a recovery code").click()
    expect(page.locator("code")).to_have_count(2)
    yield "me"
    show("/code", visitor.button("Use code"))
    yield "code"

    pack = new_pack(me, "\n".join(WORDS))
    show("/packs", heading(visitor, "Your packs"))
    page.get_by_label("Words and clues").fill("chat,cat\nchien,dog\nv4che,cow\nlapin,rabbit")
    visitor.button("Bring back row 3").click()
    visitor.button("Drop row 4").click()
    visitor.button("Make the pack").click()
    expect(page.get_by_role("alert").get_by_role("button", name="Drop it")).to_be_visible()
    yield "packs"
    lines = [f"{word} - A clue that is number {at}" for at, word in enumerate([*WORDS, "cat"])]
    page.get_by_label("Words and clues").fill("\n".join(lines))
    visitor.button("Make the pack").click()
    page.get_by_label("Give everyone the same puzzle").check()
    yield "pack-report"
    show(f"/pack/{pack['id']}?seed=1", heading(visitor, "Week 3"))
    yield "pack-link"
    won(me, category=pack["id"], seed="1")
    page.reload()
    expect(visitor.button("Play again")).to_be_visible()
    yield "pack-result"
    mixed = new_pack(me, "mother-in-law - A relative\nox - Pulls\nספר - book", lengths="any")
    show(f"/print/{mixed['id']}?bank=on", heading(visitor, "Answer key"))
    yield "worksheets"
    show(route_of(me.new("gallimaufry", category=mixed["id"])), visitor.button("Reveal"))
    yield "any-lengths"
    yield from contest_tour(visitor, pack)


def contest_tour(visitor, pack):
    page, me = visitor.page, player_of(visitor)
    names = ("Ada", LONG_NAME, "נועה")
    ada, wide, idle = (Player(visitor.server, name=name, kind="human") for name in names)

    def show(route, landmark):
        visitor.goto(route)
        expect(landmark).to_be_visible()

    wish = {"game": "gallimaufry", "name": "Friday words", "rounds": 2, "start": "host"}
    contest = ok(me.post("/contests", json=wish), 201)
    api = room = f"/contests/{contest['id']}"
    for player in (ada, wide, idle):
        ok(player.post("/contests/join", json={"code": contest["code"]}))
    show("/together", heading(visitor, "Your contests"))
    page.get_by_text("More options").click()
    yield "together"
    show(f"/together?pack={pack['id']}", heading(visitor, "Set it for a class"))
    yield "class-form"
    show(f"/join/{contest['code']}", visitor.button("Join"))
    yield "join"
    show(room, page.get_by_role("img", name="QR code"))
    yield "lobby"

    ok(me.post("/contests/join", json={"code": contest["code"], "name": "Bo"}))
    visitor.goto("/code")
    ok(me.post(f"{api}/start"))
    won(ada, 95, contest=contest["id"], round=1)
    wide.play(wide.new("gallimaufry", contest=contest["id"], round=1), "reveal", **slot(0))
    show(
        route_of(won(me, 130, reveals=2, contest=contest["id"], round=1)), visitor.button("round 2")
    )
    expect(page.locator(".strip")).to_contain_text("Ada")
    yield "round-end"
    show(room, page.get_by_role("img", name="QR code"))
    yield "standings"
    show(f"{room}/screen", link(visitor, "Back"))
    yield "big-screen"
    show(f"{room}/report", page.get_by_role("table", name="Rounds"))
    yield "report"
    ok(me.post(f"{api}/close"))
    show(room, page.get_by_role("table", name="Replays"))
    yield "winner"
