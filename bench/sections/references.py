"""The ceiling and the peer under the same load as the moves, and Sixgrid's ratios to them."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

from bench import ROOT, tables
from bench.lab import DATABASES, Lab
from bench.load import Result, Seating
from bench.peer_player import peer_player
from bench.players import ceiling_player
from bench.processes import Server, serving
from bench.scripts import GAMES
from bench.sections import moves

_PEER = ROOT / "bench" / "peer"

_Results = dict[str, dict[tuple[str, int], Result]]
"""By reference, then by game and connections."""


def report(lab: Lab) -> None:
    moves.report(lab)
    if not lab.moves:
        return
    node = find_node()
    tables.heading("References", "Reference", *moves.COLUMNS)
    results: _Results = {}
    for game in lab.options.games:
        answer = lab.scratch("answer.json")
        real = lab.moves[lab.databases[0], game, lab.options.usual_connections]
        answer.write_bytes(real.typical_answer())
        for name, running, seat in _references(lab, game, answer, node):
            with running as server:
                if seat is peer_player:
                    # Node compiles hot code as it runs, so it gets a whole round to warm up.
                    lab.measure(server, seat, game, lab.options.usual_connections)
                for connections in lab.options.connections:
                    result = lab.measure(server, seat, game, connections)
                    results.setdefault(name, {})[game, connections] = result
                    moves.print_row(name, game, result)
    _print_ratios(lab, results)


def find_node() -> str | None:
    node = shutil.which("node") if (_PEER / "node_modules").exists() else None
    if not node:
        tables.note("The peer is left out: it needs Node, and `npm ci` in bench/peer.")
    return node


def peer(lab: Lab, node: str, answer: Path, *folder: Path) -> AbstractContextManager[Server]:
    """In memory, or with a folder on FlatFile."""
    environment = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    command = [node, str(_PEER / "server.js"), str(answer), *map(str, folder)]
    return serving(command, environment, lab.scratch("log"))


def _references(
    lab: Lab, game: str, answer: Path, node: str | None
) -> Iterator[tuple[str, AbstractContextManager[Server], Seating]]:
    yield "Ceiling", lab.ceiling(game, answer, "built"), ceiling_player
    if game == "wordswap":
        yield "Ceiling, answer prebuilt", lab.ceiling(game, answer, "prebuilt"), ceiling_player
        if node:
            yield "Peer in memory", peer(lab, node, answer), peer_player
            yield "Peer on FlatFile", peer(lab, node, answer, lab.scratch("matches")), peer_player


def _print_ratios(lab: Lab, results: _Results) -> None:
    title = "Sixgrid's moves over a reference's: per second / per CPU second"
    tables.heading(title, "Database", "Game", "Connections", *results)
    for (name, game, connections), ours in lab.moves.items():
        ratios = [_ratios(ours, each.get((game, connections))) for each in results.values()]
        tables.row(DATABASES[name], GAMES[game], connections, *ratios)


def _ratios(ours: Result, theirs: Result | None) -> str:
    cpu = ours.per_move(ours.server_cpu + ours.database_cpu)
    if not (theirs and theirs.rate and cpu):
        return "–"
    return f"{ours.rate / theirs.rate:.2f} / {theirs.per_move(theirs.server_cpu) / cpu:.2f}"
