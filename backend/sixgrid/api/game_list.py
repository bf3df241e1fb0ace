"""The games that the API offers."""

from sixgrid.api import gallimaufry, wordswap
from sixgrid.api.play.game_api import AnyGameApi

GAME_APIS: list[AnyGameApi] = [wordswap.API, gallimaufry.API]
