"""Prints the results of a series, as tables or as JSON."""

import json
from collections.abc import Iterable, Sequence
from statistics import median, quantiles

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sixgrid.bots.series import CategoryResult, StrategyResult


def as_json(results: Sequence[StrategyResult | CategoryResult]) -> None:
    print(json.dumps({"results": results}))


def wordswap(results: Sequence[StrategyResult]) -> None:
    headers = ["Strategy", "Games", "Median", "Middle half", "Worst", "Best", "Its seed"]
    _show(headers, map(_summary, results))
    first, *others = results
    if others:
        headers = [f"Against {first['strategy']}", "Won", "Tied", "Lost", "Median lead"]
        _show(headers, (_comparison(other, first) for other in others))


def gallimaufry(results: Sequence[CategoryResult]) -> None:
    rows = (
        [
            result["category"],
            len(result["games"]),
            sum(game["won"] for game in result["games"]),
            sum(game["reveals"] for game in result["games"]),
        ]
        for result in results
    )
    _show(["Category", "Games", "Won", "Reveals"], rows)


def _summary(result: StrategyResult) -> list[object]:
    scores = [game["score"] for game in result["games"]]
    low, middle, high = quantiles(scores, method="inclusive") if scores[1:] else scores * 3
    best = max(result["games"], key=lambda game: game["score"])
    figures = f"{middle:,.0f}", f"{low:,.0f}-{high:,.0f}", f"{min(scores):,}", f"{best['score']:,}"
    return [result["strategy"], len(scores), *figures, best["seed"]]


def _comparison(result: StrategyResult, rival: StrategyResult) -> list[object]:
    pairs = zip(result["games"], rival["games"], strict=True)
    leads = [ours["score"] - theirs["score"] for ours, theirs in pairs]
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return [result["strategy"], won, leads.count(0), lost, f"{median(leads):+,.0f}"]


def _show(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """`Text` keeps a seed such as "[red]" from being read as markup; folding keeps it whole."""
    columns = (
        Column(Text(header), justify="right" if place else "left", overflow="fold")
        for place, header in enumerate(headers)
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = 1000  # A pipe has no margin to fold at.
    console.print()
    console.print(table)
