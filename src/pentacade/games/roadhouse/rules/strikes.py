"""Blows to patches of the floor, from a boss or the house. Each is marked well before it lands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules import blows, bouncer
from pentacade.games.roadhouse.rules.cast import Act, Drunk, Move
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.grid import apart, towards
from pentacade.sim.input import Cell
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld


class Hazard(StrEnum):
    """What strikes."""

    BULL = auto()
    LIGHTS = auto()
    FLARE = auto()
    CHANDELIER = auto()
    CHAIN = auto()
    PITCH = auto()
    STOMP = auto()


WARNING_TICKS = 56
"""Time to see a mark and walk three cells."""
_DAMAGE = {Hazard.BULL: 4, Hazard.LIGHTS: 0, Hazard.FLARE: 2, Hazard.CHANDELIER: 20}
"""To drunks, whom the house's hazards also stun. A boss's own leave them alone."""


@dataclass(slots=True)
class Strike:
    """A blow that is on its way."""

    hazard: Hazard
    source: Cell
    cells: tuple[Cell, ...]
    left_ticks: int = WARNING_TICKS

    def clone(self) -> "Strike":
        return replace(self)


def warn(world: "BrawlWorld", hazard: Hazard, source: Cell, cells: Iterable[Cell]) -> Event:
    on_floor = tuple(cell for cell in cells if cell in world.room.steps)
    world.strikes.append(Strike(hazard, source, on_floor))
    return Event(EventKind.WARNED, *source, subject=hazard)


def around(world: "BrawlWorld", centres: Iterable[Cell], nearest: int, furthest: int) -> list[Cell]:
    """The floor at this range of distances from the nearest of some cells."""
    centres = list(centres)
    return [
        cell
        for cell in world.room.steps
        if nearest <= min(apart(cell, centre) for centre in centres) <= furthest
    ]


def land(world: "BrawlWorld") -> Iterator[Event]:
    for strike in list(world.strikes):
        strike.left_ticks -= 1
        if strike.left_ticks > 0:
            continue
        world.strikes.remove(strike)
        for cell in strike.cells:
            yield Event(EventKind.STRUCK, *cell, subject=strike.hazard)
        for hero in world.heroes:
            if hero.stride.cell in strike.cells and hero.move is not Move.DOWN:
                yield from bouncer.hurt(world, hero, towards(strike.source, hero.stride.cell))
        for drunk in list(world.drunks):
            if drunk.stride.cell in strike.cells and strike.hazard in _DAMAGE:
                yield from _catch(world, drunk, strike.hazard)


def _catch(world: "BrawlWorld", drunk: Drunk, hazard: Hazard) -> Iterator[Event]:
    if drunk.boss:
        drunk.begin(Act.SPRAWLED, blows.SPRAWL_TICKS)
        yield Event(EventKind.TOPPLED, *drunk.stride.cell, drunk.id)
    else:
        drunk.begin(Act.STUNNED, blows.STUN_TICKS)
    if _DAMAGE[hazard]:
        yield from blows.wound(world, drunk, _DAMAGE[hazard])
