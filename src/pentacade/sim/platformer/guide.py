"""What the graph of moves can tell: what is in reach, how far off, and where the traps are."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Generic, NamedTuple

from pentacade.sim.platformer.course import Spot, W
from pentacade.sim.platformer.graph import Graph, Link

EFFORT_PER_PRIZE = 100_000
"""More than any walk, so that one prize fewer to fetch always counts as nearer."""


class DeadEnd(NamedTuple):
    spot: Spot
    prize: int
    """What is still needed there, and can no longer be reached."""


class Guide(Generic[W]):
    def __init__(self, graph: Graph[W], goal: int) -> None:
        """`goal` is the prize that ends the level once the others are in hand."""
        self.graph = graph
        self.goal = goal
        self._able: dict[int, dict[Spot, int]] = {}
        self._efforts: dict[int, dict[Spot, int]] = {}

    def can_reach(self, spot: Spot, prize: int) -> bool:
        """By fair moves."""
        if prize not in self._able:
            last_moves = (link for link in self.graph.links() if link.prizes & prize)
            self._able[prize] = self._spread_back(last_moves, add_up=False)
        return spot in self._able[prize]

    def effort(self, spot: Spot | None, missing: int) -> int | None:
        """A figure that falls along a good route; None if there is no fair one from here.

        It leads to the nearest missing prize that leaves the others in reach, then to the goal.
        """
        if spot is None:
            return None if missing else 0
        if missing not in self._efforts:
            aim = missing or self.goal
            last_moves = (
                link
                for link in self.graph.links()
                if link.prizes & aim and self._leaves_in_reach(link.end, missing & ~link.prizes)
            )
            self._efforts[missing] = self._spread_back(last_moves, add_up=True)
        nearest = self._efforts[missing].get(spot)
        return None if nearest is None else nearest + EFFORT_PER_PRIZE * missing.bit_count()

    def dead_ends(self, needed: int) -> list[DeadEnd]:
        """For each prize, the first place that any move leads to and no fair move leads on from.

        Asking about one prize at a time misses nothing: where two can each be reached but not
        both, there is a dead end just after taking either.
        """
        start = [self.graph.start]
        after_prizes = [
            link.end for link in self.graph.links() if link.prizes & needed and link.end
        ]
        found = []
        for prize in *each_bit(needed), self.goal:
            seeds = start + after_prizes if prize == self.goal else start
            lost = (at for at in self._without(prize, seeds) if not self.can_reach(at, prize))
            if spot := next(lost, None):
                found.append(DeadEnd(spot, prize))
        return found

    def _leaves_in_reach(self, spot: Spot | None, missing: int) -> bool:
        if spot is None:
            return not missing
        return all(self.can_reach(spot, prize) for prize in each_bit(missing | self.goal))

    def _without(self, prize: int, seeds: list[Spot]) -> Iterable[Spot]:
        """Everywhere that the hero can get to without gaining the prize."""
        reached = dict.fromkeys(seeds)
        waiting = list(reached)
        for spot in waiting:
            for link in self.graph.leaving[spot]:
                if link.end and link.end not in reached and not link.prizes & prize:
                    reached[link.end] = None
                    waiting.append(link.end)
        return reached

    def _spread_back(self, last_moves: Iterable[Link], *, add_up: bool) -> dict[Spot, int]:
        """The spots that lead by fair moves to one of these, each with the effort it takes.

        When the effort is not added up, the shortest moves are tried first wherever they are.
        They are the cheapest to judge, and the likeliest to be fair.
        """
        order = count()
        waiting = [(link.effort, next(order), link) for link in last_moves]
        heapq.heapify(waiting)
        efforts: dict[Spot, int] = {}
        while waiting:
            effort, _order, link = heapq.heappop(waiting)
            if link.start in efforts or not self.graph.is_fair(link):
                continue
            efforts[link.start] = effort
            for before in self.graph.arriving[link.start]:
                if before.start not in efforts and before.fair is not False:
                    heapq.heappush(waiting, (before.effort + effort * add_up, next(order), before))
        return efforts


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest
