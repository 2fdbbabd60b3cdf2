"""A level with machinery as the route search sees it.

A move ends only when every crate and lift has stopped and, where a timer or a cricket keeps time,
on a beat. So the machinery has few settings, and each place of the search holds one exactly.
"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property

from pentacade.games.bread.proofs.problem import ANY_COLOUR, BreadProblem
from pentacade.games.bread.rules.layout import Button, Layout
from pentacade.games.bread.rules.machinery import BEAT_TICKS, Machinery
from pentacade.games.bread.rules.works import Setting
from pentacade.games.bread.rules.world import BreadWorld, entering
from pentacade.sim.input import IDLE, JUMP, LEFT, RIGHT, Cell
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.world import Outcome
from pentacade.tools.routes.moves import MIN_SPAN_TICKS, SLACK_TICKS, Move
from pentacade.tools.routes.problem import Node
from pentacade.tools.routes.validator import MAX_FALL_TICKS, Budget, Landing, MoveValidator

_EVERYWHERE: Cell = -1, -1
"""In the trail of a move that set machinery going, which anything in the level may then affect."""
_SETTING_BITS = 24
_TWO_BEATS = Move(((2 * BEAT_TICKS - MIN_SPAN_TICKS, 0),))
_LONGEST_TIMED_TICKS = 420
"""A lift that stops and starts with the beat never comes to rest, so it is given up on soon."""
_RUN_UPS_TICKS, _LONG_JUMP_TICKS = range(20, 53, 8), 54


class WorksProblem(BreadProblem):
    """The `SearchProblem` of a level with machinery.

    Above the other switches come whether something keeps time, the number of the setting, and a
    bit for each cell that the setting fills. A move that stirs nothing depends on the last alone.
    """

    def __init__(self, layout: Layout, machinery: Machinery) -> None:
        super().__init__(replace(layout, machinery=replace(machinery, dough=None)))
        self._machinery = machinery
        self._timing = 1 << self.switch_count
        self._setting_shift = self.switch_count + 1
        self._cells_shift = self._setting_shift + _SETTING_BITS
        self._settings: list[tuple[Setting, Button | None]] = []
        self._numbers: dict[tuple[Setting, Button | None], int] = {}
        self._bits: dict[Hashable, int] = {}
        self._cells_near: dict[Cell, int] = {}

    def switches(self, world: BreadWorld) -> int:
        setting = setting_of(world)
        timed = world.gates.pressed if setting.timer_ticks else None
        key = setting, timed, world.gates.draughts
        if key not in self._bits:
            number = self._numbers.setdefault((setting, timed), len(self._settings))
            if number == len(self._settings):
                self._settings.append((setting, timed))
            bits = number << self._setting_shift
            for cell in self._filled(setting, world):
                bits |= self._bit_of(cell)
            self._bits[key] = bits | (self._timing if setting.keeps_time else 0)
        return super().switches(world) | self._bits[key]

    def switches_near(self, cell: Cell) -> int:
        if cell == _EVERYWHERE:
            return -1
        if cell not in self._cells_near:
            column, row = cell
            rows = range(row - self.layout.tuning.height // TILE - 2, row + 2)
            around = [(column + across, each) for across in (-1, 0, 1) for each in rows]
            bits = sum(set(map(self._bit_of, around))) | self._timing
            if not self._coloured.isdisjoint(around):
                bits |= ANY_COLOUR
            self._cells_near[cell] = -1 if set(around) & set(self._machinery.bells) else bits
        return super().switches_near(cell) | self._cells_near[cell]

    def goals(self, world: BreadWorld) -> int:
        """The oven counts only if the rival was gone when the hero came to it."""
        goals = super().goals(world)
        return goals & ~self.finish if world.has_rival else goals

    def world_at(self, node: Node) -> BreadWorld:
        world = super().world_at(node._replace(switches=node.switches & self._timing - 1))
        number = node.switches >> self._setting_shift & (1 << _SETTING_BITS) - 1
        setting, timed = self._settings[number]
        assert world.works
        world.works.setting = setting
        pressed, locks = timed or world.gates.pressed, world.gates.opened_locks
        world.hero, world.gates = entering(self.layout, node[:2], pressed, locks, world.works)
        world.hero.climbing, world.hero.grounded = node.climbing, not node.climbing
        return world

    @cached_property
    def _coloured(self) -> set[Cell]:
        """The belts and lifts. A fan shows in the cells that its draught fills."""
        machinery = self._machinery
        lifts = (
            (lift.cell[0] + across, lift.cell[1])
            for lift in machinery.lifts
            for across in range(lift.width_tiles)
        )
        return {*machinery.belt_at, *lifts}

    def _filled(self, setting: Setting, world: BreadWorld) -> Iterator[Cell]:
        yield from setting.crate_cells
        yield from world.gates.draughts
        for deck in setting.decks(self._machinery):
            columns = range(deck.left // TILE, deck.right // TILE)
            yield from ((column, deck.y // TILE) for column in columns)

    def _bit_of(self, cell: Cell) -> int:
        (column, row), grid = cell, self.layout.grid
        if 0 <= column < grid.columns and 0 <= row < grid.rows:
            return 1 << self._cells_shift + row * grid.columns + column
        return 0


class WorksValidator(MoveValidator[BreadWorld]):
    """Plays and judges moves among machinery."""

    def __init__(self, problem: WorksProblem, machinery: Machinery, budget: Budget) -> None:
        super().__init__(problem, budget)
        self.more_moves = more_moves(machinery)

    def play(self, start: BreadWorld, move: Move) -> Landing[BreadWorld] | None:
        setting = setting_of(start)
        self.longest_ticks = _LONGEST_TIMED_TICKS if setting.keeps_time else MAX_FALL_TICKS
        landing = super().play(start, move)
        if (
            setting.keeps_time
            or (landing and landing.world.gates is not start.gates)
            or (landing and setting_of(landing.world) != setting)
            or (not landing and (setting.crates or setting.trips))
        ):
            self.trail.add(_EVERYWHERE)
        return landing

    def is_in_danger(self, node: Node) -> bool:
        world = self.problem.world_at(node)
        return bool(setting_of(world).hoppers) and self.play(world, _TWO_BEATS) is None

    def _has_ended(self, world: BreadWorld) -> bool:
        if world.outcome is not Outcome.PLAYING or self._is_harmed(world):
            return True
        hero, works = world.hero, world.works
        if not works or not hero.at_rest or (hero.grounded and hero.cell in world.gates.draughts):
            return False
        is_held = hero.climbing or hero.is_supported(world.grid)  # a floor may have just opened
        clock = world.ticks if works.setting.hoppers else works.setting.timer_ticks
        return not clock % BEAT_TICKS and works.is_settled and is_held

    def _is_as_good(self, world: BreadWorld, end: BreadWorld) -> bool:
        """A slip may carry a move over into the next beat, so the two are compared at one time."""
        setting = setting_of(end)
        if setting.hoppers or setting.timer_ticks or setting_of(world).timer_ticks:
            world, end = world.clone(), end.clone()
            if abs(world.ticks - end.ticks) > BEAT_TICKS // 2:
                earlier = min(world, end, key=lambda each: each.ticks)
                for _ in range(BEAT_TICKS):
                    earlier.step(IDLE)
                self.budget.spend(BEAT_TICKS)
        return not self._is_harmed(world) and super()._is_as_good(world, end)

    def _attempts(self, start: BreadWorld, move: Move) -> Iterator[tuple[BreadWorld, Move]]:
        """Against a clock, a move may also begin late."""
        yield from super()._attempts(start, move)
        if setting_of(start).keeps_time:
            yield start, Move(((SLACK_TICKS, 0), *move.spans))


def more_moves(machinery: Machinery | None) -> tuple[Move, ...]:
    """Waiting a beat where something keeps time, and long jumps from belts."""
    moves = []
    if machinery and (machinery.perches or machinery.timers):
        moves.append(Move(((MIN_SPAN_TICKS, 0),)))
    if machinery and machinery.belts:
        moves += [
            Move(((ticks, way), (_LONG_JUMP_TICKS, JUMP | way)))
            for way in (LEFT, RIGHT)
            for ticks in _RUN_UPS_TICKS
        ]
    return tuple(moves)


def setting_of(world: BreadWorld) -> Setting:
    return world.works.setting if world.works else Setting()
