"""One puzzle as an environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._games import Games
from ._starts import Boards, Moves


class SlidingPuzzleEnv(gymnasium.Env[Boards, Any]):
    """An observation is the tiles in reading order, with 0 for the blank. The actions 0 to 3 move the
    blank up, down, left and right, and an illegal one changes nothing. Each step has a reward of -1.

    The keywords are `size`, `goal` and `tables`, as in any other call; `distance` or `scramble`, as
    in `set_start`; and `labels`, which adds the true `distance` and the `best_moves` to `info`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 - as Gymnasium has it

    def __init__(self, render_mode: str | None = None, **keywords: Any) -> None:
        self._games = Games(1, **keywords)
        self.render_mode = render_mode
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def set_start(self, *, distance: Moves | None = None, scramble: Moves | None = None) -> None:
        """Later episodes start exactly `distance` from the goal, or after `scramble` random moves
        from it, or else shuffled. Each is a number, a pair with both ends included, or a range."""
        self._games.set_start(distance=distance, scramble=scramble)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Boards, dict[str, Any]]:
        """The options are those of `set_start`, and a `board` for this one episode."""
        super().reset(seed=seed)
        self._games.reset(seed is not None, options, self.np_random)
        return self._games.boards[0].copy(), self._info()

    def step(self, action: Any) -> tuple[Boards, float, bool, bool, dict[str, Any]]:
        self._games.move([action])
        is_solved = bool(self._games.are_solved()[0])
        return self._games.boards[0].copy(), -1.0, is_solved, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable learners look for."""
        mask: NDArray[np.bool_] = self._games.legal_moves()[0]
        return mask

    def render(self) -> Any:
        return self._games.pictures()[0] if self.render_mode == "ansi" else None

    def _info(self) -> dict[str, Any]:
        return {name: values[0] for name, values in self._games.infos().items()}
