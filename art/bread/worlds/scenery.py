"""The frame that every scrolling layer is drawn in. Its left edge must match its right."""

from art.vector.paint import Paint, Svg, fill, place
from art.vector.shapes import Box, rectangle

WIDTH, HEIGHT = 1280, 880
#: Taller than the view, which leaves room to scroll up and down.
LAYER = Box(0, 0, WIDTH, HEIGHT)
#: Patterns run this far past the edges, so that a blur does not fade there.
BLEED = 80


def wash(paint: Paint, top: float = -BLEED, bottom: float = HEIGHT + BLEED) -> Svg:
    return fill(rectangle(-BLEED, top, WIDTH + 2 * BLEED, bottom - top), paint)


def repeated(drawing: Svg, every: int, y: float = 0) -> Svg:
    """Copies across the layer and past both edges. `every` must divide the width."""
    return "".join(place(drawing, x, y) for x in range(-every, WIDTH + every + 1, every))
