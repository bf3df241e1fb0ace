"""Views of Gallimaufry Words."""

from functools import lru_cache
from urllib.parse import quote

from sixgrid.api.gallimaufry import models
from sixgrid.api.http.describing import Json
from sixgrid.api.http.models import cell_or_none
from sixgrid.api.play.models import counted, head
from sixgrid.games.gallimaufry import Entry, Outcome, State, code_of, direction_of
from sixgrid.games.gallimaufry.entries import Direction
from sixgrid.games.gallimaufry.spelling import sentence_of, spoken
from sixgrid.games.gallimaufry.state import FACE_DOWN, SPELLING
from sixgrid.games.grid import rows_of
from sixgrid.service.game_types.base import Logged, Result, StoredGame
from sixgrid.service.game_types.gallimaufry import BEST_WIN, TYPE, figures_in
from sixgrid.service.leaderboards.reading import Records

SEARCH_URL = "https://duckduckgo.com/?q="

_SQUARES = {"unaided": "🟩", "clue": "🟦", "corrected": "🟦", "reveal": "🟨", "unsolved": "⬜"}


def state(game: StoredGame[State], now: int) -> models.GallimaufryState:
    state = game.state
    placed = set(state.filled)
    letters = [
        _letter(face, cell, cell in placed or not face) for cell, face in enumerate(state.letters)
    ]
    held = [None if cell is None else state.letters[cell] for cell in state.filled]
    words, grades, hidden = [], state.grades(), state.hidden_clues()
    is_spelling = state.ruleset.variant == SPELLING
    for word, (entry, slots) in enumerate(zip(state.entries, state.rows(), strict=True)):
        solved = grades[word] != "unsolved"
        clue, lookup_url, direction, before = _shown(entry)
        shown = [] if state.is_closed(word) else zip(slots, before, strict=True)
        words.append(
            models.HiddenWord(
                clue=None if word in hidden else clue,
                lookup_url=None if word in hidden else lookup_url,
                solved=solved,
                answer=entry.word if solved or state.ending else None,
                slots=[
                    _slot(state.homes[slot], state.filled[slot], held[slot], marks)
                    for slot, marks in shown
                ],
                direction=direction,
                **(_dictation(state, word) if is_spelling else {}),
            )
        )
    return models.GallimaufryState(
        **head(game),
        game="gallimaufry",
        status=state.status,
        category=_category(state),
        reveals=state.reveals,
        clues_opened=len(state.opened),
        grades=grades,
        correct=state.right_attempts(),
        elapsed_ms=state.elapsed_ms(now),
        letters=rows_of(letters),
        words=words,
        direction=direction_of(state.entries),
        selected=cell_or_none(state.selected),
        jubilation=state.jubilation if state.status == "won" else None,
        ask=state.ask if is_spelling else None,
        keys=[spoken(key, state.pack_language) for key in state.keys],
    )


def _dictation(state: State, word: int) -> Json:
    """The fields that a word has only in the spelling variant."""
    entry, attempt = state.entries[word], state.attempt_at(word)
    return {
        "say": spoken(entry.word, state.pack_language),
        "sentence": sentence_of(entry, state.pack_language),
        "attempt": attempt and attempt.text,
        "correct": attempt and attempt.correct,
    }


def summary(game: StoredGame[State], now: int) -> models.GallimaufrySummary:
    return models.GallimaufrySummary(
        **head(game),
        game="gallimaufry",
        status=game.state.status,
        category=_category(game.state),
        reveals=game.state.reveals,
        clues_opened=len(game.state.opened),
        grades=game.state.grades(),
        correct=game.state.right_attempts(),
        elapsed_ms=game.state.elapsed_ms(now),
        solved=sum(game.state.solved()),
        word_count=len(game.state.entries),
    )


def progress(game: StoredGame[State], now: int) -> models.GallimaufryProgress:
    row, state = game.row, game.state
    return models.GallimaufryProgress(
        id=row.id,
        version=row.version,
        status=state.status,
        solved=list(state.solved()),
        correct=state.right_attempts(),
        clues_opened=len(state.opened),
    )


def move(game: StoredGame[State], logged: Logged[Outcome]) -> models.GallimaufryMove:
    outcome = logged.outcome
    changes = [
        models.SlotChange(
            **game.state.spot_of(change.slot)._asdict(),
            letter=None if change.cell is None else game.state.letters[change.cell],
            cell=cell_or_none(change.cell),
        )
        for change in outcome.changes
    ]
    return models.GallimaufryMove(
        version=logged.version,
        move=logged.move,
        input=logged.input,
        outcome=models.GallimaufryOutcome(
            changes=changes,
            selected=cell_or_none(outcome.selected),
            solved=list(outcome.solved),
            reveals=outcome.reveals,
            opened=[word + 1 for word in outcome.opened],
            elapsed_ms=outcome.elapsed_ms,
        ),
    )


def standing(shared: Json, result: Result) -> models.GallimaufryStanding:
    return models.GallimaufryStanding(**shared, **figures_in(result))


def stats(shared: Json, records: Records) -> models.GallimaufryRecords:
    win = records.bests.get(BEST_WIN)
    return models.GallimaufryRecords(
        **shared,
        wins=records.wins,
        best_win=win and models.BestWin(**figures_in(win)),
    )


def share_lines(game: StoredGame[State]) -> list[str]:
    """A result without a letter or a clue: a square for each word's grade."""
    state, solved = game.state, game.state.solved()
    squares = "".join(_SQUARES[grade] for grade in state.grades())
    if state.ruleset.variant == SPELLING:
        return [
            f"{TYPE.variant_of(state.ruleset).title} · {state.category_name}",
            squares,
            f"{state.right_attempts()} of {counted(len(solved), 'word')} right first time",
        ]
    title, helps = "Gallimaufry Words", counted(state.reveals, "reveal")
    if state.ruleset.variant == FACE_DOWN:
        title = TYPE.variant_of(state.ruleset).title
        helps = f"{counted(len(state.opened), 'clue')} and {helps}"
    minutes, seconds = divmod(state.elapsed_ms(game.row.updated_at) // 1000, 60)
    result = "Solved" if all(solved) else f"{sum(solved)} of {len(solved)} words"
    return [
        f"{title} · {game.row.daily or state.category_name}",
        squares,
        f"{result} in {minutes}:{seconds:02} with {helps}",
    ]


def _category(state: State) -> models.CategoryName:
    return models.CategoryName(
        id=state.category_id, name=state.category_name, language=state.pack_language
    )


# Tiles and slots recur from move to move, and making 72 models anew would double a move's cost.
@lru_cache(maxsize=4096)
def _letter(face: str, cell: int, placed: bool) -> models.Letter:
    return models.Letter(letter=face, code=code_of(cell), placed=placed)


@lru_cache(maxsize=4096)
def _slot(home: int, cell: int | None, face: str | None, before: str) -> models.Slot:
    return models.Slot(code=code_of(home), letter=face, cell=cell_or_none(cell), before=before)


@lru_cache(maxsize=4096)
def _shown(entry: Entry) -> tuple[str, str | None, Direction, tuple[str, ...]]:
    """An entry's clue, the search for that, its direction, and the marks before its slots."""
    clue = entry.shown_clue
    lookup_url = SEARCH_URL + quote(clue, safe="") if clue else None
    return clue, lookup_url, direction_of([entry]), entry.before
