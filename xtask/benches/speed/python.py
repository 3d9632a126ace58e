"""Prints seconds per board: `distances` for uint8 and int64, `solve`, and slidingpuzzle's A*."""

import statistics
import sys
import timeit
from collections.abc import Callable

import numpy as np
import slidingpuzzle

import slidebase

SEARCHED_BOARDS = 50


def per_board(work: Callable[[], object], boards: int, rounds: int) -> float:
    return statistics.median(timeit.repeat(work, number=1, repeat=rounds)) / boards


narrow = np.fromfile(sys.argv[1], dtype=np.uint8).reshape(-1, 3, 3)
wide = narrow.astype(np.int64)
few = wide[:SEARCHED_BOARDS]
print(
    per_board(lambda: slidebase.distances(narrow), len(narrow), 101),
    per_board(lambda: slidebase.distances(wide), len(wide), 101),
    per_board(lambda: [slidebase.solve(board) for board in few], len(few), 101),
    per_board(lambda: [slidingpuzzle.search(board.copy(), "a*") for board in few], len(few), 1),
)
