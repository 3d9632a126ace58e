"""Many puzzles as one environment, stepped by a few calls on whole arrays."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._games import Games
from ._starts import Boards, Moves

EPISODE_STEPS = 1000


class SlidingPuzzleVectorEnv(VectorEnv[Boards, Any, NDArray[Any]]):
    """`num_envs` copies of `SlidingPuzzleEnv`, with its keywords.

    An episode is cut short after `max_episode_steps`. One that has ended starts anew at the next
    step, which ignores its action and has a reward of 0.
    """

    metadata = {  # noqa: RUF012 - as Gymnasium has it
        "render_modes": ["ansi"],
        "render_fps": 4,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        max_episode_steps: int | None = EPISODE_STEPS,
        render_mode: str | None = None,
        **keywords: Any,
    ) -> None:
        self._games = Games(num_envs, **keywords)
        # Gymnasium's `make` takes -1 for no limit.
        self._most_steps = np.inf if max_episode_steps in (None, -1) else max_episode_steps
        self._steps = np.zeros(num_envs, dtype=np.int64)
        self._is_over: NDArray[np.bool_] = np.zeros(num_envs, dtype=np.bool_)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def set_start(self, *, distance: Moves | None = None, scramble: Moves | None = None) -> None:
        """As in `SlidingPuzzleEnv`. The episodes that are under way go on."""
        self._games.set_start(distance=distance, scramble=scramble)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Boards, dict[str, Any]]:
        super().reset(seed=seed)
        self._games.reset(seed is not None, options, self.np_random)
        self._steps[:] = 0
        self._is_over[:] = False
        return self._games.boards.copy(), self._infos()

    def step(
        self, actions: Any
    ) -> tuple[Boards, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        self._games.move(actions)
        self._steps += 1
        rewards = np.where(self._is_over, 0.0, -1.0)
        if self._is_over.any():
            self._games.restart(self._is_over, self.np_random)
            self._steps[self._is_over] = 0
        terminated = self._games.are_solved()
        truncated = self._steps >= self._most_steps
        self._is_over = terminated | truncated
        return self._games.boards.copy(), rewards, terminated, truncated, self._infos()

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions of each, under the name that maskable learners look for."""
        return self._games.legal_moves()

    def render(self) -> Any:
        return self._games.pictures() if self.render_mode == "ansi" else None

    def _infos(self) -> dict[str, Any]:
        infos = self._games.infos()
        # Beside each key, Gymnasium wants a mask of the environments that have it.
        return infos | {f"_{name}": np.ones(self.num_envs, dtype=np.bool_) for name in infos}
