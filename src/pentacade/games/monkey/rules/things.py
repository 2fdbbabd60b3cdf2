"""Branches, and the things among them. None changes: where it is follows from the tick."""

from enum import StrEnum, auto
from typing import NamedTuple

from pentacade.games.monkey.rules.field import PIXEL, sway


class Swing(NamedTuple):
    """A sideways motion to and fro."""

    reach: int = 0
    period_ticks: int = 2
    head_start_ticks: int = 0

    def at(self, ticks: int) -> int:
        if not self.reach:
            return 0
        return sway(ticks + self.head_start_ticks, self.period_ticks, self.reach)


STILL = Swing()


class Wood(StrEnum):
    """The kinds of branch."""

    GROUND = auto()
    STEADY = auto()
    MOVING = auto()
    SNAPPING = auto()
    """Gives one bounce, and is gone."""


BRANCH_WIDTHS_PX = (150, 120, 92)


class Branch(NamedTuple):
    """A branch to bounce on."""

    id: int
    wood: Wood
    x: int
    y: int
    """The middle of its top."""
    half_width: int
    swing: Swing = STILL
    chained: bool = False
    """It is a link of the chain that is sure to lead upward."""

    def x_at(self, ticks: int) -> int:
        return self.x + self.swing.at(ticks)

    @property
    def half_span(self) -> int:
        """Half the width of all the room that it ever takes."""
        return self.half_width + self.swing.reach


class Kind(StrEnum):
    """The kinds of thing among the branches."""

    BIT = auto()
    VIRUS = auto()
    SUPER_VIRUS = auto()
    HORSE = auto()
    COFFEE = auto()
    BEER = auto()
    BANANA = auto()


RADII = dict.fromkeys(Kind, 26 * PIXEL) | {Kind.SUPER_VIRUS: 32 * PIXEL, Kind.HORSE: 38 * PIXEL}
VIRUS_COSTS = {Kind.VIRUS: 250, Kind.SUPER_VIRUS: 1000}
EFFECT_TICKS = {Kind.COFFEE: 300, Kind.BEER: 240, Kind.BANANA: 360}
DANGERS = (Kind.VIRUS, Kind.SUPER_VIRUS, Kind.HORSE)
TARGETS = (*DANGERS, Kind.COFFEE, Kind.BEER)
"""What a dart removes, and what a banana lets the monkey pass through."""

HORSE_STANDS = 50 * PIXEL
"""From a branch up to the middle of the horse on it."""


class Thing(NamedTuple):
    """A bit, a danger or a treat in the tree."""

    id: int
    kind: Kind
    x: int
    y: int
    """Its middle."""
    swing: Swing = STILL
    value: int = 0
    """Of a bit, from 0 to 7."""

    def x_at(self, ticks: int) -> int:
        return self.x + self.swing.at(ticks)

    @property
    def half_span(self) -> int:
        return RADII[self.kind] + self.swing.reach

    @property
    def digits(self) -> str:
        return f"{self.value:b}"


def bytes_for(value: int) -> int:
    """The score for a bit of this value."""
    return 100 * value if value else 10
