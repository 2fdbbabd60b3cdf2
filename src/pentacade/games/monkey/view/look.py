"""Coding Monkey's colours and measures on screen. A stage unit is one pixel of the field."""

from functools import cache, lru_cache

from pentacade.games.monkey.rules.field import HEIGHT_PX, PIXEL, WIDTH_PX, sway
from pentacade.games.monkey.rules.things import Branch, Kind, Thing
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.host.environment import Display
from pentacade.shell.texts import _, number
from pentacade.shell.ui.theme import Theme

CYAN, RIPE, LIME, RED, PURPLE = 0x6FFFF0, 0xFFDC3C, 0x9BE04C, 0xFF6870, 0xD090FF
AMBER, CREAM, NIGHT = 0xFFB424, 0xFFF6DC, 0x061828
COLOURS = {
    Kind.VIRUS: PURPLE,
    Kind.SUPER_VIRUS: RED,
    Kind.HORSE: RED,
    Kind.COFFEE: 0xE8A870,
    Kind.BEER: AMBER,
    Kind.BANANA: RIPE,
}

THEME = Theme(
    accent=LIME,
    heading=RIPE,
    text=0xE4FAF0,
    quiet=0x8AD0C8,
    button_text=CREAM,
    focus_text=0x4A2418,
    outline=NIGHT,
    ground=NIGHT,
)

MIDDLE_X = WIDTH_PX / 2
PX_PER_METRE = 20
_PARTS_OF_A_TICK = 256


@cache
def outlined(size: float, colour: int = CREAM) -> TextStyle:
    return TextStyle(size, colour, "title", size / 8, NIGHT)


def metres(height_px: int) -> str:
    return _("{height} m").format(height=number(height_px // PX_PER_METRE))


def on_canvas(x: int, y: int) -> tuple[float, float]:
    """A place in the rules, in pixels with y downward from the ground."""
    return x / PIXEL, -y / PIXEL


def x_between_ticks(thing: Thing | Branch, ticks: int, blend: float) -> float:
    reach, period_ticks, head_start_ticks = thing.swing
    if not reach:
        return thing.x / PIXEL
    parts = round((ticks - 1 + blend + head_start_ticks) * _PARTS_OF_A_TICK)
    even_period_ticks = period_ticks - period_ticks % 2
    return (thing.x + sway(parts, even_period_ticks * _PARTS_OF_A_TICK, reach)) / PIXEL


@lru_cache(maxsize=2)
def field_stage(display: Display) -> Stage:
    """The field stands on the display's foot, so a tall phone sees further up the tree."""
    scale = max(min(display.width_px / WIDTH_PX, display.height_px / HEIGHT_PX), 0.01)
    left, top = (display.width_px - WIDTH_PX * scale) / 2, display.height_px - HEIGHT_PX * scale
    return Stage(WIDTH_PX, HEIGHT_PX, scale, round(left), round(top), display)


@lru_cache(maxsize=2)
def column_of(stage: Stage) -> Rect:
    """The field, carried on up to the top of the display."""
    return stage.window._replace(left=0, width=WIDTH_PX)


@lru_cache(maxsize=2)
def clear_of_notches(stage: Stage) -> Rect:
    _left, top, _right, bottom = (inset / stage.scale for inset in stage.display.insets_px)
    column = column_of(stage)
    return column._replace(top=column.top + top, height=column.height - top - bottom)
