"""Where the view sits on a display, and what fills the window beyond the room's painting."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from pentacade.games.imhotep.level import ImhotepLevel
from pentacade.games.imhotep.view.look import THEME, TILE_PX, VIEW
from pentacade.shell.controls.touch import TouchControl, box_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import SHORT_SIDE, Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Capability, Display
from pentacade.sim.platformer.grid import SOLID, Grid

SHAKE_PX = 8
"""The furthest that a shake moves the room."""

_THUMBS_HEIGHT = 64
"""In the menus' units. The touch buttons then reach only into the row that the bar covers."""
_MAX_STRETCH = 1.27
"""A frame is drawn smaller, which is cheaper, if fitting stretches it by no more than this."""
_THUMB_GAP_PX = 3
_MASONRY_PX = 192


def stage_of(context: GameContext, display: Display) -> Stage:
    return stage_for(display, has_touch=Capability.TOUCH in context.environment.capabilities)


@lru_cache(maxsize=4)
def stage_for(display: Display, *, has_touch: bool) -> Stage:
    """The stage for a room: the view, as large as fits. On a phone it leaves room for thumbs."""
    menus, free = Stage.fluid(display), display
    if has_touch and menus.height < SHORT_SIDE:
        left, top, right, bottom = display.insets_px
        bottom += round(_THUMBS_HEIGHT * menus.scale)
        free = replace(display, insets_px=(left, top, right, bottom))
    return replace(Stage.fixed(free, VIEW.width, VIEW.height), display=display)


def oversample_for(stage: Stage) -> float:
    """How many times its size to draw a frame at, for the art's pixels to be whole."""
    whole = math.floor(stage.scale)
    if whole * _MAX_STRETCH < stage.scale:
        whole += 1
    return whole / max(stage.scale, 0.5)


def px_under_view(stage: Stage) -> float:
    """How much of the display is free below the view, clear of a phone's home bar."""
    display = stage.display
    return stage.from_pixels(0, display.height_px - display.insets_px[3])[1] - VIEW.bottom


def span_between_thumbs(stage: Stage, controls: Iterable[TouchControl]) -> tuple[float, float]:
    """The left and right of the part of the view's foot that no touch control covers."""
    menus, first, last = Stage.fluid(stage.display), VIEW.left, VIEW.right
    for control in controls:
        box = box_of(control, menus)
        left, right = (stage.from_pixels(*menus.to_pixels(x, 0))[0] for x in (box.left, box.right))
        if control.x > 0:
            first = max(first, round(right) + _THUMB_GAP_PX)
        else:
            last = min(last, round(left) - _THUMB_GAP_PX)
    return first, last


def strips_round(inner: Rect, outer: Rect) -> list[Rect]:
    """The rectangles that cover what is inside `outer` but not inside `inner`."""
    strips = (
        outer._replace(width=inner.left - outer.left),
        outer._replace(left=inner.right, width=outer.right - inner.right),
        inner._replace(top=outer.top, height=inner.top - outer.top),
        inner._replace(top=inner.bottom, height=outer.bottom - inner.bottom),
    )
    return [strip for strip in strips if min(strip.width, strip.height) > 0]


def draw_beyond(canvas: Canvas, level: ImhotepLevel, painted: Rect, shown: Rect) -> None:
    """Draws what shows round a room's painting: its stone goes on, and so do its pits."""
    if not (painted.holds(shown.left, shown.top) and painted.holds(shown.right, shown.bottom)):
        area = shown.on_grid(_MASONRY_PX)
        canvas.layer(_draw_masonry, level.cluster, level.layout.grid, painted, area)


def _draw_masonry(canvas: Canvas, look: int, grid: Grid, painted: Rect, area: Rect) -> None:
    for top in range(int(area.top), int(area.bottom), _MASONRY_PX):
        for left in range(int(area.left), int(area.right), _MASONRY_PX):
            square = Rect(left, top, _MASONRY_PX, _MASONRY_PX)
            if not (painted.holds(left, top) and painted.holds(square.right, square.bottom)):
                canvas.box(f"surround/{look}", square)
    depth = area.bottom - painted.bottom
    for column in range(grid.columns) if depth > 0 else ():
        if not grid.at(column, grid.rows - 1) & SOLID:
            canvas.fill(Rect(column * TILE_PX, painted.bottom, TILE_PX, depth), THEME.ground)
