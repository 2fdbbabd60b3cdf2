"""The glyphs of a level editor's buttons and tools. A game may restyle any by its name."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.shell.icons import BOX
from art.shell.palette import WHITE
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Box, arc, ellipse, polar, rectangle

_INK = "#2e1018"
_TURNS = range(0, 360, 90)


def pictures() -> Iterator[Picture]:
    for name, glyph in _glyphs().items():
        yield Picture(f"editor/{name}", glyph, BOX)
    dots = "".join(ellipse(x, 0, 2.3) for x in (-6.5, 0, 6.5))
    more = fill(ellipse(0, 0, 16), _INK) + fill(ellipse(0, 0, 13), "#fff6e6") + fill(dots, _INK)
    yield Picture("editor/more", more, Box.centred(36))


def _glyphs() -> dict[str, Svg]:
    head = "M-18 -6L-7 -15.5V3.5Z"
    undo = _line("M-8 -6H6a10.5 10.5 0 0 1 0 21H-6") + fill(head, WHITE) + _line(head, 3)
    lens = _line(ellipse(-4, -4, 13.5), 4.2) + _line("M7 7L17 17", 6.5)
    return {
        "undo": undo,
        "redo": place(undo, scale_x=-1),
        "zoom-in": lens + _line("M-10 -4H2M-4 -10V2", 3.6),
        "zoom-out": lens + _line("M-10 -4H2", 3.6),
        "plus": _line("M-14 0H14M0 -14V14", 7),
        "minus": _line("M-14 0H14", 7),
        "move": "".join(place(_line("M0 0H19M12 -7L19 0L12 7", 4.2), degrees=d) for d in _TURNS),
        "select": "".join(place(_dashed_corner(), degrees=turn) for turn in _TURNS),
        "erase": _eraser(),
        "turn": _turning_arrows(),
    }


def _line(shape: str, width: float = 5.5) -> Svg:
    return stroke(shape, WHITE, width)


def _dashed_corner() -> Svg:
    return _line("M-17 -10V-17H-10M-2.5 -17H2.5", 4.2)


def _eraser() -> Svg:
    rubber = _line(rectangle(-17, -9, 34, 18, 4), 4) + fill(rectangle(-4, -9, 21, 18, 3), WHITE)
    return place(rubber, 1, -2, degrees=-45) + _line("M-4 18H18", 4)


def _turning_arrows() -> Svg:
    tip = "M0 -6V6L9 0Z"
    head = place(fill(tip, WHITE) + _line(tip, 3), *polar(15, -60), degrees=36)
    arrow = _line(arc(15, -170, -60), 4.6) + head
    return arrow + place(arrow, degrees=180)
