"""What the monkey can wear on its head, whose middle is at the origin."""

from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import ellipse, rectangle, star
from art.vector.toon import limb, toon

_DOME = "M-29 -19C-30 -56 30 -56 29 -19Q0 -29 -29 -19Z"
_GOLD = "#ffcc38"


def cap() -> Svg:
    """The second player's, with their square on it."""
    badge = fill(rectangle(-5, -42, 13, 13, 2), "#7838c8")
    peak = toon("M4 -27Q34 -34 56 -20Q36 -14 8 -21Z", "#7838c8", 2, 2)
    return toon(_DOME, _GOLD, 3, 2.4, badge) + peak


def beanie() -> Svg:
    panels = fill("M0 -50L-14 -20H-40V-50Z", "#f0484c") + fill("M0 -50L14 -20H40V-50Z", "#4cc254")
    blades = toon(
        "M0 -60Q-16 -70 -28 -62Q-16 -54 0 -60Q16 -68 28 -58Q16 -51 0 -60Z", "#6ffff0", 1, 1.6
    )
    return limb("M0 -46V-60", "#c8d4ec", 3, 1.4) + toon(_DOME, _GOLD, 3, 2.4, panels) + blades


def crown() -> Svg:
    gems = fill(ellipse(-12, -33, 3) + ellipse(12, -33, 3), "#3b9bf0")
    gems += place(fill(star(6, 3, 4), "#f0484c"), 0, -35)
    shape = "M-22 -24L-28 -56L-12 -43L0 -63L12 -43L28 -56L22 -24Q0 -30 -22 -24Z"
    return place(
        toon(shape, _GOLD, 3, 2.2, gems + stroke("M-22 -28Q0 -34 22 -28", "#c08020")), degrees=-8
    )


HATS = {"cap": cap, "beanie": beanie, "crown": crown}
