from collections import Counter

import numpy as np
import pytest

import slidebase

TILES = [2, 3, 4, 1, 5, 0, 7, 6, 8]


def plain_search(goal, columns):
    distances, queue = {goal: 0}, [goal]
    for tiles in queue:
        blank = tiles.index(0)
        for cell in range(len(tiles)):
            if abs(cell // columns - blank // columns) + abs(cell % columns - blank % columns) == 1:
                moved = list(tiles)
                moved[blank], moved[cell] = tiles[cell], 0
                if tuple(moved) not in distances:
                    distances[tuple(moved)] = distances[tiles] + 1
                    queue.append(tuple(moved))
    return distances


def test_distances_agree_with_a_plain_search():
    goal = (3, 0, 1, 7, 5, 2, 6, 4)
    known = plain_search(goal, 4)
    assert {tiles: slidebase.distance(tiles, goal, size="2x4") for tiles in known} == known
    assert slidebase.distances(list(known), goal, size=(2, 4)).tolist() == list(known.values())


@pytest.mark.parametrize(
    "board",
    [
        "234150768",
        "2 3 4\n1 5 x\n7 6 8",
        TILES,
        tuple(TILES),
        bytes(TILES),
        list("23415x768"),
        ["234", "15_", "768"],
        [[2, 3, 4], (1, 5, None), [7, 6, 8]],
        list(np.array(TILES)),
        np.array(TILES, dtype=np.uint8),
        np.array(TILES, dtype=float).reshape(3, 3),
    ],
)
def test_a_board_may_be_a_string_list_tuple_or_array(board):
    assert slidebase.solve(board) == "ullddrurdllurdruldr"


def test_solved_and_unsolvable_boards():
    assert (slidebase.solve("123456780"), slidebase.distance("123456780")) == ("", 0)
    for ask in (slidebase.solve, slidebase.distance, slidebase.hints, slidebase.rank):
        assert ask("213456780") is None
    assert slidebase.solutions("213456780") == []


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("113456780", "tile 1 is repeated"),
        ([1, 2, 3, 4, 5, 0], "give size="),
        ([[1, 2, 3], [4, 0]], "unequal length"),
        ([*TILES[:8], -8], "not part of a tile"),
        ([*TILES[:8], 264], "too large"),
        ([*TILES[:8], 8.5], "not part of a tile"),
        ([[0] * 1000] * 100_000, "up to 1000x1000"),
        (range(10**12), "a board is"),
        (set(TILES), "a board is"),
        (234150768, "a board is"),
        (None, "a board is"),
    ],
)
def test_a_bad_board_is_a_value_error(board, cause):
    with pytest.raises(ValueError, match=cause):
        slidebase.solve(board)


def test_all_solutions_come_in_the_given_order():
    solutions = slidebase.solutions("867254301", order="dlru")
    assert solutions == sorted(set(solutions))
    assert len(solutions) == slidebase.count_solutions("867254301") == 40
    assert solutions[0] == slidebase.solve("867254301", order="dlru")


@pytest.mark.parametrize("distance", [(2, 3), range(2, 4)])
def test_random_boards_keep_to_their_distances(distance):
    boards = slidebase.random_boards(12, distance=distance)
    assert Counter(map(slidebase.distance, set(boards))) == {2: 4, 3: 8}
    with pytest.raises(ValueError, match="is 12"):
        slidebase.random_boards(13, distance=distance)


def test_a_seed_gives_the_command_lines_boards():
    assert slidebase.random_boards(seed=1) == [((6, 3, 5), (0, 1, 4), (8, 7, 2))]
    assert slidebase.random_boards(distance=(10, 12), seed=4, metric="mtm") == [
        ((0, 6, 8), (1, 3, 5), (2, 4, 7))
    ]
    drawn = slidebase.random_array(1, distance=30, seed=1, size="4x4")
    assert drawn.tolist() == [[5, 2, 7, 3, 6, 0, 1, 15, 9, 10, 13, 4, 14, 12, 11, 8]]


def test_unrank_undoes_rank():
    for index in range(360):
        assert slidebase.rank(slidebase.unrank(index, "snail", size="2x3"), "snail") == index
    for index in (-1, 360):
        with pytest.raises(IndexError, match="0 to 359"):
            slidebase.unrank(index, size="2x3")


@pytest.mark.parametrize("kind", [bytes, bytearray])
def test_bytes_are_text_unless_they_are_tiles(kind):
    assert slidebase.solve(kind(b"123456708\n"), goal=kind(b"ordered")) == "r"
    assert slidebase.solve(kind([1, 2, 3, 4, 5, 6, 7, 0, 8])) == "r"


def test_a_directory_of_tables_that_does_not_exist_gets_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="there is no directory"):
        assert slidebase.solve("123456708", tables=tmp_path / "absent") == "r"
