"""Leagues and classes over HTTP."""

from sixgrid.api.groups import cards, hosting, joining, leagues, markbook, register
from sixgrid.api.groups.shared import TAG

__all__ = ["ROUTERS", "TAG"]

# The routes with fixed paths come first, so that `/groups/due` is not taken for a group's id.
ROUTERS = [
    joining.invitations,
    *(each.router for each in (joining, register, cards, hosting, markbook, leagues)),
]
