"""The bakery on a sunny morning."""

import random

from art.bread import breads
from art.bread.worlds import bakery_tiles
from art.bread.worlds.scenery import HEIGHT, repeated, wash
from art.bread.worlds.terrain import hazed
from art.vector.colour import Colour, mix, shade
from art.vector.light import blur, glow, screen, twinkle
from art.vector.paint import Paint, Svg, clip, fill, linear, place, stroke
from art.vector.shapes import ellipse, rectangle
from art.vector.toon import limb, toon

AIR = "#6c3a4c"
DADO = 600
WINDOW = "M-150 170V-20C-150 -210 150 -210 150 -20V170Z"


def far() -> Svg:
    paper = fill(rectangle(0, 0, 32, DADO), "#ffd0a0", 0.05)
    paper += "".join(twinkle(48, y, 5, "#ffd0a0", 0.13) for y in range(20, DADO - 20, 50))
    wall = wash(linear("#4c2842", "#84484c", "#703c48")) + repeated(paper, 64) + _wall_tiles()
    dice = random.Random(1)
    shelves = place(_shelf(breads.plain_loaf(), dice), 230, 380)
    shelves += place(_shelf(breads.berry_braid(), dice), 1120, 420, scale=0.7)
    window = place(hazed(_window(), "#8c4848", 0.17), 720, 370)
    beams = "".join(
        fill(f"M{x} 300h{width}l{width - 330} 560h{-width * 2.4}z", _sunbeam())
        for x, width in ((600, 46), (690, 64), (800, 34))
    )
    room = blur(wall + hazed(shelves, "#703c48", 0.72) + window, 1.4, 1)
    return room + screen(blur(beams, 7, 5)) + glow(720, 380, 400, "#ffc070", 0.2)


def hanging() -> Svg:
    beam = wash(linear("#3c1c30", "#5c3038"), 0, 26)
    pans = "".join(
        stroke(f"M{x} 20v{drop}", "#3c1c30", 4) + place(_copper_pan(), x, drop, scale=size)
        for x, drop, size in ((930, 60, 1.9), (1020, 34, 1.4), (1100, 80, 1.6))
    )
    flags = "".join(
        place(fill("M-17 0H17L0 38Z", colour), 320 + n * 50, 84 - n * n * 3.1, degrees=-n * 6.5)
        for n, colour in enumerate(("#f08c9c", "#ffd890", "#7fc8c0") * 3, start=-4)
    )
    string = stroke("M96 22Q320 146 544 22", "#f0d8b8", 2)
    lamp = stroke("M730 20V110", "#3c1c30", 4) + toon(
        "M690 146C692 96 768 96 770 146Z", "#3c8c90", 5, 0
    )
    bulb = fill(ellipse(730, 147, 13, 9), "#ffe8b0") + glow(730, 156, 110, "#ffc070", 0.4)
    return blur(hazed(beam + pans + string + flags + lamp, AIR, 0.55), 1, 2) + bulb


def standing() -> Svg:
    dice = random.Random(7)
    jars = _jar(-110, 70, 96, "#d08040", dice) + _jar(-26, 56, 70, "#b04060", dice)
    counter = place(_counter(), 300, 690) + place(jars, 270, 690)
    counter += place(breads.cottage_loaf(), 400, 662, scale=0.85)
    table = place(_counter(), 960, 730, scale_x=0.8)
    table += place(bakery_tiles.mixing_bowl(), 890, 730, scale=2.3)
    table += place(bakery_tiles.basket(), 1040, 730, scale=2.4)
    return blur(hazed(counter + table, "#40405a", 0.76), 2, 2)


def _sunbeam() -> Paint:
    return linear(("#ffe2a0", 0), ("#ffe2a0", 0.17, 0.3), ("#ffe2a0", 0))


def _wall_tiles() -> Svg:
    dice = random.Random(2)
    tiles = wash("#2c3c4e", DADO)
    for row, top in enumerate(range(DADO + 10, HEIGHT, 38)):
        glazes = [mix("#34505e", "#3e626c", dice.random()) for _ in range(16)]
        for column in range(-2, 18):
            left = column * 80 + row % 2 * 40
            tiles += fill(rectangle(left, top, 76, 34, 6), glazes[column % 16])
            tiles += stroke(f"M{left + 8} {top + 6}h22", "#9cc8c0", 2.5, 0.16)
    return tiles + wash("#542a3a", DADO - 8, DADO + 6)


def _window() -> Svg:
    town = fill("M-170 70Q-80 -10 10 50T170 20V180H-170Z", "#f2b58e")
    for x, y, width in ((-160, 92, 66), (-90, 62, 50), (-36, 102, 70), (40, 40, 36), (80, 86, 80)):
        town += fill(rectangle(x, y, width, 140), "#e39a82")
        town += fill(
            f"M{x - 6} {y}l{width / 2 + 6} {-1900 // width}L{x + width + 6} {y}Z", "#cf7a74"
        )
        town += fill(rectangle(x + width / 2 - 6, y + 12, 12, 18, 5), "#ffe6ae")
    sky = fill(WINDOW, linear("#8cc8d0", "#f8dcb0", "#ffc088")) + glow(
        -60, -10, 120, "#fff6d0", 0.8
    )
    sky += fill(ellipse(60, -70, 46, 12) + ellipse(52, -82, 22, 15), "#fff", 0.7)
    view = clip(WINDOW, sky + town + stroke("M0 -170V170M-150 10H150", "#b9765c", 9))
    frame = stroke(WINDOW, "#b9765c", 16) + fill(rectangle(-180, 168, 360, 22, 8), "#a86654")
    gingham = "".join(fill(rectangle(x, 0, 11, 380), "#ffc8a8", 0.15) for x in range(0, 110, 22))
    gingham += "".join(fill(rectangle(0, y, 120, 11), "#ffc8a8", 0.13) for y in range(0, 360, 22))
    drape = "M0 0H104C100 100 66 180 30 220C45 270 50 310 48 340Q20 350 0 338Z"
    curtain = place(
        toon(drape, "#a84450", 8, 0, gingham) + stroke("M2 220h28", "#e8b070", 9), -182, -180
    )
    pole = stroke("M-200 -180H200", "#b9765c", 8) + fill(
        ellipse(-204, -180, 9) + ellipse(204, -180, 9), "#c98a60"
    )
    return (
        stroke(WINDOW, "#63303a", 34) + view + frame + curtain + place(curtain, scale_x=-1) + pole
    )


def _shelf(bread: Svg, dice: random.Random) -> Svg:
    board = toon(rectangle(-170, 0, 340, 14, 5), "#8a4c3c", 4, 0)
    board += fill("M-140 14h26l-26 30zM140 14h-26l26 30z", "#5c2c34")
    jars = _jar(-150, 64, 84, "#9ca050", dice) + _jar(90, 56, 66, "#d08040", dice)
    return jars + place(bread, 0, -24) + board


def _counter() -> Svg:
    doors = "".join(
        toon(rectangle(x, 34, 96, 190, 8), "#8a5440", 4, 0)
        + fill(ellipse(x + 80, 70, 5), "#e8b070")
        for x in (-154, -48, 58)
    )
    return (
        fill(rectangle(-166, 8, 332, 220), "#6a3c38")
        + doors
        + fill(rectangle(-178, 0, 356, 16, 7), "#7c4c44")
    )


def _jar(left: int, width: int, height: int, colour: Colour, dice: random.Random) -> Svg:
    glass = rectangle(left, -height, width, height, width * 0.24)
    sweets = fill(rectangle(left, -height * 0.7, width, height), shade(colour)) + "".join(
        fill(ellipse(x + dice.randint(-3, 3), y, 9), mix(colour, "#ffd9a0", dice.random() * 0.35))
        for y in range(int(-height * 0.68), 0, 15)
        for x in range(left, left + width + 9, 16)
    )
    lid = toon(rectangle(left + width * 0.1, -height - 14, width * 0.8, 18, 5), "#b9805c", 3, 0)
    label = fill(
        ellipse(left + width * 0.55, -height * 0.4, width * 0.25, height * 0.13), "#f0d2b0"
    )
    return fill(glass, "#e8c0b0", 0.25) + clip(glass, sweets) + lid + label


def _copper_pan() -> Svg:
    base = stroke(ellipse(0, 42, 13), "#9a4c3a", 2)
    return limb("M0 0V26", "#6a3a3c", 5, 1.2) + toon(ellipse(0, 42, 19), "#d8804c", 4, 1.4, base)
