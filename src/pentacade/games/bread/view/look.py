"""The scale, colours and lettering that the view and the screens share."""

from pentacade.games.bread.rules.layout import Colour
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.ui.theme import Theme
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE

TILE_SIZE = 80
"""A tile's side in stage units, so that the stage shows 20 tiles across."""
AREA_STEP = 5 * TILE_SIZE
"""What stands still in a level is recorded again each time that the view has moved this far."""

COCOA, BROWN, CREAM, GOLD, BERRY = 0x4A1F24, 0x7A4030, 0xFFF6E6, 0xFFD060, 0xC23048
FIRELIGHT = 0xFF9030
TINTS = {
    Colour.RED: 0xF2484F,
    Colour.YELLOW: 0xFFCB2E,
    Colour.BLUE: 0x3B9BF0,
    Colour.GREEN: 0x3FC46E,
}

THEME = Theme(
    accent=0xFFB84C,
    heading=GOLD,
    text=0xFFF0D4,
    quiet=0xD8AC94,
    button_text=CREAM,
    focus_text=COCOA,
    outline=0x3A1624,
    ground=0x24101E,
)


def on_linen(size: float, colour: int = BROWN) -> TextStyle:
    """Lettering for a label or a page."""
    return TextStyle(size, colour, "title")


def on_stage(x: int, y: int) -> tuple[float, float]:
    """A place in the world's units, in stage units."""
    return x * TILE_SIZE / TILE, y * TILE_SIZE / TILE


def foot_of(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * TILE_SIZE, (cell[1] + 1) * TILE_SIZE


def centre_of(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * TILE_SIZE, (cell[1] + 0.5) * TILE_SIZE
