"""The ice house: a dome of frosted brick, open in places to the northern lights."""

import random

from art.bread.worlds import ice_house_tiles as tiles
from art.bread.worlds.scenery import HEIGHT, WIDTH, repeated, wash
from art.bread.worlds.terrain import hazed
from art.vector.colour import mix
from art.vector.light import blur, glow, twinkle
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import ellipse, polygon, rectangle
from art.vector.toon import toon

AIR = "#222a5c"
ARCH = "M-190 700V380Q-190 220 0 150Q190 220 190 380V700Z"


def far() -> Svg:
    dice = random.Random(9)
    wall = wash("#1c2250")
    for row, top in enumerate(range(-30, HEIGHT, 58)):
        shades = [mix("#242c64", "#303c78", dice.random()) for _ in range(10)]
        for column in range(-2, 12):
            block = rectangle(column * 128 + row % 2 * 64, top, 124, 54, 6)
            wall += fill(block, shades[column % 10])
    windows = "".join(place(_window(seed), x) for seed, x in ((1, 320), (2, 960)))
    mist = wash(linear(("#70a0d8", 0), ("#70a0d8", 0.26)), 600)
    gloom = wash(linear(("#0c1030", 0.6), ("#0c1030", 0, 0.35)))
    flakes = repeated(place(tiles.snowflake(), scale=2.2, opacity=0.16), 640, 420)
    return blur(wall + windows + flakes + gloom + mist, 1.4, 1)


def hanging() -> Svg:
    dice = random.Random(6)
    spikes = ""
    for x in range(0, WIDTH, 32):
        length = dice.choice((26, 40, 54, 70, 120))
        spikes += fill(polygon([(x, 30), (x + 32, 30), (x + 16, 30 + length)]), "#88b8e8")
        spikes += fill(polygon([(x + 16, 30), (x + 32, 30), (x + 16, 30 + length)]), "#5880c8")
    pipe = wash(linear("#c88860", "#6c4048"), 14, 44) + wash("#d8ecff", -10, 16)
    pipe += repeated(fill(rectangle(-10, 10, 20, 40, 4), "#e0a878"), 320)
    tool = place(tiles.tongs(), 900, 44, scale=3.2)
    lamp = glow(420, 170, 150, "#70f0e8", 0.3) + place(
        tiles.cold_lamp(), 420, 44, scale=3, opacity=0.5
    )
    return blur(hazed(spikes + pipe + tool, AIR, 0.72), 1, 2) + lamp


def standing() -> Svg:
    glint = stroke("M-44 20l24 -40m6 34l12 -20", "#fff", 6, 0.6)
    block = toon(rectangle(-62, -36, 124, 72, 8), "#88d0e8", 8, 0, glint)
    stack = "".join(
        place(block, x, y)
        for x, y in ((110, 846), (238, 846), (366, 846), (170, 770), (298, 770), (226, 694))
    )
    churns = place(tiles.churn(), 700, 886, scale=3.8) + place(tiles.churn(), 810, 886, scale=2.8)
    drift = fill(ellipse(760, 900, 240, 50) + ellipse(1110, 900, 150, 40), "#d8ecff")
    return blur(
        hazed(stack + churns + place(tiles.snow_baker(), 1110, 880, scale=4) + drift, AIR, 0.79),
        1.2,
        2,
    )


def _window(seed: int) -> Svg:
    dice = random.Random(seed)
    night = fill(ARCH, linear("#10143c", "#203868"))
    for colour, y in ("#b070e0", 330), ("#40e0b0", 400):
        rise = dice.randint(40, 90)
        ribbon = f"M-220 {y + rise}C-90 {y - rise} 40 {y + rise} 220 {y - rise}"
        night += blur(stroke(ribbon, colour, 60, 0.3), 16, 60)
    night += "".join(
        twinkle(dice.uniform(-170, 170), y, dice.uniform(2, 5), "#e0f0ff", 0.6)
        for y in range(200, 540, 22)
    )
    night += fill("M-200 620L-110 520L-50 580L40 490L130 590L200 550V710H-200Z", "#3c5088")
    night += fill("M-110 520l-27 30l24 -6l22 6zM40 490l-34 34l30 -9l30 14z", "#7088b8")
    for x in range(-180, 200, 45):
        night += place(
            fill("M0 -70L20 -30H10L28 10H-28L-10 -30H-20Z", "#1c2c58"),
            x,
            690 + dice.randint(-14, 8),
        )
    frame = (
        stroke(ARCH, "#161a44", 36)
        + stroke(ARCH, "#3c4c8c", 22)
        + stroke("M0 160V700", "#2c3870", 9)
    )
    return clip(ARCH, night) + frame + fill(rectangle(-222, 686, 444, 26, 13), "#6078b0")
