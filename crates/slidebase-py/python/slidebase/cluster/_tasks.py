"""What a worker does. A task depends on no other, so any worker can run it, and run it again."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .._native import _ClusterBoard
from ._worker import check_wanted, has_tables, provide_tables


class Case(NamedTuple):
    board: str
    goal: str


class Settings(NamedTuple):
    order: str
    # Whether only the first shortest solution will do.
    first: bool
    tables: str | None


@dataclass
class Outcome:
    """What a task found. Each kind of task fills in some of it."""

    # A solution, in the blank's letters.
    moves: str | None = None
    # Whether `moves` is the board's answer. None then means that it is unsolvable.
    is_answer: bool = False
    lower_bound: int = 0
    nodes: int = 0
    # For each part of a round, the last three fields of a `Part`.
    parts: Sequence[tuple[str, list[int], int]] = ()


# A task's `key` names what its outcome says, so it leaves out what only changes the speed.


@dataclass(frozen=True)
class Attempt:
    """An ordinary search, which gives up on a hard board."""

    case: Case
    most_nodes: int

    @property
    def key(self) -> str:
        return "attempt"

    def run(self, board: _ClusterBoard, settings: Settings) -> Outcome:
        had_tables = has_tables(board.goal, settings.tables)
        outcome = self._search(board, settings.first)
        if outcome.is_answer or had_tables:
            return outcome
        # Tables are built only for a board that needs them.
        provide_tables(board, settings.tables)
        return self._search(board, settings.first)

    def _search(self, board: _ClusterBoard, first: bool) -> Outcome:
        bounds = board.attempt(first, self.most_nodes, check_wanted)
        if bounds is None:
            return Outcome(is_answer=True)
        lower_bound, moves, is_answer = bounds
        return Outcome(moves, is_answer, lower_bound, nodes=self.most_nodes)


@dataclass(frozen=True)
class Split:
    """Divides the round that tries every solution of one length."""

    case: Case
    length: int
    parts: int
    expected_nodes: int

    @property
    def key(self) -> str:
        return f"split {self.length}"

    def run(self, board: _ClusterBoard, settings: Settings) -> Outcome:
        provide_tables(board, settings.tables)
        parts = board.split_round(self.length, self.parts, self.expected_nodes, check_wanted)
        return Outcome(parts=parts)


@dataclass(frozen=True)
class Quick:
    """Looks for a short solution while a round goes on."""

    case: Case
    length: int
    expected_nodes: int

    @property
    def key(self) -> str:
        return f"quick {self.length}"

    def run(self, board: _ClusterBoard, settings: Settings) -> Outcome:
        provide_tables(board, settings.tables)
        moves = board.solution_before_round(self.expected_nodes, settings.first, check_wanted)
        return Outcome(moves)


@dataclass(frozen=True)
class Part:
    """Searches one part of a round."""

    case: Case
    length: int
    # Its place among the round's parts.
    index: int
    # The beginnings of its paths, with spaces between them.
    prefixes: str
    partitions: list[int]
    expected_nodes: int

    @property
    def key(self) -> str:
        return f"part {self.length} {self.prefixes}"

    def run(self, board: _ClusterBoard, settings: Settings) -> Outcome:
        provide_tables(board, settings.tables)
        part = (self.prefixes, self.partitions, self.expected_nodes)
        moves, nodes = board.first_in_part(self.length, part, check_wanted)
        return Outcome(moves, nodes=nodes)


Task = Attempt | Split | Quick | Part


def run_tasks(settings: Settings, tasks: Sequence[Task]) -> list[Outcome]:
    if settings.tables is not None:
        os.makedirs(settings.tables, exist_ok=True)
    outcomes = []
    for task in tasks:
        check_wanted()
        board = _ClusterBoard(*task.case, None, settings.order, settings.tables)
        outcomes.append(task.run(board, settings))
    return outcomes
