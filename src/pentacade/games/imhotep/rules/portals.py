"""Portals: two blocks of one family. What reaches the way in appears at the way out."""

from typing import TYPE_CHECKING

from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import HALF_TILE, Box
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld

PORTAL_RANGE_CELLS = 7
"""Across, and up or down."""


def way_out_of(world: "ImhotepWorld", block: Block) -> Block | None:
    """The other end of a portal, or None unless this is a way in whose way out is placed."""
    if not block.is_way_in:
        return None
    return next((end for end in world.family(block.family) if end is not block), None)


def open_portal(world: "ImhotepWorld") -> Block | None:
    """The way in that is still waiting for its way out."""
    ways_in = (block for block in world.blocks if block.is_way_in)
    return next((block for block in ways_in if not way_out_of(world, block)), None)


def has_room_on(world: "ImhotepWorld", top: Box, half_width: int, height: int) -> bool:
    """Whether a body of this size could stand on top of a block."""
    arrival = Body(top.x, top.y - TILE, half_width, height)
    return not arrival.is_in_solid(world.grid) and not any(
        arrival.touches(*solid, HALF_TILE, TILE) for solid in world.hero.solids
    )


def send(world: "ImhotepWorld", body: Body, block: Block, who: str, events: list[Event]) -> bool:
    """Stand a body on the way out, if the block leads to one and there is room."""
    way_out = way_out_of(world, block)
    if not way_out or not has_room_on(world, way_out.box, body.half_width, body.height):
        return False
    events.append(Event(EventKind.PORTAL_ENTERED, body.x, body.y, subject=who))
    body.x, body.y = way_out.x, way_out.y - TILE
    body.speed_x = 0
    events.append(Event(EventKind.TELEPORTED, body.x, body.y, subject=who))
    return True


def send_hero(world: "ImhotepWorld", block: Block, events: list[Event]) -> None:
    if send(world, world.hero, block, "hero", events):
        world.daze()
