"""WordSwap over HTTP."""

from sixgrid.api.wordswap.routes import API

__all__ = ["API"]
