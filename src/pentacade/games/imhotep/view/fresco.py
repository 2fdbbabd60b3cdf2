"""A picture whose pixels are steps on colour ramps, so that light is a matter of adding.

Hosts cannot light a sprite pixel by pixel, so the still part of a room is painted here, once.
"""

import json
import re
import struct
import zlib
from collections.abc import Iterable
from functools import cache
from itertools import count
from math import isqrt
from typing import Any, NamedTuple

from pentacade.games.imhotep.folders import ASSETS

_SLOTS_PER_RAMP = 16
_DITHER_PX = 3


class Glow(NamedTuple):
    """A pool of light round a torch or the door, in the room's pixels."""

    x: int
    y: int
    radii_px: tuple[int, ...]
    """How far each step of light reaches, the faintest first."""

    def steps_at(self, x: int, y: int) -> int:
        return sum((x - self.x) ** 2 + (y - self.y) ** 2 < radius**2 for radius in self.radii_px)


class _Stamp(NamedTuple):
    width: int
    height: int
    runs: tuple[tuple[int, int, bytes], ...]
    """Where each unbroken stretch of a row starts, and its pixels."""


class Fresco:
    """An indexed-colour image of one part of a room.

    Places are in the room's pixels, and what falls outside the image is left out.
    """

    def __init__(self, left: int, top: int, width: int, height: int) -> None:
        self.left, self.top, self.width, self.height = left, top, width, height
        self._pixels = bytearray(width * height)

    def stamp(self, name: str, left: int, top: int, steps: int = 0) -> None:
        """Copy in a named picture, this many steps brighter, or darker if negative."""
        width, height, runs = _stamp(name, steps)
        left, top, pixels, stride = left - self.left, top - self.top, self._pixels, self.width
        if 0 <= left <= stride - width and 0 <= top <= self.height - height:
            for x, y, run in runs:
                start = (top + y) * stride + left + x
                pixels[start : start + len(run)] = run
        elif -width < left < stride and -height < top < self.height:
            for x, y, run in runs:
                first, last = max(left + x, 0), min(left + x + len(run), stride)
                if first < last and 0 <= top + y < self.height:
                    row = (top + y) * stride
                    pixels[row + first : row + last] = run[first - left - x : last - left - x]

    def stand(self, name: str, x: int, floor: int, steps: int = 0) -> None:
        """Stamp a picture with the middle of its foot at (x, floor)."""
        width, height, _runs = _stamp(name, steps)
        self.stamp(name, x - width // 2, floor - height, steps)

    def darken(self, left: int, top: int, width: int, height: int, steps: int = 1) -> None:
        first, last = max(left - self.left, 0), min(left - self.left + width, self.width)
        if first >= last:
            return
        for y in range(max(top - self.top, 0), min(top - self.top + height, self.height)):
            span = slice(y * self.width + first, y * self.width + last)
            self._pixels[span] = self._pixels[span].translate(_shift(-steps))

    def is_reached_by(self, glow: Glow) -> bool:
        x, y, reach = glow.x - self.left, glow.y - self.top, 2 * glow.radii_px[0]
        return -reach < x < self.width + reach and -reach < y < self.height + reach

    def light(self, glows: Iterable[Glow]) -> None:
        """Brighten the pixels that the glows reach.

        Where pools overlap the brighter wins. Their edges are dithered.
        """
        added = bytearray(len(self._pixels))
        rings = sorted(
            (step, glow.x - self.left, glow.y - self.top, radius)
            for glow in glows
            for step, radius in enumerate(glow.radii_px, 1)
        )
        for step, x, y, radius in rings:
            self._fill_disc(added, x, y, radius + _DITHER_PX, step, stride=2)
            self._fill_disc(added, x, y, radius, step, stride=1)
        # No byte can carry into the next, so one long addition lights every pixel.
        total = int.from_bytes(self._pixels) + int.from_bytes(added)
        self._pixels = bytearray(total.to_bytes(len(added)))

    def png(self, look: int) -> bytes:
        starts = range(0, len(self._pixels), self.width)
        rows = b"".join(b"\0" + self._pixels[start : start + self.width] for start in starts)
        chunks = (
            b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0),
            b"PLTE" + bytes.fromhex(_scenery()["palettes"][str(look)]),
            b"IDAT" + zlib.compress(rows, 1),
            b"IEND",
        )
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
        )

    def _fill_disc(
        self, pixels: bytearray, x: int, y: int, radius: int, value: int, stride: int
    ) -> None:
        for row in range(max(y - radius, 0), min(y + radius, self.height)):
            half = isqrt(radius**2 - (row - y) ** 2)
            first, last = max(x - half, 0), min(x + half, self.width)
            first += (first + row) % stride
            if length := len(range(first, last, stride)):
                start = row * self.width
                pixels[start + first : start + last : stride] = bytes([value]) * length


@cache
def variations(name: str) -> int:
    """How many stamps there are called `name-0`, `name-1` and so on."""
    return next(number for number in count() if f"{name}-{number}" not in _scenery()["stamps"])


@cache
def _scenery() -> dict[str, Any]:
    return dict(json.loads((ASSETS / "scenery.json").read_bytes()))


@cache
def _shift(steps: int) -> bytes:
    """A table that moves every pixel along its own ramp."""
    slots = (divmod(value, _SLOTS_PER_RAMP) for value in range(256))
    last = _SLOTS_PER_RAMP - 1
    return bytes(ramp * _SLOTS_PER_RAMP + min(max(step + steps, 0), last) for ramp, step in slots)


@cache
def _stamp(name: str, steps: int) -> _Stamp:
    rows, first = _scenery()["stamps"][name], _scenery()["first_letter"]
    table = bytes(first) + _shift(steps)[:-first]
    runs = tuple(
        (run.start(), y, run[0].encode().translate(table))
        for y, row in enumerate(rows)
        for run in re.finditer("[^ ]+", row)
    )
    return _Stamp(len(rows[0]), len(rows), runs)
