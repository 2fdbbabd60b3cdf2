"""A bouncer who is out of hearts lies where he fell, until the other one helps him up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules.bouncer import SAFE_TICKS
from pentacade.games.roadhouse.rules.cast import Hero, Move
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.grid import apart, towards
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld

HELP_TICKS = 70
HEARTS_WHEN_HELPED = 1


def helper_of(world: "BrawlWorld", fallen: Hero) -> Hero | None:
    """The bouncer who stands still beside one who is down, if any."""
    for hero in world.heroes:
        if hero.move is Move.READY and apart(hero.stride.cell, fallen.stride.cell) == 1:
            return hero
    return None


def help_up(world: "BrawlWorld") -> Iterator[Event]:
    """One tick of helping. What was gained wears off while nobody helps."""
    for fallen in world.heroes:
        if fallen.move is not Move.DOWN:
            continue
        helper = helper_of(world, fallen)
        fallen.helped_ticks = max(fallen.helped_ticks + (1 if helper else -1), 0)
        if helper and fallen.helped_ticks == 1:
            helper.facing = towards(helper.stride.cell, fallen.stride.cell)
        if fallen.helped_ticks == HELP_TICKS:
            fallen.move, fallen.health = Move.READY, HEARTS_WHEN_HELPED
            fallen.helped_ticks, fallen.left_ticks, fallen.safe_ticks = 0, 0, SAFE_TICKS
            yield Event(EventKind.HELPED_UP, *fallen.stride.cell)
