"""docs/simulator.md is true, and enough to port the refills: `Port` uses nothing else."""

import doctest
import re
from hashlib import blake2b
from itertools import combinations, product
from pathlib import Path

import pytest

from sixgrid.games.dice import Dice
from sixgrid.games.wordswap import Language, Tile
from sixgrid.games.wordswap.board import fill, has_scoring_swap, refill
from sixgrid.sim import WordSwap
from sixgrid.words.stock import english

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/simulator.md").read_text(encoding="utf-8")


class Port:
    def __init__(self, seed, bag, words):
        self.seed, self.bag, self.words, self.count = seed, bag, words, 0

    def roll(self, n):
        digest = blake2b(f"{self.count}:{self.seed}".encode(), digest_size=8).digest()
        self.count += 1
        return int.from_bytes(digest, "big") % n

    def refill(self, board, gaps):
        pool = sorted(self.bag)
        for cell in set(range(36)) - set(gaps):
            pool.remove(board[cell])
        if filled := self.best_attempt(board, gaps, pool):
            return filled
        for i in range(len(pool) - 1, 0, -1):
            j = self.roll(i + 1)
            pool[i], pool[j] = pool[j], pool[i]
        return "".join(pool.pop(0) if cell in gaps else board[cell] for cell in range(36))

    def scramble(self, board):
        return self.best_attempt(board, range(36), list(board)) or board

    def best_attempt(self, board, gaps, pool):
        complete = None
        for _ in range(50):
            if attempt := self.attempt(board, gaps, [*pool]):
                complete = attempt
                if self.some_swap_scores(attempt):
                    break
        return complete

    def attempt(self, board, gaps, pool):
        board = [" " if cell in gaps else board[cell] for cell in range(36)]
        for gap in sorted(gaps):
            aside = []
            while True:
                if not pool:
                    return None
                board[gap] = pool.pop(self.roll(len(pool)))
                if not self.word_covers(board, gap):
                    break
                aside.append(board[gap])
            pool += aside
        return "".join(board)

    def word_covers(self, board, cell):
        row, col = divmod(cell, 6)
        return any(
            "".join(line[start:end]) in self.words
            for line, at in [(board[row * 6 : row * 6 + 6], col), (board[col::6], row)]
            for start in range(at + 1)
            for end in range(max(at + 1, start + 3), 7)
        )

    def some_swap_scores(self, board):
        for a, b in combinations(range(36), 2):
            after = list(board)
            after[a], after[b] = board[b], board[a]
            if board[a] != board[b] and (self.word_covers(after, a) or self.word_covers(after, b)):
                return True
        return False


def test_the_manuals_session_is_true():
    session = re.search(r"```pycon\n(.*?)```", MANUAL, re.DOTALL)[1]
    test = doctest.DocTestParser().get_doctest(session, {}, "simulator.md", None, 0)
    result = doctest.DocTestRunner().run(test)
    assert (result.failed, result.attempted > 3) == (0, True)


def test_the_manuals_rolls_are_true():
    port = Port("1", "", ())
    assert "`roll(98)` gives {}, {}, {}.".format(*(port.roll(98) for _ in range(3))) in MANUAL


@pytest.mark.parametrize("seed", ["1", "oak", "żółw 7"])
def test_a_port_deals_refills_and_scrambles_a_whole_game_alike(seed):
    port, game = Port(seed, english().bag, english().words), WordSwap.deal(seed)
    board, scrambles = port.refill("", range(36)), 0
    while game.status == "playing":
        assert board == "".join(game.rows)
        if game.unlocked:
            game, board, scrambles = game.scramble(), port.scramble(board), scrambles + 1
            continue
        swap = game.swaps()[game.version % 20]
        a, b, *gaps = ((row - 1) * 6 + col - 1 for row, col in (swap.a, swap.b, *swap.cells))
        letters = list(board)
        letters[a], letters[b] = letters[b], letters[a]
        game, board = game.play(swap), port.refill(letters, gaps)
    assert scrambles > 5


@pytest.mark.parametrize(
    ("bag", "words"),
    [
        pytest.param("A" * 40 + "B", ["BBB"], id="no swap can score"),
        pytest.param("AB" * 20, map("".join, product("AB", repeat=3)), id="no attempt completes"),
        pytest.param("AB" * 20, ["AAA", "BBB", "ABAB"], id="some attempts fail"),
    ],
)
def test_a_port_agrees_where_attempts_run_out(bag, words):
    language = Language({letter: Tile(1, bag.count(letter)) for letter in bag}, words)
    port, dice = Port("1", bag, language.words), Dice("1")
    board = refill("_" * 36, (), dice, language, has_scoring_swap)
    assert port.refill("", range(36)) == board
    assert port.scramble(board) == (
        fill("_" * 36, board, dice, language, has_scoring_swap) or board
    )
    assert port.count == dice.rolls


def test_the_manual_shows_the_agent_as_it_is():
    code = (ROOT / "examples/agent.py").read_text(encoding="utf-8")
    assert code.partition("\n\n")[2] in MANUAL
