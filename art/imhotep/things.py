"""What else moves in a room: doors, torches, bats, wards and the things to pick up."""

import math
from collections.abc import Iterator

from PIL import Image

from art.build.declare import Pixels
from art.imhotep.palette import GOLD, LAPIS
from art.imhotep.pixels import (
    TILE_PX,
    Art,
    Sheet,
    centred,
    cornered,
    frames,
    grid,
    mirror,
    outline,
)
from art.imhotep.scenery import glyphs

ANKH = """
....GGGg....
...GwGggo...
..GGo..ggo..
..Gg....go..
..Gg....go..
..Ggo..Ggo..
...Ggo.go...
GG..Gggo..go
GwGGGRRGGggo
Gggggrrggggo
go..Gggo..oo
....Gggo....
....Gggo....
....Gggo....
....Gggo....
...GGggoo...
...Gggggo...
...oooooo...
"""
SCARAB = mirror(
    """...g..g. ...g...G ....g.GG .....ogG g...oGGG .g.ogGwG ..ggoooo ...gGGGo gggGwGGo
       ...gGGgo ...gGggo ..goggGo .g..oggo .g...ooo"""
)
_SCONCE = """GGGGggggooo .oggggooo.. ..tTttttt.. ...oggoo... ....go..... ....go..... ...Ggoo....
             ....go..... ....go..... ....o......"""
_BAT_FOLDED = "..U.U.. ..KJK.. .KJJJK. KJKJKJK KJKJKJK KJKJKJK .KJJJK. .J*J*J. .JJJJJ. .J...J."
_BAT_STRETCHED = """.....U.U..... .....KJK..... J...KJJJK...J JJ.KKJJJKK.JJ JKJKKJJJKKJKJ
                    JKJKKJJJKKJKJ .JJ.KJJJK.JJ. ..J.J*J*J.J.. ....JJJJJ.... ....J...J...."""
_DOOR_PX = 32, 52
_DOOR_FRAMES = 6
_METALS = {"gold": GOLD, "silver": "uvw", "bronze": "zsS"}


def _spun(art: Art) -> Iterator[Art]:
    for share in 1, 0.8, 0.5, 0.2, -0.5, -0.8:
        width = max(round(art.width * abs(share) / 2) * 2, 2)
        narrow = art.resize((width, art.height), Image.Resampling.NEAREST)
        yield outline(narrow.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if share < 0 else narrow)


def torch(flame: str, frame: int) -> Art:
    """The flame's foot is the picture's centre."""
    sheet, turn = Sheet(21, 44), frame * math.tau / 6
    for layer, letter in enumerate(flame):
        height, girth = 19 - layer * 3.2 + 1.5 * math.sin(2 * turn), 5.6 - layer
        for up in range(round(height)):
            share = up / height
            half = girth * math.sin(math.pi * (0.2 + 0.8 * share) ** 0.8) * (1 - share * 0.3)
            x = 10 + 2.2 * share * math.sin(share * 5 - turn)
            sheet.line(letter, 1, (round(x - half), 24 - up), (round(x + half), 24 - up))
    sheet.put(flame[2], 10 + round(4 * math.sin(turn * 1.5)), 7 - frame)
    sheet.put(outline(grid(_SCONCE)), 4, 23)
    return sheet.art


def door(opened: float) -> Art:
    """Two leaves that slide apart on a lit stair."""
    width, height = _DOOR_PX
    way = Sheet(width, height)
    way.box("9", 0, 0, width, height)
    for step, letter in enumerate("87654"):
        way.box(letter, 0, 24 + step * 6, width, 6)
        way.box("9" if step < 2 else "7", 0, 24 + step * 6, width, 1)
    way.box("w", 8, 0, 16, 24)
    leaf = Sheet(width // 2, height)
    leaf.box(LAPIS, 0, 0, width // 2, height)
    leaf.box("G", 15, 0, 1, height)
    for number, glyph in enumerate((glyphs.SUN, glyphs.BEETLE, glyphs.ANKH)):
        leaf.box("o", 1, 2 + number * 16, 13, 15)
        leaf.box("N", 2, 3 + number * 16, 11, 13)
        leaf.put(glyph.replace("#", "g"), 3, 5 + number * 16)
    way.symmetric = True
    way.put(leaf.art, -round(opened * 14), 0)
    return way.art


def bats(variation: int, frame: int) -> Art:
    """One, two or three, asleep but for a peep and a stretch."""
    roost = Sheet(TILE_PX, 14)
    for number, x in enumerate(((16,), (9, 22), (6, 16, 26))[variation]):
        moment = (frame + number * 3) % 8
        text = _BAT_STRETCHED if moment == 6 else _BAT_FOLDED
        bat = outline(grid(text, **{"*": "G" if moment > 3 else "K"}))
        roost.put(bat, x - bat.width // 2, -1)
    return roost.art


def ward(has_eye: bool) -> Art:
    """Hatching, so that it reads without its colour."""
    tile = Sheet(TILE_PX, TILE_PX)
    tile.box("#6028a048", 0, 0, TILE_PX, TILE_PX)
    for start in range(-1, 2 * TILE_PX, 8):
        tile.line("#c090ff58", 1, (start, 0), (start - TILE_PX, TILE_PX))
    if has_eye:
        tile.put(outline(grid(glyphs.EYE.replace("#", "M")), "l"), 10, 11)
    return tile.art


def medal(ramp: str, place: int) -> Art:
    """It bears one stroke for first place, two for second and three for third."""
    disc = Sheet(15, 18)
    disc.put("rRr.....bBb .rRr...bBb. ..rRr.bBb.. ...rRrBb...", 2, 0)
    disc.oval(ramp, 0, 3, 15, 15)
    for stroke in range(place):
        disc.box("3", 8 - place + 2 * stroke, 7, 1, 7)
    return outline(disc.art)


def pictures() -> Iterator[Pixels]:
    yield from frames("ankh", _spun(grid(ANKH)), stands=False)
    yield from frames("scarab", _spun(grid(SCARAB)), stands=False)
    yield centred("scarab-missing", grid(SCARAB, **dict.fromkeys("ogGw", "U")))
    for number in range(_DOOR_FRAMES):
        opening = door(number / (_DOOR_FRAMES - 1))
        yield Pixels(f"door-{number}", opening, (_DOOR_PX[0] // 2, _DOOR_PX[1]), density=1)
    for variation in range(3):
        for frame in range(8):
            yield cornered(f"bats/{variation}-{frame}", bats(variation, frame))
    yield cornered("ward/plain", ward(False))
    yield cornered("ward/eye", ward(True))
    for place, (name, ramp) in enumerate(_METALS.items(), 1):
        yield centred(f"medal/{name}", medal(ramp, place))
    socket = Sheet(15, 18)
    socket.oval("U", 0, 3, 15, 15)
    socket.oval("N", 1, 4, 13, 13)
    yield centred("medal/none", socket.art)
