"""The search behind the `planner` strategy. It works on boards as text, and knows no server."""

from sixgrid.bots.planning.choice import Planner, is_below_par

__all__ = ["Planner", "is_below_par"]
