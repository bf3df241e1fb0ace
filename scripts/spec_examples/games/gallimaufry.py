"""The requests behind the spec's examples of Gallimaufry Words, its packs and its categories."""

from dataclasses import replace
from itertools import product

from sixgrid.api.http.describing import Json
from sixgrid.api.http.models import CELL
from sixgrid.api.http.paging import MAX_PAGE
from sixgrid.games.gallimaufry import Category, Entry
from sixgrid.words.packs import MAX_BYTES
from sixgrid.words.words import Words
from spec_examples.example_game import ExampleGame
from spec_examples.recorder import Recorder

_ANSWERS = {
    "a way over a river": "BRIDGE",
    "wax around a wick": "CANDLE",
    "where a household grows its flowers": "GARDEN",
    "a climber with a long tail": "MONKEY",
    "it lies under a sleeper's head": "PILLOW",
    "the coldest season": "WINTER",
}


def words(built_in: Words) -> Words:
    """Categories of its own, so that editing a clue does not change the spec."""
    entries = tuple(Entry(word, clue) for clue, word in _ANSWERS.items())
    categories = {
        id: Category(id, name, entries) for id, name in (("easy", "Easy"), ("all", "Hard"))
    }
    return replace(built_in, categories=categories)


def record(game: ExampleGame) -> None:
    """Every kind of move, and every refusal."""
    game.deal(
        seeded={"category": "easy", "seed": "example"},
        hard={"category": "all"},
        puzzle={"variant": "puzzle"},
        spelling={"variant": "spelling"},
    )
    first = {"word": 1, "slot": 1}
    right, other = _cell_for(game.state, 1, 1), _cell_with_another_code(game.state)
    game.refused("nothing_selected", "place", body=first)
    game.refused("code_mismatch", "place", body={**first, "cell": other})
    game.refused("slot_empty", "remove", body=first)
    game.move("select", cell=right)
    game.move("place", **first, cell=right)
    game.refused("already_placed", "select", body={"cell": right})
    game.move("remove", **first)
    game.move("reveal", word=1, slot=2)
    game.refused("wrong_variant", "clue", body={"word": 3})
    game.resign()
    friend = game.player.new_player("grace")
    puzzle = friend.call("newGallimaufry", body={"variant": "puzzle", "seed": "example"})
    friend.call("clue", id=puzzle["id"], body={"word": 3, "version": 0})
    _spelling(friend)

    daily = game.daily()
    for word, slot in product(range(1, 7), repeat=2):
        daily.move("place", word=word, slot=slot, cell=_cell_for(daily.state, word, slot))

    game.player.call("listCategories")
    game.player.call("getCategory", id="easy")
    game.player.call("getWords")
    for operation_id in ("listCategories", "getCategory", "getWords"):
        game.player.refused("invalid_request", operation_id, id="easy", query={"language": "xx"})
    game.player.call("getWorksheets", id="easy", query={"seed": "week-3"})
    game.player.refused("invalid_request", "getWorksheets", id="easy", query={"first": 0})
    _packs(game.player)


def _spelling(player: Recorder) -> None:
    game = player.call("newGallimaufry", body={"variant": "spelling", "seed": "example"})
    player.refused("not_spelled", "reveal", id=game["id"], body={"word": 1, "slot": 1})
    attempt = {"word": 1, "text": game["words"][0]["say"] + "e"}
    player.call("spell", id=game["id"], body={**attempt, "version": 0})
    player.refused("already_spelled", "spell", id=game["id"], body=attempt)


def _packs(player: Recorder) -> None:
    lines = [f"{word.lower()} - {clue}\n" for clue, word in _ANSWERS.items()]
    upload: Json = {
        "body": "".join([*lines, "r2d2 - a robot\n"]),
        "query": {"name": "Spelling, week 3"},
    }
    pack = player.call("newPack", example="lines", **upload)["id"]
    player.call("replacePack", example="lines", id=pack, **upload)
    player.call("previewPack", example="lines", body=upload["body"], query={"lengths": "any"})
    player.call("getPack", id=pack)
    player.call("getPackProgress", id=pack)
    stale = {**upload, "query": {"name": "Week 4"}, "headers": {"If-Match": '"stale"'}}
    player.refused("pack_changed", "replacePack", id=pack, **stale)
    player.call("listPacks")
    once = {**upload, "headers": {"Idempotency-Key": "a key"}}
    player.call("deletePack", id=player.call("newPack", **once)["id"])
    player.refused("not_found", "newPack", **once)
    with player.recording.server.quota_reached():
        player.refused("quota_exceeded", "newPack", **upload)
    player.refused("invalid_request", "listPacks", query={"limit": MAX_PAGE + 1})
    for operation_id in ("newPack", "replacePack"):
        player.refused("invalid_request", operation_id, id=pack, query={"name": ""})
        player.refused("too_large", operation_id, id=pack, body=" " * (MAX_BYTES + 1))
    player.refused("invalid_request", "previewPack", query={"word_column": 0})
    player.refused("not_found", "previewPack", query={"pack": "nothing"})
    player.refused("too_large", "previewPack", body=" " * (MAX_BYTES + 1))


def _cell_for(state: Json, word: int, slot: int) -> Json:
    """A free letter that is right for a slot."""
    row = state["words"][word - 1]
    letter, code = _ANSWERS[row["clue"]][slot - 1], row["slots"][slot - 1]["code"]
    letters = [each for line in state["letters"] for each in line]
    return dict(CELL[letters.index({"letter": letter, "code": code, "placed": False})])


def _cell_with_another_code(state: Json) -> Json:
    code = state["words"][0]["slots"][0]["code"]
    return dict(next(cell for cell in CELL if cell.row + cell.col != code))
