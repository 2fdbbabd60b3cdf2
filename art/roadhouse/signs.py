"""What hangs on the walls, each with its origin at its centre."""

from collections.abc import Iterator
from random import Random

from art.build.declare import Picture
from art.roadhouse.palette import (
    AMBER,
    CYAN,
    FOAM,
    GREEN,
    INK,
    PINK,
    RED,
    RIGHTEOUS,
    STEEL,
    YELLOWTAIL,
)
from art.vector.colour import Colour, tint
from art.vector.lettering import lettering
from art.vector.light import blur, glow, neon, screen, twinkle
from art.vector.paint import Svg, clip, fill, place, stroke
from art.vector.shapes import Box, Shape, ellipse, rectangle, star
from art.vector.toon import limb, toon

_BOTTLES = ("#48b868", "#e08c2c", "#c8e0e0", "#b83c3c", "#e8b848", "#4890c8")


def script(size: float) -> Svg:
    """The bar's name in pink tubes."""
    return letter_tubes(
        lettering("Roadhouse", YELLOWTAIL, size, -size * 0.04, size * 0.27), PINK, size / 20
    )


def name_sign() -> Svg:
    frame = rectangle(-205, -62, 410, 124, 32)
    return (
        fill(frame, INK, 0.5)
        + glow(0, 0, 270, PINK, 0.5, 110)
        + neon(frame, CYAN, 4.4)
        + script(90)
    )


def letter_tubes(letters: Shape, colour: Colour, width: float) -> Svg:
    halo = screen(blur(stroke(letters, colour, width * 2.2), width * 2.2))
    return halo + stroke(letters, colour, width) + fill(letters, tint(colour, 0.85))


def _shelves() -> Svg:
    chance = Random(3)
    drawing = toon(rectangle(-140, -52, 280, 106, 5), "#381c34", 2) + glow(
        0, 4, 170, AMBER, 0.75, 70
    )
    for y in (-4, 46):
        for x in range(-122, 130, 22):
            shape = f"M{x - 7} {y}v{-chance.randint(15, 24)}l4.5 -7v-9h5v9l4.5 7V{y}Z"
            label = fill(rectangle(x - 7, y - 14, 14, 8), "#fff0d0", 0.7)
            drawing += toon(shape, chance.choice(_BOTTLES), 2, 1, label) * (chance.random() < 0.88)
        drawing += toon(rectangle(-140, y, 280, 7), "#a06440", 1, 1.2)
    return drawing


def _dartboard() -> Svg:
    wedges = "".join(
        place(fill("M0 0L-4.4 -28H4.4Z", "#d8c0a0" if n % 2 else "#302038"), degrees=n * 18)
        for n in range(20)
    )
    rings = stroke(ellipse(0, 0, 28) + ellipse(0, 0, 15), "#c03850", 3.2) + fill(
        ellipse(0, 0, 4), "#38a868"
    )
    stray = limb("M40 26l13 -9", STEEL, 2, 1) + toon("M51 18l4 -10l3 6l7 2Z", AMBER, 1, 1)
    return toon(ellipse(0, 0, 34), "#201428", 1) + wedges + rings + stray


def _skull() -> Svg:
    bone = "#d0c0b0"
    horn = toon("M12 -18Q52 -10 74 -36Q66 2 14 -4Z", "#b89878", 2, 1.6)
    sockets = fill(
        ellipse(-10, 0, 5, 6.5)
        + ellipse(10, 0, 5, 6.5)
        + ellipse(-3, 29, 1.6, 4)
        + ellipse(3, 29, 1.6, 4),
        INK,
    )
    return (
        horn
        + place(horn, scale_x=-1)
        + toon(
            "M-19 -18Q0 -26 19 -18Q24 4 12 14L9 38Q0 43 -9 38L-12 14Q-24 4 -19 -18Z",
            bone,
            3,
            1.8,
            sockets,
        )
    )


def _mirror_ball() -> Svg:
    chance, ball = Random(1), ellipse(0, 0, 32)
    facets = "".join(
        fill(rectangle(x, y, 8, 8), chance.choice((STEEL, FOAM, "#8890c8", "#6868a8", "#f0a0d8")))
        for x in range(-32, 32, 9)
        for y in range(-32, 32, 9)
    )
    chain = stroke("M0 -30V-80", STEEL, 2, 0.6, (4, 4))
    return (
        glow(0, 0, 80, CYAN, 0.5)
        + chain
        + toon(ball, "#484078")
        + clip(ball, facets)
        + twinkle(-16, -16, 16)
        + twinkle(26, 14, 10)
    )


def neon_sign(colour: Colour, *tubes: tuple[Shape, Colour]) -> Svg:
    return glow(0, 0, 96, colour, 0.4) + "".join(neon(shape, each, 4) for shape, each in tubes)


def pictures() -> Iterator[Picture]:
    yield Picture("sign/name", name_sign(), Box.centred(560, 230), density=1.4)
    yield Picture("logo", name_sign(), Box.centred(560, 230), density=1.6)
    yield Picture("sign/shelves", _shelves(), Box.centred(350, 150), density=1.4)
    signs = {
        "dartboard": _dartboard(),
        "skull": _skull(),
        "mirror-ball": _mirror_ball(),
        "mug": neon_sign(
            AMBER,
            ("M-24 -14v50h42v-50M18 -4h16v28h-16M-10 -2v25M4 -2v25", AMBER),
            ("M-27 -14q-7 -18 10 -16q10 -13 21 -1q20 -4 17 17z", CYAN),
        ),
        "boot": neon_sign(
            AMBER,
            (
                "M-26 -38Q-12 -28 4 -38L6 6Q14 18 36 22Q40 32 30 32H-4L-12 26V34H-26"
                "Q-22 0 -26 -38Z",
                AMBER,
            ),
            ("M-18 -18l8 12l8 -12", PINK),
        ),
        "eight": neon_sign(
            GREEN, (ellipse(0, 0, 36), GREEN), (ellipse(0, -10, 8) + ellipse(0, 8, 11), CYAN)
        ),
        "star": neon_sign(CYAN, (star(42, 19, 5), CYAN), (star(16, 7, 5), PINK)),
        "live": glow(0, 0, 96, RED, 0.4)
        + neon(rectangle(-62, -30, 124, 60, 12), AMBER, 3)
        + letter_tubes(lettering("LIVE", RIGHTEOUS, 42, 0, 15), RED, 2.4),
    }
    for name, drawing in signs.items():
        yield Picture(f"sign/{name}", drawing, Box.centred(200), density=1.3)
