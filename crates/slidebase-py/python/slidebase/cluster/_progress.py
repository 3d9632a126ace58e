"""How far a run has come."""

from typing import NamedTuple


class Progress(NamedTuple):
    """The state of a run, and of the board whose task has just finished."""

    solved: int
    """How many of the different boards are answered."""
    boards: int
    board: str
    lower_bound: int
    """No solution to `board` is shorter. The present round tries this length."""
    best: int | None
    """The length of its best solution so far."""
    round_done: float
    """About how much of that round is searched, from 0 to 1."""

    def __str__(self) -> str:
        counts = f"{self.solved} of {self.boards} boards solved"
        if self.best is None:
            return counts
        bounds = f"{self.best} moves so far, and at least {self.lower_bound}"
        return f"{counts}; {bounds}; {self.round_done:.0%} of this round"
