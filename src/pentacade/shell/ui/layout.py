"""Puts widgets in a column, a row or a grid."""

from collections.abc import Sequence
from typing import TypeVar

from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.ui.widgets import Widget

W = TypeVar("W", bound=Widget)

GAP = 14


def column_height(rows: int, height: float = TOUCH_SIZE, gap: float = GAP) -> float:
    return max(rows * (height + gap) - gap, 0)


def grid(
    widgets: Sequence[W], area: Rect, columns: int, height: float = TOUCH_SIZE, gap: float = GAP
) -> list[W]:
    """Rows from the top of an area, filling its width. A short last row is centred."""
    step = (area.width + gap) / columns
    for number, widget in enumerate(widgets):
        line, place = divmod(number, columns)
        missing = max((line + 1) * columns - len(widgets), 0)
        left = area.left + (place + missing / 2) * step
        widget.box = Rect(left, area.top + line * (height + gap), step - gap, height)
    return list(widgets)


def column(widgets: Sequence[W], area: Rect, height: float = TOUCH_SIZE) -> list[W]:
    return grid(widgets, area, 1, height)


def row(widgets: Sequence[W], area: Rect) -> list[W]:
    return grid(widgets, area, max(len(widgets), 1), area.height)


def row_with_squares(first: W, squares: Sequence[W], area: Rect) -> list[W]:
    """One wide widget, and after it square ones, which as buttons show only their icons."""
    taken = len(squares) * (area.height + GAP)
    first.box = area._replace(width=area.width - taken)
    return [first, *row(squares, area._replace(left=first.box.right + GAP, width=taken - GAP))]


def row_with_wide_ends(widgets: Sequence[W], area: Rect) -> list[W]:
    """A row of squares, between a first and a last widget that share the rest of the width."""
    first, *squares, last = widgets
    end_width = (area.width - len(squares) * (area.height + GAP) - GAP) / 2
    last.box = area._replace(left=area.right - end_width, width=end_width)
    before = area._replace(width=area.width - end_width - GAP)
    return [*row_with_squares(first, squares, before), last]
