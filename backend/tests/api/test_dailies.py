from concurrent.futures import ThreadPoolExecutor

import pytest

from support.player import Player, connect, ok, path, refused

DAY = "2027-03-15"
BEGINS, ENDS = "2027-03-14T10:00Z", "2027-03-16T12:00Z"


@pytest.fixture
def server(own_server):
    """These tests set the date, so each has its own server."""
    own_server.clock.set("2027-03-15T04:30Z")
    return own_server


def test_a_date_has_one_puzzle_for_everyone_and_never_shows_a_seed(
    server, new_server, new_database
):
    ada, bob = Player(server), Player(server)
    puzzle, board = ada.new("gallimaufry", daily=DAY), ada.new("wordswap", daily=DAY)
    assert (puzzle["category"]["id"], puzzle["daily"], puzzle["ranked"]) == ("easy", DAY, True)
    assert ada.new("wordswap", daily="2027-03-14")["board"] != board["board"]
    elsewhere = Player(new_server(new_database()).start())
    assert elsewhere.new("wordswap", daily=DAY)["board"] != board["board"]

    # A puzzle that is dealt is stored: nothing that it was made from can change it.
    server.sql("UPDATE secrets SET value = 'another'")
    server.restart()
    assert bob.new("gallimaufry", daily=DAY)["letters"] == puzzle["letters"]
    same = bob.new("wordswap", daily=DAY, clock="turn")
    assert bob.score(same, 200)["board"] == ada.score(board, 200)["board"]
    assert [ada.play(each, "resign")["seed"] for each in (puzzle, board)] == [None, None]


def test_a_date_is_ranked_from_when_it_begins_anywhere_until_it_ends_everywhere(server):
    server.clock.set(BEGINS)
    server.clock.advance(-1)
    refused(Player(server).post("/wordswap/games", json={"daily": DAY}), 422, "invalid_request")
    ranked = []
    for moment, offset in ((BEGINS, 0), (ENDS, -1), (ENDS, 0)):
        server.clock.set(moment)
        server.clock.advance(offset)
        ranked.append(Player(server).new("wordswap", daily=DAY)["ranked"])
    assert ranked == [True, True, False]


def test_only_the_first_attempt_is_ranked_also_when_many_are_asked_for_at_once(player, server):
    def ask(clock):
        return player.post("/wordswap/games", json={"daily": DAY, "clock": clock})

    with ThreadPoolExecutor(12) as threads:
        answers = list(threads.map(ask, ["live", "turn"] * 6))
    assert sorted(answer.status_code for answer in answers) == [200] * 11 + [201]
    assert len({answer.json()["id"] for answer in answers}) == 1
    player.play(answers[0].json(), "resign")
    second = ok(ask("live"), 201)
    assert (answers[0].json()["ranked"], second["ranked"]) == (True, False)
    server.clock.advance(60_000)
    assert ok(ask("turn"), 201)["ranked"] is False
    player.new("wordswap", daily="2027-03-14")
    attempts = ok(player.get("/wordswap/games", params={"daily": DAY}))["items"]
    assert [attempt["ranked"] for attempt in attempts] == [False, False, True]


def test_a_daily_stays_private_until_its_date_has_ended_everywhere(player, server, stranger):
    state = player.play(player.score(player.new("wordswap", daily=DAY)), "resign")
    replay, friend = f"/wordswap/replays/{state['id']}", Player(server)
    server.clock.set(ENDS)
    server.clock.advance(-1)

    def ask():
        challenge = friend.post("/wordswap/games", json={"challenge": state["id"]})
        looks = [stranger.get(replay), friend.get(replay), stranger.get(f"{replay}/analysis")]
        return [*looks, player.get(path(state, "watch")), challenge]

    def links():
        share = ok(player.get(path(state, "share")))
        assert share["text"].endswith(f"{server.url}/?play=wordswap-classic#/wordswap/daily/{DAY}")
        [row] = ok(stranger.get(f"/wordswap/leaderboard?kind=bot&daily={DAY}"))["items"]
        return [share["challenge_url"], share["replay_url"], row["replay"]]

    for response in ask():
        refused(response, 409, "daily_embargo")
    assert links() == [None, None, None]
    assert ok(player.get(replay))["end"] == state
    server.clock.advance(1)
    answers = ask()
    assert [response.status_code for response in answers] == [200, 200, 200, 200, 201]
    assert all(links())
    assert friend.play(answers[-1].json(), "resign")["seed"] is None


def test_gallimaufry_ranks_wins_by_reveals_and_then_time(server):
    names = ("helped", "quick", "slow", "quitter")
    players = {name: Player(server, name=name, kind="human") for name in names}
    games = {name: player.new("gallimaufry", daily=DAY) for name, player in players.items()}
    for name in names[:3]:
        server.clock.advance(10_000)
        players[name].win(games[name], reveals=int(name == "helped"))
    players["quitter"].play(games["quitter"], "resign")
    players["quitter"].win(players["quitter"].new("gallimaufry", daily=DAY))
    items = ok(players["slow"].get("/gallimaufry/leaderboard", params={"daily": DAY}))["items"]
    assert [(i["rank"], i["name"], i["reveals"], i["elapsed_ms"], i["you"]) for i in items] == [
        (1, "quick", 0, 20_000, False),
        (2, "slow", 0, 30_000, True),
        (3, "helped", 1, 10_000, False),
    ]
    assert ok(connect(server).get("/gallimaufry/leaderboard"))["daily"] == DAY


def test_a_streak_counts_ranked_dailies_on_days_in_a_row(player, server):
    for day in (10, 11, 12, 14, 15):
        server.clock.set(f"2027-03-{day}T12:00Z")
        player.play(player.score(player.new("wordswap", daily=f"2027-03-{day}")), "resign")
        player.play(player.new("gallimaufry", daily=f"2027-03-{day}"), "resign")
    player.play(player.new("wordswap", daily="2027-03-13"), "resign")  # Too late to count.

    def streaks(game, today):
        stats = ok(player.get("/players/me/stats", params={"today": today}))[game]
        return stats["streak"], stats["best_streak"]

    assert [streaks("wordswap", f"2027-03-{day}") for day in (15, 16, 17)] == [
        (2, 3),
        (2, 3),
        (0, 3),
    ]
    assert streaks("gallimaufry", DAY) == (0, 0)


def test_a_later_attempt_at_a_daily_is_marked_as_a_retry(player):
    first, second = (
        player.play(player.new("gallimaufry", daily="2020-03-03"), "resign") for _ in "12"
    )
    assert [each["retry"] for each in ok(player.get("/gallimaufry/games"))["items"]] == [
        True,
        False,
    ]
    headings = [
        ok(player.get(path(each, "share")))["text"].split("\n")[0] for each in (first, second)
    ]
    assert headings == ["Gallimaufry Words · 2020-03-03", "Gallimaufry Words · 2020-03-03 · retry"]
