"""Views of WordSwap."""

from collections import Counter
from collections.abc import Sequence, Set
from functools import cache
from itertools import islice, starmap
from operator import itemgetter

from sixgrid.api.http.describing import Json
from sixgrid.api.http.models import CELL
from sixgrid.api.play.models import counted, head
from sixgrid.api.wordswap import models
from sixgrid.games.grid import CELLS, SIDE, rows_of
from sixgrid.games.rules import MAX_MOVES
from sixgrid.games.wordswap import Outcome, State, Word
from sixgrid.games.wordswap import state as numbers
from sixgrid.games.wordswap.analysis import Chance, Offer, missed_words
from sixgrid.games.wordswap.language import COEFFICIENTS, FEWEST_LETTERS
from sixgrid.games.wordswap.scoring import points_of
from sixgrid.games.wordswap.state import tally_words
from sixgrid.service.game_types.base import Logged, Result, StoredGame
from sixgrid.service.game_types.wordswap import BEST_SCORE, BEST_WORD, TYPE
from sixgrid.service.leaderboards.reading import Records
from sixgrid.words.stock import LIBRARY
from sixgrid.words.words import Words

MISSED_WORDS = 10

_ROWS = itemgetter(*(slice(start, start + SIDE) for start in range(0, CELLS, SIDE)))

_SQUARES = {"great": "🟩", "good": "🟨", "weak": "🟧", "miss": "⬜"}


def state(game: StoredGame[State], now: int) -> models.WordSwapState:
    state = game.state
    last = state.last_swap
    return models.WordSwapState(
        **head(game),
        game="wordswap",
        status=state.status,
        score=state.score,
        clock=_clock(state, now),
        swaps_left=state.swaps_left,
        grades=_grades(state),
        best_word=_best_word(state),
        board=None if state.paused else _board(state.board, state.ruleset.language),
        unlock_at=state.unlock_at,
        unlocked=state.unlocked,
        words=_scored_words(state.tally),
        last_swap=None
        if last is None
        else models.SwapResult(points=points_of(last), words=_placed(last)),
        misses=state.misses,
    )


def summary(game: StoredGame[State], now: int) -> models.WordSwapSummary:
    return models.WordSwapSummary(
        **head(game),
        game="wordswap",
        status=game.state.status,
        score=game.state.score,
        clock=_clock(game.state, now),
        swaps_left=game.state.swaps_left,
        grades=_grades(game.state),
        best_word=_best_word(game.state),
        word_count=game.state.tally.count(":"),
    )


def progress(game: StoredGame[State], now: int) -> models.WordSwapProgress:
    state = game.state
    return models.WordSwapProgress(
        id=game.row.id,
        version=game.row.version,
        status=state.status,
        rows=None if state.paused else list(_ROWS(state.board)),
        score=state.score,
        clock=_clock(state, now),
        unlocked=state.unlocked,
        swaps_left=state.swaps_left,
        grades=_grades(state),
    )


def move(game: StoredGame[State], logged: Logged[Outcome]) -> models.WordSwapMove:
    outcome = logged.outcome
    clock = game.state.mode and models.Clock(
        mode=game.state.mode, remaining_ms=outcome.remaining_ms, capacity_ms=outcome.capacity_ms
    )
    return models.WordSwapMove(
        version=logged.version,
        move=logged.move,
        input=logged.input,
        outcome=models.WordSwapOutcome(
            points=points_of(outcome.words),
            words=_placed(outcome.words),
            board=_board(outcome.board, game.state.ruleset.language),
            score=outcome.score,
            clock=clock,
            grade=outcome.grade,
            unlock_at=outcome.unlock_at,
            elapsed_ms=outcome.elapsed_ms,
        ),
    )


def standing(shared: Json, result: Result) -> models.WordSwapStanding:
    return models.WordSwapStanding(**shared, score=-result.first)


def stats(shared: Json, records: Records) -> models.WordSwapRecords:
    score, word = records.bests.get(BEST_SCORE), records.bests.get(BEST_WORD)
    return models.WordSwapRecords(
        **shared,
        best_score=score and -score.first,
        best_word=word and models.ScoredWord(word=word.note, points=-word.first),
    )


def share_lines(game: StoredGame[State]) -> list[str]:
    """A result without a word: the score, and the grades or a bar for each length of word."""
    state = game.state
    if state.grades is not None:
        heading = " · ".join(filter(None, [TYPE.variant_of(state.ruleset).title, game.row.daily]))
        squares = "".join(_SQUARES[grade] for grade in state.grades)
        return [heading, *filter(None, [squares]), counted(state.score, "point")]
    lengths = Counter(len(word) for word, _ in state.words)
    bars = [
        f"{square * length} ×{lengths[length]}"
        for length, square in zip(COEFFICIENTS, "🟦🟩🟨🟪", strict=True)
        if lengths[length]
    ]
    timer = "no timer" if state.mode == "turn" else None
    return [
        " · ".join(filter(None, ["WordSwap", game.row.daily, timer])),
        f"{counted(state.score, 'point')} from {counted(len(state.words), 'word')}",
        *bars,
    ]


def analysis(
    chances: Sequence[Chance],
    unplayed: Sequence[Chance],
    familiar: Set[str],
    *,
    familiar_first: bool,
) -> models.Analysis:
    points = sum(points_of(chance.played) for chance in chances)
    available = sum(chance.available_points for chance in chances)
    familiar_points = sum(chance.familiar_points for chance in chances)
    missed = missed_words(chances, familiar if familiar_first else None)
    return models.Analysis(
        swaps=[
            models.AnalysedSwap(
                version=each.version,
                points=points_of(each.played),
                best=_best(each.best),
                best_familiar=_best(each.best_familiar),
            )
            for each in chances
        ],
        unplayed=[
            models.UnplayedBoard(
                version=each.version, best=_best(each.best), best_familiar=_best(each.best_familiar)
            )
            for each in unplayed
        ],
        points=points,
        available_points=available,
        share=points / available if available else 0,
        familiar_points=familiar_points,
        familiar_share=points / familiar_points if familiar_points else 0,
        missed_words=[
            models.MissedWord(word.word, word.points, version, familiar=word.word in familiar)
            for word, version in islice(missed, MISSED_WORDS)
        ],
    )


def rules(words: Words) -> models.WordSwapRules:
    tiles = dict(sorted(words.tiles.items()))
    return models.WordSwapRules(
        edition=words.edition,
        values={letter: tile.value for letter, tile in tiles.items()},
        bag={letter: tile.copies for letter, tile in tiles.items()},
        coefficients={str(length): factor for length, factor in COEFFICIENTS.items()},
        clock=models.ClockRules(
            start_ms=numbers.START_MS,
            shrink_ms=numbers.SHRINK_MS,
            bonus_divisor=numbers.BONUS_DIVISOR,
            miss_ms=numbers.MISS_MS,
            turn_ms=numbers.TURN_MS,
        ),
        unlock_points=numbers.UNLOCK_POINTS,
        puzzle=models.PuzzleRules(swaps=numbers.SWAPS, fewest_letters=FEWEST_LETTERS["puzzle"]),
        max_moves=MAX_MOVES,
    )


def _best(offer: Offer | None) -> models.BestSwap | None:
    if offer is None:
        return None
    a, b, words = offer
    return models.BestSwap(a=CELL[a], b=CELL[b], points=points_of(words), words=_placed(words))


def _board(board: str, language: str) -> list[list[models.Tile]]:
    return rows_of(map(_tiles(language).__getitem__, board))


@cache
def _tiles(language: str) -> dict[str, models.Tile]:
    tiles = LIBRARY.languages[language].tiles
    return {letter: models.Tile(letter=letter, value=tile.value) for letter, tile in tiles.items()}


def _grades(state: State) -> list[numbers.Grade] | None:
    return None if state.grades is None else list(state.grades)


def _clock(state: State, now: int) -> models.Clock | None:
    if state.mode is None:
        return None
    left = state.time_left(now)
    return models.Clock(mode=state.mode, remaining_ms=left, capacity_ms=state.capacity_ms)


def _best_word(state: State) -> models.ScoredWord | None:
    best = state.best_word
    return best and models.ScoredWord(*best)


def _scored_words(tally: str) -> list[models.ScoredWord]:
    return list(starmap(models.ScoredWord, tally_words(tally)))


def _placed(words: Sequence[Word]) -> list[models.PlacedWord]:
    return [
        models.PlacedWord(word=each.word, points=each.points, cells=[CELL[c] for c in each.cells])
        for each in words
    ]
