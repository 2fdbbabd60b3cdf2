"""What an exploding block does to its own cell and the eight round it."""

from typing import TYPE_CHECKING

from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import CRACKED, HALF_TILE, Box, Danger, Kind
from pentacade.sim.platformer.grid import TILE, feet_in
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld

BLAST_REACH = TILE * 3 // 2
"""From the block's centre, across and up or down."""
CHAIN_TICKS = 10
"""An exploding block that a blast reaches goes off this much later."""


def explode(world: "ImhotepWorld", charge: Block, events: list[Event]) -> None:
    world.remove(charge, EventKind.EXPLODED, events)
    _blow_walls(world, charge, events)
    _break_blocks(world, charge, events)
    blast = Box(charge.x, charge.y - HALF_TILE + BLAST_REACH, BLAST_REACH, 2 * BLAST_REACH)
    for snake in [snake for snake in world.snakes if snake.touches(*blast)]:
        snake.wound(world, Danger.BLAST, events)
    if world.hero.touches(*blast):
        world.hurt(Danger.BLAST, events)


def _blow_walls(world: "ImhotepWorld", charge: Block, events: list[Event]) -> None:
    column, row = charge.cell
    around = ((column + across, row + down) for down in (-1, 0, 1) for across in (-1, 0, 1))
    cracked = [cell for cell in around if world.grid.at(*cell) & CRACKED]
    world.grid = world.grid.changed(dict.fromkeys(cracked, 0))
    events.extend(Event(EventKind.WALL_BLOWN, *feet_in(at), n) for n, at in enumerate(cracked))


def _break_blocks(world: "ImhotepWorld", charge: Block, events: list[Event]) -> None:
    reach = BLAST_REACH + HALF_TILE
    reached = [
        block
        for block in world.blocks
        if abs(block.x - charge.x) < reach and abs(block.y - charge.y) < reach
    ]
    for block in reached:
        world.stock.note_use(block.family)
        if block.kind is Kind.EXPLODING:
            block.ticks_left = min(block.ticks_left, CHAIN_TICKS)
        else:
            world.remove(block, EventKind.BLOCK_BROKEN, events)
    for block in reached:
        if block.kind is Kind.PORTAL:
            for other_end in world.family(block.family):
                world.remove(other_end, EventKind.BLOCK_VANISHED, events)
