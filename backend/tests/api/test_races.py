"""What a race needs of a contest: its end, its names, its deadline and who is present."""

import time

from sixgrid.service.clock import moment
from support.contest import Contest, until
from support.player import Player, ok, refused


def finish(race, player, round=1):
    player.play(race.begin(player, round), "resign")


def test_a_race_closes_once_two_or_more_have_all_finished(server, player):
    race = Contest(player, rounds=2, closes_when_done=True)
    ada = race.enter("Ada")
    finish(race, ada, 1)
    finish(race, ada, 2)
    assert ok(race.get())["status"] == "running"
    bo = race.enter("Bo")
    finish(race, bo, 2)
    last = bo.score(race.begin(bo, 1))
    assert ok(race.get())["status"] == "running"
    bo.play(last, "resign")
    refused(race.try_joining(Player(server)), 409, "contest_closed")
    assert race.table("rank", "name") == [(1, "Bo"), (2, "Ada")]
    assert race.do("rematch")["closes_when_done"] is True


def test_a_finished_race_closes_though_nobody_reads_it(server, player):
    lesson = Contest(player)
    alone, unfinished, race = (Contest(player, closes_when_done=True) for _ in range(3))
    finish(alone, alone.enter())
    unfinished.begin(unfinished.enter())
    finish(unfinished, unfinished.enter())
    for contest in (lesson, race):
        for entrant in (contest.enter(), contest.enter()):
            finish(contest, entrant)

    def closed():
        ids = {each.id for each in (lesson, alone, unfinished, race)}
        rows = server.sql("SELECT id FROM contests WHERE closed_at IS NOT NULL")
        return ids & {row[0] for row in rows}

    give_up = time.monotonic() + 30
    while not closed() and time.monotonic() < give_up:
        time.sleep(0.1)
    assert closed() == {race.id}


def test_a_renamed_player_keeps_their_old_name_where_the_new_one_is_taken(player):
    race, other = Contest(player), Contest(player)
    ada, _ = race.enter("Ada"), race.enter("Bo")
    ok(other.try_joining(ada))
    assert ok(ada.http.patch("/players/me", json={"name": "BO"}))["name"] == "BO"
    assert sorted(race.table("name")) == [("Ada",), ("Bo",)]
    assert other.table("name") == [("BO",)]


def test_followers_hear_of_the_close_when_the_last_clock_runs_out(server, player):
    race, lesson = Contest(player, closes_when_done=True), Contest(player)
    for contest in (lesson, race):
        ada, bo, idle = (contest.enter(name) for name in ("Ada", "Bo", "Idle"))
        finish(contest, ada)
        contest.begin(bo)
        contest.take_out(idle)
    with race.follow(ada) as events:
        assert next(events)["finished"] == 1
        server.clock.advance(3_600_000)
        assert until(events, lambda each: each["status"] == "closed")["finished"] == 2
    assert (ok(lesson.get())["status"], lesson.made["closes_when_done"]) == ("running", False)


def test_every_entrant_has_a_name_of_their_own_and_can_mend_it(server, player):
    race = Contest(player)
    ada, other = race.enter("Zoë"), Player(server)
    for name in ("Zoë", "ZOË", "Zoe\u0308", "Z oë"):
        refused(race.try_joining(other, name=name), 409, "name_taken")
    entrant = ok(race.try_joining(other, name="Bbo"))["entrant"]
    race.do("lock")
    refused(race.try_joining(other, name="zoë"), 409, "name_taken")
    assert ok(race.try_joining(other, name="Bo"))["entrant"] == entrant
    assert ok(race.try_joining(other))["entrant_name"] == "Bo"
    ok(race.try_joining(ada, name="Zoë"))
    ok(player.http.delete(f"{race.path}/lock"))
    race.enter("Bo"), race.enter("Bo")
    race.do("close")
    ok(race.try_joining(other, name="Too late"))
    assert sorted(race.table("name")) == [("Bo",), ("Bo 2",), ("Bo 3",), ("Zoë",)]


def test_a_removed_entrant_is_told_and_can_be_let_back_in(server, player):
    race = Contest(player)
    ada, bo = race.enter("Ada"), race.enter("Bo")
    ok(race.try_joining(ada, name="Ada L"))
    score = ada.score(race.begin(ada))["score"]
    race.take_out(ada)
    refused(race.get(by=ada), 404, "not_found")
    assert race.get(by=ada).json()["removed"] is True
    assert "removed" not in race.get(by=Player(server)).json()
    assert ok(race.get())["removed"] == [{"entrant": ada.entrant, "name": "Ada L"}]
    assert ok(race.get(by=bo))["removed"] == []

    ok(race.try_joining(bo, name="Ada L"))
    race.do("lock")
    entry = f"{race.path}/entrants/{ada.entrant}"
    refused(ada.http.put(entry), 404, "not_found")
    refused(bo.http.put(entry), 403, "not_host")
    refused(player.http.put(f"{race.path}/entrants/%00"), 404, "not_found")
    assert ok(player.http.put(entry)) == ok(player.http.put(entry))
    assert race.table("name", "score", by=ada) == [("Ada L 2", score), ("Ada L", 0)]
    race.take_out(ada)
    race.do("close")
    refused(player.http.put(entry), 409, "contest_closed")


def test_the_host_moves_the_deadline_until_it_has_passed(server, player, stranger):
    def in_minutes(count):
        return moment(server.clock() + count * 60_000).isoformat()

    def move(to, by=player):
        return by.http.patch(race.path, json={"closes_at": to})

    race = Contest(player, clock="turn", closes_at=in_minutes(1))
    ada = race.enter()
    game = race.begin(ada)
    refused(move(None, by=ada), 403, "not_host")
    refused(move(in_minutes(0)), 422, "invalid_request")
    assert ok(player.http.patch(race.path, json={}))["closes_at"] == race.made["closes_at"]
    assert ok(move(None))["closes_at"] is None
    with race.follow(ada) as events:
        later = ok(move(in_minutes(3)))["closes_at"]
        assert until(events, lambda each: each["closes_at"])["closes_at"] == later
    assert ok(stranger.get(f"/invitations/{race.code}"))["closes_at"] == later
    server.clock.advance(120_000)
    assert ada.score(game)["status"] == "playing"
    server.clock.advance(120_000)
    refused(move(in_minutes(5)), 409, "contest_closed")
    assert ok(race.get())["closed_at"] == later


def test_only_those_with_the_contest_open_are_here(server, player):
    race = Contest(player)
    ada, _ = race.enter("Ada"), race.enter("Bo")
    race.do("close")
    race.path = f"/contests/{race.do('rematch')['id']}"
    with race.follow(player) as events:
        first = next(events)
        assert (first["entrants"], first["here"]) == (2, 0)
        with race.follow(ada):
            news = until(events, lambda each: each["here"])
            assert {row["name"]: row["here"] for row in news["items"]} == {"Ada": True, "Bo": False}
        ok(race.get())  # By now the server has seen the stream end.
        server.clock.advance(60_000)
        assert until(events, lambda each: not each["here"])["entrants"] == 2


def test_a_player_can_follow_only_the_leaders_and_their_neighbours(server, player):
    race, entrants = Contest(player), []
    for name in "abcdefghij":
        entrants.append(race.enter(name))
        server.clock.advance(1)

    def names(follower, **query):
        with race.follow(follower, **query) as events:
            return "".join(row["name"] for row in next(events)["items"])

    near = [names(entrants[index], rows="near") for index in (0, 6, 9)]
    assert near == ["abc", "abcfgh", "abchij"]
    assert names(entrants[6]) == "abcdefghij"
    with race.follow(entrants[6], rows="near") as events:
        race.do("close")
        assert len(until(events, lambda each: each["status"] == "closed")["items"]) == 10


def test_a_rematch_on_a_deleted_pack_is_refused_in_plain_words(player):
    words = "anchor\nbasket\ncandle\ndragon\nengine\nforest\n"
    pack = ok(player.post("/gallimaufry/packs", content=words), 201)["id"]
    race = Contest(player, "gallimaufry", category=pack)
    race.do("close")
    player.http.delete(f"/gallimaufry/packs/{pack}")
    response = player.post(f"{race.path}/rematch")
    refused(response, 422, "invalid_request")
    assert "deleted" in response.json()["detail"]
    assert "/api/" not in response.text
