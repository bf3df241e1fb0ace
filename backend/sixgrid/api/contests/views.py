"""Views of contests.

Standings are plain dicts in the shape of their models: one answer can hold 20,000 rounds.
"""

import json
from collections.abc import Sequence, Set
from datetime import datetime
from typing import Any

from fastapi import Request

from sixgrid.api.contests import models
from sixgrid.api.http.context import Context
from sixgrid.api.http.describing import Json
from sixgrid.api.http.models import View, shown_name
from sixgrid.service import damage
from sixgrid.service.clock import moment
from sixgrid.service.contests.access import status_of
from sixgrid.service.contests.lifecycle import Seen
from sixgrid.service.contests.reports import Dictation, Table
from sixgrid.service.contests.standings import Place, WordCount, figures_of
from sixgrid.service.game_types import contest_figures
from sixgrid.service.game_types.base import Figure
from sixgrid.service.ids import Signer
from sixgrid.store.contests import ContestRow


def options_of(contest: ContestRow) -> Any:
    """A contest's options, as its game type takes them."""
    with damage.decoding("contest", contest.id):
        return models.APIS[contest.game].new_game.model_validate_json(contest.options).options


def _front(seen: Seen) -> Json:
    row = seen.contest
    return {
        "name": row.name,
        "game": row.game,
        "variant": row.variant,
        "language": row.language,
        "host_name": seen.host.name,
        "rounds": row.rounds,
        "status": status_of(row),
        "locked": row.locked,
        "opens_at": optional_moment(row.opens_at),
        "closes_at": optional_moment(row.closes_at),
    }


def invitation(seen: Seen) -> models.Invitation:
    return models.Invitation(**_front(seen), id=seen.contest.id if seen.member else None)


def contest(seen: Seen, app: Context, request: Request) -> View:
    row, member = seen.contest, seen.member
    is_host, entrant = bool(member and member.is_host), member and member.entrant
    pack = models.APIS[row.game].game_type.pack_of(options_of(row))
    options = json.loads(row.options)
    if pack and not is_host:
        options = {name: "pack" if value == pack else value for name, value in options.items()}
    status = status_of(row)
    view: View = models.Contest(
        **_front(seen),
        **options,
        id=row.id,
        code=row.code,
        url=app.join_url(request, row.code),
        host=is_host,
        entrant=entrant and entrant.id,
        entrant_name=entrant and entrant.name,
        group=row.group_id,
        for_class=row.for_class,
        entrants=seen.entrants,
        standings=row.standings,
        created_at=moment(row.created_at),
        started_at=optional_moment(row.started_at),
        closes_when_done=row.closes_when_done,
        removed=[
            models.RemovedEntrant(entrant=each.id, name=shown_name(each.name, hidden=each.hidden))
            for each in seen.removed
        ],
        closed_at=optional_moment(row.closed_at) if status == "closed" else None,
        attempts=[
            models.OwnAttempt(round=each.round, id=each.game_id, status=each.status)
            for each in seen.attempts
        ],
        rematch=row.rematch,
        words=row.words,
    )
    return view


def optional_moment(ms: int | None) -> datetime | None:
    return None if ms is None else moment(ms)


def sees_all(contest: ContestRow, player_id: str) -> bool:
    return contest.standings == "all" or contest.host_id == player_id


def totals(figures: Sequence[Figure], place: Place, *, you: bool, ranks: bool = True) -> Json:
    """An `EntrantTotals`."""
    entrant = place.entrant
    return {
        "entrant": entrant.id,
        "rank": place.rank if ranks else None,
        "name": shown_name(entrant.name, hidden=entrant.hidden and not you),
        "kind": entrant.kind,
        "you": you,
        "begun": entrant.begun > 0,
        "left": bool(entrant.left),
        "rounds_finished": entrant.begun - entrant.playing,
        "rounds_cut_short": entrant.cut_short,
        **_named(figures, place.figures),
    }


def result(table: Table, viewer: str, open_rounds: Set[int], signer: Signer, place: Place) -> Json:
    """An `EntrantResult`. `open_rounds` are those in which the viewer may open any game."""
    row, you = table.contest, place.entrant.player_id == viewer
    figures, is_host = contest_figures(row), row.host_id == viewer
    nothing = _named(figures, [0] * len(figures))
    rounds = [
        {"round": number, "status": models.NOT_BEGUN, "game": None, "watch": None, **nothing}
        for number in range(1, row.rounds + 1)
    ]
    for attempt in table.attempts[place.entrant.player_id]:
        is_open = bool(attempt.game_id) and attempt.round in open_rounds
        rounds[attempt.round - 1].update(
            _named(figures, figures_of(figures, attempt, table.now)),
            status=attempt.status,
            game=attempt.game_id if you or is_open else None,
            watch=signer.watch_key(attempt.game_id) if is_host and is_open else None,
        )
    return {**totals(figures, place, you=you, ranks=sees_all(row, viewer)), "rounds": rounds}


def word(count: WordCount) -> models.ContestWord:
    commonest = [
        models.Misspelling(text=text, count=times) for text, times in count.commonest_misspellings()
    ]
    return models.ContestWord(**vars(count) | {"misspellings": commonest})


def spellings(table: Table, dictation: Dictation, viewer: str, place: Place) -> Json:
    """An `EntrantSpellings`."""
    entrant, you = place.entrant, place.entrant.player_id == viewer
    return {
        "entrant": entrant.id,
        "name": shown_name(entrant.name, hidden=entrant.hidden and not you),
        "you": you,
        "words": [each._asdict() for each in dictation.written(table, place)],
    }


def _named(figures: Sequence[Figure], values: list[int]) -> Json:
    return {figure.name: value for figure, value in zip(figures, values, strict=True)}
