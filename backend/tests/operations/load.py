"""Players who keep a server busy and remember its answers, and an audit of what it stored."""

import json
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from operations.command import wait_for
from support.player import Player, best, board_of, cell, ok, path, slot


class Load:
    """Plays both games while it is entered. Whatever gets no answer, or a 503, is sent again."""

    def __init__(self, server, players=6, together=0):
        """`together` more players send their moves many to a request."""
        self.together = []
        self.acknowledged = []
        self.failures = []
        self._players = [Player(server) for _ in range(players)]
        self._many = [Player(server) for _ in range(together)]
        self._stopping = False

    def __enter__(self):
        self._pool = ThreadPoolExecutor(len(self._players) + len(self._many))
        self._runs = [self._pool.submit(self._play, *each) for each in enumerate(self._players)]
        self._runs += [self._pool.submit(self._play_many, *each) for each in enumerate(self._many)]
        return self

    def __exit__(self, *_):
        self._stopping = True
        self._pool.shutdown()
        for each in self._runs:
            each.result()

    def go_on(self, moves):
        """Wait until that many more moves are acknowledged, on each route in use."""
        lists = [self.acknowledged, self.together] if self._many else [self.acknowledged]
        goals = [(each, len(each) + moves) for each in lists]
        wait_for(
            lambda: (
                all(len(each) >= goal for each, goal in goals)
                or any(each.done() for each in self._runs)
            )
        )

    def _play(self, number, player):
        random = Random(number)
        game, options = ("gallimaufry", {}) if number % 2 else ("wordswap", {"clock": "turn"})
        while state := self._send(player, f"/{game}/games", options, 201):
            self.acknowledged.append(("deal", {}, state))
            while state["status"] == "playing":
                move, body = _choose(state, random)
                version = state["version"]
                state = self._send(player, path(state, move), {**body, "version": version}, 200)
                if not state:
                    return
                assert state["version"] == version + 1
                self.acknowledged.append((move, body, state))

    def _play_many(self, number, player):
        """Three swaps on each of four games in every request. `together` keeps their results."""
        random, games = Random(number), {}
        while True:
            while len(games) < 4:
                if not (state := self._send(player, "/wordswap/games", {"clock": "turn"}, 201)):
                    return
                games[state["id"]] = 0
            sent = [(key, games[key] + n, _any_swap(random)) for n in range(3) for key in games]
            moves = [{"id": key, "move": "swap", "version": v, **body} for key, v, body in sent]
            if not (answer := self._send(player, "/wordswap/moves", {"moves": moves}, 200)):
                return
            for (key, version, body), result in zip(sent, answer["items"], strict=True):
                if "error" in result:
                    assert result["error"]["code"] in ("game_over", "skipped")
                    games.pop(key, None)
                    continue
                # After a retry, a result is the game as it stands.
                assert version < result["version"] <= version + 3
                games[key] = version + 1
                self.together.append((version + 1, body, result))

    def _send(self, player, url, body, status):
        while not self._stopping:
            try:
                response = player.post(url, json=body)
                if response.status_code != 503:
                    return ok(response, status)
                self.failures.append(response)
            except httpx.TransportError as error:
                self.failures.append(error)
            time.sleep(0.05)
        return None


def _choose(state, random):
    if state["game"] == "gallimaufry":
        if random.random() < 0.05:
            return "resign", {}
        return "reveal", slot(random.randrange(36))
    if random.random() < 0.2:
        return "swap", best(state)
    return "swap", _any_swap(random)


def _any_swap(random):
    a, b = random.sample(range(36), 2)
    return {"a": cell(a), "b": cell(b)}


def audit(server, acknowledged, together=()):
    """Every acknowledged move is stored, and the snapshots and totals agree with the logs."""
    assert acknowledged
    if server.process:
        # This ends any game whose time has run out, which the sweep could do between two reads.
        ok(Player(server).get("/wordswap/leaderboard"))
    logs, ended = defaultdict(list), Counter()
    for row in server.sql(
        "SELECT id, moves.* FROM moves JOIN games ON number = game_number ORDER BY moves.version"
    ):
        logs[row.id].append(row)
    for game in server.sql("SELECT * FROM games"):
        log = logs[game.id]
        assert [row.version for row in log] == list(range(game.version + 1))
        _AGREES[game.game](json.loads(game.state), *(json.loads(row.outcome) for row in log))
        if game.status not in ("playing", "paused"):
            ended[game.player_id, game.game] += 1
    totals = server.sql("SELECT * FROM totals")
    assert {(row.player_id, row.game): row.played for row in totals} == ended
    for move, body, state in acknowledged:
        row = logs[state["id"]][state["version"]]
        assert (row.move, json.loads(row.input)) == (move, body)
        if state["game"] == "wordswap":
            assert json.loads(row.outcome)["board"] == board_of(state)
    for version, body, result in together:
        log = logs[result["id"]]
        assert (log[version].move, json.loads(log[version].input)) == ("swap", body)
        assert json.loads(log[result["version"]].outcome)["board"] == "".join(result["rows"])


def _wordswap_agrees(snapshot, deal, *outcomes):
    last = (deal, *outcomes)[-1]
    assert (snapshot["board"], snapshot["capacity_ms"]) == (last["board"], last["capacity_ms"])
    assert snapshot["score"] == sum(word["points"] for each in outcomes for word in each["words"])


def _gallimaufry_agrees(snapshot, deal, *outcomes):
    filled = deal["filled"]
    for change in (change for each in outcomes for change in each["changes"]):
        filled[change["slot"]] = change["cell"]
    assert (snapshot["filled"], snapshot["reveals"]) == (filled, (deal, *outcomes)[-1]["reveals"])


_AGREES = {"wordswap": _wordswap_agrees, "gallimaufry": _gallimaufry_agrees}
