"""A weighted A* search for a route of fair moves through the real world, dangers and all."""

import heapq
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Generic

from pentacade.sim.input import Input
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.script import InputSpan
from pentacade.sim.world import Outcome
from pentacade.tools.routes.heuristic import Heuristic
from pentacade.tools.routes.moves import STAND, WAITS, Move
from pentacade.tools.routes.problem import W

HEURISTIC_WEIGHT = 3
"""How much more the way ahead counts than the time spent. At 1, every detour would be tried."""
_PLACE_STEP = TILE // 6
_LONG_SHOT_EFFORT = 40
"""The extra cost of a move that is unfair from the nearest node, but may be fair from here."""


@dataclass(frozen=True, slots=True)
class _Step(Generic[W]):
    world: W
    before: "_Step[W] | None" = None
    move: Move = STAND
    ticks: int = 0
    """Since the start."""


def find_route(start: W, heuristic: Heuristic[W], wanted: int) -> list[InputSpan] | None:
    """A route that gains the wanted goals and wins unharmed, or None if there is no fair one."""
    validator = heuristic.graph.validator
    order = count()
    first_moves = (STAND, *WAITS)
    waiting = [(0, next(order), _Step(start), move) for move in first_moves]
    seen: set[Hashable] = set()
    while waiting:
        _rank, _order, before, move = heapq.heappop(waiting)
        if (landing := validator.play(before.world, move)) is None:
            continue
        world = landing.world
        missing = wanted & ~validator.problem.goals(world)
        won = world.outcome is Outcome.WON
        key = _key(world, heuristic)
        if (won and missing) or key in seen or not validator.is_fair(before.world, move, world):
            continue
        step = _Step(world, before, move, before.ticks + landing.ticks)
        if won:
            return _script_of(step)
        seen.add(key)
        for effort, next_move in _successors(world, heuristic, missing):
            heapq.heappush(
                waiting, (step.ticks + HEURISTIC_WEIGHT * effort, next(order), step, next_move)
            )
    return None


def _key(world: W, heuristic: Heuristic[W]) -> Hashable:
    """What two worlds must share for the search to treat them as the same."""
    problem, hero = heuristic.graph.validator.problem, world.hero
    place = hero.x // _PLACE_STEP, hero.y // _PLACE_STEP, hero.climbing, world.outcome
    return place, problem.switches(world), problem.goals(world), problem.dangers_near(world)


def _successors(world: W, heuristic: Heuristic[W], missing: int) -> Iterator[tuple[int, Move]]:
    """The moves worth trying, each with the effort that the graph expects by way of it."""
    node = heuristic.graph.node_of(world)
    if (effort_here := heuristic.effort(node, missing)) is None:
        return
    for edge in heuristic.graph.leaving[node]:
        if (effort := heuristic.effort_by(edge, missing)) is not None:
            penalty = _LONG_SHOT_EFFORT if edge.fair is False else 0
            yield effort + penalty, edge.move
    if heuristic.graph.validator.problem.dangers_near(world):
        yield from ((effort_here + wait.spans[0][0], wait) for wait in WAITS)


def _script_of(last: _Step[W]) -> list[InputSpan]:
    """The script that leads to a step, with neighbouring spans of the same keys joined."""
    backwards: list[tuple[int, int]] = []
    step = last
    while step.before is not None:
        rest_ticks = step.ticks - step.before.ticks - sum(ticks for ticks, _ in step.move.spans)
        backwards += [(rest_ticks, 0), *reversed(step.move.spans)]
        step = step.before
    script: list[InputSpan] = []
    for ticks, keys in reversed(backwards):
        merged = script.pop().ticks if script and script[-1].first.held == keys else 0
        script.append(InputSpan(ticks + merged, Input(keys)))
    return script
