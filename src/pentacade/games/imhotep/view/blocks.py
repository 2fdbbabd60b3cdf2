"""Conjured blocks with their rails and timers, and the preview of the next one."""

import math

from pentacade.games.imhotep.names import REFUSALS
from pentacade.games.imhotep.rules import placing
from pentacade.games.imhotep.rules.behaviours import BEHAVIOURS, WARNINGS_AT_TICKS
from pentacade.games.imhotep.rules.block import Block, Rail
from pentacade.games.imhotep.rules.layout import Kind, centre_of
from pentacade.games.imhotep.rules.portals import open_portal, way_out_of
from pentacade.games.imhotep.rules.rails import rail_for
from pentacade.games.imhotep.rules.stock import TAKE_BACK_TICKS
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.view.look import (
    GOLD,
    INK,
    MAGIC,
    RED,
    TEXT,
    TILE_PX,
    VIOLET,
    cell_box,
    frame,
    in_pixels,
)
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, lerp
from pentacade.shell.draw.interpolation import Interpolator
from pentacade.shell.texts import _
from pentacade.sim.input import Cell

GLOWS = {
    Kind.SIMPLE: MAGIC,
    Kind.TIMED: GOLD,
    Kind.ONCE: VIOLET,
    Kind.BOUNCY: 0x9AD850,
    Kind.HORIZONTAL: 0x70A8FF,
    Kind.VERTICAL: 0x90E0FF,
    Kind.EXPLODING: RED,
    Kind.CELL: 0xFF98C8,
    Kind.PORTAL: 0x70A8FF,
}
WAY_OUT_GLOW = 0xFF9C38
_WITH_TIMERS = Kind.TIMED, Kind.EXPLODING
_HALF_PX = TILE_PX // 2
_FLASH_TICKS = 9
_STREAM_GAP_PX, _STREAM_PX_PER_S = 12, 30
_LINK_PX = 8
_REFUSAL_S = 1.5
_REFUSAL_TEXT = TEXT._replace(colour=0xFFC0B0, outline=1, outline_colour=INK)


def middle_of(block: Block, interpolator: Interpolator, blend: float) -> tuple[int, int]:
    """Where a block is drawn. Only one on a rail is ever between two places."""
    x, y = in_pixels(*interpolator.at(block.id, blend) if block.rail else (block.x, block.y))
    return x, y - _HALF_PX


def draw_underlays(
    canvas: Canvas, world: ImhotepWorld, interpolator: Interpolator, blend: float, time_s: float
) -> None:
    """Rails, glows and the streams between portals, which go behind everything that moves."""
    for block in world.blocks:
        if block.rail:
            canvas.layer(_draw_rail, block.rail)
        if block.kind is not Kind.CELL:
            x, y = middle_of(block, interpolator, blend)
            is_way_out = block.kind is Kind.PORTAL and not block.is_way_in
            glow = WAY_OUT_GLOW if is_way_out else GLOWS[block.kind]
            canvas.sprite("halo/large", x, y, alpha=0.8, tint=glow)
        if block.kind is Kind.PORTAL and (way_out := way_out_of(world, block)):
            _draw_stream(canvas, block.cell, way_out.cell, time_s)
        if block.kind is Kind.EXPLODING:
            _draw_blast_reach(canvas, block.cell, 1 - block.ticks_left / _life_ticks(block))


def draw_block(
    canvas: Canvas,
    world: ImhotepWorld,
    block: Block,
    x: float,
    y: float,
    time_s: float,
    blink: float,
    *,
    calm: bool,
) -> None:
    """A block with its middle at (x, y)."""
    has_timer = block.kind in _WITH_TIMERS
    is_going = has_timer and block.ticks_left < WARNINGS_AT_TICKS[1]
    if block.trodden and block.kind is Kind.ONCE and not calm:
        x += int(time_s * 14) % 2
    alpha = blink if is_going and block.kind is Kind.TIMED else 1
    canvas.sprite(_sprite(block, time_s), x, y, alpha=alpha)
    flash = 0.0 if calm else 1 - (world.ticks - block.placed_tick) / _FLASH_TICKS
    if is_going and block.kind is Kind.EXPLODING:
        flash = 1 - blink
    if flash > 0:
        canvas.sprite("block/flash", x, y, alpha=flash)
    if has_timer:
        bar = Rect(x - _HALF_PX + 3, y + _HALF_PX - 8, TILE_PX - 6, 5)
        canvas.fill(bar, INK)
        width = round((bar.width - 2) * block.ticks_left / _life_ticks(block))
        canvas.fill(bar.grown(-1)._replace(width=width), RED if is_going else 0xFFF8E8)
    receipt = world.stock.receipt
    if receipt and receipt.family == block.id and (ticks := placing.take_back_ticks(world)):
        alpha = clamp(4 * ticks / TAKE_BACK_TICKS)
        canvas.sprite("hud/take-back", x + _HALF_PX, y - _HALF_PX, alpha=alpha)


def draw_placement_preview(
    canvas: Canvas, world: ImhotepWorld, cell: Cell, view: Rect, time_s: float, rested_s: float
) -> None:
    """Draws the block that a click would place in a cell, or the reason that it would not."""
    kind, box = world.stock.selected, cell_box(cell)
    refusal = placing.refusal(world, kind, cell)
    way_in = open_portal(world) if kind is Kind.PORTAL else None
    dashes = frame("ghost", time_s, 4, 8)
    if refusal is None:
        _draw_reach_preview(canvas, world, kind, cell)
        if way_in:
            _draw_stream(canvas, way_in.cell, cell, time_s)
        end = "-out-0" if way_in else "-in-0" if kind is Kind.PORTAL else ""
        canvas.sprite(f"block/{kind}{end}", box.x, box.y, alpha=0.55)
        canvas.sprite(dashes, box.x, box.y, tint=MAGIC)
        return
    # A cursor left lying, or still on the block that it placed, is no mistake.
    if rested_s > _REFUSAL_S or world.block_at(*centre_of(cell)):
        canvas.sprite(dashes, box.x, box.y, alpha=0.5)
        return
    canvas.sprite(dashes, box.x, box.y, tint=RED, alpha=0.8)
    canvas.sprite("bit/refused", box.x, box.y)
    reason = _(REFUSALS[refusal])
    half = canvas.text_width(reason, _REFUSAL_TEXT) // 2 + 2
    x = clamp(box.x, view.left + half, view.right - half)
    canvas.text(reason, x, max(box.top - 7, view.top + 6), _REFUSAL_TEXT)


def _life_ticks(block: Block) -> int:
    return BEHAVIOURS[block.kind].first_ticks


def _sprite(block: Block, time_s: float) -> str:
    if block.kind is Kind.PORTAL:
        return frame("block/portal-in" if block.is_way_in else "block/portal-out", time_s, 4, 10)
    if block.kind is Kind.CELL and block.id != block.family:
        return frame("block/cell", time_s + block.id * 0.7, 3, 1)
    return f"block/{block.kind}"


def _draw_reach_preview(canvas: Canvas, world: ImhotepWorld, kind: Kind, cell: Cell) -> None:
    if rail := rail_for(world, kind, cell):
        with canvas.faded(0.6):
            _draw_rail(canvas, rail)
    if kind is Kind.EXPLODING:
        _draw_blast_reach(canvas, cell, 0)


def _draw_blast_reach(canvas: Canvas, cell: Cell, burnt: float) -> None:
    reach = cell_box(cell).grown(TILE_PX)
    canvas.fill(reach, RED, 0.08 + 0.17 * burnt)
    canvas.outline(reach, RED, 1, 0.5 + 0.5 * burnt)


def _draw_stream(canvas: Canvas, way_in: Cell, way_out: Cell, time_s: float) -> None:
    """Draws the dots that flow from a portal's way in to its way out."""
    canvas.layer(_draw_dots, way_in, way_out, int(time_s * _STREAM_PX_PER_S) % _STREAM_GAP_PX)


def _draw_dots(canvas: Canvas, way_in: Cell, way_out: Cell, first_px: int) -> None:
    first, last = cell_box(way_in), cell_box(way_out)
    length = round(math.dist(first[:2], last[:2]))
    for along in range(first_px, length, _STREAM_GAP_PX):
        fraction = along / length
        x, y = round(lerp(first.x, last.x, fraction)), round(lerp(first.y, last.y, fraction))
        canvas.sprite("bit/dot", x, y, tint=GLOWS[Kind.PORTAL] if fraction < 0.5 else WAY_OUT_GLOW)


def _draw_rail(canvas: Canvas, rail: Rail) -> None:
    first, last = map(cell_box, sorted(rail))
    for x in range(int(first.x), int(last.x), _LINK_PX):
        canvas.sprite("rail/across", x, first.y - 2)
    for y in range(int(first.y), int(last.y), _LINK_PX):
        canvas.sprite("rail/down", first.x - 2, y)
    for end in first, last:
        canvas.sprite("rail/end", end.x, end.y)
