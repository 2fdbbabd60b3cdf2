"""An enemy that goes to and fro, or sleeps. Its place follows from the tick, so it is not moved."""

from dataclasses import dataclass
from typing import Annotated

from pentacade.games.bread.rules.enemies import WASP_HOVER, Enemy
from pentacade.games.bread.rules.layout import Species
from pentacade.sim.platformer.grid import FOOTING, SOLID, TILE, Grid, feet_in
from pentacade.sim.snapshot import StoredAs
from pentacade.sim.units import TICKS_PER_SECOND

_SPEEDS = {
    Species.MOULD: TILE * 12 // 10 // TICKS_PER_SECOND,
    Species.WASP: TILE * 2 // TICKS_PER_SECOND,
    Species.TOAST: 0,
    Species.WEEVIL: TILE * 26 // 10 // TICKS_PER_SECOND,
    Species.ICICLE: 0,
}


@dataclass(frozen=True, slots=True)
class Patrol:
    """An enemy's regular beat. It holds for as long as the grid stays as it was at the start."""

    enemy: Enemy
    """As it was at `since_tick`."""
    since_tick: int
    low_end: Annotated[int, StoredAs("least")]
    """Where it turns: along y for an upright wasp, and otherwise along x."""
    high_end: Annotated[int, StoredAs("most")]

    @classmethod
    def beginning(cls, enemy: Enemy, grid: Grid, tick: int) -> "Patrol":
        match enemy.species:
            case Species.MOULD | Species.WEEVIL:
                return cls(enemy, tick, *_ends_of_floor(enemy, grid))
            case Species.WASP:
                return cls(enemy, tick, *_ends_of_beat(enemy, grid))
            case Species.TOAST | Species.ICICLE:
                return cls(enemy, tick, enemy.x, enemy.x)

    @property
    def extent(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of where its feet go."""
        x, y = self.enemy.x, self.enemy.y
        if self.enemy.flies_upright:
            return x, self.low_end, x, self.high_end
        return min(self.low_end, x), y, max(self.high_end, x), y

    def at(self, tick: int) -> Enemy:
        """The enemy as it is on this tick."""
        enemy, length = self.enemy.clone(), self.high_end - self.low_end
        if length <= 0:
            return enemy
        upright = enemy.flies_upright
        place = enemy.y if upright else enemy.x
        # Mould may be left overhanging when a barrier opens.
        if not self.low_end <= place <= self.high_end:
            enemy.facing = 1 if place < self.low_end else -1
        place += enemy.facing * _SPEEDS[enemy.species] * (tick - self.since_tick)
        first_turn = self.high_end if enemy.facing > 0 else self.low_end
        if (beyond := (place - first_turn) * enemy.facing) > 0:
            beyond %= 2 * length
            place = first_turn - enemy.facing * (length - abs(length - beyond))
            if beyond < length:
                enemy.facing = -enemy.facing
        if upright:
            enemy.y = place
        else:
            enemy.x = place
        return enemy


def _ends_of_floor(mould: Enemy, grid: Grid) -> tuple[int, int]:
    """The lowest and highest x at which a mould is still wholly on its platform."""
    row = mould.y // TILE
    first = last = next(column for column in mould.columns() if grid.at(column, row) & FOOTING)

    def is_floor(column: int) -> bool:
        return bool(grid.at(column, row) & FOOTING) and not grid.at(column, row - 1) & SOLID

    while is_floor(first - 1):
        first -= 1
    while is_floor(last + 1):
        last += 1
    return first * TILE + mould.half_width, (last + 1) * TILE - mould.half_width


def _ends_of_beat(wasp: Enemy, grid: Grid) -> tuple[int, int]:
    """The two ends of a wasp's flight: its range from its lair, as far as walls allow."""
    (column, row), (home_x, home_y) = wasp.cell, feet_in(wasp.lair.cell)
    upright, reach = wasp.flies_upright, wasp.lair.beat_tiles * TILE
    home = home_y - WASP_HOVER if upright else home_x
    before, after = (wasp.height, 0) if upright else (wasp.half_width, wasp.half_width)
    first = last = row if upright else column

    def is_air(along: int) -> bool:
        return not (grid.at(column, along) if upright else grid.at(along, row)) & SOLID

    while first * TILE + before > home - reach and is_air(first - 1):
        first -= 1
    while (last + 1) * TILE - after < home + reach and is_air(last + 1):
        last += 1
    return max(first * TILE + before, home - reach), min((last + 1) * TILE - after, home + reach)
