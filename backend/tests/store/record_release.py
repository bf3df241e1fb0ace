"""Record a database and what the API says of it, as `releases/<schema revision>.json`.

Run it once for each new schema or stored format, from backend/tests:

    python -m store.record_release

Never record an old file again: it stands for what users of that release have on disk.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from sixgrid.store.engine import open_engine
from sixgrid.store.schema import revisions
from sixgrid.store.tables import metadata
from support.clock import FileClock
from support.player import Player, cell, miss, ok, path
from support.server import Server

DAY = "2027-03-15"


def league_with_a_winner(player):
    """Play a daily of the week before, and then come back to `DAY`."""
    player.server.clock.set("2027-03-10T12:00Z")
    league = ok(player.post("/groups", json={"name": "Família", "kind": "league"}), 201)
    friend = Player(player.server, name="Inès")
    ok(friend.post("/groups/join", json={"code": league["code"]}))
    friend.play(friend.new("gallimaufry", daily="2027-03-10", variant="puzzle"), "resign")
    player.server.clock.set(f"{DAY}T12:00Z")
    return league


def play(player):
    """Leave one of everything in the database, and give the paths that show it."""
    league = league_with_a_winner(player)
    words = "forêts,woods\nmañana\nanchor\nbasket\ncandle\ndragon\n"
    pack = ok(player.post("/gallimaufry/packs", content=f"word,clue\n{words}"), 201)
    mixed = "ice cream - I like ice cream\nराष्ट्रपति - president\nox - A beast\n"
    mixed = ok(player.post("/gallimaufry/packs?lengths=any", content=mixed), 201)
    short = player.play(player.new("gallimaufry", category=mixed["id"]), "reveal", word=3, slot=2)
    short = player.play(short, "resign")
    won = player.win(player.new("gallimaufry", daily=DAY), reveals=1)
    begun = player.play(player.new("gallimaufry", category=pack["id"]), "reveal", word=1, slot=1)
    player.play(begun, "select", cell=cell(0))
    over = player.score(player.new("wordswap", daily=DAY))
    player.play(player.play(over, "swap", **miss(over)), "resign")
    paused = player.play(player.score(player.new("wordswap", clock="turn"), 500), "pause")
    live = player.new("wordswap", seed="mine")
    retry = player.post("/wordswap/games", json={"daily": DAY}, headers={"Idempotency-Key": "key"})
    player.play(ok(retry, 201), "resign")
    rounds = {"game": "gallimaufry", "category": pack["id"], "rounds": 2}
    contest = ok(player.post("/contests", json=rounds), 201)
    ok(player.post("/contests/join", json={"code": contest["code"], "name": "Zoë B"}))
    attempt = player.win(player.new("gallimaufry", contest=contest["id"], round=1), reveals=1)
    face_down = player.play(player.new("gallimaufry", daily=DAY, variant="puzzle"), "clue", word=2)
    face_down = player.win(face_down)
    ten_swaps = player.new("wordswap", daily=DAY, variant="puzzle")
    ten_swaps = player.play(ten_swaps, "swap", **miss(ten_swaps))
    test = {"game": "gallimaufry", "variant": "spelling", "category": pack["id"]}
    test = ok(player.post("/contests", json=test), 201)
    ok(player.post("/contests/join", json={"code": test["code"]}))
    spelling = player.new("gallimaufry", contest=test["id"], round=1)
    player.play(spelling, "spell", word=1, text=spelling["words"][0]["say"])
    player.play(spelling, "spell", word=2, text=" Beleive")
    player.play(spelling, "resign")
    player.post("/players/me/sign-out-others").raise_for_status()
    player.http.put("/players/me/cookie").raise_for_status()
    ok(player.post("/players/me/recovery"), 201)
    ok(player.post("/players/me/transfer"), 201)
    pupils = ok(
        player.post("/groups", json={"name": "4B", "kind": "class", "members": ["Zoë"]}), 201
    )
    for more in ({}, {"opens_at": "2027-03-22T08:00:00Z"}):
        ok(player.post("/contests", json={**rounds, **more, "group": pupils["id"]}), 201)
    return [
        f"/groups/{league['id']}/winners",
        f"/groups/{pupils['id']}/results",
        *(path(game) for game in (won, begun, short, over, paused, live, attempt)),
        *(path(game, "moves") for game in (won, begun, short, over)),
        *(path(game, *log) for game in (face_down, ten_swaps) for log in ((), ("moves",))),
        *(f"/{game}/leaderboard?daily={DAY}" for game in ("gallimaufry", "wordswap")),
        *(f"/gallimaufry/packs/{each['id']}" for each in (pack, mixed)),
        *(f"/contests/{contest['id']}/standings", f"/invitations/{contest['code']}"),
        *(path(spelling), path(spelling, "moves"), f"/gallimaufry/packs/{pack['id']}/progress"),
        "/players/me",
        "/players/me/stats",
    ]


def climb(bot):
    """Leave a finished run, and give the public paths that show it."""
    run = ok(bot.post("/wordswap/ladder/runs", json={"label": "v1"}), 201)
    bot.score(ok(bot.get(f"/wordswap/games/{run['games'][0]}")))
    moves = [{"id": game_id, "move": "resign"} for game_id in run["games"]]
    ok(bot.post("/wordswap/moves", json={"moves": moves}))
    return ["/wordswap/ladder", f"/wordswap/ladder/runs/{run['id']}/history"]


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        server = Server(folder / "log", f"sqlite:///{folder}/db", FileClock(folder / "clock"))
        server.clock.set(f"{DAY}T12:00Z")
        try:
            player = Player(server.start(), name="Zoë", kind="human")
            paths = [*play(player), *climb(Player(server, name="climber", kind="bot"))]
            answers = {at: ok(player.get(at)) for at in paths}
        finally:
            server.stop()
        with open_engine(server.database_url).connect() as connection:
            tables = {
                table.name: [row._asdict() for row in connection.execute(table.select())]
                for table in metadata.sorted_tables
            }
        release = {
            "now": server.clock(),
            "token": player.token,
            "tables": tables,
            "answers": answers,
        }
    with (Path(__file__).parent / "releases" / f"{revisions()[-1]}.json").open("x") as file:
        print(json.dumps(release, separators=(",", ":")), file=file)


if __name__ == "__main__":
    main()
