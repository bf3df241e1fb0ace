"""The prose at the top of the spec. Its numbers are the ones that the server goes by."""

from pathlib import Path
from string import Template

from sixgrid.api import limits
from sixgrid.api.bodies import MAX_JSON_BYTES
from sixgrid.api.models.common import MAX_NAME, MAX_SEED
from sixgrid.api.paging import DEFAULT_PAGE, MAX_PAGE
from sixgrid.games.wordswap import state
from sixgrid.service.feed import MAX_STREAMS
from sixgrid.service.referee import MAX_MOVES
from sixgrid.words.packs import limits as packs

TAGS = {
    "Players": "Get a token here first. A player owns games, packs and results.",
    "WordSwap": "Swap two letters to make words before the time runs out. Every move answers "
    "with the whole state.",
    "Gallimaufry Words": "Rebuild six hidden six-letter words from 36 shuffled letters. Every "
    "move answers with the whole state.",
    "Words and rules": "What a bot needs to know: word lists, letter values and categories. "
    "None of it takes a token.",
    "Packs": "Your own words and clues for Gallimaufry Words, read from a file.",
    "Leaderboards": "The best ranked results. A token is optional, and marks your own row.",
}

_NUMBERS = {
    "start_ms": state.START_MS,
    "shrink_ms": state.SHRINK_MS,
    "bonus_divisor": state.BONUS_DIVISOR,
    "miss_ms": state.MISS_MS,
    "turn_ms": state.TURN_MS,
    "unlock_points": state.UNLOCK_POINTS,
    "json_kb": MAX_JSON_BYTES // 1024,
    "name": MAX_NAME,
    "seed": MAX_SEED,
    "moves": MAX_MOVES,
    "page": MAX_PAGE,
    "default_page": DEFAULT_PAGE,
    "requests": limits.REQUESTS.amount,
    "new_players": limits.NEW_PLAYERS.amount,
    "new_packs": limits.NEW_PACKS.amount,
    "streams": MAX_STREAMS,
    "pack_mb": packs.MAX_BYTES // packs.MEGABYTE,
    "pack_rows": packs.MAX_ROWS,
    "clue": packs.MAX_CLUE_LENGTH,
}


def text() -> str:
    template = Template(Path(__file__).with_suffix(".md").read_text(encoding="utf-8"))
    return template.substitute({name: f"{number:,}" for name, number in _NUMBERS.items()})
