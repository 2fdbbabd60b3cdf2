"""Every resting place of a level and the moves between them, leaving moving dangers aside."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pentacade.sim.platformer.grid import LADDER, TILE
from pentacade.sim.world import Outcome
from pentacade.tools.routes.moves import LADDER_RANGE_TILES, Move, repertoire
from pentacade.tools.routes.problem import Node, W
from pentacade.tools.routes.validator import MoveValidator

T = TypeVar("T")

HALF_TILE = TILE // 2
JUMP_EFFORT = 20
"""What a jump costs beyond its time, in ticks. Without it, a route would hop everywhere."""
_CACHE_HIT_TICKS = 4
"""What a remembered move costs the budget, so that the budget bounds the graph's size too."""


@dataclass(slots=True, eq=False)
class Edge:
    """One move from a node, with where it ends and the goals that it reaches on the way."""

    start: Node
    move: Move
    end: Node | None
    """Where the hero comes to rest, or None if the move wins the level."""
    goals: int
    effort: int
    """Its cost: the ticks that it takes, plus JUMP_EFFORT for a jump."""
    fair: bool | None = None
    """Whether the move is fair; None until that matters, since it costs five more plays."""


class _Result(NamedTuple):
    end: Node | None
    goals: int
    ticks: int


_Cache = dict[tuple[int, int, bool, Move], list[tuple[int, int, T]]]
"""For a place and a move: the switches it came near, how they stood, and what came of it."""


class Graph(Generic[W]):
    """The nodes that the hero can reach, with the edges that leave and arrive at each."""

    def __init__(self, validator: MoveValidator[W], resting: W, *, at_once: bool = True) -> None:
        """Explores all that can be reached from the hero of `resting`, now or by `exploring`."""
        self.validator = validator
        self.start = self.node_of(resting)
        self.leaving: dict[Node, list[Edge]] = {}
        self.arriving: dict[Node, list[Edge]] = {self.start: []}
        self._moves = repertoire(resting.tuning) + validator.more_moves
        self._dry_moves = tuple(move for move in self._moves if not move.climbs)
        self._results: _Cache[_Result | None] = {}
        self._verdicts: _Cache[bool] = {}
        if at_once:
            for _fraction in self.exploring():
                pass

    def exploring(self) -> Iterator[float]:
        """Explores a move at a time, and gives the fraction of the known nodes that are done."""
        waiting = [self.start]
        for done, node in enumerate(waiting):
            self.leaving[node] = []
            for edge in self._edges_from(node):
                self.leaving[node].append(edge)
                if edge.end is not None:
                    if edge.end not in self.arriving:
                        self.arriving[edge.end] = []
                        waiting.append(edge.end)
                    self.arriving[edge.end].append(edge)
                yield done / len(waiting)

    def edges(self) -> Iterator[Edge]:
        return (edge for edges in self.leaving.values() for edge in edges)

    def is_fair(self, edge: Edge) -> bool:
        """Whether the edge's move forgives bad timing. The answer is worked out once."""

        def validate() -> bool:
            start = self.validator.problem.world_at(edge.start)
            landing = self.validator.play(start, edge.move)
            return landing is not None and self.validator.is_fair(start, edge.move, landing.world)

        if edge.fair is None:
            _near, edge.fair = self._cached(self._verdicts, edge.start, edge.move, validate)
        return edge.fair

    def node_of(self, world: W) -> Node:
        """The node for a world: the nearest half tile at which the hero could rest as well."""
        hero, grid = world.hero.clone(), world.grid
        switches = self.validator.problem.switches(world)
        if hero.climbing:
            places = [(hero.x // TILE * TILE + HALF_TILE, y) for y in _half_tiles_near(hero.y)]
        else:
            places = [(x, hero.y) for x in _half_tiles_near(hero.x)]
        for x, y in places:
            hero.x, hero.y = x, y
            held = hero.has_ladder(grid) if hero.climbing else hero.is_supported(grid)
            if held and not hero.is_in_solid(grid):
                return Node(hero.x, hero.y, hero.climbing, switches)
        return Node(world.hero.x, world.hero.y, hero.climbing, switches)

    def _edges_from(self, node: Node) -> Iterator[Edge]:
        world = self.validator.problem.world_at(node)
        for move in self._moves if _is_near_ladder(world) else self._dry_moves:
            near, result = self._cached(self._results, node, move, partial(self._try, world, move))
            if result is None:
                continue
            end, goals, ticks = result
            if end is not None:
                # A cached result speaks only for the switches that the move came near.
                end = end._replace(switches=(end.switches & near) | (node.switches & ~near))
            if end != node or goals:
                effort = ticks + (JUMP_EFFORT if move.jumps else 0)
                yield Edge(node, move, end, goals, effort)

    def _try(self, world: W, move: Move) -> _Result | None:
        if (landing := self.validator.play(world, move)) is None:
            return None
        end = None if landing.world.outcome is Outcome.WON else self.node_of(landing.world)
        return _Result(end, self.validator.problem.goals(landing.world), landing.ticks)

    def _cached(
        self, cache: _Cache[T], node: Node, move: Move, work_out: Callable[[], T]
    ) -> tuple[int, T]:
        """The switches that a move comes near, and the result of `work_out` for it.

        A move goes the same way whatever the switches that it never comes near, so one result
        serves every node that differs only in those.
        """
        known = cache.setdefault((node.x, node.y, node.climbing, move), [])
        for near, setting, answer in known:
            if node.switches & near == setting:
                self.validator.budget.spend(_CACHE_HIT_TICKS)
                return near, answer
        self.validator.trail.clear()
        answer = work_out()
        near = 0
        for cell in sorted(self.validator.trail):
            near |= self.validator.problem.switches_near(cell)
        known.append((near, node.switches & near, answer))
        return near, answer


def _half_tiles_near(value: int) -> list[int]:
    below = value // HALF_TILE * HALF_TILE
    return sorted((below, below + HALF_TILE), key=lambda each: abs(each - value))


def _is_near_ladder(world: W) -> bool:
    column, row = world.hero.cell
    around = range(-LADDER_RANGE_TILES, LADDER_RANGE_TILES + 1)
    return any(world.grid.at(column + x, row + y) & LADDER for x in around for y in around)
