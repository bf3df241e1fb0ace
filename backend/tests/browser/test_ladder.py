"""The ladder, and a bot's history."""

from playwright.sync_api import expect

from support.ladder import Bot

from .scenes import MARKUP, NOON, body_rows, heading, link, visit_at


def test_the_ladder_leads_to_a_bots_runs_and_their_replays(visit, own_server):
    visitor = visit_at(visit, own_server, NOON)
    page, rows = visitor.page, body_rows(visitor, "Ladder")
    ada = Bot(own_server, "ada")
    for number in range(20):
        ada.climb(label=f"v{number}")
    run = ada.climb(1, label=MARKUP)
    Bot(own_server, MARKUP).climb()

    visitor.goto("/wordswap/leaderboard")
    link(visitor, "The bots’ ladder").click()
    mean, low, high = (int(run[name] + 0.5) for name in ("mean", "low", "high"))
    expect(rows).to_have_text([f"1ada {MARKUP}{mean} {low} to {high}", f"2{MARKUP} 0 0 to 0"])
    expect(page.locator("code")).to_contain_text(f"--url {own_server.url}")
    page.get_by_text("Ten Swaps", exact=True).click()
    expect(page.get_by_text("No bot is on this ladder yet.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("radio", name="Ten Swaps")).to_be_checked()

    visitor.goto("/wordswap/ladder")
    link(visitor, "ada").click()
    runs = body_rows(visitor, "Runs")
    expect(runs).to_have_count(20)
    visitor.button("Show more").click()
    expect(runs.last).to_contain_text("v0")
    expect(visitor.button("Show more")).to_have_count(0)
    link(visitor, f"Best game: {run['scores'][0]:,}").click()
    expect(page.get_by_text("ada (bot)")).to_be_visible()

    visitor.goto("/wordswap/ladder/nothing")
    expect(heading(visitor, "No such bot")).to_be_visible()
