"""Hunt, as the service deals and ranks it."""

from dataclasses import replace

from pydantic import TypeAdapter
from sixgrid.games.hunt import HuntRules, Outcome, State, deal

from sixgrid.service.game_types.base import Deal, GameType, Result
from sixgrid.service.ids import new_seed


class HuntType(GameType[State, Outcome, None]):
    name = "hunt"
    states = TypeAdapter(State)
    outcomes = TypeAdapter(Outcome)

    def rules(self, words, ruleset):
        return HuntRules()

    async def deal(self, resources, options, seed, recent_words):
        seed = new_seed() if seed is None else seed
        return Deal(deal(seed), seed)

    def daily(self, words, ruleset, day, signer, neighbours):
        return deal(signer.sign(f"hunt:{day}"))

    def restart(self, start, options, now):
        return replace(start, started_at=now)

    def result(self, state):
        return Result(len(state.tried)) if state.status == "won" else None


TYPE = HuntType()
