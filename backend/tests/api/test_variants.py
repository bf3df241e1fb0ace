"""Ten Swaps and Face Down, wherever a game goes."""

import json

import httpx
import pytest

from sixgrid.games.rules import Ruleset
from sixgrid.games.wordswap import score_swap
from sixgrid.games.wordswap.analysis import best_offers
from sixgrid.links import end_of_link
from sixgrid.words import stock
from support.player import Player, board_of, cell, events_in, ok, path, refused

DAY = "2027-03-15"
NOON = f"{DAY}T12:00Z"
LONG_WORDS = stock.built_in().wordswap_rules(Ruleset("puzzle")).language


def best_familiar(state):
    a, b, _ = best_offers(board_of(state), LONG_WORDS)[1]
    return {"a": cell(a), "b": cell(b)}


def miss(state):
    b = next(b for b in range(1, 36) if not score_swap(board_of(state), 0, b, LONG_WORDS))
    return {"a": cell(0), "b": cell(b)}


def share(player, state):
    return ok(player.get(path(state, "share")))


def open_clues(player, state, *words):
    for word in words:
        state = player.play(state, "clue", word=word)
    return state


def test_ten_swaps_from_the_deal_to_the_end_card(own_server):
    player = Player(own_server, kind="bot")
    state = player.new("wordswap", variant="puzzle")
    assert (state["variant"], state["language"]) == ("puzzle", "en")
    assert (state["clock"], state["swaps_left"], state["grades"]) == (None, 10, [])
    for move in ("pause", "scramble", "resume"):
        refused(player.attempt(state, move), 409, "wrong_variant")
    for _ in range(9):
        state = player.play(state, "swap", **best_familiar(state))
    refused(player.get(path(state, "analysis")), 409, "not_finished")
    state = player.play(state, "swap", **miss(state))
    assert state["grades"] == ["great"] * 9 + ["miss"]
    assert (state["status"], state["end_reason"]) == ("over", "out_of_swaps")
    assert [each["outcome"]["grade"] for each in player.log(state)] == state["grades"]
    assert share(player, state)["text"].splitlines()[:2] == ["Ten Swaps", "🟩" * 9 + "⬜"]

    analysis = ok(player.get(path(state, "analysis")))
    missed = analysis["swaps"][9]["best_familiar"]["points"]
    assert analysis["familiar_points"] == state["score"] + missed
    assert analysis["familiar_share"] == state["score"] / (state["score"] + missed)
    for variant, scores in (("puzzle", [state["score"]]), ("classic", [])):
        board = ok(player.get(f"/wordswap/leaderboard?kind=bot&variant={variant}"))
        assert [row["score"] for row in board["items"]] == scores
    stats = ok(player.get("/players/me/stats"))["wordswap"]
    assert (stats["played"], stats["best_score"]) == (1, None)
    [records] = stats["variants"]
    assert (records["variant"], records["best_score"]) == ("puzzle", state["score"])

    challenge = Player(own_server).new("wordswap", challenge=state["id"])
    assert (challenge["variant"], challenge["swaps_left"]) == ("puzzle", 10)
    assert (
        challenge["board"] == ok(player.get(f"/wordswap/replays/{state['id']}"))["start"]["board"]
    )


@pytest.mark.parametrize(
    ("at", "body", "said"),
    [
        ("/wordswap/games", {"variant": "puzzle", "clock": "turn"}, "no clock"),
        (
            "/wordswap/games",
            {"variant": "puzzle", "clock": "live", "daily": "2020-01-01"},
            "no clock",
        ),
        ("/wordswap/games", {"variant": "chess"}, "puzzle"),
        ("/wordswap/games", {"variant": "puzzle", "challenge": "any"}, "its own variant"),
        ("/wordswap/games", {"language": "xx"}, "languages: en"),
        ("/gallimaufry/games", {"language": "", "daily": "2020-01-01"}, "languages: en"),
        (
            "/gallimaufry/games",
            {"variant": "puzzle", "daily": DAY, "category": "easy"},
            "own words",
        ),
        ("/contests", {"game": "wordswap", "variant": "puzzle", "clock": "turn"}, "no clock"),
        ("/contests", {"game": "gallimaufry", "language": "xx"}, "languages: en"),
    ],
)
def test_options_that_do_not_fit_are_refused(player, at, body, said):
    assert said in json.dumps(refused(player.post(at, json=body), 422, "invalid_request"))


def test_a_lookup_takes_only_a_known_language(player):
    assert ok(player.get("/languages"))["items"][0]["id"] == "en"
    of_both = [
        f"/{game}/{at}" for game in ("wordswap", "gallimaufry") for at in ("leaderboard", "games")
    ]
    for at in (
        "/dictionary",
        "/wordswap/rules",
        "/gallimaufry/words",
        "/gallimaufry/categories",
        *of_both,
    ):
        assert player.get(at, params={"language": "en"}).status_code == 200
        problem = refused(player.get(at, params={"language": "xx"}), 422, "invalid_request")
        assert problem["errors"][0]["field"] == "language"


def test_nothing_shows_a_hidden_clue_while_the_game_is_in_play(server, player):
    state = player.new("gallimaufry", variant="puzzle", category="all")
    clues = [entry["clue"] for entry in server.stored(state["id"])["entries"]]
    assert [word["clue"] for word in state["words"]] == [None] * 6
    state = open_clues(player, state, 3, 3)
    for slot in range(1, 7):
        state = player.play(state, "reveal", word=1, slot=slot)
    state = open_clues(player, state, 1)
    assert state["clues_opened"] == 1
    assert [word["clue"] for word in state["words"]] == [clues[0], None, clues[2], None, None, None]
    assert [bool(word["lookup_url"]) for word in state["words"]] == [1, 0, 1, 0, 0, 0]

    key = ok(player.get(path(state, "watch")))["key"]
    with player.follow(state, params={"key": key}) as lines:
        seen = [next(events_in(lines))]
    many = {"moves": [{"id": state["id"], "move": "clue", "word": 3}]}
    seen.append(ok(player.post("/gallimaufry/moves", json=many)))
    for at in (path(state), path(state, "moves"), "/gallimaufry/games", "/players/me/export"):
        seen.append(ok(player.get(at)))
    shown = [clue for clue in clues if json.dumps(clue) in json.dumps(seen)]
    assert shown == [clues[0], clues[2]]
    refused(player.get(f"/gallimaufry/replays/{state['id']}"), 404, "not_found")
    assert [word["clue"] for word in player.play(state, "resign")["words"]] == clues
    refused(player.attempt(player.new("gallimaufry"), "clue", word=1), 409, "wrong_variant")


def test_face_down_ranks_by_reveals_then_clues_and_compares_once_there_are_enough(server):
    server.clock.set(NOON)
    games = []
    for clues, reveals in [((), 1), ((1, 2), 0), ((2,), 0), ((), 0), ((1, 2, 3), 0), ((5,), 2)]:
        if games:
            assert share(*games[-1])["comparison"] is None
        player = Player(server, kind="bot")
        state = open_clues(player, player.new("gallimaufry", variant="puzzle", daily=DAY), *clues)
        games.append((player, player.win(state, reveals=reveals)))
    query = {"variant": "puzzle", "kind": "bot", "daily": DAY}
    rows = ok(player.get("/gallimaufry/leaderboard", params=query))["items"]
    figures = [(row["reveals"], row["clues_opened"]) for row in rows]
    assert figures == [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (2, 1)]
    boards = ok(player.get("/gallimaufry/leaderboards", params={"daily": DAY}))["items"]
    assert boards == [{**query, "language": "en"}]

    assert games[5][1]["grades"] == ["unaided"] * 4 + ["clue", "reveal"]
    card = share(*games[2])
    assert (card["comparison"], card["streak"]) == ({"others": 5, "better": 1, "worse": 4}, 1)
    assert card["text"].splitlines()[:2] == [f"Face Down · {DAY}", "🟩🟦🟩🟩🟩🟩"]
    assert card["url"].endswith(f"#/gallimaufry/daily/{DAY}/puzzle/en")


def test_each_variant_has_its_own_daily(server, player):
    server.clock.set(NOON)
    answers = {}
    for game in ("wordswap", "gallimaufry"):
        for variant in ("classic", "puzzle"):
            state = player.new(game, variant=variant, daily=DAY)
            assert (state["ranked"], state["retry"]) == (True, False)
            again = ok(player.post(f"/{game}/games", json={"variant": variant, "daily": DAY}))
            listed = ok(player.get(f"/{game}/games", params={"variant": variant, "daily": DAY}))
            assert [each["id"] for each in listed["items"]] == [state["id"]] == [again["id"]]
            answers[variant] = {
                each["word"] for each in server.stored(state["id"]).get("entries", ())
            }
    assert state["category"] == {"id": "all", "name": "Hard", "language": None}
    assert answers["puzzle"] <= stock.built_in().familiar - answers["classic"]


def test_a_face_down_contest_ranks_by_clues_before_time(server, player):
    contest = ok(player.post("/contests", json={"game": "gallimaufry", "variant": "puzzle"}), 201)
    assert (contest["name"], contest["variant"]) == ("Face Down", "puzzle")
    for clues in [(1, 2), (4,)]:
        entrant = Player(server)
        ok(entrant.post("/contests/join", json={"code": contest["code"]}))
        state = entrant.new("gallimaufry", contest=contest["id"], round=1)
        assert [word["clue"] for word in state["words"]] == [None] * 6
        server.clock.advance(9_000 // len(clues))
        entrant.win(open_clues(entrant, state, *clues))
    at = f"/contests/{contest['id']}"
    ok(player.post(f"{at}/close"))
    rows = ok(player.get(f"{at}/standings"))["items"]
    assert [(row["rank"], row["clues_opened"]) for row in rows] == [(1, 1), (2, 2)]
    assert rows[0]["elapsed_ms"] > rows[1]["elapsed_ms"]
    assert "reveals,clues_opened,elapsed_ms" in player.get(f"{at}/results.csv").text
    assert ok(player.post(f"{at}/rematch"), 201)["variant"] == "puzzle"


def test_a_ten_swaps_contest_has_no_clock(player):
    contest = ok(player.post("/contests", json={"game": "wordswap", "variant": "puzzle"}), 201)
    ok(player.post("/contests/join", json={"code": contest["code"]}))
    state = player.new("wordswap", contest=contest["id"], round=1)
    assert (contest["clock"], state["clock"], state["swaps_left"]) == (None, None, 10)
    state = player.play(state, "swap", **best_familiar(state))
    [row] = ok(player.get(f"/contests/{contest['id']}/standings"))["items"]
    assert row["score"] == state["score"] > 0


@pytest.mark.parametrize(
    ("game", "title"), [("wordswap", "Ten Swaps"), ("gallimaufry", "Face Down")]
)
def test_a_shared_link_has_a_title_and_a_picture_for_a_crawler(server, player, game, title):
    state = player.play(player.new(game, variant="puzzle"), "resign")
    url = share(player, state)["url"]
    assert end_of_link(url) == state["id"]
    page = httpx.get(url.partition("#")[0], trust_env=False).text
    assert f'<meta property="og:title" content="{title} · Sixgrid">' in page
    picture = page.partition('"og:image" content="')[2].partition('"')[0]
    assert picture == f"{server.url}/icons/preview-{game}.png"
    assert httpx.get(picture, trust_env=False).headers["content-type"] == "image/png"
