"""Refusals that do not come from a game's rules."""

from collections.abc import Sequence

from sixgrid.games.rules import Refusal


class Invalid(Refusal):
    """A request that makes no sense, with the fields at fault and what is wrong with each."""

    def __init__(self, field: str, message: str, more: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__("invalid_request", message)
        self.errors = [(field, message), *more]


class TooMany(Refusal):
    def __init__(self, detail: str, retry_after: int) -> None:
        super().__init__("rate_limited", detail)
        self.retry_after = retry_after


def not_found(what: str) -> Refusal:
    return Refusal("not_found", f"There is no such {what}, or it is not yours.")


def unauthorized() -> Refusal:
    return Refusal(
        "unauthorized",
        "Send a player's token as 'Authorization: Bearer <token>'. POST /api/v1/players gives one.",
    )


def embargoed() -> Refusal:
    return Refusal(
        "daily_embargo", "A daily puzzle stays private until its date has ended everywhere."
    )


def not_finished() -> Refusal:
    return Refusal("not_finished", "The game is still going. Finish it or resign first.")
