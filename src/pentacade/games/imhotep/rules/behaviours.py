"""What each kind of block does, as a table. A new kind needs a `Kind` and a row here."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from pentacade.games.imhotep.rules import blasts, portals, rails
from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import HEADINGS, TUNING, Kind
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.platformer.solids import stands_on
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld

TIMED_TICKS = 240
FUSE_TICKS = 180
WARNINGS_AT_TICKS = (90, 60, 40, 20)
BOUNCE_SPEED = TUNING.speed_to_rise(TILE * 48 // 10)
"""It lifts him four and a half cells: a throw does not float at its top as a held jump does."""
GROWTH_TICKS = 45
MAX_CELLS = 25
"""A diamond seven cells across in open air, and a pyramid five high on a floor."""

_Hook = Callable[["ImhotepWorld", Block, list[Event]], None]


class Behaviour(NamedTuple):
    """What one kind of block does, as hooks that the world calls."""

    first_ticks: int = 0
    """What `Block.ticks_left` starts at."""
    when_placed: Callable[["ImhotepWorld", Block], None] | None = None
    each_tick: _Hook | None = None
    underfoot: _Hook | None = None
    """On every tick that Imhotep stands on it."""


def _count_down(block: Block, events: list[Event]) -> bool:
    """Run a block's timer down by a tick, and return whether it has run out."""
    block.ticks_left -= 1
    if block.ticks_left in WARNINGS_AT_TICKS:
        events.append(Event(EventKind.BLOCK_TICKED, block.x, block.y, block.ticks_left, block.kind))
    return not block.ticks_left


def _run_out(world: "ImhotepWorld", block: Block, events: list[Event]) -> None:
    if _count_down(block, events):
        world.remove(block, EventKind.BLOCK_VANISHED, events)


def _burn(world: "ImhotepWorld", block: Block, events: list[Event]) -> None:
    if _count_down(block, events):
        blasts.explode(world, block, events)


def _vanish_once_left(world: "ImhotepWorld", block: Block, events: list[Event]) -> None:
    if block.trodden and not stands_on(world.hero, (block.x, block.y)):
        world.remove(block, EventKind.BLOCK_VANISHED, events)


def _bounce(world: "ImhotepWorld", block: Block, events: list[Event]) -> None:
    world.hero.launch(BOUNCE_SPEED)
    events.append(Event(EventKind.BOUNCED, block.x, block.y))


def _sow(_world: "ImhotepWorld", block: Block) -> None:
    block.cells_left = MAX_CELLS - 1


def _grow(world: "ImhotepWorld", seed: Block, events: list[Event]) -> None:
    """Spread a living cell. The first grows them all, so a blast that takes it stops the growth."""
    if not seed.cells_left:
        return
    seed.ticks_left -= 1
    if seed.ticks_left:
        return
    seed.ticks_left = GROWTH_TICKS
    grown = 0
    for column, row in [parent.cell for parent in world.family(seed.family)]:
        for across, down in HEADINGS.values():
            if seed.cells_left and world.is_vacant(cell := (column + across, row + down)):
                bud = world.new_block(Kind.CELL, cell)
                bud.family = seed.family
                world.add(bud)
                events.append(Event(EventKind.CELL_GREW, bud.x, bud.y, grown))
                seed.cells_left -= 1
                grown += 1


_MOVING = Behaviour(rails.BOARDING_TICKS, rails.lay_rail, rails.glide, rails.carry)

BEHAVIOURS = {
    Kind.SIMPLE: Behaviour(),
    Kind.TIMED: Behaviour(TIMED_TICKS, each_tick=_run_out),
    Kind.ONCE: Behaviour(each_tick=_vanish_once_left),
    Kind.BOUNCY: Behaviour(underfoot=_bounce),
    Kind.HORIZONTAL: _MOVING,
    Kind.VERTICAL: _MOVING,
    Kind.EXPLODING: Behaviour(FUSE_TICKS, each_tick=_burn),
    Kind.CELL: Behaviour(GROWTH_TICKS, _sow, _grow),
    Kind.PORTAL: Behaviour(underfoot=portals.send_hero),
}
