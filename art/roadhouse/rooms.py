"""Floors and walls as patches that repeat, and the coloured light that falls over each room."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from art.build.declare import Picture
from art.roadhouse.palette import AMBER, CYAN, INK, PINK
from art.vector.colour import Colour, mix, tint
from art.vector.light import blur, vignette
from art.vector.paint import Svg, fill, linear, place, radial, stroke
from art.vector.shapes import Box, ellipse, rectangle, star
from art.vector.toon import limb, toon

FLOOR_PATCH, WALL_PATCH = Box(0, 0, 400, 320), Box(0, -300, 400, 300)
_LIGHT = Box(0, 0, 700, 400)
_GROUT = "#140c26"


class Decor(NamedTuple):
    tile: Callable[[Colour, bool, Random], Svg]
    light_tile: Colour
    dark_tile: Colour
    wall: Callable[[Colour, Random], Svg]
    wall_colour: Colour
    lamps: tuple[Colour, Colour, Colour]
    dado: Svg = ""
    """What stands along the foot of the wall, in place of panelling."""


def parquet(colour: Colour, light: bool, chance: Random) -> Svg:
    drawing = ""
    for plank in range(4):
        wood, grain = mix(colour, "#241838", chance.random() * 0.22), chance.randint(8, 34)
        if light:
            drawing += fill(rectangle(2, 2 + plank * 19.2, 96, 18.4), wood)
            drawing += stroke(
                f"M{grain} {plank * 19 + chance.randint(7, 15)}h{chance.randint(18, 50)}",
                INK,
                1.2,
                0.3,
            )
        else:
            drawing += fill(rectangle(2 + plank * 24.2, 2, 23.4, 76), wood)
            drawing += stroke(
                f"M{plank * 24 + chance.randint(8, 19)} {grain}v{chance.randint(15, 38)}",
                INK,
                1.2,
                0.3,
            )
    return drawing


def flagstone(colour: Colour, _light: bool, chance: Random) -> Svg:
    x, y = chance.randint(16, 70), chance.randint(2, 50)
    crack = stroke(f"M{x} {y}l7 9l-3 8l9 7", INK, 1.3, 0.35 * (chance.random() < 0.4))
    pits = "".join(
        ellipse(chance.randint(10, 90), chance.randint(10, 70), chance.uniform(1.5, 6), 2)
        for _ in range(5)
    )
    stone = mix(colour, "#241838", chance.random() * 0.2)
    return (
        fill(rectangle(2, 2, 96, 76, 8), linear(tint(stone, 0.04), stone))
        + fill(pits, INK, 0.16)
        + crack
    )


def lino(colour: Colour, light: bool, chance: Random) -> Svg:
    inlay = place(fill(star(15, 6, 4), tint(colour, 0.12)), 50, 40, scale_y=0.8) if light else ""
    scuff = stroke(
        f"M{chance.randint(10, 60)} {chance.randint(14, 66)}q12 -7 26 -2", INK, 1.6, 0.25
    )
    gloss = fill("M2 60L66 2H84L2 76Z", "#fff", 0.025)
    return (
        fill(rectangle(1.5, 1.5, 97, 77, 2), mix(colour, INK, chance.random() * 0.1))
        + inlay
        + gloss
        + scuff
    )


def bricks(colour: Colour, chance: Random) -> Svg:
    drawing = ""
    for row in range(14):
        tones = [mix(colour, INK, chance.random() * 0.35) for _ in range(8)]
        for place_ in range(-1, 8):
            drawing += fill(
                rectangle(place_ * 50 + row % 2 * 25, row * 22 - 300, 46.5, 18.5, 2.5),
                tones[place_ % 8],
            )
    return drawing


def boards(colour: Colour, chance: Random) -> Svg:
    return "".join(
        fill(rectangle(x + 1, -300, 38, 300), mix(colour, INK, chance.random() * 0.3))
        + stroke(
            f"M{x + chance.randint(8, 30)} {chance.randint(-280, -160)}v70"
            + ellipse(x + 20, chance.randint(-260, -90), 3, 6),
            INK,
            1.4,
            0.35,
        )
        for x in range(0, 400, 40)
    )


def curtain(colour: Colour, _chance: Random) -> Svg:
    fold = linear(
        mix(colour, INK, 0.6), colour, tint(colour, 0.06), mix(colour, INK, 0.6), x=1, y=0
    )
    return "".join(fill(rectangle(x, -300, 50, 300), fold) for x in range(0, 400, 50))


DECOR = {
    "saloon": Decor(
        parquet, "#584070", "#3e2c5a", bricks, "#5c2a50", ("#00c8ff", "#ff2090", "#ff7020")
    ),
    "cellar": Decor(
        flagstone, "#40506c", "#303c58", bricks, "#34405c", ("#30e0a0", "#ffa030", "#20a0ff")
    ),
    "dancehall": Decor(
        lino, "#603c78", "#302450", boards, "#54304c", ("#ff3090", "#8050ff", "#00d0e0")
    ),
    "poolroom": Decor(
        parquet, "#34586c", "#284058", boards, "#244850", ("#ffb030", "#20e0b0", "#ff4090")
    ),
    "stage": Decor(
        lino, "#443c74", "#2c2650", curtain, "#701c44", ("#ff4060", "#ffb030", "#4080ff")
    ),
}


def pictures() -> Iterator[Picture]:
    for room_id, decor in DECOR.items():
        yield from room_pictures(room_id, decor)
    rope = limb("M0 -44Q7 10 0 36", "#b02c50", 5, 1.6)
    yield Picture("room/rope", _post() + rope, Box(-20, -70, 40, 116))
    yield Picture("room/post", _post(), Box(-20, -70, 40, 84))


def room_pictures(room_id: str, decor: Decor) -> Iterator[Picture]:
    yield Picture(f"room/{room_id}/floor", floor(decor), FLOOR_PATCH, density=1.4, trim=False)
    yield Picture(f"room/{room_id}/wall", _wall(decor), WALL_PATCH, density=1.2, trim=False)
    yield Picture(f"room/{room_id}/light", _light(decor), _LIGHT, density=0.5, trim=False)


def floor(decor: Decor) -> Svg:
    chance, drawing = Random(3), fill(rectangle(*FLOOR_PATCH), _GROUT)
    for row in range(4):
        for column in range(4):
            light = (row + column) % 2 == 1
            tile = decor.tile(decor.light_tile if light else decor.dark_tile, light, chance)
            drawing += place(
                tile + stroke("M6 2.5H94", "#b090e0", 1.2, 0.3), column * 100, row * 80
            )
    shell = fill(ellipse(0, 0, 3.6, 2), "#d8a878", 0.4)
    return drawing + "".join(
        place(shell, chance.uniform(8, 392), chance.uniform(8, 312), degrees=chance.uniform(0, 180))
        for _ in range(6)
    )


def _wall(decor: Decor) -> Svg:
    panels = "".join(
        toon(rectangle(x + 1, -58, 38, 58), "#4c2838", 2, 0.6) for x in range(0, 400, 40)
    )
    rail = fill(rectangle(0, -70, 400, 16), linear(INK, "#a86858", "#7c4444", "#58303c", INK))
    return (
        fill(rectangle(*WALL_PATCH), INK)
        + decor.wall(decor.wall_colour, Random(5))
        + fill(rectangle(*WALL_PATCH), linear((_GROUT, 1), (_GROUT, 0.35, 0.25), (_GROUT, 0, 0.6)))
        + (decor.dado or panels + rail)
        + fill(rectangle(0, -8, 400, 8), INK, 0.7)
    )


def _light(decor: Decor) -> Svg:
    def pool(x: float, y: float, radius: float, colour: Colour, opacity: float) -> Svg:
        falloff = radial((colour, opacity), (colour, opacity * 0.4, 0.45), (colour, 0))
        return fill(ellipse(x, y, radius, radius * 0.62), falloff)

    left, middle, right = decor.lamps
    glints = "".join(
        fill(rectangle(x, 0, wide, long), linear((colour, 0.34), (colour, 0)))
        for x, wide, long, colour in (
            (262, 5, 110, CYAN),
            (290, 9, 100, PINK),
            (318, 7, 60, PINK),
            (342, 11, 86, PINK),
            (372, 7, 110, PINK),
            (400, 10, 70, PINK),
            (434, 5, 110, CYAN),
            (560, 8, 80, AMBER),
        )
    )
    return (
        fill(rectangle(0, 0, 700, 46), linear((INK, 0.7), (INK, 0)))
        + vignette(_LIGHT, "#10041e", 0.85)
        + pool(130, 70, 190, left, 0.36)
        + pool(350, 40, 200, middle, 0.38)
        + pool(610, 60, 150, right, 0.42)
        + pool(220, 250, 170, left, 0.16)
        + pool(500, 240, 180, middle, 0.18)
        + blur(glints, 2.5, 10)
    )


def _post() -> Svg:
    brass = "#c09040"
    return (
        toon(ellipse(0, 0, 12, 5.5), brass, 1.5, 1.5)
        + limb("M0 -2V-44", brass, 4.5, 1.5)
        + toon(ellipse(0, -49, 6.5), brass, 2, 1.5)
    )
