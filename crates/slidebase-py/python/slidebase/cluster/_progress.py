"""How far a run has come."""

import shutil
import sys
import time
from typing import NamedTuple

SECONDS_BETWEEN_DRAWINGS = 0.25


class Progress(NamedTuple):
    """The state of a run, and of the board whose task has just finished."""

    solved: int
    """How many of the different boards are answered."""
    boards: int
    board: str
    lower_bound: int
    """No solution to `board` is shorter. The present round tries this length."""
    best: int | None
    """The length of its best solution so far."""
    round_done: float
    """About how much of that round is searched, from 0 to 1."""

    def __str__(self) -> str:
        counts = f"{self.solved} of {self.boards} boards solved"
        if self.best is None:
            return counts
        bounds = f"{self.best} moves so far, and at least {self.lower_bound}"
        return f"{counts}; {bounds}; {self.round_done:.0%} of this round"


class ProgressLine:
    """One line on a terminal or in a notebook."""

    def __init__(self, is_wanted: bool) -> None:
        is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self._is_shown = is_wanted and is_watched
        self._drawn_at = 0.0
        self._width = 0

    def clear(self) -> None:
        if self._width:
            self._draw("")

    def __call__(self, progress: Progress) -> None:
        if self._is_shown and time.monotonic() - self._drawn_at >= SECONDS_BETWEEN_DRAWINGS:
            self._drawn_at = time.monotonic()
            # A line that wrapped could not be drawn over.
            self._draw(str(progress)[: shutil.get_terminal_size().columns - 1])

    def _draw(self, line: str) -> None:
        print(f"\r{'':{self._width}}\r{line}", end="", file=sys.stderr, flush=True)
        self._width = len(line)
