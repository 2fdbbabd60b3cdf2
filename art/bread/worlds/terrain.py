"""What the worlds' tiles have in common. A tile is drawn from its top left corner."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from art.bread.foods import dots
from art.bread.palette import TILE
from art.bread.tileset import (
    FLOOR_MASKS,
    GROUND_MASKS,
    OPEN_BOTTOM,
    OPEN_LEFT,
    OPEN_RIGHT,
    OPEN_TOP,
    WorldTiles,
)
from art.vector.colour import Colour, channels, ink, shade, tint
from art.vector.light import filtered
from art.vector.paint import Svg, clip, fill, linear, place, stroke
from art.vector.shapes import Shape, number, rectangle
from art.vector.toon import limb, toon

OUTLINE = 2.6
#: How far a shape runs on past a side that joins the next tile, so that no edge shows there.
OVERRUN = 32


@dataclass(frozen=True)
class TileKit:
    """All that makes one world's tiles its own."""

    filling: Callable[[float, random.Random], Svg]
    """The ground's material, from 0 at its surface to 1 where it is buried and should be calm."""
    topping: Callable[[random.Random], Svg]
    floor: Callable[[int], Svg]
    ladder: Svg
    ladder_colour: Colour
    liquid: Colour
    standing: Sequence[Svg]
    """Props with their feet at the origin."""
    hanging: Sequence[Svg]
    """Props with their hook at the origin."""
    ornament: Svg
    haze: Colour

    def tiles(self, places: WorldTiles) -> Iterator[tuple[int, Svg]]:
        """Each tile, with its place in the sheet."""
        yield places.ladder_top, self.ladder_top()
        yield places.ladder, self.ladder
        yield from enumerate(map(self.floor, FLOOR_MASKS), places.first_floor)
        for variant, mask in enumerate(GROUND_MASKS):
            yield places.first_ground + variant, self.ground(mask, variant)
        yield from enumerate(self.decorations(), places.first_decoration)

    def wall(self) -> Svg:
        """For a layer behind the ground: too dim and too thin to seem solid."""
        return place(hazed(self.filling(1, random.Random(0)), self.haze, 0.6), opacity=0.62)

    def ground(self, mask: int, variant: int) -> Svg:
        dice = random.Random(variant)
        depth = 0 if mask & OPEN_TOP else 0.5 if mask else 1
        shape = _ground_shape(mask)
        topping = self.topping(dice) if mask & OPEN_TOP else ""
        surface = clip(shape, self.filling(depth, dice) + topping)
        return stroke(shape, "#3a1624", 2 * OUTLINE) + surface

    def slab(self, columns: int, rows: int) -> Svg:
        """A stretch of level ground."""
        cell = rectangle(0, 0, TILE + 1, TILE + 1)
        return "".join(
            place(
                clip(cell, self.ground(0 if row else OPEN_TOP, column)), column * TILE, row * TILE
            )
            for row in range(rows)
            for column in range(columns)
        )

    def ladder_top(self) -> Svg:
        return self.ladder + toon(rectangle(2, 2, 60, 9, 4), self.ladder_colour, 2)

    def decorations(self) -> list[Svg]:
        standing = [place(prop, TILE / 2, TILE) for prop in self.standing]
        hanging = [place(prop, TILE / 2, 0) for prop in self.hanging]
        props = [hazed(prop, self.haze, 0.26) for prop in (*standing, *hanging)]
        ornament = hazed(place(self.ornament, TILE / 2, TILE / 2), self.haze, 0.26)
        return [*_liquid(self.liquid), *props, hazed(_sign(), self.haze, 0.12), ornament]


def band(shape: Shape, colour: Colour, outline: float = 1.8, details: Svg = "") -> Svg:
    """Like `toon`, but lit from straight above, so that it matches from tile to tile."""
    body = fill(shape, shade(colour)) + place(fill(shape, colour), 0, -3)
    return stroke(shape, ink(colour), 2 * outline) + clip(shape, body + details)


def plank(mask: int, thickness: float) -> Shape:
    """The top of a one-way floor, rounded at its open ends."""
    left = 3 if mask & OPEN_LEFT else -OVERRUN
    right = TILE - 3 if mask & OPEN_RIGHT else TILE + OVERRUN
    return rectangle(left, 2, right - left, thickness, 5)


def at_open_ends(mask: int, bracket: Svg) -> Svg:
    """A bracket drawn for the left end, at whichever ends are open."""
    left = bracket if mask & OPEN_LEFT else ""
    return left + (place(bracket, TILE, scale_x=-1) if mask & OPEN_RIGHT else "")


def rail(x: float, width: float, colour: Colour, details: Svg = "") -> Svg:
    """One side of a ladder."""
    shape = rectangle(x - width / 2, -OVERRUN, width, TILE + 2 * OVERRUN)
    light = fill(rectangle(x - width / 2, -OVERRUN, width * 0.68, TILE + 2 * OVERRUN), colour)
    return stroke(shape, ink(colour), 4) + fill(shape, shade(colour)) + light + clip(shape, details)


def rungs(colour: Colour, width: float, sag: float) -> Svg:
    heights = (TILE * (n + 0.5) / 3 for n in range(3))
    return "".join(limb(f"M12 {number(y)}q20 {sag} 40 0", colour, width, 1.8) for y in heights)


def hazed(drawing: Svg, air: Colour, amount: float) -> Svg:
    """Faded towards the colour of the air, so that it cannot be taken for something to touch."""
    keep = number(1 - amount)
    red, green, blue = (number(channel / 255 * amount) for channel in channels(air))
    values = f"{keep} 0 0 0 {red} 0 {keep} 0 0 {green} 0 0 {keep} 0 {blue} 0 0 0 1 0"
    return filtered(drawing, f'<feColorMatrix values="{values}"/>', 15)


def _ground_shape(mask: int) -> Shape:
    left, top = (OUTLINE if mask & side else -OVERRUN for side in (OPEN_LEFT, OPEN_TOP))
    right, bottom = (
        TILE - OUTLINE if mask & side else TILE + OVERRUN for side in (OPEN_RIGHT, OPEN_BOTTOM)
    )
    return rectangle(left, top, right - left, bottom - top, 9)


def _liquid(colour: Colour) -> tuple[Svg, Svg]:
    deep = shade(colour, 0.7)
    wave = "M-32 22" + "q8 -7 16 0t16 0" * 4
    surface = stroke(wave, ink(colour), 8) + fill(wave + "V65H-32Z", linear(colour, deep))
    surface += stroke(wave, tint(colour, 0.6), 4) + stroke("M12 36q6 -3 12 -1", tint(colour), 2.4)
    surface += dots([(46, 44)], 3.5, tint(colour, 0.25)) + dots([(26, 53)], 2, tint(colour, 0.2))
    depths = fill(rectangle(-1, -1, 66, 66), deep) + dots([(18, 22), (47, 48)], 2.4, colour, 0.6)
    return surface, depths


def _sign() -> Svg:
    arrow = stroke("M17 27H43M36 20L44 27L36 34", "#fff6e6", 4)
    board = toon("M7 13H48L60 27L48 41H7Z", "#b87444", 3, 1.8, arrow)
    return limb("M30 30V66", "#8a5238", 6, 1.6) + board
