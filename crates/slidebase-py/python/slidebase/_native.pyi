from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

_Cell: TypeAlias = SupportsIndex | str | None
_Board: TypeAlias = str | Sequence[_Cell] | Sequence[Sequence[_Cell]] | NDArray[Any]
_Rows: TypeAlias = tuple[tuple[int, ...], ...]
_Size: TypeAlias = str | tuple[int, int]
_Path: TypeAlias = str | PathLike[str]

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
__version__: str

class TableError(Exception): ...

def solve(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    order: str = "udlr",
    tables: _Path | None = None,
) -> str | None: ...
def distance(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    tables: _Path | None = None,
) -> int | None: ...
def hints(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    tables: _Path | None = None,
) -> list[tuple[str, int]] | None: ...
def solutions(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    order: str = "udlr",
    tables: _Path | None = None,
) -> list[str]: ...
def count_solutions(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    tables: _Path | None = None,
) -> int: ...
def random_boards(
    count: int = 1,
    *,
    distance: int | tuple[int, int] | range | None = None,
    seed: int | None = None,
    goal: _Board | None = None,
    size: _Size | None = None,
    tables: _Path | None = None,
) -> list[_Rows]: ...
def rank(board: _Board, goal: _Board | None = None, *, size: _Size | None = None) -> int | None: ...
def unrank(
    index: SupportsIndex, goal: _Board | None = None, *, size: _Size | None = None
) -> _Rows: ...
def distances(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    tables: _Path | None = None,
) -> NDArray[np.int16]: ...
def build(
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    out: _Path | None = None,
    threads: int | None = None,
) -> list[Path]: ...

@final
class Table:
    def __new__(
        cls, goal: _Board | None = None, *, size: _Size | None = None, tables: _Path | None = None
    ) -> Table: ...
    @staticmethod
    def open(path: _Path, goal: _Board | None = None, *, size: _Size | None = None) -> Table: ...
    @property
    def goal(self) -> _Rows: ...
    @property
    def path(self) -> Path | None: ...
    @property
    def largest_distance(self) -> int: ...
    @property
    def distances(self) -> NDArray[np.uint8]: ...
    def boards(self, start: int = 0, stop: int | None = None) -> NDArray[np.uint8]: ...
    def solve(self, board: _Board) -> str | None: ...
    def distance(self, board: _Board) -> int | None: ...
    def __len__(self) -> int: ...
