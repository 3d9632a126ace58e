"""Calls written against release 6ca7359. They must pass, unchanged, in every later one."""

import pickle

import numpy as np
import pytest

import slidebase

BOARD, FIFTEEN = "123456078", "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15"
PAIR = [[1, 2, 3, 4, 5, 6, 0, 7, 8], [2, 1, 3, 4, 5, 6, 7, 8, 0]]


@pytest.fixture
def given(tmp_path):
    return {"goal": None, "size": "3x3", "metric": "mtm", "time_limit": 60.0, "tables": tmp_path}


def test_one_board(given):
    assert slidebase.solve(board=BOARD, order="dlru", notation="tile", **given) == "L2"
    assert slidebase.distance(board=BOARD, **given) == 1
    assert slidebase.hints(board=BOARD, notation="numbers", **given)[0] == ("7 8", 0)
    assert slidebase.solutions(board=BOARD, order="udlr", notation="blank", **given) == ["rr"]
    assert slidebase.count_solutions(board=BOARD, **given) == 1
    assert slidebase.solve(FIFTEEN) == slidebase.solve(bytes(PAIR[0])) == "rr"
    assert slidebase.is_solvable(board=FIFTEEN, goal="ordered", size=(4, 4)) is True
    moved = slidebase.apply(board=None, moves="R", notation="any", goal=None, size="2x2")
    assert moved == ((1, 2), (0, 3)) == slidebase.apply("1230", "l", metric="mtm")


def test_objects(given):
    grade = slidebase.check(board=BOARD, moves="L2", notation="blank", **given)
    assert isinstance(grade, slidebase.Grade) and grade == slidebase.check(BOARD, "L2", **given)
    assert (grade.verdict, grade.is_right, grade.length) == ("illegal", False, 1)
    assert (grade.distance, grade.lost_ground, grade.passes_in) == (1, [], "tile")
    assert repr(grade) == f"<Grade {grade}>" == "<Grade illegal: move 1 cannot be made>"

    stats = slidebase.stats(goal=None, size="2x2", metric="stm", tables=given["tables"])
    assert isinstance(stats, slidebase.Stats) and stats.counts == [1, 2, 2, 2, 2, 2, 1]
    assert (stats.hardest, stats.largest_distance, stats.mean) == ([((0, 3), (2, 1))], 6, 3.0)
    assert repr(stats) == "<Stats 12 boards, up to 6 moves, 3.00 on average>"

    picture = slidebase.svg(board=BOARD, moves="rr", still=True, notation="blank", **given)
    assert isinstance(picture, slidebase.Svg) and "1: rr" in str(picture) == picture._repr_svg_()


def test_arrays(given):
    assert slidebase.distances(boards=PAIR, **given).tolist() == [1, -1]
    assert slidebase.best_moves(boards=PAIR, **given).tolist() == [[0, 0, 0, 1], [0, 0, 0, 0]]
    many = slidebase.solve_many(boards=PAIR, order="udlr", **given)
    assert isinstance(many, slidebase.Solutions) and many == many.tolist() == ["rr", None]
    assert (len(many), many[-1], many[:1], many.index(None)) == (2, None, ["rr"], 1)
    assert (many.count("rr"), repr(many)) == (1, "Solutions(['rr', None])")
    assert pickle.loads(pickle.dumps(many)) == ["rr", None]
    ranks = slidebase.ranks(boards=PAIR, goal=None, size=None)
    assert (ranks.dtype, ranks.tolist()) == (np.int64, [120_960, -1])
    assert slidebase.unranks(indices=ranks[:1], goal=None, size=None).tolist() == PAIR[:1]


def test_seeds():
    drawn = slidebase.random_array(
        count=1, distance=range(30, 31), seed=1, goal=None, size="4x4", metric="stm", tables=None
    )
    assert drawn.dtype == np.uint8
    assert drawn.tolist() == [[5, 2, 7, 3, 6, 0, 1, 15, 9, 10, 13, 4, 14, 12, 11, 8]]
    assert slidebase.random_boards(distance=(10, 12), seed=4, metric="mtm") == [
        ((0, 6, 8), (1, 3, 5), (2, 4, 7))
    ]


def test_multi_tile_tables(tmp_path):
    (path,) = slidebase.build("ordered", size="2x3", metric="mtm", out=tmp_path)
    found = slidebase.Table(size="2x3", metric="mtm", tables=tmp_path)
    for table in found, slidebase.Table.open(path, "1 2 3/4 5 0", size="2x3", metric="mtm"):
        assert (table.metric, table.path, table.largest_distance) == ("mtm", path, 20)
        assert repr(pickle.loads(pickle.dumps(table))) == "Table('1 2 3/4 5 0', metric='mtm')"


def test_errors(tmp_path):
    with pytest.raises(slidebase.TableError):
        slidebase.stats(size="3x4", tables=tmp_path)
    with pytest.raises(slidebase.UnfinishedError) as unfinished:
        slidebase.solve(slidebase.random_boards(size="6x6", seed=1)[0], time_limit=0.01)
    assert unfinished.value.lower_bound > 100
    with pytest.raises(IndexError):
        slidebase.unrank(-1)
    assert isinstance(slidebase.__version__, str)
