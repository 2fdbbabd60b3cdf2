"""Where a block may go, placing it, and taking it back. The queries change nothing."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from pentacade.games.imhotep.rules.behaviours import BEHAVIOURS
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import TUNING, WARD, Box, Kind
from pentacade.games.imhotep.rules.portals import PORTAL_RANGE_CELLS, has_room_on, open_portal
from pentacade.games.imhotep.rules.stock import TAKE_BACK_TICKS, Receipt
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import feet_in
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld


class Refusal(StrEnum):
    """Why a block may not be placed."""

    OCCUPIED = auto()
    OUT_OF_STOCK = auto()
    WARDED = auto()
    TOO_FAR = auto()
    """A portal's way out, from its way in."""
    NO_EXIT = auto()
    """There is no room to stand on a portal's way out."""


def refusal(world: "ImhotepWorld", kind: Kind, cell: Cell) -> Refusal | None:
    """Why this kind may not go in this cell now; None if it may."""
    way_in = open_portal(world) if kind is Kind.PORTAL else None
    if not way_in and not world.stock.left(kind):
        return Refusal.OUT_OF_STOCK
    if world.grid.at(*cell) & WARD:
        return Refusal.WARDED
    if not world.is_vacant(cell):
        return Refusal.OCCUPIED
    if way_in:
        column, row = way_in.cell
        if max(abs(cell[0] - column), abs(cell[1] - row)) > PORTAL_RANGE_CELLS:
            return Refusal.TOO_FAR
        if not has_room_on(world, Box.of(cell), TUNING.half_width, TUNING.height):
            return Refusal.NO_EXIT
    return None


def place(world: "ImhotepWorld", cell: Cell, events: list[Event]) -> None:
    stock = world.stock
    kind = stock.selected
    if refused := refusal(world, kind, cell):
        events.append(Event(EventKind.PLACING_REFUSED, *feet_in(cell), subject=refused))
        return
    block = world.new_block(kind, cell)
    way_in = open_portal(world) if kind is Kind.PORTAL else None
    if way_in:
        block.family = way_in.family
        refundable = stock.receipt is not None and stock.receipt.family == way_in.family
    else:
        stock.spend(kind)
        refundable = True
    stock.receipt = (
        Receipt(block.family, kind, world.ticks + TAKE_BACK_TICKS) if refundable else None
    )
    if prepare := BEHAVIOURS[kind].when_placed:
        prepare(world, block)
    world.add(block)
    events.append(Event(EventKind.BLOCK_PLACED, block.x, block.y, subject=kind))


def take_back_ticks(world: "ImhotepWorld") -> int:
    """For how much longer the last block can be taken back; 0 if it cannot."""
    receipt = world.stock.receipt
    return max(receipt.good_until_tick - world.ticks, 0) if receipt else 0


def take_back(world: "ImhotepWorld", events: list[Event]) -> None:
    receipt = world.stock.receipt
    if not receipt or world.ticks > receipt.good_until_tick:
        events.append(Event(EventKind.TAKE_BACK_REFUSED, world.hero.x, world.hero.y))
        return
    for block in world.family(receipt.family):
        world.remove(block, EventKind.BLOCK_TAKEN_BACK, events)
    world.stock.refund(receipt.kind)
