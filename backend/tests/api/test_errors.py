"""Bad input gets a 4xx in the one error shape, and changes nothing."""

import pytest

from support.player import Player, cell, ok, path, refused

BAD_NUMBERS = ["9223372036854775808", "-1", "1.5", "true", "NaN"]


@pytest.mark.parametrize("number", [*BAD_NUMBERS, '"3"', "1e999", "9" * 5000], ids=lambda n: n[:20])
def test_a_bad_number_in_a_body_is_refused(player, number):
    state = player.new("gallimaufry")
    for body in (
        '{"cell": {"row": %s, "col": 1}}',
        '{"cell": {"row": 1, "col": 1}, "version": %s}',
    ):
        refused(player.post(path(state, "select"), content=body % number), 422, "invalid_request")
    assert player.read(state) == state


@pytest.mark.parametrize("number", BAD_NUMBERS)
def test_a_bad_number_in_a_query_is_refused(player, number):
    state = player.new("wordswap")
    places = [
        (at, name)
        for at in ("/wordswap/games", "/gallimaufry/packs")
        for name in ("limit", "cursor")
    ]
    for at, name in [*places, (path(state, "moves"), "after"), ("/wordswap/leaderboard", "limit")]:
        problem = refused(player.get(at, params={name: number}), 422, "invalid_request")
        assert [error["field"] for error in problem["errors"]] == [name]


@pytest.mark.parametrize("text", [r'"\ud800"', r'"a\u0000b"', "7", '"' + "x" * 101 + '"'], ids=len)
def test_bad_text_is_refused(player, text):
    for at, field in [
        ("/players", "name"),
        ("/players/transfer", "code"),
        ("/wordswap/games", "seed"),
        ("/wordswap/games", "challenge"),
        ("/wordswap/games", "daily"),
        ("/gallimaufry/games", "seed"),
        ("/gallimaufry/games", "category"),
    ]:
        refused(player.post(at, content=f'{{"{field}": {text}}}'), 422, "invalid_request")


@pytest.mark.parametrize("bad", ["%00", "a%00b", "%ED%A0%80", "%FF", "0" * 24, "x" * 3000], ids=len)
def test_an_id_that_is_not_one_is_not_found(player, bad):
    for at in ("wordswap/games/@", "wordswap/games/@/events", "wordswap/games/@/events?key=@"):
        refused(player.get(at.replace("@", bad)), 404, "not_found")
    for at in ("replays", "packs", "categories"):
        refused(player.get(f"gallimaufry/{at}/{bad}"), 404, "not_found")
    refused(player.post(f"gallimaufry/games/{bad}/resign"), 404, "not_found")
    refused(player.http.delete(f"gallimaufry/packs/{bad}"), 404, "not_found")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ('{"a": {"row": 7, "col": 1}, "b": {"row": 1, "col": 1}}', "a.row"),
        ('{"a": {"row": 1, "col": 1}, "b": {"row": 1, "col": 1}}', "b"),
        ('{"a": {"row": 1, "col": 1}, "b": {"row": 1, "col": 2}, "c": 1}', "c"),
        ('{"a": {"row": 1, "col": 1}}', "b"),
        ("", "body"),
        ("[]", "body"),
        ('{"a":', "body"),
        (b"\xff\xfe", "body"),
        pytest.param("[" * 8000 + "]" * 8000, "body", id="deep"),
    ],
)
def test_a_refusal_names_the_field(player, body, field):
    response = player.post(path(player.new("wordswap"), "swap"), content=body)
    assert [e["field"] for e in refused(response, 422, "invalid_request")["errors"]] == [field]


@pytest.mark.parametrize(
    "options",
    [
        {"category": "nope"},
        {"category": ""},
        {"daily": "2027-02-30"},
        {"daily": "20200101"},
        {"daily": "0001-01-01"},
        {"daily": "2020-01-01", "seed": "x"},
        {"daily": "2020-01-01", "category": "all"},
        {"challenge": "x", "category": "easy"},
    ],
    ids=str,
)
def test_options_that_make_no_sense_are_refused(player, options):
    refused(player.post("/gallimaufry/games", json=options), 422, "invalid_request")


def test_the_frameworks_own_errors_have_the_same_shape(stranger, server):
    for at in (
        "/chess/games",
        "/players/",
        f"{server.url}/nothing",
        f"{server.url}/%2e%2e/README.md",
    ):
        refused(stranger.get(at), 404, "not_found")
        refused(stranger.post(at), 404, "not_found")
    response = stranger.put("/players/me")
    refused(response, 405, "method_not_allowed")
    assert response.headers["allow"] == "DELETE, GET, PATCH"
    assert stranger.put("/contests/join").headers["allow"] == "POST"
    assert stranger.put("/contests/any").headers["allow"] == "DELETE, GET, PATCH"
    for at in ("/", "/docs", "/icons/icon.svg"):
        response = stranger.post(f"{server.url}{at}")
        refused(response, 405, "method_not_allowed")
        assert response.headers["allow"] == "GET"


@pytest.mark.parametrize("header", [None, b"Bearer", b"Bearer nope", b"Basic YTpi", b"Bearer \xff"])
def test_a_missing_or_unknown_token_is_unauthorized(player, stranger, header):
    state, headers = player.new("wordswap"), {"Authorization": header} if header else {}
    for method, at in [
        ("GET", path(state)),
        ("POST", path(state, "resign")),
        ("GET", "/players/me"),
    ]:
        response = stranger.request(method, at, headers=headers)
        refused(response, 401, "unauthorized")
        assert response.headers["www-authenticate"] == "Bearer"


def test_somebody_elses_game_is_not_found(player, server):
    state, other = player.new("wordswap"), Player(server)
    for end in ("moves", "events", "watch", "share", "analysis"):
        refused(other.get(path(state, end)), 404, "not_found")
    refused(other.get(path(state)), 404, "not_found")
    refused(other.attempt(state, "swap", a=cell(0), b=cell(1)), 404, "not_found")
    refused(player.attempt(state | {"game": "gallimaufry"}, "resign"), 404, "not_found")
    assert player.read(state) == state


@pytest.mark.parametrize("body", ["", "null", "[]"])
def test_a_move_that_needs_a_body_says_so(player, body):
    response = player.post(path(player.new("wordswap"), "swap"), content=body)
    assert refused(response, 422, "invalid_request")["detail"] == "body: Give a JSON object."


def test_json_is_read_whatever_the_content_type(stranger):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert (
        ok(stranger.post("/players", content='{"name": "ada"}', headers=form), 201)["name"] == "ada"
    )


@pytest.mark.parametrize(
    ("path", "sent", "reason", "values"),
    [
        ("/players", {"json": {"name": " "}}, "blank_name", None),
        ("/players", {"json": {"name": "Gypped"}}, "offensive_name", None),
        ("/players", {"json": {"name": "a\nb"}}, "forbidden_character", None),
        ("/players", {"json": {"name": "x" * 41}}, "text_too_long", {"limit": 40}),
        ("/players", {"json": {"name": "\U0001d160" * 40}}, "text_too_long", {"limit": 40}),
        ("/contests/join", {"json": {"code": "ZZZZZZ"}}, "wrong_contest_code", None),
        ("/gallimaufry/packs", {"content": b"anchor"}, "too_few", {"needed": 3, "count": 1}),
        ("/gallimaufry/packs", {"content": b"<html><p>"}, "not_a_list", {"kind": "HTML/XML"}),
    ],
)
def test_a_refusal_has_what_a_client_needs_to_say_it(player, path, sent, reason, values):
    problem = player.post(path, **sent).json()
    assert (problem["reason"], problem.get("values")) == (reason, values)
