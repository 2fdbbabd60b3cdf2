"""The large pictures of the Architect's Trials: his secret plan, and the treasury at its end."""

import math
from collections.abc import Iterator
from random import Random

from PIL import Image

from art.build.declare import Declaration, grouped
from art.imhotep.paintings.panels import painting
from art.imhotep.paintings.scenes import SCENES
from art.imhotep.pixels import Art, Sheet, centred, grid, outline
from art.imhotep.scenery import masonry, ornaments
from art.imhotep.scenery.looks import RAMPS
from art.imhotep.scenery.relief import GOLD, RED
from art.imhotep.tableaux import HEIGHT_PX, NIGHT, TERRACE_PX, WIDTH_PX, desert

_TREASURY = 9
_PLAN_PX = 250, 214
_COIN = ".GGg. Ggggo .ooo."


def _papyrus() -> Art:
    """The pyramid in section. Under its six levels, three more are drawn in red."""
    (width, height), ground = _PLAN_PX, 112
    sheet, chance = Sheet(width, height), Random(5)
    sheet.box("8", 6, 4, width - 12, height - 8)
    for _ in range(150):
        sheet.box("9", chance.randrange(8, width - 30), chance.randrange(5, height - 5), 16, 1)
    for left in 0, width - 10:
        sheet.box("679", left, 0, 10, height, 3)
    middle = width // 2
    sheet.shape("7", (middle, 12), (middle + 96, ground), (middle - 96, ground))
    sheet.line("3", 2, (middle - 96, ground), (middle, 12), (middle + 96, ground))
    sheet.line("3", 2, (18, ground), (width - 18, ground))
    for level in range(6):
        half, top = 70 - 12 * level, ground - 13 - 13 * level
        sheet.box("4", middle - half, top, 2 * half, 8)
        sheet.box("4", middle + (half - 14 if level % 2 else 12 - half), top - 5, 3, 5)
    for trial in range(3):
        top, side = ground + 12 + 28 * trial, 1 if trial % 2 else -1
        sheet.box("r", middle + 60 * side, top - 12, 4, 12)
        sheet.box("r", middle - 78, top, 156, 20)
        for room in range(6):
            sheet.box("9", middle - 76 + 26 * room - room // 3, top + 2, 23, 16)
            sheet.box("r", middle - 72 + 26 * room, top + 6 + chance.randrange(8), 9, 3)
    sheet.put(outline(grid(_COIN + " " + _COIN + " " + _COIN)), middle + 67, ground + 73)
    return outline(sheet.art)


def plan() -> Art:
    scene = desert(NIGHT)
    for x in 420, 600:
        scene.box("345", x, 60, 6, TERRACE_PX - 60)
    scene.stand(_papyrus(), 512, TERRACE_PX - 14)
    return scene.art


def _heap(room: Sheet, x: int, half_width: int, height: int) -> None:
    chance = Random(x)
    room.shape(
        "o", (x - half_width, TERRACE_PX), (x, TERRACE_PX - height), (x + half_width, TERRACE_PX)
    )
    for up in range(height, 0, -2):
        reach = half_width * (height - up) // height
        for across in range(-reach, reach + 1, 4):
            coin = (
                grid(_COIN)
                if across < chance.randrange(-8, 14)
                else grid(_COIN, G="g", g="o", o="3")
            )
            room.put(
                coin, x + across - 2 + chance.randrange(2), TERRACE_PX - up - chance.randrange(2)
            )


def treasury() -> Art:
    room, chance, ramps = Sheet(WIDTH_PX, HEIGHT_PX), Random(9), RAMPS[_TREASURY]
    wall_ramps = (ramps[1], *ramps[1:])
    room.box("#0c0614", 0, 0, WIDTH_PX, HEIGHT_PX)
    for course, y in enumerate(range(12, HEIGHT_PX, 16)):
        for x in range(-16 * (course % 2), WIDTH_PX, 32):
            brick = (
                masonry.top((RED, GOLD)) if y == TERRACE_PX else masonry.core(chance.randrange(8))
            )
            dark = math.hypot(x + 16 - 440, (y - 230) * 1.3) / 100 + (0 if y == TERRACE_PX else 1)
            brick.lift(0, 0, 32, 16, -int(dark))
            room.put(brick.coloured(wall_ramps if y < TERRACE_PX else ramps), x, y)
    room.stand(painting(_TREASURY, SCENES[_TREASURY][-1]), 540, 150)
    for x, half_width, height in (670, 90, 70), (530, 110, 92), (430, 50, 36), (110, 80, 60):
        _heap(room, x, half_width, height)
    goods = ornaments.ornament_stamps()
    for number, x in enumerate((196, 214, 232, 340, 358)):
        room.stand(goods[f"jar-{number % 3}"].coloured(ramps), x, TERRACE_PX)
    return room.art


def pictures() -> Iterator[Declaration]:
    for name, art in ("plan", plan()), ("treasury", treasury()):
        sky = Image.new("RGBA", (2, 2), art.getpixel((0, 0)))
        both = centred(f"tableau/{name}", art), centred(f"tableau/{name}-sky", sky)
        yield from grouped(name, both)
