"""The game that each module in `games/` plays. It records the shared routes' examples too."""

from typing import Any

from sixgrid.api.http.describing import EXAMPLE_DAY, Json
from sixgrid.api.http.paging import MAX_PAGE
from sixgrid.api.play.game_api import AnyGameApi
from spec_examples.recorder import Recorder


class ExampleGame:
    """Deal with a seed, make every kind of move and refusal, and resign. Then play `daily`."""

    def __init__(self, api: AnyGameApi, player: Recorder) -> None:
        self.player = player
        self.state: Json = {}
        """The latest state that the server gave."""
        self.leaderboard_query: Json = {}
        self._api = api
        self._deal: Json = {}
        self._label = api.label

    def deal(self, **examples: Json) -> None:
        """Start a game with the first of these named bodies. The others are only shown."""
        (name, body), *others = examples.items()
        self.state = self.player.call(f"new{self._label}", example=name, body=body)
        self._deal = body
        for name, body in others:
            self.player.new_player("grace").call(f"new{self._label}", example=name, body=body)

    def move(self, operation_id: str, **body: Any) -> None:
        self.state = self.call(operation_id, body={**body, "version": self.state["version"]})
        if self.state["version"] == 1 and not (self.state["daily"] or self.state["ended_at"]):
            self._play_many(operation_id, body)
            self._read_in_play()

    def call(self, operation_id: str, **options: Any) -> Any:
        """Send a request about this game."""
        return self.player.call(operation_id, id=self.state["id"], **options)

    def refused(self, code: str, operation_id: str, **options: Any) -> None:
        self.player.refused(code, operation_id, id=self.state["id"], **options)

    def resign(self) -> None:
        label = self._label
        with self.player.stream(f"follow{label}", id=self.state["id"]):
            self.move(f"resign{label}")
        self.refused("game_over", f"resign{label}")
        self.call(f"share{label}")
        self.call(f"replay{label}")
        self.player.call(f"list{label}")
        friend = self.player.new_player("grace")
        attempt = friend.call(f"new{label}", body={"challenge": self.state["id"]})
        friend.call(f"resign{label}", id=attempt["id"])
        self.call(f"attempts{label}")
        self.refused("invalid_request", f"attempts{label}", query={"limit": MAX_PAGE + 1})
        for listing in (f"list{label}", f"rank{label}"):
            self.player.refused("invalid_request", listing, query={"limit": MAX_PAGE + 1})

    def daily(self, **options: Any) -> "ExampleGame":
        """Another player's daily puzzle, to be played onto the leaderboard that `options` pick."""
        game = ExampleGame(self._api, self.player.new_player("grace"))
        game.deal(daily={"daily": EXAMPLE_DAY, **options})
        game.refused("daily_embargo", f"watch{self._label}")
        self.leaderboard_query = {"daily": EXAMPLE_DAY, "kind": "bot", **options}
        return game

    def _play_many(self, move: str, body: Json) -> None:
        """The first move on another player's twin of this game, then one too many."""
        friend = self.player.new_player("grace")
        twin = {"id": friend.call(f"new{self._label}", body=self._deal)["id"]}
        moves = [{**twin, "move": move, **body, "version": 0}]
        moves += [{**twin, "move": "resign", "version": version} for version in (1, 2)]
        friend.call(f"play{self._label}", body={"moves": moves})

    def _read_in_play(self) -> None:
        label = self._label
        for operation_id in (f"get{label}", f"get{label}Moves"):
            self.call(operation_id)
        self.call(f"get{label}Player", query={"key": self.call(f"watch{label}")["key"]})
        self.refused("invalid_request", f"get{label}Player")
        self.refused("stale_version", f"resign{label}", body={"version": 0})
        self.refused("not_finished", f"share{label}")
        self.refused("invalid_request", f"get{label}Moves", query={"after": "x"})
        self.refused("invalid_request", f"follow{label}", headers={"Last-Event-ID": "x"})
