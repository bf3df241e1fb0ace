"""The requests behind the spec's examples of Hunt."""

from sixgrid.api.http.models import CELL


def record(game):
    game.deal(seeded={"seed": "example"})
    game.move("guess", cell=dict(CELL[0]))
    game.refused("already_tried", "guess", body={"cell": dict(CELL[0])})
    game.resign()
    daily, cells = game.daily(), iter(CELL)
    while daily.state["status"] == "playing":
        daily.move("guess", cell=dict(next(cells)))
