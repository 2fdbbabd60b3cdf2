"""The game's name, in risen dough."""

from art.bread import baker
from art.bread.palette import COCOA, FREDOKA_BOLD
from art.vector.lettering import advances, lettering
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import ellipse, polar
from art.vector.toon import toon

NAME = "Breadwinner"
SIZE = 150


def logo() -> Svg:
    """About 960 units wide, with its baseline through the origin."""
    steps = advances(NAME, FREDOKA_BOLD, SIZE, spacing=3)
    x = -sum(steps) / 2
    icing = edges = letters = ""
    for n, (letter, step) in enumerate(zip(NAME, steps, strict=True)):
        shape = lettering(letter, FREDOKA_BOLD, SIZE * (1.14 if n == 0 else 1))
        middle = x + step / 2 - (6 if n == 0 else 0)
        y, turn = (middle / 110) ** 2 + (3 if n % 2 else -2), middle / 70
        icing += place(stroke(shape, "#fff3e4", 38), middle, y + 4, degrees=turn)
        edge = place(stroke(shape, COCOA, 20), 0, 8) + stroke(shape, COCOA, 20)
        edges += place(edge, middle, y, degrees=turn)
        letters += place(_risen(shape), middle, y, degrees=turn)
        x += step
    left = -sum(steps) / 2
    hat = place(baker.hat(), left + 24, -96, scale=1.9, degrees=-16)
    return icing + edges + letters + hat


def wreath() -> Svg:
    """Two ears of wheat that curve up from the origin."""
    grain = toon(ellipse(0, -13, 7, 14), "#ffcc58", 3, 2)
    ear = ""
    for turn in range(16, 76, 9):
        x, y = polar(190, turn)
        ear += "".join(place(grain, x, y - 190, degrees=turn + side) for side in (-32, 32))
    stem = stroke("M0 0A190 190 0 0 0 182 -136", COCOA, 8) + stroke(
        "M0 0A190 190 0 0 0 182 -136", "#e8a840", 4
    )
    return stem + ear + place(stem + ear, scale_x=-1)


def _risen(shape: str) -> Svg:
    crust = linear("#ffe9a8", ("#ffc458", 1, 0.45), "#ec8c34")
    body = place(stroke(shape, "#b85c2c", 6) + fill(shape, "#b85c2c"), 0, 6)
    body += stroke(shape, crust, 6) + fill(shape, crust)
    return body + clip(
        shape, place(stroke(shape, linear(("#fff", 0.7), ("#fff", 0, 0.5)), 3), 3, 4)
    )
