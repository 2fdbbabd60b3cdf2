"""Horizontal and vertical blocks: where their rail lies, and how they move along it."""

from typing import TYPE_CHECKING

from pentacade.games.imhotep.rules.block import Block, Rail
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import CRACKED, HALF_TILE, Heading, Kind
from pentacade.sim.input import Cell
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import SOLID, TILE, Grid, feet_in
from pentacade.sim.platformer.solids import Solid, shift
from pentacade.sim.units import sign
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld

RAIL_CELLS = 5
GLIDE_SPEED = TILE // 32
"""It divides a tile, so a block always comes to rest flush with what stops it."""
BOARDING_TICKS = 75
TURNING_TICKS = 40


def rail_for(world: "ImhotepWorld", kind: Kind, cell: Cell) -> Rail | None:
    """The rail that a block placed here would get; None for a kind that does not move.

    It leads up, or away from Imhotep. What stone cuts off that end is added to the other.
    """
    if kind is Kind.VERTICAL:
        across, down = 0, -1
    elif kind is Kind.HORIZONTAL:
        across, down = (1 if feet_in(cell)[0] >= world.hero.x else -1), 0
    else:
        return None
    stone = world.layout.grid
    ahead = _clear_cells(stone, cell, (across, down), RAIL_CELLS - 1)
    behind = _clear_cells(stone, cell, (-across, -down), RAIL_CELLS - 1 - ahead)
    column, row = cell
    return Rail(
        (column - across * behind, row - down * behind),
        (column + across * ahead, row + down * ahead),
    )


def lay_rail(world: "ImhotepWorld", block: Block) -> None:
    block.rail = rail_for(world, block.kind, block.cell)


def speed_of(block: Block) -> tuple[int, int]:
    if not block.rail or block.ticks_left:
        return 0, 0
    x, y = feet_in(block.rail.last if block.way > 0 else block.rail.first)
    return sign(x - block.x) * GLIDE_SPEED, sign(y - block.y) * GLIDE_SPEED


def glide(world: "ImhotepWorld", block: Block, events: list[Event]) -> None:
    if block.ticks_left:
        block.ticks_left -= 1
        return
    across, down = speed_of(block)
    here, to = (block.x, block.y), (block.x + across, block.y + down)
    others = [solid for solid in world.hero.solids if solid != here]
    bodies: list[Body] = [world.hero, *world.snakes]
    if to != here and _is_clear(world, to, others) and shift(here, to, bodies, world.grid, others):
        block.x, block.y = to
        world.list_solids()
        return
    block.way, block.ticks_left = -block.way, TURNING_TICKS
    events.append(Event(EventKind.BLOCK_TURNED, block.x, block.y, subject=block.kind))


def carry(world: "ImhotepWorld", block: Block, events: list[Event]) -> None:
    world.hero.drift_x, world.hero.drift_y = speed_of(block)
    if world.standing_on != block.id:
        events.append(Event(EventKind.RODE, block.x, block.y, subject=block.kind))


def _clear_cells(stone: Grid, cell: Cell, heading: Heading, max_cells: int) -> int:
    """How many cells a rail can run this way. It runs on through cracked stone."""
    for count in range(max_cells):
        column, row = cell[0] + heading[0] * (count + 1), cell[1] + heading[1] * (count + 1)
        if not 0 <= row < stone.rows or stone.at(column, row) & (SOLID | CRACKED) == SOLID:
            return count
    return max_cells


def _is_clear(world: "ImhotepWorld", to: Solid, others: list[Solid]) -> bool:
    x, y = to
    grid = world.grid
    first = grid.at((x - HALF_TILE) // TILE, (y - TILE) // TILE)
    last = grid.at((x + HALF_TILE - 1) // TILE, (y - 1) // TILE)
    for other_x, other_y in others + [(saw.x, saw.y + HALF_TILE) for saw in world.saws]:
        if abs(x - other_x) < TILE and abs(y - other_y) < TILE:
            return False
    return not (first | last) & SOLID
