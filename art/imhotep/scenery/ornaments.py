"""Columns, the door's pylon and the grave goods, all of which take the room's light."""

import math
from random import Random

from art.imhotep.pixels import TILE_PX, mirror
from art.imhotep.scenery.glyphs import GLYPHS
from art.imhotep.scenery.masonry import lay_brick
from art.imhotep.scenery.relief import GOLD, LAPIS, RED, STONE, TEAL, WALL, Relief

_COLUMN_PX = 56
_SHAFT_HALF_PX = 13
# Dimmer than any sprite, so that nothing here looks as if it could be picked up.
_PAINTS = {
    "o": (GOLD, 3),
    "g": (GOLD, 4),
    "G": (GOLD, 5),
    "k": (WALL, 1),
    "w": (STONE, 6),
    "b": (LAPIS, 3),
    "B": (LAPIS, 5),
    "t": (TEAL, 3),
    "T": (TEAL, 5),
    "r": (RED, 4),
    "R": (RED, 5),
    "u": (STONE, 3),
    "v": (STONE, 5),
}
_SARCOPHAGUS = mirror(
    """
    .......ggGGG .....bbbbbbG ....gggGGGGT ...bbbbbBBBG ...ggggooooo ..bbbbogGGGG ..ggggokkkGG
    ..bbbbogwkGG ..ggggoggGGG .bbbbbogggGg .gggggoggGGG .bbbbbboggoo .ggggggoogGG .obbbbbboogb
    ogogggggotTb ogTobbbborrb oggTogggoGGG ogggTTTTTTTT oggggrrrrrrr ogGGgoggggGG ogGGGGGoobGG
    .ogggGGGGGbG .oooggggGGGb .otttoooobgG .oTTTttbbooo
    """
    + " .oggggggobGG .orrRrrgobGk ..ogggggobGG ..obbBbgobkG ..ogggggobGk ..ottTtgobGG" * 2
    + " ...oggggobGG ...orrRgobGk ...oggggobGG ...obbBgobkG" * 2
    + " ....ogggobGG ....ogggobbb ...oggGGGGGG ..oggggggggg ..oooooooooo"
)
_JAR = """..ooogg .uvvwww uvvwwww uvvwwww utttTTT uvvwwww uvvwwkw .uvvwww .uvvwkk .uvvwww
          ..uvwkw ..uvvww ...uvvw ..ooggG"""
_LIDS = (
    "...k... ...kk.. ...kbk. ...kbbb ..bkGbb ..bbkbb ..bbbkb ..bbbbk",  # jackal
    "....... ....... ....bbb ...bBBB ..bbwww ..bbkww ..bbwwg ..bbbwg",  # falcon
    "....... ....... ....bbb ...bBBB ..bbgGG ..bbkGG ..bbgGg ..bbbgG",  # man
)


def _drum(column: Relief, y: int, half: int, material: int, lift: int = 0) -> None:
    """One row of a column, shaded round."""
    for x in range(-half, half):
        across = (x + 0.5) / half
        step = 4 if -0.62 < across < -0.1 else 3 if across < 0.4 else 2 if across < 0.75 else 1
        column.dot(_COLUMN_PX // 2 + x, y, material, step + lift)


def column_middle(variation: int) -> Relief:
    column, chance = Relief(_COLUMN_PX, TILE_PX), Random(variation)
    for y in range(TILE_PX):
        _drum(column, y, _SHAFT_HALF_PX - 1, WALL, -(y == 0))
    for y in 5, 19:
        column.paint(chance.choice(GLYPHS), 23, y, {"#": (WALL, 2)})
    return column.edged()


def column_top(variation: int) -> Relief:
    """An open papyrus, a palm or a closed bud."""
    column = Relief(_COLUMN_PX, TILE_PX + 10)
    petals, tips = ((TEAL, RED), (TEAL, TEAL), (LAPIS, GOLD))[variation]
    for y in range(column.height):
        share = (y - 5) / 24
        flare = (13 * (1 - share) ** 2, 9 * (1 - share) ** 3, 5 * math.sin(share * 3))[variation]
        half = 14 if y < 5 else round(12 + flare) if share < 1 else 12
        if y < 7 or share >= 1:
            _drum(column, y, half, WALL if y < 5 else (GOLD, LAPIS, GOLD, RED)[y // 3 % 4], y >= 5)
            continue
        _drum(column, y, half, tips, 1)
        for x in range(-half, half):
            from_rib = abs(((x + 0.5) / half * (2.5 + variation) + 0.5) % 1 - 0.5) * 2
            if from_rib < share * 1.3 - 0.1:
                column.dot(_COLUMN_PX // 2 + x, y, petals, 4 - (x > half / 3) - (from_rib < 0.15))
    return column.edged()


def column_base(variation: int) -> Relief:
    column = Relief(_COLUMN_PX, TILE_PX)
    for y in range(TILE_PX):
        half = (18 if y > 25 else 15 if y > 21 else 12, 12 + max(y - 20, 0) // 2)[variation]
        is_ring = 3 <= y < 15 if variation == 0 else y in (16, 17, 18)
        material = (GOLD, LAPIS, GOLD, RED)[y // 3 % 4] if is_ring else WALL
        _drum(column, y, half, material, is_ring or y in (22, 26))
    return column.edged()


def pylon() -> Relief:
    """The frame of the way out, round a dark opening of 32 by 52."""
    gate, chance = Relief(72, 74), Random(2)
    for course in range(7):
        for x in 8, 52:
            lay_brick(gate, (x, 18 + course * 8, 12, 8), STONE, 5, chance)
    gate.box(19, 21, 34, 53, WALL, 0)
    lay_brick(gate, (5, 11, 62, 10), STONE, 6, chance)
    for y in range(10):
        for x in range(1 + y // 3, 71 - y // 3):
            material = GOLD if y < 2 or x % 4 == 0 else (TEAL, LAPIS, RED)[x // 4 % 3]
            gate.dot(x, 1 + y, material, 6 if y < 2 else 5 - y // 6)
    return gate.edged()


def winged_sun() -> Relief:
    sun = Relief(100, 24)
    for along in range(43):
        depth = 14 - along * along // 190
        for down in range(depth):
            is_rim = down < 2 or down == depth // 2 + 1
            material = GOLD if is_rim else TEAL if down <= depth // 2 else LAPIS
            step = 6 if down < 2 else 5 - 2 * ((along - down // 2) % 3 == 0)
            for x in 55 + along, 44 - along:
                sun.dot(x, 7 + down - along // 9, material, step)
    for y in range(24):
        for x in range(40, 60):
            if (reach := math.hypot(x - 49.5, y - 11)) < 8.5:
                sun.dot(x, y, *((GOLD, 6) if reach > 6.4 else (RED, 5 + (x + y < 58))))
    return sun.edged()


def _grave_good(text: str) -> Relief:
    rows = text.split()
    good = Relief(len(rows[0]) + 2, len(rows) + 1)
    good.paint(text, 1, 1, _PAINTS)
    return good.edged()


def ornament_stamps() -> dict[str, Relief]:
    return {
        **{f"column-top-{n}": column_top(n) for n in range(3)},
        **{f"column-middle-{n}": column_middle(n) for n in range(3)},
        **{f"column-base-{n}": column_base(n) for n in range(2)},
        **{f"jar-{n}": _grave_good(mirror(f"{lid} {_JAR}")) for n, lid in enumerate(_LIDS)},
        "sarcophagus-0": _grave_good(_SARCOPHAGUS),
        "winged-sun-0": winged_sun(),
        "pylon": pylon(),
    }
