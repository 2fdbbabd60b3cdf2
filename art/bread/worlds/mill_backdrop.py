"""Inside the mill: green-painted boards, morning through round windows, and great wooden gears."""

import random

from art.bread.worlds import mill_tiles
from art.bread.worlds.scenery import HEIGHT, repeated, wash
from art.bread.worlds.terrain import hazed
from art.vector.colour import mix
from art.vector.light import blur, glow, screen
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import ellipse, rectangle

AIR, BEAM = "#1e3c3c", "#22302e"


def far() -> Svg:
    dice = random.Random(4)
    shades = [mix("#24484a", "#305c56", dice.random()) for _ in range(20)]
    wall = wash("#1a3236") + "".join(
        fill(rectangle(n * 64 + 2, -80, 60, HEIGHT + 160), shades[n % 20]) for n in range(-2, 22)
    )
    frame = stroke("M0 -80V960M0 300L150 150M0 300L-150 150M0 520L170 690M0 520L-170 690", BEAM, 34)
    wall += repeated(frame, 640) + wash(BEAM, 130, 166) + wash(BEAM, 676, 712)
    gears = place(mill_tiles.gear(22, 170, "#8c6844"), 930, 440)
    gears += place(mill_tiles.gear(12, 88, "#a07848"), 1130, 276, degrees=9)
    gears += place(mill_tiles.gear(10, 72, "#a07848"), 742, 604)
    gloom = wash(linear(("#10202c", 0.55), ("#10202c", 0, 0.4), ("#10202c", 0.4)))
    room = blur(wall + hazed(gears, AIR, 0.66) + gloom + place(_window(), 320, 400), 1.4, 1)
    sunbeam = fill("M220 380h200l330 520h-380z", linear(("#ffe8a0", 0.2), ("#ffe8a0", 0)))
    return room + glow(320, 400, 300, "#ffe090", 0.2) + screen(blur(sunbeam, 10, 10))


def hanging() -> Svg:
    shaft = wash(linear("#1c2428", "#4c4034"), 0, 26) + wash("#54483c", 62, 74)
    shaft += repeated(fill("M-14 24H14L9 84H-9Z", "#40382e"), 320)
    for x, size in (170, 44), (820, 34):
        shaft += place(mill_tiles.gear(10, size, "#b87c4c"), x, 68)
    strap = stroke("M470 68Q560 190 650 68", "#8c6844", 7) + stroke("M1040 74V170", "#d8b880", 4)
    load = place(mill_tiles.hoist_hook(), 1040, 150, scale=1.8)
    lamp = glow(330, 170, 150, "#ffc060", 0.35) + place(
        mill_tiles.oil_lamp(), 330, 74, scale=2.2, opacity=0.6
    )
    return blur(hazed(shaft + strap + load, AIR, 0.62), 1, 2) + lamp


def standing() -> Svg:
    hopper = fill("M-110 -300H110L34 -170H-34Z", "#a86c44") + fill(
        rectangle(-16, -172, 32, 60), "#8a5238"
    )
    hopper += stroke("M-96 -290V0M96 -290V0M-96 -190H96", "#7c4c34", 14)
    hopper += fill("M-100 -300Q0 -360 100 -300Z", mill_tiles.STRAW)
    hopper += fill(
        rectangle(-130, -110, 260, 46, 14) + rectangle(-140, -60, 280, 70, 14), "#b0acc0"
    )
    things = place(hopper, 620, 880) + place(mill_tiles.sacks(), 170, 890, scale=4.4)
    things += place(mill_tiles.sheaf(), 1010, 890, scale=3.6) + place(
        mill_tiles.millstone(), 1150, 900, scale=3.6
    )
    return blur(hazed(things, AIR, 0.8), 1.2, 2)


def _window() -> Svg:
    pane = ellipse(0, 0, 112)
    view = fill(pane, linear("#5c9cac", "#c8c898"))
    view += fill("M-120 40Q-50 6 10 36T120 24V120H-120Z", "#6c9868")
    view += fill("M-120 74Q-30 44 40 70T120 62V120H-120Z", "#b0a058")
    lattice = "".join(f"M{x} -34v68" for x in range(-100, 160, 26)) + "M-120 -34H160M-120 34H160"
    view += place(
        stroke(lattice, "#587068", 3) + stroke("M-130 0H160", "#485c58", 9), -20, -50, degrees=-38
    )
    bars = stroke("M-112 0H112M0 -112V112", BEAM, 9) + stroke(pane, BEAM, 22)
    return hazed(clip(pane, view), AIR, 0.28) + bars + stroke(ellipse(0, 0, 120), "#4c5c48", 7)
