"""The ladder over HTTP."""

from sixgrid.api.ladder.routes import ABOUT, TAG, router

__all__ = ["ABOUT", "TAG", "router"]
