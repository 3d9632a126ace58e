from collections.abc import Callable, Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import (
    Any,
    ClassVar,
    Literal,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    final,
    overload,
    type_check_only,
)

import numpy as np
from numpy.typing import ArrayLike, NDArray

_Cell: TypeAlias = SupportsIndex | str | None
_Board: TypeAlias = str | Sequence[_Cell] | Sequence[Sequence[_Cell]] | NDArray[Any]
_Blank: TypeAlias = int | str
_Moves: TypeAlias = str | Sequence[object] | NDArray[Any]
_Rows: TypeAlias = tuple[tuple[int, ...], ...]
_Size: TypeAlias = str | tuple[int, int]
_Path: TypeAlias = str | PathLike[str]
_Metric: TypeAlias = Literal["stm", "mtm", "heavy"]
_Costs: TypeAlias = Sequence[int] | NDArray[np.integer[Any]] | str
_Notation: TypeAlias = Literal["blank", "tile", "numbers"]
_Heuristic: TypeAlias = Literal["zero", "misplaced", "manhattan", "linear-conflicts"]
_Range: TypeAlias = int | tuple[int, int] | range
_Progress: TypeAlias = bool | Callable[[int, int], object] | None

@type_check_only
class _Labels(TypedDict):
    distance: NDArray[np.int64]
    lower_bound: NDArray[np.int64]
    upper_bound: NDArray[np.int64]
    moves: list[str | None]

@type_check_only
class _Labelled(_Labels):
    board: NDArray[np.uint8 | np.uint32]

@type_check_only
class _Measured(_Labels):
    nodes: NDArray[np.int64]
    seconds: NDArray[np.float64]

__all__ = [
    "Grade",
    "Guide",
    "QuickSolution",
    "Solutions",
    "Stats",
    "Svg",
    "Table",
    "TableError",
    "UnfinishedError",
    "_ClusterBoard",
    "__version__",
    "_audit",
    "after_moves",
    "apply",
    "are_solved",
    "best_moves",
    "build",
    "check",
    "check_many",
    "count_solutions",
    "distance",
    "distance_bounds",
    "distances",
    "estimates",
    "guide",
    "hints",
    "is_solvable",
    "legal_moves",
    "lower_bound",
    "lower_bounds",
    "measure",
    "neighbours",
    "pattern_estimates",
    "random_array",
    "random_boards",
    "random_labelled",
    "rank",
    "ranks",
    "solutions",
    "solve",
    "solve_many",
    "solve_quick",
    "solve_quick_many",
    "stats",
    "svg",
    "unrank",
    "unranks",
]
__version__: str

class TableError(Exception): ...

class UnfinishedError(Exception):
    lower_bound: int
    upper_bound: int | None
    moves: str | None

@final
class _ClusterBoard:
    GROWTH: ClassVar[int]
    def __new__(
        cls,
        board: _Board,
        goal: _Board | None,
        size: _Size | None,
        order: str,
        tables: _Path | None,
        blank: _Blank | None = None,
    ) -> _ClusterBoard: ...
    @property
    def board(self) -> str: ...
    @property
    def goal(self) -> str: ...
    def spell(self, moves: str, notation: _Notation) -> str: ...
    def missing_table(self) -> Path | None: ...
    def build_table(self, poll: Callable[[], object]) -> None: ...
    def attempt(
        self, first: bool, most_nodes: int, poll: Callable[[], object]
    ) -> tuple[int, str | None, bool] | None: ...
    def split_round(
        self, length: int, parts: int, expected_nodes: int, poll: Callable[[], object]
    ) -> list[tuple[str, list[int], int]]: ...
    def first_in_part(
        self, length: int, part: tuple[str, list[int], int], poll: Callable[[], object]
    ) -> tuple[str | None, int]: ...
    def solution_before_round(
        self, expected_nodes: int, first: bool, poll: Callable[[], object]
    ) -> str | None: ...

def solve(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    order: str = "udlr",
    notation: _Notation = "blank",
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    tables: _Path | None = None,
) -> str | None: ...
def solve_quick(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    effort: int | None = None,
    notation: _Notation = "blank",
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    progress: Callable[[int, int | None], object] | None = None,
    tables: _Path | None = None,
) -> QuickSolution | None: ...
def guide(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    effort: int | None = None,
    notation: _Notation = "blank",
    time_limit: float | None = None,
    tables: _Path | None = None,
) -> Guide | None: ...
def lower_bound(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
) -> int | None: ...
def distance(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    tables: _Path | None = None,
) -> int | None: ...
def hints(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    notation: _Notation = "blank",
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    tables: _Path | None = None,
) -> list[tuple[str, int]] | None: ...
def solutions(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    order: str = "udlr",
    notation: _Notation = "blank",
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    tables: _Path | None = None,
) -> list[str]: ...
def count_solutions(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    tables: _Path | None = None,
) -> int: ...
def is_solvable(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
) -> bool: ...
def apply(
    board: _Board | None,
    moves: _Moves,
    *,
    notation: _Notation | Literal["any"] = "blank",
    goal: _Board | None = None,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
) -> _Rows: ...
def check(
    board: _Board,
    moves: _Moves,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    notation: _Notation | Literal["any"] = "blank",
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    quick: bool = False,
    effort: int | None = None,
    time_limit: float | None = None,
    tables: _Path | None = None,
) -> Grade: ...
def check_many(
    boards: _Board | Iterable[_Board],
    answers: Iterable[_Moves | float | None],
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    notation: _Notation | Literal["any"] = "blank",
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    quick: bool = False,
    effort: int | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> list[Grade]: ...
def svg(
    board: _Board,
    moves: _Moves | None = None,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    still: bool = False,
    notation: _Notation | Literal["any"] = "blank",
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    tables: _Path | None = None,
) -> Svg: ...
def stats(
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    tables: _Path | None = None,
) -> Stats: ...
def random_boards(
    count: int | None = None,
    *,
    distance: _Range | None = None,
    per_distance: int | None = None,
    scramble: _Range | None = None,
    seed: int | None = None,
    goal: _Board | None = None,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> list[_Rows]: ...
def random_array(
    count: int | None = None,
    *,
    distance: _Range | None = None,
    per_distance: int | None = None,
    scramble: _Range | None = None,
    seed: int | None = None,
    goal: _Board | None = None,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> NDArray[np.uint8 | np.uint32]: ...
def rank(
    board: _Board,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
) -> int | None: ...
def unrank(
    index: SupportsIndex,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
) -> _Rows: ...
def distances(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> NDArray[np.int16]: ...
def best_moves(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> NDArray[np.bool_]: ...
def solve_many(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    order: str = "udlr",
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> Solutions: ...
def solve_quick_many(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    effort: int | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> list[QuickSolution | None]: ...
def lower_bounds(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    threads: int | None = None,
    progress: _Progress = None,
) -> NDArray[np.int32]: ...
def distance_bounds(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> NDArray[np.int32]: ...
def ranks(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    threads: int | None = None,
    progress: _Progress = None,
) -> NDArray[np.int64]: ...
def unranks(
    indices: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    threads: int | None = None,
    progress: _Progress = None,
) -> NDArray[np.uint8]: ...
def random_labelled(
    count: int | None = None,
    *,
    distance: _Range | None = None,
    per_distance: int | None = None,
    scramble: _Range | None = None,
    seed: int | None = None,
    goal: _Board | None = None,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> _Labelled: ...
def measure(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    call: Literal["distance", "solve"] = "distance",
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> _Measured: ...
def estimates(
    boards: ArrayLike,
    heuristic: _Heuristic = "manhattan",
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    threads: int | None = None,
    progress: _Progress = None,
) -> NDArray[np.int32]: ...
def pattern_estimates(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> NDArray[np.int32]: ...
def legal_moves(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    threads: int | None = None,
    progress: _Progress = None,
) -> NDArray[np.bool_]: ...
def after_moves(
    boards: ArrayLike,
    moves: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    threads: int | None = None,
    progress: _Progress = None,
) -> NDArray[Any]: ...
def neighbours(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    threads: int | None = None,
    progress: _Progress = None,
) -> NDArray[Any]: ...
def are_solved(
    boards: ArrayLike,
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    threads: int | None = None,
    progress: _Progress = None,
) -> NDArray[np.bool_]: ...
def _audit(
    values_of: Callable[[NDArray[np.int64], int], NDArray[np.float64]],
    goal: _Board | None,
    size: _Size | None,
    blank: _Blank | None,
    metric: _Metric,
    costs: _Costs | None,
    sample: int | None,
    seed: int,
    threads: int | None,
    tables: _Path | None,
) -> tuple[str, str]: ...
def build(
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    out: _Path | None = None,
    threads: int | None = None,
) -> list[Path]: ...

@final
class Solutions(Sequence[str | None]):
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def tolist(self) -> list[str | None]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[str | None]: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> str | None: ...
    @overload
    def __getitem__(self, key: slice, /) -> list[str | None]: ...

@final
class Grade:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def verdict(
        self,
    ) -> Literal[
        "optimal", "solved", "too-long", "illegal", "off-goal", "unsolvable", "invalid"
    ]: ...
    @property
    def is_right(self) -> bool: ...
    @property
    def length(self) -> int: ...
    @property
    def distance(self) -> int | None: ...
    @property
    def lower_bound(self) -> int | None: ...
    @property
    def best(self) -> int | None: ...
    @property
    def lost_ground(self) -> list[int]: ...
    @property
    def passes_in(self) -> _Notation | None: ...

@final
class QuickSolution:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def moves(self) -> str: ...
    @property
    def length(self) -> int: ...
    @property
    def lower_bound(self) -> int: ...
    @property
    def optimal(self) -> bool: ...
    @property
    def distance(self) -> int | None: ...

@final
class Guide:
    @property
    def board(self) -> _Rows: ...
    @property
    def hint(self) -> str | None: ...
    @property
    def solution(self) -> str: ...
    @property
    def moves_left(self) -> int: ...
    @property
    def lower_bound(self) -> int: ...
    @property
    def is_exact(self) -> bool: ...
    def play(self, moves: _Moves) -> None: ...

@final
class Stats:
    @property
    def counts(self) -> list[int]: ...
    @property
    def hardest(self) -> list[_Rows]: ...
    @property
    def largest_distance(self) -> int: ...
    @property
    def mean(self) -> float: ...

@final
class Svg:
    def _repr_svg_(self) -> str: ...

@final
class Table:
    def __new__(
        cls,
        goal: _Board | None = None,
        *,
        size: _Size | None = None,
        metric: _Metric = "stm",
        tables: _Path | None = None,
    ) -> Table: ...
    @staticmethod
    def open(
        path: _Path,
        goal: _Board | None = None,
        *,
        size: _Size | None = None,
        metric: _Metric = "stm",
    ) -> Table: ...
    @property
    def metric(self) -> _Metric: ...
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
