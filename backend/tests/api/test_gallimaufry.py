import re
from urllib.parse import parse_qs, urlsplit

from support.player import Player, cell, ok, path, refused, slot


def cell_with_code(state, wanted):
    letters = [letter for row in state["letters"] for letter in row]
    return cell(next(index for index, letter in enumerate(letters) if wanted(letter["code"])))


def test_a_new_game_needs_no_body_and_is_easy(player):
    response = player.post("/gallimaufry/games")
    state = ok(response, 201)
    assert response.headers["location"] == f"/api/v1{path(state)}"
    assert state["category"] == {"id": "easy", "name": "Easy", "language": None}
    assert (state["status"], state["version"], state["ranked"]) == ("playing", 0, True)
    nulls = ("seed", "ended_at", "end_reason", "selected", "jubilation", "daily", "challenge")
    assert [state[name] for name in nulls] == [None] * len(nulls)
    codes = [[letter["code"] for letter in row] for row in state["letters"]]
    assert codes == [[row + col for col in range(1, 7)] for row in range(1, 7)]
    word = state["words"][0]
    assert parse_qs(urlsplit(word["lookup_url"]).query) == {"q": [word["clue"]]}
    assert player.read(state) == state


def test_six_solved_words_win_and_show_the_seed(player, server):
    state = player.new("gallimaufry", category="christmas")
    server.clock.advance(83_000)
    state = player.win(state)
    server.clock.advance(5_000)
    assert player.read(state) == state
    assert (state["status"], state["end_reason"], state["version"]) == ("won", "solved", 36)
    assert (state["elapsed_ms"], state["reveals"]) == (83_000, 0)
    assert state["jubilation"].endswith("!")
    assert [word["answer"] for word in state["words"]] == server.answers(state["id"])
    refused(player.attempt(state, "remove", **slot(0)), 409, "game_over")
    again = player.new("gallimaufry", category="christmas", seed=state["seed"])
    assert server.stored(again["id"])["homes"] == server.stored(state["id"])["homes"]
    assert server.answers(again["id"]) == server.answers(state["id"])
    assert (again["ranked"], again["seed"]) == (False, state["seed"])


def test_select_place_and_remove_with_their_refusals(player):
    state = player.new("gallimaufry")
    code = state["words"][0]["slots"][0]["code"]
    fits = cell_with_code(state, lambda each: each == code)
    unfit = cell_with_code(state, lambda each: each != code)
    refused(player.attempt(state, "place", **slot(0)), 409, "nothing_selected")
    refused(player.attempt(state, "remove", **slot(0)), 409, "slot_empty")
    state = player.play(state, "select", cell=unfit)
    refused(player.attempt(state, "place", **slot(0)), 409, "code_mismatch")
    assert player.read(state) == state
    assert state["selected"] == unfit

    state = player.play(state, "place", cell=fits, **slot(0))
    letter = state["letters"][fits["row"] - 1][fits["col"] - 1]
    assert state["words"][0]["slots"][0] == {
        "code": code,
        "letter": letter["letter"],
        "cell": fits,
        "before": "",
    }
    assert (letter["placed"], state["selected"]) == (True, None)
    refused(player.attempt(state, "select", cell=fits), 409, "already_placed")

    state = player.play(state, "remove", **slot(0))
    log = player.log(state, after=1)
    assert [(each["version"], each["move"], each["input"]) for each in log] == [
        (2, "place", {"word": 1, "slot": 1, "cell": fits}),
        (3, "remove", {"word": 1, "slot": 1}),
    ]
    assert log[1]["outcome"]["changes"] == [{"word": 1, "slot": 1, "letter": None, "cell": None}]


def test_a_solved_word_shows_its_answer_and_resigning_shows_all(player, server):
    state = player.new("gallimaufry")
    answers = server.answers(state["id"])
    for index in range(6):
        state = player.play(state, "reveal", **slot(index))
    assert [word["answer"] for word in state["words"]] == [answers[0], *[None] * 5]
    state = ok(player.post(path(state, "resign")))
    assert (state["status"], state["reveals"], state["jubilation"]) == ("resigned", 6, None)
    assert [word["answer"] for word in state["words"]] == answers


def test_no_route_gives_away_an_unfinished_game(server):
    player = Player(server)
    state = player.new("gallimaufry", category="all")
    seen = [player.attempt(state, "select", cell=cell(0)).text, str(state)]
    with player.follow(state) as lines:
        seen.append(next(lines))
    routes = [path(state, end) for end in ("moves", "watch", "share")]
    routes += [path(state), "/gallimaufry/games", f"/gallimaufry/replays/{state['id']}"]
    seen += [player.get(route).text for route in [*routes, "/players/me/export", "/players/me"]]
    seen.append(player.post("/gallimaufry/games", json={"challenge": state["id"]}).text)
    text = "\n".join(seen)
    assert state["words"][0]["lookup_url"] in text
    assert set(re.findall("[A-Z]{6}", text)).isdisjoint(server.answers(state["id"]))
    assert player.play(state, "resign")["seed"] not in text
    # An empty slot shows its code, and nothing from which its letter's cell could be told.
    slots = [each for word in state["words"] for each in word["slots"]]
    assert all(
        each == {"code": each["code"], "letter": None, "cell": None, "before": ""} for each in slots
    )


def test_unseeded_games_use_up_a_category_before_repeating_a_word(player, server, stranger):
    size = ok(stranger.get("/gallimaufry/categories/halloween"))["word_count"]
    games = [player.new("gallimaufry", category="halloween") for _ in range(size // 6 + 3)]
    words = [word for game in games for word in server.answers(game["id"])]
    assert len(set(words[: size // 6 * 6])) == size // 6 * 6
    assert all(len(set(words[start : start + 24])) == 24 for start in range(0, len(words) - 23, 6))


def test_the_categories_and_word_lists_need_no_token(stranger):
    items = ok(stranger.get("/gallimaufry/categories"))["items"]
    assert [item["id"] for item in items[:2]] == ["easy", "all"]
    assert {"christmas", "halloween"} < {item["id"] for item in items}
    dictionary, words = stranger.get("/dictionary"), stranger.get("/gallimaufry/words")
    assert dictionary.headers["content-type"].startswith("text/plain")
    assert "DASHER" in set(words.text.split()) - set(dictionary.text.split())
    assert {len(word) for word in words.text.split()} == {6}
    known = {"If-None-Match": dictionary.headers["etag"]}
    assert stranger.get("/dictionary", headers=known).status_code == 304
    assert stranger.get("/gallimaufry/words", headers=known).status_code == 200


def test_a_long_log_comes_whole_from_any_version(player):
    state = player.new("gallimaufry")
    for _ in range(101):
        player.play(state, "select", cell=cell(0))
    for after in (0, 1, 50, 100, 101, 5000):
        assert [each["version"] for each in player.log(state, after=after)] == [
            *range(after + 1, 102)
        ]


def test_the_five_thousandth_move_ends_the_game(player, server):
    state = player.new("gallimaufry")
    server.sql("UPDATE games SET version = 4998 WHERE id = :id", id=state["id"])
    assert player.play(state, "select", cell=cell(0))["status"] == "playing"
    state = player.play(state, "reveal", **slot(0))
    assert (state["version"], state["end_reason"], state["reveals"]) == (5000, "move_limit", 1)
    refused(player.attempt(state, "select", cell=cell(1)), 409, "game_over")
