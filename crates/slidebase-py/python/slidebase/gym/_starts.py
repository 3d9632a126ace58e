"""The boards that episodes start from."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native

Moves = int | tuple[int, int] | range
Boards = NDArray[np.int64]

# A draw takes time of its own, so each is twice as large as the last, up to this many cells.
MOST_CELLS_DRAWN_AHEAD = 16_384
# If so many boards in a row are solved, so would any others be.
HOPELESS = 200


class Starts:
    """Unsolved boards: shuffled, at an exact distance, or scrambled by some moves."""

    def __init__(
        self, puzzle: dict[str, Any], tables: Any, distance: Moves | None, scramble: Moves | None
    ) -> None:
        if distance is not None and scramble is not None:
            raise ValueError("give scramble or a distance, not both")
        self._puzzle = puzzle
        self._tables = tables
        self._scramble = scramble
        self._distances = None if distance is None else _each_distance(distance)
        self._solved = np.ravel(_native.apply(None, "", **puzzle))
        self.forget()

    def forget(self) -> None:
        """Drops the boards that were drawn ahead, so that a new seed alone decides the next."""
        self._ready: Boards = np.empty((0, self._solved.size), dtype=np.int64)
        self._next_draw = 1

    def take(self, count: int, generator: np.random.Generator) -> Boards:
        solved_in_a_row = 0
        while len(self._ready) < count:
            wanted = max(count, self._next_draw)
            self._next_draw = min(2 * wanted, MOST_CELLS_DRAWN_AHEAD // self._solved.size)
            drawn = self._draw(wanted, generator)
            unsolved = drawn[~_native.are_solved(drawn, **self._puzzle)]
            solved_in_a_row = 0 if len(unsolved) else solved_in_a_row + len(drawn)
            if solved_in_a_row >= HOPELESS:
                raise ValueError("every such start is solved already; start further from the goal")
            self._ready = np.concatenate([self._ready, unsolved])
        taken, self._ready = self._ready[:count], self._ready[count:]
        return taken.copy()

    def _draw(self, count: int, generator: np.random.Generator) -> NDArray[Any]:
        if self._scramble is not None:
            return self._random(generator, count=count, scramble=self._scramble)
        if self._distances is None:
            return self._random(generator, count=min(count, _fewest_boards(self._solved)))
        chosen = generator.choice(self._distances, count)
        boards = np.empty((count, self._solved.size), dtype=np.int64)
        for distance, share in zip(*np.unique(chosen, return_counts=True), strict=True):
            drawn = self._random(generator, per_distance=int(share), distance=int(distance))
            # A distance that has too few boards gives each of them several times.
            boards[chosen == distance] = np.resize(drawn, (share, self._solved.size))
        return boards

    def _random(self, generator: np.random.Generator, **what: Any) -> NDArray[Any]:
        seed = int(generator.integers(2**63))
        return _native.random_array(
            **what, **self._puzzle, seed=seed, progress=False, tables=self._tables
        )


def _each_distance(distance: Moves) -> range:
    if isinstance(distance, range):
        distances = distance
    else:
        ends = np.ravel(distance)
        distances = range(ends[0], ends[-1] + 1)
    if len(distances) == 0 or min(distances) < 1:
        raise ValueError(
            "give a distance of 1 or more, as 20 or with the smaller first as (10, 15)"
        )
    return distances


def _fewest_boards(solved: NDArray[Any]) -> int:
    """A count that a draw, whose boards are all different, can be sure to give."""
    _, copies = np.unique(solved, return_counts=True)
    log_alike_orders = sum(math.lgamma(count + 1) for count in copies[copies > 1])
    log_orders = math.lgamma(solved.size + 1) - log_alike_orders
    # The cap is far more than any draw asks for, and keeps the number from overflowing.
    orders = math.exp(min(log_orders, 30))
    # At least half of the orders of the tiles are solvable.
    return int(orders / 2)
