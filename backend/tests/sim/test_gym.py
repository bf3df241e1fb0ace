import runpy
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import InvalidAction
from gymnasium.utils.env_checker import check_env

import sixgrid.gym
from sixgrid.sim import Gallimaufry, WordSwap

ROOT = Path(__file__).parents[3]
WORDSWAP, GALLIMAUFRY = BOTH = ["sixgrid/WordSwap-v0", "sixgrid/Gallimaufry-v0"]

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def letters(grid):
    return ["".join("ABCDEFGHIJKLMNOPQRSTUVWXYZ."[each] for each in row) for row in grid]


@pytest.mark.parametrize("env_id", BOTH)
def test_it_passes_gymnasiums_checks(env_id):
    check_env(gymnasium.make(env_id).unwrapped)


@pytest.mark.parametrize("env_id", BOTH)
def test_both_vector_environments_play_alike_through_several_episodes(env_id):
    runs = []
    for mode, more in [("sync", {}), ("async", {"context": "spawn"})]:
        envs = gymnasium.make_vec(env_id, 2, mode, more, max_episode_steps=10, render_mode="ansi")
        envs.action_space.seed(1)
        _, info = envs.reset(seed=1)
        ends, texts = 0, []
        for _ in range(25):
            actions = envs.action_space.sample(tuple(info["action_mask"]))
            seen, _, terminated, truncated, info = envs.step(actions)
            assert seen in envs.observation_space
            assert not any(info["refused"])
            ends += sum(terminated | truncated)
            texts += envs.render()
        envs.close()
        assert ends == 4
        runs.append(texts)
    assert runs[0] == runs[1]


def test_a_seed_deals_the_servers_game_and_decides_the_later_ones():
    env = gymnasium.make(WORDSWAP)

    def deal(**how):
        return tuple(letters(env.reset(**how)[0]["board"]))

    first, again = ([deal(seed=5), deal(), deal()] for _ in range(2))
    assert first == again
    assert len(set(first)) == 3
    assert list(first[0]) == WordSwap.deal("5").rows
    assert list(deal(options={"seed": "oak"})) == WordSwap.deal("oak").rows


def test_wordswaps_return_is_its_score_and_the_scoring_mask_has_the_swaps_that_score():
    env, game, total = sixgrid.gym.WordSwapEnv(mask="scoring"), WordSwap.deal(1), 0
    env.reset(seed=1)
    seen, reward, *_, info = env.step(env.action_of("scramble"))
    assert (reward, info["refused"], env.game) == (0, "locked", game)
    while game.status == "playing":
        allowed = {env.move_of(action) for action in np.flatnonzero(info["action_mask"])}
        assert allowed - {"scramble"} == {(swap.a, swap.b) for swap in game.swaps()}
        assert ("scramble" in allowed) == game.unlocked == (seen["unlock"][0] == 0)
        move = "scramble" if game.unlocked else game.swaps()[0]
        seen, reward, terminated, _, info = env.step(env.action_of(move))
        game, total = game.play(move), total + reward
        assert (letters(seen["board"]), terminated) == (game.rows, game.status == "over")
        assert seen["clock"] * 60_000 == pytest.approx(game.clock[1:])
    assert total == info["score"] == game.score


def test_gallimaufrys_mask_is_what_the_rules_allow_and_a_win_returns_six():
    env = sixgrid.gym.GallimaufryEnv(category="halloween")
    game = Gallimaufry.deal("halloween", 1)
    env.reset(seed=1)
    rewards = []
    for word, slot in [(word, slot) for word in range(1, 7) for slot in range(1, 7)]:
        game = game.reveal(word, slot)
        right = env.action_of((word, slot, game.words[word - 1].slots[slot - 1].cell))
        seen, reward, terminated, _, info = env.step(right)
        rewards.append(reward)
        if (word, slot) == (1, 6):
            assert letters(seen["slots"])[:2] == [game.words[0].answer, "......"]
            assert "".join(letters(seen["letters"])).count(".") == 6
            assert list(seen["solved"]) == [1, 0, 0, 0, 0, 0]
            assert env.step(env.action_of((1, 6, None)))[1] == -1
            assert env.step(right)[1] == 1
            mask, here = env.action_masks(), env.game
            for action in range(env.action_space.n):
                assert mask[action] == (env.step(action)[-1]["refused"] == "")
                env._game = here
    assert (rewards, terminated) == ([0, 0, 0, 0, 0, 1] * 6, True)
    assert info["clues"] == tuple(word.clue for word in game.words)


@pytest.mark.parametrize("env_id", BOTH)
def test_an_action_outside_the_space_is_an_error(env_id):
    env = gymnasium.make(env_id).unwrapped
    env.reset()
    for action in (-1, env.action_space.n, 1.5, "0"):
        with pytest.raises(InvalidAction, match="a number from 0 to"):
            env.step(action)


def test_without_the_extra_one_line_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    with pytest.raises(ImportError, match=r"^[^\n]*sixgrid\[gym\][^\n]*$") as failure:
        runpy.run_path(sixgrid.gym.__file__)
    assert failure.value.__suppress_context__


def test_the_example_plays_to_the_end(capsys):
    runpy.run_path(ROOT / "examples/agent.py")
    assert capsys.readouterr().out.endswith("over (time)\n")
