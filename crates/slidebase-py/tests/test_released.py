"""Calls written against release 756996c. They must pass, unchanged, in every later one."""

import numpy as np

import slidebase

BOARD, GOAL = "412503", "1 2 3/4 5 0"


def test_functions_keep_their_arguments_and_results(tmp_path):
    given = {"board": BOARD, "goal": GOAL, "size": (2, 3), "tables": tmp_path}
    assert slidebase.solve(**given, order="udlr") == slidebase.solve(BOARD, GOAL) == "lurrd"
    assert slidebase.distance(**given) == 5
    assert slidebase.hints(**given) == [("l", 4), ("u", 6), ("r", 6)]
    assert slidebase.solutions(**given, order="dlru") == ["lurrd"]
    assert slidebase.count_solutions(**given) == 1
    index = slidebase.rank(board=BOARD, goal=GOAL, size="2x3")
    assert slidebase.unrank(index=index, goal=GOAL, size="2x3") == ((4, 1, 2), (5, 0, 3))
    drawn = slidebase.random_boards(count=1, distance=20, seed=7, goal=None, size=None, tables=None)
    assert drawn == [((7, 5, 3), (8, 2, 4), (1, 6, 0))]
    found = slidebase.distances(boards=drawn, goal="ordered", size="3x3", tables=tmp_path)
    assert (found.dtype, found.tolist()) == (np.int16, [20])


def test_tables_keep_their_members(tmp_path):
    (path,) = slidebase.build(goal=GOAL, size="2x3", out=tmp_path, threads=1)
    for table in slidebase.Table(GOAL, tables=tmp_path), slidebase.Table.open(path=path, goal=GOAL):
        assert (table.goal, table.path, len(table)) == (((1, 2, 3), (4, 5, 0)), path, 360)
        assert (table.largest_distance, table.distances.max()) == (21, 21)
        assert (table.solve(board=BOARD), table.distance(board=BOARD)) == ("lurrd", 5)
        assert table.boards(start=0, stop=2).shape == (2, 6)
        assert repr(table) == "Table('1 2 3/4 5 0')"
