"""Markdown output. Rows are printed as they are measured."""

from collections.abc import Sequence


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def note(text: str) -> None:
    print(f"\n{text}", flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    if not values:
        return float("nan")
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def p50_p99(seconds: Sequence[float]) -> tuple[str, str]:
    """In milliseconds."""
    return f"{percentile(seconds, 0.5) * 1000:.2f}", f"{percentile(seconds, 0.99) * 1000:.2f}"
