"""Views of WordSwap."""

import json
from collections import Counter
from collections.abc import Sequence

from sixgrid.api.models import wordswap as models
from sixgrid.api.models.common import CELL
from sixgrid.api.views.common import counted, head
from sixgrid.games.grid import rows_of
from sixgrid.games.wordswap import Outcome, State, Word
from sixgrid.games.wordswap.language import COEFFICIENTS
from sixgrid.service.analysis import Chance
from sixgrid.service.games import Logged
from sixgrid.service.kinds import Game
from sixgrid.words import stock

MISSED_WORDS = 10

_TILES = {
    letter: models.Tile(letter=letter, value=value)
    for letter, value in stock.english().values.items()
}


def state(game: Game[State], now: int) -> models.WordSwapState:
    words = [models.ScoredWord(word=word, points=points) for word, points in game.state.words]
    return _state(game, now, words)


def state_json(game: Game[State], now: int) -> str:
    """`state` as JSON, with the list of words written straight from the tally.

    The list runs to hundreds, and keeping it out of the models gives 11% more swaps a second. Its
    words are dictionary words, which need no escaping. In any string a quote is escaped, so the
    first `"words":[]` is the field.
    """
    items = game.state.tally.strip().replace(":", '","points":').replace(" ", '},{"word":"')
    text = _state(game, now, words=[]).model_dump_json()
    return text.replace('"words":[]', f'"words":[{{"word":"{items}}}]', 1) if items else text


def _state(game: Game[State], now: int, words: list[models.ScoredWord]) -> models.WordSwapState:
    state = game.state
    last = state.last_swap
    return models.WordSwapState(
        **head(game),
        game="wordswap",
        status=state.status,
        score=state.score,
        clock=_clock(state, now),
        best_word=_best_word(state),
        board=None if state.paused else _board(state.board),
        unlock_at=state.unlock_at,
        unlocked=state.unlocked,
        words=words,
        last_swap=None
        if last is None
        else models.SwapResult(points=_sum(last), words=_placed(last)),
    )


def summary(game: Game[State], now: int) -> models.WordSwapSummary:
    return models.WordSwapSummary(
        **head(game),
        game="wordswap",
        status=game.state.status,
        score=game.state.score,
        clock=_clock(game.state, now),
        best_word=_best_word(game.state),
        word_count=game.state.tally.count(":"),
    )


def move(game: Game[State], logged: Logged[Outcome]) -> models.WordSwapMove:
    outcome = logged.outcome
    clock = models.Clock(
        mode=game.state.mode, remaining_ms=outcome.remaining_ms, capacity_ms=outcome.capacity_ms
    )
    return models.WordSwapMove(
        version=logged.version,
        move=logged.move,
        input=json.loads(logged.input),
        outcome=models.WordSwapOutcome(
            points=_sum(outcome.words),
            words=_placed(outcome.words),
            board=_board(outcome.board),
            score=outcome.score,
            clock=clock,
            unlock_at=outcome.unlock_at,
            elapsed_ms=outcome.elapsed_ms,
        ),
    )


def boast(game: Game[State]) -> list[str]:
    """A result without a word: the score, and a bar for each length of word that was made."""
    state = game.state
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


def analysis(chances: Sequence[Chance]) -> models.Analysis:
    points = sum(_sum(chance.played) for chance in chances)
    # A word that has since left the dictionary may have scored more than today's best.
    available = sum(max(_sum(chance.best), _sum(chance.played)) for chance in chances)
    return models.Analysis(
        swaps=[
            models.AnalysedSwap(version=each.version, points=_sum(each.played), best=_best(each))
            for each in chances
        ],
        points=points,
        available_points=available,
        share=points / available if available else 0,
        missed_words=_missed(chances),
    )


def _best(chance: Chance) -> models.BestSwap | None:
    if chance.cells is None:
        return None
    a, b = chance.cells
    return models.BestSwap(
        a=CELL[a], b=CELL[b], points=_sum(chance.best), words=_placed(chance.best)
    )


def _missed(chances: Sequence[Chance]) -> list[models.MissedWord]:
    seen = {word.word for chance in chances for word in chance.played}
    better = [chance for chance in chances if _sum(chance.best) > _sum(chance.played)]
    offers = [(word, chance.version) for chance in better for word in chance.best]
    missed = []
    for word, version in sorted(offers, key=lambda offer: -offer[0].points):
        if word.word not in seen:
            seen.add(word.word)
            missed.append(models.MissedWord(word=word.word, points=word.points, version=version))
    return missed[:MISSED_WORDS]


def _board(board: str) -> list[list[models.Tile]]:
    return rows_of([_TILES[letter] for letter in board])


def _clock(state: State, now: int) -> models.Clock:
    left = state.time_left(now)
    return models.Clock(mode=state.mode, remaining_ms=left, capacity_ms=state.capacity_ms)


def _best_word(state: State) -> models.ScoredWord | None:
    best = state.best_word
    return best and models.ScoredWord(word=best[0], points=best[1])


def _sum(words: Sequence[Word]) -> int:
    return sum(word.points for word in words)


def _placed(words: Sequence[Word]) -> list[models.PlacedWord]:
    return [
        models.PlacedWord(word=each.word, points=each.points, cells=[CELL[c] for c in each.cells])
        for each in words
    ]
