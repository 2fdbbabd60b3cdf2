"""Dart shooters and their darts, which hurt whatever has health and die on whatever has none."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import HALF_TILE, Danger, Heading, Shooter, centre_of
from pentacade.games.imhotep.rules.portals import way_out_of
from pentacade.sim.platformer.grid import SOLID, TILE
from pentacade.sim.units import sign
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld

DART_SPEED = TILE // 8
DART_RADIUS = TILE // 16
PRIMING_TICKS = 18
"""A shooter gives this much warning."""


@dataclass(slots=True)
class Dart:
    """A dart in flight."""

    id: int
    x: int
    """Its point."""
    y: int
    heading: Heading
    portals: tuple[int, ...] = ()
    """Those it has been through. None takes it twice, so it cannot loop."""

    def clone(self) -> "Dart":
        return Dart(self.id, self.x, self.y, self.heading, self.portals)

    def fly(self, world: "ImhotepWorld", busy_columns: set[int], events: list[Event]) -> bool:
        """Move on by a tick, and return whether it is still flying."""
        across, down = self.heading
        self.x = x = self.x + across * DART_SPEED
        self.y = y = self.y + down * DART_SPEED
        column = x // TILE
        in_solid = world.grid.at(column, y // TILE) & SOLID
        if in_solid or column in busy_columns:
            if (in_solid or world.hero.solids) and (block := world.block_at(x, y)):
                return self._meet(world, block, events)
            if in_solid or self._wounds(world, events):
                events.append(Event(EventKind.DART_BROKE, x, y))
                return False
        return 0 <= y < world.grid.rows * TILE

    def _meet(self, world: "ImhotepWorld", block: Block, events: list[Event]) -> bool:
        world.stock.note_use(block.family)
        way_out = way_out_of(world, block)
        if not way_out or block.family in self.portals:
            events.append(Event(EventKind.DART_STOPPED, self.x, self.y))
            return False
        events.append(Event(EventKind.PORTAL_ENTERED, self.x, self.y, subject="dart"))
        self.x, self.y = _mouth(centre_of(way_out.cell), self.heading)
        self.portals += (block.family,)
        events.append(Event(EventKind.TELEPORTED, self.x, self.y, subject="dart"))
        return True

    def _wounds(self, world: "ImhotepWorld", events: list[Event]) -> bool:
        x, y = self.x, self.y + DART_RADIUS
        if world.hero.touches(x, y, DART_RADIUS, 2 * DART_RADIUS):
            world.throw(self.heading[0] or sign(world.hero.x - x), events)
            world.hurt(Danger.DART, events)
            return True
        for snake in world.snakes:
            if snake.touches(x, y, DART_RADIUS, 2 * DART_RADIUS):
                snake.wound(world, Danger.DART, events)
                return True
        return False


def ticks_to_fire(shooter: Shooter, ticks: int) -> int:
    return (shooter.delay_ticks - ticks) % shooter.period_ticks


def shoot(world: "ImhotepWorld", events: list[Event]) -> None:
    """One tick of every shooter and dart."""
    if world.darts:
        busy_columns = _busy_columns(world)
        world.darts = [dart for dart in world.darts if dart.fly(world, busy_columns, events)]
    for shooter in world.layout.shooters:
        wait = ticks_to_fire(shooter, world.ticks)
        if wait == PRIMING_TICKS:
            x, y = _mouth(centre_of(shooter.cell), shooter.heading)
            events.append(Event(EventKind.SHOOTER_PRIMED, x, y))
        elif wait == 0:
            x, y = _mouth(centre_of(shooter.cell), shooter.heading)
            world.darts.append(Dart(world.new_id(), x, y, shooter.heading))
            events.append(Event(EventKind.DART_FIRED, x, y))


def _busy_columns(world: "ImhotepWorld") -> set[int]:
    """The columns in which a dart could meet the hero, a snake or a moving block."""
    xs = [world.hero.x, *[x for x, _y in world.hero.solids], *[snake.x for snake in world.snakes]]
    return {x // TILE + aside for x in xs for aside in (-1, 0, 1)}


def _mouth(centre: tuple[int, int], heading: Heading) -> tuple[int, int]:
    """Where a dart leaves a cell: just inside its edge, so the next tick tests the cell beyond."""
    return centre[0] + heading[0] * (HALF_TILE - 1), centre[1] + heading[1] * (HALF_TILE - 1)
