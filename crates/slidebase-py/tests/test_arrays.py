import gc
import sys
import threading

import numpy as np
import pytest

import slidebase

BOARDS = np.array([list(map(int, board)) for board in ("867254301", "213456780", "123456780")])


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4"])
def test_any_integer_dtype_and_layout(dtype):
    boards = BOARDS.astype(dtype)
    for layout in (boards, boards.reshape(3, 3, 3), np.asfortranarray(boards)):
        assert slidebase.distances(layout).tolist() == [31, -1, 0]
    assert slidebase.distances(boards[::-2]).tolist() == [0, 31]
    assert slidebase.distances(boards[:0]).tolist() == []


@pytest.mark.parametrize(
    ("boards", "cause"),
    [
        (BOARDS.astype(float), "must be integers"),
        (BOARDS[0], "does not fit"),
        (BOARDS[:, :6], "does not fit"),
        (np.zeros((1, 4, 4), int), "at most 12 cells"),
        (BOARDS + [[0], [0], [256]], "board 2"),
        (BOARDS - [[0], [256], [0]], "board 1"),
    ],
)
def test_a_bad_array_is_a_value_error(boards, cause):
    with pytest.raises(ValueError, match=cause):
        slidebase.distances(boards)


def test_other_threads_run_meanwhile():
    boards, events = slidebase.Table().boards().repeat(50, axis=0), []

    def work():
        slidebase.distances(boards)
        events.append("answered")

    slidebase.distances(BOARDS)
    interval = sys.getswitchinterval()
    # With no forced switches, `start` returns early only if the worker lets go of the GIL.
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=work)
        worker.start()
        events.append("ran")
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert events == ["ran", "answered"]


@pytest.mark.parametrize("goal", ["snail", "blank-first", "5 1 0 2/7 3 4 6"])
def test_a_tables_boards_and_distances_line_up(goal):
    table = slidebase.Table(goal)
    assert np.array_equal(slidebase.distances(table.boards(), table.goal), table.distances)
    assert np.array_equal(table.boards(100, 10**9), table.boards()[100:])
    assert table.boards(7, 8).tolist() == [list(sum(slidebase.unrank(7, goal), ()))]


def test_distances_are_a_read_only_view_that_outlives_its_table():
    table = slidebase.Table()
    view = table.distances
    assert np.shares_memory(view, table.distances)
    del table
    gc.collect()
    assert view.max() == 31
    with pytest.raises(ValueError, match="read-only"):
        view[0] = 1
    with pytest.raises(ValueError, match="WRITEABLE"):
        view.flags.writeable = True
