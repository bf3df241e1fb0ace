"""Enters a contest with a bot: joins, waits for the start, and plays every round."""

import json
import sys
from collections import deque
from collections.abc import Callable

from sixgrid.bots import report
from sixgrid.bots.errors import BotError
from sixgrid.bots.gallimaufry import play_gallimaufry
from sixgrid.bots.loading import LoadedStrategy
from sixgrid.bots.one_game import index_for, scorer_for
from sixgrid.bots.wordswap import play_wordswap
from sixgrid.client import ApiError, Client
from sixgrid.client.models import Contest, Entrant
from sixgrid.games.rules import Ruleset

PlayRound = Callable[[Contest, int], None]
"""Plays what is left of one round."""

_FIGURES = {
    "score": "Score",
    "unaided": "Unaided",
    "solved": "Solved",
    "reveals": "Reveals",
    "clues_opened": "Clues",
    "correct": "Correct",
    "elapsed_ms": "Time (ms)",
}


def wordswap(client: Client, code: str, loaded: LoadedStrategy, keep_going: bool) -> list[Entrant]:
    """A strategy that fails raises `BotError`, or with `keep_going` resigns that round."""
    api = client.wordswap

    def play(contest: Contest, number: int) -> None:
        # The words are fetched before the deal starts a live clock.
        scorer = scorer_for(client, Ruleset(contest.variant, contest.language))
        game = api.new(contest=contest.id, round=number)
        game = api.resume(game) if game.status == "paused" else game
        try:
            with loaded.imports:
                deque(play_wordswap(client, game, loaded.choose, scorer), maxlen=0)
        except BotError as error:
            if not keep_going:
                raise BotError(f"{loaded.name} failed in round {number}\n{error}") from error
            print(f"{loaded.name} resigns round {number}\n{error}", file=sys.stderr)
            api.resign(api.get(game.id))

    return _enter(client, "wordswap", code, play)


def gallimaufry(client: Client, code: str) -> list[Entrant]:
    def play(contest: Contest, number: int) -> None:
        index = index_for(client, contest.language)
        game = client.gallimaufry.new(contest=contest.id, round=number)
        if game.status == "playing":
            deque(play_gallimaufry(client, game, index), maxlen=0)

    return _enter(client, "gallimaufry", code, play)


def _enter(client: Client, game: str, code: str, play: PlayRound) -> list[Entrant]:
    """Plays until every round is done or the contest closes, and returns the standings."""
    invitation = client.contests.invitation(code)
    if invitation.game != game:
        raise BotError(f"That contest is for `sixgrid bot {invitation.game}`.")
    contest = client.contests.join(code)
    if contest.status == "waiting":
        _say(f"Joined {contest.name}. Waiting for {contest.host_name} to start it.")
        next(news for news in client.contests.events(contest.id) if news.status != "waiting")
    for number in range(1, contest.rounds + 1):
        _say(f"Round {number} of {contest.rounds}")
        try:
            play(contest, number)
        except ApiError as error:
            if error.code == "contest_closed":
                _say(error.detail)
                break
            if error.code != "game_over":  # The game was ended between two of the bot's moves.
                raise
    return client.contests.standings(contest.id)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def show(standings: list[Entrant], *, as_json: bool) -> None:
    if as_json:
        rows = [each.model_dump(mode="json", exclude_unset=True) for each in standings]
        print(json.dumps({"standings": rows}))
        return
    names = [name for name in _FIGURES if any(getattr(x, name) is not None for x in standings)]
    report.show_table(
        ["Name", "Rank", "Kind", "Rounds", *map(_FIGURES.__getitem__, names)],
        (
            [
                f"{each.name} (you)" if each.you else each.name,
                each.rank or "-",
                each.kind,
                each.rounds_finished,
                *(f"{getattr(each, name):,}" for name in names),
            ]
            for each in standings
        ),
    )
