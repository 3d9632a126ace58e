"""Showing how far long work has come, on a terminal or in a notebook."""

import shutil
import sys
import time

SECONDS_BETWEEN_DRAWINGS = 0.25
SECONDS_BEFORE_A_BAR = 0.5
BAR_WIDTH = 24


class ProgressLine:
    """One line that is drawn over and over. It shows nothing where nobody would be watching."""

    def __init__(self, is_wanted: bool = True) -> None:
        is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self._is_shown = is_wanted and is_watched
        self._drawn_at = 0.0
        self._width = 0

    def clear(self) -> None:
        if self._width:
            self._draw("")

    def show(self, news: object) -> None:
        if self._is_shown and time.monotonic() - self._drawn_at >= SECONDS_BETWEEN_DRAWINGS:
            self._drawn_at = time.monotonic()
            # A line that wrapped could not be drawn over.
            self._draw(str(news)[: shutil.get_terminal_size().columns - 1])

    def _draw(self, line: str) -> None:
        print(f"\r{'':{self._width}}\r{line}", end="", file=sys.stderr, flush=True)
        self._width = len(line)


class ProgressBar(ProgressLine):
    """The boards of a batch that are done. A batch that is soon over draws nothing."""

    def __init__(self, is_wanted: bool = True) -> None:
        super().__init__(is_wanted)
        self._started_at = time.monotonic()

    def __call__(self, done: int, total: int) -> None:
        seconds = time.monotonic() - self._started_at
        if seconds < SECONDS_BEFORE_A_BAR:
            return
        filled = BAR_WIDTH * done // max(total, 1)
        line = f"[{'#' * filled:{BAR_WIDTH}}] {done:,} of {total:,} boards in {seconds:.0f} s"
        if 0 < done < total:
            line += f", about {seconds * (total - done) / done:.0f} s left"
        self.show(line)
