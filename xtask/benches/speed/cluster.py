"""Prints the figures that `cluster.rs` reports. Its argument is the directory of the 5x5's tables."""

import heapq
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from distributed import Client

import slidebase
from slidebase import cluster
from slidebase._native import _ClusterBoard
from slidebase.cluster import _search

GOAL = "blank-first"
# Korf and Felner's board 13, and their hardest, whose distance is 113.
HARD = "21 24 8 1 19/22 12 9 7 18/4 0 23 14 10/6 3 11 16 5/15 2 20 13 17"
HARDEST = "23 1 12 6 16/2 20 10 21 18/14 13 17 19 22/0 15 24 3 7/4 8 5 9 11"
# This round of the hardest takes about a billion nodes.
ROUND = 107
NODES_OF_THE_ROUND = 10**9


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_workers(tables: str) -> list[float]:
    """Two workers' time for a board, one process's, and Dask's for a task that does nothing."""
    with Client(n_workers=2, threads_per_worker=1, dashboard_address="127.0.0.1:0") as client:

        def on_workers() -> None:
            found = cluster.distances([HARD], GOAL, client=client, tables=tables, progress=False)
            assert found == [101]

        def alone() -> None:
            assert slidebase.distance(HARD, GOAL, tables=tables) == 101

        def idle_tasks() -> None:
            client.gather([client.submit(abs, number) for number in range(2000)])

        turns = [(seconds(on_workers), seconds(alone)) for _ in range(3)]
        return [*map(statistics.median, zip(*turns, strict=True)), seconds(idle_tasks) / 2000]


def sizes_of_parts(board: _ClusterBoard, parts: int) -> list[int]:
    def nodes(part: tuple[str, list[int], int]) -> int:
        return board.first_in_part(ROUND, part, never_stop)[1]

    with ThreadPoolExecutor(2) as threads:
        split = board.split_round(ROUND, parts, NODES_OF_THE_ROUND, never_stop)
        return list(threads.map(nodes, split))


def never_stop() -> None:
    pass


def estimate(board: _ClusterBoard, cores: int, unsplit_nodes: int) -> list[float]:
    """Deals the parts in order, each to the core that is free first, as Dask does."""
    sizes = sizes_of_parts(board, _search.PARTS_PER_THREAD * cores)
    loads = [0] * cores
    for size in sizes:
        heapq.heapreplace(loads, loads[0] + size)
    return [len(sizes), max(sizes) / sum(sizes), unsplit_nodes / max(loads)]


def main(tables: str) -> None:
    figures = time_workers(tables)
    board = _ClusterBoard(HARDEST, GOAL, None, "udlr", tables)
    unsplit_nodes = sum(sizes_of_parts(board, 1))
    for cores in 100, 1000:
        figures += estimate(board, cores, unsplit_nodes)
    print(*figures)


if __name__ == "__main__":
    main(sys.argv[1])
