"""Sliding puzzles as a Gymnasium environment. Importing this registers "slidebase/SlidingPuzzle-v0"."""

try:
    import gymnasium
except ImportError as missing:
    raise ImportError("slidebase.gym needs Gymnasium; install slidebase[gym]") from missing

from ._env import SlidingPuzzleEnv
from ._vector import EPISODE_STEPS, SlidingPuzzleVectorEnv

__all__ = ["SlidingPuzzleEnv", "SlidingPuzzleVectorEnv"]

gymnasium.register(
    "slidebase/SlidingPuzzle-v0",
    entry_point="slidebase.gym:SlidingPuzzleEnv",
    vector_entry_point="slidebase.gym:SlidingPuzzleVectorEnv",
    max_episode_steps=EPISODE_STEPS,
)
