"""Power-ups on the field, and the effects of those collected."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from pentacade.games.asteroids.rules.events import EventKind
from pentacade.games.asteroids.rules.field import FIELD, PIXEL
from pentacade.sim.dice import Dice
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.vector import Vector
from pentacade.sim.world import Event

EFFECT_TICKS = 10 * TICKS_PER_SECOND
WANING_TICKS = 3 * TICKS_PER_SECOND
WAITING_TICKS = 15 * TICKS_PER_SECOND
"""How long a power-up stays. One left until late can overlap with the next."""
REACH = 52 * PIXEL

_EDGE_ROOM = 90 * PIXEL
_MIN_TRIP = 200 * PIXEL


class Power(StrEnum):
    """What a power-up gives: slime slows the asteroids, and a shield shatters them."""

    SLIME = auto()
    SHIELD = auto()


class PowerUp(NamedTuple):
    """A power-up that lies on the field."""

    power: Power
    place: Vector
    left_ticks: int = WAITING_TICKS


@dataclass(slots=True)
class Powers:
    """The power-ups on the field, and the effects that are running."""

    dice: Dice
    latest: Power
    """The two take turns, so that a run is never short of either."""
    waiting: list[PowerUp] = field(default_factory=list)
    effects: dict[Power, int] = field(default_factory=dict)
    """The ticks that each running effect has left."""

    def clone(self) -> "Powers":
        return Powers(self.dice.clone(), self.latest, list(self.waiting), dict(self.effects))

    def offer(self, *rockets: Vector) -> Event:
        """Put the next power-up far enough away that it has to be fetched."""
        self.latest = Power.SLIME if self.latest is Power.SHIELD else Power.SHIELD
        place = rockets[0]
        while min(map(place.distance_to, rockets)) < _MIN_TRIP:
            place = Vector(*(self.dice.between(_EDGE_ROOM, FIELD - _EDGE_ROOM) for _axis in "xy"))
        self.waiting.append(PowerUp(self.latest, place))
        return Event(EventKind.POWER_UP_APPEARED, *place, subject=self.latest)

    def collect(self, *rockets: Vector) -> list[PowerUp]:
        """Take the power-ups within a rocket's reach, start their effects, and return them."""
        collected = [
            each for each in self.waiting if min(map(each.place.distance_to, rockets)) <= REACH
        ]
        for power_up in collected:
            self.waiting.remove(power_up)
            self.effects[power_up.power] = EFFECT_TICKS
        return collected

    def fade(self) -> list[Event]:
        """Age the power-ups on the field by a tick, and drop those whose time is up."""
        events = []
        offered, self.waiting = self.waiting, []
        for power, place, left_ticks in offered:
            if left_ticks > 1:
                self.waiting.append(PowerUp(power, place, left_ticks - 1))
            else:
                events.append(Event(EventKind.POWER_UP_FADED, *place, subject=power))
        return events

    def drain(self, rocket: Vector) -> list[Event]:
        """Run every effect down by a tick."""
        events = []
        for power in list(self.effects):
            self.effects[power] = left_ticks = self.effects[power] - 1
            seconds, odd_ticks = divmod(left_ticks, TICKS_PER_SECOND)
            if not left_ticks:
                del self.effects[power]
                events.append(Event(EventKind.EFFECT_ENDED, *rocket, subject=power))
            elif left_ticks <= WANING_TICKS and not odd_ticks:
                events.append(Event(EventKind.EFFECT_WANING, *rocket, seconds, power))
        return events
