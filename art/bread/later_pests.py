"""The pests of the last three worlds. All stand on the origin, and face right."""

import math

from art.bread.enemies import MAW
from art.bread.foods import dots
from art.bread.palette import CREAM, GOLD
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import blob, ellipse, numbers, polar, polygon
from art.vector.toon import eye, limb, toon

WEEVIL_FRAMES = 4


def weevil(frame: int) -> Svg:
    """Its spikes say that it cannot be stomped."""
    phase = frame / WEEVIL_FRAMES * math.tau
    legs = ""
    for n, x in enumerate((-17, -5, 7)):
        swing = 6 * math.sin(phase + n * 2.1)
        legs += limb(
            f"M{x} -12l{numbers(swing / 2 - 3, 5)}L{numbers(x + swing, -2)}", "#6c3c68", 3, 1.4
        )
    spikes = "".join(
        place(
            toon(polygon([(-5, 0), (0, -14), (5, 0)]), CREAM, 1.5, 1.5),
            *polar(19, t),
            degrees=t + 90,
        )
        for t in (-165, -132, -98, -64)
    )
    marks = stroke("M-24 -14Q-6 -24 12 -14", "#7c2860", 2) + dots(
        [(-14, -24), (-2, -26)], 2, "#ffb0d8"
    )
    shell = place(spikes, -6, -13) + toon("M-28 -9C-30 -42 18 -42 17 -9Z", "#d8489c", 4, 2.2, marks)
    snout = limb("M24 -15Q36 -16 38 -6", "#9c5c94", 5, 1.8)
    head = toon(ellipse(18, -17, 11, 10), "#b070a4") + eye(20, -19, 5.4, 6, 1.8, 0.5)
    head += stroke("M13 -27l13 5", MAW, 3) + stroke("M29 -17q3 -10 9 -11", MAW, 1.6)
    return legs + place(shell + snout + head, 0, -1 - math.sin(2 * phase))


def icicle(*, is_awake: bool) -> Svg:
    """It hangs from a tile above the origin."""
    facets = fill("M4 -64H20L2 -4Z", "#78c0f0", 0.6) + stroke("M-11 -54l5 22", "#fff", 2.4)
    spike = "M-21 -63H21L17 -44L13 -33L10 -38L0 0L-10 -36L-14 -29L-17 -46Z"
    if is_awake:
        face = eye(-6, -48, 5, 6, 0, 2) + eye(6, -48, 5, 6, 0, 2) + fill(ellipse(0, -35, 3, 4), MAW)
    else:
        face = stroke("M-10 -47q4 3 8 1M2 -46q4 2 8 -1M-3 -37q3 -2 6 0", MAW, 2)
    brows = stroke("M-13 -57l11 5M13 -57l-11 5", "#284888", 3)
    return toon(spike, "#d0f4ff", 3, 2.2, facets, "#1c3068") + face + brows


def cricket(*, stretch: float, is_asleep: bool = False) -> Svg:
    """In a red cap, like a barker. Its hind leg straightens as `stretch` goes from 0 to 1."""
    green, pale = "#8cd840", "#d8f490"
    knee = numbers(-22 - 4 * stretch, -36 + 22 * stretch)
    hind = limb(f"M-6 -14L{knee}", green, 7, 1.8)
    hind += limb(f"M{knee}L{numbers(-24 - 12 * stretch, -3 + 4 * stretch)}h6", "#68b038", 3, 1.6)
    fore = limb("M6 -10l-1 8h4M14 -12l3 10h4", "#68b038", 2.6, 1.4)
    rings = stroke("M-16 -20v14M-9 -22v16M-2 -22v16", "#68b038", 1.4)
    body = toon("M-27 -10C-20 -26 8 -28 14 -16C10 -4 -16 -3 -27 -10Z", pale, 3, 2, rings)
    wing = toon("M8 -24C-6 -32 -22 -24 -29 -14C-14 -14 0 -15 8 -24Z", "#48a850", 2, 1.6)
    droop = 14 if is_asleep else 0
    feelers = stroke(f"M18 -38q4 -16 16 {droop - 14}M14 -38q-2 -16 8 {droop - 19}", MAW, 1.8)
    head = toon(ellipse(16, -27, 13, 12.5), green, 3, 2)
    if is_asleep:
        head += stroke("M11 -27q4 4 8 0M22 -27q3 3 6 0", MAW, 2) + fill(ellipse(20, -20, 2.4), MAW)
    else:
        head += eye(15, -29, 5.4, 6.4, 1.6, 0) + eye(25, -29, 4, 5.6, 1.2, 0)
        head += stroke("M8 -38l11 5M30 -37l-7 4", MAW, 2.8)
        head += fill("M12 -21Q20 -19 27 -22Q24 -15 18 -16Z", CREAM)
    cap = toon("M-8 0L-6 -11H6L8 0Z", "#e83c58", 2, 1.6, stroke("M-8 -3H8", GOLD, 2))
    figure = fore + body + wing + hind + feelers + head + place(cap, 10, -37, degrees=-20)
    return place(figure, degrees=-14 * stretch, scale_y=0.84 if is_asleep else 1)


def rival(*, is_airborne: bool) -> Svg:
    """Baron Crust: a black toque, a waxed moustache and a rolling pin."""
    coat, skin, hair = "#f07830", "#f4c0a0", "#2c1c34"
    kick = 34 if is_airborne else 6
    boot = toon("M-6 10H5Q17 9 17 17Q16 20 11 20H-5Q-8 20 -6 10Z", "#e83c58", 2, 1.8)
    leg = limb("M0 0V12", "#e8d8f0", 9) + boot
    legs = place(leg, 9, -21, degrees=-kick) + place(leg, -9, -21, degrees=kick)
    pin = limb("M0 6V-46", "#b87844", 4) + limb("M0 -8V-34", "#f0bc72", 12)
    arm = (
        limb("M0 0L14 -6", coat, 10)
        + place(pin, 17, -6, degrees=14)
        + toon(ellipse(17, -7, 6), skin)
    )
    trim = dots([(8, -44), (11, -35), (11, -26), (-2, -44), (-1, -35), (-1, -26)], 2, GOLD)
    body = toon(
        "M-14 -56H14C32 -40 28 -22 20 -17Q0 -11 -20 -17C-27 -26 -24 -44 -14 -56Z", coat, 5, 2, trim
    )
    hip = limb("M-13 -48Q-31 -40 -20 -30", coat, 9) + toon(ellipse(-18, -29, 5.4), skin, 2, 1.8)
    sideburn = fill("M-24 -20H-8L-12 6H-24Z", hair)
    head = toon(blob([(-22, -20), (22, -20), (27, 14), (6, 23), (-24, 16)]), skin, details=sideburn)
    head += eye(1, -2, 4.6, 4.4, 1.6, 0) + eye(15, -2, 4, 4.4, 1.4, 0)
    head += stroke("M-6 -11l12 6M21 -11l-10 6", hair, 3.2) + fill("M2 13Q10 20 17 12Z", CREAM)
    head += toon(
        "M10 7C2 2 -2 12 -10 3C-12 16 4 15 10 10C16 15 31 16 30 3C22 12 18 2 10 7Z", hair, 0, 0.6
    )
    head += fill(ellipse(10, 4, 4.4, 3.6), "#e88870")
    pleats = stroke("M-9 -34L-7 -8M2 -36V-8M12 -34L10 -8", "#8c78a4", 1.6)
    toque = toon("M-17 -4L-20 -28C-30 -46 30 -48 22 -28L18 -4Z", "#504060", 4, 2, pleats, "#c8b0e0")
    toque += toon("M-20 -9Q0 -14 20 -9L21 0Q0 -5 -21 0Z", GOLD, 2)
    head += place(toque, -1, -13, degrees=-14 if is_airborne else -5)
    return place(
        legs + place(arm, 13, -46, degrees=-kick) + body + hip + place(head, 0, -72), scale=0.88
    )
