"""The cockpit round the field: its walls, its window and the cases of its instruments."""

from collections.abc import Iterator

from art.asteroids import metal
from art.asteroids.metal import chamfered, glass, lamp, plate, screw
from art.asteroids.palette import CYAN, GOLD, INK, RED, SLIME, STEEL, STEEL_DARK, STEEL_LIGHT, WHITE
from art.build.declare import Picture
from art.vector.colour import Colour
from art.vector.light import blur, drop_shadow, neon
from art.vector.paint import Svg, clip, erase, fill, linear, place, stroke
from art.vector.shapes import Box, Shape, arc, ellipse, polar, polygon, rectangle
from art.vector.toon import limb, toon

WALL = Box(-720, -640, 720, 1280)
"""The wall to the left of the window. It is mirrored and turned for the other sides."""
WINDOW = Box.centred(900)
_PANE = Box.centred(840)
_CASE_WIDTH = 320
DIAL_STEPS, RING_STEPS = 36, 20


def pictures() -> Iterator[Picture]:
    yield Picture("cockpit/wall", _wall(), WALL, density=1, trim=False)
    yield Picture("cockpit/window", _window(), WINDOW, border=150)
    for name, height, phosphor in (
        ("score", 164, "#ff9c30"),
        ("chain", 124, "#ff58b0"),
        ("lives", 150, CYAN),
        ("route", 196, "#5878ff"),
        ("pilots", 330, "#30d8b0"),
    ):
        box = Box.centred(_CASE_WIDTH, height)
        yield Picture(f"cockpit/{name}", _case(box, phosphor), box.grown(16))
    yield Picture("cockpit/dial", _dial(), Box.centred(330))
    yield Picture("cockpit/gauge", _gauge(), Box(-92, -92, 184, 224))
    yield Picture("cockpit/monitor", _monitor(), Box.centred(184))
    yield Picture("cockpit/gate", _gate(), Box.centred(184))
    yield Picture("cockpit/shaft", limb("M0 0H40", "#b8c4f0", 15), Box(-12, -12, 64, 24))
    yield Picture("cockpit/knob", drop_shadow(_knob(), INK, 3, 7, 4, 0.6), Box.centred(90))
    yield Picture("cockpit/dial-step", _step(108, DIAL_STEPS, 17), Box.centred(250))
    yield Picture("cockpit/ring-step", _step(52, RING_STEPS, 8), Box.centred(130), density=2)
    cell = polygon([(-20, -17), (26, -17), (20, 17), (-26, 17)])
    yield Picture("cockpit/cell", fill(cell, linear(WHITE, "#c8c0d8")), Box.centred(56, 38))
    pad = Box.centred(200)
    yield Picture("cockpit/pad", _pad(pad), pad, border=70)


def _wall() -> Svg:
    ground = fill(rectangle(*WALL), "#0c0e2a")
    plates = "".join(
        _wall_plate(Box(left, top, width, 312))
        for left, width in ((-716, 316), (-392, 388))
        for top in range(-636, 640, 320)
    )
    pipes = limb("M-396 -650V650", "#4c58a0", 16, 2.5) + limb("M-416 -650V650", "#a03858", 9)
    clamps = "".join(
        plate(rectangle(-428, y, 46, 18, 4), STEEL_LIGHT, STEEL) for y in range(-570, 640, 224)
    )
    cables = "".join(
        limb(f"M{x} -650V650", colour, 7)
        for x, colour in ((-300, "#c04858"), (-287, "#c89838"), (-110, "#3890c0"), (-97, "#58609c"))
    )
    gear = _switch_bank(-560, -170) + _switch_bank(-560, 150)
    gear += "".join(metal.vent(-630, y, 140, 7) for y in (-520, -95, 225, 450))
    dusk = fill(
        rectangle(*WALL), linear(("#05061a", 0.85), ("#05061a", 0.1, 0.5), (CYAN, 0.06), x=1, y=0)
    )
    return ground + plates + cables + pipes + clamps + gear + dusk


def _wall_plate(box: Box) -> Svg:
    left, top, width, height = box.grown(-16)
    rivets = "".join(screw(x, y, 3.5) for x in (left, left + width) for y in (top, top + height))
    return plate(chamfered(box, 14), "#242a60", "#181c48") + rivets


def _switch_bank(x: float, y: float) -> Svg:
    bank = plate(chamfered(Box.centred(176, 96), 10))
    for number, colour in enumerate((SLIME, GOLD, RED)):
        across = (number - 1) * 52
        bank += lamp(across, -27, colour) + metal.toggle(across, 14, up=number != 2)
    return place(bank, x, y)


def _window() -> Svg:
    """A nine-slice whose middle is clear, so all of its detail is in the corners."""
    pane = chamfered(_PANE, 20)
    frame = plate(chamfered(WINDOW.grown(-3), 30), "#525ea8", "#303876")
    frame += stroke(pane, INK, 12) + stroke(pane, STEEL_LIGHT, 3)
    bracket = plate(
        "M-447 -318V-417L-417 -447H-318L-332 -425H-402L-425 -402V-332Z", "#f05860", "#b02c50"
    )
    bracket += screw(-436, -352, 4.5) + screw(-352, -436, 4.5) + screw(-423, -423, 5.5)
    light = neon("M-418 -330V-399L-399 -418H-330", CYAN, 3)
    brackets, lights = (
        "".join(place(each, degrees=turn) for turn in range(0, 360, 90))
        for each in (bracket, light)
    )
    return erase(frame + brackets, fill(pane, "#000")) + lights


def _mounted(drawing: Svg) -> Svg:
    return drop_shadow(drawing, "#02020e", 2, 6, 4, 0.7)


def _case(box: Box, phosphor: Colour) -> Svg:
    """A screen under a strip on which the game writes the instrument's name."""
    left, top, width, height = box
    pane = Box(left + 14, top + 42, width - 28, height - 56)
    screws = screw(left + 20, top + 21) + screw(left + width - 20, top + 21)
    face = glass(rectangle(*pane, 12), pane, phosphor)
    return (
        _mounted(plate(chamfered(box, 14)))
        + screws
        + face
        + lamp(left + width - 44, top + 21, phosphor, 4.5)
    )


def _round_case(radius: float, rim: float, phosphor: Colour, screws: int) -> Svg:
    inner = radius - rim
    heads = "".join(
        screw(*polar(radius - rim / 2 + 1, (number + 0.5) * 360 / screws), rim / 5.5)
        for number in range(screws)
    )
    bezel = _mounted(plate(ellipse(0, 0, radius), "#6470bc", STEEL_DARK))
    return bezel + heads + glass(ellipse(0, 0, inner), Box.centred(2 * inner), phosphor)


def _unlit(step: Svg, steps: int) -> Svg:
    return "".join(place(step, degrees=n * 360 / steps, opacity=0.1) for n in range(steps))


def _dial() -> Svg:
    marks = "".join(
        place(
            stroke(f"M0 -91v{9 if number % 5 == 0 else 4}", STEEL_LIGHT, 1.5, 0.7),
            degrees=number * 6,
        )
        for number in range(60)
    )
    return _round_case(150, 25, CYAN, 8) + _unlit(_step(108, DIAL_STEPS, 17), DIAL_STEPS) + marks


def _gauge() -> Svg:
    label = Box(-74, 62, 148, 56)
    tag = _mounted(plate(chamfered(label, 10)))
    return tag + _round_case(76, 14, "#5878ff", 4) + _unlit(_step(52, RING_STEPS, 8), RING_STEPS)


def _step(radius: float, steps: int, width: float) -> Svg:
    """One light of a ring, just clockwise of the top, for the game to turn and tint."""
    start, end = -90 + 50 / steps, -90 + 310 / steps
    outer, inner = radius + width / 2, radius - width / 2
    ends = [polar(outer, start), polar(outer, end), polar(inner, end), polar(inner, start)]
    shape: Shape = polygon(ends)
    return blur(fill(shape, WHITE, 0.6), 2, margin_percent=80) + fill(shape, WHITE)


def _monitor() -> Svg:
    box, pane = Box.centred(152), Box.centred(126)
    return _mounted(plate(chamfered(box, 14))) + glass(rectangle(*pane, 16), pane, "#5878ff")


def _gate() -> Svg:
    """The plate and rubber boot that the control stick stands in."""
    box = Box.centred(152)
    stripes = clip(chamfered(box.grown(-3), 13), metal.hazard_stripes(Box(-76, 60, 152, 14)))
    arrows = "".join(
        place(fill("M0 -66L8 -56H-8Z", CYAN, 0.85), degrees=turn) for turn in (0, 90, 270)
    )
    boot = "".join(plate(ellipse(0, 0, radius), "#303458", "#101228") for radius in (48, 36, 24))
    return (
        _mounted(plate(chamfered(box, 14)))
        + stripes
        + arrows
        + boot
        + screw(-58, -58)
        + screw(58, -58)
    )


def _knob() -> Svg:
    return toon(ellipse(0, 0, 25), RED, 6, 2.4, stroke(arc(16, 200, 255), WHITE, 4.5, 0.9))


def _pad(box: Box) -> Svg:
    pane = rectangle(*box.grown(-18), 18)
    corner = stroke("M-66 -40V-66H-40", CYAN, 3, 0.6)
    marks = "".join(place(corner, degrees=turn) for turn in range(0, 360, 90))
    well = stroke(pane, INK, 5) + fill(pane, linear("#090d2c", "#101a48"))
    return plate(chamfered(box.grown(-3), 16)) + well + marks
