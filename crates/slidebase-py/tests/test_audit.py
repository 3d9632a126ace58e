import pickle

import numpy as np
import pytest

import slidebase


def steps_home(board, columns=3, counts_blank=False):
    total = 0
    for cell, tile in enumerate(board):
        home = (tile - 1) % len(board)
        if tile or counts_blank:
            total += abs(cell // columns - home // columns) + abs(cell % columns - home % columns)
    return total


def test_the_whole_8_puzzle_shows_the_mistake_of_counting_the_blank():
    report = slidebase.audit(lambda board: steps_home(board, counts_blank=True))
    table = slidebase.Table()
    boards = table.boards().reshape(-1, 9).tolist()
    values = np.array([steps_home(board, counts_blank=True) for board in boards])
    assert (report.boards, report.sample, report.admissible) == (181_440, None, False)
    assert report.overestimates == (values > table.distances).sum()
    assert report.mean == pytest.approx(values.mean())
    assert report.by_distance[20]["highest"] == values[table.distances == 20].max()
    fault = report.nearest_inconsistency
    assert (fault["tiles"], fault["move"]) == ([1, 2, 3, 4, 5, 0, 7, 8, 6], "d")
    assert pickle.loads(pickle.dumps(report)) == report


class Tensor:
    """As one with a gradient, it refuses to become an array."""

    def __init__(self, values):
        self.tolist = values.tolist

    def __array__(self, *_, **__):
        raise RuntimeError("it requires a gradient")


@pytest.mark.parametrize(
    "heuristic",
    [
        lambda board: np.sum((np.array(board) != [1, 2, 3, 4, 5, 0]) & (np.array(board) != 0)),
        lambda boards: ((boards != [1, 2, 3, 4, 5, 0]) & (boards != 0)).sum(axis=1),
        lambda boards: slidebase.estimates(boards, "misplaced", size="2x3")[:, None],
        lambda boards: Tensor(slidebase.estimates(boards, "misplaced", size="2x3")),
        lambda board: sum(board.index(tile) != tile - 1 for tile in range(1, 6)),
    ],
)
def test_a_function_of_one_board_or_of_an_array_gives_the_same_report(heuristic):
    plain = slidebase.audit(
        lambda board: sum(0 != t != c + 1 for c, t in enumerate(board)), size="2x3"
    )
    assert slidebase.audit(heuristic, size="2x3") == plain
    assert (plain.admissible, plain.consistent) == (True, True)


def test_a_sample_is_never_a_proof():
    heard = []
    report = slidebase.audit(
        lambda board: steps_home(board, 5),
        size="5x5",
        sample=3,
        progress=lambda *now: heard.append(now),
    )
    assert (report.admissible, report.consistent, report.sample["scrambles"]) == (None, None, 3)
    assert "not proved" in str(report)
    assert heard == sorted(heard) and heard[-1][0] == heard[-1][1] >= report.boards


@pytest.mark.parametrize(
    "heuristic, error, words",
    [
        (lambda _: None, TypeError, r"gave None for \(1, 2, 3, 0\)"),
        (lambda _: float("nan"), ValueError, "gave NaN for the board 1 2/3 0"),
        (lambda boards: boards[:3, 0], ValueError, "3 values for 12 boards"),
        (lambda _: 1 / 0, ZeroDivisionError, "division"),
        ("manhattan", TypeError, "a heuristic is a function"),
    ],
)
def test_a_heuristic_that_gives_no_number_is_told_so(heuristic, error, words):
    with pytest.raises(error, match=words):
        slidebase.audit(heuristic, size="2x2")
