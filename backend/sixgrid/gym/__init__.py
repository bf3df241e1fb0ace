"""Both games as Gymnasium environments. Importing this registers them.

    >>> import gymnasium, sixgrid.gym
    >>> env = gymnasium.make("sixgrid/WordSwap-v0")  # or "sixgrid/Gallimaufry-v0"

Each class's docstring gives its actions, observations and rewards.
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'This needs the extra sixgrid[gym]. In the Sixgrid folder, run: pip install ".[gym]"',
        name=error.name,
    ) from None

from sixgrid.games.rules import MAX_MOVES
from sixgrid.gym.gallimaufry import GallimaufryEnv
from sixgrid.gym.wordswap import WordSwapEnv

__all__ = ["GallimaufryEnv", "WordSwapEnv"]

# The limits also end the episode of an agent that repeats a refused action.
gymnasium.register("sixgrid/WordSwap-v0", "sixgrid.gym:WordSwapEnv", max_episode_steps=MAX_MOVES)
gymnasium.register("sixgrid/Gallimaufry-v0", "sixgrid.gym:GallimaufryEnv", max_episode_steps=500)
