"""The large pictures: the pyramid at four hours of the day. The game adds whoever moves."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from PIL import Image

from art.build.declare import Pixels
from art.imhotep import blocks, monuments
from art.imhotep.logo import logo
from art.imhotep.pixels import Art, Sheet, centred, frames, grid, outline, silhouette
from art.imhotep.scenery import masonry, ornaments
from art.imhotep.scenery.looks import RAMPS
from art.imhotep.scenery.relief import LAPIS, TEAL
from art.vector.colour import mix

WIDTH_PX, HEIGHT_PX = 800, 360
"""Wider than the view, for phones."""
_HORIZON, TERRACE_PX = 214, 268
_FIGURE = """.kkk. .kkk. ..k.. kkkkk kkkkk .kkk. .kkk. .www. wwww. .k.k. k..k. k...k"""


class Hour(NamedTuple):
    sky: tuple[str, ...]
    orb: str
    orb_place: tuple[int, int]
    lit: str
    shade: str
    stars: int = 0


NOON = Hour(
    ("#2a6cc8", "#4a94e0", "#84c4f0", "#e8ecd0"), "#fff8e8", (250, 62), "#f8dc94", "#a8683c"
)
DUSK = Hour(
    ("#2c1850", "#782858", "#d85048", "#ffb050"), "#ffe090", (270, 196), "#d8844c", "#48203c"
)
NIGHT = Hour(
    ("#0c0a28", "#1c1850", "#38287c", "#884888"), "#fff0c0", (655, 62), "#b08070", "#281c44", 150
)
DAWN = Hour(
    ("#3858b0", "#9880c0", "#f8a098", "#ffe8a0"), "#fff8e8", (400, 190), "#ffd888", "#8c4c58", 12
)


def _sky(scene: Sheet, hour: Hour) -> None:
    bands, chance = 13, Random(1)
    height = _HORIZON // bands + 1
    for number in range(bands):
        along = number / bands * (len(hour.sky) - 1) * 1.08
        tone = mix(hour.sky[int(along)], hour.sky[min(int(along) + 1, 3)], along % 1)
        scene.box(tone, 0, number * height, WIDTH_PX, HEIGHT_PX)
        for x in range(0, WIDTH_PX * (number > 0), 2):
            scene.art.paste(tone, (x, number * height - 2, x + 1, number * height - 1))
    for number in range(hour.stars):
        star = ".C. CwC .C." if number % 11 == 0 else chance.choice("wCuu")
        scene.put(star, chance.randrange(WIDTH_PX), round(170 * chance.random() ** 1.5))
    x, y = hour.orb_place
    for radius, alpha in (58, "14"), (42, "1c"), (31, "30"), (22, "ff"):
        ring = Sheet(2 * radius, 2 * radius)
        ring.oval(hour.orb + alpha, 0, 0, 2 * radius, 2 * radius)
        scene.put(ring.art, x - radius, y - radius)
    for _ in range(9):
        x, y, length = chance.randrange(760), chance.randrange(96, 186), chance.randrange(50, 130)
        scene.box(mix(hour.sky[2], hour.orb, 0.3), x, y, length, 3, 1)
        scene.box(mix(hour.sky[2], hour.orb, 0.45), x + length // 4, y - 3, length // 2, 4, 2)


def _pyramid(scene: Sheet, x: int, base: int, height: int, lit: str, shade: str) -> None:
    chance, course = Random(height), max(height // 26, 3)
    for down in range(height):
        half, y = round((down // course + 1) * course * 1.08), base - height + down
        ridge, is_joint = x + half // 3, down % course == course - 1
        sunny, shady = (lit, shade) if down > height // 8 else ("#fff09a", "#d08c28")
        scene.art.paste(mix(sunny, shade, 0.3 * is_joint), (x - half, y, ridge, y + 1))
        scene.art.paste(mix(shady, "#1a0f24", 0.25 * is_joint), (ridge, y, x + half, y + 1))
        for left in range(x - half + chance.randrange(12), (x + half - 10) * is_joint, 13):
            face = sunny if left < ridge - 8 else shady
            width, share = chance.choice(((1, 0.3), (1, 0.3), (8, 0.1)))
            scene.art.paste(mix(face, "#1a0f24", share), (left, y - course + 1, left + width, y))


def _dunes(scene: Sheet, hour: Hour, top: int, share: float, shift: int) -> None:
    body = mix(hour.lit, hour.shade, share)
    for x in range(WIDTH_PX):
        y = top + round(5 * math.sin((x + shift) / 61) + 2 * math.sin((x + shift) / 23))
        scene.art.paste(body, (x, y, x + 1, HEIGHT_PX))
        crest = 1 + round(3 * max(-math.cos((x + shift) / 61), 0))
        scene.art.paste(mix(body, hour.orb, 0.25), (x, y, x + 1, y + crest))


def _palm(scene: Sheet, x: int, height: int, lean: int, hour: Hour) -> None:
    bark, leaf = mix(hour.shade, "#1a0f24", 0.45), mix(hour.shade, "#14503c", 0.6)
    trunk = [(x + round(lean * (n / 8) ** 2), TERRACE_PX - height * n // 8) for n in range(9)]
    scene.line(bark, 5, *trunk)
    top_x, top_y = trunk[-1]
    for frond in range(9):
        turn = math.pi * (frond - 0.4) / 7.2
        for along in range(2, 34, 2):
            at_x = top_x + round(along * math.cos(turn))
            at_y = top_y - round(along * math.sin(turn) * 0.9 - along * along / 58)
            scene.line(
                leaf, 2, (at_x, at_y), (at_x + (at_x > top_x) * 2 - 1, at_y + 7 - along // 7)
            )
            scene.box(mix(leaf, hour.lit, 0.3), at_x, at_y, 2, 1)


def _terrace(scene: Sheet, hour: Hour) -> None:
    chance, ramps = Random(2), RAMPS[1]
    for course, y in enumerate(range(TERRACE_PX + 16, HEIGHT_PX, 16)):
        for x in range(-16 * (course % 2), WIDTH_PX, 32):
            brick = masonry.core(chance.randrange(8))
            brick.lift(0, 0, 32, 16, -min(course + 1 + (hour is NIGHT), 4))
            scene.put(brick.coloured(ramps), x, y)
    for x in range(0, WIDTH_PX, 32):
        slab = masonry.top((LAPIS, TEAL), chance.randrange(3))
        slab.lift(0, 0, 32, 16, -(hour in (NIGHT, DUSK)))
        scene.put(slab.coloured(ramps), x, TERRACE_PX)


def desert(hour: Hour) -> Sheet:
    scene = Sheet(WIDTH_PX, HEIGHT_PX)
    _sky(scene, hour)
    hazed = mix(hour.lit, hour.sky[2], 0.55), mix(hour.shade, hour.sky[2], 0.55)
    _pyramid(scene, 150, _HORIZON + 6, 54, *hazed)
    _pyramid(scene, 216, _HORIZON + 6, 33, *hazed)
    _dunes(scene, hour, _HORIZON, 0.4, 0)
    _pyramid(scene, 570, 242, 160, hour.lit, hour.shade)
    scene.stand(_in_light(monuments.gate(hour is NIGHT), hour), 519, 242)
    _dunes(scene, hour, 238, 0.55, 170)
    _dunes(scene, hour, 254, 0.75, 40)
    for x, height, lean in (44, 120, 16), (96, 84, -14), (764, 108, -18):
        _palm(scene, x, height, lean, hour)
    _terrace(scene, hour)
    return scene


def _in_light(art: Art, hour: Hour) -> Art:
    """Stonework dims with the day, so that it stays behind the cast."""
    dimness = {NIGHT: "70", DUSK: "68"}.get(hour, "18")
    lit = art.copy()
    lit.alpha_composite(silhouette(art, hour.shade + dimness))
    return lit


def _with_monuments(hour: Hour) -> Sheet:
    scene = desert(hour)
    scene.stand(_in_light(monuments.obelisk(), hour), 112, TERRACE_PX + 1)
    scene.stand(_in_light(monuments.sphinx(), hour), 660, TERRACE_PX + 1)
    return scene


def built() -> Art:
    """The last day on the building site: the ramp still stands, and a gang is on it."""
    scene, hour = desert(NOON), NOON
    earth, timber = mix(hour.lit, hour.shade, 0.6), mix(hour.shade, "#1a0f24", 0.4)
    scene.shape(earth, (720, 240), (600, 150), (584, 150), (640, 244))
    scene.line(mix(earth, hour.lit, 0.6), 2, (720, 240), (600, 150), (584, 150))
    for x in range(548, 596, 9):
        scene.box(timber, x, 100 + abs(x - 570) // 2, 1, 50 - abs(x - 570) // 2)
    for y in 116, 132, 148:
        scene.box(timber, 544, y, 54, 2)
    for x in range(606, 660, 9):
        scene.put(grid(_FIGURE, k="2"), x, 144 + (x - 600) * 3 // 4 - 4)
    scene.put(outline(grid("99999998 " + "98888887 " * 5 + "87777777"), "3"), 668, 193)
    for x, y in (552, 104), (583, 120), (563, 136):
        scene.put(grid(_FIGURE, k="2"), x, y)
    for x, y in (330, 84), (346, 76), (360, 90), (378, 70):
        scene.put("ww.....ww ..ww.ww.. ....k....", x, y)
    scene.stand(_in_light(monuments.obelisk(), hour), 112, TERRACE_PX + 1)
    scene.stand(_in_light(monuments.sphinx(), hour), 660, TERRACE_PX + 1)
    scene.stand(monuments.spare_blocks(), 176, TERRACE_PX + 1)
    scene.stand(monuments.drawing_board(), 240, TERRACE_PX + 1)
    return scene.art


def title() -> Art:
    scene = _with_monuments(NIGHT)
    for x in 404, 590:
        scene.stand(monuments.brazier(), x, TERRACE_PX + 1)
    return scene.art


def funeral() -> Art:
    """Pharaoh is carried in, by torchlight."""
    scene = _with_monuments(DUSK)
    for number, x in enumerate(range(330, 506, 11)):
        y = 231 + round(5 * math.sin((x + 170) / 61))
        scene.put(grid(_FIGURE, w="p"), x, y)
        if number % 4 == 0 and not 420 < x < 470:
            scene.put(".G. OGO .O. .k. .k. .k.", x + 4, y - 3)
    scene.put(
        outline(grid("GGGg.bbgggg..ggggggggG " + "gbgbgGGGGGGGGGGGGGGGGg " * 2 + "o" * 22)),
        430,
        222,
    )
    scene.box("k", 420, 228, 46, 2)
    return scene.art


def _breach() -> Art:
    hole = Sheet(26, 24)
    for left, top, width in (8, 0, 12), (2, 6, 22), (0, 12, 26), (3, 18, 20):
        hole.box("1", left, top, width, 6)
    hole.oval("tTw", 8, 10, 11, 14)
    return hole.art


def freedom() -> Art:
    """The way he came out, and the queue for the way in."""
    scene, chance = desert(DAWN), Random(4)
    scene.stand(_breach(), 550, 152)
    kinds = "simple", "timed", "bouncy", "once", "horizontal"
    for number, kind in enumerate(kinds):
        scene.put(blocks.block(kind, blocks.THUMBNAIL_PX), 522 - number * 27, 152 + number * 13)
    for x in range(530, 730, 10):
        dress = chance.choice("wRBEGM")
        scene.put(grid(_FIGURE, w=dress, k="2"), x + chance.randrange(3), 234 + (x - 530) // 16)
    return scene.art


def sealed_in() -> Art:
    """One dwindling pool of light, and no door."""
    room, chance = Sheet(WIDTH_PX, HEIGHT_PX), Random(7)
    room.box("#120a1e", 0, 0, WIDTH_PX, HEIGHT_PX)
    for course, y in enumerate(range(12, HEIGHT_PX, 16)):
        for x in range(-16 * (course % 2), WIDTH_PX, 32):
            brick = (
                masonry.top((LAPIS, TEAL)) if y == TERRACE_PX else masonry.core(chance.randrange(8))
            )
            dark = math.hypot(x + 16 - 400, (y - 214) * 1.3) / 46 + (2 if y != TERRACE_PX else 0.5)
            brick.lift(0, 0, 32, 16, -int(dark))
            room.put(brick.coloured(RAMPS[1]), x, y)
    goods = ornaments.ornament_stamps()
    for name, x in ("sarcophagus-0", 470), ("jar-0", 502), ("jar-1", 320), ("jar-2", 300):
        room.stand(goods[name].coloured(RAMPS[1]), x, TERRACE_PX)
    return room.art


def pictures() -> Iterator[Pixels]:
    scenes = {
        "title": title(),
        "built": built(),
        "funeral": funeral(),
        "sealed": sealed_in(),
        "freedom": freedom(),
    }
    for name, art in scenes.items():
        yield centred(f"tableau/{name}", art)
        yield centred(f"tableau/{name}-sky", Image.new("RGBA", (2, 2), art.getpixel((0, 0))))
    yield centred("tableau/breach", _breach())
    yield from frames("tableau/pharaoh", map(monuments.pharaoh, (True, False)))
    yield from frames("tableau/fan-bearer", map(monuments.fan_bearer, (-3, 0, 3, 0)))
    yield centred("title/logo", logo())
