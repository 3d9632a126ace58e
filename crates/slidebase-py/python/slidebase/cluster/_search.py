"""One board's search, as tasks that follow from the outcomes of earlier ones."""

from .._native import _ClusterBoard
from ._tasks import Attempt, Case, Outcome, Part, Quick, Split, Task

# A third of a second or so. A board that takes more is split.
NODES_OF_AN_ATTEMPT = 4_000_000
# A smaller part would spend too much of its time on getting started.
LEAST_NODES_OF_A_PART = 2_000_000
# A larger one would lose more than a minute or two if its worker died.
MOST_NODES_OF_A_PART = 1_000_000_000
PARTS_PER_THREAD = 16
MOST_PARTS = 100_000


def parts_for(expected_nodes: int, threads: int) -> int:
    for_threads = min(PARTS_PER_THREAD * threads, expected_nodes // LEAST_NODES_OF_A_PART)
    return min(max(1, for_threads, expected_nodes // MOST_NODES_OF_A_PART), MOST_PARTS)


class BoardSearch:
    """Each round tries every solution of `lower_bound` moves. If it finds none, the next tries 2 more.

    The first solution is that of the first part that has any. So a solution ends the search only
    once the parts before it are known to have none.
    """

    def __init__(self, case: Case, first: bool) -> None:
        self.case = case
        self.first = first
        self.lower_bound = 0
        # The shortest solution so far, and in the end the answer.
        self.best: str | None = None
        self.is_done = False
        self.share_done = 0.0
        self._expected_nodes = 0
        self._round_nodes = 0
        # The indices of the round's parts that can still matter.
        self._open_parts: set[int] = set()

    def start(self) -> Task:
        return Attempt(self.case, NODES_OF_AN_ATTEMPT)

    def needs(self, task: Task) -> bool:
        if isinstance(task, Part):
            return not self.is_done and task.index in self._open_parts
        return not self.is_done

    def learn(self, task: Task, outcome: Outcome, threads: int) -> list[Task]:
        """Takes in the outcome of a task that it needs, and returns the tasks that follow."""
        if isinstance(task, Attempt):
            self.best = outcome.moves
            self.is_done = outcome.is_answer
            self.lower_bound = outcome.lower_bound
            # The round that it gave up on had most of its nodes, and would have taken more.
            return self._start_round(2 * outcome.nodes, threads)
        if isinstance(task, Split):
            parts = self._list_parts(outcome)
            return parts or self._end_round(threads)
        if isinstance(task, Quick):
            self._offer(outcome.moves)
            return []
        self._close_part(task, outcome)
        return [] if self._open_parts else self._end_round(threads)

    def _start_round(self, expected_nodes: int, threads: int) -> list[Task]:
        self._offer(self.best)
        if self.is_done:
            return []
        self.share_done = 0.0
        self._round_nodes = 0
        parts = parts_for(expected_nodes, threads)
        split = Split(self.case, self.lower_bound, parts, expected_nodes)
        return [split, Quick(self.case, self.lower_bound, expected_nodes)]

    def _list_parts(self, outcome: Outcome) -> list[Task]:
        parts: list[Task] = []
        for index, fields in enumerate(outcome.parts):
            parts.append(Part(self.case, self.lower_bound, index, *fields))
        self._expected_nodes = sum(nodes for _, _, nodes in outcome.parts)
        self._open_parts = set(range(len(parts)))
        return parts

    def _close_part(self, part: Part, outcome: Outcome) -> None:
        self._open_parts.remove(part.index)
        self._round_nodes += outcome.nodes
        self.share_done += part.expected_nodes / max(1, self._expected_nodes)
        if outcome.moves is not None:
            self.best = outcome.moves
            earlier = {index for index in self._open_parts if index < part.index}
            self._open_parts = earlier if self.first else set()

    def _end_round(self, threads: int) -> list[Task]:
        if self._is_best_shortest():
            self.is_done = True
            return []
        self.lower_bound += 2
        return self._start_round(_ClusterBoard.GROWTH * self._round_nodes, threads)

    def _offer(self, moves: str | None) -> None:
        """Takes a solution that may not be the first of its length."""
        if moves is not None and (self.best is None or len(moves) < len(self.best)):
            self.best = moves
        if not self.first and self._is_best_shortest():
            self.is_done = True

    def _is_best_shortest(self) -> bool:
        return self.best is not None and len(self.best) == self.lower_bound
