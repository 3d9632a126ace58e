import pickle
from pathlib import Path

import numpy as np
import pytest

import slidebase

LARGE = Path(__file__).parents[3] / "tests/large"
(HARD,) = slidebase.random_boards(size="6x6", seed=1)


def rows(name):
    lines = (LARGE / name).read_text().splitlines()
    return [line.split("\t") for line in lines if line[0].isdigit()]


@pytest.mark.parametrize(("size", "effort", "length", "ending"), rows("same-everywhere.tsv"))
def test_every_language_gets_these_answers(size, effort, length, ending):
    (board,) = slidebase.random_boards(size=size, seed=1)
    solution = slidebase.solve_quick(board, effort=int(effort))
    assert (solution.length, solution.moves[-24:]) == (int(length), ending)
    assert slidebase.apply(board, solution.moves) == slidebase.apply(None, "", size=size)


def test_a_solution_says_what_is_proved():
    hard = slidebase.solve_quick(HARD, effort=1, notation="numbers")
    assert slidebase.lower_bound(HARD) <= hard.lower_bound < hard.length
    assert (hard.optimal, hard.distance, len(hard.moves.split())) == (False, None, hard.length)
    easy = slidebase.solve_quick("867254301")
    assert (easy.optimal, easy.distance, easy.moves) == (True, 31, slidebase.solve("867254301"))
    assert pickle.loads(pickle.dumps([hard, easy])) == [hard, easy]
    assert slidebase.solve_quick("213456780") is slidebase.lower_bound("213456780") is None


@pytest.mark.parametrize("effort", [0, 10, 2.5, "high"])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(ValueError, match="1 to 9"):
        slidebase.solve_quick(HARD, effort=effort)


def test_progress_is_reported_and_can_end_the_search():
    def stop_at_a_solution(lower_bound, best):
        if best is not None:
            raise StopIteration(lower_bound, best)

    with pytest.raises(StopIteration) as stopped:
        slidebase.solve_quick(HARD, time_limit=600, progress=stop_at_a_solution)
    lower_bound, best = stopped.value.args
    assert 100 < lower_bound < best


def test_a_hard_board_does_not_lose_the_array():
    _, board, distance, _ = rows("korf-felner-50.tsv")[0]
    hard = [int(tile) for tile in board.replace("/", " ").split()]
    boards = np.array([hard, [1, 0, *range(2, 25)], [0, 2, 1, *range(3, 25)]])

    bounds = slidebase.distance_bounds(boards, "blank-first", time_limit=0.05)
    assert bounds[0, 0] < int(distance) <= bounds[0, 1]
    assert bounds[1:].tolist() == [[1, 1], [-1, -1]]
    lower = slidebase.lower_bounds(boards, "blank-first")
    assert lower.tolist() == [slidebase.lower_bound(hard, "blank-first"), 1, -1]
    one_by_one = [slidebase.solve_quick(board, "blank-first") for board in boards]
    assert slidebase.solve_quick_many(boards, "blank-first") == one_by_one


def test_an_answer_is_graded_without_the_optimum():
    ours = slidebase.solve_quick(HARD)
    for keywords in {"quick": True}, {"time_limit": 0.02}:
        grade = slidebase.check(HARD, ours.moves, **keywords)
        assert (grade.verdict, grade.distance, grade.best) == ("solved", None, ours.length)
        assert pickle.loads(pickle.dumps(grade)).lower_bound == grade.lower_bound > 100
    with pytest.raises(ValueError, match="quick=True"):
        slidebase.check(HARD, ours.moves, effort=1)


def test_a_guide_leads_a_straying_player_to_the_goal():
    guide = slidebase.guide(HARD, effort=1, notation="numbers")
    with pytest.raises(ValueError, match="cannot be made"):
        guide.play("21")
    guide.play("14 5")
    assert (guide.board[5], guide.is_exact) == ((2, 25, 29, 14, 5, 0), False)
    for moves_left in range(guide.moves_left, 0, -1):
        assert guide.moves_left == moves_left == len(guide.solution.split())
        guide.play(guide.hint)
    assert (guide.board, guide.hint) == (slidebase.apply(None, "", size="6x6"), None)
    assert slidebase.guide("213456780") is None
