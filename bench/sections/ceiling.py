"""Sixgrid and the ceiling in short turns, so that the machine's swings cancel in their ratio."""

from statistics import median, quantiles

from bench import load, tables
from bench.lab import DATABASES, Lab
from bench.load import Result, warm_crowd
from bench.players import ceiling_player, sixgrid_player
from bench.processes import Server

TURNS = 20


def report(lab: Lab) -> None:
    columns = "Swaps/s", "The ceiling's", "Ratio", "Middle half of the turns"
    tables.heading("Swaps against the ceiling, in turns", "Database", "Connections", *columns)
    for name in lab.databases:
        with lab.new_sixgrid(name) as sixgrid:
            answer = lab.scratch("answer.json")
            first = lab.measure(sixgrid, sixgrid_player, "wordswap", lab.options.usual_connections)
            answer.write_bytes(first.typical_answer())
            with lab.ceiling("wordswap", answer, "built") as ceiling:
                turns = load.run(_take_turns(lab, sixgrid, ceiling), 2 * TURNS * _seconds(lab))
        low, middle, high = quantiles([ours.rate / theirs.rate for ours, theirs in turns], n=4)
        rates = (f"{median(each.rate for each in side):,.0f}" for side in zip(*turns, strict=True))
        spread = f"{low:.2f} to {high:.2f}"
        tables.row(DATABASES[name], lab.options.usual_connections, *rates, f"{middle:.2f}", spread)


def _seconds(lab: Lab) -> float:
    return lab.options.seconds / 5


async def _take_turns(lab: Lab, sixgrid: Server, ceiling: Server) -> list[tuple[Result, Result]]:
    connections, seconds, turns = lab.options.usual_connections, _seconds(lab), []
    async with (
        warm_crowd(sixgrid, sixgrid_player, "wordswap", connections, seconds) as ours,
        warm_crowd(ceiling, ceiling_player, "wordswap", connections, seconds) as theirs,
    ):
        for _ in range(TURNS):
            await ours.stock_up(seconds)
            turns.append(
                (lab.checked(await ours.play(seconds)), lab.checked(await theirs.play(seconds)))
            )
    return turns
