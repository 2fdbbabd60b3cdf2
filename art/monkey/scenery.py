"""Each zone's far sky, and the nearer things that pass at its sides."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from art.monkey.plants import frond, leaf, palm, vine
from art.vector.colour import Colour, mix, shade, tint
from art.vector.light import blur, glow, twinkle
from art.vector.paint import Stop, Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import Box, blob, ellipse, numbers, polar, polygon, rectangle
from art.vector.toon import toon

SKY = Box(-860, 0, 1720, 1240)
"""A wide window sees 960 of its height, from the bottom at first; a phone sees its middle."""
SIDE = Box(0, -340, 440, 760)
"""Rooted in the window's left edge, at the origin."""
DRIFTER = Box.centred(420, 260)
_FLOOR_MOON, _AURORA_MOON, _SPACE_MOON = (-540, 520, 58), (600, 420, 40), (-560, 600, 50)


class Sky(NamedTuple):
    """Only what has edges needs many pixels: the land, and each moon or planet."""

    painting: Svg
    land_top: int
    orbs: Sequence[Svg] = ()


def skies() -> dict[str, Sky]:
    return {
        "floor": Sky(_floor(), 680, [_moon(*_FLOOR_MOON)]),
        "canopy": Sky(_canopy(), 320),
        "cloud": Sky(_cloud(), 820),
        "aurora": Sky(_aurora(), 940, [_moon(*_AURORA_MOON)]),
        "space": Sky(_space(), 1000, [_moon(*_SPACE_MOON), _planet(560, 440)]),
    }


def sides() -> dict[str, Sequence[Svg]]:
    return {
        "floor": [_fronds(seed, "#0f4650", "#08282f") for seed in (1, 2)],
        "canopy": [_leafy_bough(seed) for seed in (1, 2)],
        "cloud": [_cloud_bank(seed) for seed in (1, 2)],
        "aurora": [_balloon(), place(_cumulus(3, "#24487c"), 110, 0, scale=1.5, scale_y=0.6)],
        "space": [_satellite(), _boulders()],
    }


def drifters() -> dict[str, Svg]:
    """Far, faint things that pass slowly behind the tree."""
    birds = "".join(
        place(stroke("M-12 -4Q-5 -8 0 0Q5 -8 12 -4", "#14484c", 3), x, y, degrees=x / 9)
        for x, y in ((-60, 10), (-20, -14), (14, 22), (56, -4))
    )
    comet = fill("M60 30L-150 -70L54 40Z", linear(("#88c8ff", 0), ("#c8f0ff", 0.6), x=1))
    return {
        "floor": blur(
            fill(ellipse(0, 0, 170, 20) + ellipse(50, 24, 110, 14), "#a8e8d0", 0.14), 9, 90
        ),
        "canopy": birds,
        "cloud": place(_cumulus(5, "#8890d0"), opacity=0.6, scale=0.9),
        "aurora": blur(
            fill(ellipse(0, 0, 170, 9) + ellipse(-40, 20, 110, 6), "#88b8e8", 0.2), 5, 120
        ),
        "space": comet + glow(57, 35, 20, "#c8f0ff", 0.8),
    }


def _air(*stops: Stop) -> Svg:
    return fill(rectangle(*SKY), linear(*stops))


def _scatter(
    seed: int, count: int, depth: float, draw: Callable[[float, float, float], Svg]
) -> Svg:
    chance = Random(seed)
    return "".join(
        draw(chance.uniform(-860, 860), chance.uniform(0, depth), chance.random())
        for _ in range(count)
    )


def _stars(count: int, depth: float) -> Svg:
    def one(x: float, y: float, size: float) -> Svg:
        opacity = 0.85 - 0.6 * y / depth
        if size > 0.94:
            return twinkle(x, y, 7, opacity=opacity)
        return fill(ellipse(x, y, 0.8 + size * 1.1), "#fff", opacity)

    return _scatter(count, count, depth, one)


def _moon(x: float, y: float, radius: float) -> Svg:
    craters = (
        ellipse(-18, -14, 7) + ellipse(18, 8, 12, 11) + ellipse(-10, 24, 5) + ellipse(10, -24, 4)
    )
    disc = fill(ellipse(0, 0, 44), radial("#e4f8e8", "#94ccc8", x=0.35, y=0.3, radius=0.8))
    return place(disc + fill(craters, "#6aa8b0", 0.35), x, y, scale=radius / 44)


def _moonlight(x: float, y: float, radius: float, colour: Colour) -> Svg:
    return glow(x, y, radius * 4.8, colour, 0.45)


def _billows(y: float, radius: float, colour: Colour, light: float = 0.13) -> Svg:
    """A bank of treetops or of cloud, right across the sky and down to its foot."""
    chance, bank = Random(y), fill(rectangle(-860, y + 10, 1720, SKY.height - y), colour)
    for x in range(-880, 900, int(radius * 1.2)):
        top = y + chance.uniform(-radius * 0.6, radius * 0.4)
        bumps = (polar(radius * 0.6, degrees) for degrees in range(180, 361, 45))
        shape = "".join(ellipse(x + dx, top + dy * 0.75, radius * 0.42) for dx, dy in bumps)
        shape += ellipse(x, top + radius * 0.3, radius * 0.9, radius * 0.7)
        bank += place(fill(shape, tint(colour, light)), -3, -5) + fill(shape, colour)
    return bank


def _peaks(y: float, height: float, top: Colour, foot: Colour, snow: float) -> Svg:
    chance, range_ = Random(y), ""
    for x in range(-900, 960, 250):
        tall, wide = height * chance.uniform(0.55, 1), chance.uniform(230, 310)
        outline = polygon(
            [
                (-wide, 0),
                (-wide * 0.3, -tall * 0.66),
                (0, -tall),
                (wide * 0.4, -tall * 0.55),
                (wide, 0),
            ]
        )
        cap = polygon(
            [
                (-110, -tall * 0.6),
                (-40, -tall * 0.7),
                (-14, -tall * 0.58),
                (20, -tall * 0.72),
                (110, -tall * 0.58),
                (0, -tall * 1.4),
            ]
        )
        dark_side = polygon([(0, -tall), (-20, -tall * 0.5), (40, 0), (wide, 0), (wide, -tall)])
        faces = fill(cap, "#c8e8f4", snow) + fill(
            dark_side, linear((shade(top, 1), 0.4), (foot, 0))
        )
        range_ += place(
            fill(outline, linear(top, foot)) + clip(outline, faces), x + chance.uniform(-60, 60), y
        )
    return range_


def _hills(top: Colour, foot: Colour) -> Svg:
    """Steep, round and wooded, as in limestone country."""
    chance, hills = Random(3), ""
    for x in (-760, -380, 40, 380, 780, -560, -170, 240, 590):
        tall, wide = chance.uniform(130, 290), chance.uniform(130, 190)
        slopes = ((-1.5, -0.3), (-0.7, 0.3), (-0.45, 1.1), (0.2, 1.05), (0.5, 0.5), (1.5, -0.3))
        outline = blob([(x + out * wide, 1010 - up * tall) for out, up in slopes])
        hills += place(fill(outline, tint(top, 0.2)), -4, -2)
        hills += fill(outline, linear(top, (foot, 1, 0.9)))
    return hills


def _shafts(x: float, colour: Colour, opacity: float) -> Svg:
    fading = linear((colour, opacity), (colour, 0))
    rays = ((0, 70), (190, 40), (330, 110), (590, 50), (760, 90))
    return "".join(
        fill(f"M{numbers(x + at, 0)}h{wide}l{460 + wide} 1100h{-wide * 2.4}Z", fading)
        for at, wide in rays
    )


def _floor() -> Svg:
    air = _air("#122850", ("#1a5c74", 1, 0.42), ("#489c8c", 1, 0.68), ("#d0c488", 1, 0.9))
    land = _hills("#22707c", "#58a890") + palm(640, 850, 150, "#1f6c6c")
    land += (
        _billows(980, 46, "#3c9480")
        + palm(-720, 880, 140, "#1a6064")
        + palm(190, 930, 90, "#247470")
    )
    land += _billows(1060, 62, "#24746c") + _billows(1160, 80, "#145054")
    return air + _stars(130, 640) + _moonlight(*_FLOOR_MOON, "#80e0d8") + land


def _canopy() -> Svg:
    air = _air("#144c68", ("#288080", 1, 0.36), ("#98b878", 1, 0.66), ("#f8cc78", 1, 0.86))
    sun = glow(-480, 520, 560, "#ffb848", 0.75) + glow(-480, 520, 170, "#ffd860", 0.9)
    sun += fill(ellipse(-480, 520, 50), radial("#fffbe0", "#ffe898"))
    far = "".join(_giant(x, 900 + x % 90, 0.42, "#80b080") for x in range(-820, 900, 235))
    near = _giant(-690, 780, 0.95, "#348c70") + _giant(210, 850, 0.62, "#50a074")
    near += _giant(640, 600, 1.15, "#2c8070")
    tops = _billows(1060, 44, "#68a870") + _billows(1110, 58, "#3c9064")
    return (
        air
        + sun
        + far
        + near
        + _shafts(-860, "#ffe890", 0.17)
        + tops
        + _billows(1190, 76, "#207058")
    )


def _giant(x: float, y: float, size: float, colour: Colour) -> Svg:
    """A tree that stands above the rest, with its fork at (x, y)."""
    chance, crown = Random(x), ""
    stem = (
        "M-15 0Q-8 400 -34 900H34Q12 400 15 0Q50 -40 130 -80L120 -92Q50 -66 8 -36"
        "L4 -120H-10L-12 -34Q-50 -60 -116 -96L-124 -84Q-50 -36 -15 0Z"
    )
    for light, rise in (0, 0), (0.08, 26), (0.18, 52):
        for _ in range(34):
            out = chance.uniform(-1, 1)
            top = -74 - rise - chance.uniform(0, 80) * (1 - out * out)
            at = out * (230 - rise), top
            crown += fill(ellipse(*at, chance.uniform(28, 48), 21), mix(colour, "#f0f080", light))
    return place(fill(stem, linear(shade(colour, 0.4), (colour, 0.8))) + crown, x, y, scale=size)


def _cloud() -> Svg:
    air = _air("#1c2c74", ("#3850a0", 1, 0.38), ("#8878b8", 1, 0.66), ("#f8b098", 1, 0.84))
    sun = glow(-540, 930, 480, "#ffb878", 0.8) + fill(
        ellipse(-540, 930, 84), linear("#fffbe0", "#ffd890")
    )
    streaks = _scatter(
        3,
        16,
        520,
        lambda x, y, size: fill(
            ellipse(x, y + 360, 90 + 150 * size, 5 + 5 * size), "#f8c8d0", 0.16
        ),
    )
    sea = _billows(1010, 60, "#c898b8", 0.4) + _billows(1090, 84, "#9880b8", 0.3)
    return air + _stars(50, 380) + sun + streaks + sea + _billows(1200, 110, "#6864a8", 0.22)


def _aurora() -> Svg:
    air = _air("#060c30", ("#0c2050", 1, 0.5), ("#1c5478", 1, 0.85), "#2c7890")
    lights = _curtain(620, 1, "#30f0a0") + _curtain(360, 2, "#48b0f8") + _curtain(830, 3, "#b060e8")
    land = _peaks(1200, 240, "#3c6498", "#1c4470", 0.55) + _billows(1190, 64, "#2c5484", 0.16)
    return air + _stars(260, 1000) + lights + _moonlight(*_AURORA_MOON, "#88b8f8") + land


def _curtain(y: float, seed: int, colour: Colour) -> Svg:
    chance, rays, slope = Random(seed), "", 0.0
    fading = linear((colour, 0), (colour, 0.3, 0.7), (tint(colour, 0.3), 0.6, 0.95), (colour, 0))
    foot = y
    for x in range(-880, 880, 9):
        slope += (y - foot) * 0.002 + chance.uniform(-0.8, 0.8)
        foot += slope
        tall = chance.uniform(170, 300)
        rays += fill(rectangle(x, foot - tall, 13, tall), fading, chance.uniform(0.3, 0.6))
    return blur(rays, 4, 5)


def _space() -> Svg:
    clouds = glow(-420, 420, 620, "#5828a8", 0.6, 380) + glow(480, 640, 560, "#106898", 0.55, 340)
    clouds += glow(120, 160, 420, "#a02878", 0.35, 220)
    globe = ellipse(0, 2640, 1600)
    lands = _scatter(
        7,
        26,
        190,
        lambda x, y, size: fill(
            blob(
                [
                    (x - 130 * size - 40, y + 1080),
                    (x, y + 1056),
                    (x + 110, y + 1084),
                    (x + 20, y + 1112),
                ]
            ),
            "#2c8868" if size > 0.4 else "#a8c8e8",
            0.7,
        ),
    )
    earth = blur(stroke(globe, "#48b8ff", 40, 0.7), 18, 3) + fill(globe, "#184c98")
    earth += clip(globe, lands + blur(stroke(globe, "#a8e8ff", 26), 10, 3))
    return (
        _air("#06041c", "#100c34")
        + clouds
        + _stars(420, 1500)
        + _moonlight(*_SPACE_MOON, "#6858c8")
        + clip(rectangle(*SKY), earth)
    )


def _planet(x: float, y: float) -> Svg:
    bands = stroke("M-80 -28H80M-80 4H80M-80 34H80", "#784878", 11, 0.5)
    ball = toon(ellipse(0, 0, 70), "#b07890", 16, 0, bands)
    ring = stroke(ellipse(0, 0, 132, 28), "#c8a8b0", 11, 0.75)
    return place(ring + ball + clip(rectangle(-150, 0, 300, 50), ring), x, y, degrees=-18)


def _fronds(seed: int, far: Colour, near: Colour) -> Svg:
    chance = Random(seed)
    fans = "".join(
        frond(-24, 0, length, degrees + chance.uniform(-10, 10), colour)
        for colour, length in ((far, 350), (near, 270))
        for degrees in (-50, -12, 28)
    )
    return vine(70 + 50 * seed, 10, 370, "#14585a") + fans


def _leafy_bough(seed: int) -> Svg:
    chance = Random(seed)
    drawing = vine(110 + 60 * seed, -20, 390, "#1c6450")
    drawing += fill("M-10 10Q140 10 320 -70Q160 40 -10 66Z", "#1c3434")
    for colour, count in ("#0c3c3c", 26), ("#145844", 22), ("#207050", 14):
        for _ in range(count):
            x = chance.uniform(-20, 310)
            y = 20 - x * x / 1100 + chance.uniform(-1, 1) * (110 - x / 4)
            drawing += leaf(x, y, chance.uniform(70, 110), chance.uniform(-70, 90), colour, 0)
    return drawing


def _cumulus(seed: int, colour: Colour) -> Svg:
    chance = Random(seed)
    shape = rectangle(-170, 6, 340, 48, 24)
    for x in range(-120, 121, 48):
        radius = 62 - abs(x) / 5 + chance.uniform(-9, 9)
        shape += ellipse(x, 44 - radius - (120 - abs(x)) / 6, radius)
    body = fill(shape, linear(colour, mix(colour, shade(colour, 1), 0.45)))
    return fill(shape, tint(colour, 0.4)) + clip(shape, place(body, 5, 7))


def _cloud_bank(seed: int) -> Svg:
    layers = (("#8480c4", 40, -40, 1.5), ("#a89cd4", 200, 40, 1.1), ("#c0acdc", 20, 84, 1.15))
    return "".join(
        place(_cumulus(seed + count, colour), x, y, scale=size)
        for count, (colour, x, y, size) in enumerate(layers)
    )


def _balloon() -> Svg:
    envelope = "M0 70C-100 0 -76 -100 0 -100S100 0 0 70Z"
    gores = stroke("M0 70C-44 0 -36 -90 0 -100C36 -90 44 0 0 70", "#405888", 3)
    probe = toon(rectangle(-15, 130, 30, 26, 4), "#586c98", 3, 0) + glow(0, 160, 18, "#ff6070", 0.9)
    lines = stroke("M0 70L-12 130M0 70L12 130", "#586c98", 2)
    return place(lines + toon(envelope, "#5c7cac", 14, 0, gores) + probe, 220, 0, degrees=7)


def _satellite() -> Svg:
    cells = stroke(
        "".join(f"M{x} -26V26" for x in range(58, 140, 20)) + "M38 0H140", "#6888d0", 1.5
    )
    wing = stroke("M0 0H40", "#687098", 5) + toon(
        rectangle(38, -26, 102, 52, 3), "#283c88", 3, 1, cells
    )
    dish = stroke("M0 -30V-76", "#8890b0", 3) + toon("M-28 -62Q0 -22 28 -62Z", "#98a0c0", 3, 1)
    hull = toon(
        rectangle(-23, -34, 46, 72, 9), "#a08858", 6, 1, stroke("M-23 -12H23M-23 16H23", "#685040")
    )
    craft = wing + place(wing, scale_x=-1) + dish + hull + glow(0, -78, 16, "#ff6070", 0.9)
    return place(craft, 220, 0, degrees=-24)


def _boulders() -> Svg:
    chance, rocks = Random(2), ""
    for x, y, radius in (90, 0, 84), (250, -120, 34), (230, 130, 22):
        outline = blob(
            [polar(radius * chance.uniform(0.85, 1.2), turn) for turn in range(0, 360, 40)]
        )
        pits = ellipse(-30, -22, 18, 14) + ellipse(26, 14, 24, 19) + ellipse(-20, 42, 10, 8)
        craters = place(fill(pits, "#28204c", 0.7), scale=radius / 84)
        rocks += place(toon(outline, "#443c70", radius / 6, 0, craters), x, y)
    return rocks
