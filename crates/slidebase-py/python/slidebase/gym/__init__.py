"""Sliding puzzles as a Gymnasium environment. Importing this registers "slidebase/SlidingPuzzle-v0"."""

from importlib.util import find_spec

if find_spec("gymnasium") is None:
    raise ModuleNotFoundError('slidebase.gym needs Gymnasium: pip install "slidebase[gym]"')

import gymnasium

from ._env import SlidingPuzzleEnv
from ._vector import EPISODE_STEPS, SlidingPuzzleVectorEnv

__all__ = ["SlidingPuzzleEnv", "SlidingPuzzleVectorEnv"]

gymnasium.register(
    "slidebase/SlidingPuzzle-v0",
    entry_point="slidebase.gym:SlidingPuzzleEnv",
    vector_entry_point="slidebase.gym:SlidingPuzzleVectorEnv",
    max_episode_steps=EPISODE_STEPS,
)
