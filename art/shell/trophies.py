"""The cups of the trophy shelf, each standing on the origin, and the plank under them."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.vector.colour import Colour, shade, tint
from art.vector.light import contact_shadow, twinkle
from art.vector.paint import Svg, fill, linear, place, stroke
from art.vector.shapes import Box, ellipse, rectangle, star
from art.vector.toon import limb, toon

_BRONZE, _SILVER, _GOLD, _WOOD = "#e09050", "#d4dcf0", "#ffcc38", "#784050"
_BOWL = "M-25 -80H25Q27 -42 5 -34V-24H-5V-34Q-27 -42 -25 -80Z"


def _foot(metal: Colour, width: float) -> Svg:
    plate = fill(rectangle(-10, -10, 20, 6, 1), metal)
    return (
        contact_shadow(0, 0, width + 10, 6, 0.6)
        + toon("M-5 -28Q-6 -20 -15 -15H15Q6 -20 5 -28Z", metal, 2, 1.8)
        + toon(rectangle(-width, -15, 2 * width, 15, 3), _WOOD, 2, 1.8, plate)
    )


def _cup(metal: Colour, handle: str) -> Svg:
    handles = "".join(place(limb(handle, metal, 4.5, 1.8), scale_x=side) for side in (-1, 1))
    shine = stroke("M-19 -72Q-19 -54 -12 -45", "#fff", 3, 0.7)
    rim = toon(rectangle(-28, -84, 56, 7, 3), tint(metal, 0.2), 1.5, 1.8)
    return handles + toon(_BOWL, metal, 4, 2, shine) + rim


def _bronze() -> Svg:
    """A plaque: each grade has a shape of its own."""
    ring = stroke(ellipse(0, -59, 19), shade(_BRONZE), 1.6)
    stem = limb("M0 -24V-36", _BRONZE, 8, 1.8)
    return stem + _foot(_BRONZE, 18) + toon(ellipse(0, -59, 25), _BRONZE, 4, 2, ring)


def _silver() -> Svg:
    return _cup(_SILVER, "M24 -74Q40 -74 36 -60Q32 -50 20 -48") + _foot(_SILVER, 21)


def _gold() -> Svg:
    top = place(toon(star(11, 5, 5), _GOLD, 1.5, 1.6), 0, -89)
    cup = _cup(_GOLD, "M24 -70Q32 -92 43 -80Q46 -54 18 -45")
    return top + cup + _foot(_GOLD, 25) + twinkle(22, -70, 9)


def _hat() -> Svg:
    """It marks a trophy that unlocks a look."""
    band = fill(rectangle(-12, -6, 24, 5), "#ffcc38")
    crown = toon("M-10 2L-12 -17Q0 -21 12 -17L10 2Z", "#e858a8", 2, 1.6, band)
    return place(toon(ellipse(0, 2, 18, 5.5), "#e858a8", 1.5, 1.6) + crown, degrees=12)


def pictures() -> Iterator[Picture]:
    for grade, cup in {"bronze": _bronze(), "silver": _silver(), "gold": _gold()}.items():
        yield Picture(f"trophy/{grade}", cup, Box(-52, -104, 104, 112), density=2)
    yield Picture("trophy/hat", _hat(), Box.centred(48), density=2)
    wood = linear(
        "#d09060", "#b07048", ("#804830", 1, 0.42), ("#603030", 1, 0.75), ("#201028", 0.2)
    )
    grain = stroke("M20 11h90M160 13h120M310 10h70M60 3h110M240 4h100", "#40202c", 0.8, 0.35)
    yield Picture(
        "trophy/plank", fill(rectangle(0, 0, 400, 20), wood) + grain, Box(0, 0, 400, 20), trim=False
    )
