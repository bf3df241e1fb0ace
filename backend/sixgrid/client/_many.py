"""Many moves in one request."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from sixgrid.client.models import Game, MoveError, Progress, Refused

P = TypeVar("P", bound=Progress)

AT_ONCE = 100

_SKIPPED = MoveError(code="skipped", detail="An earlier move of this game was refused.")


class Play:
    """A move for `play_many`, such as `Play(game, "swap", a=(1, 1), b=(2, 3))`.

    `game` is the last state or result that you have. The fields are those of the move's own method.
    """

    def __init__(self, game: Game | Progress, move: str, **fields: object) -> None:
        self.game, self.move, self.fields = game, move, fields

    def __repr__(self) -> str:
        return f"Play({self.game.id}, {self.move!r}, {self.fields})"


def play_all(
    plays: Iterable[Play], send: Callable[[list[dict[str, Any]]], Sequence[P | Refused]]
) -> list[P | Refused]:
    """Returns a result for each play. The results do not depend on how requests are split."""
    # All are read first, so that a faulty `Play` raises before any is played.
    items, stopped = iter(list(_items(plays))), set[str]()
    results: list[P | Refused] = []
    while some := list(islice(items, AT_ONCE)):
        responses = iter(send([item for item in some if item["id"] not in stopped]))
        these = [
            Refused(id=item["id"], error=_SKIPPED) if item["id"] in stopped else next(responses)
            for item in some
        ]
        stopped.update(each.id for each in these if isinstance(each, Refused))
        results += these
    return results


def _items(plays: Iterable[Play]) -> Iterator[dict[str, Any]]:
    """Gives each move the version that its game will have by then, so it is safe to repeat."""
    versions: dict[str, int] = {}
    for play in plays:
        version = versions.get(play.game.id, play.game.version)
        versions[play.game.id] = version + 1
        fields = {name: _plain(value) for name, value in play.fields.items() if value is not None}
        yield {**fields, "id": play.game.id, "move": play.move, "version": version}


def _plain(value: object) -> object:
    if isinstance(value, tuple | list):
        row, col = value
        return {"row": row, "col": col}
    return value
