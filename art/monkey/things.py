"""What hangs among the branches: bits, viruses, treats, the horse, and the monkey's dart."""

import math

from art.monkey.palette import BANANA, BIT, BIT_INK, LILITA
from art.vector.colour import ink, shade
from art.vector.lettering import lettering
from art.vector.light import blur, glow, twinkle
from art.vector.paint import Svg, fill, linear, place, stroke
from art.vector.shapes import ellipse, rectangle
from art.vector.toon import eye, limb, toon

PURPLE, RED = "#b060f8", "#f43c48"
PINE = "#e0a45c"
FIRST_GOLDEN_VALUE = 6


def bit(value: int) -> Svg:
    """The more it is worth, the larger it is and the more it sparkles."""
    digits, size = f"{value:b}", 41 + value * 1.2
    shape = lettering(digits, LILITA, size, 0, size * 0.35, spacing=1.5)
    golden = value >= FIRST_GOLDEN_VALUE
    light, tone = ("#b8ff60", "#c8f838") if golden else ("#10e8ff", "#38f0e0")
    half = len(digits) * size * 0.23 + 9
    motes = ((1, -18, 5, 0.9), (1.2, -27, 3, 0.6), (-1.2, 10, 4, 0.8), (-1.4, 18, 3, 0.5))
    pixels = "".join(
        fill(rectangle(side * half, y, wide, wide), BIT, opacity)
        for side, y, wide, opacity in motes[: 2 * (len(digits) - 1)]
    )
    return (
        glow(0, 0, half + 16 + 3 * value, light, 0.55, 38 + 2 * value)
        + blur(stroke(shape, light, 11, 0.9), 4, 90)
        + stroke(shape, BIT_INK, 6.5)
        + fill(shape, linear("#ffffff", "#dcfff8", tone))
        + pixels
        + (twinkle(-half - 5, -24, 9) if value >= 4 else "")
    )


def virus(phase: float) -> Svg:
    knobs = ""
    for count in range(9):
        length = 28.5 + 2.2 * math.sin(phase + count * math.tau / 3)
        stalk = limb(f"M0 -18V{2 - length:.1f}", PURPLE, 4, 1.7)
        knobs += place(
            stalk + toon(ellipse(0, -length, 4.6), "#f4a8ff", 1.5, 1.7), degrees=count * 40
        )
    look = 1.6 * math.sin(phase)
    eyes = eye(-8, -3, 6, 6.5, look, 1.5) + eye(8, -3, 6, 6.5, look, 1.5)
    brows = stroke("M-15 -12l12 5M15 -12l-12 5", ink(PURPLE), 3.6)
    spots = fill(ellipse(-15, 8, 2.6) + ellipse(2, -17, 2.2) + ellipse(16, 7, 2), shade(PURPLE, 1))
    ball = toon(ellipse(0, 0, 22), PURPLE, 5, 2.2, spots)
    return knobs + ball + eyes + brows + _fangs(phase)


def super_virus(phase: float) -> Svg:
    spike = toon("M-6.5 -17L0 -37L6.5 -17Z", "#ffb03c", 2, 1.7)
    spikes = "".join(place(spike, degrees=count * 40 + 40 * phase / math.tau) for count in range(9))
    glare = eye(0, -5, 9.5, 8, -2 * math.sin(phase), 1) + stroke(
        "M-13 -16L0 -10L13 -16", ink(RED), 4
    )
    ball = toon(ellipse(0, 0, 22), RED, 5, 2)
    return place(spikes + ball + glare + _fangs(phase), scale=1.2)


def coffee(phase: float) -> Svg:
    curl = 5 * math.cos(phase)
    steam = f"M-5 -25q{-curl:.1f} -5 0 -10t0 -9M6 -25q{curl:.1f} -4 0 -8t0 -6"
    sleeve = fill(rectangle(-16, -3, 32, 17), "#a85a30")
    bolt = fill("M2 -2L-5 7H0L-2 14L6 4H1Z", "#ffe25c")
    cup = toon("M-15 -12H15L11 22H-11Z", "#fff6ea", 3, 2, sleeve + bolt)
    lid = toon("M-18 -11V-15H-14L-12 -20H12L14 -15H18V-11Z", "#7c5040", 2, 1.8)
    return place(stroke(steam, "#fff", 2.6, 0.75) + cup + lid, scale=1.25)


def beer(phase: float) -> Svg:
    rising = (ellipse(x, 19 - (phase / math.tau + x / 7) % 1 * 22, 1.6) for x in (-4, 4, 11, -11))
    shine = stroke("M-8 -2v17M0 -2v17M8 -2v17", "#ffd45c", 2.6) + fill("".join(rising), "#fffae0")
    froth = toon(
        "M-16 -8C-25 -14 -16 -25 -8 -21C-5 -29 7 -28 9 -21C19 -24 23 -10 13 -8"
        "Q8 -7 5 -9Q4 2 -1 0Q-4 -2 -4 -8Z",
        "#fffaf0",
        2,
        1.8,
    )
    handle = limb("M13 -6h6q5 0 5 6v6q0 6 -11 6", "#d8f0f4", 4)
    mug = toon(rectangle(-15, -13, 30, 35, 5), "#ffb424", 4, 2, shine)
    return place(handle + mug + froth, scale=1.25)


def banana(phase: float) -> Svg:
    ridge = stroke("M17 -12C19 8 0 19 -22 11", "#e0a020", 1.5)
    ends = fill(ellipse(15, -24, 6) + ellipse(-26, 10, 4), "#6a4020")
    peel = "M12 -22L17 -24L20 -16C32 12 0 33 -24 14L-25 8C-6 10 12 1 13 -15Z"
    sparks = twinkle(-10, -10, 5 + 3 * math.sin(phase)) + twinkle(25, 17, 4 - 2 * math.sin(phase))
    return place(toon(peel, BANANA, 3, 2, ridge + ends) + sparks, scale=1.25)


def dart() -> Svg:
    """A banana with a steel point and leaves for flights, pointing up."""
    flight = toon("M0 10Q14 14 13 32Q2 28 0 18Z", "#5cd058", 2, 1.7)
    point = toon("M-4 -20L1 -37L5 -20Z", "#d8e8f4", 1.5, 1.7)
    ridge = stroke("M2 -20Q9 0 1 20", "#e0a020", 1.4)
    fruit = toon("M-4 -21H5Q19 0 4 22H-4Q1 0 -4 -21Z", BANANA, 3, 2, ridge)
    return flight + place(flight, scale_x=-1) + point + fruit


def horse(phase: float) -> Svg:
    """Facing left, with its middle at the origin and its wheels 50 units below."""
    mane = "M-14 -78L-6 -86L-3 -78L6 -79L4 -71L13 -69L8 -63L15 -58L8 -54L12 -46H-4Z"
    outline = (
        "M-22 -12L-19 -36L-17 -54L-24 -52L-35 -47L-42 -56L-24 -75L-22 -85L-14 -77"
        "Q2 -72 4 -48H24Q33 -46 32 -34L33 -12H22L18 -26H-7L-11 -12Z"
    )
    planks = stroke("".join(f"M-40 {y}h80" for y in range(-74, -10, 9)), "#8a5028", 1.1)
    nails = fill("".join(ellipse(x, y, 1) for x in (-14, 27) for y in (-42, -33, -24)), "#6a3820")
    peek = 2 * math.sin(phase)
    hatch = fill(rectangle(-4, -44, 24, 14, 2), "#2a0c18")
    hatch += place(fill("M1 -40l6 2v3h-6zM15 -40l-6 2v3h6z", "#ffe25c"), peek)
    glare = glow(-23, -65, 14, "#ff2020", 1) + fill("M-28 -64l10 -5v7z", "#e01020")
    glare += stroke("M-29 -65l12 -6", "#3a1418", 2.2) + stroke("M-38 -51l9 -5", "#3a1418", 1.4)
    drawing = (
        limb(f"M31 -43q12 0 {10 + peek:.1f} 18", "#e03c44", 5)
        + toon(mane, "#e03c44", 2, 1.8)
        + toon(outline, PINE, 3, 2.2, planks + nails)
        + toon(rectangle(-32, -16, 72, 7, 2), "#a86a3c", 2, 1.8)
        + "".join(place(_wheel(math.degrees(phase) / 4), x, -8) for x in (-19, 27))
        + hatch
        + glare
    )
    return place(drawing, 0, 50, scale=1.2)


def bolt() -> Svg:
    return toon("M4 -16L-10 3H-1L-4 16L10 -4H1Z", "#ffe25c", 1.5, 1.4)


def plank() -> Svg:
    grain = stroke("M-9 -1h11M-2 2h10", shade(PINE, 1), 1)
    return toon("M-14 -4H11L14 -1L11 0L15 4H-12L-15 1Z", PINE, 1.5, 1.5, grain)


def _wheel(degrees: float) -> Svg:
    spokes = place(stroke("M-7 0H7M0 -7V7", "#54301c", 1.6), degrees=degrees)
    return toon(ellipse(0, 0, 8.5), "#9a6038", 2, 1.8, spokes) + fill(ellipse(0, 0, 2.6), "#ffd25c")


def _fangs(phase: float) -> Svg:
    gape = 17 + 1.5 * math.cos(phase)
    jaw = fill(f"M-11 8Q0 5 11 8Q8 {gape + 1:.1f} 0 {gape:.1f}Q-8 {gape + 1:.1f} -11 8Z", "#30081e")
    return jaw + fill("M-9 7l3 6l3 -6l3 5l3 -5l3 6l3 -6z", "#fff")
