import sys

import numpy as np
import pytest

import slidebase

BOARDS = slidebase.random_array(50, seed=1)
(OUT_OF_REACH,) = slidebase.random_boards(size="6x6", seed=1)


@pytest.mark.parametrize("dtype", ["u1", "i2", ">i4", "i8"])
@pytest.mark.parametrize("shape", [(-1, 20), (-1, 4, 5)])
def test_moves_keep_the_shape_and_the_type_and_agree_with_apply(dtype, shape):
    boards = slidebase.random_array(40, size="4x5", seed=2).astype(dtype).reshape(shape)[::2]
    moves = np.arange(len(boards)) % 4
    after = slidebase.after_moves(boards, moves, size="4x5")
    neighbours = slidebase.neighbours(boards, size="4x5")
    legal = slidebase.legal_moves(boards, size="4x5")
    assert (after.shape, after.dtype) == (boards.shape, boards.dtype.newbyteorder("="))
    assert np.array_equal(neighbours[np.arange(len(boards)), moves], after)
    for board, move, is_legal, result in zip(boards, moves, legal, after, strict=True):
        expected = slidebase.apply(board, "udlr"[move], size="4x5") if is_legal[move] else board
        assert np.array_equal(np.ravel(expected), result.ravel())


def test_no_boards_and_bad_moves():
    assert slidebase.neighbours(np.empty((0, 9), int)).shape == (0, 4, 9)
    assert slidebase.after_moves(["123456780"], [0]).tolist() == [[[1, 2, 3], [4, 5, 0], [7, 8, 6]]]
    for moves, words in ([4], "no move 4"), ([0, 1], "one move for each"), (["u"], "integers"):
        with pytest.raises(ValueError, match=words):
            slidebase.after_moves(BOARDS[:1], moves)


def test_each_heuristic_is_at_least_the_one_before():
    boards = slidebase.random_array(30, size="4x4", distance=(20, 40), seed=1)
    names = ["zero", "misplaced", "manhattan", "linear-conflicts"]
    values = [slidebase.estimates(boards, name) for name in names]
    cell, home = np.arange(16), boards.astype(int) - 1
    steps = abs(cell // 4 - home // 4) + abs(cell % 4 - home % 4)
    assert np.array_equal(values[2], (steps * (boards != 0)).sum(axis=1))
    assert np.array_equal(values[3], slidebase.lower_bounds(boards))
    assert (np.diff(values, axis=0) >= 0).all()
    patterns = slidebase.pattern_estimates(boards)
    assert (values[2] <= patterns).all() and (patterns <= slidebase.distances(boards)).all()
    assert patterns.sum() > values[3].sum()


@pytest.mark.parametrize(
    "draw",
    [
        {"count": 9},
        {"count": 9, "size": "4x4", "distance": (20, 30)},
        {"per_distance": 3, "size": "5x5", "distance": (1, 4)},
        {"count": 9, "size": "5x5", "scramble": (0, 40)},
    ],
)
def test_labels_are_those_of_the_same_boards(draw):
    labelled = slidebase.random_labelled(**draw, seed=4)
    assert np.array_equal(labelled["board"], slidebase.random_array(**draw, seed=4))
    distances = slidebase.distances(labelled["board"]).tolist()
    for key in "distance", "lower_bound", "upper_bound":
        assert labelled[key].tolist() == distances
    grades = slidebase.check_many(labelled["board"], labelled["moves"])
    assert {grade.verdict for grade in grades} == {"optimal"}


def test_what_is_not_proved_is_no_distance():
    deep = slidebase.random_labelled(2, size="5x5", scramble=1000, seed=1, time_limit=0.01)
    assert deep["distance"].tolist() == [-1, -1]
    assert (deep["lower_bound"] < deep["upper_bound"]).all()
    assert [len(moves) for moves in deep["moves"]] == deep["upper_bound"].tolist()
    with pytest.raises(ValueError, match="not both"):
        slidebase.random_array(distance=3, scramble=3)


def test_a_search_is_measured_in_nodes_and_a_lookup_has_none():
    boards = slidebase.random_array(3, size="4x4", distance=30, seed=1)
    searched = slidebase.measure(boards, call="solve", threads=1)
    assert searched["moves"] == slidebase.solve_many(boards).tolist()
    assert (searched["nodes"] >= 30).all() and (searched["seconds"] > 0).all()
    looked_up = slidebase.measure(["867254301", "213456780"])
    assert (looked_up["distance"].tolist(), looked_up["nodes"].tolist()) == ([31, -1], [0, 0])


@pytest.mark.parametrize(
    "call, arguments",
    [
        *(
            (getattr(slidebase, name), [BOARDS])
            for name in [
                "are_solved",
                "best_moves",
                "distance_bounds",
                "distances",
                "estimates",
                "legal_moves",
                "lower_bounds",
                "measure",
                "neighbours",
                "pattern_estimates",
                "ranks",
                "solve_many",
                "solve_quick_many",
            ]
        ),
        (slidebase.after_moves, [BOARDS, [0] * 50]),
        (slidebase.check_many, [BOARDS, ["u"] * 50]),
        (slidebase.unranks, [range(50)]),
        (slidebase.random_array, [50]),
        (slidebase.random_boards, [50]),
        (slidebase.random_labelled, [50]),
    ],
)
def test_every_batch_takes_threads_and_ends_its_progress(call, arguments):
    heard = []
    call(*arguments, threads=1, progress=lambda done, total: heard.append((done, total)))
    assert heard[-1] == (50, 50)
    with pytest.raises(TypeError, match="progress"):
        call(*arguments, progress="yes")


def test_progress_rises_and_can_end_a_call():
    heard = []

    def stop_at_three(done, total):
        heard.append(done)
        if done >= 3:
            raise InterruptedError(total)

    with pytest.raises(InterruptedError, match="10000"):
        slidebase.solve_quick_many([OUT_OF_REACH] * 10_000, progress=stop_at_three)
    assert heard == sorted(heard)


@pytest.mark.parametrize("in_notebook, progress", [(True, None), (True, False), (False, None)])
def test_a_bar_is_drawn_only_where_somebody_watches(in_notebook, progress, monkeypatch, capsys):
    monkeypatch.setattr("slidebase._progress.SECONDS_BEFORE_A_BAR", 0)
    if in_notebook:
        monkeypatch.setitem(sys.modules, "ipykernel", None)
    slidebase.solve_quick_many([OUT_OF_REACH] * 2, time_limit=0.2, threads=1, progress=progress)
    drawn = capsys.readouterr().err
    is_shown = in_notebook and progress is None
    assert ("of 2 boards" in drawn and drawn.endswith("\r")) if is_shown else drawn == ""
