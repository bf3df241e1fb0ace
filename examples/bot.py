"""Plays the best swap on each board. Run it as: python bot.py http://127.0.0.1:8000"""

import sys

from sixgrid.bots import Scorer
from sixgrid.client import Client

with Client(sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000") as client:
    client.register("my first bot")
    scorer = Scorer(client)
    game = client.wordswap.new(clock="turn")
    while game.status == "playing":
        best = scorer.swaps(game.rows)[0]
        game = client.wordswap.swap(game, best.a, best.b)
    print(f"Scored {game.score} with {len(game.words)} words")
