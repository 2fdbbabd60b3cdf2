"""The six things that can be kicked, each with its origin on the floor, and their wreckage."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse.palette import AMBER, BRASS, CUSHION, FOAM, INK, STEEL, WOOD
from art.vector.colour import shade
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Box, ellipse, rectangle
from art.vector.toon import limb, toon

SCALE = 1.2
MIDDLE_HEIGHT = 36


def chair() -> Svg:
    return (
        limb("M-14 -22v16M14 -22v16", shade(WOOD), 4.5, 1.6)
        + limb("M-17 -16l-2 19M17 -16l2 19M-17 -5h34", WOOD, 4.5, 1.6)
        + limb("M-15 -30v-26M15 -30v-26M-5 -32v-22M5 -32v-22", WOOD, 3.6, 1.6)
        + toon("M-19 -60Q0 -67 19 -60V-51Q0 -56 -19 -51Z", WOOD, 2, 1.8)
        + toon(rectangle(-20, -32, 40, 20, 6), WOOD, 3, 1.8)
        + toon(rectangle(-17, -33, 34, 15, 6), CUSHION, 2, 1.2)
    )


def stacked_chair() -> Svg:
    """From a corner, so that every seat and leg of a pile shows."""
    return (
        limb("M24 -36l5 22", shade(WOOD), 4, 1.6)
        + limb("M-10 -40l2 -32M24 -40l2 -32M2 -42l1 -26M13 -42l1 -26", WOOD, 3.6, 1.6)
        + toon("M-12 -76Q9 -82 30 -76V-67Q9 -72 -12 -67Z", WOOD, 2, 1.8)
        + limb("M-25 -22l-5 24M11 -22l4 24", WOOD, 4.5, 1.6)
        + toon("M-29 -27L-12 -42H28V-36L13 -21H-29Z", WOOD, 2, 1.8)
        + toon("M-26 -29L-11 -42H24L11 -28Q-8 -24 -26 -29Z", CUSHION, 2, 1.2)
    )


def stool() -> Svg:
    button = fill(ellipse(0, -38, 2, 1.3), "#901c40")
    return (
        limb("M-9 -30l-7 31M9 -30l7 31M0 -28v32", STEEL, 3.6, 1.6)
        + limb("M-13 -11q13 8 26 0", STEEL, 2.6, 1.4)
        + toon("M-19 -38v8a19 10 0 0 0 38 0v-8Z", STEEL, 2, 1.8)
        + toon(ellipse(0, -38, 19, 11), "#f04c6c", 3, 1.8, button)
    )


def ball() -> Svg:
    swirl = stroke("M-20 -12Q-4 -2 6 -12T22 -10M-18 -30Q-8 -24 -4 -38", "#c8ffd8", 3, 0.4)
    holes = fill(ellipse(2, -28, 3) + ellipse(11, -25, 3) + ellipse(3, -17, 3.6), INK)
    return toon(ellipse(0, -19, 21), "#48d878", 4, 2, swirl + holes)


def crate() -> Svg:
    def bottles(y: int, colours: tuple[str, ...]) -> Svg:
        shape = "M-5 0V-12l3 -5v-8h4v8l3 5V0Z"
        return "".join(
            place(toon(shape, each, 1.5, 1.2), 12 * n - 18, y) for n, each in enumerate(colours)
        )

    green, brown = "#58c878", "#e08c2c"
    slats = stroke("M-27 -19h54M-27 -8h54M-19 -30v32M19 -30v32", shade("#f0c078", 1.2), 1.5)
    grip = fill(rectangle(-8, -27, 16, 5, 2.5), INK)
    return (
        toon(rectangle(-25, -42, 50, 20, 2), shade(WOOD), 2, 1.8)
        + bottles(-33, (brown, green, green, brown))
        + bottles(-22, (green, brown, FOAM, green))
        + toon(rectangle(-27, -30, 54, 33, 3), "#f0c078", 3, 1.8, slats + grip)
    )


def keg() -> Svg:
    body = "M-21 -46Q-27 -24 -21 -6a21 10 0 0 0 42 0Q27 -24 21 -46Z"
    sheen = linear("#6a7ab0", "#f4faff", "#a8b8d8", "#6068a0", "#c878c0", x=1, y=0)
    lid = fill(ellipse(0, -45, 16, 6.5), "#7884b4") + fill(ellipse(0, -46, 4, 2.4), INK)
    return (
        stroke(body, INK, 4)
        + fill(body, sheen)
        + stroke("M-23 -34q23 16 46 0M-23 -15q23 16 46 0", "#3c4070", 2.6)
        + toon(ellipse(0, -46, 21, 10), "#d8e4f8", 2, 2, lid)
        + toon(rectangle(-8, -22, 16, 11, 2), AMBER, 1, 0.6)
    )


def amp(case: str = "#f08838") -> Svg:
    grille = rectangle(-22, -34, 44, 32, 3)
    weave = stroke(
        "".join(f"M{x} -36l36 36M{x} 0l36 -36" for x in range(-58, 24, 6)), "#d8b888", 0.7, 0.5
    )
    cone = stroke(ellipse(0, -18, 12) + ellipse(0, -18, 4), INK, 2.4, 0.8)
    knobs = "".join(toon(ellipse(x, -41, 2), INK, 0.6, 0) for x in (-14, -6, 2, 10))
    return (
        toon("M-27 -48L-23 -60H23L27 -48Z", case, 2, 1.8)
        + limb("M-8 -55q8 -8 16 0", "#584068", 2.6, 1.2)
        + toon(rectangle(-28, -50, 56, 53, 5), case, 3, 2)
        + clip(grille, fill(grille, "#584058") + cone + weave)
        + toon(
            rectangle(-22, -45, 44, 8, 2),
            BRASS,
            1,
            0.6,
            knobs + fill(ellipse(17, -41, 1.6), CUSHION),
        )
    )


THINGS = {"chair": chair, "stool": stool, "ball": ball, "crate": crate, "keg": keg, "amp": amp}


def pictures() -> Iterator[Picture]:
    for kind, draw in THINGS.items():
        # The origin is its middle, about which it tumbles.
        yield Picture(
            f"thing/{kind}",
            place(draw(), 0, MIDDLE_HEIGHT, scale=SCALE),
            Box.centred(100),
            density=2,
        )
    yield Picture("stack/chair", place(stacked_chair(), scale=1.1), Box(-45, -100, 90, 110))
    box = Box.centred(64)
    yield Picture(
        "bit/splinter", toon("M-15 -2L4 -4L1 -1L16 -1L5 3L-10 4L-7 1Z", WOOD, 1.5, 1.2), box
    )
    yield Picture(
        "bit/leg", toon("M-22 -3H14L22 -5L18 0L24 3H-22Q-25 0 -22 -3Z", WOOD, 2, 1.6), box
    )
    yield Picture("bit/cushion", toon(rectangle(-18, -9, 36, 18, 7), CUSHION, 2.5, 1.6), box)
    yield Picture("bit/tube", limb("M-18 5L2 -4L18 2", STEEL, 4, 1.6), box)
    yield Picture("bit/hoop", limb(ellipse(0, 0, 22, 12), STEEL, 3, 1.5), box)
    yield Picture(
        "bit/chunk", toon("M-12 -8Q2 -16 13 -5L5 1L7 9L-4 5L-10 9Z", "#48d878", 2, 1.5), box
    )
    yield Picture(
        "bit/spring", limb("M-18 0" + "c2 -14 12 -14 9 0c-1 8 -5 8 -2 0" * 4, BRASS, 1.8, 1.1), box
    )
