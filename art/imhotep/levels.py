"""The pictures that only one level shows. Each level's are a group, which loads with it."""

from collections.abc import Iterator
from random import Random

from art.build.declare import Declaration, Pixels, grouped
from art.imhotep.paintings.panels import paintings_of
from art.imhotep.pixels import Art, Sheet, cornered, frames
from art.imhotep.scenery import masonry
from art.imhotep.scenery.looks import FLAMES, RAMPS
from art.imhotep.things import torch

_SURROUND_PX = 192
_TITLE_LOOK = 1
"""Its torches burn on the title screen too."""


def _surround(look: int) -> Art:
    """Masonry that repeats both ways, as dark as the deepest stone of a room."""
    wall, chance = Sheet(_SURROUND_PX, _SURROUND_PX), Random(3)
    for course, y in enumerate(range(0, _SURROUND_PX, 16)):
        for x in range(-16 * (course % 2), _SURROUND_PX - 16, 32):
            brick = masonry.core(chance.randrange(8))
            brick.lift(0, 0, 32, 16, -4)
            for left in x, x + _SURROUND_PX:
                wall.put(brick.coloured(RAMPS[look]), left, y)
    return wall.art


def _pictures_of(look: int) -> Iterator[Pixels]:
    yield from paintings_of(look)
    yield cornered(f"surround/{look}", _surround(look))
    for variation in range(5):
        art = masonry.cracked(variation).coloured(RAMPS[look])
        yield cornered(f"cracked/{look}-{variation}", art)


def pictures() -> Iterator[Declaration]:
    for look, flame in FLAMES.items():
        torches = frames(f"torch/{look}", (torch(flame, n) for n in range(6)), stands=False)
        yield from torches if look == _TITLE_LOOK else grouped(f"level-{look}", torches)
        yield from grouped(f"level-{look}", _pictures_of(look))
