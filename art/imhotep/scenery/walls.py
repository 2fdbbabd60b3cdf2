"""The back wall: plain masonry, and the decorated band that tells one level from another."""

import math
from collections.abc import Callable
from random import Random

from art.imhotep.pixels import TILE_PX, scale2x
from art.imhotep.scenery import glyphs
from art.imhotep.scenery.masonry import lay_brick
from art.imhotep.scenery.relief import GOLD, LAPIS, RED, TEAL, WALL, Relief

BAND_PX = 128
BAND_VARIATIONS = 6
_FIELD_TOP, _FIELD_BOTTOM = 12, 122


def background(variation: int) -> Relief:
    tile, chance = Relief(TILE_PX, TILE_PX), Random(variation + 20)
    for x, y in (0, 0), (-16, 16), (16, 16):
        lay_brick(tile, (x, y, TILE_PX, 16), WALL, 2, chance)
    return tile


def band(look: int, variation: int) -> Relief:
    strip = Relief(TILE_PX, BAND_PX)
    strip.box(0, 0, TILE_PX, BAND_PX, WALL, 3)
    _FIELDS[look](strip, Random(look * 100 + variation))
    strip.box(0, 0, TILE_PX, 10, GOLD, 3)
    for number, material in enumerate((LAPIS, RED, TEAL, RED)):
        strip.box(number * 8, 2, 6, 6, material, 3)
    strip.box(0, 10, TILE_PX, 2, WALL, 1)
    for down, step in enumerate((2, 4, 4, 3, 1, 1)):
        strip.box(0, _FIELD_BOTTOM + down, TILE_PX, 1, WALL, step)
    return strip


def _spells(strip: Relief, chance: Random) -> None:
    for x in 0, 16:
        strip.box(x, 14, 1, 106, WALL, 2)
        for y in range(18, 112, 15):
            material = chance.choice((WALL,) * 14 + (LAPIS, RED, TEAL))
            strip.paint(chance.choice(glyphs.GLYPHS), x + 4, y, {"#": (material, 2)})


def _niches(strip: Relief, chance: Random) -> None:
    """The gallery's false doors, each with a name in it."""
    for inset, step in (2, 2), (3, 4), (4, 3), (7, 1), (8, 2):
        strip.box(inset, 24 + inset * 2, TILE_PX - 2 * inset, 98 - inset * 2, WALL, step)
    for x in range(1, TILE_PX, 4):
        strip.box(x, 14, 2, 9, WALL, 2)
    for y in range(46, 110, 16):
        strip.paint(chance.choice(glyphs.GLYPHS), 12, y, {"#": (GOLD, 3)})


def _waters(strip: Relief, chance: Random) -> None:
    for x in range(TILE_PX):
        crest = 52 + abs(x % 8 - 4)
        strip.box(x, crest, 1, _FIELD_BOTTOM - crest, WALL, 2)
        for y in range(crest, _FIELD_BOTTOM, 14):
            strip.box(x, y, 1, 2 if y == crest else 1, WALL, 4 if y == crest else 3)
    fish = chance.choice(((RED, 3), (TEAL, 4), (WALL, 4)))
    strip.paint(glyphs.FISH, chance.randrange(2, 16), chance.choice((73, 87, 101)), {"#": fish})
    top = chance.randrange(18, 32)
    strip.box(15, top + 9, 2, 45 - top, TEAL, 3)
    strip.paint(scale2x("#..#..# #.###.# .#####. ..###.."), 9, top, {"#": (WALL, 4)})


def _workshop(strip: Relief, chance: Random) -> None:
    """A draughtsman's grid, hung with tools, over a furnace's grate."""
    for along in range(0, 112, 16):
        strip.box(0, 14 + along, TILE_PX, 1, WALL, 2)
        strip.box(along, 14, 1, 80, WALL, 2)
    tool = scale2x(chance.choice(glyphs.TOOLS))
    top = chance.choice((22, 38, 54, 68))
    strip.paint(tool, 8, top + 1, {"#": (WALL, 1)})
    strip.paint(tool, 7, top, {"#": (GOLD, 3)})
    strip.box(0, 96, TILE_PX, 26, WALL, 2)
    strip.box(5, 100, 22, 22, WALL, 1)
    for x in range(7, 26, 5):
        for y in range(104, _FIELD_BOTTOM):
            strip.box(x, y, 3, 1, WALL, 2 + (y - 104 + chance.randrange(3)) // 5)


def _garden(strip: Relief, chance: Random) -> None:
    for x in 8, 23:
        top = chance.randrange(50, 96)
        strip.box(x, top, 1, _FIELD_BOTTOM - top, WALL, 2)
        fan = "#.#.#.#.#.# .#########. ..#######.. ...#####... ....###.... ....###...."
        strip.paint(fan, x - 5, top - 6, {"#": chance.choice(((WALL, 2), (WALL, 4), (RED, 3)))})
    for _ in range(2):
        root = chance.randrange(6, 26)
        for y in range(_FIELD_TOP, chance.randrange(26, 80)):
            x = root + round(2 * math.sin(y / 5 + root))
            strip.dot(x, y, TEAL, 1)
            if y % 5 == 0:
                leaf = {"a": (TEAL, 4), "b": (TEAL, 2)}
                strip.paint(".aa. aaab .bb.", x, y, leaf, facing=1 if y % 2 else -1)


def _heavens(strip: Relief, chance: Random) -> None:
    strip.box(0, _FIELD_TOP, TILE_PX, _FIELD_BOTTOM - _FIELD_TOP, LAPIS, 1)
    for number, y in enumerate(range(18, 100, 18)):
        star = {"#": chance.choice(((GOLD, 4), (GOLD, 3), (LAPIS, 4), (LAPIS, 3)))}
        strip.paint(glyphs.STAR, 4 + number % 2 * 16, y, star)
        strip.dot(chance.randrange(TILE_PX), y + chance.randrange(8, 16), LAPIS, 6)
    for y in range(108, _FIELD_BOTTOM):
        half = (y - 106) // 2 * 2
        strip.box(16 - half, y, 2 * half, 1, WALL, 3)
        strip.box(16, y, half, 1, WALL, 2)


def _quarry(strip: Relief, chance: Random) -> None:
    """Bare rock, scored by chisels, with rows of wedges and a mason's marks in red."""
    for y in range(16, _FIELD_BOTTOM - 6, 7):
        for x in range(chance.randrange(4), TILE_PX - 4, 6):
            strip.paint("...# ..#. .#.. #...", x, y, {"#": (WALL, 2)})
    for top in 44, 84:
        strip.box(0, top, TILE_PX, 5, WALL, 3)
        strip.box(0, top + 2, TILE_PX, 1, WALL, 1)
        for x in range(3, TILE_PX, 16):
            strip.paint("##### ##### .###. .###. ..#..", x, top - 1, {"#": (WALL, 1)})
    top = chance.choice((24, 60, 100))
    strip.box(8, top - 2, 15, 13, WALL, 3)
    strip.paint(chance.choice(glyphs.GLYPHS), 11, top, {"#": (RED, 4)})


def _works(strip: Relief, chance: Random) -> None:
    """The works of the water clock: pipes, a dripping tap and the marks of the hours."""
    for y in 22, 108:
        for down, step in enumerate((4, 3, 2, 1)):
            strip.box(0, y + down, TILE_PX, 1, TEAL, step - 1)
        strip.box(14, y - 1, 4, 6, GOLD, 2)
    for x, step in (2, 3), (3, 2), (4, 1):
        strip.box(x, 26, 1, 82, TEAL, step)
    for y in range(32, 104, 6):
        strip.box(6, y, 5 if y % 18 == 14 else 2, 1, WALL, 4)
    top = chance.choice((34, 52, 76))
    for y in range(-9, 10):
        for x in range(-9, 10):
            away, is_on_spoke = math.hypot(x, y), 0 in (x, y) or abs(x) == abs(y)
            if 6.5 < away < 8.5 or (is_on_spoke and away < 7):
                strip.dot(21 + x, top + 10 + y, GOLD, 2)
    for y in range(top + 24, 104, 9):
        strip.paint(".#. ### .#.", 20, y, {"#": (LAPIS, 4)})


def _hoard(strip: Relief, chance: Random) -> None:
    """Niches to the roof, with something precious in nearly all."""
    for top in range(15, _FIELD_BOTTOM - 30, 35):
        for inset, down in (8, 0), (5, 2), (3, 5):
            strip.box(inset, top + down, TILE_PX - 2 * inset, 31 - down, WALL, 1)
        if prize := chance.choice((*glyphs.TREASURES, "")):
            art = scale2x(prize)
            strip.paint(art, 9, top + 31 - len(art.split()), {"#": (GOLD, 2), "o": (LAPIS, 3)})


_FIELDS: dict[int, Callable[[Relief, Random], None]] = dict(
    enumerate((_spells, _niches, _waters, _workshop, _garden, _heavens, _quarry, _works, _hoard), 1)
)


def wall_stamps() -> dict[str, Relief]:
    stamps = {f"background-{n}": background(n) for n in range(5)}
    for look in _FIELDS:
        stamps |= {f"band/{look}-{n}": band(look, n) for n in range(BAND_VARIATIONS)}
    return stamps
