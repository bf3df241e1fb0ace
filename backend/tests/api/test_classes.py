"""A class through the term: cards, planned contests, the markbook, and deleting pupils."""

import io

import pytest
import segno
from python_calamine import CalamineWorkbook

from sixgrid.api.http.limits import WRONG_CLASS_CARDS, WRONG_CODES
from sixgrid.service.contests.codes import ALPHABET
from sixgrid.store.tables import metadata
from support.groups import WORDS, Class, try_card
from support.player import Player, connect, ok, path, refused

MONDAYS = ["2027-01-04", "2027-01-11", "2027-01-18"]
FRIDAYS = ["2027-01-08", "2027-01-15", "2027-01-22"]


def solve(pupil, contest, missing=()):
    """Play a round, and reveal a letter of each word in `missing`."""
    game = contest.begin(pupil)
    answers = pupil.server.answers(game["id"])
    homes = pupil.server.stored(game["id"])["homes"]
    moves = []
    for index, home in enumerate(homes):
        word, slot = divmod(index, 6)
        move = {"move": "place", "cell": {"row": home // 6 + 1, "col": home % 6 + 1}}
        if answers[word] in missing and slot == 5:
            move = {"move": "reveal"}
        moves.append({"id": game["id"], "word": word + 1, "slot": slot + 1, **move})
    moves.sort(key=lambda each: each["move"] == "reveal")
    ok(pupil.post("/gallimaufry/moves", json={"moves": moves}))
    assert pupil.read(game)["status"] == "won"


def due(pupil):
    found = ok(pupil.get("/groups/due"))
    return [[each["name"] for each in found[part]] for part in ("items", "planned")]


def test_three_weeks_of_a_class(own_server):
    clock = own_server.clock
    clock.set("2027-01-03T15:00Z")
    otters = Class(own_server, "Ann Lee", "=1+1", "Cy")
    ann, bob, cy = otters.pupils
    weeks = {
        number: otters.set(
            name=f"Week {number + 1}",
            category=otters.pack,
            opens_at=f"{MONDAYS[number]}T08:00:00Z",
            closes_at=f"{FRIDAYS[number]}T16:00:00Z",
        )
        for number in (2, 0, 1)
    }
    assert due(ann) == [[], ["Week 1", "Week 2", "Week 3"]]
    refused(weeks[0].try_round(ann), 409, "not_started")

    clock.set(f"{MONDAYS[0]}T08:00Z")
    solve(ann, weeks[0], {"DRAGON", "ANCHOR"})
    assert due(bob) == [["Week 1"], ["Week 2", "Week 3"]]
    solve(bob, weeks[0])
    assert ok(otters.get("results"))["contests"][0]["not_begun"] == [cy.member]

    clock.set(f"{MONDAYS[1]}T09:00Z")
    dev = otters.sign_in(ok(otters.host.post(f"{otters.path}/members", json={"name": "Dev"}), 201))
    assert due(dev) == [["Week 2"], ["Week 3"]]
    refused(weeks[0].try_round(cy), 409, "contest_closed")
    solve(ann, weeks[1], {"DRAGON", "ANCHOR"})
    solve(dev, weeks[1], {"BASKET"})
    weeks[1].begin(cy)
    assert ok(otters.get(f"members/{cy.member}/words", cy))["items"] == [], "they are still in play"

    clock.set(f"{MONDAYS[2]}T09:00Z")
    solve(ann, weeks[2], {"DRAGON", "FOREST"})
    clock.set("2027-01-25T09:00Z")
    assert due(ann) == [[], []]
    assert otters.marks() == {
        "Ann Lee": [4, 4, 4],
        "=1+1": [6, None, None],
        "Cy": [None, 0, None],
        "Dev": [None, 5, None],
    }
    book = ok(otters.get("results"))
    assert [each["status"] for each in book["contests"]] == ["closed"] * 3
    assert book["contests"][0]["not_begun"] == [cy.member], "Dev came after it had closed"
    assert [row["results"][1] and row["results"][1]["finished"] for row in book["items"]] == [
        *(True, None, False, True)
    ]
    standings = {row["name"]: row for row in weeks[1].standings()}
    for row in book["items"]:
        figures = {"unaided", "solved", "reveals", "elapsed_ms"} & set(row["results"][1] or ())
        assert all(row["results"][1][name] == standings[row["name"]][name] for name in figures)

    words = ok(otters.get(f"members/{ann.member}/words"))
    assert words == ok(otters.get(f"members/{ann.member}/words", ann))
    assert [(x["word"], x["missed"], x["missed_in_a_row"]) for x in words["items"][:4]] == [
        *(("DRAGON", 3, 3), ("FOREST", 1, 1), ("ANCHOR", 2, 0), ("BASKET", 0, 0))
    ]
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(otters.get("results.xlsx").content))
    assert workbook.get_sheet_by_name("Marks", load_merged_cells=False).to_python() == [
        ["name", "Week 1", "Week 2", "Week 3"],
        ["opens (UTC)", *MONDAYS],
        ["mark", *["unaided"] * 3],
        ["out of", 6, 6, 6],
        ["Ann Lee", 4, 4, 4],
        ["=1+1", 6, "not begun", "not begun"],
        ["Cy", "not begun", 0, "not begun"],
        ["Dev", "", 5, "not begun"],
    ]


def test_a_plan_can_be_moved_until_it_opens(server):
    otters = Class(server, "Ann")
    times = {"opens_at": "2999-01-04T08:00:00Z", "closes_at": "2999-01-08T08:00:00Z"}
    week = otters.set(**times)

    def change(**body):
        return otters.host.http.patch(week.path, json=body)

    late = refused(change(opens_at="2999-02-01T08:00:00Z"), 422, "invalid_request")
    assert late["reason"] == "closes_before_opening"
    moved = ok(change(opens_at="2020-01-01T08:00:00Z"))
    assert (moved["status"], moved["closes_at"]) == ("running", times["closes_at"])
    assert refused(change(**times), 422, "invalid_request")["reason"] == "already_open"


def test_a_pupil_sees_the_standings_only_once_the_teacher_opens_them(server):
    otters = Class(server, "Ann", "Bob")
    (ann, bob), week = otters.pupils, otters.set()
    ann.play(week.begin(ann), "resign")
    assert week.table("name", "rank", by=bob) == [("Bob", None)]
    with week.follow(bob) as events:
        assert next(events)["finished"] == 0
    week.do("close")
    ok(otters.host.http.patch(week.path, json={"standings": "all"}))
    assert week.table("name", "rank", by=bob) == [("Ann", 1), ("Bob", 2)]
    assert week.standings(bob)[0]["rounds"][0]["game"] is None
    assert week.do("rematch")["group"] == otters.id


def test_a_card_has_a_link_and_a_qr_code_and_a_retry_shows_it_again(server, player):
    body = {"name": "4B", "kind": "class", "members": ["Sam", "sam", "Fanny Dick"]}
    once = {"json": body, "headers": {"Idempotency-Key": "4B"}}
    made = ok(player.post("/groups", **once), 201)
    assert ok(player.post("/groups", **once), 201) == made
    assert [each["name"] for each in made["members"]] == ["Sam", "sam 2", "Fanny Dick"]
    sam = made["members"][0]
    assert sam["card_url"] == f"{server.url}/#/card/{sam['card']}/{made['code']}"
    matrix = segno.make_qr(sam["card_url"], error="m").matrix
    assert sam["card_qr"] == ["".join(map(str, row)) for row in matrix]
    typed = f" {sam['card'][:5]}-{sam['card'][5:]} ".lower()
    signed_in = ok(try_card(server, typed))
    assert (signed_in["name"], signed_in["pupil_of"]) == ("Sam", made["id"])
    assert [each["name"] for each in signed_in["group"]["members"]] == ["Sam"]
    assert sam["card"] not in player.get(f"/groups/{made['id']}").text
    assert sam["card"] not in str(server.sql("SELECT * FROM members"))


def test_a_new_card_ends_the_old_one_and_its_sign_ins_and_keeps_the_results(server):
    otters = Class(server, "Ann", "Bob")
    (ann, bob), week = otters.pupils, otters.set()
    game = ann.play(week.begin(ann), "reveal", word=1, slot=1)
    once = {"url": f"{otters.path}/members/{ann.member}/card", "headers": {"Idempotency-Key": "k"}}
    again = otters.sign_in(ok(otters.host.post(**once), 201))
    assert ok(otters.host.post(**once), 201)["card"] == again.card != ann.card
    refused(ann.attempt(game, "resign"), 401, "unauthorized")
    refused(try_card(server, ann.card), 404, "not_found")
    assert again.read(game)["reveals"] == 1
    ok(bob.get("/players/me"))
    cards = ok(otters.host.post(f"{otters.path}/cards"), 201)["items"]
    refused(bob.get("/players/me"), 401, "unauthorized")
    assert [ok(try_card(server, each["card"]))["name"] for each in cards] == ["Ann", "Bob"]


def test_handing_over_a_tablet_signs_out_that_device_alone(server):
    otters = Class(server, "Ann")
    (at_home,), tablet = otters.pupils, otters.sign_in(otters.made["members"][0])
    game = tablet.play(tablet.new("gallimaufry"), "reveal", word=1, slot=1)
    at_home.play(game, "reveal", word=1, slot=2)
    tablet.http.put("/players/me/cookie").raise_for_status()
    cookies = dict(tablet.http.cookies)
    assert tablet.post("/players/me/sign-out").status_code == 204
    refused(tablet.attempt(game, "resign"), 401, "unauthorized")
    assert tablet.post("/players/restore").status_code == 204
    tablet.http.cookies.update(cookies)
    refused(tablet.post("/players/restore"), 404, "not_found")
    assert at_home.play(game, "resign")["reveals"] == 2
    ok(try_card(server, at_home.card))


def test_a_pupil_cannot_leave_the_teachers_care_or_appear_elsewhere(server, player):
    otters = Class(server, "Ann")
    (ann,), week = otters.pupils, otters.set()
    race = ok(player.post("/contests", json={"game": "wordswap"}), 201)
    league = ok(player.post("/groups", json={"name": "Pals", "kind": "league"}), 201)
    for response in (
        ann.http.patch("/players/me", json={"name": "Queen"}),
        ann.http.patch(f"{otters.path}/members/{ann.member}", json={"name": "Queen"}),
        ann.post("/contests/join", json={"code": week.code, "name": "Queen"}),
        ann.http.delete("/players/me"),
        otters.remove(ann, by=ann),
        ann.http.delete(f"{week.path}/entrants/{ok(week.get(by=ann))['entrant']}"),
        ann.post("/players/me/transfer"),
        ann.post("/players/me/recovery"),
        ann.post("/contests", json={"game": "wordswap"}),
        ann.post("/contests/join", json={"code": race["code"]}),
        ann.post("/groups", json={"name": "Mine", "kind": "league"}),
        ann.post("/groups/join", json={"code": league["code"]}),
        ann.get(path(ann.new("wordswap"), "watch")),
    ):
        refused(response, 403, "not_for_pupils")
    refused(player.post("/groups/join", json={"code": otters.code}), 404, "not_found")
    refused(week.try_joining(player), 404, "not_found")
    ok(otters.host.http.patch(f"{otters.path}/members/{ann.member}", json={"name": "Anne"}))
    assert ok(ann.get("/players/me"))["name"] == week.standings()[0]["name"] == "Anne"


@pytest.mark.parametrize("what", ["pupil", "class", "teacher"])
def test_nothing_of_a_deleted_pupil_stays_in_the_database(server, what):
    otters = Class(server, f"Zephyrine {what}", "Bob")
    (pupil, bob), week = otters.pupils, otters.set(category=otters.pack)
    game = pupil.play(week.begin(pupil), "resign")
    week.do("close")
    own = pupil.score(pupil.new("wordswap"))
    traces = [f"Zephyrine {what}", ok(pupil.get("/players/me"))["id"], game["id"], own["id"]]
    traces += [pupil.member, ok(week.get(by=pupil))["entrant"]]

    def found():
        stored = "".join(str(server.sql(f"SELECT * FROM {name}")) for name in metadata.tables)
        return [each for each in traces if each in stored]

    assert found() == traces
    target = {"pupil": f"{otters.path}/members/{pupil.member}", "class": otters.path}
    assert otters.host.http.delete(target.get(what, "/players/me")).status_code == 204
    assert found() == []
    refused(try_card(server, pupil.card), 404, "not_found")
    assert bob.get(week.path).status_code == (200 if what == "pupil" else 401)


def test_guessing_is_stopped_and_a_guesser_does_not_lock_out_the_room(new_server):
    server = new_server(rate_limits="on").start()
    otters = Class(server, "Ann")
    card, in_class = otters.pupils[0].card, {"code": otters.code}
    start = next(each for each in ALPHABET if each != card[0])
    with connect(server) as guesser:

        def guess(times, **body):
            body["card"] = start * 10
            return [guesser.post("/groups/sign-in", json=body).status_code for _ in range(times)]

        assert guess(60) == [404] * 60
        ok(try_card(server, card))
        assert guess(WRONG_CODES.amount - 59)[-2:] == [404, 429]
        ok(try_card(server, card))
        assert guess(WRONG_CLASS_CARDS.amount + 1, **in_class)[-2:] == [404, 429]
    ok(try_card(server, card, **in_class))
    refused(try_card(server, card, code="AAAAAAA"), 404, "not_found")


def test_the_markbook_and_a_pupils_words_follow_the_order_in_which_work_really_opened(own_server):
    own_server.clock.set("2027-01-04T09:00Z")
    otters = Class(own_server, "Ann")
    (ann,) = otters.pupils
    early = otters.set(name="Early", category=otters.pack, opens_at="2027-03-01T08:00:00Z")
    later = otters.set(name="Later", category=otters.pack, opens_at="2027-01-11T08:00:00Z")
    early.do("start")
    solve(ann, early, {"DRAGON"})
    own_server.clock.set("2027-01-11T09:00Z")
    solve(ann, later)
    assert [each["name"] for each in ok(otters.get("results"))["contests"]] == ["Early", "Later"]
    dragon = ok(otters.get(f"members/{ann.member}/words"))["items"][0]
    assert (dragon["word"], dragon["missed"], dragon["missed_in_a_row"]) == ("DRAGON", 1, 0)


def test_what_is_due_is_only_the_most_urgent_of_many_open_contests(server):
    otters = Class(server, "Ann")
    (ann,) = otters.pupils
    done = otters.set("wordswap", name="Done", closes_at="2999-01-01T00:00:00Z")
    ann.play(done.begin(ann), "resign")
    otters.set("wordswap", name="Urgent", closes_at="2999-01-02T00:00:00Z")
    assert due(ann)[0] == ["Urgent", "Done"]
    for number in range(20):
        otters.set("wordswap", name=f"Extra {number}")
    assert due(ann)[0] == ["Urgent", *(f"Extra {number}" for number in range(19, 0, -1))]


def test_a_copy_link_gives_a_colleague_a_pack_of_their_own(server, player, stranger):
    pack = ok(player.post("/gallimaufry/packs?name=Week+1&language=fr", content=WORDS), 201)
    at, colleague = f"/gallimaufry/packs/{pack['id']}", Player(server)
    refused(colleague.get(f"{at}/copy-link"), 404, "not_found")
    refused(colleague.post(f"{at}/copy", json={"key": pack["id"]}), 404, "not_found")
    key = {"key": ok(player.get(f"{at}/copy-link"))["key"]}
    assert ok(stranger.get(f"{at}/copy", params=key))["name"] == "Week 1"
    copy = ok(colleague.post(f"{at}/copy", json=key), 201)
    player.http.delete(at).raise_for_status()
    kept = ok(colleague.get(f"/gallimaufry/packs/{copy['id']}"))
    assert (kept["entries"], kept["language"]) == (pack["entries"], "fr")
    refused(colleague.post(f"{at}/copy", json=key), 404, "not_found")


def test_an_empty_register_is_refused(server):
    teacher = Player(server, kind="human")
    problem = refused(teacher.post("/groups/preview"), 422, "invalid_request")
    assert [each["field"] for each in problem["errors"]] == ["body"]
    assert ok(teacher.post("/groups/preview", content="Ann"))["items"][0]["name"] == "Ann"
