"""What can be kicked: on the floor, on its way from the stack, and in flight."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pentacade.games.roadhouse.rules.grid import COLUMNS, Heading, Stride
from pentacade.sim.input import Cell
from pentacade.sim.snapshot import Added

MAX_RELAYS = 2
NOBODY = -1
"""The kicker of an object that has come back, which either bouncer may receive."""


class Kind(NamedTuple):
    """How one kind of furniture flies, and how hard it hits."""

    damage: int
    reach_cells: int
    ticks_per_cell: int
    bowls_through: bool = False


# The heavier it is, the harder it hits and the sooner it drops.
KINDS = {
    "chair": Kind(2, COLUMNS - 1, 4),
    "stool": Kind(3, 8, 4),
    "ball": Kind(4, 6, 5, bowls_through=True),
    "crate": Kind(5, 4, 5),
    "keg": Kind(6, 3, 6),
    "amp": Kind(8, 2, 7),
}


@dataclass(slots=True)
class Thing:
    """A piece of furniture on the floor, or on its way there."""

    id: int
    kind: str
    stride: Stride
    tossed: bool = False
    """It is still in the air, from the stack. Its cell is kept for it."""
    is_cracked: Added[bool] = False
    """It has survived one flight, and will not survive another."""

    def clone(self) -> "Thing":
        return replace(self, stride=self.stride.clone())


@dataclass(slots=True)
class Missile:
    """A piece of furniture that has been kicked."""

    id: int
    kind: str
    cell: Cell
    heading: Heading
    left_ticks: int
    """Until it reaches the far edge of its cell."""
    warned: tuple[int, ...]
    """The bystanders who stood in the previewed line."""
    flown_cells: int = 0
    passed: tuple[int, ...] = ()
    """The drunks whom it has bowled over, or who ducked it."""
    kicker: Added[int] = 0
    """The seat of the bouncer who kicked it last."""
    relays: Added[int] = 0
    """How often it has been kicked onward."""
    lofted_ticks: Added[int] = 0
    """While this runs it hangs over the other bouncer, who may kick it onward."""
    extra_cells: Added[int] = 0
    """Range beyond its kind's."""
    renewed_at: Added[int] = 0
    """How far it had flown when a bank or a bounce gave it its range anew."""
    banks: Added[int] = 0
    cheers: Added[int] = 0
    """How many bystanders have ducked under it."""
    spent: Added[tuple[int, ...]] = ()
    """The objects that knocked it on."""
    is_burning: Added[bool] = False
    is_cracked: Added[bool] = False
    has_returned: Added[bool] = False
    keeps_streak: Added[bool] = False


def damage_of(kind: str, relays: int) -> int:
    """What an object deals: double once it has been kicked onward, and triple after two relays."""
    return KINDS[kind].damage * (1 + min(relays, MAX_RELAYS))
