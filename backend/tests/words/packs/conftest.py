import io

import pytest
from openpyxl import Workbook

from sixgrid.games.gallimaufry import Entry


@pytest.fixture(scope="session")
def pairs():
    """Clues with every separator in them, and one that is itself a word of six letters."""
    return [
        ("planet", "Mars, for one"),
        ("rabbit", "Hopper: long-eared; shy"),
        ("garden", 'Where "roses" grow'),
        ("bridge", "Card game - or a crossing"),
        ("forêts", "Woods, in Paris"),
        ("mañana", "Demain"),
        ("silver", '"Second" place'),
        ("window", "1,000 panes, maybe"),
    ]


@pytest.fixture(scope="session")
def clean(pairs):
    return tuple(Entry(word.upper(), clue) for word, clue in pairs)


@pytest.fixture(scope="session")
def words(pairs):
    return [word for word, _ in pairs]


@pytest.fixture(scope="session")
def bare(words):
    return tuple(Entry(word.upper(), "") for word in words)


@pytest.fixture(scope="session")
def xlsx():
    def build(hidden=(), **sheets):
        book = Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name in hidden else "visible"
            for row in rows:
                sheet.append(row)
        saved = io.BytesIO()
        book.save(saved)
        return saved.getvalue()

    return build
