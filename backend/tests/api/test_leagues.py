"""A league over the weeks: its days, its tables, its winners and its contests."""

from support.groups import League
from support.player import Player, ok, path, refused


def play(player, day, reveals=None):
    """Win a Face Down daily with some reveals, or resign it."""
    game = player.new("gallimaufry", daily=day, variant="puzzle")
    return player.play(game, "resign") if reveals is None else player.win(game, reveals)


def winners(league):
    weeks = ok(league.get("winners"))["items"]
    return [(each["week"], [row["name"] for row in each["winners"]]) for each in weeks]


def face_down(league, by, **query):
    found = ok(league.get("day", by, **query))["items"]
    return next(each for each in found if each["game"] == "gallimaufry")


def test_three_weeks_of_a_league(own_server):
    clock = own_server.clock
    clock.set("2026-12-28T13:00Z")
    league = League(own_server)
    ada, ben, cy = league.host, league.enter("Ben"), league.enter("Cy")
    play(ada, "2026-12-28", 1)
    best = play(ben, "2026-12-28", 0)
    waiting = face_down(league, cy)
    assert waiting["withheld"]
    assert [(x["name"], x["played"], x["result"]) for x in waiting["items"]] == [
        *(("Ada", True, None), ("Ben", True, None), ("Cy", False, None))
    ]
    assert [points for _, _, points, _ in league.table(cy)] == [0, 0, 0]
    play(cy, "2026-12-28")
    play(cy, "2026-12-28", 0)  # A retry is unranked.
    results = [(x["name"], x["result"]["grades"][-1]) for x in face_down(league, cy)["items"]]
    assert results == [("Ben", "unaided"), ("Ada", "reveal"), ("Cy", "unsolved")]
    assert ok(ben.get(path(best, "share")))["leagues"] == [
        {"group": league.id, "name": "Otters", "rank": 1, "points": 3, "played": 3, "members": 3}
    ]

    clock.set("2027-01-03T13:00Z")
    ada.play(ada.score(ada.new("wordswap", daily="2027-01-03", variant="puzzle")), "resign")
    ben.play(ben.score(ben.new("wordswap", daily="2027-01-03")), "resign")  # It does not count.
    clock.set("2027-01-04T11:00Z")  # It is still Sunday in the far west.
    assert winners(league) == []
    play(ada, "2027-01-03")
    clock.set("2027-01-04T13:00Z")
    first_week = [(1, "Ada", 4, 2), (2, "Ben", 3, 1), (3, "Cy", 1, 1)]
    assert league.table(cy, week="2026-W53") == first_week
    assert not face_down(league, cy, daily="2027-01-03")["withheld"]

    for player in (ben, cy):
        play(player, "2027-01-04")
    clock.set("2027-01-12T13:00Z")
    change = {"dailies": [{"game": "wordswap", "variant": "classic"}]}
    ok(ada.http.patch(league.path, json=change))
    assert league.remove(cy, by=cy).status_code == ben.http.delete("/players/me").status_code == 204
    dev = league.enter("Dev")
    dev.play(dev.score(dev.new("wordswap", daily="2027-01-12")), "resign")
    play(ada, "2027-01-12")
    assert league.table(dev) == [(1, "Dev", 1, 1), (2, "Ada", 0, 0)]

    clock.set("2027-02-01T13:00Z")
    found = [(week, sorted(names)) for week, names in winners(league)]
    assert found == [
        ("2027-W02", ["Dev"]),
        ("2027-W01", ["A deleted player", "Cy"]),
        ("2026-W53", ["Ada"]),
    ]
    first_week[1] = (2, "A deleted player", 3, 1)
    assert league.table(week="2026-W53") == first_week
    export = ok(ada.get("/players/me/export"))
    assert [each["id"] for each in export["groups"]] == [league.id]
    assert [(x["week"], x["row"]["points"]) for x in export["league_weeks"]] == [("2026-W53", 4)]


def test_a_leagues_contest_has_its_members_and_nobody_else(server, player):
    league = League(server)
    ben, race = league.enter("Ben"), league.set("wordswap")
    cy = league.enter("Cy")
    assert sorted(race.table("name", by=cy)) == [("Ada",), ("Ben",), ("Cy",)]
    assert [each["id"] for each in ok(cy.get("/groups/due"))["items"]] == [race.id]
    refused(race.try_joining(player), 404, "not_found")
    refused(ben.post("/contests", json={"game": "wordswap", "group": league.id}), 403, "not_host")
    league.remove(cy, by=cy).raise_for_status()
    for response in (race.get(by=cy), race.try_joining(cy), league.get("table", cy)):
        refused(response, 404, "not_found")
    ok(league.try_joining(cy))
    game = race.begin(cy)
    assert [x["id"] for x in ok(cy.get("/contests", params={"group": league.id}))["items"]] == [
        race.id
    ]
    league.host.http.delete(league.path).raise_for_status()
    refused(race.get(), 404, "not_found")
    cy.play(game, "resign")


def test_who_may_join_leave_and_remove(server, stranger):
    league = League(server)
    ben, cy = league.enter("Ben"), league.enter("Cy")
    invitation = ok(stranger.get(f"/group-invitations/{league.code.lower()}"))
    assert (invitation["host_name"], invitation["members"], invitation["id"]) == ("Ada", 3, None)
    namesake = Player(server, name="Ben")
    refused(league.try_joining(namesake, name="ben"), 409, "name_taken")
    assert ok(league.try_joining(namesake))["members"][-1]["name"] == "Ben 2"
    refused(league.remove(cy, by=ben), 403, "not_host")
    refused(league.remove(league.host), 422, "invalid_request")
    league.remove(cy).raise_for_status()
    assert refused(league.try_joining(cy), 404, "not_found")["reason"] == "removed"
    assert ok(cy.get("/groups"))["items"] == []


def test_any_week_or_date_gets_a_table_or_a_clear_refusal(server):
    league = League(server)
    for week in ("2027-W53", "2027-W00", "0000-W01", "9999-W52", "2027-3"):
        refused(league.get("table", week=week), 422, "invalid_request")
    assert league.table(week="2001-W01") == []
    assert league.table(week="2999-W01") == [(1, "Ada", 0, 0)]
    for day in ("0001-01-01", "9999-12-31"):
        assert not face_down(league, league.host, daily=day)["items"][0]["played"]
    assert refused(league.host.post(f"{league.path}/cards"), 409, "wrong_kind")["values"] == {
        "kind": "class"
    }
