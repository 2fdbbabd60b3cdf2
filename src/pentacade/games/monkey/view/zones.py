"""The five zones of the climb. They change only what is seen and heard."""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

from pentacade.shell.texts import N_


class Zone(NamedTuple):
    """A band of heights with its own sky and music. It starts at `from_px`."""

    id: str
    title: str
    from_px: int
    music: str
    mote_colour: int
    """Of the fireflies, pollen, snow or stardust in its air."""
    orbs: int = 0
    """How many moons and planets hang in its sky."""


ZONES = (
    Zone("floor", N_("Forest floor"), 0, "jungle", 0xD8FF70, orbs=1),
    Zone("canopy", N_("The canopy"), 4_000, "jungle", 0xFFF0A8),
    Zone("cloud", N_("The cloud"), 10_000, "jungle", 0xFFE0E8),
    Zone("aurora", N_("Northern lights"), 16_000, "orbit", 0xD8F4FF, orbs=1),
    Zone("space", N_("Cyberspace"), 24_000, "orbit", 0xB8A8FF, orbs=2),
)
_LAST_ZONE_PX = 16_000
_BOUNDS_PX = [zone.from_px for zone in ZONES[1:]]
_DEPTHS_PX = {zone.id: above.from_px - zone.from_px for zone, above in pairwise(ZONES)}
_DEPTHS_PX[ZONES[-1].id] = _LAST_ZONE_PX


def zone_at(height_px: float) -> Zone:
    return ZONES[bisect_right(_BOUNDS_PX, height_px)]


def fraction_through(zone: Zone, height_px: float) -> float:
    """How far up a zone a height is: 0 at its foot, 1 at its top, and not clamped."""
    return (height_px - zone.from_px) / _DEPTHS_PX[zone.id]
