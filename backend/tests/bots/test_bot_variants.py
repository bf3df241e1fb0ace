"""The client, the simulator, Gymnasium and the bots play the variants that a server plays."""

import json

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from typer.testing import CliRunner

from sixgrid.bots import Scorer, Turn
from sixgrid.cli import app
from sixgrid.client import Client
from sixgrid.sim import Gallimaufry, Refusal, WordSwap


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        client.register()
        yield client


def bot(*arguments):
    result = CliRunner().invoke(app, ["bot", *arguments, "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_ten_swaps_is_the_same_on_a_server_and_in_the_simulator(client):
    game, position = (
        client.wordswap.new(variant="puzzle", seed="7"),
        WordSwap.deal(7, variant="puzzle"),
    )
    scorer = Scorer(client, variant="puzzle")
    while game.status == "playing":
        turn = Turn(game, scorer, {})
        assert turn.swaps == position.swaps()
        a, b, _ = turn.swaps[len(turn.swaps) // 4]
        game, position = client.wordswap.swap(game, a, b), position.swap(a, b)
        assert (game.rows, game.grades, game.clock) == (position.rows, position.grades, None)
        assert turn.imagine().swap(a, b).grades == game.grades
    assert client.stats().wordswap.variants[0].best_score == position.score


def test_face_down_is_the_same_on_a_server_and_in_the_simulator(client):
    game = client.gallimaufry.clue(client.gallimaufry.new(variant="puzzle", seed="7"), 2)
    position = Gallimaufry.deal(seed=7, variant="puzzle").clue(2)
    clues = [word.clue for word in position.words]
    assert [word.clue for word in game.words] == clues
    assert (clues.count(None), game.clues_opened, position.clues_opened) == (5, 1, 1)
    assert str(position).count("(face down)") == 5


@pytest.mark.parametrize("game", [WordSwap, Gallimaufry])
@pytest.mark.parametrize(("name", "known"), [("variant", "classic, puzzle"), ("language", "en")])
def test_the_simulator_lists_what_it_knows(game, name, known):
    with pytest.raises(Refusal, match=known):
        game.deal(**{name: "other"})


def test_the_bots_play_a_variant_alike_with_and_without_a_server(server):
    options = "--variant", "puzzle", "--seed", "1"
    for game in (["wordswap", "--strategy", "planner"], ["gallimaufry", "--category", "all"]):
        assert bot(*game, *options) == bot(*game, *options, "--url", server.url)
    [result] = bot("wordswap", *options)["results"]
    position = WordSwap.deal(1, variant="puzzle")
    for _ in range(10):
        position = position.play(position.swaps()[0])
    assert result["games"][0]["score"] == position.score


def test_a_bot_takes_its_variant_from_the_contest(server, client):
    code = client.contests.new("wordswap", variant="puzzle").code
    [row] = bot("wordswap", "--contest", code, "--url", server.url)["standings"]
    assert row["rounds_finished"] == 1
    assert row["score"] > 0


def test_the_environments_of_the_variants():
    env = gymnasium.make("sixgrid.gym:sixgrid/WordSwap-v0", variant="puzzle")
    check_env(env.unwrapped, skip_render_check=True)
    assert env.reset(seed=1)[0]["swaps_left"] == [1]
    assert [env.step(0)[2] for _ in range(10)] == [False] * 9 + [True]

    env = gymnasium.make("sixgrid.gym:sixgrid/Gallimaufry-v0", variant="puzzle")
    check_env(env.unwrapped, skip_render_check=True)
    assert env.reset(seed=1)[1]["clues"] == (None,) * 6
    _, reward, _, _, info = env.step(env.unwrapped.action_of((2, 0, None)))
    assert (reward, list(info["action_mask"][-6:])) == (-0.25, [1, 0, 1, 1, 1, 1])
    assert info["clues"][1] == Gallimaufry.deal(seed=1).words[1].clue


def test_spelling_is_the_same_in_the_client_the_simulator_and_the_bot(server, client):
    position = Gallimaufry.deal(seed=1, variant="spelling")
    game = client.gallimaufry.new(variant="spelling", seed="1")
    for word, text in ((1, "oops"), (2, position.spellings[1].say)):
        position, game = position.spell(word, text), client.gallimaufry.spell(game, word, text)
    assert [(x.say, x.attempt, x.correct) for x in game.words] == position.spellings
    assert [len(x.slots) for x in game.words] == [len(x.slots) for x in position.words]
    assert (position.correct, game.correct, str(position).count("(closed)")) == (1, 1, 4)
    options = "gallimaufry", "--variant", "spelling", "--seed", "1"
    assert bot(*options) == bot(*options, "--url", server.url)

    contest = client.contests.new("gallimaufry", variant="spelling", ask="clue")
    [row] = bot("gallimaufry", "--contest", contest.code, "--url", server.url)["standings"]
    assert row["correct"] == 6
    client.contests.join(contest.code)
    game = client.gallimaufry.spell(client.gallimaufry.new(contest=contest.id, round=1), 3, "oops")
    client.contests.close(contest.id)
    assert client.contests.spellings(contest.id)[1].words[0].attempt == "oops"
    assert [x.say for x in client.gallimaufry.practise(contest.id).words] == [game.words[2].say]


def test_an_agent_spells_a_closed_row_by_copying_letters_into_it():
    env = gymnasium.make("sixgrid.gym:sixgrid/Gallimaufry-v0", variant="spelling")
    check_env(env.unwrapped, skip_render_check=True)
    assert not env.reset(seed=1)[0]["codes"].any()
    game = env.unwrapped.game
    cells = {x: (r, c) for r, row in enumerate(game.rows, 1) for c, x in enumerate(row, 1)}
    for word, text, reward in ((1, game.spellings[0].say, 1), (2, game.spellings[0].say, 0)):
        moves = [(word, slot, cells[letter]) for slot, letter in enumerate(text.upper(), 1)]
        steps = [env.step(env.unwrapped.action_of(move)) for move in moves]
        assert [step[1] for step in steps] == [0] * 5 + [reward]
    assert list(steps[-1][0]["codes"].all(axis=1)) == [True] * 2 + [False] * 4
