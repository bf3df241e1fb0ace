"""The place of Gallimaufry Words in the API, and its moves."""

from pathlib import Path

from sixgrid.api.gallimaufry import categories, practice, views, worksheets
from sixgrid.api.gallimaufry.models import (
    ClueBody,
    NewGallimaufry,
    PlaceBody,
    SelectBody,
    SlotBody,
    SpellBody,
)
from sixgrid.api.packs import copies
from sixgrid.api.packs import routes as packs
from sixgrid.api.play.game_api import GameApi, Texts
from sixgrid.games.gallimaufry import OpenClue, Place, Remove, Resign, Reveal, Select, Spell
from sixgrid.service.game_types import gallimaufry

API = GameApi(
    game_type=gallimaufry.TYPE,
    label="Gallimaufry",
    title="Gallimaufry Words",
    texts=Texts(
        about="Rebuild six hidden six-letter words from 36 shuffled letters.",
        rules=Path(__file__).with_name("rules.md").read_text(encoding="utf-8"),
        deal="Deals six words from a category, or up to six from a pack. Without a seed, it "
        "avoids the words that the player has had lately.",
        resign="Ends the game and shows the answers.",
        leaderboard="The ranked wins of one daily puzzle, by fewest reveals, then fewest clues "
        "opened, then time.",
    ),
    refusals={
        "already_placed": "The letter sits in a slot, or the cell is blank.",
        "nothing_selected": "No letter is selected, and no `cell` was given.",
        "code_mismatch": "The letter's code is not the slot's.",
        "slot_empty": "The slot holds no letter.",
        "not_spelled": "The word's row is closed until the word has been spelled.",
        "already_spelled": "The word has had its one attempt.",
        "nothing_to_practise": "The player has no missed word left to practise from the contest.",
    },
    new_game=NewGallimaufry,
    deal_follows={"newPack": {"requestBody": {"category": "$response.body#/id"}}},
    resign=Resign(),
    state=views.state,
    summary=views.summary,
    progress=views.progress,
    move=views.move,
    standing=views.standing,
    stats=views.stats,
    pitches={
        "classic": "Rebuild six hidden words from 36 shuffled letters.",
        "puzzle": "Six hidden words, with their clues face down. How few will you need?",
        "spelling": "Hear each word and write it. A wrong one becomes a puzzle.",
    },
    share_lines=views.share_lines,
    more_routers=[
        packs.router,
        copies.router,
        categories.router,
        worksheets.router,
        practice.router,
    ],
    more_tags={packs.TAG: "Your own words and clues for Gallimaufry Words, read from a file."},
)


@API.add_move(
    "Place a letter",
    "already_placed",
    "nothing_selected",
    "code_mismatch",
    "not_spelled",
    follows=["select"],
)
def place(body: PlaceBody) -> Place:
    """Puts a letter in a slot with the same code, whether or not it is the right letter, and
    clears the selection. A letter that was in the slot is free again."""
    return Place(body.index, body.cell.index if body.cell else None)


@API.add_move("Select a letter", "already_placed")
def select(body: SelectBody) -> Select:
    """Selects a free letter. Selecting the selected letter cancels the selection."""
    return Select(body.cell.index)


@API.add_move("Empty a slot", "slot_empty", "not_spelled", follows=["place", "reveal"])
def remove(body: SlotBody) -> Remove:
    """Frees the slot's letter, also in a solved word. The selection is untouched."""
    return Remove(body.index)


@API.add_move("Reveal a letter", "not_spelled")
def reveal(body: SlotBody) -> Reveal:
    """Puts the right letter in the slot. It counts as a reveal even if the slot was right."""
    return Reveal(body.index)


@API.add_move("Open a clue", "wrong_variant")
def clue(body: ClueBody) -> OpenClue:
    """In Face Down, shows a word's clue and counts it. A clue that already shows is not counted."""
    return OpenClue(body.word)


@API.add_move("Spell a word", "already_spelled", "wrong_variant")
def spell(body: SpellBody) -> Spell:
    """In `spelling`, makes the one attempt at a word. A right one solves its row. A wrong one opens
    the row, which is then solved with the codes."""
    return Spell(body.word, body.text)
