"""Marks that point past what is in view: the way to the door, and how far a portal reaches."""

from pentacade.games.imhotep.rules.layout import Kind
from pentacade.games.imhotep.rules.portals import PORTAL_RANGE_CELLS, open_portal
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.view.blocks import WAY_OUT_GLOW
from pentacade.games.imhotep.view.framing import strips_round
from pentacade.games.imhotep.view.look import INK, TILE_PX, cell_box
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, wave
from pentacade.sim.input import Cell

_INSET_PX = 24, 72
"""Clear of the HUD, the bar and the pause button."""
_ARROW_PX = 16


def draw_way_to_door(canvas: Canvas, door: Cell, seen: Rect, time_s: float) -> None:
    """Draws a pointer to the door at the view's edge. It fades as the door comes in."""
    box = cell_box(door)
    across, down = box.x - seen.x, box.top - seen.y
    beyond_x, beyond_y = abs(across) - seen.width / 2, abs(down) - seen.height / 2
    if (alpha := clamp(max(beyond_x, beyond_y) / TILE_PX)) <= 0:
        return
    inside = seen.grown(-_INSET_PX[0], -_INSET_PX[1])
    x, y = clamp(box.x, inside.left, inside.right), clamp(box.top, inside.top, inside.bottom)
    reach = _ARROW_PX + round(wave(time_s, 1.2))
    canvas.sprite("hud/door", x, y, alpha=alpha)
    if beyond_x > beyond_y:
        way = 1 if across > 0 else -1
        canvas.sprite("hud/onward", x + way * reach, y, stretch_x=way, alpha=alpha)
    else:
        way = 1 if down > 0 else -1
        canvas.sprite("hud/next", x, y + way * reach, stretch_y=way, alpha=alpha)


def draw_portal_reach(canvas: Canvas, world: ImhotepWorld, seen: Rect) -> None:
    """While a way in waits for its way out, what is too far for that lies in shadow."""
    if world.stock.selected is not Kind.PORTAL or not (way_in := open_portal(world)):
        return
    reach = cell_box(way_in.cell).grown(PORTAL_RANGE_CELLS * TILE_PX)
    for shadow in strips_round(reach, seen):
        canvas.fill(shadow, INK, 0.5)
    canvas.outline(reach.grown(2), WAY_OUT_GLOW, 2)
