"""White glyphs of about 40 units, for the shell to tint."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.shell.palette import WHITE
from art.vector.paint import Svg, erase, fill, place, stroke
from art.vector.shapes import (
    Box,
    Shape,
    arc,
    ellipse,
    polar,
    rectangle,
    rounded_polygon,
    star,
)

BOX = Box.centred(50)
CUT = "#000"
TRAY = "M-16 5v7q0 4 4 4h24q4 0 4 -4v-7"


def pictures() -> Iterator[Picture]:
    for name, glyph in (_arrows() | _signs() | _things()).items():
        yield Picture(f"icon/{name}", glyph, BOX)
    for number, badge in enumerate(_badges(), 1):
        yield Picture(f"icon/player-{number}", badge, BOX.grown(6), density=2.4)
    # It is shown alone and large, where the others sit beside text.
    yield Picture("icon/rotate-phone", _turning_phone(), BOX, density=4.8)


def _line(shape: Shape, width: float = 5.5) -> Svg:
    return stroke(shape, WHITE, width)


def _solid(shape: Shape) -> Svg:
    """Filled, with its corners softened."""
    return fill(shape, WHITE) + _line(shape, 3)


def _arrows() -> dict[str, Svg]:
    right = _line("M-13 0H13M2 -12L14 0L2 12", 6.5)
    corner = _line("M-16 -6v-10h10", 5)
    head = place(_solid("M0 -7V7L10.5 0Z"), *polar(14, -88), degrees=6)
    return {
        "right": right,
        "down": place(right, degrees=90),
        "left": place(right, degrees=180),
        "up": place(right, degrees=270),
        "back": _line("M-8 -6H6a10.5 10.5 0 0 1 0 21H-6") + _solid("M-18 -6L-7 -15.5V3.5Z"),
        "restart": place(_line(arc(14, -5, 272)) + head, y=2.5),
        "fullscreen": "".join(place(corner, degrees=turn) for turn in range(0, 360, 90)),
        "export": _line(TRAY + "M0 6V-16M-8.5 -8L0 -16.5L8.5 -8", 5),
        "import": _line(TRAY + "M0 -17V5M-8.5 -3L0 5.5L8.5 -3", 5),
        "jump": _solid("M0 -18L15 -3H6V6H-6V-3H-15Z") + _line("M-13 17Q0 11 13 17", 4.5),
    }


def _signs() -> dict[str, Svg]:
    triangle = rounded_polygon([(0, -22), (23, 17), (-23, 17)], 0.14)
    exclamation = stroke("M0 -8V3", CUT, 4.6) + fill(ellipse(0, 10.4, 2.7), CUT)
    tag = rounded_polygon([(-21, 0), (-8, -15), (20, -15), (20, 15), (-8, 15)], 0.16)
    return {
        "play": fill(rounded_polygon([(-12, -20), (21, 0), (-12, 20)], 0.18), WHITE),
        "pause": fill(rectangle(-14, -16, 11, 32, 4) + rectangle(3, -16, 11, 32, 4), WHITE),
        "quit": _line(arc(15, -48, 228)) + _line("M0 -18V-2"),
        "tick": _line("M-15 1L-5 11L15 -11", 7.5),
        "cross": _line("M-12 -12L12 12M12 -12L-12 12", 7.5),
        "star": place(fill(star(23, 11, 5, 0.2), WHITE), y=1.5),
        "warning": erase(fill(triangle, WHITE), exclamation),
        "action": _solid("M5 -19L-13 3H-2L-5 19L13 -4H2Z"),
        "backspace": erase(fill(tag, WHITE), stroke("M-2 -6L10 6M10 -6L-2 6", CUT, 4)),
    }


def _things() -> dict[str, Svg]:
    return {
        "settings": _cog(),
        "lock": _padlock(),
        "trophy": _trophy(),
        "podium": _podium(),
        "copy": _line("M-7 -9V-17H15V8H9", 4.2) + _line("M-15 -8H7V17H-15Z", 4.2),
        "replay": _line("M-18 -13H18V13H-18Z", 4.2) + _solid("M-4 -5L5 0L-4 5Z"),
        "calendar": _line("M-15 -12H15V16H-15ZM-15 -3H15M-7 -18V-12M7 -18V-12", 4.2)
        + _solid("M4 5H7V8H4Z"),
        "clock": _line(ellipse(0, 0, 16.5), 4.5) + _line("M0 -9V1L7 5", 4.2),
        "folder": _line("M-17 -13H-5L0 -7H17V14H-17Z", 4.2),
        "pencil": _line("M-15 15L-13 5L8 -16L16 -8L-5 13ZM3 -11L11 -3", 4.2),
        "keyboard": _keyboard(),
        "pad": _gamepad(),
        "map": _folded_map(),
        "share": _share(),
        "qr": _qr_code(),
        "paste": _line("M-7 -13H-14V17H14V-13H7M-6 1H6M-6 9H3", 4.2) + _solid("M-5 -17H5V-10H-5Z"),
        "two-players": _bust(-11, -2) + _bust(11, 2),
    }


def _qr_code() -> Svg:
    eyes = "".join(rectangle(x, y, 12, 12, 1) for x, y in ((-16, -16), (4, -16), (-16, 4)))
    dots = "".join(
        rectangle(x, y, 6, 6, 1) for x, y in ((2, 2), (12, 2), (7, 7), (2, 12), (12, 12))
    )
    return _line(eyes, 4.2) + fill(dots, WHITE)


def _share() -> Svg:
    nodes = ellipse(-12, 0, 7) + ellipse(11, -12.5, 7) + ellipse(11, 12.5, 7)
    return _line("M11 -12.5L-12 0L11 12.5", 4) + fill(nodes, WHITE)


def _bust(x: float, y: float) -> Svg:
    return place(fill(ellipse(0, -9, 6.5) + "M-10 15Q-10 0 0 0Q10 0 10 15Z", WHITE), x, y)


def _badges() -> list[Svg]:
    """The players' marks, which differ in shape: a 1 on a triangle, and a 2 on a square."""
    ink = "#160c28"
    triangle = rounded_polygon([(0, 25), (27, -20), (-27, -20)], 0.16)
    one, two = "M-5 -9L1 -13V5", "M-7 -5Q-6 -11 0 -11Q7 -11 7 -5Q7 -1 -7 10H8"
    return [
        stroke(shape, ink, 6) + fill(shape, WHITE) + stroke(digit, ink, 5)
        for shape, digit in ((triangle, one), (rectangle(-19, -19, 38, 38, 6), two))
    ]


def _cog() -> Svg:
    tooth = _solid("M-3.6 -11L-2.4 -18H2.4L3.6 -11Z")
    teeth = "".join(place(tooth, degrees=turn) for turn in range(0, 360, 45))
    return erase(teeth + fill(ellipse(0, 0, 14.5), WHITE), fill(ellipse(0, 0, 6.5), CUT))


def _padlock() -> Svg:
    keyhole = fill(ellipse(0, 4.5, 3.8), CUT) + stroke("M0 5V12", CUT, 3.6)
    body = erase(fill(rectangle(-15.5, -5, 31, 24, 6), WHITE), keyhole)
    return _line("M-8.5 -4V-8.5a8.5 8.5 0 0 1 17 0V-4", 4.8) + body


def _trophy() -> Svg:
    cup = _solid("M-10.5 -17H10.5V-7Q10 3 1.5 5V12H-1.5V5Q-10 3 -10.5 -7Z")
    handle = _line("M11 -13H18Q19 -2 8 0", 3.4)
    foot = fill(rectangle(-11, 12.5, 22, 6.5, 3), WHITE)
    badge = place(fill(star(6.6, 3, 5, 0.1), CUT), y=-7.5)
    return erase(cup, badge) + handle + place(handle, scale_x=-1) + foot


def _podium() -> Svg:
    steps = (-19.5, 5), (-6, -2), (7.5, 9)
    blocks = "".join(fill(rectangle(x, top, 12, 19 - top, 2), WHITE) for x, top in steps)
    return blocks + place(fill(star(9, 4.2, 5, 0.1), WHITE), y=-12)


def _keyboard() -> Svg:
    keys = "".join(
        rectangle(x - 2.4, y - 2.4, 4.8, 4.8, 1.3)
        for x in (-14, -7, 0, 7, 14)
        for y in (-7.5, -0.5)
    )
    holes = fill(keys + rectangle(-11, 5, 22, 4.4, 1.6), CUT)
    return erase(fill(rectangle(-21, -14, 42, 28, 5.5), WHITE), holes)


def _gamepad() -> Svg:
    body = (
        "M-10 -14H10Q18 -14 20 -4L22 8C23 16 15 18 11 12L8 8"
        "H-8L-11 12C-15 18 -23 16 -22 8L-20 -4Q-18 -14 -10 -14Z"
    )
    cross = stroke("M-14.5 -3h9M-10 -7.5v9", CUT, 3.4)
    buttons = fill(ellipse(7.5, -0.5, 2.8) + ellipse(13, -5.8, 2.8), CUT)
    return erase(fill(body, WHITE), cross + buttons)


def _folded_map() -> Svg:
    paper = _solid("M-18 -11L-6 -16L6 -11L18 -16V11L6 16L-6 11L-18 16Z")
    return erase(paper, stroke("M-6 -11V6M6 -6V11", CUT, 2.8))


def _turning_phone() -> Svg:
    phone = erase(
        fill(rectangle(-8.5, -14.5, 17, 29, 3.6), WHITE),
        fill(rectangle(-6.3, -11.5, 12.6, 21, 1.2) + ellipse(0, 12, 1.2), CUT),
    )
    head = place(fill(rounded_polygon([(-4, 0), (4, 0), (0, 6)], 0.15), WHITE), 20)
    arrow = _line(arc(20, -62, 0), 2.4) + head
    both = arrow + place(arrow, degrees=180)
    return place(phone, degrees=-40) + place(both, degrees=-14)
