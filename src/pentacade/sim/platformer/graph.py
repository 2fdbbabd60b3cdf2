"""Every resting place of a level and the moves between them, leaving moving dangers aside."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pentacade.sim.platformer.course import Spot, W
from pentacade.sim.platformer.grid import LADDER, TILE
from pentacade.sim.platformer.judge import Judge
from pentacade.sim.platformer.moves import LADDER_RANGE_TILES, Move, repertoire
from pentacade.sim.world import Outcome

T = TypeVar("T")

HALF_TILE = TILE // 2
JUMP_EFFORT = 20
"""In ticks. Without it, a route would hop wherever walking is no faster."""
_RECALL_TICKS = 4
"""What a remembered move costs the budget, so that the budget bounds the graph's size too."""


@dataclass(slots=True, eq=False)
class Link:
    start: Spot
    move: Move
    end: Spot | None
    """None if the move wins the level."""
    prizes: int
    effort: int
    fair: bool | None = None
    """Judged only when it matters, since that costs five more plays."""


class _Result(NamedTuple):
    end: Spot | None
    prizes: int
    ticks: int


_Memory = dict[tuple[int, int, bool, Move], list[tuple[int, int, T]]]
"""For a place and a move: the switches it came near, how they stood, and what came of it."""


class Graph(Generic[W]):
    def __init__(self, judge: Judge[W], resting: W) -> None:
        """Explores all that can be reached from where the hero of `resting` is."""
        self.judge = judge
        self.start = self.spot_of(resting)
        self.leaving: dict[Spot, list[Link]] = {}
        self.arriving: dict[Spot, list[Link]] = {self.start: []}
        self._moves = repertoire(resting.tuning)
        self._dry_moves = tuple(move for move in self._moves if not move.climbs)
        self._results: _Memory[_Result | None] = {}
        self._verdicts: _Memory[bool] = {}
        waiting = [self.start]
        for spot in waiting:
            self.leaving[spot] = list(self._links_from(spot))
            for link in self.leaving[spot]:
                if link.end is not None:
                    if link.end not in self.arriving:
                        self.arriving[link.end] = []
                        waiting.append(link.end)
                    self.arriving[link.end].append(link)

    def links(self) -> Iterator[Link]:
        return (link for links in self.leaving.values() for link in links)

    def is_fair(self, link: Link) -> bool:
        def judge() -> bool:
            start = self.judge.course.rehearsal(link.start)
            landing = self.judge.play(start, link.move)
            return landing is not None and self.judge.is_fair(start, link.move, landing.world)

        if link.fair is None:
            _near, link.fair = self._recall(self._verdicts, link.start, link.move, judge)
        return link.fair

    def spot_of(self, world: W) -> Spot:
        """The nearest half tile at which the hero could rest just as well."""
        hero, grid = world.hero.clone(), world.grid
        switches = self.judge.course.switches(world)
        if hero.climbing:
            places = [(hero.x // TILE * TILE + HALF_TILE, y) for y in _half_tiles_near(hero.y)]
        else:
            places = [(x, hero.y) for x in _half_tiles_near(hero.x)]
        for hero.x, hero.y in places:
            held = hero.has_ladder(grid) if hero.climbing else hero.is_supported(grid)
            if held and not hero.is_in_solid(grid):
                return Spot(hero.x, hero.y, hero.climbing, switches)
        return Spot(world.hero.x, world.hero.y, hero.climbing, switches)

    def _links_from(self, spot: Spot) -> Iterator[Link]:
        world = self.judge.course.rehearsal(spot)
        for move in self._moves if _is_near_ladder(world) else self._dry_moves:
            near, result = self._recall(self._results, spot, move, partial(self._try, world, move))
            if result is None:
                continue
            end, prizes, ticks = result
            if end is not None:
                end = Spot(end.x, end.y, end.climbing, end.switches & near | spot.switches & ~near)
            if end != spot or prizes:
                yield Link(spot, move, end, prizes, ticks + JUMP_EFFORT * move.jumps)

    def _try(self, world: W, move: Move) -> _Result | None:
        if (landing := self.judge.play(world, move)) is None:
            return None
        end = None if landing.world.outcome is Outcome.WON else self.spot_of(landing.world)
        return _Result(end, self.judge.course.prizes(landing.world), landing.ticks)

    def _recall(
        self, memory: _Memory[T], spot: Spot, move: Move, work_out: Callable[[], T]
    ) -> tuple[int, T]:
        """A move goes the same way however the switches stand that it never comes near."""
        known = memory.setdefault((spot.x, spot.y, spot.climbing, move), [])
        for near, setting, answer in known:
            if spot.switches & near == setting:
                self.judge.budget.spend(_RECALL_TICKS)
                return near, answer
        self.judge.trail.clear()
        answer = work_out()
        near = 0
        for cell in sorted(self.judge.trail):
            near |= self.judge.course.switches_near(cell)
        known.append((near, spot.switches & near, answer))
        return near, answer


def _half_tiles_near(value: int) -> list[int]:
    below = value // HALF_TILE * HALF_TILE
    return sorted((below, below + HALF_TILE), key=lambda each: abs(each - value))


def _is_near_ladder(world: W) -> bool:
    column, row = world.hero.cell
    around = range(-LADDER_RANGE_TILES, LADDER_RANGE_TILES + 1)
    return any(world.grid.at(column + x, row + y) & LADDER for x in around for y in around)
