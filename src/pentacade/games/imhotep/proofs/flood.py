"""A flood fill of where Imhotep might get to, if no danger moved and every jump were perfect.

It is optimistic, so what it cannot reach nobody can. Its distances are the searches' heuristic.
"""

import heapq
import sys
from collections.abc import Iterable
from functools import cache

from pentacade.games.imhotep.rules.behaviours import BOUNCE_SPEED
from pentacade.games.imhotep.rules.layout import (
    HEADINGS,
    TUNING,
    Kind,
    Layout,
    Shooter,
    line_of_cells,
)
from pentacade.games.imhotep.rules.portals import way_out_of
from pentacade.games.imhotep.rules.world import FLINCH_SPEED, ImhotepWorld
from pentacade.sim.input import JUMP, Cell, Input
from pentacade.sim.platformer.grid import SOLID, TILE, Grid
from pentacade.sim.platformer.hero import Hero
from pentacade.tools.routes.validator import Budget

TICKS_PER_CELL = TILE // TUNING.run_speed
_JUMP_TICKS = 24
_TICKS_PER_EXTRA_CELL = 30
"""The cost of each cell beyond a fair leap, so that a search tries such a leap last."""
_ARC_ROWS = 64
"""A longer fall than this is taken to reach any column."""


class Flood:
    """The flood fill of one arrangement of stone and blocks.

    Cells are those of the feet. A ledge is a cell to stand in; every cell above a rail is one.
    """

    def __init__(self, world: ImhotepWorld, budget: Budget) -> None:
        """The `budget` pays a tick for each cell looked at, so a vast map cannot take for ever."""
        self._budget = budget
        self._grid, self._spikes = world.grid, world.layout.spikes
        self._springs = [_above(each.cell) for each in world.blocks if each.kind is Kind.BOUNCY]
        self._rails = {
            _above(cell)
            for block in world.blocks
            if block.rail
            for cell in line_of_cells(*block.rail)
        }
        self._portals = {
            _above(block.cell): _above(way_out.cell)
            for block in world.blocks
            if (way_out := way_out_of(world, block))
        }
        self._flights: dict[Cell, dict[Cell, int]] = {}

    def distances(self, start: Cell, targets: Iterable[Cell]) -> dict[Cell, int]:
        """Roughly the ticks to pass through a target, for each ledge on a way from the start."""
        targets = list(targets)
        arriving: dict[Cell, list[tuple[int, Cell]]] = {start: []}
        waiting = []
        ledges = [start]
        for ledge in ledges:
            flight = self._flight(ledge)
            waiting += [(flight[cell], ledge) for cell in targets if cell in flight]
            for cell, ticks in flight.items():
                if self._is_ledge(cell):
                    if cell not in arriving:
                        ledges.append(cell)
                    arriving.setdefault(cell, []).append((ticks, ledge))
        heapq.heapify(waiting)
        found: dict[Cell, int] = {}
        while waiting:
            ticks, ledge = heapq.heappop(waiting)
            if ledge not in found:
                found[ledge] = ticks
                for more, before in arriving[ledge]:
                    if before not in found:
                        heapq.heappush(waiting, (ticks + more, before))
        return found

    def ledges_from(self, start: Cell) -> list[Cell]:
        """Every ledge that can be reached from the start."""
        ledges, seen = [start], {start}
        for ledge in ledges:
            found = [
                cell for cell in self._flight(ledge) if cell not in seen and self._is_ledge(cell)
            ]
            ledges += found
            seen.update(found)
        return ledges

    def ledge_under(self, hero: Hero) -> Cell:
        """The ledge that the hero stands on, even if his middle is over its edge."""
        column, row = hero.cell
        cells = ((each, row) for each in (column, *hero.columns()))
        return next(filter(self._is_ledge, cells), hero.cell)

    def _is_open(self, column: int, row: int) -> bool:
        return not (self._grid.at(column, row) | self._grid.at(column, row - 1)) & SOLID

    def _is_ledge(self, cell: Cell) -> bool:
        column, row = cell
        if not self._grid.at(column, row + 1) & SOLID:
            return cell in self._rails
        # Spikes leave a sliver of floor at each end, which matters only beside a drop.
        return self._spikes.get(cell) != HEADINGS["up"] or any(
            self._is_open(side, row) and not self._grid.at(side, row + 1) & SOLID
            for side in (column - 1, column + 1)
        )

    def _flight(self, ledge: Cell) -> dict[Cell, int]:
        """Every cell that one jump or fall from here passes through, and what that costs."""
        if ledge not in self._flights:
            if ledge in self._portals and self._is_open(*self._portals[ledge]):
                self._flights[ledge] = {ledge: 0, self._portals[ledge]: TICKS_PER_CELL}
            else:
                self._flights[ledge] = self._leap(ledge)
        return self._flights[ledge]

    def _leap(self, ledge: Cell) -> dict[Cell, int]:
        return self._fly(ledge, BOUNCE_SPEED if ledge in self._springs else TUNING.jump_speed)

    def _fly(self, ledge: Cell, speed: int) -> dict[Cell, int]:
        first_column, first_row = ledge
        reach = _reach(speed)
        costs: dict[Cell, int] = {}
        states = [(first_column, first_row, True)]
        travelled = {states[0]: 0}
        for column, row, rising in states:
            self._budget.spend(1)
            across, down = travelled[column, row, rising], row - first_row
            too_far = max(across + 1 - reach[min(down, _ARC_ROWS)], 0)
            ticks = across * TICKS_PER_CELL + too_far * _TICKS_PER_EXTRA_CELL
            if across > 1 or down != 0:
                ticks += _JUMP_TICKS
            costs.setdefault((column, row), ticks)
            steps = [(-1, 0, rising), (1, 0, rising), (0, 1, False)]
            if rising:
                steps.append((0, -1, True))
            for x, y, still_rising in steps:
                state = column + x, row + y, still_rising
                max_columns = reach.get(min(down + y, _ARC_ROWS), -1)
                in_reach = (
                    abs(state[0] - first_column) <= max_columns and state[1] < self._grid.rows
                )
                if in_reach and state not in travelled and self._is_open(state[0], state[1]):
                    travelled[state] = across + abs(x)
                    states.append(state)
        return costs


class RecklessFlood(Flood):
    """The flood fill for an Imhotep who does not mind being hurt.

    He walks on spikes, and the flinch of a wound may lift him once in each jump.
    """

    def __init__(self, world: ImhotepWorld, budget: Budget) -> None:
        super().__init__(world, budget)
        self._spikes = {}
        self._in_harms_way = _cells_in_harms_way(world.layout)
        self._flinches: dict[Cell, dict[Cell, int]] = {}

    def _leap(self, ledge: Cell) -> dict[Cell, int]:
        leap = super()._leap(ledge)
        costs = dict(leap)
        for wounded_at, ticks in leap.items():
            if wounded_at in self._in_harms_way:
                if wounded_at not in self._flinches:
                    self._flinches[wounded_at] = self._fly(wounded_at, FLINCH_SPEED)
                for cell, more in self._flinches[wounded_at].items():
                    costs.setdefault(cell, ticks + more)
        return costs


def lane_of(grid: Grid, shooter: Shooter) -> tuple[Cell, Cell]:
    """The first and last cell that a shooter's darts fly through."""
    (column, row), (across, down) = shooter.cell, shooter.heading
    while 0 <= row < grid.rows and not grid.at(column + across, row + down) & SOLID:
        column, row = column + across, row + down
    return shooter.cell, (column, row)


def _cells_in_harms_way(layout: Layout) -> set[Cell]:
    """The cells of the feet from which some part of Imhotep might touch a danger."""
    lines = [
        *((cell, cell) for cell in layout.spikes),
        *((track.first, track.last) for track in layout.tracks),
        *(lane_of(layout.grid, shooter) for shooter in layout.shooters),
        *(((left, row), (right, row)) for left, right, row in layout.territories),
    ]
    return {
        (column + across, row + down)
        for line in lines
        for column, row in line_of_cells(*line)
        for across in (-1, 0, 1)
        for down in (0, 1, 2)
    }


def _above(cell: Cell) -> Cell:
    return cell[0], cell[1] - 1


@cache
def _reach(speed: int) -> dict[int, int]:
    """By rows below the start: the most columns that a launch at this speed can cross."""
    sky = Grid(1, 0, b"\0")
    hero = Hero(TILE // 2, 0, TUNING.half_width, TUNING.height)
    hero.launch(speed)
    hero.jumping = speed == TUNING.jump_speed
    if speed == FLINCH_SPEED:  # he may be anywhere in his cell when he is hurt
        hero.y = 1 - TILE
    reach = {}
    ticks = TUNING.coyote_ticks + 1
    while hero.y < (_ARC_ROWS + 1) * TILE:
        ticks += 1
        hero.step(Input(JUMP), sky, TUNING)
        columns = (ticks * TUNING.run_speed + 2 * TUNING.half_width) // TILE + 1
        rows_below = -(-hero.y // TILE)  # rounded up
        reach[rows_below] = columns
    return reach | {_ARC_ROWS: sys.maxsize}
