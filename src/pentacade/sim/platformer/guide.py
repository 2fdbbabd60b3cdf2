"""What the graph of moves can tell: what is in reach, how far off, and where the traps are."""

import heapq
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count
from typing import Generic, NamedTuple

from pentacade.sim.platformer.course import Spot, W
from pentacade.sim.platformer.graph import Graph, Link

PLANNED_PRIZES = 5
"""Up to this many, every order of fetching them is weighed. Each one more would double the work."""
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
            last_moves = [(each.effort, each) for each in self.graph.links() if each.prizes & prize]
            self._able[prize] = self._spread_back(last_moves, add_up=False)
        return spot in self._able[prize]

    def effort(self, spot: Spot, missing: int) -> int | None:
        """What it takes to fetch the missing prizes and reach the goal, if fair moves can."""
        if missing not in self._efforts:
            aim = missing or self.goal
            links = (link for link in self.graph.links() if link.prizes & aim)
            rated = ((self._effort_by_prize(link, missing), link) for link in links)
            last_moves = [(effort, link) for effort, link in rated if effort is not None]
            self._efforts[missing] = self._spread_back(last_moves, add_up=True)
        return self._efforts[missing].get(spot)

    def effort_by(self, link: Link, missing: int) -> int | None:
        """The same, beginning with this move."""
        missing &= ~link.prizes
        if link.prizes & self.goal and not missing:
            return link.effort
        onward = self.effort(link.end, missing) if link.end else None
        return None if onward is None else link.effort + onward

    def dead_ends(self, needed: int) -> list[DeadEnd]:
        """For each prize, a place that any move leads to and no fair move leads on from.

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
            lost = [at for at in self._without(prize, seeds) if not self.can_reach(at, prize)]
            if lost:
                found.append(DeadEnd(min(lost, key=partial(self._has_long_shot, prize)), prize))
        return found

    def _has_long_shot(self, prize: int, spot: Spot) -> bool:
        """A place that not even an unfair move gets out of makes the plainer example."""
        return any(
            link.prizes & prize or (link.end and self.can_reach(link.end, prize))
            for link in self.graph.leaving[spot]
        )

    def _effort_by_prize(self, link: Link, missing: int) -> int | None:
        """With many prizes to come, any will do next that leaves the others in reach."""
        others = missing & ~link.prizes
        if missing.bit_count() <= PLANNED_PRIZES or not others:
            return self.effort_by(link, missing)
        if link.end and all(
            self.can_reach(link.end, each) for each in each_bit(others | self.goal)
        ):
            return link.effort + EFFORT_PER_PRIZE * others.bit_count()
        return None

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

    def _spread_back(self, last_moves: list[tuple[int, Link]], *, add_up: bool) -> dict[Spot, int]:
        """The spots that lead by fair moves to one of these, each with the effort it takes.

        When the effort is not added up, the shortest moves are tried first wherever they are.
        They are the cheapest to judge, and the likeliest to be fair.
        """
        order = count()
        waiting = [(effort, next(order), link) for effort, link in last_moves]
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
