import gc
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

import slidebase

(OUT_OF_REACH,) = slidebase.random_boards(size="6x6", seed=1)
# With this many seconds, a search sees no reason to give up.
FOR_EVER = 1e18


@pytest.mark.parametrize("notation", ["blank", "numbers"])
def test_a_proof_out_of_reach_is_an_error_that_has_a_solution(notation):
    with pytest.raises(slidebase.UnfinishedError, match="solve_quick") as unfinished:
        slidebase.solve(OUT_OF_REACH, notation=notation)
    error = pickle.loads(pickle.dumps(unfinished.value))
    assert (error.lower_bound, error.upper_bound) == (148, 192)
    end = slidebase.apply(OUT_OF_REACH, error.moves, notation=notation)
    assert sum(end, ()) == (*range(1, 36), 0)


def test_a_hard_24_puzzle_names_the_call_that_builds_its_tables(tmp_path):
    (board,) = slidebase.random_boards(size="5x5", seed=1)
    with pytest.raises(slidebase.UnfinishedError, match=r"slidebase\.build\("):
        slidebase.distance(board, tables=tmp_path)


@pytest.mark.parametrize(
    "call",
    [
        lambda _: slidebase.solve(OUT_OF_REACH, time_limit=FOR_EVER),
        lambda _: slidebase.distances([OUT_OF_REACH] * 3, time_limit=FOR_EVER),
        lambda _: slidebase.solve_quick(OUT_OF_REACH, time_limit=60),
        lambda _: slidebase.solve_quick_many([OUT_OF_REACH] * 10_000),
        lambda _: slidebase.random_boards(20_000_000, size="4x4"),
        lambda _: slidebase.random_array(100_000, size="4x4", distance=60),
        lambda out: slidebase.build(size="4x4", out=out),
    ],
)
def test_ctrl_c_stops_a_long_call(call, tmp_path):
    # Python drops an interrupt that lands in a finaliser, so there must be none left to run.
    gc.collect()
    # The timer can only fire if the call lets go of the GIL.
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        call(tmp_path)
    assert list(tmp_path.iterdir()) == []


def count_solvable(table):
    return int((slidebase.distances(table.boards().repeat(3, axis=0)) >= 0).sum())


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_children_of_fork_work_while_the_parent_does():
    table, done = slidebase.Table(), threading.Event()

    def keep_busy():
        while not done.is_set():
            count_solvable(table)

    threading.Thread(target=keep_busy).start()
    try:
        with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
            counts = pool.map_async(count_solvable, [table] * 8, chunksize=1).get(timeout=60)
    finally:
        done.set()
    assert counts == [3 * 181_440] * 8


DAEMONS_AT_EXIT = """
import threading, time, slidebase
(board,) = slidebase.random_boards(size="6x6", seed=1)
for limit in 1e18, 0.03, 0.04, 0.05:
    keywords = {"time_limit": limit}
    threading.Thread(target=slidebase.solve, args=[board], kwargs=keywords, daemon=True).start()
threading.excepthook = lambda _: None
# A slow end to the process gives the threads time to wake in an interpreter that is gone.
import ctypes
libc = ctypes.CDLL(None)
libc["__cxa_atexit"](libc.usleep, 200_000, None)
time.sleep(0.01)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it calls the C library")
def test_python_ends_cleanly_while_daemon_threads_search():
    for _ in range(3):
        ended = subprocess.run(
            [sys.executable, "-c", DAEMONS_AT_EXIT], capture_output=True, check=False
        )
        assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.parametrize("keywords", [{}, {"distance": 30}])
@pytest.mark.parametrize("call", [slidebase.random_boards, slidebase.random_array])
def test_more_boards_than_fit_in_memory_are_refused(call, keywords):
    with pytest.raises(MemoryError):
        call(10**14, size="5x5", **keywords)
