"""The pantry cellar: cool vaults, and pools of lantern light."""

import random

from art.bread import foods
from art.bread.worlds import cellar_tiles
from art.bread.worlds.scenery import HEIGHT, repeated, wash
from art.bread.worlds.terrain import hazed
from art.vector.colour import mix
from art.vector.light import blur, glow, screen
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import ellipse, polar, rectangle
from art.vector.toon import toon

AIR = "#1c2c48"
VAULT = "M-230 900V400A230 230 0 0 1 230 400V900Z"


def far() -> Svg:
    vaults = place(_vault(_casks()), 320) + place(_vault(_larder()), 960)
    room = blur(_masonry() + vaults + wash(linear(("#101830", 0.6), ("#101830", 0, 0.4))), 1.4, 1)
    moonbeam = fill("M930 290h60l-60 560h-250z", linear(("#90e0f0", 0.2), ("#90e0f0", 0)))
    sconce = glow(0, 60, 250, "#ff9840", 0.42) + place(
        cellar_tiles.lantern(), scale=1.3, opacity=0.5
    )
    return room + screen(blur(moonbeam, 8, 10)) + repeated(sconce, 640, 380)


def hanging() -> Svg:
    beam = wash(linear("#141830", "#302c44"), 0, 30)
    beam += repeated(fill("M-26 28H26L18 62H-18Z", "#302c44"), 320)
    strings = place(cellar_tiles.garlic_string(), 150, 26, scale=2.3)
    strings += place(cellar_tiles.garlic_string(), 1090, 26, scale=1.8)
    for x, drop in ((730, 110), (790, 84), (215, 76)):
        bunch = "".join(
            place(foods.rosemary(), 0, 26, scale=1.4, degrees=turn) for turn in (135, 177, 156)
        )
        strings += stroke(f"M{x} 26V{drop}", "#c8a870", 2.5) + place(bunch, x, drop - 4)
    web = "M346 30Q380 60 346 96M346 30L420 30M346 30L404 84M420 30Q398 50 404 84Q372 76 346 96"
    web += "M386 30Q374 42 378 60Q360 56 346 66"
    chain = stroke("M520 26V120", "#101428", 4, dash=(7, 5))
    lamp = glow(520, 170, 160, "#ffa050", 0.4) + place(
        cellar_tiles.lantern(), 520, 110, scale=1.7, opacity=0.65
    )
    return blur(hazed(beam + strings + stroke(web, "#c8d8f0", 1.3), AIR, 0.74), 1, 2) + chain + lamp


def standing() -> Svg:
    barrels = "".join(
        place(cellar_tiles.barrel(), x, y, scale=3) for x, y in ((130, 890), (270, 890), (200, 760))
    )
    sacks = "".join(
        place(foods.flour(), x, y, scale=3.6, degrees=turn)
        for x, y, turn in ((820, 720, -5), (750, 815, -4), (885, 815, 6))
    )
    slats = stroke("M-60 -60L60 60M60 -60L-60 60" + rectangle(-60, -60, 120, 120), "#a87850", 14)
    crate = place(fill(rectangle(-60, -60, 120, 120), "#6c4838") + slats, 1090, 820)
    crate += place(cellar_tiles.preserves(), 1090, 754, scale=2)
    return blur(hazed(barrels + sacks + crate, AIR, 0.78), 1.2, 2)


def _masonry() -> Svg:
    dice = random.Random(5)
    wall = wash("#1c2a44")
    for row, top in enumerate(range(-20, HEIGHT, 44)):
        shades = [mix("#223650", "#2a445c", dice.random()) for _ in range(16)]
        for column in range(-2, 18):
            wall += fill(rectangle(column * 80 + row % 2 * 40, top, 76, 40, 9), shades[column % 16])
    return wall


def _vault(contents: Svg) -> Svg:
    stone = hazed(toon(rectangle(-25, -24, 50, 48, 7), "#2c4864", 4, 0), "#1c3450", 0.55)
    arch = "".join(place(stone, *polar(252, turn), degrees=turn) for turn in range(186, 360, 12))
    piers = "".join(place(stone, x, y) for x in (-252, 252) for y in range(428, HEIGHT + 30, 52))
    recess = fill(VAULT, linear("#101830", "#183048")) + clip(VAULT, contents)
    return stroke(VAULT, "#141e36", 100) + recess + place(arch, 0, 400) + piers


def _casks() -> Svg:
    boards = stroke("M-34 -70V70M0 -70V70M34 -70V70", "#5c3830", 3)
    cask = toon(ellipse(0, 0, 74), "#70789c", 5, 0) + toon(
        ellipse(0, 0, 63), "#a06c48", 7, 0, boards
    )
    cask += stroke("M0 26v18M-9 26h18", "#e8b860", 7)
    rows = ((800, (-152, 0, 152)), (668, (-76, 76)), (536, (0,)))
    stack = "".join(place(cask, x, y) for y, across in rows for x in across)
    return hazed(stack, "#16243e", 0.76)


def _larder() -> Svg:
    dice = random.Random(3)
    goods = ""
    for y in (480, 610, 740):
        for x in range(-190, 200, 64):
            colour = dice.choice(("#c04868", "#a0b048", "#e09840", "#8068c0"))
            jar = place(cellar_tiles.jar(colour, dice.randint(22, 36)), x, y, scale=2)
            goods += jar if dice.random() < 0.75 else place(foods.cheese(), x, y - 22, scale=1.25)
        goods += fill(rectangle(-240, y, 480, 13), "#6c4838")
    night = "M-44 320V280C-44 226 44 226 44 280V320Z"
    window = stroke(night, "#2c4660", 14) + fill(night, linear("#346488", "#4c8ca8"))
    window += stroke("M-22 246V320M0 238V320M22 246V320", "#16243e", 5)
    return hazed(goods, "#16243e", 0.83) + window
