"""The night market: fireworks over a fairground wheel, strings of lanterns, and a row of stalls."""

import random

from art.bread.worlds import night_market_tiles as tiles
from art.bread.worlds.scenery import HEIGHT, WIDTH, wash
from art.bread.worlds.terrain import hazed
from art.vector.colour import Colour
from art.vector.light import blur, glow, twinkle
from art.vector.paint import Svg, fill, linear, place, stroke
from art.vector.shapes import ellipse, numbers, polar, polyline, rectangle

AIR, SKYLINE, LAMPLIGHT = "#181c3c", "#1c2048", "#ffb860"
LANTERNS = "#ff7858", "#ffb040", "#f870b0", "#50d0c8"


def far() -> Svg:
    dice = random.Random(21)
    sky = wash(linear("#080c24", ("#102040", 1, 0.4), ("#1c4058", 1, 0.68), "#704868"))
    stars = "".join(
        twinkle(dice.uniform(10, WIDTH - 10), y, dice.uniform(1.5, 4), "#e0f0ff", 0.7 - y / 900)
        for y in range(10, 560, 8)
    )
    bursts = ((230, 330, 100, "#ff90c0"), (420, 230, 56, "#ffd070"), (1130, 260, 70, "#80f0e0"))
    fireworks = "".join(place(_firework(size, colour), x, y) for x, y, size, colour in bursts)
    town = "".join(place(_dome(dice), x, HEIGHT) for x in range(80, WIDTH, 160))
    return sky + stars + blur(fireworks + place(_wheel(), 800, 520) + town, 1.3, 2)


def hanging() -> Svg:
    strings = ""
    for left in range(0, WIDTH, 640):
        strings += stroke(f"M{left} 30q320 190 640 0", "#38305c", 3)
        for n in range(1, 6):
            along = n / 6
            lantern = tiles.paper_lantern(LANTERNS[(n + left // 640) % 4])
            x, y = left + 640 * along, 30 + 380 * along * (1 - along)
            strings += glow(x, y + 44, 80, LAMPLIGHT, 0.16) + place(
                lantern, x, y, scale=1.45, opacity=0.5
            )
    return blur(strings, 1.1, 2)


def standing() -> Svg:
    wares = tiles.steamers(), tiles.spice_bowls(), tiles.teapot(), tiles.drum()
    row = ""
    for n, colour in enumerate(LANTERNS):
        x = 160 + 320 * n
        goods = place(wares[n], -50, -84, scale=1.6) + place(wares[n - 1], 52, -84, scale=1.3)
        row += place(hazed(_stall(colour, goods), AIR, 0.74), x, HEIGHT + 24 * (n % 2))
        row += glow(x, HEIGHT - 150, 130, LAMPLIGHT, 0.2)
    return blur(row, 1.2, 2)


def _stall(colour: Colour, goods: Svg) -> Svg:
    booth = fill(rectangle(-120, -220, 240, 230), "#70403c") + stroke(
        "M-122 -220V0M122 -220V0", tiles.BAMBOO, 9
    )
    counter = fill(rectangle(-132, -84, 264, 100), colour) + fill(
        rectangle(-138, -88, 276, 14, 5), tiles.BAMBOO
    )
    counter += "".join(place(tiles.medallion(), x, -36) for x in (-80, 0, 80))
    awning = "".join(
        fill(
            f"M{x * 0.5} -290h20L{x + 40} -214a20 18 0 0 1 -40 0Z",
            "#f8e8d0" if x // 40 % 2 else colour,
        )
        for x in range(-140, 140, 40)
    )
    return booth + goods + counter + awning + fill("M-72 -288L0 -324L72 -288Z", colour)


def _firework(size: float, colour: Colour) -> Svg:
    rays = "".join(
        polyline([polar(size * 0.3, turn), polar(size * (0.7 if turn % 40 else 0.9), turn)])
        for turn in range(0, 360, 20)
    )
    sparks = "".join(twinkle(*polar(size, turn), 5, colour, 0.6) for turn in range(0, 360, 20))
    return glow(0, 0, size * 1.4, colour, 0.16) + stroke(rays, colour, 2.4, 0.36) + sparks


def _wheel() -> Svg:
    turns = range(0, 360, 30)
    spokes = "".join(f"M0 0L{numbers(*polar(190, turn))}" for turn in turns)
    frame = stroke(spokes + ellipse(0, 0, 190) + ellipse(0, 0, 120), "#384878", 4)
    frame += stroke("M-110 360L0 0L110 360", "#303c6c", 12)
    cars = "".join(
        place(fill("M-16 8H16V22Q0 38 -16 22Z", LANTERNS[turn // 30 % 4], 0.4), *polar(190, turn))
        for turn in turns
    )
    lights = "".join(glow(*polar(190, turn), 10, LAMPLIGHT, 0.7) for turn in range(0, 360, 10))
    return frame + cars + lights + glow(0, 0, 40, LAMPLIGHT, 0.5)


def _dome(dice: random.Random) -> Svg:
    height = dice.randint(130, 230)
    roofs = (
        f"M-56 {-height}c-20 -60 46 -60 56 -100c10 40 76 40 56 100Z",
        f"M-78 {-height}q60 -14 78 -64q18 50 78 64Z",
    )
    house = fill(
        rectangle(-62, -height, 124, height + 20) + rectangle(-81, -110, 162, 130), SKYLINE
    )
    panes = "".join(
        rectangle(x, 26 - height, 14, 26, 7) for x in (-38, -7, 24) if dice.random() < 0.6
    )
    return house + fill(dice.choice(roofs), SKYLINE) + fill(panes or "M0 0", LAMPLIGHT, 0.4)
