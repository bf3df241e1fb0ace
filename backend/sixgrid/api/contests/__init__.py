"""Contests over HTTP, once for every game."""

from sixgrid.api.contests import events, hosting, joining, results
from sixgrid.api.contests.shared import TAG

__all__ = ["ROUTERS", "TAG"]

ROUTERS = [joining.invitations, joining.router, hosting.router, results.router, events.router]
