"""Where cells fall on the stage. On an upright display the room is seen from its end."""

from functools import cache
from typing import NamedTuple

from pentacade.games.roadhouse.rules.grid import COLUMNS, ROWS, Heading, Stride
from pentacade.shell.draw.geometry import Point, Rect
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE, Stage
from pentacade.shell.host.environment import Display

CELL_WIDTH, CELL_HEIGHT = 100, 80
FEET_BELOW_CENTRE = 16
_WIDE_BOX = Rect(100, 262, COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT)
_UPRIGHT_BOX = Rect(30, 290, ROWS * CELL_WIDTH, COLUMNS * CELL_HEIGHT)
_UPRIGHT_SIZE = 760, 1640
# The centre of the first cell.
_WIDE_X, _WIDE_Y = _WIDE_BOX.left + CELL_WIDTH / 2, _WIDE_BOX.top + CELL_HEIGHT / 2
_UPRIGHT_X, _UPRIGHT_Y = _UPRIGHT_BOX.left + CELL_WIDTH / 2, _UPRIGHT_BOX.top + CELL_HEIGHT / 2


def room_stage(display: Display) -> Stage:
    upright = display.height_px > display.width_px
    return Stage.fixed(display, *(_UPRIGHT_SIZE if upright else (LONG_SIDE, SHORT_SIDE)))


class Floor(NamedTuple):
    """The mapping from the room's cells to places on the stage."""

    upright: bool
    """Columns run down the screen and rows across it, which doubles a cell's size on a phone."""

    @property
    def box(self) -> Rect:
        return _UPRIGHT_BOX if self.upright else _WIDE_BOX

    def turned(self, pair: Heading) -> Heading:
        """A heading, a cell or a size as it is seen."""
        return (pair[1], pair[0]) if self.upright else pair

    def centre(self, column: float, row: float) -> Point:
        if self.upright:
            return _UPRIGHT_X + row * CELL_WIDTH, _UPRIGHT_Y + column * CELL_HEIGHT
        return _WIDE_X + column * CELL_WIDTH, _WIDE_Y + row * CELL_HEIGHT

    def feet(self, column: float, row: float) -> Point:
        x, y = self.centre(column, row)
        return x, y + FEET_BELOW_CENTRE

    def striding(self, stride: Stride, blend: float) -> Point:
        """Where the feet are, this far between two ticks."""
        if stride.left_ticks <= blend:
            return _feet_in(self, stride.cell)
        return self.along(stride, max(1 - (stride.left_ticks - blend) / stride.ticks, 0))

    def along(self, stride: Stride, fraction: float) -> Point:
        """Where the feet are at this fraction of a stride."""
        (from_x, from_y), (x, y) = _feet_in(self, stride.origin), _feet_in(self, stride.cell)
        return from_x + (x - from_x) * fraction, from_y + (y - from_y) * fraction


@cache
def _feet_in(floor: Floor, cell: tuple[int, int]) -> Point:
    return floor.feet(*cell)
