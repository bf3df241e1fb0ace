"""Refusals that do not come from a game's rules."""

from sixgrid.games.rules import Refusal


class TooMany(Refusal):
    def __init__(self, detail: str, retry_after: int) -> None:
        super().__init__("rate_limited", detail)
        self.retry_after = retry_after


class Removed(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "not_found", "The host has removed you from this contest.", reason="removed"
        )


def not_found(what: str) -> Refusal:
    return Refusal("not_found", f"There is no such {what}, or it is not yours.")


def unauthorized() -> Refusal:
    return Refusal(
        "unauthorized",
        "Send a player's token as 'Authorization: Bearer <token>'. POST /api/v1/players gives one.",
    )


def skipped() -> Refusal:
    return Refusal("skipped", "An earlier move of this game in the same request was refused.")


def embargoed() -> Refusal:
    return Refusal(
        "daily_embargo", "A daily puzzle stays private until its date has ended everywhere."
    )


def not_finished() -> Refusal:
    return Refusal("not_finished", "The game is still going. Finish it or resign first.")
