"""Prints the seconds of one 4x4's step for each environment that `gym.rs` lists, in its order."""

import statistics
import time
import warnings
from typing import Any

import gymnasium
import numpy as np
import sliding_puzzles  # noqa: F401 - it registers the peer

import slidebase.gym  # noqa: F401 - it registers ours

EPISODE_STEPS = 100
ROUNDS = 5
OURS: dict[str, Any] = {"id": "slidebase/SlidingPuzzle-v0", "size": "4x4"}
PEER: dict[str, Any] = {"id": "SlidingPuzzles-v0", "w": 4, "variation": "raw"}


def vector_step(count: int, steps: int, **keywords: Any) -> float:
    envs = gymnasium.make_vec(num_envs=count, max_episode_steps=EPISODE_STEPS, **keywords)
    envs.reset(seed=1)
    actions = np.random.default_rng(1).integers(4, size=(steps // count, count))
    start = time.perf_counter()
    for row in actions:
        envs.step(row)
    return (time.perf_counter() - start) / actions.size


def single_step(steps: int, **keywords: Any) -> float:
    env = gymnasium.make(max_episode_steps=EPISODE_STEPS, **keywords)
    env.reset(seed=1)
    actions = np.random.default_rng(1).integers(4, size=steps)
    start = time.perf_counter()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return (time.perf_counter() - start) / steps


def one_round() -> list[float]:
    return [
        vector_step(64, 1 << 20, **OURS),
        vector_step(1024, 1 << 20, **OURS),
        vector_step(1024, 1 << 17, **PEER),
        vector_step(1024, 1 << 20, **OURS, scramble=20),
        vector_step(1024, 1 << 20, **OURS, distance=20),
        single_step(20_000, **OURS),
        single_step(20_000, **PEER),
    ]


warnings.simplefilter("ignore")
print(*map(statistics.median, zip(*(one_round() for _ in range(ROUNDS)), strict=True)))
