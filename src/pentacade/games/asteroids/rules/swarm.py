"""All the asteroids together: announcing, moving, splitting and replacing them."""

from dataclasses import dataclass, field, replace
from itertools import combinations

from pentacade.games.asteroids.rules.asteroid import BOUNCES_TO_SPLIT, BUILDS, Asteroid, collide
from pentacade.games.asteroids.rules.events import EventKind
from pentacade.games.asteroids.rules.field import CENTRE, FIELD, PIXEL, kept_inside
from pentacade.games.asteroids.rules.levels import Kind, roster
from pentacade.sim.dice import Dice
from pentacade.sim.snapshot import Added
from pentacade.sim.vector import Vector
from pentacade.sim.world import Event

WARNING_TICKS = 90
REPLACEMENT_TICKS = 60
"""From the loss of an asteroid to the announcement of the next."""
FRAGMENT_TICKS = 300
CLEARANCE = 150 * PIXEL
"""No asteroid arrives with its surface nearer than this to the rocket."""

_STAGGER_TICKS = 30
_GATE_CHOICES = 4
_GATE_CORNER_ROOM = 130 * PIXEL
_ENTRY_SPREAD_DEGREES, _MIN_FIRST_SPREAD_DEGREES = 35, 25
_SPLIT_DEGREES = 28

Places = list[Vector]


@dataclass(slots=True)
class Swarm:
    """All the asteroids of a run."""

    dice: Dice
    endless: bool
    asteroids: list[Asteroid] = field(default_factory=list)
    """Those in flight and those announced."""
    made: int = 0
    refill_ticks: int = 0
    """Counts down to the next time that the level's numbers are made up."""
    extra: Added[int] = 0
    """Asteroids beyond the level's own number."""

    def clone(self) -> "Swarm":
        asteroids = [asteroid.clone() for asteroid in self.asteroids]
        return replace(self, dice=self.dice.clone(), asteroids=asteroids)

    @property
    def flying(self) -> list[Asteroid]:
        return [asteroid for asteroid in self.asteroids if not asteroid.warning_ticks]

    def step(self, level: int, rockets: Places, slimed: bool) -> list[Event]:
        events = []
        if self.refill_ticks:
            self.refill_ticks -= 1
            if not self.refill_ticks:
                events += self.refill(level, rockets)
        for asteroid in self.asteroids:
            if asteroid.warning_ticks:
                events += self._count_down(asteroid, level, rockets)
            else:
                asteroid.fly(level, slimed)
        flying = self.flying
        for one, other in combinations(flying, 2):
            if speed := collide(one, other):
                touch = one.place.plus(other.place.minus(one.place).resized(one.radius))
                events.append(Event(EventKind.COLLIDED, *touch, speed))
        for asteroid in flying:
            if edge := asteroid.bounce(rockets):
                events.append(Event(EventKind.BOUNCED, *edge, asteroid.radius, asteroid.kind))
            if asteroid.kind is not Kind.ROCK:
                events += self._wear(asteroid)
        return events

    def refill(self, level: int, rockets: Places) -> list[Event]:
        """Announce every asteroid that the level lacks. They arrive one after another."""
        present = [asteroid.kind for asteroid in self.asteroids]
        # A splitter is not replaced while either of its two fragments is left.
        present += [Kind.SPLITTER] * ((present.count(Kind.FRAGMENT) + 1) // 2)
        events = []
        warning_ticks = WARNING_TICKS
        for kind in roster(level, self.endless, self.extra):
            if kind in present:
                present.remove(kind)
                continue
            asteroid = self._make(kind, CENTRE, Vector())
            self._announce(asteroid, level, rockets, warning_ticks)
            warning_ticks += _STAGGER_TICKS
            events.append(_about(asteroid, EventKind.ANNOUNCED))
        return events

    def remove(self, asteroid: Asteroid) -> None:
        """Take one out of play. It is replaced shortly."""
        self.asteroids.remove(asteroid)
        self.refill_ticks = self.refill_ticks or REPLACEMENT_TICKS

    def _make(self, kind: Kind, place: Vector, velocity: Vector) -> Asteroid:
        self.made += 1
        radius = self.dice.between(*BUILDS[kind].radius_px) * PIXEL
        self.asteroids.append(Asteroid(self.made, kind, radius, place, velocity))
        return self.asteroids[-1]

    def _announce(self, asteroid: Asteroid, level: int, rockets: Places, ticks: int) -> None:
        """Give an asteroid its way in: the gate farthest from the rockets and other warnings."""
        others = [each for each in self.asteroids if each.warning_ticks and each is not asteroid]
        shunned = [*rockets, *(each.place for each in others)]
        gates = [self._gate(asteroid.radius, 90 * edge) for edge in range(_GATE_CHOICES)]
        asteroid.place = max(gates, key=lambda gate: min(map(gate.distance_to, shunned)))
        # The first ones circle the middle, where the pilot is still finding the keys.
        min_spread = _MIN_FIRST_SPREAD_DEGREES if level == 1 else -_ENTRY_SPREAD_DEGREES
        spread = self.dice.between(min_spread, _ENTRY_SPREAD_DEGREES)
        heading = CENTRE.minus(asteroid.place).turned(spread)
        asteroid.velocity = heading.resized(asteroid.cruising_speed(level))
        asteroid.warning_ticks, asteroid.overhang = ticks, 2 * asteroid.radius

    def _gate(self, radius: int, edge_degrees: int) -> Vector:
        """A random place just outside one edge of the field."""
        reach = FIELD // 2 - _GATE_CORNER_ROOM
        beyond_the_right = Vector(FIELD // 2 + radius, self.dice.between(-reach, reach))
        return CENTRE.plus(beyond_the_right.turned(edge_degrees))

    def _count_down(self, asteroid: Asteroid, level: int, rockets: Places) -> list[Event]:
        asteroid.warning_ticks -= 1
        if asteroid.warning_ticks:
            return []
        if min(map(asteroid.place.distance_to, rockets)) - asteroid.radius >= CLEARANCE:
            return [_about(asteroid, EventKind.ARRIVED)]
        self._announce(asteroid, level, rockets, WARNING_TICKS // 2)
        return [_about(asteroid, EventKind.ANNOUNCED)]

    def _wear(self, asteroid: Asteroid) -> list[Event]:
        """Burn up a fragment that is old enough, or split a splitter that has bounced enough."""
        if asteroid.kind is Kind.FRAGMENT and asteroid.age_ticks >= FRAGMENT_TICKS:
            self.remove(asteroid)
            return [_about(asteroid, EventKind.BURNT_UP)]
        if asteroid.kind is not Kind.SPLITTER or asteroid.bounces < BOUNCES_TO_SPLIT:
            return []
        self.asteroids.remove(asteroid)
        for side in -1, 1:
            aside = asteroid.velocity.turned(90 * side).resized(asteroid.radius // 2)
            velocity = asteroid.velocity.turned(_SPLIT_DEGREES * side)
            place = kept_inside(asteroid.place.plus(aside), asteroid.radius // 2)
            self._make(Kind.FRAGMENT, place, velocity)
        return [_about(asteroid, EventKind.SPLIT)]


def _about(asteroid: Asteroid, event_kind: EventKind) -> Event:
    return Event(event_kind, *asteroid.place, asteroid.radius, asteroid.kind)
