"""A position of Gallimaufry Words."""

from dataclasses import dataclass
from operator import index
from typing import NamedTuple

from sixgrid.games import gallimaufry as rules
from sixgrid.games.gallimaufry.spelling import spoken, start_under
from sixgrid.games.gallimaufry.state import SPELLING, VARIANTS, Grade, Status
from sixgrid.games.grid import Cell, rows_of
from sixgrid.games.rules import EndReason, Invalid, play_nth
from sixgrid.sim.inputs import CELL_AT, number_of, ruleset_of, seed_of
from sixgrid.sim.words import built_in

_CODES = [row + col for row, col in CELL_AT]


class Letter(NamedTuple):
    letter: str
    code: int
    placed: bool


class Slot(NamedTuple):
    """A slot's code, and the letter in it with the cell that it came from, if there is one."""

    code: int
    letter: str | None
    cell: Cell | None


class HiddenWord(NamedTuple):
    """A row of the words grid. `answer` is None until it is solved or the game is over."""

    clue: str | None
    """None while Face Down hides it."""
    solved: bool
    answer: str | None
    slots: tuple[Slot, ...]
    """Empty while the spelling variant keeps the row closed."""


class Spelling(NamedTuple):
    """A word of the spelling variant: the text to speak, and its one attempt once that is made."""

    say: str
    attempt: str | None = None
    correct: bool | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Gallimaufry:
    """A position of Gallimaufry Words, as its player sees it. Get one from `deal`.

    Words and slots count from 1. A move gives the next position and leaves this one as it is. Any
    move on a finished game raises `Refusal` with the code `game_over`.
    """

    _state: rules.State
    seed: str
    version: int = 0
    """The number of moves played."""

    @classmethod
    def deal(
        cls,
        category: str = "easy",
        seed: str | int | None = None,
        *,
        variant: str = "classic",
        language: str = "en",
    ) -> "Gallimaufry":
        """The game that a server of the same edition deals from `seed`, or else a random one.

        The `variant` "puzzle" is Face Down. In "spelling", each row is closed until `spell`.
        """
        ruleset, words = ruleset_of(variant, language, VARIANTS), built_in(language)
        if category not in words.categories:
            known = ", ".join(words.categories)
            raise Invalid("category", f"There is no category {category!r}. Name one of {known}.")
        seed = seed_of(seed)
        start = rules.deal(words.categories[category], seed, words.word_index, 0)
        return cls(start_under(ruleset, start, words.categories[category], is_pack=False), seed)

    @staticmethod
    def categories(language: str = "en") -> list[str]:
        """The ids of the built-in categories."""
        return list(built_in(language).categories)

    @property
    def variant(self) -> str:
        return self._state.ruleset.variant

    @property
    def language(self) -> str:
        return self._state.ruleset.language

    @property
    def category(self) -> str:
        """The category's id."""
        return self._state.category_id

    @property
    def status(self) -> Status:
        """`"playing"`, `"won"` or `"resigned"`."""
        return self._state.status

    @property
    def end_reason(self) -> EndReason | None:
        """`"solved"`, `"resigned"` or `"move_limit"`, once the game is over."""
        return self._state.ending.reason if self._state.ending else None

    @property
    def rows(self) -> list[str]:
        """The letters grid as six strings of six letters, placed or not."""
        return list(map("".join, rows_of(self._state.letters)))

    @property
    def letters(self) -> list[list[Letter]]:
        """The letters grid, row by row. A letter's code is its row plus its column."""
        taken = set(self._state.filled)
        faces = enumerate(self._state.letters)
        return rows_of(Letter(face, _CODES[cell], cell in taken) for cell, face in faces)

    @property
    def words(self) -> list[HiddenWord]:
        """The words grid, row by row."""
        state = self._state
        slots = tuple(
            Slot(_CODES[home], None, None)
            if cell is None
            else Slot(_CODES[home], state.letters[cell], CELL_AT[cell])
            for home, cell in zip(state.homes, state.filled, strict=True)
        )
        hidden = state.hidden_clues()
        rows = zip(state.entries, state.solved(), state.rows(), strict=True)
        return [
            HiddenWord(
                None if word in hidden else entry.shown_clue,
                solved,
                entry.word if solved or state.ending else None,
                () if state.is_closed(word) else slots[row.start : row.stop],
            )
            for word, (entry, solved, row) in enumerate(rows)
        ]

    @property
    def spellings(self) -> list[Spelling]:
        """In the spelling variant, one for each of `words`. Otherwise it is empty."""
        if self.variant != SPELLING:
            return []
        made = {each.word: (each.text, each.correct) for each in self._state.attempts}
        return [
            Spelling(spoken(entry.word, None), *made.get(word, (None, None)))
            for word, entry in enumerate(self._state.entries)
        ]

    @property
    def selected(self) -> Cell | None:
        return None if self._state.selected is None else CELL_AT[self._state.selected]

    @property
    def reveals(self) -> int:
        return self._state.reveals

    @property
    def clues_opened(self) -> int:
        return len(self._state.opened)

    @property
    def correct(self) -> int:
        """How many first attempts were right."""
        return self._state.right_attempts()

    @property
    def grades(self) -> list[Grade]:
        """For each word, `"unaided"`, `"clue"`, `"corrected"`, `"reveal"` or `"unsolved"`."""
        return self._state.grades()

    def select(self, cell: tuple[int, int]) -> "Gallimaufry":
        """Select a letter, or cancel the selected one. Refused as `already_placed`."""
        return self._after(rules.Select(number_of("cell", cell)))

    def place(self, word: int, slot: int, cell: tuple[int, int] | None = None) -> "Gallimaufry":
        """Put the letter in `cell`, or else the selected one, in a slot.

        It need not be the right letter, and it frees one that is there. Refused as
        `code_mismatch`, `already_placed` or `nothing_selected`.
        """
        number = None if cell is None else number_of("cell", cell)
        return self._after(rules.Place(_spot(word, slot), number))

    def remove(self, word: int, slot: int) -> "Gallimaufry":
        """Empty a slot and free its letter. Refused as `slot_empty`."""
        return self._after(rules.Remove(_spot(word, slot)))

    def reveal(self, word: int, slot: int) -> "Gallimaufry":
        """Put the right letter in a slot. It counts in `reveals`, even if it was there."""
        return self._after(rules.Reveal(_spot(word, slot)))

    def clue(self, word: int) -> "Gallimaufry":
        """Open a hidden clue, which is counted once. Refused as `wrong_variant` in `classic`."""
        return self._after(rules.OpenClue(_spot(word, 1).word))

    def spell(self, word: int, text: str) -> "Gallimaufry":
        """Make the one attempt at a word. Refused as `already_spelled` or `wrong_variant`."""
        if not isinstance(text, str):
            raise Invalid("text", f"An attempt is text, not {text!r}.")
        return self._after(rules.Spell(_spot(word, 1).word, text))

    def resign(self) -> "Gallimaufry":
        """End the game, which shows every answer."""
        return self._after(rules.Resign())

    def __str__(self) -> str:
        """The free letters; then each word, with a code for each empty slot."""
        lines = ["  1 2 3 4 5 6"]
        for number, row in enumerate(self.letters, 1):
            lines.append(f"{number} {' '.join('.' if x.placed else x.letter for x in row)}")
        lines.append("")
        for number, word in enumerate(self.words, 1):
            slots = " ".join(f"{slot.letter or slot.code:>2}" for slot in word.slots)
            slots = slots or "(closed)"
            note = " (solved)" if word.solved else f" ({word.answer})" if word.answer else ""
            clue = "(face down)" if word.clue is None else word.clue
            lines.append(f"{number}: {slots}  {clue}{note}")
        return "\n".join([*lines, self._summary()])

    def __repr__(self) -> str:
        return f"<Gallimaufry {self._summary()}>"

    def _summary(self) -> str:
        solved = self._state.solved()
        return f"{self._state.category_name}, {sum(solved)} of {len(solved)} solved, {self.status}"

    def _after(self, move: rules.Move) -> "Gallimaufry":
        state, _ = play_nth(rules.GallimaufryRules(), self._state, move, self.version + 1, 0)
        return Gallimaufry(state, self.seed, self.version + 1)


def _spot(word: int, slot: int) -> rules.Spot:
    try:
        return rules.Spot(index(word), index(slot))
    except TypeError:
        message = f"A word and a slot are numbers from 1, not {word!r} and {slot!r}."
        raise Invalid("slot", message) from None
