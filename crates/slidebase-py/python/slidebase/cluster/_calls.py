"""The functions that users call."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import TYPE_CHECKING, NamedTuple

from distributed import Client

from .._native import _ClusterBoard
from .._progress import ProgressLine
from ._checkpoint import Checkpoint
from ._progress import Progress
from ._run import Run
from ._tasks import Case, Settings

if TYPE_CHECKING:
    from .._native import _Blank, _Board, _Notation, _Path, _Size


class Answer(NamedTuple):
    """A board's distance, and its first shortest solution."""

    distance: int
    moves: str


def solve(
    boards: Iterable[_Board],
    goal: _Board | None = None,
    *,
    client: Client | None = None,
    size: _Size | None = None,
    blank: _Blank | None = None,
    order: str = "udlr",
    notation: _Notation = "blank",
    checkpoint: _Path | None = None,
    progress: bool | Callable[[Progress], object] = True,
    tables: _Path | None = None,
) -> list[Answer | None]:
    """Each board's distance and first shortest solution, or None if it is unsolvable.

    With no `client`, it starts a cluster on the cores of this machine. Finished tasks are added to
    the file `checkpoint`, and the same call goes on from there. `progress` is whether to show a
    line on a terminal, or a function to call instead. `tables` is a directory on each worker.
    """
    read = _read(boards, goal, size, blank, order)
    for board in read[:1]:
        # A misspelt notation is refused before the work, and not after it.
        board.spell("", notation)
    settings = Settings(order, first=True, tables=_as_text(tables))
    solutions = _find(read, settings, client, checkpoint, progress)
    return [
        None if moves is None else Answer(len(moves), board.spell(moves, notation))
        for board, moves in zip(read, solutions, strict=True)
    ]


def distances(
    boards: Iterable[_Board],
    goal: _Board | None = None,
    *,
    client: Client | None = None,
    size: _Size | None = None,
    blank: _Blank | None = None,
    checkpoint: _Path | None = None,
    progress: bool | Callable[[Progress], object] = True,
    tables: _Path | None = None,
) -> list[int | None]:
    """Like `solve`, but only the distances, which takes less time."""
    settings = Settings("udlr", first=False, tables=_as_text(tables))
    read = _read(boards, goal, size, blank, settings.order)
    solutions = _find(read, settings, client, checkpoint, progress)
    return [None if moves is None else len(moves) for moves in solutions]


def _read(
    boards: Iterable[_Board],
    goal: _Board | None,
    size: _Size | None,
    blank: _Blank | None,
    order: str,
) -> list[_ClusterBoard]:
    if isinstance(boards, str | bytes):
        raise TypeError("boards is a list of boards; write one board as [board]")
    read = []
    for index, board in enumerate(boards):
        try:
            read.append(_ClusterBoard(board, goal, size, order, None, blank))
        except ValueError as error:
            raise ValueError(f"boards[{index}]: {error}") from None
    return read


def _as_text(path: _Path | None) -> str | None:
    return None if path is None else os.fspath(path)


def _find(
    boards: list[_ClusterBoard],
    settings: Settings,
    client: Client | None,
    checkpoint_path: _Path | None,
    progress: bool | Callable[[Progress], object],
) -> list[str | None]:
    """A shortest solution for each board, in the blank's letters."""
    cases = [Case(board.board, board.goal) for board in boards]
    if not cases:
        return []
    with ExitStack() as stack:
        file = (
            None if checkpoint_path is None else stack.enter_context(open(checkpoint_path, "ab+"))
        )
        checkpoint = Checkpoint(file, cases, settings)
        if client is None:
            client = stack.enter_context(_local_client())
        if not callable(progress):
            line = ProgressLine(is_wanted=progress)
            stack.callback(line.clear)
            progress = line.show
        solutions = Run(cases, settings, client, checkpoint, progress).finish()
    return [solutions[case] for case in cases]


def _local_client() -> Client:
    """Its workers are threads of this process, since a search does not hold the GIL. So they share
    one copy of the tables, and a script needs no `if __name__ == "__main__"`."""
    return Client(
        processes=False,
        # Dask always serves some HTTP, by default to the whole network.
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        memory_limit=None,
        set_as_default=False,
    )
