"""Turns drawings, in which a tile is 64 units, into pictures in the stage's units."""

from art.bread.palette import STAGE_UNITS_PER_TILE, TILE
from art.build.declare import SHARP_AT_1440P, Picture
from art.vector.paint import Svg, place
from art.vector.shapes import Box

TO_STAGE = STAGE_UNITS_PER_TILE / TILE


def staged(name: str, drawing: Svg, box: Box, density: float = SHARP_AT_1440P) -> Picture:
    on_stage = Box(*(side * TO_STAGE for side in box))
    return Picture(name, place(drawing, scale=TO_STAGE), on_stage, density=density)
