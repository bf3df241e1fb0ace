"""A contest's results are a record, and the standings and the reports agree on it."""

import csv
import io

import pytest
from python_calamine import CalamineWorkbook

from sixgrid.service.clock import moment
from support.contest import Contest, until
from support.player import Player, ok, refused

WORDS = "anchor basket candle dragon engine forest garden hammer island jacket kettle ladder"
WORDS += " magnet needle"


def new_pack(player, words=WORDS):
    return ok(player.post("/gallimaufry/packs", content=words.replace(" ", "\n")), 201)["id"]


def csv_rows(contest):
    return list(csv.reader(io.StringIO(contest.get("results.csv").content.decode("utf-8-sig"))))


def sheets(contest):
    response = contest.get("results.xlsx")
    assert response.status_code == 200
    book = CalamineWorkbook.from_filelike(io.BytesIO(response.content))
    found = (book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names)
    return {sheet.name: sheet.to_python() for sheet in found}


def leave(contest, player, how):
    gone = (
        player.http.delete("/players/me") if how == "delete" else contest.take_out(player, player)
    )
    assert gone.status_code == 204


@pytest.mark.parametrize(("how", "name"), [("leave", "Ada L"), ("delete", "A deleted player")])
def test_a_winner_who_goes_after_the_close_is_still_the_winner(server, player, how, name):
    contest = Contest(player, clock="turn")
    ada, bob = Player(server, name="ada", kind="human"), contest.enter("bob")
    ada.entrant = ok(contest.try_joining(ada, name="Ada L"))["entrant"]
    score = ada.score(contest.begin(ada))["score"]
    contest.begin(bob)
    contest.do("close")
    leave(contest, ada, how)

    expected = [(1, name, "human", score, True), (2, "bob", "bot", 0, False)]
    assert contest.table("rank", "name", "kind", "score", "left", by=bob) == expected
    assert csv_rows(contest)[1] == f"1,{name},human,1,{score},True,closed,{score}".split(",")
    [round] = contest.standings()[0]["rounds"]
    assert (round["game"] is None, round["watch"] is None) == (how == "delete",) * 2
    with contest.follow(bob) as events:
        news = next(events)
    assert (news["entrants"], news["items"][0]["name"]) == (1, name)
    assert contest.do("rematch")["entrants"] == 1
    assert player.http.delete(contest.path).status_code == 204
    assert server.sql("SELECT id FROM players WHERE id = :id", id=ada.entrant) == []


def test_one_who_reads_the_answers_and_leaves_keeps_a_row(server, player):
    contest = Contest(player, "gallimaufry")
    peeks, idle = contest.enter("peeks"), contest.enter("idle")
    peeks.play(contest.begin(peeks), "resign")
    with contest.follow(peeks) as events:
        for each in (peeks, idle):
            leave(contest, each, "leave")
        assert all(each["status"] == "running" for each in events)  # And the stream ends.
    contest.do("close")
    ok(peeks.http.patch("/players/me", json={"name": "not me"}))
    assert contest.table("name", "left", "rounds_finished") == [("peeks", True, 1)]


def test_the_time_of_a_player_who_is_deleted_in_play_stops(server, player):
    contest = Contest(player, "gallimaufry")
    ada = contest.enter()
    contest.begin(ada)
    server.clock.advance(2000)
    leave(contest, ada, "delete")
    server.clock.advance(5000)
    contest.do("close")
    [row] = contest.standings()
    assert (row["elapsed_ms"], row["rounds"][0]["status"]) == (2000, "abandoned")


def test_a_host_cannot_leave_to_read_the_words_of_their_game_in_play(player):
    contest = Contest(player, "gallimaufry")
    player.entrant = ok(contest.try_joining(player))["entrant"]
    game = contest.begin(player)
    leave(contest, player, "leave")
    refused(contest.get("words"), 409, "contest_embargo")
    assert list(sheets(contest)) == ["Results"]
    player.play(game, "resign")
    assert len(ok(contest.get("words"))["items"]) == 6


def test_a_list_of_fourteen_words_is_marked_out_of_fourteen(server, player):
    lesson = Contest(player, "gallimaufry", category=new_pack(player))
    assert (lesson.made["rounds"], lesson.made["words"]) == (3, 14)
    ada = lesson.enter()
    dealt = [server.answers(lesson.begin(ada, round)["id"]) for round in (1, 2, 3)]
    assert sorted(map(len, dealt)) == [4, 5, 5]
    assert sorted(word for each in dealt for word in each) == WORDS.upper().split()
    lesson.do("close")
    assert lesson.do("rematch")["words"] == 14


def test_words_in_play_are_unsolved_only_once_the_round_has_ended(player):
    contest = Contest(player, "gallimaufry")
    quits, plays = contest.enter(), contest.enter()
    quits.play(contest.begin(quits), "resign")
    contest.begin(plays)

    def counts():
        return {(each["unsolved"], each["in_play"]) for each in ok(contest.get("words"))["items"]}

    assert counts() == {(1, 1)}
    contest.do("close")
    assert counts() == {(2, 0)}


def test_one_who_has_not_begun_ranks_below_one_who_has_scored_nothing(player):
    contest = Contest(player, clock="turn")
    contest.enter("idle")
    contest.begin(contest.enter("nothing"))
    assert contest.table("rank", "name") == [(1, "nothing"), (2, "idle")]


def test_the_close_says_which_games_it_ended(server, player):
    closes = moment(server.clock() + 5000).isoformat()
    contest = Contest(player, "gallimaufry", rounds=3, closes_at=closes)
    ada = contest.enter()
    ada.play(contest.begin(ada, 1), "resign")
    server.clock.advance(1000)
    game = contest.begin(ada, 2)
    with contest.follow(ada) as events:
        server.clock.advance(60_000)
        until(events, lambda each: each["status"] == "closed")
    [row] = final = contest.standings()
    assert [each["status"] for each in row["rounds"]] == ["resigned", "closed", "not_begun"]
    assert (row["rounds_finished"], row["rounds_cut_short"], row["elapsed_ms"]) == (2, 1, 4000)
    ended = ada.read(game)
    assert (ended["end_reason"], ended["elapsed_ms"]) == ("closed", 4000)
    assert contest.standings() == final


def test_only_the_owner_of_a_pack_gets_its_words(server, player):
    pack = new_pack(player)
    own, borrowed = (
        Contest(each, "gallimaufry", category=pack) for each in (player, Player(server))
    )
    borrowed.do("close")
    again = borrowed.do("rematch")
    assert player.http.delete(f"/gallimaufry/packs/{pack}").status_code == 204
    refused(borrowed.get("words"), 403, "not_owner")
    refused(borrowed.host.get(f"/contests/{again['id']}/words"), 403, "not_owner")
    assert list(sheets(borrowed)) == ["Results"]
    assert len(ok(own.get("words"))["items"]) == 14


def test_the_workbook_has_the_figures_of_the_other_reports_and_keeps_names_as_text(server, player):
    contest = Contest(player, "gallimaufry", rounds=2)
    names = ["Zoë", "=1+1", "{=1+1}", "007", "<r>a&b</r>", "_x0041_", "mailto:a"]
    for name in names:
        pupil = contest.enter(name)
        pupil.win(contest.begin(pupil), reveals=1) if name == "Zoë" else contest.begin(pupil)
        server.clock.advance(1000)
    contest.do("close")
    book, (heading, *lines) = sheets(contest), csv_rows(contest)
    assert book["Results"][0] == heading
    rows = [dict(zip(heading, each, strict=True)) for each in book["Results"][1:]]
    assert sorted(row["name"] for row in rows) == sorted(names)
    shared = ("rank", "name", "unaided", "solved", "reveals", "elapsed_ms", "left")
    assert [tuple(row[name] for name in shared) for row in rows] == contest.table(*shared)
    for cells, line in zip(book["Results"][1:], lines, strict=True):
        assert [f"{each:.0f}" if type(each) is float else str(each) for each in cells[2:]] == line[
            2:
        ]
    columns, *words = book["Words"]
    assert columns == ["word", "clue", "unaided", "revealed", "unsolved", "in_play"]
    assert words == [[each[name] for name in columns] for each in ok(contest.get("words"))["items"]]
