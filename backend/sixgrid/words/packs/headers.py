"""Find the row that names the columns."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from sixgrid.words.packs.cells import is_word, tidy
from sixgrid.words.packs.limits import MAX_PREAMBLE
from sixgrid.words.packs.rows import Row

_LONGEST_NAME = 40
_MAX_COLUMNS = 100
_FILLER = re.compile(r"\(.*\)|\b(?:the|my|six|letters?|list|text|target|key|spelling(?= \w))\b")


def _key(cell: str) -> str:
    """A column's name without its case, accents, punctuation and filler."""
    text = tidy(cell)
    if len(text) > _LONGEST_NAME:
        return ""
    text = unicodedata.normalize("NFKD", text.casefold().replace("_", " "))
    return "".join(filter(str.isalpha, _FILLER.sub("", text)))


def _names(text: str) -> frozenset[str]:
    return frozenset(map(_key, text.split()))


_WORD_NAMES = _names("""
    word words answer answers term terms spelling spellings vocabulary vocab vocabularyword
    vocabularywords vocabword keyword keywords solution entry wordlist
    mot mots réponse réponses terme wort wörter antwort lösung lösungswort begriff vokabel
    palabra palabras respuesta término palavra palavras resposta parola parole risposta paraula
    woord woorden antwoord ord ordet svar sana sanat słowo słowa hasło wyraz slovo szó cuvânt
    kelime sözcük cevap gair focal kata слово слова ответ λέξη λέξεις απάντηση
    كلمة الكلمة מילה शब्द 単語 单词 단어
""")
# A sheet may have several of these, and the earlier kind is then the clue.
_CLUE_NAMES = (
    _names("""
        clue clues indice indices hinweis hinweise pista pistas indizio aanwijzing ledtråd
        ledetråd vihje wskazówka podpowiedź nápověda indiciu ipucu cliw leid petunjuk
        подсказка підказка στοιχείο تلميح רמז संकेत ヒント 提示 힌트
    """),
    _names("hint hints tipp dica dicas question questions frage pregunta pergunta domanda вопрос"),
    _names("""
        definition definitions meaning meanings définition sens bedeutung erklärung definición
        significado definição definizione significato definitie betekenis omschrijving
        förklaring betydning merkitys definicja znaczenie význam jelentés tanım anlam anlamı
        определение значение ορισμός معنى المعنى הגדרה अर्थ 意味 释义 뜻
    """),
    _names("""
        description explanation prompt synonym translation beschreibung übersetzung descripción
        traducción traduction descrição descrizione opis açıklama описание перевод
    """),
)
_EXTRA_NAMES = _names("""
    no nr num number id week unit lesson level grade year class group set date category topic
    theme difficulty points score length count type partofspeech pos note notes comment comments
    author teacher pupil student name status tags source
""")


@dataclass(frozen=True, slots=True)
class Header:
    """The columns that a row names. `place` is its index among the rows."""

    place: int
    row: Row
    words: tuple[int, ...]
    clue: int | None
    extras: frozenset[int]

    def is_repeated_by(self, row: Row) -> bool:
        """A lone heading such as ANSWER is not: further down, it is a word of the list."""
        named = (*self.words, self.clue)
        return self.clue is not None and all(
            _key(row.cell(column)) == _key(self.row.cell(column)) for column in named
        )


def find_header(rows: Sequence[Row]) -> Header | None:
    """The header, if any. Up to three title rows above it may pass for words."""
    partial = None
    words_above = 0
    for place, row in enumerate(rows[:MAX_PREAMBLE]):
        header = _as_header(place, row)
        if header.words and header.clue is not None:
            return header
        if _names_one_column(header, words_above) and not (partial and words_above > 1):
            partial = header
        words_above += any(map(is_word, row.cells[:_MAX_COLUMNS]))
        if words_above > 3:
            break
    return partial


def _as_header(place: int, row: Row) -> Header:
    keys = list(enumerate(map(_key, row.cells[:_MAX_COLUMNS])))
    clues = (column for names in _CLUE_NAMES for column, key in keys if key in names)
    return Header(
        place,
        row,
        words=tuple(column for column, key in keys if key in _WORD_NAMES),
        clue=next(clues, None),
        extras=frozenset(column for column, key in keys if key in _EXTRA_NAMES),
    )


def _names_one_column(header: Header, words_above: int) -> bool:
    """Tell "Word, Level" and "Answer" from entries such as "answer, A reply" and "puzzle, Hint"."""
    row = header.row
    if row.listed or not (header.words or header.clue is not None):
        return False
    if not header.words:
        return not words_above and len(row.filled()) > 1 and not any(map(is_word, row.filled()))
    if is_word(row.cells[header.words[0]]):
        return not words_above and len(row.filled()) == 1 + len(header.extras)
    others = (cell for column, cell in enumerate(row.cells) if column not in header.extras)
    return words_above <= 1 and not any(map(is_word, others))
