"""Gallimaufry Words over HTTP."""

from sixgrid.api.gallimaufry.routes import API

__all__ = ["API"]
