"""What a forked process finds ready. Whatever is missing here, it does by itself."""

import gc
from importlib import import_module

from sixgrid.api.app import create_app
from sixgrid.settings import Settings
from sixgrid.words import stock

for name in [
    "alembic.command",
    "alembic.config",
    "anyio._backends._asyncio",
    "psycopg",
    "sixgrid.api.http.door",
    "sixgrid.api.spec",
    "sixgrid.cli",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "support.launch",
    "uvicorn.lifespan.on",
    "uvicorn.protocols.http.auto",
    "uvloop",
]:
    import_module(name)

_words = stock.built_in()
_tables = _words.edition, _words.word_index, _words.pack_index, stock.english().short_fillers
_search = stock.english().completions, stock.english().anagrams
create_app(Settings.model_construct())
gc.freeze()
