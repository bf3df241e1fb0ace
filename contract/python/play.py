"""Plays both games with the generated client, and prints their ids: play.py URL."""

import json
import sys
from io import BytesIO
from itertools import product
from zipfile import ZipFile

from sixgrid_api import AuthenticatedClient, Client, models
from sixgrid_api.api.contests import get_contest_xlsx, new_contest
from sixgrid_api.api.gallimaufry_words import new_gallimaufry, place, select
from sixgrid_api.api.groups import get_markbook_xlsx, new_group
from sixgrid_api.api.packs import new_pack
from sixgrid_api.api.players import export_me, new_player
from sixgrid_api.api.word_swap import (
    analyse,
    follow_word_swap,
    get_word_swap_moves,
    new_word_swap,
    scramble,
    swap,
)
from sixgrid_api.api.words_and_rules import get_dictionary
from sixgrid_api.types import File

# Each clue is its answer backwards, so this player needs no solver.
PACK = "word,clue\n" + "".join(
    f"{word},is {word[::-1]}\n"
    for word in ("BRIDGE", "CANDLE", "GARDEN", "MONKEY", "PILLOW", "WINTER")
)


def cell(index):
    return models.Cell(row=index // 6 + 1, col=index % 6 + 1)


def choose(board, words):
    """A swap that ends a three-letter word across, or else any swap."""
    letters = [tile.letter for row in board for tile in row]
    for a, b in product(range(36), repeat=2):
        if (
            a % 6 >= 2
            and not a - 2 <= b <= a
            and "".join([*letters[a - 2 : a], letters[b]]) in words
        ):
            return cell(a), cell(b)
    return cell(0), cell(1)


def play_wordswap(client):
    words = set(get_dictionary.sync(client=client).split())
    options = models.NewWordSwap.from_dict({"clock": "turn", "seed": "contract"})
    game = new_word_swap.sync(client=client, body=options)
    assert scramble.sync(game.id, client=client).code is models.ErrorCode.LOCKED
    later = {"title": "Conflict", "status": 409, "detail": "Of a later release.", "code": "new"}
    assert models.Problem.from_dict(later).code == "new"
    while game.status == models.WordSwapStateStatus.PLAYING:
        a, b = choose(game.board, words)
        game = swap.sync(game.id, client=client, body=models.SwapBody(a, b, version=game.version))
    assert get_word_swap_moves.sync(game.id, client=client).items[-1].input_.a == a
    assert "data: " in follow_word_swap.sync(game.id, client=client)
    assert analyse.sync(game.id, client=client).points == game.score
    return game.id


def play_gallimaufry(client):
    pack = new_pack.sync(client=client, body=File(BytesIO(PACK.encode())), name="Plain")
    game = new_gallimaufry.sync(client=client, body=models.NewGallimaufry(category=pack.id))
    for word, slot in product(range(6), repeat=2):
        row = game.words[word]
        wanted = row.clue.removeprefix("is ")[-1 - slot], row.slots[slot].code, False
        tiles = [(each.letter, each.code, each.placed) for line in game.letters for each in line]
        select.sync(game.id, client=client, body=models.SelectBody(cell(tiles.index(wanted))))
        game = place.sync(game.id, client=client, body=models.PlaceBody(word + 1, slot + 1))
    return game.id


def download_workbooks(client):
    league = models.NewGroup.from_dict({"name": "Otters", "kind": "league"})
    group = new_group.sync(client=client, body=league)
    race = models.NewContest.from_dict({"game": "wordswap", "group": group.id})
    contest = new_contest.sync(client=client, body=race)
    for file in (
        get_contest_xlsx.sync(contest.id, client=client),
        get_markbook_xlsx.sync(group.id, client=client),
    ):
        assert "xl/workbook.xml" in ZipFile(file.payload).namelist()


def main(url):
    token = new_player.sync(client=Client(url)).token
    with AuthenticatedClient(url, token=token, raise_on_unexpected_status=True) as client:
        ids = {"wordswap": play_wordswap(client), "gallimaufry": play_gallimaufry(client)}
        assert export_me.sync(client=client).stats.gallimaufry.wins == 1
        download_workbooks(client)
    print(json.dumps(ids))


main(sys.argv[1])
