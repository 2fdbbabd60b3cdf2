"""Looks for a way to the door without a single block, hurt or not. A room should have none.

An optimistic flood fill runs first. If even that cannot reach the door, the room needs blocks.
Otherwise every sequence of key presses is tried, fair or not, keeping the best for each half tile
and state of the dangers nearby.
"""

import heapq
from collections.abc import Hashable
from itertools import count
from typing import NamedTuple

from pentacade.games.imhotep.proofs.flood import RecklessFlood, lane_of
from pentacade.games.imhotep.proofs.validator import PHASE_TICKS, saw_phase, snake_phase
from pentacade.games.imhotep.rules.darts import ticks_to_fire
from pentacade.games.imhotep.rules.layout import HALF_TILE, Layout
from pentacade.games.imhotep.rules.world import DAMAGE, ImhotepWorld
from pentacade.sim.input import JUMP, LEFT, RIGHT, Cell, Input
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.script import InputSpan
from pentacade.sim.units import sign
from pentacade.sim.world import Outcome
from pentacade.tools.routes.validator import Budget

BLOCKLESS_BUDGET_TICKS = 6_000_000
BLOCKLESS_VERSION = 2
"""Raise it when the search may find more, so that every room is searched again."""

_SPAN_TICKS = 5
_MAX_SPAN_TICKS = 60
_SAFE_STEP_TICKS = 30
_WORST_WOUND = max(DAMAGE.values())
_NEAR_CELLS = 2
_MARGIN = TILE // 4
_KEYS = (RIGHT, RIGHT | JUMP, 0, JUMP, LEFT, LEFT | JUMP)
_KEYS_WITHOUT_JUMP = (RIGHT, 0, LEFT)

_Area = tuple[Cell, Cell]
_Route = tuple["_Route", InputSpan] | None


class _Fitness(NamedTuple):
    """What Imhotep has left to get past dangers with."""

    health: int
    safe_steps: int
    ankhs: int

    def is_as_good_as(self, other: "_Fitness") -> bool:
        """Whether he is at least as well off. Health for one more wound can buy a safe spell."""
        price = 0 if self.safe_steps >= other.safe_steps else _WORST_WOUND
        return self.health - price >= other.health and self.ankhs >= other.ankhs


_Bests = dict[_Fitness, tuple[int, int]]
"""How far on and how high the hero has been."""


def way_without_blocks(layout: Layout, budget: Budget) -> list[InputSpan] | None:
    """A script that wins with no block, or None if there is none.

    Ways that cost less health are tried first. Raises `OutOfBudgetError` if it cannot tell.
    """
    world = ImhotepWorld.starting(layout)
    if not RecklessFlood(world, budget).distances(layout.start, [layout.door]):
        return None
    lanes = [lane_of(layout.grid, shooter) for shooter in layout.shooters]
    order = count()
    waiting: list[tuple[tuple[int, ...], ImhotepWorld, Hashable, _Route]] = [
        ((), world, None, None)
    ]
    bests: dict[Hashable, _Bests] = {}
    while waiting:
        _rank, before, before_key, route = heapq.heappop(waiting)
        held = route[1].first.held if route else 0
        for keys in _choices(before):
            world, key = _hold(before, before_key, Input(keys).after(held), lanes)
            budget.spend(ticks := world.ticks - before.ticks)
            if world.outcome is Outcome.LOST:
                continue
            onward = route, InputSpan(ticks, Input(keys))
            if world.outcome is Outcome.WON:
                return _unwound(onward)
            if _improves(bests.setdefault(key, {}), world):
                column, row = world.hero.cell
                distance = abs(column - layout.door[0]) + abs(row - layout.door[1])
                rank = world.times_hurt, -world.safe_ticks // _SAFE_STEP_TICKS, distance
                heapq.heappush(waiting, ((*rank, next(order)), world, key, onward))
    return None


def _improves(bests: _Bests, world: ImhotepWorld) -> bool:
    """Whether the hero is further on or higher up than in any like state in which he was as fit.

    Such a state may land a longer jump. The new best is recorded.
    """
    hero = world.hero
    ahead = hero.x * sign(hero.speed_x) // _MARGIN
    height = -(hero.y + hero.speed_y * _SPAN_TICKS) // _MARGIN
    fitness = _Fitness(world.health, -(-world.safe_ticks // _SAFE_STEP_TICKS), len(world.ankhs))
    for known, (known_ahead, known_height) in bests.items():
        if known_ahead >= ahead and known_height >= height and known.is_as_good_as(fitness):
            return False
    known_ahead, known_height = bests.get(fitness, (ahead, height))
    bests[fitness] = max(known_ahead, ahead), max(known_height, height)
    return True


def _choices(world: ImhotepWorld) -> tuple[int, ...]:
    """The keys worth trying. Once Imhotep is falling fast, the jump key changes nothing."""
    hero = world.hero
    is_falling = hero.speed_y > world.tuning.float_speed and not hero.coyote_ticks
    return _KEYS_WITHOUT_JUMP if is_falling else _KEYS


def _hold(
    before: ImhotepWorld, before_key: Hashable, given: Input, lanes: list[_Area]
) -> tuple[ImhotepWorld, Hashable]:
    """The world and its key after holding the input until the key changes.

    A fixed short span would not do: a wait would end in a state already seen, and be dropped.
    """
    world, key = before.clone(), before_key
    for _ in range(_MAX_SPAN_TICKS // _SPAN_TICKS):
        for _tick in range(_SPAN_TICKS):
            world.step(given)
            given = Input(given.held)
        key = _key(world, given.held, lanes)
        if key != before_key or world.times_hurt > before.times_hurt:
            break
    return world, key


def _key(world: ImhotepWorld, held: int, lanes: list[_Area]) -> Hashable:
    """What two worlds must share to count as the same: the hero, and the dangers near him."""
    hero = world.hero
    column, row = hero.cell

    def is_near(one: Cell, other: Cell) -> bool:
        (left, top), (right, bottom) = sorted((one, other))
        return (
            left - _NEAR_CELLS <= column <= right + _NEAR_CELLS
            and top - _NEAR_CELLS <= row <= bottom + _NEAR_CELLS
        )

    can_jump = (hero.grounded or hero.coyote_ticks > 0) and not held & JUMP
    return (
        (hero.x // HALF_TILE, hero.y // HALF_TILE, sign(hero.speed_x), can_jump),
        world.thrown_way if world.dazed_ticks else 0,
        min(hero.speed_y // (TILE // 16), 1),
        *(saw_phase(saw) for saw in world.saws if is_near(saw.track.first, saw.track.last)),
        *(
            snake_phase(snake)
            for snake in world.snakes
            if is_near(
                (snake.left_x // TILE, snake.cell[1]), (snake.right_x // TILE, snake.cell[1])
            )
        ),
        *(
            ticks_to_fire(shooter, world.ticks) * 2 // PHASE_TICKS
            for shooter, lane in zip(world.layout.shooters, lanes, strict=True)
            if is_near(*lane)
        ),
    )


def _unwound(route: _Route) -> list[InputSpan]:
    backwards = []
    while route:
        route, span = route
        backwards.append(span)
    return backwards[::-1]
