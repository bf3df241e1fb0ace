"""Measure whether Ten Swaps and Face Down reward skill. docs/puzzles.md gives the method.

    python scripts/fairness.py [GAMES]

Every figure except the times is the same on any machine, within one edition.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from statistics import mean, median, quantiles
from time import process_time

from sixgrid.games import gallimaufry
from sixgrid.games.dice import Dice
from sixgrid.games.gallimaufry import Category, WordIndex, code_of
from sixgrid.games.rules import Ruleset
from sixgrid.games.wordswap import Swap, score_swap, scoring_swaps
from sixgrid.games.wordswap.search import PAIRS
from sixgrid.service.game_types.gallimaufry import HARD, daily_pool
from sixgrid.words import stock

PUZZLE = Ruleset("puzzle")
WORDS = stock.built_in()
RULES = WORDS.wordswap_rules(PUZZLE)

Pair = tuple[int, int]
Player = Callable[[list[Pair], Dice], Pair]
"""Chooses a swap, given the familiar ones with the best first."""

PLAYERS: dict[str, Player] = {
    "blind": lambda familiar, dice: PAIRS[dice.below(len(PAIRS))],
    "any familiar word": lambda familiar, dice: familiar[dice.below(len(familiar))],
    "best familiar word": lambda familiar, dice: familiar[0],
}

times: dict[str, list[float]] = {}


@contextmanager
def timed(name: str) -> Iterator[None]:
    start = process_time()
    yield
    times.setdefault(name, []).append((process_time() - start) * 1000)


def familiar_swaps(board: str) -> list[Pair]:
    best_first = sorted(scoring_swaps(board, RULES.language), key=lambda swap: -swap.points)
    return [
        (a, b)
        for a, b, _ in best_first
        if all(each.word in WORDS.familiar for each in score_swap(board, a, b, RULES.language))
    ]


def ten_swaps(games: int) -> None:
    choices = []
    for name, choose in PLAYERS.items():
        scores, grades = [], Counter[str]()
        for seed in range(games):
            with timed("Ten Swaps, a deal"):
                state = RULES.deal(str(seed), None, 0)
            dice = Dice(f"player:{seed}")
            while not state.ending:
                familiar = familiar_swaps(state.board)
                if state.last_swap != ():  # The board was just dealt or refilled.
                    choices.append(len(familiar))
                move = Swap(*choose(familiar, dice))
                with timed("Ten Swaps, a swap"):
                    state, _ = RULES.play(state, move, 0)
            scores.append(state.score)
            grades.update(state.grades or ())
        shares = ", ".join(f"{grade} {n / grades.total():.0%}" for grade, n in grades.most_common())
        print(f"Ten Swaps, {name}: {mean(scores):.0f} points; {shares}")
    print(
        f"Familiar swaps on {len(choices)} dealt or refilled boards: "
        f"fewest {min(choices)}, median {median(choices):.0f}"
    )


def rows_solved(start: gallimaufry.State, known: WordIndex, vocabulary: Set[str]) -> list[int]:
    """For each row that a player solves with no clue, how many known words fitted it then.

    The player takes a row whose answer they know and that the fewest known words fit, and tries
    those words until one earns the checkmark. Its letters then leave the pool.
    """
    codes = [[code_of(start.homes[slot]) for slot in row] for row in start.rows()]
    pool = Counter((face, code_of(cell)) for cell, face in enumerate(start.letters))

    def fitting(row: int) -> int:
        choices = [{face for face, code in pool if code == wanted} for wanted in codes[row]]
        needs = (Counter(zip(word, codes[row], strict=True)) for word in known.matching(choices))
        return sum(each <= pool for each in needs)

    left = [row for row, entry in enumerate(start.entries) if entry.word in vocabulary]
    solved = []
    while left:
        fits, row = min((fitting(row), row) for row in left)
        solved.append(fits)
        left.remove(row)
        pool -= Counter(zip(start.entries[row].word, codes[row], strict=True))
    return solved


def face_down(name: str, category: Category, vocabulary: Set[str], games: int) -> None:
    known, rows = WordIndex(vocabulary), []
    for seed in range(games):
        with timed("Face Down, a deal"):
            start = gallimaufry.deal(category, str(seed), WORDS.word_index, 0)
        rows += rows_solved(start, known, vocabulary)
    total = 6 * games
    print(
        f"Face Down from {name} ({len(category.entries)} words): {len(rows) / total:.1%} of rows "
        f"solved, {rows.count(1) / total:.1%} as the only known word that fits"
    )


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 200
    print(f"Edition {WORDS.edition}, seeds 0 to {games - 1}")
    # The first game builds tables that a server keeps.
    RULES.deal("warm", None, 0)
    gallimaufry.deal(WORDS.categories[HARD], "warm", WORDS.word_index, 0)
    ten_swaps(games)
    daily, familiar = daily_pool(WORDS, PUZZLE), WORDS.familiar
    fewer = set(Dice("vocabulary").shuffled(sorted(familiar))[: len(familiar) * 3 // 4])
    face_down("all of Hard", WORDS.categories[HARD], familiar, games)
    face_down("the daily's words", daily, familiar, games)
    face_down("the daily's words, knowing three in four", daily, fewer, games)
    for name, taken in times.items():
        p99 = quantiles(taken, n=100)[-1]
        print(f"{name}: median {median(taken):.1f} ms of CPU, p99 {p99:.1f} ms")


if __name__ == "__main__":
    main()
