"""Neon signs: each bar's name and emblem, and a sign for each perk."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse.palette import AMBER, CYAN, GREEN, INK, PINK, RED, YELLOWTAIL
from art.roadhouse.signs import letter_tubes, neon_sign
from art.vector.colour import Colour
from art.vector.lettering import advances, lettering
from art.vector.light import glow, neon
from art.vector.paint import fill
from art.vector.shapes import Box, Shape, ellipse, rectangle, star
from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.view.tour.words import BAR_NAMES

Tubes = tuple[tuple[Shape, Colour], ...]

_FLAME = "M0 36C-34 36 -32 4 -20 -12Q-16 0 -10 0Q-14 -22 4 -40Q6 -18 22 -12C38 8 30 36 0 36Z"
_HEART = "M0 30C-52 -6 -22 -44 0 -16C22 -44 52 -6 0 30Z"
_PIN = "c-9 0 -8 12 -4 18c-12 16 -9 30 -4 42h16c5 -12 8 -26 -4 -42c4 -6 5 -18 -4 -18Z"
_BOOT = "M-26 -36Q-12 -28 2 -36L4 4Q14 16 34 20Q38 30 28 30H-4L-12 24V32H-26Q-22 0 -26 -36Z"
_WAVES = "M-42 34q7 -9 14 0t14 0t14 0t14 0t14 0t14 0"

_BARS: dict[str, Tubes] = {
    "suds": (
        (rectangle(-32, -26, 52, 62, 6) + "M-32 -12H20", CYAN),
        (ellipse(-6, 12, 15) + ellipse(32, -30, 9) + ellipse(36, -6, 5), PINK),
    ),
    "pocket": (
        ("M0 -36L40 32H-40Z", GREEN),
        (ellipse(0, -4, 9) + ellipse(-12, 17, 9) + ellipse(12, 17, 9), AMBER),
    ),
    "rodeo": (
        ("M-18 -14H18L14 22Q0 38 -14 22ZM-8 2h1M8 2h1", AMBER),
        ("M-18 -10Q-46 -12 -40 -38Q-34 -20 -14 -20M18 -10Q46 -12 40 -38Q34 -20 14 -20", PINK),
    ),
    "hogs": (
        ("M-28 14L-12 -8H12L2 16H-10M30 14L14 -28H2M-26 -14H-8", RED),
        (ellipse(-28, 14, 15) + ellipse(30, 14, 15), AMBER),
    ),
    "smokehouse": ((_FLAME, RED), ("M0 26Q-18 18 0 0Q18 18 0 26Z", AMBER)),
    "barn": (
        ("M-34 34V-6L-24 -26L0 -38L24 -26L34 -6V34Z", PINK),
        ("M-16 34V2H16V34L-16 2M16 2L-16 34", AMBER),
    ),
    "paddle": (
        (ellipse(0, -8, 28) + "M0 -44V28M-36 -8H36M-25 -33L25 17M25 -33L-25 17", AMBER),
        (_WAVES, CYAN),
    ),
    "dugout": (
        ("M-32 36L-4 4Q14 -26 28 -38Q38 -38 38 -28Q22 -10 -2 6", AMBER),
        (ellipse(-22, -20, 14) + "M-28 -31q7 11 0 22", CYAN),
    ),
    "brewery": (
        ("M-5 -40H5V-24L14 -10V18H-14V-10L-5 -24ZM-14 0H14", GREEN),
        (rectangle(-42, 24, 84, 14, 7), AMBER),
    ),
    "disco": (
        (ellipse(0, 4, 30) + ellipse(0, 4, 13, 30) + "M-28 -6H28M-28 14H28M0 -26V-42", CYAN),
        ("M32 -38v16M24 -30h16", PINK),
    ),
    "pier": (
        (ellipse(0, -33, 7) + "M0 -26V22M-14 -16H14M-30 -2Q-22 22 0 22Q22 22 30 -2", PINK),
        (_WAVES, CYAN),
    ),
    "mansion": (
        ("M-30 20L-38 -20L-16 -2L0 -32L16 -2L38 -20L30 20Z", AMBER),
        ("M-30 32H30" + ellipse(0, 6, 4), PINK),
    ),
}
_PERKS: dict[Perk, Tubes] = {
    Perk.REBOUND: (("M-34 -24L22 0L-30 24M-20 8L-30 24L-12 28", CYAN), ("M32 -36V36", PINK)),
    Perk.SKITTLES: (("M6 -32" + _PIN + "M32 -32" + _PIN, PINK), (ellipse(-26, 14, 15), GREEN)),
    Perk.DOMINO: (
        (rectangle(8, -28, 28, 60, 4) + "M8 2H36M22 -13h1M22 17h1", CYAN),
        ("M-42 22L-20 32L3 -20L-19 -30ZM-30 -4L-9 6", AMBER),
    ),
    Perk.TAILWIND: (
        ("M-38 -10H14A12 12 0 1 0 3 -26M-38 6H26A12 12 0 1 1 15 22", CYAN),
        ("M-30 22H-4", GREEN),
    ),
    Perk.SHARPSHOOTER: (
        (ellipse(0, 0, 28) + "M0 -40V-16M0 40V16M-40 0H-16M40 0H16", CYAN),
        (ellipse(0, 0, 4), RED),
    ),
    Perk.POINT_BLANK: ((star(40, 22, 8), RED), ("M0 -13V3M0 13v1", AMBER)),
    Perk.COUNTER: (
        (ellipse(0, 6, 30) + "M-9 -36H9M0 -36V-24", AMBER),
        ("M6 -12L-9 8H9L-5 26", PINK),
    ),
    Perk.MATADOR: (
        ("M-28 -24Q-36 10 -22 34Q-8 22 4 32Q18 20 34 26Q20 0 26 -30", RED),
        ("M-42 -22L40 -32", AMBER),
    ),
    Perk.MULE: (
        ("M-26 34H-12C-34 -22 34 -22 12 34H26C58 -54 -58 -54 -26 34Z", AMBER),
        ("M0 8V24", CYAN),
    ),
    Perk.BELL_RINGER: (
        ("M-28 20Q-18 10 -18 -8C-18 -38 18 -38 18 -8Q18 10 28 20ZM-7 28q7 10 14 0", AMBER),
        ("M-30 -28Q-40 -16 -36 -2M30 -28Q40 -16 36 -2", PINK),
    ),
    Perk.SPLINTERS: (
        ("M-8 -14L-18 -38L2 -18ZM16 -4L40 -16L20 6ZM-16 6L-40 18L-12 16ZM8 16L22 38L0 22Z", AMBER),
        (ellipse(0, 1, 3), PINK),
    ),
    Perk.HOT_STREAK: ((_FLAME, AMBER), ("M-9 14L0 5L9 14M-9 25L0 16L9 25", RED)),
    Perk.SECOND_WIND: ((_HEART, PINK), ("M-42 2H-14L-7 -8L4 14L11 2H42", CYAN)),
    Perk.STURDY: (
        ("M-22 36V-36H-10L-8 4H22V36M-22 14H22", AMBER),
        ("M22 -34V-10M10 -22H34", GREEN),
    ),
    Perk.ROADIE: (
        (rectangle(-32, -24, 64, 58, 6) + "M-12 -24V-35H12V-24", AMBER),
        (ellipse(0, 6, 17) + ellipse(0, 6, 4), CYAN),
    ),
    Perk.CHARMER: (
        (ellipse(0, 0, 35) + "M-16 12Q2 28 18 8", AMBER),
        ("M-27 -12H27M-22 -12q0 14 10 12t7 -12M22 -12q0 14 -10 12t-7 -12", PINK),
    ),
    Perk.QUICK_FEET: ((_BOOT, GREEN), ("M-44 -14h10M-46 2h14M-44 18h10", CYAN)),
    Perk.JACKET: (
        ("M-12 -32L-30 -24L-42 20L-29 24L-23 2V34H23V2L29 24L42 20L30 -24L12 -32", CYAN),
        ("M-12 -32L-15 -14L0 0L15 -14L12 -32M0 0V34", PINK),
    ),
}
_WIDEST_NAME, _LARGEST_LETTERS = 350, 84


def name_sign(bar_id: str) -> Picture:
    """It hangs where the Roadhouse's own does, in the colours of the bar's emblem."""
    name, ((_first, letters), (_second, rim)) = BAR_NAMES[bar_id], _BARS[bar_id]
    size = min(_WIDEST_NAME / sum(advances(name, YELLOWTAIL, 1)), _LARGEST_LETTERS)
    frame = rectangle(-205, -62, 410, 124, 32)
    drawing = (
        fill(frame, INK, 0.7)
        + glow(0, 0, 270, letters, 0.4, 110)
        + neon(frame, rim, 4.4)
        + letter_tubes(lettering(name, YELLOWTAIL, size, -4, size * 0.25), letters, size / 22)
    )
    return Picture(f"sign/name-{bar_id}", drawing, Box.centred(560, 230), density=1.2)


def pictures() -> Iterator[Picture]:
    signs = {f"sign/{name}": tubes for name, tubes in _BARS.items()}
    signs |= {f"perk/{perk}": tubes for perk, tubes in _PERKS.items()}
    for name, tubes in signs.items():
        yield Picture(name, neon_sign(tubes[0][1], *tubes), Box.centred(200), density=1.6)
