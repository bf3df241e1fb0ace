import csv
import io
from itertools import product

from sixgrid.service.clock import moment
from support.player import Player, cell, events_in, ok, path, refused

PACKS = "/gallimaufry/packs"
FILE = (
    "ice cream - I like ice cream\nox - A strong beast\nराष्ट्रपति - president\nl'entrée - the hall\n"
)
FACES = {
    "ICE CREAM": [*"ICECREAM"],
    "OX": [*"OX"],
    "राष्ट्रपति": ["रा", "ष्ट्र", "प", "ति"],
    "L'ENTRÉE": [*"LENTRÉE"],
}


def upload(player, text=FILE, **query):
    return ok(player.post(PACKS, params=query, content=text), 201)


def preview(player, text, **query):
    return ok(player.post(f"{PACKS}/preview", params=query, content=text))


def answers_of(player, pack):
    state = player.play(player.new("gallimaufry", category=pack["id"]), "resign")
    return [word["answer"] for word in state["words"]]


def test_a_game_is_played_logged_shared_watched_and_sent_on(player, server, stranger):
    start = state = player.new("gallimaufry", category=upload(player)["id"])
    cells = [each for row in state["letters"] for each in row]
    assert [each["placed"] for each in cells] == [not each["letter"] for each in cells]
    assert "I like ___" in [word["clue"] for word in state["words"]]
    assert not any("cream" in word["lookup_url"] for word in state["words"])
    longest = 1 + len(state["words"][0]["slots"])
    for field, lacking in {"word": 5, "slot": longest}.items():
        answer = player.attempt(state, "reveal", **{"word": 1, "slot": 1, field: lacking})
        assert refused(answer, 422, "invalid_request")["errors"][0]["field"] == field

    rows = enumerate(state["words"], 1)
    spots = [{"word": n, "slot": s + 1} for n, word in rows for s in range(len(word["slots"]))]
    for spot, home in zip(spots[:-1], server.stored(state["id"])["homes"], strict=False):
        state = player.play(state, "place", cell=cell(home), **spot)
    state = player.play(state, "reveal", **spots[-1])
    assert (state["status"], state["direction"]) == ("won", "ltr")
    assert {w["answer"]: [slot["letter"] for slot in w["slots"]] for w in state["words"]} == FACES
    for word in state["words"]:
        assert "".join(slot["before"] + slot["letter"] for slot in word["slots"]) == word["answer"]

    replay = ok(stranger.get(f"/gallimaufry/replays/{state['id']}"))
    changes = [move["outcome"]["changes"][0] for move in replay["moves"]]
    assert [{"word": each["word"], "slot": each["slot"]} for each in changes] == spots
    assert "\n🟩🟩🟩🟨\n" in ok(player.get(path(state, "share")))["text"]
    watched = stranger.get(ok(player.get(path(state, "watch")))["events_url"]).text
    assert next(events_in(watched.splitlines()))["words"] == state["words"]
    friend = Player(server)
    again = friend.play(friend.new("gallimaufry", challenge=state["id"]), "resign")
    assert again["letters"] == start["letters"]
    assert "0 of 4 words" in ok(friend.get(path(again, "share")))["text"]


def test_words_of_one_tile_and_words_with_marks_are_played(player):
    words = ["माँ", "צ׳יפס", "GIRLS'", "COL·LEGI", "می\u200cروم"]
    state = player.new("gallimaufry", category=upload(player, "\n".join(words))["id"])
    for number, word in enumerate(state["words"], 1):
        for slot in range(1, len(word["slots"]) + 1):
            state = player.play(state, "reveal", word=number, slot=slot)
    shown = ["".join(x["before"] + x["letter"] for x in word["slots"]) for word in state["words"]]
    assert (state["status"], sorted(shown)) == ("won", sorted(words))


def test_a_skipped_row_has_a_code_its_values_and_its_text(player):
    text = "cat - Purrs\ndog - Barks\nhen - Lays\nCat - Again"
    for answer in (upload(player, text), preview(player, text)):
        [row] = answer["skipped"]
        assert (row["code"], row["values"]) == ("duplicate", {"word": "CAT", "line": 1})
        assert row["text"] == "Cat - Again"


def test_hebrew_fills_from_the_right(player):
    state = player.new("gallimaufry", category=upload(player, "ספר\nחלון\nשולחן\ncat")["id"])
    assert state["direction"] == "rtl"
    assert sorted(word["direction"] for word in state["words"]) == ["ltr", "rtl", "rtl", "rtl"]


def test_next_deals_take_the_words_not_yet_had_whatever_is_played_between(player):
    words = [f"LE {a}{b}" for a, b in product("ABCDEF", "GHI")]
    pack, twin = (upload(player, "\n".join(words)) for _ in range(2))
    had = []
    for _ in range(3):
        had += answers_of(player, pack)
        answers_of(player, twin)
    assert sorted(had) == words
    assert player.http.delete(f"{PACKS}/{pack['id']}").status_code == 204


def test_a_pack_keeps_its_lengths_unless_they_are_given(player):
    at = f"{PACKS}/{upload(player)['id']}"
    assert ok(player.http.put(at, content="cat\ndog\nhen"))["lengths"] == "any"
    refused(player.http.put(f"{at}?lengths=six", content="cat\ndog\nhen"), 422, "invalid_request")
    assert ok(player.get(PACKS))["items"][0]["lengths"] == ok(player.get(at))["lengths"] == "any"


def test_doubt_is_a_warning_under_either_lengths(player):
    text = "\n".join(f"plane{letter},world{letter}" for letter in "abcdef")
    for lengths in ("six", "any"):
        [warning] = upload(player, text, lengths=lengths)["warnings"]
        assert (warning["code"], warning["values"]) == ("word_column", {"column": 1, "other": 2})
    named = upload(player, text, lengths="six", word_column=2)
    assert (named["entries"][0], named["warnings"]) == ({"word": "WORLDA", "clue": "planea"}, [])


def test_a_preview_traces_each_row_and_its_edit_is_saved_as_shown(player):
    shown = preview(player, "Week 3\n\nNo.;Term;Hint\n1;cat;Purrs\n2;d0g;Barks\n3;hen/hens;Lays")
    assert shown["rows"][:3] == [["Week 3"], ["No.", "Term", "Hint"], ["1", "cat", "Purrs"]]
    assert shown["columns"][1] == {"name": "Term", "samples": ["cat", "hen/hens"]}
    assert [shown[key] for key in ("header_row", "word_column", "clue_column")] == [2, 2, 3]
    assert [(each["row"], each["line"]) for each in shown["entries"]] == [(3, 4), (5, 6), (5, 6)]
    assert [(x["row"], x["word"], x["clue"]) for x in shown["skipped"]][1] == (4, "d0g", "Barks")
    assert ok(player.get(PACKS))["items"] == []

    edited = [(each["word"], each["clue"]) for each in shown["entries"]] + [("DOG", "Barks")]
    text = io.StringIO()
    csv.writer(text).writerows([("Word", "Clue"), *edited])
    pack = upload(player, text.getvalue(), word_column=1, clue_column=2)
    assert [(each["word"], each["clue"]) for each in pack["entries"]] == edited


def test_a_preview_of_too_little_is_a_warning(player):
    for text in ("", "cat"):
        assert [each["code"] for each in preview(player, text)["warnings"]] == ["too_few"]
    refused(player.post(f"{PACKS}/preview", content="%PDF-1.7"), 422, "invalid_request")


def test_a_preview_names_the_seeds_whose_puzzle_an_edit_would_change(player):
    words = [f"word{letter}" for letter in "abcdefghijkl"]
    pack, seeds = upload(player, "\n".join(words))["id"], list("0123456789")

    def changed(lines):
        return preview(player, "\n".join(lines), pack=pack, seed=seeds)["changed_seeds"]

    def grids():
        return [player.new("gallimaufry", category=pack, seed=seed)["letters"] for seed in seeds]

    assert changed(f"{word} - Now with a clue" for word in words) == []
    assert changed([]) == seeds
    edited, before = [*words[:-1], "other"], grids()
    foretold = changed(edited)
    ok(player.http.put(f"{PACKS}/{pack}", content="\n".join(edited)))
    assert foretold == [s for s, old, new in zip(seeds, before, grids(), strict=True) if old != new]
    assert 0 < len(foretold) < len(seeds)
    asked = Player(player.server).post(f"{PACKS}/preview", params={"pack": pack}, content=FILE)
    refused(asked, 404, "not_found")


def test_games_are_found_by_a_seed_that_the_player_gave(player):
    def found(seed):
        page = ok(player.get("/gallimaufry/games", params={"seed": seed}))
        return [game["id"] for game in page["items"]]

    wanted, *_ = (player.new("gallimaufry", seed=seed) for seed in ("week 3", "week 4"))
    assert found("week 3") == [wanted["id"]]
    assert found(player.play(player.new("gallimaufry"), "resign")["seed"]) == []


def test_a_win_with_fewer_letters_counts_but_sets_no_record(player):
    state = player.new("gallimaufry", category=upload(player, "ox\nax\ngo")["id"])
    for word, slot in product((1, 2, 3), (1, 2)):
        state = player.play(state, "reveal", word=word, slot=slot)
    stats = ok(player.get("/players/me/stats"))["gallimaufry"]
    assert (stats["wins"], stats["best_win"]) == (1, None)


def sheets_of(client, category, **query):
    return ok(client.get(f"/gallimaufry/categories/{category}/worksheets", params=query))


def test_worksheets_cover_a_pack_and_can_be_printed_again(player):
    pack = upload(player, FILE + "".join(f"elephant{letter} - big\n" for letter in "abcdefghi"))
    whole = sheets_of(player, pack["id"])
    assert len(whole["items"]) == whole["total"] > 2
    banks = {word for sheet in whole["items"] for word in sheet["word_bank"]}
    assert banks == {entry["word"] for entry in pack["entries"]}
    for sheet in whole["items"]:
        grid = [(x["letter"], x["code"]) for row in sheet["letters"] for x in row if x["letter"]]
        letters = [letter for row in sheet["key"] for letter in row["letters"]]
        codes = [slot["code"] for word in sheet["words"] for slot in word["slots"]]
        assert sorted(zip(letters, codes, strict=True)) == sorted(grid)
    second = sheets_of(player, pack["id"], seed=whole["seed"], first=2, limit=1)
    assert second["items"] == whole["items"][1:2]
    assert sheets_of(player, pack["id"])["items"] != whole["items"]


def test_worksheets_of_another_players_pack_hold_no_answer(player, server, stranger):
    pack = upload(player)
    [own] = sheets_of(player, pack["id"], seed="a")["items"]
    for other in (stranger, Player(server)):
        sheets = sheets_of(other, pack["id"], seed="a")
        assert sheets["items"] == [{**own, "key": None, "word_bank": None}]
        assert "ICE CREAM" not in str(sheets).upper()


def test_worksheets_of_a_category_take_no_account_of_the_daily(player, server, stranger):
    before = sheets_of(stranger, "easy", seed="a")
    assert (len(before["items"]), before["has_key"]) == (20, True)
    player.new("gallimaufry", daily=str(moment(server.clock()).date()))
    assert sheets_of(stranger, "easy", seed="a") == before
    refused(stranger.get("/gallimaufry/categories/daily/worksheets"), 404, "not_found")
