"""Scenery is a material and a step on its ramp for each pixel, so light only moves the step."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image

from art.imhotep.pixels import Art, colour

STONE, WALL, LAPIS, RED, TEAL, GOLD = range(6)
STEPS = 10
CLEAR = -1
SLOTS_PER_RAMP = 16
FIRST_LETTER = 33

Paints = Mapping[str, tuple[int, int]]


class Relief:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._material = np.full((height, width), CLEAR)
        self._step = np.zeros((height, width), int)

    def box(self, x: int, y: int, width: int, height: int, material: int, step: int) -> None:
        area = _area(x, y, width, height)
        self._material[area], self._step[area] = material, step

    def dot(self, x: int, y: int, material: int, step: int) -> None:
        self.box(x, y, 1, 1, material, step)

    def lift(self, x: int, y: int, width: int, height: int, steps: int) -> None:
        self._step[_area(x, y, width, height)] += steps

    def paint(self, text: str, left: int, top: int, paints: Paints, facing: int = 1) -> None:
        """Draws a text grid. Facing -1, it runs leftward from `left`."""
        for y, row in enumerate(text.split()):
            for x, letter in enumerate(row):
                if letter != ".":
                    self.dot(left + x * facing, top + y, *paints[letter])

    def edged(self, step: int = 0) -> "Relief":
        """With a dark line in the clear pixels that touch it."""
        filled = np.pad(self._material != CLEAR, 1)
        near = filled[:-2, 1:-1] | filled[2:, 1:-1] | filled[1:-1, :-2] | filled[1:-1, 2:]
        edge = near & (self._material == CLEAR)
        self._material[edge], self._step[edge] = WALL, step
        return self

    def columns(self, first: int, count: int) -> "Relief":
        part, span = Relief(count, self.height), slice(first, first + count)
        part._material, part._step = self._material[:, span], self._step[:, span]
        return part

    def mirrored(self) -> "Relief":
        twin = Relief(self.width, self.height)
        twin._material, twin._step = self._material[:, ::-1].copy(), self._step[:, ::-1].copy()
        return twin

    def rows(self) -> list[str]:
        """One letter for each pixel, and a space where it is clear."""
        codes = FIRST_LETTER + self._material * SLOTS_PER_RAMP + self._step.clip(0, STEPS - 1)
        return ["".join(map(chr, row)) for row in np.where(self._material == CLEAR, 32, codes)]

    def coloured(self, ramps: Sequence[str]) -> Art:
        table = np.array([[(*colour(each), 255) for each in ramp.split()] for ramp in ramps])
        pixels = table[self._material, self._step.clip(0, STEPS - 1)]
        pixels[self._material == CLEAR] = 0
        return Image.fromarray(pixels.astype(np.uint8))


def _area(x: int, y: int, width: int, height: int) -> tuple[slice, slice]:
    return slice(max(y, 0), max(y + height, 0)), slice(max(x, 0), max(x + width, 0))
