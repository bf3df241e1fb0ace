"""The blocklists, and a filter that applies them to free text such as names and clues."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from sixgrid.games.rules import CLASSIC
from sixgrid.words.folders import folders

# Letters that Unicode does not decompose, and Cyrillic and Greek ones that pass for Latin.
_LOOKALIKES = {
    "LATIN {} LETTER O WITH STROKE": "o",
    "LATIN {} LETTER L WITH STROKE": "l",
    "LATIN {} LETTER D WITH STROKE": "d",
    "CYRILLIC {} LETTER A": "a",
    "CYRILLIC {} LETTER ES": "c",
    "CYRILLIC {} LETTER IE": "e",
    "CYRILLIC {} LETTER BYELORUSSIAN-UKRAINIAN I": "i",
    "CYRILLIC {} LETTER KA": "k",
    "CYRILLIC {} LETTER O": "o",
    "CYRILLIC {} LETTER ER": "p",
    "CYRILLIC {} LETTER DZE": "s",
    "GREEK {} LETTER ALPHA": "a",
    "GREEK {} LETTER IOTA": "i",
    "GREEK {} LETTER OMICRON": "o",
}
_TO_PLAIN = str.maketrans(
    {
        unicodedata.lookup(name.format(size)): plain
        for name, letter in _LOOKALIKES.items()
        for size, plain in (("SMALL", letter), ("CAPITAL", letter.upper()))
    }
    | {"\N{RIGHT SINGLE QUOTATION MARK}": "'", "ß": "ss", "ẞ": "SS"}
)

# Unicode classes these as letters or symbols, but they are invisible.
_BLANKS = frozenset(
    "\N{HANGUL FILLER}\N{HALFWIDTH HANGUL FILLER}"
    "\N{HANGUL CHOSEONG FILLER}\N{HANGUL JUNGSEONG FILLER}"
    "\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}\N{OBJECT REPLACEMENT CHARACTER}"
)

_DIGITS_AS_LETTERS = str.maketrans("013457@$", "oieastas")
# These apply only between letters. At the end of "Ana1" or "Hi!" they are not a disguise.
_INNER_AS_LETTERS = (
    str.maketrans("013456789@$!", "oieasgtbgasi"),
    str.maketrans("013456789@$!", "oleasgtbgasl"),
)
_INNER_SYMBOLS = re.compile(r"(?<=[A-Za-z])[0-9@$!]+(?=[A-Za-z])")
_DISGUISED_WORD = re.compile(r"[A-Za-z0-9@$]+")
# A number is no disguise, even after a letter, as in a pupil's "P155". A lone digit may be one
# letter of a spelled-out word.
_NUMBER = re.compile(r"[A-Za-z]?[0-9]{2,}")
_STRETCHED = re.compile(r"([a-z])\1{2,}", re.IGNORECASE)

_WORD = re.compile(r"[^\W\d_]+")
_CAMEL_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_SPELLED_OUT = re.compile(r"(?<![A-Za-z'])[A-Za-z](?:[\W_]{1,3}[A-Za-z](?![A-Za-z])){2,}")

# A particle shows that the word beside it is a name, in any case: De Cock, McCoon, dick o'neill.
_PARTICLE = r"(?:van[ _-]?de[nr]?|van|von|del?|ter|ma?c|fitz|o')"
_SURNAME = r"(?:cocks?|coons?|dicks?|dykes?|boche|kraut|negro|poon)"
_WITH_PARTICLE = (
    rf"(?i:(?<![a-z])dick(?=[ _-]?{_PARTICLE}[ _-]?{_SURNAME}(?![a-z])))",
    r"(?i:(?<![a-z])dick(?=[ _-](?:(?:van|von|del?|ter)[ _-]|mc|fitz|o')[a-z]{2}))",
    rf"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:{_PARTICLE}[ _-]?{_SURNAME}(?![a-z]))",
)


@cache
def blocked_words(language: str = CLASSIC.language) -> frozenset[str]:
    """One language's slurs and strong obscenities, in upper case, of any length."""
    folder = folders()[language]
    return folder.words("blocklist.txt") | folder.words("blocklist_local.txt")


def is_offensive(text: str, language: str | None = None) -> bool:
    """Whether the text holds a blocked word of any language, plainly or in a simple disguise.

    `language` is the text's own, as a BCP 47 tag, if it is known. It decides the words that are
    rude in one language and ordinary in another: "bite" in French, or "retard" in English.
    """
    primary = language and language.partition("-")[0].lower()
    blocked = _blocked_in(primary if primary in folders() else None)
    # Some words are offensive only with their accents: COÑO is, and CONO is a cone.
    accented = (
        word for word in _WORD.findall(unicodedata.normalize("NFKC", text)) if not word.isascii()
    )
    return any(word.upper() in blocked for word in accented) or any(
        _holds_blocked_word(spelling, blocked) for spelling in _spellings(_plain(text))
    )


@cache
def _blocked_in(language: str | None) -> frozenset[str]:
    everywhere = _in_any_language("blocklist.txt")
    if language is None:
        return everywhere
    return (everywhere - folders()[language].words("ordinary.txt")) | blocked_words(language)


def _in_any_language(filename: str) -> frozenset[str]:
    return frozenset(word for folder in folders().values() for word in folder.words(filename))


def is_blank(text: str) -> bool:
    """Whether the text shows nothing: no letter, digit, punctuation mark or symbol."""
    return all(c in _BLANKS or unicodedata.category(c)[0] not in "LNPS" for c in text)


def _plain(text: str) -> str:
    """Drop accents, invisible characters and fancy letter forms, but keep the case."""
    decomposed = unicodedata.normalize("NFKD", text)
    visible = (c for c in decomposed if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return "".join(c for c in visible if c not in _BLANKS).translate(_TO_PLAIN)


def _spellings(text: str) -> set[str]:
    """The text as typed, with digits read as letters, and with stretched letters shortened."""
    spellings = {text, _DISGUISED_WORD.sub(_digits_as_letters, text)}
    spellings |= {_inner_symbols_as_letters(text, table) for table in _INNER_AS_LETTERS}
    return spellings | {
        _STRETCHED.sub(shorter, spelling) for spelling in spellings for shorter in (r"\1", r"\1\1")
    }


def _digits_as_letters(match: re.Match[str]) -> str:
    word = match[0]
    return word if _NUMBER.fullmatch(word) else word.translate(_DIGITS_AS_LETTERS)


def _inner_symbols_as_letters(text: str, table: dict[int, int]) -> str:
    return _INNER_SYMBOLS.sub(lambda match: match[0].translate(table), text)


def _holds_blocked_word(text: str, blocked: frozenset[str]) -> bool:
    innocent = (match for pattern in _innocent() for match in pattern.finditer(text))
    harmless = {i for match in innocent for i in range(*match.span())}
    return any(not harmless.issuperset(range(*match.span())) for match in _suspects(text, blocked))


def _suspects(text: str, blocked: frozenset[str]) -> Iterator[re.Match[str]]:
    yield from _roots().finditer(text)
    for pattern in (_WORD, _CAMEL_PART):
        yield from (m for m in pattern.finditer(text) if m[0].upper() in blocked)
    for match in _SPELLED_OUT.finditer(text):
        letters = "".join(_WORD.findall(match[0])).upper()
        # The run may begin with a word of one letter.
        if letters in blocked or (letters[0] in "AIU" and letters[1:] in blocked):
            yield match


@cache
def _roots() -> re.Pattern[str]:
    """Match a root inside one word, or across whole words, so that "Marc Unter" is safe."""
    roots = sorted(_in_any_language("blocked_roots.txt"))
    broken_up = "|".join(r"[\W_]{0,3}".join(root) for root in roots)
    return re.compile(rf"{'|'.join(roots)}|(?<![a-z])(?:{broken_up})(?![a-z])", re.IGNORECASE)


@cache
def _innocent() -> list[re.Pattern[str]]:
    patterns = []
    for phrase in (line for folder in folders().values() for line in folder.lines("innocent.txt")):
        pattern = "[ _-]?".join(re.escape(word) for word in re.split("[ -]", phrase))
        patterns.append(f"(?i:{pattern})" if phrase.islower() else pattern)
    return [re.compile(pattern) for pattern in ("|".join(patterns), *_WITH_PARTICLE)]
