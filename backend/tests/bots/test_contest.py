"""`sixgrid bot --contest`, and the client's requests for contests."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from sixgrid.cli.bot import app
from sixgrid.client import ApiError, Client
from sixgrid.service.clock import moment

STRATEGIES = """
def brief(turn):
    return turn.swaps[0] if turn.game.version < 2 else "resign"

def broken(turn):
    return 1 / 0
"""


@pytest.fixture
def bot(server, tmp_path, monkeypatch):
    (tmp_path / "entrant.py").write_text(STRATEGIES)
    monkeypatch.chdir(tmp_path)

    def run(game, contest, *more):
        return CliRunner().invoke(
            app, [game, "--contest", contest.code, "--url", server.url, *more]
        )

    return run


def test_a_bot_waits_for_the_start_plays_every_round_and_prints_the_standings(client, bot):
    contest = client.contests.new("wordswap", rounds=2, start="host")

    def start_when_it_has_joined():
        next(news for news in client.contests.events(contest.id) if news.entrants)
        client.contests.start(contest.id)

    with ThreadPoolExecutor() as threads:
        started = threads.submit(start_when_it_has_joined)
        done = bot("wordswap", contest, "--strategy", "entrant.py:brief", "--name", "[red]")
        started.result()
    [row] = client.contests.standings(contest.id)
    assert (done.exit_code, [each.score > 0 for each in row.rounds]) == (0, [True, True])
    assert done.stdout.split()[-6:] == ["[red]", "(you)", "1", "bot", "2", f"{row.score:,}"]

    broken = ("--strategy", "entrant.py:broken")
    assert "failed in round 1" in bot("wordswap", contest, *broken).stderr
    done = bot("wordswap", contest, *broken, "--keep-going", "--json")
    [own] = [each for each in json.loads(done.stdout)["standings"] if each["you"]]
    assert (own["rounds_finished"], own["score"]) == (2, 0)


def test_a_bot_solves_a_contest_and_one_that_comes_back_plays_nothing_twice(client, bot):
    contest = client.contests.new("gallimaufry", rounds=2)
    client.contests.join(contest.code)
    client.gallimaufry.resign(client.gallimaufry.new(contest=contest.id, round=1))
    for _ in range(2):
        done = bot("gallimaufry", contest, "--token", client.token, "--json")
        [row] = json.loads(done.stdout)["standings"]
        assert [each["unaided"] for each in row["rounds"]] == [0, 6]


def test_a_bot_is_told_what_does_not_fit_its_contest(client, bot):
    contest = client.contests.new("gallimaufry")
    assert "sixgrid bot gallimaufry" in bot("wordswap", contest).stderr
    for options in (["--games", "2"], ["--seed", "1"], ["--category", "all"], ["--watch"]):
        done = bot("gallimaufry", contest, *options)
        assert (done.exit_code, options[0] in done.stderr) == (2, True)
    assert CliRunner().invoke(app, ["gallimaufry", "--contest", contest.code]).exit_code == 2
    assert client.contests.get(contest.id).entrants == 0


def test_the_client_runs_a_contest_and_lists_the_attempts_at_a_challenge(server, client):
    api, closes = client.contests, moment(server.clock()) + timedelta(days=1)
    contest = api.new("gallimaufry", name="Week 3", category="all", closes_at=closes)
    assert (contest.category, contest.closes_at) == ("all", closes)
    assert (api.lock(contest.id).locked, api.unlock(contest.id).locked) == (True, False)
    assert api.qr(contest.id)[0].startswith("1111111")
    with Client(server.url) as pupil:
        assert pupil.contests.invitation(contest.code).name == "Week 3"
        pupil.register()
        entrant = pupil.contests.join(contest.code, name="Zoë").entrant
        game = pupil.gallimaufry.new(contest=contest.id, round=1)
        assert (game.contest, game.round) == (contest.id, 1)
        assert [each.in_play for each in api.words(contest.id)] == [1] * 6
        assert "Zoë".encode() in api.csv(contest.id)
        assert api.close(contest.id).status == "closed"
        client.gallimaufry.resign(client.gallimaufry.new(challenge=game.id))
        assert [each.outcome for each in pupil.gallimaufry.attempts(game.id)] == ["tied"]
        pupil.contests.remove(contest.id, entrant)
    again = api.rematch(contest.id)
    api.delete(contest.id)
    assert (list(api.mine()), again.entrants) == ([again], 0)
    with pytest.raises(ApiError, match="no such contest"):
        api.get(contest.id)
