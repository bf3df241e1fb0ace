"""Letters beyond Z in the simulator, the environments and the bots."""

import gymnasium
import pytest
from typer.testing import CliRunner

import sixgrid.gym  # noqa: F401
from sixgrid.cli.bot import app
from sixgrid.sim import Gallimaufry, WordSwap

LETTERS = [("es", "Ñ", 26), ("de", "Ä", 26), ("de", "Ö", 27), ("de", "Ü", 28)]


def seed_with(letter, deal):
    return next(seed for seed in range(500) if letter in "".join(deal(seed).rows))


@pytest.mark.parametrize(("language", "letter", "number"), LETTERS)
@pytest.mark.parametrize("name", ["WordSwap", "Gallimaufry"])
def test_an_environment_numbers_them_after_z(name, language, letter, number):
    position, key = (WordSwap, "board") if name == "WordSwap" else (Gallimaufry, "letters")
    seed = seed_with(letter, lambda seed: position.deal(seed=seed, language=language))
    env = gymnasium.make(f"sixgrid/{name}-v0", language=language)
    seen, _ = env.reset(seed=seed)
    assert seen in env.observation_space
    place = "".join(position.deal(seed=seed, language=language).rows).index(letter)
    assert seen[key].ravel()[place] == number


def test_the_simulator_scores_them():
    game = WordSwap.from_rows(["oiñnxx", *["xxxxxx"] * 5], language="es")
    assert [word.word for word in game.swap((1, 1), (1, 4)).words] == ["NIÑO"]


@pytest.mark.parametrize(("language", "letter"), [("es", "Ñ"), ("de", "Ö")])
def test_the_solver_wins_a_game_that_has_them(language, letter):
    seed = seed_with(letter, lambda seed: Gallimaufry.deal(seed=seed, language=language))
    options = ["gallimaufry", "--language", language, "--seed", str(seed), "--games", "1"]
    result = CliRunner().invoke(app, options)
    assert result.exit_code == 0, result.output
    assert "won" in result.output.lower()
