"""Gallimaufry's spelling variant, from a pupil's attempt to the teacher's report."""

import csv
import io
import json

import pytest
from python_calamine import CalamineWorkbook

from support.contest import Contest
from support.player import Player, events_in, ok, path, refused

FOUR = "caught\nbelieve\ncalendar\nniño\n"
TWENTY = (
    "able acid aged also area army away baby back ball band bank bath bear beat bell belt best "
    "bird blow"
).replace(" ", "\n")


def pack_of(player, words=FOUR):
    return ok(player.post("/gallimaufry/packs", content=words), 201)["id"]


def deal(player, pack, **options):
    return player.new("gallimaufry", variant="spelling", category=pack, **options)


def said(game):
    return [word["say"] for word in game["words"]]


def write(player, game, **wrong):
    """Attempt every word: wrongly where `wrong` has a text for it."""
    for number, word in enumerate(said(game), 1):
        game = player.play(game, "spell", word=number, text=wrong.get(word, word))
    return game


@pytest.fixture
def spelling_test(player):
    return Contest(player, "gallimaufry", variant="spelling", category=pack_of(player))


def test_a_row_is_closed_until_its_one_attempt(player):
    game = deal(player, pack_of(player))
    assert [word["slots"] for word in game["words"]] == [[]] * 4
    assert (game["keys"], game["ask"], game["ranked"]) == (["ñ"], "voice", False)
    number = said(game).index("believe") + 1
    for slot in (1, 15):  # The refusal is the same for any slot, so it tells no length.
        for move in ("place", "reveal", "remove"):
            refused(player.attempt(game, move, word=number, slot=slot), 409, "not_spelled")
    for text in ("", "  ", "\u200b", "x" * 61, "a\x00", 7):
        refused(player.attempt(game, "spell", word=number, text=text), 422, "invalid_request")
    refused(player.attempt(game, "spell", word=5, text="x"), 422, "invalid_request")

    for _ in range(2):  # The second is a retry.
        after = player.play(game, "spell", word=number, text=" Beleive", version=0)
        word = after["words"][number - 1]
        assert (after["version"], word["attempt"], word["correct"]) == (1, " Beleive", False)
    refused(player.attempt(game, "spell", word=number, text="believe"), 409, "already_spelled")
    assert (len(word["slots"]), word["answer"]) == (7, None)
    for slot in range(1, 8):
        after = player.play(game, "reveal", word=number, slot=slot)
    assert (after["words"][number - 1]["solved"], after["correct"]) == (True, 0)


def test_only_spelling_takes_attempts_and_it_has_no_daily(player):
    classic = player.new("gallimaufry")
    refused(player.attempt(classic, "spell", word=1, text="x"), 409, "wrong_variant")
    for body in ({"variant": "spelling", "daily": "2020-01-01"}, {"ask": "clue"}):
        refused(player.post("/gallimaufry/games", json=body), 422, "invalid_request")


def test_attempts_among_many_moves_count_once_when_sent_again(player):
    pack = pack_of(player)
    write(player, deal(player, pack), caught="cort")
    game = deal(player, pack)
    moves = [
        {"id": game["id"], "move": "spell", "word": at + 1, "text": word, "version": at}
        for at, word in enumerate(said(game))
    ]
    for _ in range(2):
        last = ok(player.post("/gallimaufry/moves", json={"moves": moves}))["items"][-1]
        assert (last["status"], last["version"], last["correct"]) == ("won", 4, 4)
    assert ok(player.get(f"/gallimaufry/packs/{pack}/progress"))["missed"] == 1
    assert "4 of 4 words right first time" in ok(player.get(path(game, "share")))["text"]


def test_a_missed_word_comes_back_until_it_is_right_twice_in_a_row(player):
    pack = pack_of(player, TWENTY)
    game = deal(player, pack)
    hard, seen = said(game)[0], set(said(game))
    write(player, game, **{hard: "oops"})
    for text in (hard, "oops", hard, hard):
        progress = ok(player.get(f"/gallimaufry/packs/{pack}/progress"))
        assert (progress["learned"], progress["missed"]) == (len(seen) - 1, 1)
        game = deal(player, pack)
        assert said(game)[0] == hard
        write(player, game, **{hard: text})
        seen.update(said(game))
    progress = ok(player.get(f"/gallimaufry/packs/{pack}/progress"))
    assert (progress["learned"], progress["missed"], progress["word_count"]) == (20, 0, 20)
    assert hard.upper() in ok(player.get("/players/me/export"))["learned_words"]


def test_a_contest_ranks_and_reports_first_attempts(player, spelling_test):
    test = spelling_test
    ada, bo, cy = map(test.enter, ("Ada", "Bo", "Cy"))
    write(ada, test.begin(ada), believe="Beleive ", caught="=1+1")
    write(bo, test.begin(bo), believe="beleive")
    game = write(cy, test.begin(cy), believe="belive")
    for slot in range(1, 8):
        cy.play(game, "reveal", word=said(game).index("believe") + 1, slot=slot)
    assert sorted(test.table("name", "rank", "correct")) == [
        ("Ada", 3, 2),
        ("Bo", 1, 3),
        ("Cy", 1, 3),
    ]

    hardest = ok(test.get("words"))["items"][0]
    assert (hardest["word"], hardest["unaided"], hardest["misspelled"]) == ("BELIEVE", 0, 3)
    assert hardest["misspellings"] == [
        {"text": "beleive", "count": 2},
        {"text": "belive", "count": 1},
    ]
    rows = list(csv.DictReader(io.StringIO(test.get("results.csv").content.decode("utf-8-sig"))))
    assert (rows[2]["round_1_BELIEVE"], rows[2]["round_1_CAUGHT"]) == ("Beleive ", "'=1+1")
    file = io.BytesIO(test.get("results.xlsx").content)
    book = CalamineWorkbook.from_filelike(file)
    results, words = (book.get_sheet_by_name(x, load_merged_cells=False) for x in book.sheet_names)
    assert "=1+1" in results.to_python()[3]
    assert words.to_python()[1][5:9] == ["beleive", 2, "belive", 1]

    assert len(ok(test.get("spellings"))["items"]) == 3
    [own] = ok(test.get("spellings", by=cy))["items"]
    assert {"round": 1, "word": "BELIEVE", "attempt": "belive", "correct": False} in own["words"]

    cy.http.delete("/players/me").raise_for_status()
    assert "belive" not in test.get("spellings").text + test.get("words").text
    assert ok(test.get("words"))["items"][0]["misspelled"] == 3


def test_only_the_pupil_and_the_host_read_an_attempt(player, spelling_test, stranger):
    test = spelling_test
    ada, bo = test.enter("Ada"), test.enter("Bo")
    game = write(ada, test.begin(ada), caught="cort")
    test.do("close")
    replay = f"/gallimaufry/replays/{game['id']}"
    for reader in (ada, player):
        assert reader.get(replay).text.count('"cort"') == 2
    key = ok(ada.get(path(game, "watch")))["key"]
    watched = list(events_in(stranger.get(path(game, "events"), params={"key": key}).iter_lines()))
    challenge = bo.new("gallimaufry", challenge=game["id"])
    assert [word["slots"] for word in challenge["words"]] == [[]] * 4
    bo.play(write(bo, challenge, believe="beleive"), "resign")
    [attempt] = ok(ada.get(path(game, "attempts")))["items"]
    assert (attempt["outcome"], "beleive" in json.dumps(attempt)) == ("tied", False)
    seen = [watched[0], challenge, ok(bo.get(replay)), ok(stranger.get(replay))]
    seen += [ok(test.get(part, by=bo)) for part in ("standings", "spellings")]
    assert '"cort"' not in json.dumps(seen)


def test_a_pupil_practises_their_own_missed_words_after_the_close(player, spelling_test):
    test = spelling_test
    ada, bo = test.enter("Ada"), test.enter("Bo")
    write(ada, test.begin(ada), caught="cort", niño="nino")
    write(bo, test.begin(bo))
    practice = f"{test.path}/practice"
    refused(ada.post(practice), 409, "not_finished")
    test.do("close")
    refused(bo.post(practice), 409, "nothing_to_practise")
    refused(Player(player.server).post(practice), 404, "not_found")
    for key in ("first", "second"):
        game, again = (ok(ada.post(practice, headers={"Idempotency-Key": key}), 201) for _ in "12")
        assert (game["id"], game["category"]["id"]) == (again["id"], "pack")
        assert sorted(said(game)) == ["caught", "niño"]
        write(ada, game)
    refused(ada.post(practice), 409, "nothing_to_practise")
    assert test.table("name", "correct") == [("Bo", 4), ("Ada", 2)]


def test_a_markbook_counts_first_attempts_and_shows_what_was_written(player):
    made = ok(player.post("/groups", json={"name": "3B", "kind": "class", "members": ["Ada"]}), 201)
    [member], at = made["members"], f"/groups/{made['id']}"
    pack = pack_of(Player(player.server))  # A colleague's pack hides nothing in this variant.
    test = Contest(player, "gallimaufry", variant="spelling", category=pack, group=made["id"])
    signed_in = player.post("/groups/sign-in", json={"card": member["card"]}).json()
    ada = Player(player.server, signed_in["token"])
    game = write(ada, test.begin(ada), caught="cort")
    for slot in range(1, 7):
        ada.play(game, "reveal", word=said(game).index("caught") + 1, slot=slot)
    [result] = ok(player.get(f"{at}/results"))["items"][0]["results"]
    assert (result["mark"], result["correct"], result["finished"]) == (3, 3, True)
    for reader in (player, ada):
        word = ok(reader.get(f"{at}/members/{member['id']}/words"))["items"][0]
        assert (word["word"], word["misspelled"], word["missed"]) == ("CAUGHT", 1, 1)
        assert [(x["outcome"], x["attempt"]) for x in word["tries"]] == [("misspelled", "cort")]
    test.do("close")
    assert said(ok(ada.post(f"{test.path}/practice"), 201)) == ["caught"]


def test_a_contest_can_ask_by_the_clue(player):
    pack = pack_of(player, "niño - boy\nárbol - tree\ngato - cat\n")
    test = Contest(player, "gallimaufry", variant="spelling", category=pack, ask="clue")
    game = test.begin(test.enter())
    assert (test.made["ask"], game["ask"], game["keys"]) == ("clue", "clue", ["á", "ñ"])


def test_a_preview_names_the_words_that_need_a_sentence(player):
    preview = ok(player.post("/gallimaufry/packs/preview", content="night\ncat\ndog\n"))
    assert preview["alike"] == [{"word": "NIGHT", "kind": "sound", "like": ["knight"]}]
