"""Plays WordSwap in Gymnasium, with any swap that scores. It needs the extra sixgrid[gym]."""

import gymnasium

env = gymnasium.make("sixgrid.gym:sixgrid/WordSwap-v0", mask="scoring", render_mode="ansi")
observation, info = env.reset(seed=1)
env.action_space.seed(1)
done = False
while not done:
    action = env.action_space.sample(info["action_mask"])  # Your agent goes here.
    observation, reward, terminated, truncated, info = env.step(action)
    done = terminated or truncated
print(env.render())
