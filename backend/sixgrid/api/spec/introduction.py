"""The prose at the top of the spec. Its numbers come from the server's own constants."""

from pathlib import Path

from sixgrid.api import contests, dictionary, groups, ladder, leaderboards
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http import door, limits
from sixgrid.api.http.bodies import MAX_JSON_BYTES, MAX_LONG_JSON_BYTES
from sixgrid.api.http.describing import filled_in
from sixgrid.api.http.models import MAX_NAME
from sixgrid.api.http.paging import DEFAULT_PAGE, MAX_PAGE
from sixgrid.api.play.many_moves import MAX_MOVES_AT_ONCE
from sixgrid.api.play.models import MAX_SEED
from sixgrid.api.players import routes as players
from sixgrid.games.rules import MAX_MOVES
from sixgrid.service.contests.entering import MAX_ENTRANTS
from sixgrid.service.game_types.base import MAX_ROUNDS
from sixgrid.service.groups.assignments import MAX_CONTESTS
from sixgrid.service.groups.membership import MAX_HOSTED, MAX_JOINED, MAX_MEMBERS
from sixgrid.service.idempotency import MAX_KEY
from sixgrid.service.ladder.runs import RUNS_A_DAY
from sixgrid.service.packs import MAX_PACKS, MAX_STORED_BYTES
from sixgrid.service.play.feed import MAX_STREAMS
from sixgrid.words.packs import limits as packs

_NUMBERS = {
    "head_kb": door.MAX_HEAD_BYTES // 1024,
    "headers": door.MAX_HEADERS,
    "read_timeout": door.READ_TIMEOUT_SECONDS,
    "write_timeout": door.WRITE_TIMEOUT_SECONDS,
    "pipelined": door.MAX_PIPELINED,
    "packs": MAX_PACKS,
    "packs_mb": MAX_STORED_BYTES // packs.MEGABYTE,
    "json_kb": MAX_JSON_BYTES // 1024,
    "long_json_kb": MAX_LONG_JSON_BYTES // 1024,
    "moves_at_once": MAX_MOVES_AT_ONCE,
    "moves_per_request": limits.MOVES_PER_REQUEST,
    "name": MAX_NAME,
    "key": MAX_KEY,
    "seed": MAX_SEED,
    "moves": MAX_MOVES,
    "costly_per_caller": limits.COSTLY_OPEN_PER_CALLER,
    "costly_per_address": limits.COSTLY_OPEN_PER_ADDRESS,
    "page": MAX_PAGE,
    "default_page": DEFAULT_PAGE,
    "requests": limits.REQUESTS.amount,
    "new_players": limits.NEW_PLAYERS.amount,
    "new_packs": limits.NEW_PACKS.amount,
    "previews": limits.PREVIEWS.amount,
    "worksheets": limits.WORKSHEETS.amount,
    "new_contests": limits.NEW_CONTESTS.amount,
    "wrong_codes": limits.WRONG_CODES.amount,
    "wrong_cards": limits.WRONG_CLASS_CARDS.amount,
    "new_groups": limits.NEW_GROUPS.amount,
    "members": MAX_MEMBERS,
    "group_contests": MAX_CONTESTS,
    "hosted": MAX_HOSTED,
    "joined": MAX_JOINED,
    "rounds": MAX_ROUNDS,
    "entrants": MAX_ENTRANTS,
    "runs": RUNS_A_DAY,
    "streams": MAX_STREAMS,
    "pack_mb": packs.MAX_BYTES // packs.MEGABYTE,
    "pack_rows": packs.MAX_ROWS,
    "clue": packs.MAX_CLUE_LENGTH,
}


def text() -> str:
    of_games = {
        "titles": " and ".join(f"**{api.title}**" for api in GAME_APIS),
        "rules": "\n\n".join(f"## {api.title}\n\n{api.texts.rules.strip()}" for api in GAME_APIS),
        "events": " and ".join(f"`{api.label}Event`" for api in GAME_APIS),
    }
    return filled_in(Path(__file__).with_suffix(".md"), {**_NUMBERS, **of_games})


def tags() -> dict[str, str]:
    """Each group of operations with its description, in the order of the page."""
    moves = "Every move returns the whole state."
    return {
        players.TAG: "Get a token here first. A player owns games, packs and results.",
        **{api.title: f"{api.texts.about} {moves}" for api in GAME_APIS},
        dictionary.TAG: "What a bot needs to know: word lists, letter values and categories. "
        "These operations need no token.",
        **{tag: about for api in GAME_APIS for tag, about in api.more_tags.items()},
        contests.TAG: "A contest deals the same rounds to all who join, and has live standings.",
        groups.TAG: "People who play together over weeks: a league of friends, or a class.",
        ladder.TAG: ladder.ABOUT,
        leaderboards.TAG: "The best ranked results. If you send a token, your row is marked.",
    }
