"""The town's roofs at dusk."""

import random

from art.bread.worlds.scenery import HEIGHT, WIDTH, wash
from art.vector.colour import Colour, mix
from art.vector.light import blur, glow, twinkle
from art.vector.paint import Svg, erase, fill, linear, place, stroke
from art.vector.shapes import ellipse, rectangle

LAMPLIGHT = "#ffc878"


def far() -> Svg:
    dice = random.Random(11)
    sky = wash(
        linear(
            "#1c1848", ("#40307c", 1, 0.34), ("#8c5090", 1, 0.58), ("#e88c80", 1, 0.76), "#f8b080"
        )
    )
    stars = "".join(
        twinkle(dice.uniform(10, WIDTH - 10), y, dice.uniform(2, 5), "#fff0e0", 0.8 - y / 600)
        for y in range(10, 440, 6)
    )
    crescent = erase(fill(ellipse(0, 0, 44), "#e0c8e8"), fill(ellipse(19, -11, 40), "#000"))
    moon = place(glow(0, 0, 170, "#c8a8ff", 0.4) + crescent, 990, 310)
    sun = glow(420, 660, 400, "#ffb070", 0.55, 260) + fill(ellipse(420, 655, 52), "#ffd8a0")
    clouds = "".join(
        place(_cloud(colour), x, y, scale=size)
        for x, y, size, colour in (
            (220, 380, 1.1, "#7c54a0"),
            (700, 470, 0.9, "#b06c9c"),
            (1090, 520, 1, "#c87898"),
            (330, 580, 0.7, "#f0a090"),
        )
    )
    ridge = "M-80 700L0 680Q160 630 320 680T640 670T960 660T1280 680L1360 660V960H-80Z"
    hills = fill(ridge, linear("#a86490", "#7c4c88"))
    return sky + stars + moon + sun + blur(clouds + hills + place(_windmill(), 800, 660), 1.5, 2)


def distant_town() -> Svg:
    tower = fill("M-26 0V-250h-6L0 -330L32 -250h-6V0Z", "#6c4484")
    tower += fill(ellipse(0, -218, 15), LAMPLIGHT, 0.7) + stroke("M0 -228V-218l7 4", "#6c4484", 2.4)
    street = _street(random.Random(2), 16, (130, 210), "#6c4484", "#603c7c")
    return blur(place(tower, 1040, HEIGHT) + street, 1.2, 2)


def near_town() -> Svg:
    return blur(_street(random.Random(8), 8, (70, 170), "#40305f", "#322552"), 1, 2)


def _street(
    dice: random.Random, houses: int, heights: tuple[int, int], wall: Colour, roof: Colour
) -> Svg:
    width = WIDTH / houses
    row = [_house(dice, width, dice.randint(*heights), wall, roof) for _ in range(houses)]
    return "".join(place(row[n % houses], n * width, HEIGHT) for n in range(-1, houses + 1))


def _house(dice: random.Random, width: float, height: int, wall: Colour, roof: Colour) -> Svg:
    """From its bottom left corner."""
    unit = width / 10
    pitch, ridge = dice.uniform(3.5, 6) * unit, dice.choice((0, 0, 5)) * unit
    stack = dice.choice((1.5, 7)) * unit
    house = fill(rectangle(stack, -height - pitch * 0.95, unit * 1.3, pitch), roof)
    house += fill(rectangle(stack - 2, -height - pitch, unit * 1.3 + 4, unit * 0.5), roof)
    house += fill(
        rectangle(0, -height, width + 1, height + 20), mix(wall, roof, dice.random() * 0.5)
    )
    slope = (width - ridge) / 2 + 6
    house += fill(f"M-6 {-height}l{slope:.1f} {-pitch:.1f}h{ridge}l{slope:.1f} {pitch:.1f}Z", roof)
    for y in range(round(unit) - height, 0, round(unit * 3.4)):
        for x in (1.6 * unit, 4.4 * unit, 7.2 * unit):
            pane = rectangle(x, y, unit * 1.2, unit * 1.8, unit * 0.5)
            house += fill(pane, LAMPLIGHT, 0.55) if dice.random() < 0.3 else fill(pane, roof)
    return house


def _cloud(colour: Colour) -> Svg:
    billows = ellipse(-40, -12, 44, 20) + ellipse(18, -20, 50, 28) + ellipse(70, -8, 36, 15)
    return place(fill(billows, colour) + fill(rectangle(-130, -8, 270, 18, 9), colour), opacity=0.6)


def _windmill() -> Svg:
    sail = stroke("M0 0V-58", "#96588c", 2.4) + fill(rectangle(0, -58, 12, 42), "#96588c")
    sails = "".join(place(sail, 0, -62, degrees=turn) for turn in range(25, 360, 90))
    return fill("M-22 24L-12 -60Q0 -78 12 -60L22 24Z", "#96588c") + sails
