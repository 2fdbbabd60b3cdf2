"""The three medals, which differ in shape as well as in metal: a coin, a shield and a star."""

from collections.abc import Iterator

from art.bread.palette import TEAL
from art.build.declare import Picture
from art.vector.colour import Colour, shade, tint
from art.vector.paint import Svg, fill, place, stroke
from art.vector.shapes import Box, Shape, ellipse, star
from art.vector.toon import toon

_MEDALS: dict[str, tuple[Shape, Colour, Colour]] = {
    "bronze": (ellipse(0, 0, 25), "#d4854c", TEAL),
    "silver": (
        "M0 -30Q12 -22 26 -23Q29 17 0 32Q-29 17 -26 -23Q-12 -22 0 -30Z",
        "#d4dcec",
        "#3b7bd8",
    ),
    "gold": (star(40, 23, 5, 0.2), "#ffc93c", "#f2485c"),
}


def pictures() -> Iterator[Picture]:
    for name, (shape, metal, ribbon) in _MEDALS.items():
        yield Picture(f"medal/{name}", _medal(shape, metal, ribbon), Box(-46, -46, 92, 102))


def _medal(shape: Shape, metal: Colour, ribbon: Colour) -> Svg:
    tail = toon("M-9 0H9V48L0 41L-9 48Z", ribbon, 3, 2.2)
    rim = place(stroke(shape, tint(metal, 0.7), 2), scale=0.78)
    stamp = place(_wheat(tint(metal, 0.8)), 1, 1) + _wheat(shade(metal, 1))
    return (
        place(tail, degrees=16) + place(tail, degrees=-16) + toon(shape, metal, 3, 2.4, rim + stamp)
    )


def _wheat(colour: Colour) -> Svg:
    grain = fill(ellipse(0, -4, 2.6, 4.8), colour)
    pairs = (place(grain, side, y, degrees=42 * side) for y in (-2, 4.5, 11) for side in (-1, 1))
    return stroke("M0 -6V16", colour, 2) + place(grain, 0, -7) + "".join(pairs)
