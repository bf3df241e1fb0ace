"""Plays all the rounds of a WordSwap contest side by side: python contest.py CODE [URL]"""

import sys

from sixgrid.bots import Scorer
from sixgrid.client import Client, Play, Refused

with Client(sys.argv[2] if sys.argv[2:] else "http://127.0.0.1:8000") as client:
    client.register("side by side")
    scorer = Scorer(client)
    contest = client.contests.join(sys.argv[1])
    next(news for news in client.contests.events(contest.id) if news.status != "waiting")
    games = [client.wordswap.new(contest=contest.id, round=n + 1) for n in range(contest.rounds)]
    while games:
        # One request plays the next swap of every round.
        swaps = [scorer.swaps(game.rows)[0] for game in games]
        results = client.wordswap.play_many(
            Play(game, "swap", a=best.a, b=best.b) for game, best in zip(games, swaps, strict=True)
        )
        # A swap is refused if a live clock has run out, or the contest has closed.
        games = [
            each for each in results if not isinstance(each, Refused) and each.status == "playing"
        ]
    you = next(each for each in client.contests.standings(contest.id) if each.you)
    print(f"Scored {you.score} in {you.rounds_finished} rounds")
