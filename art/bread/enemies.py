"""The three pests. All face right; the mould and the toast stand on the origin."""

import math

from art.bread.foods import dots
from art.bread.palette import CREAM
from art.vector.paint import Svg, fill, place, radial, stroke
from art.vector.shapes import ellipse, numbers, polar
from art.vector.toon import eye, limb, toon

MOULD_FRAMES = 6
WASP_FRAMES = 4
MAW = "#35202c"


def mould(frame: int) -> Svg:
    phase = frame / MOULD_FRAMES * math.tau
    stalks = ""
    for x, bend, height, size in ((14, 7, 14, 4), (-2, -2, 21, 5.5), (-17, -9, 11, 3.5)):
        tip = bend + 4 * math.sin(phase + x)
        stalks += limb(f"M{x} -40q{numbers(tip / 3, -10, tip, -height)}", "#a9c48c", 2.5, 1.4)
        stalks += toon(ellipse(x + tip, -42 - height, size), "#b98ad0", 2, 1.5)
    tufts = (polar(34, 180 + n * 22.5) for n in range(1, 9))
    fuzz = "M-42 -1Q-47 -7 -35 -14" + "".join(f"A8 8 0 0 1 {numbers(x, y - 15)}" for x, y in tufts)
    spots = dots([(-21, -31), (-27, -13), (-8, -44)], 5, "#5d8768")
    spots += dots([(-22, -32), (-28, -14), (-9, -45)], 2.4, "#d8e8b8")
    face = eye(19, -28, 7, 8, 2, 1) + eye(1, -28, 9, 10, 3, 1)
    face += stroke("M28 -39l-13 6M-8 -41l16 7", "#2c2a2c", 4)
    face += fill("M24 -11Q10 -20 -6 -11Q-6 -5 2 -6Q12 -9 20 -5Q25 -6 24 -11Z", MAW)
    face += fill("M19 -6l-3 -8l-3 6zM5 -7l-3 -8l-3 9z", CREAM)
    body = stalks + toon(fuzz + "Q45 -8 37 -1Z", "#a4c474", 6, 2.6, spots) + face
    heave = 0.07 * math.sin(phase)
    return place(body, scale=0.8, scale_x=1 + heave, scale_y=1 - heave)


def wasp(frame: int) -> Svg:
    """About its centre."""
    beat = (-8, -40, -72, -40)[frame]
    vein = stroke("M0 -2V-22", "#9cc0e0", 1)
    wing = toon("M0 0C-14 -12 -10 -30 0 -30S11 -12 0 0Z", "#e4f6ff", 2, 1.4, vein, "#4a5488")
    stripes = stroke("M-6 -14Q-12 0 -6 14M-17 -14Q-22 0 -17 14", MAW, 5.5)
    tail = toon("M-24 -3L-36 1L-24 4Z", "#f4ecf0", 1, 1.6)
    tail += toon("M4 0C4 -16 -20 -16 -27 0C-20 16 4 16 4 0Z", "#ffb81e", 3, 2, stripes)
    legs = stroke("M0 8l-3 8l3 3M7 8l-1 8l4 3", MAW, 2.2)
    feelers = stroke("M14 -12q0 -9 7 -11M20 -11q3 -7 9 -6", MAW, 2)
    head = toon(ellipse(17, -1, 12.5, 12), "#ffc83c") + eye(14, -2, 4.6, 5.4, 1.5, 0.6)
    head += eye(24, -2, 3.6, 4.8, 1, 0.6) + stroke("M8 -10l10 5M29 -9l-7 4", MAW, 3)
    head += stroke("M15 8q4 -3 8 -1", MAW, 1.8)
    return (
        place(wing, 4, -5, degrees=beat + 26, opacity=0.7)
        + place(tail, -2, 2, degrees=-20 + 3 * math.sin(frame * math.pi / 2))
        + legs
        + toon(ellipse(3, 1, 8.5), "#5a3440", 2)
        + place(wing, 0, -5, degrees=beat, opacity=0.9)
        + feelers
        + head
    )


def toast(*, crouch: float = 0, airborne: bool = False) -> Svg:
    """A burnt slice. Its cracks glow hotter as `crouch` goes from 0 to 1, just before a hop."""
    slice_ = "M-20 0V-28C-31 -33 -25 -50 -8 -49Q0 -51 8 -49C25 -50 31 -33 20 -28V0Z"
    char = radial("#2e1a20", ("#4a2824", 1, 0.55), "#b87038", radius=0.62)
    crumb = place(fill(slice_, char), 0, -4.5, scale=0.8)
    cracks = "M-19 -8l6 -3l-1 -5M19 -42l-6 1l-2 -4M-14 -44l2 4M15 -5l-1 -5l4 -3"
    crumb += stroke(cracks, "#ff7a24", 1.6 + 1.6 * crouch)
    face = eye(-5, -29, 6, 6.5, 2, 0.5) + eye(11, -29, 5.4, 6, 2, 0.5)
    face += stroke("M-13 -38l14 6M18 -38l-12 6", "#ff9a3c", 3.4)
    gape = 9 if airborne else 4
    face += fill(f"M-8 -18H14V{gape - 15}Q3 {gape - 18} -8 {gape - 15}Z", "#ff8a2c")
    face += fill("M-8 -18.4l3.6 5l3.7 -5l3.7 5l3.7 -5l3.6 5l3.7 -5Z", CREAM)
    body = toon(slice_, "#e89848", 3, 2.2, crumb) + face
    hip = -9 + 5 * crouch
    if airborne:
        legs = limb("M-9 -9l-6 8l-4 1M9 -9l-3 9l-4 2", "#c87840", 4, 1.6)
    else:
        legs = limb(f"M-9 {hip}L-12 -3h5M9 {hip}L11 -3h5", "#c87840", 4, 1.6)
    return legs + place(body, 0, hip, scale_x=1 + 0.16 * crouch, scale_y=1 - 0.24 * crouch)
