"""The game's name: one word in glowing code, over one in ripe banana."""

from art.monkey.palette import BIT, BIT_INK, LILITA
from art.monkey.plants import leaf
from art.vector.lettering import advances, lettering
from art.vector.light import blur
from art.vector.paint import Svg, clip, fill, linear, place, stroke

BARK_INK = "#3a1820"


def logo() -> Svg:
    """About 600 by 270 units, centred on the origin."""
    leaves = "".join(
        leaf(side * x, y, length, 90 - side * turn, colour, 3)
        for side in (-1, 1)
        for x, y, length, turn, colour in (
            (220, 30, 104, 128, "#23935a"),
            (226, 70, 96, 62, "#23935a"),
            (230, 50, 104, 96, "#4cc254"),
        )
    )
    return leaves + place(_coding(), 0, -42) + place(_monkey(), 0, 92)


def _coding() -> Svg:
    word = lettering("CODING", LILITA, 96, spacing=3)
    marks = "M-196 -58l-28 24l28 24M196 -58l28 24l-28 24"
    return (
        blur(stroke(word, "#10e8ff", 24, 0.8), 10, 60)
        + stroke(word, BIT_INK, 17)
        + stroke(marks, BIT_INK, 27)
        + stroke(marks, BIT, 12)
        + fill(word, linear("#ffffff", "#d8fff8", "#38f0e0"))
    )


def _monkey() -> Svg:
    steps = advances("MONKEY", LILITA, 140, spacing=2)
    x, edges, faces = -sum(steps) / 2, "", ""
    for count, (letter, step) in enumerate(zip("MONKEY", steps, strict=True)):
        shape = lettering(letter, LILITA, 140)
        edge = place(stroke(shape, BARK_INK, 22), 0, 10) + stroke(shape, BARK_INK, 22)
        shine = place(stroke(shape, linear(("#fff", 0.9), ("#fff", 0, 0.5)), 3.5), 3, 4)
        face = place(fill(shape, "#c8641c"), 0, 9) + fill(
            shape, linear("#fff49c", "#ffd838", "#ffa424")
        )
        middle, y, turn = x + step / 2, 4 if count % 2 else -4, 3 if count % 2 else -3
        edges += place(edge, middle, y, degrees=turn)
        faces += place(face + clip(shape, shine), middle, y, degrees=turn)
        x += step
    return edges + faces
