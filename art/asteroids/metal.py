"""The parts that the cockpit and the menus are built from: plates, screws, glass and lamps."""

from art.asteroids.palette import GLASS, INK, STEEL, STEEL_DARK, STEEL_LIGHT, WHITE, YELLOW
from art.vector.colour import Colour, mix, tint
from art.vector.light import glow
from art.vector.paint import Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import Box, Shape, ellipse, polygon, rectangle


def chamfered(box: Box, cut: float) -> Shape:
    left, top, width, height = box
    right, bottom = left + width, top + height
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    lower = [
        (right, bottom - cut),
        (right - cut, bottom),
        (left + cut, bottom),
        (left, bottom - cut),
    ]
    return polygon(upper + lower)


def plate(shape: Shape, light: Colour = STEEL, dark: Colour = STEEL_DARK) -> Svg:
    """Raised metal, bright along its top edge and dark along its bottom."""
    bevel = place(stroke(shape, mix(light, "#d0dcff", 0.55), 3, 0.8), 1, 1.5)
    bevel += place(stroke(shape, INK, 4, 0.45), -1, -2)
    return stroke(shape, INK, 5) + clip(shape, fill(shape, linear(light, dark, x=0.25)) + bevel)


def screw(x: float, y: float, radius: float = 5) -> Svg:
    head = fill(ellipse(0, 0, 5), linear("#d0d8f8", STEEL, x=0.7))
    slot = place(stroke("M-3 0H3", INK, 1.5, 0.8), degrees=(x * 7 + y * 13) % 180)
    return place(fill(ellipse(0, 0.6, 6.4), INK, 0.8) + head + slot, x, y, scale=radius / 5)


def glass(shape: Shape, box: Box, phosphor: Colour) -> Svg:
    """A sunken screen with scan lines, and a reflection across its top left."""
    left, top, width, height = box
    lines = "".join(f"M{left} {top + y}h{width}" for y in range(2, round(height), 5))
    gleam = polygon(
        [
            (left, top),
            (left + width * 0.46, top),
            (left + width * 0.46 - height * 0.6, top + height),
            (left, top + height),
        ]
    )
    inside = (
        fill(shape, radial(mix(GLASS, phosphor, 0.2), GLASS, radius=0.75))
        + stroke(lines, phosphor, 1.4, 0.05)
        + fill(gleam, linear((WHITE, 0.07), (WHITE, 0)))
        + place(stroke(shape, "#000", 9, 0.5), y=2)
    )
    lip = place(stroke(shape, STEEL_LIGHT, 5, 0.6), y=1.5)
    return lip + stroke(shape, INK, 5) + clip(shape, inside)


def lamp(x: float, y: float, colour: Colour, radius: float = 5) -> Svg:
    bulb = fill(ellipse(x, y, radius), radial(tint(colour, 0.8), colour, x=0.4, y=0.35))
    return fill(ellipse(x, y, radius + 2.2), INK) + bulb + glow(x, y, radius * 3.6, colour, 0.55)


def hazard_stripes(box: Box) -> Svg:
    left, top, width, height = box
    bars = "".join(
        f"M{left + x} {top - 4}l{-height - 8} {height + 8}"
        for x in range(0, round(width + height) + 20, 22)
    )
    shape = rectangle(*box, 2)
    return stroke(shape, INK, 3) + clip(shape, fill(shape, YELLOW, 0.9) + stroke(bars, INK, 8))


def vent(x: float, y: float, width: float, slots: int) -> Svg:
    lines = "".join(f"M{x} {y + slot * 11}h{width}" for slot in range(slots))
    return place(stroke(lines, STEEL_LIGHT, 5, 0.35), y=1.6) + stroke(lines, INK, 5)


def toggle(x: float, y: float, *, up: bool) -> Svg:
    tip = -15 if up else 15
    nut = plate(ellipse(0, 0, 10), STEEL_LIGHT, STEEL) + fill(ellipse(0, 0, 5), INK)
    lever = stroke(f"M0 0V{tip}", INK, 9) + stroke(f"M0 0V{tip}", "#c8d0f0", 5)
    return place(nut + lever + fill(ellipse(0, tip, 4.6), WHITE), x, y)
