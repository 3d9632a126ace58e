"""Some boards in play. One environment has one of them, and the vector form has many."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from .. import _native
from ._starts import Boards, Moves, Starts


class Games:
    def __init__(
        self,
        count: int,
        *,
        size: Any = None,
        goal: Any = None,
        distance: Moves | None = None,
        scramble: Moves | None = None,
        labels: bool = False,
        tables: Any = None,
    ) -> None:
        self._puzzle = {"size": size, "goal": goal}
        self._has_labels = labels
        self._tables = tables
        solved = np.array(_native.apply(None, "", **self._puzzle))
        self._shape = solved.shape
        self.boards: Boards = np.tile(solved.ravel(), (count, 1))
        self.observation_space = spaces.MultiDiscrete(np.full(solved.size, solved.max() + 1))
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self.legal_moves().shape[1])
        self.set_start(distance=distance, scramble=scramble)

    def set_start(self, *, distance: Moves | None = None, scramble: Moves | None = None) -> None:
        self._starts = Starts(self._puzzle, self._tables, distance, scramble)

    def reset(
        self, is_seeded: bool, options: dict[str, Any] | None, generator: np.random.Generator
    ) -> None:
        start = dict(options or {})
        board = start.pop("board", None)
        if not start.keys() <= {"distance", "scramble"}:
            raise ValueError(f"the options are board, distance and scramble, and not {list(start)}")
        if start:
            self.set_start(**start)
        if is_seeded:
            self._starts.forget()
        if board is None:
            self.boards = self._starts.take(len(self.boards), generator)
            return
        if not _native.is_solvable(board, **self._puzzle):
            raise ValueError("this board cannot reach the goal; swap two tiles to make it solvable")
        self.boards[:] = np.ravel(
            _native.apply(board, "", size=self._shape, goal=self._puzzle["goal"])
        )

    def restart(self, is_over: NDArray[np.bool_], generator: np.random.Generator) -> None:
        self.boards[is_over] = self._starts.take(int(is_over.sum()), generator)

    def move(self, actions: ArrayLike) -> None:
        self.boards = _native.after_moves(self.boards, actions, **self._puzzle)

    def are_solved(self) -> NDArray[np.bool_]:
        return _native.are_solved(self.boards, **self._puzzle)

    def legal_moves(self) -> NDArray[np.bool_]:
        return _native.legal_moves(self.boards, **self._puzzle)

    def infos(self) -> dict[str, NDArray[Any]]:
        # Gymnasium's own spaces take a mask as int8.
        infos: dict[str, NDArray[Any]] = {"action_mask": self.legal_moves().view(np.int8)}
        if self._has_labels:
            keywords = {**self._puzzle, "tables": self._tables, "progress": False}
            infos["distance"] = _native.distances(self.boards, **keywords)
            infos["best_moves"] = _native.best_moves(self.boards, **keywords)
        return infos

    def pictures(self) -> tuple[str, ...]:
        width = len(str(self.boards.max()))
        pictures = []
        for board in self.boards.reshape(-1, *self._shape).tolist():
            rows = (" ".join(f"{tile or '.':>{width}}" for tile in row) for row in board)
            pictures.append("\n".join(rows))
        return tuple(pictures)
