from datetime import date

import pytest

from sixgrid.bots import Scorer
from sixgrid.client import ApiError, Client, _connection

WORDS = "\n".join(["planet - a world", "garden", "silver", "monkey", "bridge", "window", "c4t"])


def code_of(request, *arguments, **options):
    with pytest.raises(ApiError) as failure:
        request(*arguments, **options)
    return failure.value.code


def test_a_token_is_the_same_player_again_and_is_not_printed(server):
    with Client(server.url) as client:
        assert code_of(client.me) == "unauthorized"
        player = client.register("grace", kind="human")
    assert (player.name, player.kind) == ("grace", "human")
    assert client.token not in repr(player)
    with Client(f"{server.url}/api/v1/", token=f"{client.token}\n") as again:
        assert again.me() == player


@pytest.mark.parametrize("url", ["", "localhost:8000", "ftp://localhost", "http://localhost:x"])
def test_an_address_must_be_an_http_url(url):
    with pytest.raises(ValueError, match="not a server's address"):
        Client(url)


def test_a_local_server_is_not_sought_through_the_environments_proxy(server, proxy, monkeypatch):
    for name in "no_proxy", "NO_PROXY":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", proxy.url)
    with Client(server.url, retries=0) as client:
        assert client.wordswap.rules().coefficients[6] == 13
    assert proxy.seen == []


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("all_proxy", "socks5://127.0.0.1:1", "names a SOCKS proxy"),
        ("all_proxy", "gopher://ada:hunter2@127.0.0.1:1", "not a proxy's address"),
        ("SSL_CERT_FILE", "no-such-file.pem", "SSL_CERT_FILE"),
    ],
)
def test_an_environment_that_cannot_work_gets_one_line(monkeypatch, name, value, reason):
    for each in "no_proxy", "NO_PROXY":
        monkeypatch.delenv(each, raising=False)
    monkeypatch.setenv(name, value)
    with pytest.raises(ValueError, match=reason) as failure:
        Client("https://words.example")  # Making a client sends nothing.
    assert "hunter2" not in str(failure.value)


def test_a_game_of_wordswap_from_deal_to_analysis(client):
    api, scorer = client.wordswap, Scorer(client)
    game = start = api.new(clock="turn")
    assert code_of(api.scramble, game) == "locked"
    while not game.unlocked:
        best = scorer.swaps(game.rows)[0]
        game = api.swap(game, best.a, best.b)
        assert game.last_swap.points == best.points
        assert {best.a, best.b} & {cell for word in game.last_swap.words for cell in word.cells}
    assert code_of(api.scramble, start) == "stale_version"

    paused = api.pause(game)
    assert (paused.status, paused.board, paused.rows) == ("paused", None, [])
    assert api.resume(paused).rows == game.rows
    end = api.resign(api.get(game.id))

    assert [each.move for each in api.moves(end.id, after=game.version)] == [
        "pause",
        "resume",
        "resign",
    ]
    replay = api.replay(end.id)
    assert (replay.player.name, replay.start.rows, replay.end) == ("ada", start.rows, end)
    assert api.analysis(end.id).share == 1
    board = api.leaderboard(kind="bot", clock="turn", limit=100)
    assert [(each.score, each.replay) for each in board if each.you] == [(end.score, end.id)]
    assert api.new(challenge=end.id).rows == api.new(seed=end.seed).rows == start.rows


def test_a_game_of_gallimaufry_move_by_move(client):
    api = client.gallimaufry
    game = api.reveal(api.new(category="christmas", seed="holly"), 2, 3)
    cell = game.words[1].slots[2].cell
    assert game.letters[cell.row - 1][cell.col - 1].placed
    game = api.select(api.remove(game, 2, 3), cell)
    assert game.selected == cell
    game = api.place(game, 2, 3)
    assert (game.words[1].slots[2].cell, game.reveals) == (cell, 1)
    assert {word.answer for word in api.resign(game).words} <= api.words()


def test_a_daily_puzzle_goes_by_a_date_or_its_text(client):
    api, day = client.gallimaufry, date(2020, 2, 29)
    game = api.new(daily=day)
    assert (game.daily, game.letters) == (day, api.new(daily="2020-02-29").letters)

    game = api.new(daily=game.created_at.date())
    for slot in range(36):
        game = api.reveal(game, slot // 6 + 1, slot % 6 + 1)
    board = api.leaderboard(kind="bot", daily=game.daily, limit=100)
    assert [each.reveals for each in board if each.you] == [36]


def test_an_invalid_request_names_its_fields(client):
    with pytest.raises(ApiError) as failure:
        client.wordswap.swap(client.wordswap.new(), (0, 1), (1, 1))
    error = failure.value
    assert (error.code, error.status, [*error.errors]) == ("invalid_request", 422, ["a.row"])


def test_text_that_cannot_be_encoded_is_an_invalid_request(client):
    assert code_of(client.wordswap.new, seed="\udcff") == "invalid_request"


@pytest.mark.parametrize("game_id", ["..", "../rules", "a?b", "a#b", "é"])
def test_an_id_stays_an_id(client, game_id):
    assert code_of(client.wordswap.get, game_id) == "not_found"


def test_lists_go_on_over_pages(client, monkeypatch):
    monkeypatch.setattr(_connection, "_PAGE", 2)
    games = [client.wordswap.new(clock="turn") for _ in range(5)]
    client.wordswap.resign(games[1])
    assert [each.id for each in client.wordswap.games()] == [each.id for each in games[::-1]]
    assert [each.id for each in client.wordswap.games(status="over")] == [games[1].id]


def test_a_pack_is_made_played_replaced_and_deleted(client):
    api = client.gallimaufry
    pack = api.new_pack(WORDS, name="A & B")
    assert (pack.name, pack.word_count, [row.line for row in pack.skipped]) == ("A & B", 6, [7])
    assert api.new(category=pack.id).category.name == "A & B"
    api.replace_pack(pack.id, WORDS.replace("planet", "rocket").encode())
    assert api.pack(pack.id).entries[0].word == "ROCKET"
    assert [each.id for each in api.packs()] == [pack.id]
    api.delete_pack(pack.id)
    assert code_of(api.pack, pack.id) == "not_found"


def test_a_watcher_with_the_key_follows_a_game_until_its_clock_ends_it(server, client):
    game = client.wordswap.new()
    with Client(server.url) as watcher:
        assert code_of(next, watcher.wordswap.events(game.id, key="wrong")) == "not_found"
        events = watcher.wordswap.events(game.id, key=client.wordswap.watch(game.id).key)
        assert next(events).rows == game.rows
        game = client.wordswap.swap(game, (1, 1), (2, 2))
        assert next(events).version == 1
        server.clock.advance(60_000)
        assert [each.end_reason for each in events] == ["time"]
