"""The requests behind the spec's examples of WordSwap."""

from sixgrid.api.http.describing import Json
from sixgrid.api.http.models import CELL
from sixgrid.games.wordswap import best_swap
from sixgrid.words import stock
from spec_examples.example_game import ExampleGame


def record(game: ExampleGame) -> None:
    """Every kind of move. Any server of this edition plays the same game from the seed."""
    game.deal(
        seeded={"clock": "turn", "seed": "example"},
        ranked={"clock": "live"},
        puzzle={"variant": "puzzle"},
    )
    game.refused("locked", "scramble")
    game.refused("not_paused", "resume")
    for move in ("scramble", "pause"):
        while not game.state["unlocked"]:
            game.move("swap", **_best(game.state))
        game.move(move)
    game.refused("paused", "getWordSwapMoves")
    for move in ("swap", "scramble", "pause"):
        cells = {"a": dict(CELL[0]), "b": dict(CELL[1])} if move == "swap" else {}
        game.refused("paused", move, body=cells)
    game.move("resume")
    game.resign()
    for operation_id in ("analyse", "analyseReplay"):
        game.call(operation_id)
        game.refused("invalid_request", operation_id, query={"familiar": "very"})
    game.player.call("getRules")
    game.player.refused("invalid_request", "getRules", query={"language": "xx"})
    friend = game.player.new_player("grace")
    puzzle = friend.call("newWordSwap", body={"variant": "puzzle"})
    for move in ("scramble", "pause", "resume"):
        friend.refused("wrong_variant", move, id=puzzle["id"], body={})

    daily = game.daily(clock="turn")
    daily.move("swap", **_best(daily.state))
    daily.move("resignWordSwap")


def _best(state: Json) -> Json:
    swap = best_swap(
        "".join(tile["letter"] for row in state["board"] for tile in row), stock.english()
    )
    assert swap, "a board at rest has a swap that scores"
    return {"a": dict(CELL[swap.a]), "b": dict(CELL[swap.b])}
