"""What people call the columns of a word list."""

import re
import unicodedata
from collections.abc import Sequence

from sixgrid.words.packs.limits import MAX_COLUMNS

_LONGEST_NAME = 40
_FILLER = re.compile(r"\(.*\)|\b(?:the|my|six|letters?|list|text|target|key|spelling(?= \w))\b")


def key(cell: str) -> str:
    """A column's name without its case, accents, punctuation and filler."""
    text = cell.casefold().replace("_", " ") if len(cell.strip()) <= _LONGEST_NAME else ""
    text = unicodedata.normalize("NFKD", text)
    return "".join(filter(str.isalpha, _FILLER.sub("", text)))


def keys(cells: Sequence[str]) -> dict[int, str]:
    """The names in a row, by column."""
    return {column: name for column, name in enumerate(map(key, cells[:MAX_COLUMNS])) if name}


def _names(text: str) -> frozenset[str]:
    return frozenset(map(key, text.split()))


WORDS = _names("""
    word words answer answers term terms spelling spellings vocabulary vocab vocabularyword
    vocabularywords vocabword keyword keywords solution entry wordlist headword
    mot mots réponse réponses terme wort wörter antwort lösung lösungswort begriff vokabel
    palabra palabras respuesta término palavra palavras resposta parola parole risposta paraula
    woord woorden antwoord ord ordet svar sana sanat słowo słowa hasło wyraz slovo szó cuvânt
    kelime sözcük cevap gair focal kata слово слова ответ λέξη λέξεις απάντηση
    كلمة الكلمة מילה शब्द 単語 单词 단어
""")
# A sheet may have several of these, and the earlier kind is then the clue.
CLUES = (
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
NOTES = _names("note notes comment comments")
EXTRAS = NOTES | _names("""
    no nr num number id week unit lesson level grade year class group set date category topic
    theme difficulty points score length count type partofspeech pos
    author teacher pupil student name status tags source rank index frequency freq cefr guid gender
    chapter reading pinyin romaji pronunciation phonetic phonetics ipa audio sound image
    deck notetype
""")
# These head a column without saying whether it holds the words or the clues.
OTHERS = _names("""
    arabic chinese czech danish deutsch dutch english español finnish français french gaelic german
    greek hebrew hindi irish italian italiano japanese korean latin magyar polish polski portuguese
    russian spanish swedish turkish türkçe welsh anglais englisch inglés example sentence front back
    cantonese mandarin norwegian persian romanian thai ukrainian vietnamese hanzi kanji expression
""")
ANY_CLUE = frozenset().union(*CLUES)
KNOWN = WORDS | ANY_CLUE | EXTRAS | OTHERS
SURE = _names("word words wordlist headword spellings vocabulary vocab keywords clue clues")
"""Names that are seldom words of a list, as "answer" and "meaning" are."""


def has_both(cells: Sequence[str]) -> bool:
    """Whether a row names a column of words and one of clues."""
    named = set(keys(cells).values())
    return bool(named & WORDS and named & ANY_CLUE)


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row plainly names two or more columns."""
    filled = [cell.strip() for cell in cells[:MAX_COLUMNS] if cell.strip()]
    found = set(map(key, filled))
    # "Name:,Date:" and "Week 3,Spellings" are titles, and "1,word,clue" is an entry.
    if len(filled) < 2 or found <= EXTRAS or re.search(r"\d$", filled[0]):
        return False
    if SURE & found and all(len(cell.split()) <= 3 for cell in filled):
        return True
    known = len(KNOWN & found)
    has_field_names = any(re.match(r"[a-z]+_[a-z]", cell) for cell in filled)
    return known >= 2 and (known * 2 >= len(found) or has_field_names)
