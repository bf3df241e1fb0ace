from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixgrid.games.grid import index_of as at
from sixgrid.games.wordswap import WordSwapRules, score_swap, scoring_swaps, swapped
from sixgrid.words import stock

ENGLISH = stock.english()


def board(drawing):
    """A board from its first rows. Dots, and the rows left out, are a letter that makes no word."""
    return "".join(drawing.split()).ljust(36, ".").replace(".", "Q")


def made(drawing, a, b):
    """The words of the swap that leads to the drawn board."""
    before = swapped(board(drawing), at(*a), at(*b))
    return [(word.word, word.points) for word in score_swap(before, at(*a), at(*b), ENGLISH)]


@pytest.mark.parametrize(
    ("drawing", "words"),
    [("CAT...", [("CAT", 15)]), ("CATS..", [("CATS", 30)]), ("FRENZY", [("FRENZY", 273)])],
)
def test_a_word_scores_its_values_times_its_coefficient(drawing, words):
    assert made(drawing, (1, 1), (6, 6)) == words


def test_each_word_is_multiplied_by_the_number_of_words():
    drawing = """CAT...
                 .....D
                 .....O
                 .....G"""
    assert made(drawing, (1, 1), (2, 6)) == [("CAT", 30), ("DOG", 30)]


def test_one_swap_can_make_four_words():
    drawing = """CATDOG
                 U....Y
                 P....M"""
    words = [("CAT", 60), ("CUP", 84), ("DOG", 60), ("GYM", 108)]
    assert made(drawing, (1, 1), (1, 6)) == words


def test_a_line_gives_its_best_reading_in_view_of_the_other_lines():
    assert made("CARPET", (1, 1), (1, 6)) == [("CARPET", 130)]
    # Beside QUARTZ, a higher multiplier is worth more than CATNAP: 3 × 342 > 2 × 442.
    drawing = """..Q...
                 ..U...
                 ..A...
                 ..R...
                 CATNAP
                 ..Z..."""
    assert made(drawing, (5, 3), (5, 4)) == [("QUARTZ", 936), ("CAT", 45), ("NAP", 45)]


def test_on_a_tie_the_word_that_starts_first_counts():
    assert made("TOPAT.", (1, 3), (6, 6)) == [("TOP", 15)]


def test_only_a_word_that_covers_a_swapped_cell_scores():
    assert made("CATDOG", (1, 1), (6, 6)) == [("CAT", 15)]


def test_words_do_not_read_backwards_or_round_the_edge():
    assert made("TAC...", (1, 1), (6, 6)) == []
    assert made("....CA T.....", (1, 5), (6, 6)) == []


def test_swapping_equal_letters_is_a_miss_even_inside_a_word():
    assert made("DAD...", (1, 1), (1, 3)) == []


@pytest.mark.parametrize(
    "word", ["ZEN", "BOT", "BRO", "APP", "BLOG", "EMAIL", "EMOJI", "SELFIE", "COLOR", "COLOUR"]
)
def test_everyday_words_score(word):
    assert [text for text, _ in made(word, (1, 1), (6, 6))] == [word]


@pytest.mark.parametrize("word", ["FRIN", "AEQ", "CSC", "DKL", "HHD", "MES", "USA"])
def test_abbreviations_and_curios_do_not(word):
    assert made(word, (1, 1), (6, 6)) == []


def brute_force(before, a, b):
    """Try every set of words that the rules allow, and keep the one that they prefer."""
    if before[a] == before[b]:
        return []
    letters = list(before)
    letters[a], letters[b] = letters[b], letters[a]
    found = []
    for row, col, length, down in product(range(6), range(6), range(3, 7), (0, 1)):
        if (row if down else col) + length <= 6:
            cells = tuple(row * 6 + col + n * (6 if down else 1) for n in range(length))
            word = "".join(letters[cell] for cell in cells) if a in cells or b in cells else ""
            if word in stock.dictionary():
                points = sum(ENGLISH.values[x] for x in word) * [3, 5, 8, 13][length - 3]
                found.append((cells, down, word, points))
    readings = [
        [(word, points * size, cells) for cells, _, word, points in chosen]
        for size in range(5)
        for chosen in combinations(sorted(found), size)
        if not any(x[1] == y[1] and {*x[0]} & {*y[0]} for x, y in combinations(chosen, 2))
    ]
    return min(readings, key=lambda r: (-sum(w[1] for w in r), len(r), [w[2][0] for w in r]))


at_rest = st.text(max_size=8).map(lambda seed: WordSwapRules(ENGLISH).deal(seed, "turn", 0).board)
# Thick with words, as an old game's board could be after the dictionary has grown.
crowded = st.randoms(use_true_random=True).map(lambda r: "".join(r.choices("AAEEOTTSRPND", k=36)))


@given(at_rest | crowded, st.integers(0, 35))
def test_scoring_agrees_with_brute_force(before, a):
    for b in set(range(36)) - {a}:
        words = score_swap(before, a, b, ENGLISH)
        assert [(w.word, w.points, w.cells) for w in words] == brute_force(before, a, b)


@given(at_rest | crowded)
def test_the_search_agrees_with_scoring_every_swap(before):
    every = (
        (a, b, sum(word.points for word in score_swap(before, a, b, ENGLISH)))
        for a, b in combinations(range(36), 2)
    )
    assert scoring_swaps(before, ENGLISH) == [swap for swap in every if swap[2]]
