"""Describes games as short text, using only what the API shows to the player."""

from collections import defaultdict

from sixgrid.client.models import GallimaufryGame, HiddenWord, Rules, WordSwapGame
from sixgrid.games.gallimaufry.state import FACE_DOWN, SPELLING
from sixgrid.games.grid import Cell

GALLIMAUFRY_RULES = (
    "Rebuild the hidden words from their clues. Every letter has a code, and each slot of a word "
    "takes only a letter with the code shown. Each letter is used once. There is no clock, and a "
    "wrong answer costs nothing. Call place_word with a word's number and your answer."
)

FACE_DOWN_RULES = (
    "This is Face Down: each clue is hidden until you call open_clue, and the fewer you open, the "
    "better you rank."
)

SPELLING_RULES = (
    "This is Spelling: a closed word shows no codes, and your first place_word for it is its one "
    "attempt. Only right first attempts count. A wrong one opens the word, to solve by its codes."
)

_TEN_SWAPS_RULES = (
    "This is Ten Swaps: there is no clock, and the tenth swap ends the game. A swap that makes no "
    "word stays, and is used up. Each swap is graded against the best swap of familiar words on "
    "its board."
)

_ENDINGS = {
    "out_of_swaps": "You have made all your swaps",
    "solved": "You won",
    "time": "The time ran out",
    "resigned": "You resigned",
    "move_limit": "The game reached its limit of moves",
}


def wordswap_rules(rules: Rules, game: WordSwapGame) -> str:
    by_value = defaultdict[int, str](str)
    for letter, value in rules.values.items():
        by_value[value] += letter
    values = ", ".join(f"{letters} {value}" for value, letters in sorted(by_value.items()))
    factors = ", ".join(f"{factor} for {n} letters" for n, factor in rules.coefficients.items())
    time = f"Each swap costs {rules.clock.turn_ms / 1000:g} s, and thinking is free."
    if game.clock and game.clock.mode != "turn":
        time = "The clock runs while you think."
    fewest = 3 if game.clock else 4
    limits = (
        f"{time} A word wins time, the longer the more. A swap that makes no word stays, and "
        f"costs {rules.clock.miss_ms / 1000:g} s more. The game ends when no time is left."
        if game.clock
        else _TEN_SWAPS_RULES
    )
    return (
        f"Swap any two letters, neighbours or not, to make a word of {fewest} to 6 letters, left "
        "to right or top to bottom, that covers a swapped cell. Its cells then get new letters. "
        f"It scores its letters' values ({values}) times {factors}. Words made together are "
        f"each multiplied by their number. {limits} Call swap with two cells, such as r1c2 and "
        "r5c6."
    )


def wordswap(game: WordSwapGame) -> str:
    standing = f"Score {game.score}."
    if game.grades:
        standing += f" Grades: {', '.join(game.grades)}."
    if game.ended_at:
        best = game.best_word
        return _over(game, standing + (f" Best word {best.word}, {best.points}." if best else ""))
    scramble = "is open" if game.unlocked else f"opens at {game.unlock_at} points"
    left = f"Swaps left: {game.swaps_left}."
    if game.clock:
        left = f"{game.clock.remaining_ms / 1000:.1f} s left. Scramble {scramble}."
    lines = [f"{standing} {left}"]
    if not game.rows:
        return f"{lines[0]}\nThe game was paused elsewhere. Resume it there, or call resign."
    lines.append("   c1 c2 c3 c4 c5 c6")
    lines += [f"r{number} {'  '.join(row)}" for number, row in enumerate(game.rows, 1)]
    # Reading down a grid is hard for a model.
    columns = enumerate(map("".join, zip(*game.rows, strict=True)), 1)
    lines.append("Down: " + ", ".join(f"c{number} {column}" for number, column in columns))
    return "\n".join(lines)


def last_swap(before: WordSwapGame, after: WordSwapGame, a: Cell, b: Cell) -> str:
    first, second = (f"{before.rows[row - 1][col - 1]} at r{row}c{col}" for row, col in (a, b))
    made = after.last_swap.words if after.last_swap else []
    words = ", ".join(f"{each.word} +{each.points}" for each in made)
    return f"Swapped {first} with {second}: {words or 'no word, and they stay swapped'}."


def gallimaufry_rules(game: GallimaufryGame) -> str:
    if game.variant == SPELLING:
        return f"{SPELLING_RULES} In an open word: {GALLIMAUFRY_RULES}"
    return (
        f"{GALLIMAUFRY_RULES} {FACE_DOWN_RULES}" if game.variant == FACE_DOWN else GALLIMAUFRY_RULES
    )


def gallimaufry(game: GallimaufryGame) -> str:
    solved = sum(word.solved for word in game.words)
    standing = f"{solved} of {len(game.words)} words solved. Reveals: {game.reveals}."
    if game.variant == FACE_DOWN:
        standing += f" Clues opened: {game.clues_opened}."
    if game.variant == SPELLING:
        standing += f" Right first attempts: {game.correct}."
    if game.ended_at:
        answers = ", ".join(word.answer or "?" for word in game.words)
        return _over(game, f"{standing} The words: {answers}.")
    lines = [f"{game.category.name}: {standing}"]
    lines += [f"{number}. {_hidden(word)}" for number, word in enumerate(game.words, 1)]
    by_code = defaultdict(list)
    for cell in usable_cells(game):
        tile = game.letters[cell.row - 1][cell.col - 1]
        by_code[tile.code].append(tile.letter)
    pools = (f"{code}: {' '.join(sorted(by_code[code]))}" for code in sorted(by_code))
    return "\n".join([*lines, "Letters left, by code: " + " | ".join(pools)])


def usable_cells(game: GallimaufryGame) -> list[Cell]:
    """The cells whose letters are in no solved word."""
    settled = {slot.cell for word in game.words if word.solved for slot in word.slots}
    return [
        Cell(row, col)
        for row, tiles in enumerate(game.letters, 1)
        for col, tile in enumerate(tiles, 1)
        if tile.letter and (row, col) not in settled
    ]


def _hidden(word: HiddenWord) -> str:
    if word.solved:
        return f"{word.answer} (solved)"
    if not word.slots:  # A model cannot listen, so it gets the word only where there is no clue.
        return f'Closed. "{word.clue}"' if word.clue else f'Closed. The voice says "{word.say}"'
    codes = " ".join(f"{slot.before.replace(' ', '/')} {slot.code}".strip() for slot in word.slots)
    clue = f'"{word.clue}"' if word.clue else "No clue" if word.clue == "" else "Clue hidden"
    text = f"{clue}, {len(word.slots)} letters, codes {codes}"
    if any(slot.letter for slot in word.slots):
        text += ", holds " + " ".join(slot.letter or "_" for slot in word.slots)
    return text


def _over(game: GallimaufryGame | WordSwapGame, standing: str) -> str:
    ending = _ENDINGS.get(game.end_reason or "", "The game is over")
    return f"{ending}. {standing} Call new_game to play again."
