"""Follows a plan: finds fair key presses for each step, in the real world, dangers and all.

Each step has a queue of its own. The search works on the furthest, and when that is slow to give
way it also tries other ways through the steps before, such as placing a block a little later.
"""

import heapq
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from pentacade.games.imhotep.proofs.flood import TICKS_PER_CELL, Flood
from pentacade.games.imhotep.proofs.plans import Step, Verb
from pentacade.games.imhotep.proofs.validator import (
    BOUNCE_MOVES,
    MOVES,
    RoomMoveValidator,
    is_bouncing,
    room_phase,
)
from pentacade.games.imhotep.rules.behaviours import GROWTH_TICKS
from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.layout import TUNING, Kind, Layout, line_of_cells
from pentacade.games.imhotep.rules.placing import Refusal, refusal
from pentacade.games.imhotep.rules.sight import is_in_view
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.sim.input import IDLE, Cell, Input
from pentacade.sim.platformer.grid import TILE, feet_in
from pentacade.sim.script import InputSpan
from pentacade.sim.world import Outcome
from pentacade.tools.playback import play_route
from pentacade.tools.routes.moves import MIN_SPAN_TICKS, SLACK_TICKS, STAND, WAITS, Move
from pentacade.tools.routes.validator import Budget, OutOfBudgetError

PLAN_BUDGET_TICKS = 600_000
PLACING_GAP_TICKS = 30

_HEURISTIC_WEIGHT = 2
_JUMP_EFFORT_TICKS = 12
_PATIENCE_TURNS = 24
_NO_WAY_TICKS = 2000
"""The distance from a ledge that has no way on yet. A fuse or a growing cell may open one."""
_POSITION_STEP = TILE // 4
_MAX_WAIT_TICKS = 1200
_WAITING = (Verb.WAIT, Verb.UNTIL_SAW, Verb.UNTIL_SNAKE)
_LASTING = (Kind.SIMPLE, Kind.BOUNCY, Kind.PORTAL)
_REFUSED = {
    Refusal.OCCUPIED: "the cell is occupied",
    Refusal.OUT_OF_STOCK: "none is left in stock",
    Refusal.WARDED: "the cell is warded",
    Refusal.TOO_FAR: "it is too far from the way in",
    Refusal.NO_EXIT: "there is no room to stand on it",
}


class StuckError(Exception):
    """A step of the plan could not be taken."""

    def __init__(self, step: Step, why: str) -> None:
        super().__init__(f"line {step.line}, `{step.text}`: {why}")


@dataclass(frozen=True, slots=True)
class _Moment:
    """A state of the search: a world, and the move that led to it."""

    world: ImhotepWorld
    before: "_Moment | None" = None
    move: Move = STAND
    placing: Input | None = None
    """The input that places a block, on the tick before the move."""
    placed_tick: int = -PLACING_GAP_TICKS
    effort: int = 0
    """The cost of this step of the plan so far, in ticks."""


@dataclass(slots=True)
class _Stage:
    """The search's queue for one step of the plan, with notes for the message if it fails."""

    step: Step
    waiting: list[tuple[int, int, _Moment]] = field(default_factory=list)
    seen: set[Hashable] = field(default_factory=set)
    distances: dict[Hashable, dict[Cell, int]] = field(default_factory=dict)
    failure: str = ""
    began_at: Cell | None = None
    nearest: tuple[int, Cell] | None = None


def follow(layout: Layout, plan: list[Step], budget: Budget) -> list[InputSpan]:
    """A script that wins unhurt, confirmed by replay. Raises `StuckError` if there is none."""
    world = ImhotepWorld.starting(layout)
    played = play_route(world, _Solver(plan, budget).run(world.clone()))
    if world.outcome is not Outcome.WON or world.times_hurt:
        raise RuntimeError("a route that the search found does not replay")
    return played


class _Solver:
    def __init__(self, plan: list[Step], budget: Budget) -> None:
        self._stages = [_Stage(step) for step in plan]
        self._validator = RoomMoveValidator(budget)
        self._floods: dict[Hashable, Flood] = {}
        self._order = count()
        self._furthest = 0
        self._turns = 0

    def run(self, world: ImhotepWorld) -> list[InputSpan]:
        try:
            if not (first := self._after(_Moment(world), STAND)):
                raise StuckError(self._stages[0].step, "Imhotep comes to harm at the start")
            self._offer(0, first)
            while (index := self._choose()) is not None:
                if won := self._take_turn(index):
                    return _script_of(won)
        except OutOfBudgetError:
            raise self._stuck(" (the search ran out of budget)") from None
        raise self._stuck("")

    def _choose(self) -> int | None:
        """The index of the stage to work on next, or None if all are exhausted.

        It is the furthest that has anything to try. When that drags on, every other turn goes to an
        earlier one.
        """
        open_indexes = [index for index, stage in enumerate(self._stages) if stage.waiting]
        self._turns += 1
        if not open_indexes:
            return None
        if self._turns < _PATIENCE_TURNS or self._turns % 2:
            return open_indexes[-1]
        return open_indexes[-1 - self._turns // 2 % len(open_indexes)]

    def _take_turn(self, index: int) -> _Moment | None:
        """Goes on from the stage's best moment that is new and was fairly reached."""
        stage = self._stages[index]
        while stage.waiting:
            moment = heapq.heappop(stage.waiting)[2]
            world, hero = moment.world, moment.world.hero
            rested = min(world.ticks - moment.placed_tick, PLACING_GAP_TICKS)
            key = (
                hero.x // _POSITION_STEP,
                hero.y,
                world.has_scarab,
                world.outcome,
                room_phase(world),
            )
            if (key, rested) in stage.seen or not self._is_fair(moment):
                continue
            stage.seen.add((key, rested))
            if world.outcome is Outcome.WON:
                return moment
            for is_done, reached in self._onward(stage, moment):
                if is_done:
                    self._offer(index + 1, replace(reached, effort=0))
                else:
                    self._offer(index, reached)
            break
        return None

    def _onward(self, stage: _Stage, moment: _Moment) -> Iterator[tuple[bool, _Moment]]:
        """The moments that may come next, each with whether it completes the step."""
        step, world = stage.step, moment.world
        stage.began_at = stage.began_at or world.hero.cell
        moves = BOUNCE_MOVES if is_bouncing(world) else MOVES
        if step.verb in _WAITING:
            ticks = step.ticks if step.verb is Verb.WAIT else _ticks_until(step, world)
            if ticks is None:
                stage.failure = "none comes to that cell while Imhotep stands unhurt"
            elif waited := self._wait(moment, ticks):
                yield True, waited
            else:
                stage.failure = "Imhotep comes to harm while he waits"
            return
        if step.verb is Verb.PLACE:
            moves = WAITS
            if placed := self._place(stage, moment):
                yield True, placed
        elif _has_arrived(step, world):
            yield True, _Moment(world, moment, placed_tick=moment.placed_tick)
            return
        else:
            near = self._distance(stage, world) or 0, world.hero.cell
            stage.nearest = min(stage.nearest or near, near)
        for move in moves:
            if reached := self._after(moment, move):
                yield False, reached

    def _offer(self, index: int, moment: _Moment) -> None:
        """Queues a moment at a stage, unless the stage's step cannot be done from it."""
        stage, world = self._stages[index], moment.world
        if world.outcome is Outcome.WON and stage.step.verb is not Verb.DOOR:
            return
        if index > self._furthest:
            self._furthest, self._turns = index, 0
        if (distance := self._distance(stage, world)) is None:
            stage.began_at = stage.began_at or world.hero.cell
            return
        heapq.heappush(
            stage.waiting, (moment.effort + _HEURISTIC_WEIGHT * distance, next(self._order), moment)
        )

    def _after(self, moment: _Moment, move: Move) -> _Moment | None:
        if not (landing := self._validator.play(moment.world, move)):
            return None
        effort = moment.effort + landing.ticks + (_JUMP_EFFORT_TICKS if move.jumps else 0)
        return _Moment(landing.world, moment, move, None, moment.placed_tick, effort)

    def _wait(self, moment: _Moment, ticks: int) -> _Moment | None:
        """The moment after a wait. The short rest that ends every move counts toward it."""
        return self._after(moment, Move(((max(ticks - MIN_SPAN_TICKS, 0), 0),)))

    def _place(self, stage: _Stage, moment: _Moment) -> _Moment | None:
        """The moment after placing the step's block, or None with the cause in `stage.failure`."""
        step, world = stage.step, moment.world
        given = Input(slot=step.kind.slot, place=step.cell)
        early_ticks = moment.placed_tick + PLACING_GAP_TICKS - world.ticks - 1
        if early_ticks > 0:
            waited = self._wait(moment, early_ticks)
            return self._place(stage, waited) if waited else None
        late = world.clone()
        for _ in range(2 * SLACK_TICKS):
            late.step(IDLE)
        if refused := refusal(world, step.kind, step.cell) or refusal(late, step.kind, step.cell):
            stage.failure = stage.failure or _REFUSED[refused]
        elif not is_in_view(world.hero, world.grid, step.cell):
            stage.failure = stage.failure or "the cell may be out of view; go nearer first"
        else:
            conjuring = world.clone()
            conjuring.step(given)
            if landing := self._validator.play(conjuring, STAND):
                return _Moment(landing.world, moment, STAND, given, conjuring.ticks)
            stage.failure = "Imhotep comes to harm just after it"
        return None

    def _is_fair(self, moment: _Moment) -> bool:
        """Whether the move that led to a moment is fair. Standing still always is."""
        if not moment.before or not any(keys for _ticks, keys in moment.move.spans):
            return True
        return self._validator.is_fair(moment.before.world, moment.move, moment.world)

    def _distance(self, stage: _Stage, world: ImhotepWorld) -> int | None:
        """Roughly the ticks that the stage's step still needs.

        None if there is no way, and nothing in the room could open one.
        """
        step, hero = stage.step, world.hero
        if step.verb in (Verb.PLACE, *_WAITING) or _has_arrived(step, world):
            return 0
        if not (targets := _targets(step, world)):
            stage.failure = "the room has no such thing at this point"
            return None
        shape = world.grid.cells, tuple(block.rail or block.cell for block in world.blocks)
        if shape not in self._floods:
            self._floods[shape] = Flood(world, self._validator.budget)
        ledge = self._floods[shape].ledge_under(hero)
        known = stage.distances.setdefault(shape, {})
        if ledge not in known:
            known |= {ledge: _NO_WAY_TICKS} | self._floods[shape].distances(ledge, targets)
        if known[ledge] < _NO_WAY_TICKS:
            beside = ((ledge[0] + way, ledge[1]) for way in (-1, 0, 1))
            return TICKS_PER_CELL + min(
                known.get(cell, _NO_WAY_TICKS) + abs(feet_in(cell)[0] - hero.x) // TUNING.run_speed
                for cell in beside
            )
        if all(block.kind in _LASTING for block in world.blocks):
            return None
        return _NO_WAY_TICKS + sum(map(_ticks_to_settle, world.blocks))

    def _stuck(self, remark: str) -> StuckError:
        stage = self._stages[self._furthest]
        if stage.failure:
            why = stage.failure
        elif stage.nearest and stage.nearest[0] < _NO_WAY_TICKS:
            why = "no fair moves get there unhurt; the nearest was {},{}".format(*stage.nearest[1])
        else:
            why = "not even a perfect jump gets there"
        start = "from {},{}, ".format(*stage.began_at) if stage.began_at else ""
        return StuckError(stage.step, f"{start}{why}{remark}")


def _ticks_to_settle(block: Block) -> int:
    """The ticks until a block stops changing the room.

    They fall as a fuse burns or cells grow, so a search with no way yet lets time pass.
    """
    if block.kind is Kind.CELL:
        return block.cells_left * GROWTH_TICKS + block.ticks_left if block.cells_left else 0
    return 0 if block.rail else block.ticks_left


def _ticks_until(step: Step, start: ImhotepWorld) -> int | None:
    world = start.clone()
    for ticks in range(1, _MAX_WAIT_TICKS):
        world.step(IDLE)
        if step.verb is Verb.UNTIL_SAW:
            cells = [(saw.x // TILE, saw.y // TILE) for saw in world.saws]
        else:
            cells = [snake.cell for snake in world.snakes]
        if step.cell in cells and ticks >= MIN_SPAN_TICKS:
            return ticks
    return None


def _last_mover(world: ImhotepWorld) -> Block | None:
    return next((block for block in reversed(world.blocks) if block.rail), None)


def _targets(step: Step, world: ImhotepWorld) -> list[Cell]:
    if step.verb is Verb.RIDE:
        mover = _last_mover(world)
        rail = mover.rail if mover else None
        return [(column, row - 1) for column, row in line_of_cells(*rail)] if rail else []
    if step.verb is Verb.SCARAB:
        cell = world.layout.scarab
        return [cell, (cell[0], cell[1] + 1)] if cell else []
    return [step.cell if step.verb is Verb.GO else world.layout.door]


def _has_arrived(step: Step, world: ImhotepWorld) -> bool:
    if step.verb is Verb.RIDE:
        return (mover := _last_mover(world)) is not None and world.standing_on == mover.id
    if step.verb is Verb.SCARAB:
        return world.has_scarab
    return world.hero.cell == step.cell if step.verb is Verb.GO else world.outcome is Outcome.WON


def _script_of(last: _Moment) -> list[InputSpan]:
    backwards: list[InputSpan] = []
    moment = last
    while before := moment.before:
        given = [InputSpan(1, moment.placing)] if moment.placing else []
        given += [InputSpan(ticks, Input(keys)) for ticks, keys in moment.move.spans]
        rest_ticks = moment.world.ticks - before.world.ticks - sum(each.ticks for each in given)
        backwards += [InputSpan(max(rest_ticks, 0), IDLE), *reversed(given)]
        moment = before
    return backwards[::-1]
