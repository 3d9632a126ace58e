"""Finding out whether a heuristic is right."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._progress import ProgressBar

if TYPE_CHECKING:
    from ._native import _Blank, _Board, _Costs, _Metric, _Path, _Progress, _Size

BOARDS_PER_CALL = 4096


@dataclass(frozen=True, repr=False)
class Audit:
    """What an audit has found. It shows itself as the command line's report, with a chart."""

    size: str
    goal: str
    metric: str
    boards: int
    """How many boards were compared with their distances."""
    sample: dict[str, int] | None
    """What those boards were, or None if they were all that can reach the goal."""
    admissible: bool | None
    """None if a sample has no fault, which proves nothing."""
    overestimates: int
    nearest_overestimate: dict[str, Any] | None
    """Its `board`, `tiles`, `distance` and `value`."""
    consistent: bool | None
    """None if a sample has no fault, which proves nothing."""
    inconsistencies: int
    nearest_inconsistency: dict[str, Any] | None
    """The same, and unless it is a goal, `move`, `cost`, `next_board`, `next_tiles`, `next_value`."""
    mean: float
    mean_distance: float
    by_distance: list[dict[str, float]]
    """For each `distance`: its `boards`, and the `lowest`, `highest`, `mean` and mean `error`."""
    a_star: list[dict[str, float | None]]
    """For a few `boards` at a `distance`: `expanded`, `expanded_by_manhattan` and `too_long`."""
    text: str

    def __repr__(self) -> str:
        return self.text


def audit(
    heuristic: Callable[[Any], Any],
    goal: _Board | None = None,
    *,
    size: _Size | None = None,
    blank: _Blank | None = None,
    metric: _Metric = "stm",
    costs: _Costs | None = None,
    sample: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: _Progress = None,
    tables: _Path | None = None,
) -> Audit:
    """Whether a heuristic is admissible and consistent, how near it comes, and what A* needs with it.

    `heuristic` takes one board as a flat tuple of tiles, or else an (N, cells) int64 array, for
    which it gives N numbers. The blank is 0. Up to 10 cells every board is tried. Past that there is
    a sample, with `sample` scrambles from `seed`.
    """
    bar = ProgressBar(is_wanted=progress is not False)
    values_of = _Caller(heuristic, progress if callable(progress) else bar)
    try:
        settings = goal, size, blank, metric, costs, sample, seed, threads, tables
        fields, text = _native._audit(values_of, *settings)
    finally:
        bar.clear()
    return Audit(**json.loads(fields), text=text)


class _Caller:
    """Gets a heuristic's values for an array, whichever kind of function it is."""

    def __init__(
        self, heuristic: Callable[[Any], Any], progress: Callable[[int, int], object]
    ) -> None:
        if not callable(heuristic):
            raise TypeError("a heuristic is a function of one board, or of an array of boards")
        self._heuristic = heuristic
        self._progress = progress
        self._call: Callable[[NDArray[np.int64]], NDArray[np.float64]] | None = None
        self._done = 0

    def __call__(self, boards: NDArray[np.int64], boards_left: int) -> NDArray[np.float64]:
        self._call = self._call or self._way_to_call(boards)
        total = self._done + boards_left
        values = []
        for start in range(0, len(boards), BOARDS_PER_CALL):
            values.append(self._call(boards[start : start + BOARDS_PER_CALL]))
            self._done += len(values[-1])
            self._progress(self._done, total)
        return np.concatenate(values)

    def _way_to_call(
        self, boards: NDArray[np.int64]
    ) -> Callable[[NDArray[np.int64]], NDArray[np.float64]]:
        """It takes an array if it gives three numbers for three boards, as no board has three cells."""
        try:
            self._call_on_array(boards[:3].copy())
        except Exception:  # noqa: BLE001 - a function of one board may fail in any way.
            # If this fails too, the traceback shows both tries.
            self._call_on_each(boards[:1])
            return self._call_on_each
        return self._call_on_array

    def _call_on_array(self, boards: NDArray[np.int64]) -> NDArray[np.float64]:
        values = self._heuristic(boards)
        # A tensor gives up its numbers in this way even if it has a gradient, or is on a GPU.
        listed = values.tolist() if hasattr(values, "tolist") else values
        flat = np.asarray(listed, dtype=np.float64).ravel()
        if len(flat) != len(boards):
            raise ValueError(f"the heuristic gave {len(flat)} values for {len(boards)} boards")
        return flat

    def _call_on_each(self, boards: NDArray[np.int64]) -> NDArray[np.float64]:
        values = np.empty(len(boards))
        for index, tiles in enumerate(boards.tolist()):
            board = tuple(tiles)
            value = self._heuristic(board)
            try:
                values[index] = float(value)
            except (TypeError, ValueError):
                raise TypeError(
                    f"the heuristic gave {value!r} for {board}; give a number"
                ) from None
        return values
