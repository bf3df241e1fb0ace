"""A player who speaks plain HTTP, so that the API's tests do not depend on `sixgrid.client`."""

import json
from contextlib import contextmanager
from functools import cache

import httpx

from sixgrid.games.grid import position_of
from sixgrid.games.wordswap import best_swap, score_swap
from sixgrid.words import stock

# Making one for each client would take longer than most tests do.
_tls = cache(httpx.create_ssl_context)


def connect(server, token=None):
    return httpx.Client(
        base_url=f"{server.url}/api/v1",
        headers={"Authorization": f"Bearer {token}"} if token else {},
        timeout=60,
        trust_env=False,
        verify=_tls(),
        limits=httpx.Limits(max_connections=None),
    )


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    """Check an error and its whole shape."""
    problem = ok(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert (problem["status"], problem["code"]) == (status, code)
    assert problem["title"]
    assert problem["detail"]
    assert ("errors" in problem) == (code == "invalid_request")
    return problem


def cell(index):
    return dict(zip(("row", "col"), position_of(index), strict=True))


def slot(index):
    return dict(zip(("word", "slot"), position_of(index), strict=True))


def board_of(state):
    return "".join(tile["letter"] for row in state["board"] for tile in row)


def best(state):
    """The body of the swap that scores most."""
    swap = best_swap(board_of(state), stock.english())
    return {"a": cell(swap.a), "b": cell(swap.b)}


def miss(state):
    """The body of a swap that makes no word."""
    board = board_of(state)
    b = next(b for b in range(1, 36) if not score_swap(board, 0, b, stock.english()))
    return {"a": cell(0), "b": cell(b)}


def path(state, *rest):
    return "/".join([f"/{state['game']}/games/{state['id']}", *rest])


def events_in(lines):
    """The states of an event stream, skipping its comments."""
    return (json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data:"))


class Player:
    def __init__(self, server, token=None, **body):
        self.server = server
        self.http = connect(server)
        self.token = token or ok(self.http.post("/players", json=body), 201)["token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"
        self.get, self.post = self.http.get, self.http.post

    def new(self, game, **options):
        return ok(self.post(f"/{game}/games", json=options), 201)

    def read(self, state):
        return ok(self.get(path(state)))

    def log(self, state, **query):
        return ok(self.get(path(state, "moves"), params=query))["items"]

    def attempt(self, state, move, **body):
        return self.post(path(state, move), json=body)

    def play(self, state, move, **body):
        return ok(self.attempt(state, move, **body))

    def score(self, state, points=1):
        """Play the best swaps until the score reaches `points`."""
        while state["score"] < points:
            state = self.play(state, "swap", **best(state))
        return state

    def win(self, state, reveals=0):
        """Fill every slot of a new Gallimaufry game: the last `reveals` of them by reveal."""
        homes = self.server.stored(state["id"])["homes"]
        moves = [{"move": "place", "cell": cell(home)} for home in homes[: 36 - reveals]]
        moves += [{"move": "reveal"}] * reveals
        *first, last = ({**move, **slot(index)} for index, move in enumerate(moves))
        body = {"moves": [{"id": state["id"], **move} for move in first]}
        results = ok(self.post("/gallimaufry/moves", json=body))["items"]
        assert [result["error"] for result in results if "error" in result] == []
        return self.play(state, **last)

    @contextmanager
    def follow(self, state, **options):
        """The lines of a game's event stream."""
        with self.http.stream("GET", path(state, "events"), **options) as response:
            assert response.status_code == 200, response.read()
            assert response.headers["content-type"].startswith("text/event-stream")
            yield response.iter_lines()
