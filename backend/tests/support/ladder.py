"""A bot that plays runs on the ladder over plain HTTP."""

from support.player import Player, ok

LADDER, RUNS = "/wordswap/ladder", "/wordswap/ladder/runs"


class Bot(Player):
    def __init__(self, server, name="bot"):
        super().__init__(server, name=name, kind="bot")

    def start(self, **body):
        return ok(self.post(RUNS, json=body), 201)

    def game(self, run, number):
        return ok(self.get(f"/wordswap/games/{run['games'][number]}"))

    def run(self, run):
        return ok(self.get(f"{RUNS}/{run['id']}"))

    def resign(self, ids):
        moves = [{"id": game_id, "move": "resign"} for game_id in ids]
        ok(self.post("/wordswap/moves", json={"moves": moves}))

    def climb(self, points=0, **body):
        """A finished run in which only the first game scores, and at least `points`."""
        run = self.start(**body)
        self.score(self.game(run, 0), points)
        self.resign(run["games"])
        return self.run(run)

    def own(self, **query):
        return ok(self.get(LADDER, params=query))["own"]
