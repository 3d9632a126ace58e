"""Shortest sliding-puzzle solutions, looked up in a table.

A board is a string, or a list, tuple or array of tiles or of rows. A goal is a board, or
"ordered" (the default), "snail" or "blank-first". Letters name the blank's move.
"""

from ._native import (
    Table,
    TableError,
    __version__,
    build,
    count_solutions,
    distance,
    distances,
    hints,
    random_boards,
    rank,
    solutions,
    solve,
    unrank,
)

__all__ = [
    "Table",
    "TableError",
    "__version__",
    "build",
    "count_solutions",
    "distance",
    "distances",
    "hints",
    "random_boards",
    "rank",
    "solutions",
    "solve",
    "unrank",
]
