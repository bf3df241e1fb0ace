import json
from math import comb

import pytest

from sixgrid.bots import report
from sixgrid.bots.comparison import against_first, sign_test


def results(*leads_of_each):
    """A first strategy that always scores 100, and others with these leads over it."""
    everyone = [[0] * len(leads_of_each[0]), *leads_of_each]
    return [
        {"strategy": name, "games": [{"seed": "1", "score": 100 + lead} for lead in leads]}
        for name, leads in zip(["old", "new", "third"], everyone, strict=False)
    ]


@pytest.mark.parametrize(
    ("won", "lost", "p"), [(0, 0, 1), (5, 5, 1), (6, 0, 1 / 32), (2, 8, 0.109375), (3000, 0, 0)]
)
def test_the_sign_test_is_exact_and_two_sided(won, lost, p):
    assert sign_test(won, lost) == p


def test_equal_strategies_differ_beyond_chance_in_under_one_run_in_twenty():
    for games in range(1, 60):
        flukes = sum(comb(games, k) for k in range(games + 1) if sign_test(k, games - k) < 0.05)
        assert flukes / 2**games < 0.05


def test_a_further_comparison_asks_for_more_evidence():
    assert against_first(results([1] * 6))[0]["beyond_chance"]
    assert not against_first(results([1] * 6, [0] * 6))[0]["beyond_chance"]


@pytest.mark.parametrize(
    ("leads", "verdict"),
    [
        ([1] * 6 + [0], "new is better than old, beyond chance (sign test, p = 0.031)."),
        ([-1] * 20, "new is worse than old, beyond chance (sign test, p < 0.001)."),
        ([9] * 5, "may be chance (sign test, p = 0.062). Try more --games."),
        ([0] * 9, "new and old scored the same in every game."),
    ],
)
def test_the_report_ends_with_a_verdict_that_the_json_has_too(capsys, leads, verdict):
    report.wordswap(results(leads))
    assert capsys.readouterr().out.endswith(f"{verdict}\n")
    report.as_json(results(leads))
    (comparison,) = json.loads(capsys.readouterr().out)["comparisons"]
    assert comparison["beyond_chance"] == ("beyond" in verdict)
