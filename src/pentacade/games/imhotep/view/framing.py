"""Where the view sits on a display. It is the same on every device, and masonry fills the rest."""

from dataclasses import replace

from pentacade.games.imhotep.view.look import GOLD, INK, VIEW
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import SHORT_SIDE, Stage
from pentacade.shell.host.environment import Display

BLEED_PX = 4
"""A 16:9 display is this much taller than the view, above and below."""
SHOWN = VIEW.grown(0, BLEED_PX)

_MIN_KEPT_FRACTION = 0.8
_THUMBS_HEIGHT = 64
"""In the menus' units. The touch buttons then reach only into the row that the bar covers."""
_MASONRY_PX = 192
_FRAME = (4, 0xA8641E), (3, GOLD), (2, 0xA8641E)
"""Without it, the edge of the view would look like a wall of the room."""


def stage_for(display: Display, *, has_touch: bool) -> Stage:
    """The stage for a room on this display.

    It leaves room for thumbs on a phone, and has whole pixels where that costs little.
    """
    menus, free = Stage.fluid(display), display
    if has_touch and menus.height < SHORT_SIDE:
        left, top, right, bottom = display.insets_px
        bottom += round(_THUMBS_HEIGHT * menus.scale)
        free = replace(display, insets_px=(left, top, right, bottom))
    stage = Stage.fixed(free, VIEW.width, VIEW.height)
    scale = (
        int(stage.scale) if int(stage.scale) >= stage.scale * _MIN_KEPT_FRACTION else stage.scale
    )
    x, y = stage.to_pixels(VIEW.x, VIEW.y)
    corner = round(x - VIEW.x * scale), round(y - VIEW.y * scale)
    return Stage(VIEW.width, VIEW.height, scale, *corner, display)


def px_under_view(stage: Stage) -> float:
    """How much of the display is free below the room, clear of a phone's home bar."""
    display = stage.display
    return stage.from_pixels(0, display.height_px - display.insets_px[3])[1] - VIEW.bottom


def strips_round(inner: Rect, outer: Rect) -> list[Rect]:
    """The rectangles that cover what is inside `outer` but not inside `inner`."""
    strips = (
        outer._replace(width=inner.left - outer.left),
        outer._replace(left=inner.right, width=outer.right - inner.right),
        inner._replace(top=outer.top, height=inner.top - outer.top),
        inner._replace(top=inner.bottom, height=outer.bottom - inner.bottom),
    )
    return [strip for strip in strips if min(strip.width, strip.height) > 0]


def draw_surround(canvas: Canvas, look: int) -> None:
    if showing := strips_round(SHOWN, canvas.stage.window):
        for strip in showing:
            draw_masonry(canvas, look, strip)
        canvas.outline(SHOWN.grown(5), INK, 5)
        for grown, colour in _FRAME:
            canvas.outline(SHOWN.grown(grown), colour, 1)


def draw_masonry(canvas: Canvas, look: int, box: Rect) -> None:
    with canvas.clipped(box):
        for top in _starts(box.top, box.bottom):
            for left in _starts(box.left, box.right):
                canvas.box(f"surround/{look}", (left, top, _MASONRY_PX, _MASONRY_PX))


def _starts(low: float, high: float) -> range:
    return range(int(low // _MASONRY_PX) * _MASONRY_PX, int(high) + 1, _MASONRY_PX)
