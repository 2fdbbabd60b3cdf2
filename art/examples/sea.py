"""The starter game: a goldfish, pearls and jellyfish."""

import math
from random import Random

from art.audio.effects import burst, chime, sweep
from art.audio.instruments.mallets import kalimba
from art.audio.waves import faded, layer
from art.build.output import Files
from art.examples.encoding import icon, jpeg, png, wav
from art.vector.light import blur, glow, screen, vignette
from art.vector.paint import Svg, fill, linear, place, radial, stroke
from art.vector.shapes import Box, blob, ellipse, polygon, rectangle
from art.vector.toon import eye, limb, toon

_SEA = Box(0, 0, 1280, 720)
_SCALES, _FINS, _JELLY = "#ff9a2e", "#ffd04a", "#f05ab8"


def files() -> Files:
    water = fill(rectangle(*Box.centred(128)), linear("#23a8c4", "#14407c"))
    portrait = place(_fish(8), -4, 12, scale=0.85, degrees=-16) + place(
        _pearl(), 34, -33, scale=0.7
    )
    return {
        "fish@2x.png": png([_fish(swing) for swing in (0, 14, 0, -14)], Box(-72, -52, 136, 104)),
        "pearl@2x.png": png([_pearl()], Box.centred(92)),
        "jellyfish@2x.png": png([_jellyfish()], Box.centred(124, 140)),
        "backdrop.jpg": jpeg(_backdrop(), _SEA),
        "icon.png": icon(water + portrait),
        "pearl.wav": wav(lambda: faded(chime(kalimba, "g5 d6", 0.06, 0), release_s=0.8), -4),
        "sting.wav": wav(lambda: layer(sweep(0.4, 700, 110), 0.6 * burst(0.04, 2400)), -3),
    }


def _fish(swing_degrees: float) -> Svg:
    rays = stroke("M-6 -2L-24 -16M-8 0H-20M-6 2L-24 16", "#e88a28", 1.6)
    tail = toon("M6 0Q-8 -24 -30 -26Q-32 -10 -22 0Q-32 10 -30 26Q-8 24 6 0Z", _FINS, details=rays)
    bands = stroke("M-4 -34Q-16 0 -4 34", "#fff3e4", 11) + stroke(
        "M-30 -22Q-35 0 -30 22", "#fff3e4", 6
    )
    body = "M-38 0C-28 -36 34 -42 50 -2Q52 4 47 9C30 38 -28 34 -38 0Z"
    flipper = toon("M0 0Q-10 -4 -21 6Q-16 18 -4 12Q2 7 0 0Z", _FINS, 2)
    return (
        place(tail, -34, 0, degrees=swing_degrees)
        + toon("M-20 -18Q-22 -40 -6 -44Q14 -44 24 -24Z", _FINS)
        + toon(body, _SCALES, 5, 2.3, bands + fill(ellipse(24, 10, 7, 4), "#ff5a5a", 0.5))
        + place(flipper, 10, 7, degrees=-swing_degrees)
        + eye(28, -8, 9, 10.5, 2.5)
        + stroke("M34 11Q40 15 46 9", "#4a1f24", 2.2)
    )


def _pearl() -> Svg:
    sheen = fill(ellipse(7, 9, 11, 8), "#ffc8e8", 0.7) + fill(ellipse(-7, -8, 6, 4.5), "#fff")
    ball = toon(ellipse(0, 0, 21), "#fff0dc", 5, 2, sheen)
    return glow(0, 0, 46, "#ffe98a", 0.9) + ball


def _jellyfish() -> Svg:
    arms = "".join(
        limb(f"M{x} 0q-9 13 0 24t{x / 5} {length}", "#ffa0dc", 5, 1.6)
        for x, length in ((-22, 18), (-8, 30), (8, 26), (22, 16))
    )
    bell = "M-36 2C-40 -56 40 -56 36 2Q30 14 22 6Q14 16 7 7Q0 16 -7 7Q-14 16 -22 6Q-30 14 -36 2Z"
    spots = "".join(
        fill(ellipse(x, y, 4, 3), "#ffd0f0", 0.8) for x, y in ((6, -33), (20, -25), (-12, -32))
    )
    brows = stroke("M-25 -23L-9 -17M14 -23L0 -17M-10 1Q-5 -3 1 1", "#3a0c34", 3)
    sparks = stroke("M-44 14l7 5l-6 5l7 6M46 10l-7 6l7 4l-6 7", "#fff27a", 2.5)
    face = eye(-16, -12, 6, 6.5, -2) + eye(6, -12, 6, 6.5, -2) + brows
    return (
        glow(0, -4, 60, "#ff4a9c", 0.5) + arms + toon(bell, _JELLY, 5, 2.3, spots) + face + sparks
    )


def _backdrop() -> Svg:
    chance = Random(4)
    scene = fill(rectangle(*_SEA), linear("#1b8aa8", "#125888", "#122c62"))
    scene += glow(300, -60, 620, "#b8fff0", 0.5)
    for x, width in (110, 60), (260, 110), (450, 50), (590, 90), (820, 50):
        shaft = polygon([(x, -20), (x + width, -20), (x * 1.5 + width * 2.6, 640), (x * 1.5, 640)])
        scene += screen(blur(fill(shaft, linear(("#b8fff0", 0.2), ("#b8fff0", 0))), 7))
    for x, y in (930, 250), (560, 400):
        for _ in range(11):
            minnow = fill("M-9 0Q2 -7 11 0Q2 7 -9 0L-15 5V-5Z", "#0f4478", 0.55)
            scene += place(minnow, x + chance.gauss(0, 60), y + chance.gauss(0, 24), degrees=-8)
    scene += blur(_reef(chance, 590, "#16457c", 190), 2.5) + _reef(chance, 660, "#123464", 150)
    scene += _reef(chance, 716, "#0d2048", 90)
    for _ in range(46):
        bubble = ellipse(chance.uniform(0, 1280), chance.uniform(0, 680), chance.uniform(1.5, 6))
        scene += fill(bubble, radial(("#c8fff8", 0.03), ("#c8fff8", 0.26)))
    return scene + vignette(_SEA, "#0a1440", 0.5)


def _reef(chance: Random, floor_y: float, colour: str, kelp_height: float) -> Svg:
    """One layer of the sea bed: rocks, swaying kelp and fans of coral."""
    ridge = [(x, floor_y - chance.uniform(0, 70)) for x in range(-160, 1500, 110)]
    reef = fill(blob([*ridge, (1500, 900), (-160, 900)]), colour)
    for _ in range(9):
        x, height = chance.uniform(0, 1280), kelp_height * chance.uniform(0.8, 1.9)
        for rise in range(0, round(height), 18):
            leaf = fill("M0 0Q-13 -22 0 -48Q13 -22 0 0Z", colour)
            lean = 28 if rise % 36 else -28
            reef += place(leaf, x + 10 * math.sin(x + rise / 50), floor_y - rise, degrees=lean)
    for _ in range(5):
        coral = "M0 0V-62M0 -18Q-30 -22 -30 -54M0 -28Q24 -30 26 -70"
        coral += "M-18 -26Q-46 -22 -50 -40M18 -38Q42 -36 46 -52"
        reef += place(stroke(coral, colour, 10), chance.uniform(0, 1280), floor_y - 22)
    return reef
