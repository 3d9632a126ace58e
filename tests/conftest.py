"""What the tests of the stand-alone readers share."""

import functools
import itertools
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def command_line():
    """Runs the `slidebase` that `cargo test` builds, and returns what it prints."""
    subprocess.run(["cargo", "test", "--no-run", "--quiet"], cwd=ROOT, check=True)

    def run(*words, boards=""):
        words = [ROOT / "target/debug/slidebase", *words]
        done = subprocess.run(words, input=boards, capture_output=True, text=True, check=True)
        return done.stdout

    return run


@pytest.fixture(scope="session")
def arrangements():
    """Every 3x3 board, solvable or not, a line each."""
    return "".join("".join(tiles) + "\n" for tiles in itertools.permutations("012345678"))


@pytest.fixture(scope="session")
def plain_answers(arrangements):
    """For a goal, a plain search's line for each arrangement."""

    @functools.cache
    def answers(goal):
        solutions = first_solutions(goal)
        found = map(solutions.get, arrangements.split())
        return [
            "unsolvable" if moves is None else f"{len(moves)} {moves}".strip() for moves in found
        ]

    return answers


def first_solutions(goal):
    """A level at a time, and within it move by move, so that the earliest move gets there first."""
    solutions = {goal: ""}
    level = [goal]
    while level:
        further = []
        for letter, offset in ("u", -3), ("d", 3), ("l", -1), ("r", 1):
            for board in level:
                blank = board.index("0")
                before = blank - offset
                if before not in range(9) or (letter in "lr" and before // 3 != blank // 3):
                    continue
                tile = board[before]
                earlier = board.replace("0", "x").replace(tile, "0").replace("x", tile)
                if earlier not in solutions:
                    solutions[earlier] = letter + solutions[board]
                    further.append(earlier)
        level = further
    return solutions
