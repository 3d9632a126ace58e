"""What a task needs from the worker that it runs on."""

import socket
from concurrent.futures import CancelledError

from distributed import Lock, get_worker

from .._native import _ClusterBoard

# The goals whose tables this process has found, each with its directory.
_provided: set[tuple[str, str | None]] = set()


def check_wanted() -> None:
    """Raises if nobody waits for the running task any more, as when its client has died.

    Dask cannot stop a task that has begun. It only marks it, and throws its result away.
    """
    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    if task is None or task.state == "cancelled":
        raise CancelledError


def has_tables(goal: str, directory: str | None) -> bool:
    return (goal, directory) in _provided


def provide_tables(board: _ClusterBoard, directory: str | None) -> None:
    """Builds the goal's tables if this process finds none.

    Of the workers on one machine, the first builds them and the others wait.
    """
    if has_tables(board.goal, directory):
        return
    if path := board.missing_table():
        lock = Lock(f"slidebase {socket.gethostname()} {path.resolve()}")
        while not lock.acquire(timeout=1):
            check_wanted()
        try:
            if board.missing_table():
                board.build_table(check_wanted)
        finally:
            lock.release()
    _provided.add((board.goal, directory))
