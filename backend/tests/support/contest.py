"""A contest and its host, over plain HTTP."""

import time
from contextlib import contextmanager

from support.player import Player, events_in, ok


class Contest:
    def __init__(self, host, game="wordswap", **body):
        self.host = host
        self.made = ok(host.post("/contests", json={"game": game, **body}), 201)
        self.id, self.code, self.game = (self.made[name] for name in ("id", "code", "game"))
        self.path = f"/contests/{self.id}"

    def try_joining(self, player, **body):
        return player.post("/contests/join", json={"code": self.code, **body})

    def enter(self, name=None, **body):
        """A new player who has joined, and knows their `entrant`."""
        player = Player(self.host.server, name=name, **body)
        player.entrant = ok(self.try_joining(player))["entrant"]
        return player

    def try_round(self, player, round=1):
        return player.post(f"/{self.game}/games", json={"contest": self.id, "round": round})

    def begin(self, player, round=1):
        return ok(self.try_round(player, round), 201)

    def do(self, action):
        return ok(self.host.post(f"{self.path}/{action}"), 201 if action == "rematch" else 200)

    def get(self, part="", by=None):
        return (by or self.host).get(f"{self.path}/{part}".rstrip("/"))

    def standings(self, by=None):
        return ok(self.get("standings", by))["items"]

    def table(self, *fields, by=None):
        return [tuple(row[name] for name in fields) for row in self.standings(by)]

    def take_out(self, entrant, by=None):
        return (by or self.host).http.delete(f"{self.path}/entrants/{entrant.entrant}")

    @contextmanager
    def follow(self, player, **query):
        with player.http.stream("GET", f"{self.path}/events", params=query) as response:
            assert response.status_code == 200, response.read()
            yield events_in(_for_a_minute(response.iter_lines()))


def _for_a_minute(lines):
    """Keep-alives would let a test wait for ever for an event that does not come."""
    give_up = time.monotonic() + 60
    for line in lines:
        assert time.monotonic() < give_up
        yield line


def until(events, wanted):
    """The first event for which `wanted` holds."""
    return next(filter(wanted, events))
