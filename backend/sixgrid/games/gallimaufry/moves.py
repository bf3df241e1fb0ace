"""The moves of Gallimaufry Words."""

from dataclasses import dataclass, replace
from typing import ClassVar

from sixgrid.games.gallimaufry.spelling import is_spelled_by, require_attempt
from sixgrid.games.gallimaufry.state import FACE_DOWN, SPELLING, Attempt, Spot, State, code_of
from sixgrid.games.grid import CELLS, require_on_grid
from sixgrid.games.rules import Ending, EndReason, Invalid, Refusal, require_unfinished


@dataclass(frozen=True, slots=True)
class Select:
    name: ClassVar[str] = "select"
    cell: int


@dataclass(frozen=True, slots=True)
class Place:
    name: ClassVar[str] = "place"
    slot: Spot
    cell: int | None = None
    """The letter to place, if not the selected one."""


@dataclass(frozen=True, slots=True)
class Remove:
    name: ClassVar[str] = "remove"
    slot: Spot


@dataclass(frozen=True, slots=True)
class Reveal:
    name: ClassVar[str] = "reveal"
    slot: Spot


@dataclass(frozen=True, slots=True)
class OpenClue:
    name: ClassVar[str] = "clue"
    word: int
    """The word's row, from 1."""


@dataclass(frozen=True, slots=True)
class Spell:
    name: ClassVar[str] = "spell"
    word: int
    """The word's row, from 1."""
    text: str


@dataclass(frozen=True, slots=True)
class Resign:
    name: ClassVar[str] = "resign"


Move = Select | Place | Remove | Reveal | OpenClue | Spell | Resign


@dataclass(frozen=True, slots=True)
class Change:
    """A slot that now holds the letter of `cell`, or nothing."""

    slot: int
    cell: int | None


@dataclass(frozen=True, slots=True)
class Outcome:
    """All that a move changed, so that a replay needs no rules. This is a stored format."""

    changes: tuple[Change, ...]
    selected: int | None
    solved: tuple[bool, ...]
    reveals: int
    elapsed_ms: int
    opened: tuple[int, ...] = ()


class GallimaufryRules:
    """The `Rules` of Gallimaufry Words."""

    def play(self, state: State, move: Move, now: int) -> tuple[State, Outcome]:
        require_unfinished(state)
        match move:
            case Select(cell):
                _require_free(state, cell)
                after = replace(state, selected=None if cell == state.selected else cell)
            case Place(slot, cell):
                cell = state.selected if cell is None else cell
                after = _place(state, _slot_index(state, slot), cell)
            case Remove(slot):
                after = _remove(state, _slot_index(state, slot))
            case Reveal(slot):
                after = _reveal(state, _slot_index(state, slot))
            case OpenClue(word):
                after = _open_clue(state, word)
            case Spell(word, text):
                after = _spell(state, word, text)
            case Resign():
                return self.stop(state, "resigned", now)
        outcome = _outcome(state, after, now)
        if all(outcome.solved):
            after = replace(after, ending=Ending("solved", now))
        return after, outcome

    def stop(self, state: State, reason: EndReason, now: int) -> tuple[State, Outcome]:
        after = replace(state, selected=None, ending=Ending(reason, now))
        return after, _outcome(state, after, now)

    def deadline(self, state: State) -> None:
        return None


def _word_index(state: State, word: int) -> int:
    """The index of a word that is counted from 1. Raises `Invalid` if this game lacks it."""
    if not 1 <= word <= len(state.entries):
        raise Invalid("word", f"This game has the words 1 to {len(state.entries)}.")
    return word - 1


def _slot_index(state: State, slot: Spot) -> int:
    """The slot's index in the state. Raises `Invalid` if this game has no such slot."""
    word = _word_index(state, slot.word)
    if state.is_closed(word):  # Before the check of the slot, which would tell the word's length.
        raise Refusal("not_spelled", f"Word {slot.word} is closed. Spell it first.")
    slots = state.rows()[word]
    if not 1 <= slot.slot <= len(slots):
        raise Invalid("slot", f"Word {slot.word} has the slots 1 to {len(slots)}.")
    return slots[slot.slot - 1]


def _require_free(state: State, cell: int) -> None:
    require_on_grid("cell", cell)
    if not state.letters[cell]:
        raise Refusal("already_placed", "That cell is blank. Choose a letter.")
    if cell in state.filled:
        raise Refusal("already_placed", "That letter is already in a slot. Remove it first.")


def _place(state: State, slot: int, cell: int | None) -> State:
    if cell is None:
        raise Refusal("nothing_selected", "Select a letter first, or name its cell.")
    _require_free(state, cell)
    has, needs = code_of(cell), code_of(state.homes[slot])
    if has != needs:
        raise Refusal(
            "code_mismatch",
            f"That {state.letters[cell]} has code {has}, and the slot takes code {needs}.",
        )
    return replace(state, filled=_put(state, slot, cell), selected=None)


def _remove(state: State, slot: int) -> State:
    if state.filled[slot] is None:
        raise Refusal("slot_empty", "That slot is already empty.")
    return replace(state, filled=_put(state, slot, None))


def _reveal(state: State, slot: int) -> State:
    helped = tuple(sorted({*state.helped, state.spot_of(slot).word - 1}))
    return _put_right(replace(state, reveals=state.reveals + 1, helped=helped), slot)


def _spell(state: State, word: int, text: str) -> State:
    if state.ruleset.variant != SPELLING:
        raise Refusal("wrong_variant", "Only the spelling variant has words to write.")
    index = _word_index(state, word)
    require_attempt(text)
    if state.attempt_at(index):
        raise Refusal("already_spelled", f"Word {word} has had its one attempt.")
    attempt = Attempt(index, text, is_spelled_by(state, index, text))
    state = replace(state, attempts=(*state.attempts, attempt))
    for slot in state.rows()[index] if attempt.correct else ():
        state = _put_right(state, slot)
    return state


def _put_right(state: State, slot: int) -> State:
    """Give a slot its letter: a free one, or else one that sits in a slot where it is wrong."""
    if state.is_right(slot):
        return state
    home = state.homes[slot]
    # Twins are tiles with the same letter and code. The first free one is taken, because taking
    # `home` would reveal which twin belongs in which slot.
    twins = [
        cell
        for cell in range(CELLS)
        if state.letters[cell] == state.letters[home] and code_of(cell) == code_of(home)
    ]
    free = [cell for cell in twins if cell not in state.filled]
    cell = free[0] if free else next(c for c in twins if not state.is_right(state.filled.index(c)))
    selected = None if state.selected == cell else state.selected
    return replace(state, filled=_put(state, slot, cell), selected=selected)


def _open_clue(state: State, word: int) -> State:
    """Asking for a clue that already shows, or that the word lacks, costs nothing."""
    if state.ruleset.variant != FACE_DOWN:
        raise Refusal("wrong_variant", "Only Face Down has clues to open.")
    index = _word_index(state, word)
    if index not in state.hidden_clues():
        return state
    return replace(state, opened=tuple(sorted((*state.opened, index))))


def _put(state: State, slot: int, cell: int | None) -> tuple[int | None, ...]:
    """The slots with `cell` in `slot`, and in no other."""
    filled = [None if held == cell else held for held in state.filled]
    filled[slot] = cell
    return tuple(filled)


def _outcome(before: State, after: State, now: int) -> Outcome:
    changes = tuple(
        Change(slot, cell) for slot, cell in enumerate(after.filled) if cell != before.filled[slot]
    )
    return Outcome(
        changes, after.selected, after.solved(), after.reveals, after.elapsed_ms(now), after.opened
    )
