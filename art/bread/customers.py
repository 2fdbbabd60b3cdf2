"""The townsfolk who order the bread: head and shoulders in a round frame, waiting or delighted."""

from collections.abc import Iterator
from dataclasses import dataclass

from art.bread.foods import dots, leaf
from art.bread.palette import CREAM, GOLD
from art.build.declare import Picture
from art.vector.colour import Colour, shade
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Box, blob, ellipse, rectangle, star
from art.vector.toon import limb, toon

EYES, GREY = "#35141c", "#e4e0ec"
FRINGE = "M-28 -26H28V-6Q14 -8 6 -17Q-8 -4 -28 -6Z"


@dataclass(frozen=True)
class Customer:
    """The colours and the parts of one portrait."""

    skin: Colour
    coat: Colour
    ground: Colour
    behind: Svg = ""
    """Hair, behind the head."""
    fringe: Svg = ""
    front: Svg = ""
    """A hat, whiskers or spectacles."""
    collar: Svg = ""


def _cap(colour: Colour, badge: Colour) -> Svg:
    crown = toon(
        "M-26 -14L-29 -32Q0 -46 29 -32L26 -14Z", colour, 3, 2, dots([(0, -28)], 4.5, badge)
    )
    return crown + toon("M-28 -16Q0 -22 28 -16Q18 -7 0 -8T-28 -16Z", "#38304c", 1, 1.6)


def _curls(colour: Colour) -> Svg:
    spots = ((-25, 4), (-27, -12), (-17, -26), (0, -31), (17, -26), (27, -12), (25, 4))
    return "".join(toon(ellipse(x, y, 12), colour) for x, y in spots)


def _spectacles(colour: Colour) -> Svg:
    return stroke(ellipse(-10, 1, 8) + ellipse(10, 1, 8) + "M-2 0H2", colour, 1.8)


def _cast() -> dict[str, Customer]:
    beard = "M-24 4Q-18 12 -10 9Q-12 24 0 24T10 9Q18 12 24 4C30 46 -30 46 -24 4Z"
    moustache = "M0 8C-8 3 -12 12 -19 9C-16 18 -5 15 0 11C5 15 16 18 19 9C12 12 8 3 0 8Z"
    straw_hat = toon(ellipse(0, -16, 42, 9), "#f4d468") + toon(
        "M-21 -17C-22 -46 22 -46 21 -17Q0 -12 -21 -17Z",
        "#f4d468",
        details=stroke("M-22 -21Q0 -16 22 -21", "#d0503c", 5),
    )
    bobble_hat = toon(ellipse(0, -42, 7), CREAM) + toon(
        "M-26 -12C-28 -48 28 -48 26 -12Z", "#e85878"
    )
    bobble_hat += toon(rectangle(-28, -19, 56, 11, 5), CREAM, 2, 1.8)
    top_hat = toon("M-18 -20L-21 -46H21L18 -20Z", "#40304c", details=stroke("M-20 -25H20", GOLD, 5))
    top_hat += toon(rectangle(-31, -22, 62, 7, 3), "#40304c", 1)
    plaits = "".join(
        limb(f"M{20 * side} 0q{14 * side} 6 {12 * side} 26", "#e87830", 9) for side in (-1, 1)
    )
    blossom = place(leaf(), 20, -22, degrees=20) + place(
        toon(star(10, 6, 5, 0.5), "#ff86a8", 1, 1.4), 17, -22
    )
    return {
        "granny": Customer(
            "#ffd0b0",
            "#9c6cc8",
            "#a8dcd0",
            toon(ellipse(0, -31, 13), GREY) + toon(ellipse(0, -4, 28, 25), GREY),
            fill(FRINGE, GREY),
            _spectacles("#b07830"),
            dots([(x, 35 - x * x / 40) for x in range(-14, 15, 7)], 3, CREAM),
        ),
        "postie": Customer(
            "#b87850",
            "#3b7bd0",
            "#ffd890",
            toon(ellipse(0, 2, 29, 26), "#30202c"),
            front=_cap("#3b7bd0", GOLD),
            collar=stroke("M-22 30L20 60", "#a86038", 7),
        ),
        "pip": Customer(
            "#ffc79c",
            "#58b858",
            "#f8b8c8",
            plaits,
            fill(FRINGE, "#e87830"),
            dots([(-16, 7), (-12, 9), (16, 7), (12, 9)], 1, "#b86030"),
        ),
        "captain": Customer(
            "#f0b090",
            "#30407c",
            "#a8d4f0",
            front=toon(beard, GREY, 2, 1.6) + _cap(CREAM, "#30407c"),
        ),
        "doctor": Customer(
            "#8c5838",
            CREAM,
            "#c8b0f0",
            _curls("#30202c"),
            front=_spectacles(GOLD),
            collar=stroke("M-13 28Q0 60 13 28", "#5c5c80", 3),
        ),
        "sweep": Customer(
            "#f4c0a0",
            "#585068",
            "#f8c080",
            fringe=fill(FRINGE, "#8a5238") + fill(ellipse(15, 9, 6, 3), "#504060", 0.5),
            front=place(top_hat, degrees=-9),
            collar=toon("M-14 26H14L0 42Z", "#e84848", 2, 1.6),
        ),
        "miller": Customer(
            "#e0a070",
            "#c87848",
            "#b8e0a0",
            front=toon(moustache, "#7c4030", 0, 1) + straw_hat,
            collar=stroke("M-16 28V60M16 28V60", "#48689c", 7),
        ),
        "skater": Customer(
            "#f8d0a8",
            "#38b0b8",
            "#d0e4ff",
            toon("M-27 -8H27L31 26H-31Z", "#2c2440"),
            front=bobble_hat,
            collar=limb("M-17 29Q0 37 17 29M11 33l4 18", "#e85878", 9),
        ),
        "fiddler": Customer(
            "#c88858",
            "#e84868",
            "#ffe098",
            toon(
                "M-26 -14C-20 -40 20 -40 26 -14C40 20 32 36 20 34H-20C-32 36 -40 20 -26 -14Z",
                "#48242c",
            ),
            fill(FRINGE, "#48242c"),
            blossom + stroke(ellipse(-24, 15, 4) + ellipse(24, 15, 4), GOLD, 2),
        ),
        "mayor": Customer(
            "#a06840",
            "#c83848",
            "#b0c8f8",
            toon(ellipse(-23, -2, 8, 10) + ellipse(23, -2, 8, 10), GREY),
            front=toon(moustache, GREY, 0, 1) + top_hat,
            collar=stroke("M-20 28Q0 56 20 28", GOLD, 5, dash=(1, 6))
            + toon(ellipse(0, 44, 6), GOLD, 1, 1.4),
        ),
    }


def pictures() -> Iterator[Picture]:
    for name, customer in _cast().items():
        for mood in "waiting", "glad":
            drawing = _portrait(customer, is_glad=mood == "glad")
            yield Picture(
                f"customer/{name}-{mood}", drawing, Box.centred(120), density=1.7, busy=True
            )


def _portrait(customer: Customer, *, is_glad: bool) -> Svg:
    frame, skin = ellipse(0, 0, 52), customer.skin
    cheeks = fill(ellipse(-15, 9, 5.5, 3.6) + ellipse(15, 9, 5.5, 3.6), "#ff7d78", 0.5)
    skull = blob([(-26, -26), (26, -26), (29, 14), (0, 30), (-29, 14)])
    head = customer.behind + toon(skull, skin, details=cheeks + customer.fringe)
    if is_glad:
        head += stroke("M-14 3q4 -7 8 0M6 3q4 -7 8 0", EYES, 2.4)
        head += fill("M-8 12Q0 14 8 12Q7 22 0 22T-8 12Z", "#6e1c28") + fill(
            ellipse(0, 19.4, 4, 2.2), "#ff8a8a"
        )
    else:
        head += fill(ellipse(-10, 1, 3.1, 4.4) + ellipse(10, 1, 3.1, 4.4), EYES)
        head += dots([(-9, -1), (11, -1)], 1.3, "#fff") + stroke("M-5 16q5 4 10 0", "#6e1c28", 2)
    head += fill(ellipse(0, 7, 3.2, 2.5), shade(skin, 0.6)) + customer.front
    shoulders = toon("M-40 62C-40 16 40 16 40 62Z", customer.coat, 4, 2) + customer.collar
    ground = fill(frame, linear(customer.ground, shade(customer.ground)))
    rim = stroke(frame, "#4a1f24", 10) + stroke(frame, GOLD if is_glad else CREAM, 5.5)
    return ground + clip(frame, shoulders) + rim + place(head, 0, -1, degrees=-6 if is_glad else 3)
