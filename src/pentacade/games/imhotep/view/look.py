"""The game's colours, lettering and measures. The view draws in the art's own pixels."""

from collections.abc import Callable
from dataclasses import dataclass

from pentacade.games.imhotep.rules.sight import VIEW_COLUMNS, VIEW_ROWS
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.ui.theme import Theme
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE

TILE_PX = 32
VIEW = Rect(0, 0, VIEW_COLUMNS * TILE_PX, VIEW_ROWS * TILE_PX)
MENU_UNITS_PER_PX = 2.5
AREA_STEP_PX = 12 * TILE_PX
"""What stands still in a room is recorded again each time that the view has moved this far."""

INK, LINEN, QUIET = 0x1A0F24, 0xFFF8E8, 0x9A8FAE
GOLD, PALE_GOLD, MAGIC, RED, VIOLET = 0xF2B632, 0xFFF09A, 0x5AF0D8, 0xFF7058, 0xC090FF
FLAMES = {1: 0xFFB050, 2: 0xFFA090, 3: 0x70E0FF, 4: 0xFF8030, 5: 0xD0F070, 6: 0xA0B0FF}
FLAMES |= {7: 0xFFE090, 8: 0x80F0D8, 9: 0xF0A0FF}
"""The colour of each level's torchlight."""

TEXT = TextStyle(12, LINEN)
GOLD_TEXT = TEXT._replace(colour=PALE_GOLD)
QUIET_TEXT = TEXT._replace(colour=QUIET)
HEADING = TextStyle(16, PALE_GOLD, "title", 1, INK)
LINE_PX = 14

AlphaOver = Callable[[Rect], float]
"""How strongly to draw over this part of the view."""


@dataclass(frozen=True, slots=True)
class _PixelTheme(Theme):
    """Each face has one size, at which its pixels are those of the art."""

    def body(self, scale: float = 1.0, colour: int | None = None) -> TextStyle:
        return TextStyle(TEXT.size * MENU_UNITS_PER_PX, self.text if colour is None else colour)

    def title(self, scale: float = 1.6) -> TextStyle:
        return TextStyle(HEADING.size * MENU_UNITS_PER_PX, self.heading, "title")

    def over_picture(self, scale: float = 1.0, font: str = "body") -> TextStyle:
        style = self.title() if font == "title" else self.body()
        return style._replace(outline=MENU_UNITS_PER_PX, outline_colour=INK)


THEME = _PixelTheme(GOLD, PALE_GOLD, LINEN, QUIET, LINEN, INK, INK, 0x120A1E)


def in_pixels(x: float, y: float) -> tuple[int, int]:
    """A place in the world's units, on the nearest pixel."""
    return round(x * TILE_PX / TILE), round(y * TILE_PX / TILE)


def cell_box(cell: Cell) -> Rect:
    return Rect(cell[0] * TILE_PX, cell[1] * TILE_PX, TILE_PX, TILE_PX)


def frame(name: str, time_s: float, count: int, per_second: float) -> str:
    """The frame of a looping animation."""
    return f"{name}-{int(time_s * per_second) % count}"


def frame_at(name: str, fraction: float, count: int) -> str:
    """The frame of an animation that plays once, as `fraction` goes from 0 to 1."""
    return f"{name}-{max(min(int(fraction * count), count - 1), 0)}"
