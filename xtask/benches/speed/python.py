"""Prints seconds per board for each call that `python.rs` lists, in its order."""

import statistics
import sys
import timeit
from collections.abc import Callable

import numpy as np
import slidingpuzzle

import slidebase

SEARCHED_BOARDS = 50


def per_board(work: Callable[[], object], boards: int, rounds: int = 51) -> float:
    return statistics.median(timeit.repeat(work, number=1, repeat=rounds)) / boards


narrow = np.fromfile(sys.argv[1], dtype=np.uint8).reshape(-1, 3, 3)
wide = narrow.astype(np.int64)
ranks = slidebase.ranks(narrow)
few = wide[:SEARCHED_BOARDS]
print(
    per_board(lambda: slidebase.distances(narrow), len(narrow)),
    per_board(lambda: slidebase.distances(wide), len(narrow)),
    per_board(lambda: slidebase.best_moves(narrow), len(narrow)),
    per_board(lambda: slidebase.solve_many(narrow), len(narrow)),
    per_board(lambda: slidebase.ranks(narrow), len(narrow)),
    per_board(lambda: slidebase.unranks(ranks), len(narrow)),
    per_board(lambda: slidebase.solve_many(narrow).tolist(), len(narrow)),
    per_board(lambda: [slidebase.solve(board) for board in few], len(few)),
    per_board(lambda: [slidingpuzzle.search(board.copy(), "a*") for board in few], len(few), 1),
)
