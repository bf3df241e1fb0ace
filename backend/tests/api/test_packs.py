import unicodedata
from urllib.parse import parse_qs, urlsplit

from support.player import Player, events_in, ok, path, refused

CLUES = {
    "FORÊTS": "<img src=x onerror=alert(1)>",
    "MAÑANA": "rock & roll #1?",
    "МОЛОКО": "milk",
    "ZORBLA": "not in any dictionary",
    "CANDLE": "wax light",
    "DRAGON": "",
}
FILE = "word,clue\n" + "".join(f"{word.lower()},{clue}\n" for word, clue in CLUES.items())
OTHER_FILE = "anchor\nbasket\ncastle\ndoctor\nengine\nforest\nguitar\n"


def upload(player, text=FILE, **query):
    return ok(player.post("/gallimaufry/packs", params=query, content=text), 201)


def test_a_pack_reports_what_it_read_and_what_it_skipped(player):
    pack = upload(player, unicodedata.normalize("NFD", FILE) + "r2d2,a robot\n", name="Week 3")
    assert (pack["name"], pack["word_count"]) == ("Week 3", 6)
    assert {entry["word"]: entry["clue"] for entry in pack["entries"]} == CLUES
    assert [row["line"] for row in pack["skipped"]] == [8]


def test_anyone_with_the_id_plays_it_unranked_with_the_clues_as_typed(player, server):
    pack, pupil = upload(player), Player(server)
    state = pupil.new("gallimaufry", category=pack["id"])
    assert (state["ranked"], state["category"]["id"]) == (False, pack["id"])
    words = pupil.win(state)["words"]
    assert {word["answer"]: word["clue"] for word in words} == CLUES
    searches = {
        w["clue"]: w["lookup_url"] and parse_qs(urlsplit(w["lookup_url"]).query) for w in words
    }
    assert searches == {clue: {"q": [clue]} if clue else None for clue in CLUES.values()}


def test_a_seed_gives_a_whole_class_one_puzzle(player, server):
    pack = upload(player, OTHER_FILE)
    one, two = (Player(server).new("gallimaufry", category=pack["id"], seed="4b") for _ in range(2))
    assert (one["letters"], one["words"]) == (two["letters"], two["words"])


def test_only_the_owner_lists_reads_replaces_and_deletes(player, server, stranger):
    pack, other = upload(player), Player(server)
    at = f"/gallimaufry/packs/{pack['id']}"
    for method in ("GET", "PUT", "DELETE"):
        refused(other.http.request(method, at, content=OTHER_FILE), 404, "not_found")
    assert ok(other.get("/gallimaufry/packs"))["items"] == []
    assert pack["id"] not in stranger.get("/gallimaufry/categories").text
    assert ok(stranger.get(f"/gallimaufry/categories/{pack['id']}"))["word_count"] == 6
    assert ok(player.get(at))["entries"] == pack["entries"]
    newer = upload(player)
    first = ok(player.get("/gallimaufry/packs?limit=1"))
    second = ok(player.get("/gallimaufry/packs", params={"cursor": first["next_cursor"]}))
    assert [each["id"] for each in first["items"] + second["items"]] == [newer["id"], pack["id"]]


def test_a_pack_keeps_its_id_when_corrected_and_dealt_games_go_on(player):
    pack = upload(player, name="Week 3")
    at, state = f"/gallimaufry/packs/{pack['id']}", player.new("gallimaufry", category=pack["id"])
    refused(player.http.put(at, content="cat"), 422, "invalid_request")
    assert ok(player.get(at))["entries"] == pack["entries"]
    new = ok(player.http.put(at, content=OTHER_FILE))
    assert (new["id"], new["name"], new["word_count"]) == (pack["id"], "Week 3", 7)
    assert player.http.delete(at).status_code == 204
    refused(
        player.post("/gallimaufry/games", json={"category": pack["id"]}), 422, "invalid_request"
    )
    assert {word["answer"] for word in player.win(state)["words"]} == CLUES.keys()


def test_a_file_that_is_too_small_or_too_large_is_refused(player):
    problem = refused(
        player.post("/gallimaufry/packs", content="anchor\nr2d2\n"), 422, "invalid_request"
    )
    assert [error["field"] for error in problem["errors"]] == ["body", "line 2"]
    refused(player.post("/gallimaufry/packs", content=b"a" * 2**21), 413, "too_large")
    refused(player.post("/gallimaufry/packs", content="anchor\n" * 10_002), 413, "too_large")
    refused(player.post("/gallimaufry/packs?name=a%00b", content=FILE), 422, "invalid_request")


def test_no_replay_watcher_or_challenge_learns_the_packs_id(player, server, stranger):
    pack = upload(player, name="Week 3")
    state = player.play(player.new("gallimaufry", category=pack["id"]), "resign")
    watched = stranger.get(ok(player.get(path(state, "watch")))["events_url"]).text
    replay = ok(stranger.get(f"/gallimaufry/replays/{state['id']}"))
    challenge = Player(server).new("gallimaufry", challenge=state["id"])
    for shown in (replay["start"], replay["end"], challenge, *events_in(watched.splitlines())):
        assert shown["category"] == {"id": "pack", "name": "Week 3", "language": None}
    assert pack["id"] not in f"{watched}{replay}{challenge}{player.get(path(state, 'share')).text}"
