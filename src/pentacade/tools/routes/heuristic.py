"""What the graph of moves can tell: what is in reach, how far off, and where the traps are."""

import heapq
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count
from typing import Generic, NamedTuple

from pentacade.tools.routes.graph import Edge, Graph
from pentacade.tools.routes.problem import Node, W

PLANNED_GOALS = 5
"""The most goals for which every order of fetching is weighed. Each one more doubles the work."""
EFFORT_PER_GOAL = 100_000
"""The cost of a goal still to fetch. It exceeds any walk, so one goal fewer is always nearer."""


class DeadEnd(NamedTuple):
    """A node from which the level can no longer be won."""

    node: Node
    goal: int
    """What is still needed there, and can no longer be reached."""


class Heuristic(Generic[W]):
    """Estimates, from the graph, the effort that is left from each node."""

    def __init__(self, graph: Graph[W], finish: int) -> None:
        """`finish` is the goal that ends the level once the others are in hand."""
        self.graph = graph
        self.finish = finish
        self._able: dict[int, dict[Node, int]] = {}
        """For each goal, the nodes from which fair moves reach it."""
        self._efforts: dict[int, dict[Node, int]] = {}

    def can_reach(self, node: Node, goal: int) -> bool:
        """Whether fair moves lead from the node to the goal."""
        if goal not in self._able:
            for _fraction in self.judging(goal):
                pass
        return node in self._able[goal]

    def judging(self, goal: int) -> Iterator[float]:
        """Does the work of `can_reach` a move at a time, and gives the fraction of nodes done."""
        if goal not in self._able:
            last_moves = [(each.effort, each) for each in self.graph.edges() if each.goals & goal]
            able: dict[Node, int] = {}
            yield from self._spreading_back(able, last_moves, add_up=False)
            self._able[goal] = able

    def effort(self, node: Node, missing: int) -> int | None:
        """The effort to fetch the missing goals and finish, or None if no fair moves do."""
        if missing not in self._efforts:
            aim = missing or self.finish
            edges = (edge for edge in self.graph.edges() if edge.goals & aim)
            rated = ((self._effort_by_goal(edge, missing), edge) for edge in edges)
            last_moves = [(effort, edge) for effort, edge in rated if effort is not None]
            efforts: dict[Node, int] = {}
            for _fraction in self._spreading_back(efforts, last_moves, add_up=True):
                pass
            self._efforts[missing] = efforts
        return self._efforts[missing].get(node)

    def effort_by(self, edge: Edge, missing: int) -> int | None:
        """The effort to fetch the missing goals and finish, beginning with this edge."""
        missing &= ~edge.goals
        if edge.goals & self.finish and not missing:
            return edge.effort
        onward = self.effort(edge.end, missing) if edge.end else None
        return None if onward is None else edge.effort + onward

    def dead_ends(self, needed: int) -> list[DeadEnd]:
        """For each goal, a place that any move leads to and no fair move leads on from.

        Asking about one goal at a time misses nothing: where two can each be reached but not
        both, there is a dead end just after taking either.
        """
        return list(filter(None, self.seeking_dead_ends(needed)))

    def seeking_dead_ends(self, needed: int) -> Iterator[DeadEnd | None]:
        """`dead_ends`, a goal at a time. None stands for a goal that has no dead end."""
        start = [self.graph.start]
        after_goals = [edge.end for edge in self.graph.edges() if edge.goals & needed and edge.end]
        for goal in *each_bit(needed), self.finish:
            seeds = start + after_goals if goal == self.finish else start
            lost = [at for at in self._without(goal, seeds) if not self.can_reach(at, goal)]
            lost = [at for at in lost if not self.graph.validator.is_in_danger(at)]
            yield DeadEnd(min(lost, key=partial(self._has_long_shot, goal)), goal) if lost else None

    def _has_long_shot(self, goal: int, node: Node) -> bool:
        """Whether even an unfair move leads on. A node with none is the plainer dead end."""
        return any(
            edge.goals & goal or (edge.end and self.can_reach(edge.end, goal))
            for edge in self.graph.leaving[node]
        )

    def _effort_by_goal(self, edge: Edge, missing: int) -> int | None:
        """The effort that is left by way of an edge that reaches a goal.

        With many goals to come, any will do next that leaves the others in reach.
        """
        others = missing & ~edge.goals
        if missing.bit_count() <= PLANNED_GOALS or not others:
            return self.effort_by(edge, missing)
        if edge.end and all(
            self.can_reach(edge.end, each) for each in each_bit(others | self.finish)
        ):
            return edge.effort + EFFORT_PER_GOAL * others.bit_count()
        return None

    def _without(self, goal: int, seeds: list[Node]) -> Iterable[Node]:
        """Everywhere that the hero can get to without gaining the goal."""
        reached = dict.fromkeys(seeds)
        waiting = list(reached)
        for node in waiting:
            for edge in self.graph.leaving[node]:
                if edge.end and edge.end not in reached and not edge.goals & goal:
                    reached[edge.end] = None
                    waiting.append(edge.end)
        return reached

    def _spreading_back(
        self, efforts: dict[Node, int], last_moves: list[tuple[int, Edge]], *, add_up: bool
    ) -> Iterator[float]:
        """Fills `efforts` for the nodes that lead by fair moves to one of these, move by move.

        When the effort is not added up, the shortest moves are tried first wherever they are.
        They are the cheapest to judge, and the likeliest to be fair.
        """
        order = count()
        waiting = [(effort, next(order), edge) for effort, edge in last_moves]
        heapq.heapify(waiting)
        while waiting:
            effort, _order, edge = heapq.heappop(waiting)
            if edge.start in efforts:
                continue
            yield len(efforts) / len(self.graph.leaving)
            if not self.graph.is_fair(edge):
                continue
            efforts[edge.start] = effort
            for before in self.graph.arriving[edge.start]:
                if before.start not in efforts and before.fair is not False:
                    total = before.effort + effort if add_up else before.effort
                    heapq.heappush(waiting, (total, next(order), before))


def each_bit(bits: int) -> Iterator[int]:
    """Each set bit as a number of its own, from the lowest up."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
