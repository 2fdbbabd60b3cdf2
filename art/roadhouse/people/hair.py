"""Hair, beards and hats, for a head of radius 22 with the origin at its centre."""

from typing import NamedTuple

from art.roadhouse.palette import AMBER, BRASS, FOAM, PINK, STEEL
from art.roadhouse.people.poses import BACK, SIDE
from art.vector.colour import Colour, shade
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Shape, ellipse, numbers, polar, rectangle, star
from art.vector.toon import limb, toon


class Style(NamedTuple):
    behind: Shape
    """What hangs behind the face."""
    fringe: Shape
    nape: Shape = "M-22 4C-30 -34 30 -34 22 4Q14 16 0 15Q-14 16 -22 4Z"
    """What covers the skull, seen from behind."""


def _curls(radius: float, size: float, start: int, end: int, y: float) -> Shape:
    """A scalloped outline, clockwise over the head between two angles."""
    spots = (polar(radius, degrees) for degrees in range(start, end, 30))
    return "M" + f"A{size} {size} 0 0 1 ".join(numbers(x, y + down) for x, down in spots) + "Z"


_PARTED = "M-23 2C-32 -36 32 -36 23 0Q18 -14 6 -13Q-2 -20 -8 -13Q-18 -12 -23 2Z"
_HAIRLINE = "M-22 -4C-26 -32 26 -32 22 -4Q14 -16 0 -15Q-14 -16 -22 -4Z"
_HORSESHOE = "M-23 -8Q0 4 23 -8Q25 14 0 16Q-25 14 -23 -8Z"

MULLET = Style(
    "M-19 -10H19Q17 8 23 15Q27 20 34 18Q31 27 22 26Q24 32 28 33Q19 37 12 31L7 37L0 32L-7 37L-12 31"
    "Q-19 37 -28 33Q-24 32 -22 26Q-31 27 -34 18Q-27 20 -23 15Q-17 8 -19 -10Z",
    "M-22 2Q-29 -12 -24 -22L-28 -26L-19 -28Q-17 -36 -9 -36L-9 -41L0 -37Q10 -42 18 -35L26 -36"
    "L24 -28Q30 -22 28 -14L23 -16L22 -2Q18 -12 12 -16Q8 -10 1 -12L3 -17Q-6 -11 -15 -15"
    "Q-19 -8 -22 2Z",
    "M-22 0Q-28 -30 0 -32Q28 -30 22 0L15 -4L11 5L5 -1L0 8L-5 -1L-11 5L-15 -4Z",
)
AFRO = Style(_curls(32, 10, 135, 410, -12), _HAIRLINE)
PERM = Style(_curls(30, 9, 105, 440, -2), _PARTED)
BOB = Style(
    "M-27 -10C-28 -38 28 -38 27 -10L30 18Q0 26 -30 18Z", "M-24 -2C-30 -36 30 -36 24 -2L18 -11H-18Z"
)
LONG = Style("M-24 -10C-26 -34 26 -34 24 -10L29 38Q0 46 -29 38Z", _PARTED)
BEEHIVE = Style("M-22 -10C-32 -40 -16 -60 0 -60S32 -40 22 -10Z", _PARTED)
PIGTAILS = Style(ellipse(-30, 2, 10, 15) + ellipse(30, 2, 10, 15), _PARTED)
BUN = Style(ellipse(0, -32, 12), _HAIRLINE)
FLAT_TOP = Style("", "M-22 -2L-23 -39Q0 -44 23 -39L22 -2L17 -14Q0 -18 -17 -14Z")
QUIFF = Style(
    "", "M-22 0Q-28 -26 -10 -30Q6 -46 28 -36Q36 -24 22 -18L22 -2Q16 -16 4 -16Q-14 -14 -17 -12Z"
)
CROP = Style("", _HAIRLINE)
BALDING = Style(ellipse(-22, -6, 7, 10) + ellipse(22, -6, 7, 10), "", _HORSESHOE)
SHAGGY = Style(
    "M-22 -14H22L31 4L26 4L31 20L20 17H-20L-31 20L-26 4L-31 4Z",
    "M-23 -2C-30 -34 30 -34 23 -2L16 -13L11 -10L5 -16L-3 -12L-9 -16L-16 -10Z",
)

FULL_BEARD = (
    "M-22 2Q-14 10 0 7Q14 10 22 2Q27 20 17 28L14 26L9 35L3 31L-3 37L-8 30"
    "L-14 33L-17 26Q-27 19 -22 2Z"
)
CHOPS = "M-23 -6H-17Q-18 8 -11 13L-14 22Q-26 16 -23 -6ZM23 -6H17Q18 8 11 13L14 22Q26 16 23 -6Z"
HANDLEBAR = "M0 7Q12 4 15 12L16 27H11L9 13H-9L-11 27H-16L-15 12Q-12 4 0 7Z"
MOUSTACHE = "M0 7Q10 4 15 14Q6 14 0 11Q-6 14 -15 14Q-10 4 0 7Z"


def headband(side: str) -> Svg:
    tails = limb("M-22 -9q-12 -8 -21 0M-22 -8q-9 4 -13 14", PINK, 4, 1.4)
    band = toon("M-23 -14Q0 -23 23 -14V-7Q0 -16 -23 -7Z", PINK, 1.5, 1.4)
    return band + place(tails, 22, -2) if side == BACK else tails + band


def stetson(colour: Colour) -> Svg:
    crown = toon(
        "M-18 -16L-15 -42Q0 -34 15 -42L18 -16Z",
        colour,
        3,
        2,
        fill(rectangle(-22, -25, 44, 6), "#703030"),
    )
    return crown + toon("M-39 -27Q0 -12 39 -27Q36 -9 0 -12Q-36 -9 -39 -27Z", colour, 2)


def trucker_cap(side: str) -> Svg:
    green = "#3ca060"
    badge = fill("M-12 -12V-30Q0 -36 12 -30V-12Z", FOAM) + place(
        fill(star(6, 2.6, 5), "#e88c20"), 0, -24
    )
    details = (
        fill(ellipse(0, -14, 7, 8), shade(green, 1.5))
        if side == BACK
        else place(badge, 7 * (side == SIDE))
    )
    crown = toon("M-22 -15C-24 -44 24 -44 22 -15Z", green, 3, 1.7, details)
    peak = (
        "M-14 -15Q16 -24 39 -13Q26 -8 14 -14Z"
        if side == SIDE
        else "M-24 -13Q0 -25 24 -13Q0 -17 -24 -13Z"
    )
    return place(
        crown + ("" if side == BACK else toon(peak, shade(green, 0.6), 1.5, 1.7)), degrees=-5
    )


def horned_helmet(side: str) -> Svg:
    horn = toon("M17 -29Q32 -28 32 -47Q46 -22 21 -17Z", FOAM, 2, 1.6)
    studs = fill("".join(ellipse(x, -17.5, 1.4) for x in range(-18, 20, 9)), FOAM)
    dome = toon(
        "M-22 -16C-22 -44 22 -44 22 -16Z",
        STEEL,
        3,
        1.7,
        stroke(f"M{6 * (side == SIDE)} -40v24", BRASS, 5),
    )
    return (
        horn
        + place(horn, scale_x=-1)
        + dome
        + toon(rectangle(-24, -21, 48, 7, 3), BRASS, 1, 1.4, studs)
    )


def lampshade(side: str) -> Svg:
    pleats = stroke("M-8 -46L-16 -16M0 -46V-16M8 -46L16 -16", shade("#ffd8e8", 0.7), 1.3)
    tassels = "".join(toon(ellipse(x, -14, 2.2, 3), PINK, 1, 0.9) for x in range(-25, 26, 10))
    shade_ = toon(
        "M-14 -46H14Q18 -28 28 -18Q0 -13 -28 -18Q-18 -28 -14 -46Z", "#ffd8e8", 3, 1.7, pleats
    )
    return place(tassels + shade_, degrees=7 if side == BACK else -7)


def hard_hat(side: str) -> Svg:
    shift = 5 * (side == SIDE)
    dome = toon("M-22 -16C-23 -46 23 -46 22 -16Z", "#ffd030", 3, 1.7)
    ridge = "" if side == BACK else toon(rectangle(shift - 4, -41, 8, 20, 3), "#ffe070", 1, 1)
    return dome + ridge + toon(rectangle(-26, -19, 52 + 2 * shift, 6, 3), AMBER, 1.5, 1.5)
