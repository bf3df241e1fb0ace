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
    pupil_with,
    route_in,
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
    show(f"/pack/{pack['id']}?seed=1&way=puzzle", heading(visitor, "Week 3"))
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
    yield from league_tour(visitor)
    yield from class_tour(visitor, pack)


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


def league_tour(visitor):
    page, me = visitor.page, player_of(visitor)
    ada, wide, idle = (
        Player(visitor.server, name=name, kind="human") for name in ("Ada", LONG_NAME, "נועה")
    )
    league = ok(ada.post("/groups", json={"kind": "league", "name": "Tea break"}), 201)
    for player in (wide, idle):
        ok(player.post("/groups/join", json={"code": league["code"]}))
    ten_swaps(ada, 6, daily=DAY)
    won(wide, 80, reveals=1, daily=DAY, variant="puzzle")
    mine = won(me, 60, daily=DAY, variant="puzzle")
    ok(
        ada.post(
            "/contests", json={"game": "wordswap", "name": "Friday race", "group": league["id"]}
        ),
        201,
    )
    visitor.goto(route_in(league["url"]))
    expect(visitor.button("Join the league")).to_be_visible()
    yield "league-invitation"
    page.get_by_label("Your name").fill("Bo")
    visitor.button("Join the league").click()
    expect(heading(visitor, "This week")).to_be_visible()
    yield "league"
    visitor.goto(route_of(mine))
    expect(link(visitor, "in Tea break")).to_be_visible()
    yield "league-place"
    visitor.goto("/")
    expect(visitor.button("Start Friday race")).to_be_visible()
    yield "league-home"
    link(visitor, "Leagues and classes").click()
    page.get_by_label("The league’s name").fill(LONG_NAME)
    page.get_by_label("Your name").fill("Bo")
    yield "groups"
    visitor.button("Make the league").click()
    expect(heading(visitor, "Hosting")).to_be_visible()
    yield "league-host"


def class_tour(visitor, pack):
    """This comes last, because it leaves the visitor signed in as a pupil."""
    page, me = visitor.page, player_of(visitor)

    def show(route, landmark):
        visitor.goto(route)
        expect(landmark).to_be_visible()

    show(
        route_in(ok(me.get(f"/gallimaufry/packs/{pack['id']}/copy-link"))["url"]),
        visitor.button("Take a copy"),
    )
    yield "pack-copy"
    visitor.goto("/new-class")
    page.get_by_label("The class’s name").fill("Otters")
    names = ["Lee\tAnn", "Roy\tLuc", "Roy\tLuc", f"{LONG_NAME[:30]}\tWill", "כהן\tנועה", "12345"]
    page.get_by_label("Pupils’ names").fill("\n".join(names))
    visitor.button("Read the names").click()
    page.get_by_label("What the columns are").select_option("surname_first")
    expect(page.get_by_label("Pupil 1")).to_have_value("Ann Lee")
    yield "register"
    visitor.button("Make the class").click()
    expect(link(visitor, "See the cards")).to_be_visible()
    yield "class-new"
    link(visitor, "See the cards").click()
    expect(page.locator(".pupil-cards code")).to_have_count(5)
    yield "cards"
    cards = page.locator(".pupil-cards code").all_inner_texts()
    ann, luc = (pupil_with(visitor.server, card) for card in cards[:2])
    group = ok(ann.get("/players/me"))["pupil_of"]
    for week in range(1, 6):
        wish = {
            "game": "gallimaufry",
            "category": pack["id"],
            "group": group,
            "name": f"Week {week}",
        }
        times = {
            "closes_at": "2027-03-26T15:00:00Z",
            "opens_at": "2027-03-22T09:00:00Z" if week == 5 else None,
        }
        contest = ok(me.post("/contests", json=wish | times), 201)["id"]
        if week < 4:
            won(ann, reveals=week - 1, contest=contest, round=1)
            luc.play(luc.new("gallimaufry", contest=contest, round=1), "resign")
        if week < 3:
            ok(me.post(f"/contests/{contest}/close"))
    show(f"/set?group={group}", heading(visitor, "Already set"))
    yield "class-set"
    show(f"/contests/{contest}", visitor.button("Opening time"))
    yield "class-contest"
    show(f"/groups/{group}/markbook", page.get_by_role("table"))
    yield "markbook"
    link(visitor, "Ann Lee").click()
    expect(heading(visitor, "To practise")).to_be_visible()
    yield "pupil-words"
    visitor.goto("/card")
    page.get_by_label("The code on your card").fill(cards[0])
    yield "card"
    visitor.button("Sign in").click()
    visitor.button("Make a new code").click()
    page.get_by_role("button", name="Replace", exact=True).click()
    code = page.get_by_role("dialog").locator("code").inner_text()
    visitor.button("I have written it down").click()
    page.get_by_label("The teacher’s recovery code").fill(code)
    yield "teacher-leaving"
    visitor.button("Sign the teacher out").click()
    expect(visitor.button("Start Week 4")).to_be_visible()
    yield "pupil-home"
