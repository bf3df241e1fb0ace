import pytest

from sixgrid.api.players.export import Export
from support.player import Player, ok, path, refused

PACK = "anchor\nbasket\ncandle\ndragon\nengine\nforest\n"


def test_a_player_is_a_bot_by_default_and_only_a_hash_of_the_token_is_kept(stranger, server):
    made = ok(stranger.post("/players"), 201)
    token = made.pop("token")
    assert (made["kind"], bool(made["name"])) == ("bot", True)
    assert ok(Player(server, token).get("/players/me")) == made
    [(kept,)] = server.sql("SELECT hash FROM tokens WHERE player_id = :id", id=made["id"])
    assert token[-16:] not in kept


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "Zoë 🎲", "x" * 40, "'; DROP TABLE"]
)
def test_a_name_is_kept_as_typed(player, name):
    ok(player.http.patch("/players/me", json={"name": name}))
    assert ok(player.get("/players/me"))["name"] == name


@pytest.mark.parametrize(
    "name", ["", "   ", "\u200b", "x" * 41, "\U0001d160" * 40, "a\nb", "\u202eada", "Gypped"]
)
def test_a_blank_long_or_offensive_name_is_refused(player, name):
    for method, at in (("POST", "/players"), ("PATCH", "/players/me")):
        problem = refused(
            player.http.request(method, at, json={"name": name}), 422, "invalid_request"
        )
        assert problem["errors"][0]["field"] == "name"


@pytest.mark.parametrize(
    "name", ["", "   ", "\t", "\u3164", "\uffa0 \u115f\u1160", "\u2800", "\u200b\u0301"], ids=ascii
)
def test_a_name_that_shows_nothing_gets_a_message_for_people(player, name):
    answer = player.http.patch("/players/me", json={"name": name})
    [error] = refused(answer, 422, "invalid_request")["errors"]
    assert error["message"] == "Type a name with at least one letter, digit or symbol"


def test_games_are_listed_newest_first_in_pages_that_new_games_do_not_shift(player):
    games = [player.new("wordswap", clock="turn") for _ in range(5)]
    player.play(games[1], "resign")
    player.new("gallimaufry")
    seen, query = [], {"limit": 2}
    for _ in range(3):
        page = ok(player.get("/wordswap/games", params=query))
        seen += [item["id"] for item in page["items"]]
        query["cursor"] = page["next_cursor"]
        player.new("wordswap", clock="turn")
    assert (seen, query["cursor"]) == ([game["id"] for game in reversed(games)], None)
    over = ok(player.get("/wordswap/games", params={"status": "over", "limit": 1}))
    assert ([item["id"] for item in over["items"]], over["next_cursor"]) == ([games[1]["id"]], None)
    refused(player.get("/wordswap/games", params={"limit": 101}), 422, "invalid_request")
    refused(player.get("/wordswap/games", params={"status": "won"}), 422, "invalid_request")


def test_a_transfer_code_works_once_for_ten_minutes(player, stranger, server):
    def code():
        return ok(player.post("/players/me/transfer"), 201)["code"]

    def use(code):
        return stranger.post("/players/transfer", json={"code": code})

    replaced, good = code(), code()
    refused(use(replaced), 404, "not_found")
    server.clock.advance(599_999)
    token = ok(use(f" {good.lower().replace('-', ' ')} "))["token"]
    assert ok(Player(server, token).get("/players/me")) == ok(player.get("/players/me"))
    refused(use(good), 404, "not_found")
    late = code()
    server.clock.advance(600_000)
    refused(use(late), 404, "not_found")


def test_the_export_holds_every_game_move_and_pack(player):
    games = [player.new("wordswap", clock="turn") for _ in range(23)]
    last = player.score(games[0])
    puzzle = player.play(player.new("gallimaufry"), "resign")
    ok(player.post("/gallimaufry/packs", content=PACK), 201)
    response = player.get("/players/me/export")
    Export.model_validate_json(response.content)
    data = response.json()
    assert len(data["wordswap"]) == 23
    assert data["wordswap"][-1] == {"state": last, "start": games[0], "moves": player.log(last)}
    assert [each["state"] for each in data["gallimaufry"]] == [puzzle]
    assert len(data["packs"][0]["entries"]) == 6
    assert data["stats"]["gallimaufry"]["played"] == 1


def test_deleting_a_player_leaves_nothing_of_them(player, stranger, server):
    me = ok(player.get("/players/me"))["id"]
    state = player.play(player.score(player.new("wordswap")), "resign")
    [(number,)] = server.sql("SELECT number FROM games WHERE id = :id", id=state["id"])
    ok(player.post("/gallimaufry/packs", content=PACK), 201)
    ok(player.post("/players/me/transfer"), 201)
    assert player.http.delete("/players/me").status_code == 204
    refused(player.post(path(state, "resign")), 401, "unauthorized")
    refused(player.get("/players/me"), 401, "unauthorized")
    refused(stranger.get(f"/wordswap/replays/{state['id']}"), 404, "not_found")
    for table in ("tokens", "transfers", "games", "bests", "totals", "packs"):
        assert server.sql(f"SELECT * FROM {table} WHERE player_id = :id", id=me) == []
    assert server.sql("SELECT * FROM moves WHERE game_number = :n", n=number) == []
    later = Player(server).new("wordswap")
    assert server.sql("SELECT number FROM games WHERE id = :id", id=later["id"])[0][0] > number
