from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixgrid.games.gallimaufry import (
    Entry,
    GallimaufryRules,
    Place,
    Remove,
    Resign,
    Reveal,
    Select,
    Spot,
    State,
    code_of,
)
from sixgrid.games.grid import index_of as at
from sixgrid.games.rules import Ending, Refusal

RULES = GallimaufryRules()
WORDS = ("HORROR", "LETTER", "CASTLE", "GARDEN", "PENCIL", "WINDOW")

# HORROR's three Rs have the codes 6, 9 and 6, and both of LETTER's Ts have the code 7.
R6, R9, OTHER_R6, T7, OTHER_T7 = at(1, 5), at(4, 5), at(2, 4), at(1, 6), at(6, 1)


def puzzle():
    fixed = {at(1, 3): R6, at(1, 4): R9, at(1, 6): OTHER_R6, at(2, 3): T7, at(2, 4): OTHER_T7}
    rest = (cell for cell in range(36) if cell not in fixed.values())
    homes = tuple(fixed[slot] if slot in fixed else next(rest) for slot in range(36))
    letters = tuple(face for _, face in sorted(zip(homes, "".join(WORDS), strict=True)))
    entries = tuple(Entry(word, "") for word in WORDS)
    return State("test", "Test", entries, letters, homes, (None,) * 36, "Hurrah!", started_at=0)


HOMES = puzzle().homes
spot_of = puzzle().spot_of


def after(*moves):
    state = puzzle()
    for move in moves:
        state, _ = RULES.play(state, move, now=1000)
    return state


def refusal(*moves):
    with pytest.raises(Refusal) as caught:
        after(*moves)
    return caught.value.code


def fill(word, changed=None):
    slots = range(at(word, 1), at(word, 6) + 1)
    return [Place(spot_of(slot), (changed or {}).get(slot, HOMES[slot])) for slot in slots]


def test_selecting_moves_the_selection_or_cancels_it():
    assert after(Select(3), Select(0)).selected == 0
    assert after(Select(0), Select(0)).selected is None


def test_a_placed_letter_cannot_be_selected_or_placed_again():
    assert refusal(Place(Spot(1, 3), R6), Select(R6)) == "already_placed"
    assert refusal(Place(Spot(1, 3), R6), Place(Spot(1, 6), R6)) == "already_placed"


def test_a_slot_takes_any_letter_of_its_code_and_no_other():
    wrong = at(3, 3)
    state = after(Select(wrong), Place(Spot(1, 3)))
    assert state.letters[wrong] != "R"
    assert (state.filled[at(1, 3)], state.selected) == (wrong, None)
    assert refusal(Select(R6), Place(Spot(1, 4))) == "code_mismatch"
    assert refusal(Place(Spot(1, 4))) == "nothing_selected"


def test_placing_frees_the_letter_that_was_in_the_slot():
    state = after(Place(Spot(1, 3), R6), Place(Spot(1, 3), OTHER_R6), Select(R6))
    assert (state.filled[at(1, 3)], state.selected) == (OTHER_R6, R6)


def test_letters_of_one_face_and_code_are_interchangeable():
    assert after(*fill(1, {at(1, 3): OTHER_R6, at(1, 6): R6})).solved()[0]
    assert after(*fill(2, {at(2, 3): OTHER_T7, at(2, 4): T7})).solved()[1]


def test_removing_unsolves_a_word_and_leaves_the_selection():
    state = after(*fill(1), Select(T7), Remove(Spot(1, 2)))
    assert (state.solved()[0], state.selected) == (False, T7)
    assert refusal(Remove(Spot(1, 1))) == "slot_empty"


def test_a_reveal_prefers_a_free_letter():
    state = after(Place(spot_of(HOMES.index(at(3, 3))), R6), Reveal(Spot(1, 3)))
    assert state.filled[at(1, 3)] == OTHER_R6
    assert R6 in state.filled


def test_a_reveal_takes_a_misplaced_letter_and_never_a_right_one():
    elsewhere = HOMES.index(at(3, 3))
    state = after(Place(Spot(1, 6), R6), Place(spot_of(elsewhere), OTHER_R6), Reveal(Spot(1, 3)))
    assert [state.filled[slot] for slot in (at(1, 3), at(1, 6), elsewhere)] == [OTHER_R6, R6, None]


def test_a_reveal_clears_the_selection_only_if_it_takes_that_letter():
    assert after(Select(R9), Reveal(Spot(1, 4))).selected is None
    assert after(Select(T7), Reveal(Spot(1, 4))).selected == T7


def test_a_reveal_on_a_right_slot_moves_nothing_and_counts():
    state = after(Place(Spot(1, 3), OTHER_R6), Reveal(Spot(1, 3)))
    assert (state.filled[at(1, 3)], state.reveals, state.helped) == (OTHER_R6, 1, (0,))


def test_the_game_ends_when_solved_or_resigned():
    won = after(*(move for word in range(1, 7) for move in fill(word)))
    assert (won.status, won.ending, won.elapsed_ms(9999)) == ("won", Ending("solved", 1000), 1000)
    assert after(Resign()).status == "resigned"


places = st.integers(0, 35)
moves = st.one_of(
    st.builds(Select, places),
    st.builds(Place, places.map(spot_of), st.none() | places),
    st.builds(Remove, places.map(spot_of)),
    st.builds(Reveal, places.map(spot_of)),
)


@given(st.lists(moves, min_size=20, max_size=120))
def test_the_letters_are_conserved_and_reveals_win_from_anywhere(moves):
    state, replayed = puzzle(), [None] * 36
    for move in [*moves, *(Reveal(spot_of(slot)) for slot in range(36))]:
        try:
            state, outcome = RULES.play(state, move, now=0)
        except Refusal:
            continue
        for change in outcome.changes:
            replayed[change.slot] = change.cell
        placed = {slot: cell for slot, cell in enumerate(state.filled) if cell is not None}
        assert tuple(replayed) == state.filled
        assert Counter(state.letters) == Counter("".join(WORDS))
        assert len(set(placed.values())) == len(placed)
        assert state.selected not in placed.values()
        assert all(code_of(cell) == code_of(HOMES[slot]) for slot, cell in placed.items())
    assert state.status == "won"
