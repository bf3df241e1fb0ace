"""Prints the results of a series, as tables or as JSON."""

import json
from collections.abc import Iterable, Sequence
from statistics import quantiles
from typing import cast

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from sixgrid.bots.comparison import Comparison, against_first
from sixgrid.bots.series import CategoryResult, StrategyResult


def as_json(results: Sequence[StrategyResult | CategoryResult]) -> None:
    whole: dict[str, object] = {"results": results}
    if comparisons := against_first([cast(StrategyResult, x) for x in results if "strategy" in x]):
        whole["comparisons"] = comparisons
    print(json.dumps(whole))


def wordswap(results: Sequence[StrategyResult]) -> None:
    headers = ["Strategy", "Games", "Median", "Middle half", "Worst", "Best", "Its seed"]
    rows = list(map(_summary, results))
    forfeits = [sum("forfeit" in game for game in result["games"]) for result in results]
    if any(forfeits):
        headers.append("Forfeits")
        rows = [[*row, count] for row, count in zip(rows, forfeits, strict=True)]
    show_table(headers, rows)
    if comparisons := against_first(results):
        headers = [f"Against {results[0]['strategy']}", "Won", "Tied", "Lost", "Median lead"]
        show_table(headers, map(_comparison, comparisons))
        print("", *map(_verdict, comparisons), sep="\n")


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
    show_table(["Category", "Games", "Won", "Reveals"], rows)


def _summary(result: StrategyResult) -> list[object]:
    scores = [game["score"] for game in result["games"]]
    low, middle, high = quantiles(scores, method="inclusive") if scores[1:] else scores * 3
    best = max(result["games"], key=lambda game: game["score"])
    figures = f"{middle:,.0f}", f"{low:,.0f}-{high:,.0f}", f"{min(scores):,}", f"{best['score']:,}"
    return [result["strategy"], len(scores), *figures, best["seed"]]


def _comparison(each: Comparison) -> list[object]:
    return [
        each["strategy"],
        each["won"],
        each["tied"],
        each["lost"],
        f"{each['median_lead']:+,.0f}",
    ]


def _verdict(each: Comparison) -> str:
    ours, theirs, p = each["strategy"], each["against"], each["p"]
    odds = "(sign test, p < 0.001)" if p < 0.001 else f"(sign test, p = {p:.3f})"
    if each["beyond_chance"]:
        word = "better" if each["won"] > each["lost"] else "worse"
        return f"{ours} is {word} than {theirs}, beyond chance {odds}."
    if each["won"] == each["lost"] == 0:
        return f"{ours} and {theirs} scored the same in every game."
    return f"Between {ours} and {theirs}, the difference may be chance {odds}. Try more --games."


def show_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a table. A seed such as "[red]" is not read as markup, and is never cut short."""
    columns = (
        Column(Text(header), justify="right" if place else "left", overflow="fold")
        for place, header in enumerate(headers)
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = 1000  # Output to a pipe or a file should not be wrapped.
    console.print()
    console.print(table)
