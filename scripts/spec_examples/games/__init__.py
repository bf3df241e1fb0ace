"""One module for each game, named after it.

Its `record(game)` plays the requests that become the game's examples. If the built-in words change
too often for that, its `words(built_in)` returns the words to play with.
"""

from importlib import import_module
from types import ModuleType

from sixgrid.api.play.game_api import AnyGameApi


def module_for(api: AnyGameApi) -> ModuleType:
    return import_module(f"{__name__}.{api.game_type.name}")
