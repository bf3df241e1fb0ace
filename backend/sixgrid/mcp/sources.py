"""Turns `new_game`'s choice of a seed, daily, challenge or contest into the API's options."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from mcp.server.mcpserver.exceptions import ToolError

from sixgrid.client import ApiError, Client
from sixgrid.client.models import Contest
from sixgrid.links import end_of_link


@dataclass(frozen=True)
class Source:
    """Where a new game comes from. With no field set, the server deals a random game."""

    seed: str | None = None
    daily: str | None = None
    challenge: str | None = None
    contest: str | None = None
    round: int | None = None
    variant: str | None = None
    language: str | None = None
    """A challenge and a contest bring their own variant and language."""

    def options(self, client: Client, game: str) -> dict[str, Any]:
        """The arguments for the client's `new`. For a contest, this joins it first."""
        if sum(map(bool, (self.seed, self.daily, self.challenge, self.contest))) > 1:
            raise ToolError("Give only one of seed, daily, challenge and contest.")
        if self.contest:
            contest = _join(client, end_of_link(self.contest), game)
            return {"contest": contest.id, "round": self.round or _next_round(contest)}
        if self.round:
            raise ToolError("Give round only together with contest.")
        if self.challenge:
            return {"challenge": end_of_link(self.challenge)}
        ruleset = {"variant": self.variant, "language": self.language}
        if self.daily:
            today = datetime.now(UTC).astimezone().date()
            return {"daily": today if self.daily.lower() == "today" else self.daily, **ruleset}
        return {"seed": self.seed, **ruleset}


def _join(client: Client, code: str, game: str) -> Contest:
    try:
        invitation = client.contests.invitation(code)
    except ApiError as error:
        if error.code != "not_found":
            raise
        raise ToolError(
            "This server has no contest with that code. "
            "Ask the user to check the code, and the --url of `sixgrid mcp`."
        ) from None
    if invitation.game != game:
        raise ToolError(f"That contest is for {invitation.game}. Call new_game with that game.")
    return client.contests.join(code)


def _next_round(contest: Contest) -> int:
    """The first round that the player has not finished."""
    finished = {each.round for each in contest.attempts if each.status not in ("playing", "paused")}
    for number in range(1, contest.rounds + 1):
        if number not in finished:
            return number
    raise ToolError("You have played every round of that contest. Tell the user.")
