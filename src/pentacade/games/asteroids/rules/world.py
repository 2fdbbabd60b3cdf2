"""A run: the clock, the score, and what happens where the rocket meets the asteroids."""

from dataclasses import dataclass, field, replace
from typing import Any

from pentacade.games.asteroids.rules import RULES_VERSION, levels, tether
from pentacade.games.asteroids.rules.asteroid import Asteroid, Pass
from pentacade.games.asteroids.rules.events import EventKind
from pentacade.games.asteroids.rules.field import CENTRE, PIXEL
from pentacade.games.asteroids.rules.powers import EFFECT_TICKS, Power, Powers
from pentacade.games.asteroids.rules.rocket import RADIUS, TOP_SPEED, Rocket
from pentacade.games.asteroids.rules.swarm import Swarm
from pentacade.sim.dice import Dice
from pentacade.sim.input import Input
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.snapshot import SHARED, Added
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.vector import Vector
from pentacade.sim.world import Event, Outcome, Position

LIVES = 3
SAFE_TICKS = 2 * TICKS_PER_SECOND
SHIELD_RADIUS = 42 * PIXEL
CLOSE_GAP = 36 * PIXEL
"""An asteroid that comes this near to the hull, and leaves again, is a close call."""
CHAIN_TICKS = 4 * TICKS_PER_SECOND
LONGEST_CHAIN = 5
# Each bonus is multiplied by the number of the level.
CLOSE_CALL_POINTS, SHATTER_POINTS, POWER_UP_POINTS = 20, 25, 100

_LEAVING_GAP = 3 * PIXEL
_CLEAR_GAP = 90 * PIXEL
_TO_THE_WING = Vector(70 * PIXEL, 0)


@dataclass(slots=True)
class AlleyWorld:
    """The whole state of one run of Asteroid Alley."""

    swarm: Swarm
    powers: Powers
    rocket: Rocket = field(default_factory=Rocket)
    invincible: bool = False
    outcome: Outcome = Outcome.PLAYING
    ticks: int = 0
    level: int = 1
    lives: int = LIVES
    safe_ticks: int = 0
    time_score: int = 0
    bonus_score: int = 0
    chain: int = 0
    chain_ticks: int = 0
    close_calls: int = 0
    best_chain: int = 0
    rules_version: int = field(default=RULES_VERSION, metadata=SHARED)
    wingman: Added[Rocket | None] = None
    """The second player's rocket. Lives, safety, power-ups and the chain are shared."""
    recharge_ticks: Added[int] = 0
    cuts: Added[int] = 0

    @property
    def rockets(self) -> list[Rocket]:
        """By seat."""
        return [self.rocket, self.wingman] if self.wingman else [self.rocket]

    @property
    def places(self) -> list[Vector]:
        return [rocket.place for rocket in self.rockets]

    @property
    def has_tether(self) -> bool:
        if not self.wingman or self.recharge_ticks:
            return False
        return self.rocket.place.distance_to(self.wingman.place) <= tether.REACH

    @property
    def endless(self) -> bool:
        return self.swarm.endless

    @property
    def score(self) -> int:
        return self.time_score + self.bonus_score

    @property
    def shield_ticks(self) -> int:
        return self.powers.effects.get(Power.SHIELD, 0)

    @property
    def slimed(self) -> bool:
        return Power.SLIME in self.powers.effects

    def step(self, given: Input) -> list[Event]:
        if self.outcome is not Outcome.PLAYING:
            return []
        events = [] if self.ticks else self._begin_level()
        if given.command:
            self._obey(given.command)
        self._run_timers()
        self.rocket.fly(given)
        if self.wingman:
            self.wingman.fly(given.seats[1])
        places = self.places
        events += self.swarm.step(self.level, places, self.slimed)
        events += self._run_powers(places)
        events += self._run_tether()
        for asteroid in self.swarm.flying:
            events += self._meet(asteroid, places)
        return events + self._keep_time()

    def clone(self) -> "AlleyWorld":
        swarm, powers, rocket = self.swarm.clone(), self.powers.clone(), self.rocket.clone()
        wingman = self.wingman and self.wingman.clone()
        return replace(self, swarm=swarm, powers=powers, rocket=rocket, wingman=wingman)

    def nearest_rocket(self, place: Vector) -> Rocket:
        return min(self.rockets, key=lambda rocket: rocket.place.distance_to(place))

    def player_position(self) -> Position:
        return Position(*self.rocket.place, PIXEL)

    def report(self) -> dict[str, Any]:
        state: dict[str, Any] = {
            "lives": self.lives,
            "level": self.level,
            "asteroids": len(self.swarm.asteroids),
            "effects": sorted(power.value for power in self.powers.effects),
            "time_score": self.time_score,
            "close_calls": self.close_calls,
        }
        if self.wingman:
            x, y = (along // PIXEL for along in self.wingman.place)
            state |= {"p2": {"x": x, "y": y}, "tether": self.has_tether, "cuts": self.cuts}
        return state

    def _obey(self, command: str) -> None:
        if command == "skip":
            self.ticks += levels.LEVEL_TICKS - 1 - self.ticks % levels.LEVEL_TICKS
        elif command == "repair":
            self.lives = LIVES
        elif command in tuple(Power):
            self.powers.effects[Power(command)] = EFFECT_TICKS

    def _run_timers(self) -> None:
        self.safe_ticks = max(self.safe_ticks - 1, 0)
        if self.chain_ticks:
            self.chain_ticks -= 1
        else:
            self.chain = 0

    def _run_powers(self, places: list[Vector]) -> list[Event]:
        events = self.powers.drain(self.rocket.place)
        for power_up in self.powers.collect(*places):
            points = self._award(POWER_UP_POINTS)
            events.append(Event(EventKind.COLLECTED, *power_up.place, points, power_up.power))
        return events + self.powers.fade()

    def _run_tether(self) -> list[Event]:
        if self.recharge_ticks:
            self.recharge_ticks -= 1
            return [] if self.recharge_ticks else [Event(EventKind.RECHARGED, *self.rocket.place)]
        if not (self.wingman and self.has_tether):
            return []
        for asteroid in self.swarm.flying:
            if tether.crosses(self.rocket.place, self.wingman.place, asteroid):
                self.swarm.remove(asteroid)
                self.recharge_ticks = tether.RECHARGE_TICKS
                self.cuts += 1
                points = self._award(tether.CUT_POINTS * self._lengthen_chain())
                return [
                    Event(EventKind.CUT, *asteroid.place, points, asteroid.kind),
                    *self._repair(),
                ]
        return []

    def _repair(self) -> list[Event]:
        if self.cuts % tether.CUTS_PER_REPAIR or self.lives == LIVES:
            return []
        self.lives += 1
        return [Event(EventKind.REPAIRED, *self.rocket.place)]

    def _lengthen_chain(self) -> int:
        self.chain, self.chain_ticks = min(self.chain + 1, LONGEST_CHAIN), CHAIN_TICKS
        self.best_chain = max(self.best_chain, self.chain)
        return self.chain

    def _award(self, base_points: int) -> int:
        """Add a bonus to the score, multiplied by the level, and return what it came to."""
        points = base_points * self.level
        self.bonus_score += points
        return points

    def _meet(self, asteroid: Asteroid, places: list[Vector]) -> list[Event]:
        reach = min(map(asteroid.place.distance_to, places)) - asteroid.radius
        if reach < SHIELD_RADIUS and self.shield_ticks:
            self.swarm.remove(asteroid)
            points = self._award(SHATTER_POINTS)
            return [Event(EventKind.SHATTERED, *asteroid.place, points, asteroid.kind)]
        if reach < RADIUS and not self.safe_ticks:
            return [self._take_hit(asteroid)]
        return self._follow_pass(asteroid, reach - RADIUS)

    def _take_hit(self, asteroid: Asteroid) -> Event:
        if not self.invincible:
            self.lives -= 1
        self.safe_ticks = SAFE_TICKS
        self.chain = self.chain_ticks = 0
        asteroid.passing = Pass.SPENT
        rocket = self.nearest_rocket(asteroid.place)
        away = rocket.place.minus(asteroid.place)
        rocket.velocity = away.resized(TOP_SPEED)
        touch = rocket.place.minus(away.resized(RADIUS))
        return Event(EventKind.HIT, *touch, self.lives, asteroid.kind)

    def _follow_pass(self, asteroid: Asteroid, gap: int) -> list[Event]:
        """Track an asteroid going by, and score a close call as soon as the gap opens again."""
        if gap > _CLEAR_GAP:
            asteroid.passing = Pass.FAR
        elif self.shield_ticks or self.safe_ticks:
            if gap < CLOSE_GAP or asteroid.passing is Pass.NEAR:
                asteroid.passing = Pass.SPENT
        elif asteroid.passing is Pass.FAR and gap < CLOSE_GAP:
            if asteroid.bounces != asteroid.scored_at_bounce:
                asteroid.passing, asteroid.nearest_gap = Pass.NEAR, gap
        elif asteroid.passing is Pass.NEAR:
            asteroid.nearest_gap = min(asteroid.nearest_gap, gap)
            if gap > asteroid.nearest_gap + _LEAVING_GAP:
                return [self._score_close_call(asteroid)]
        return []

    def _score_close_call(self, asteroid: Asteroid) -> Event:
        asteroid.passing, asteroid.scored_at_bounce = Pass.SPENT, asteroid.bounces
        self.close_calls += 1
        rocket = self.nearest_rocket(asteroid.place)
        surface = rocket.place.minus(asteroid.place).resized(asteroid.radius)
        points = self._award(CLOSE_CALL_POINTS * self._lengthen_chain())
        return Event(EventKind.CLOSE_CALL, *asteroid.place.plus(surface), points, asteroid.kind)

    def _keep_time(self) -> list[Event]:
        self.ticks += 1
        if self.ticks % TICKS_PER_SECOND == 0:
            self.time_score += levels.points_per_second(self.level)
        if not self.lives:
            self.outcome = Outcome.LOST
            return [Event(EventKind.LOST, *self.rocket.place)]
        if self.ticks == levels.CLASSIC_TICKS and not self.endless:
            self.outcome = Outcome.WON
            return [Event(EventKind.WON, *self.rocket.place)]
        into_level = self.ticks % levels.LEVEL_TICKS
        if into_level == 0:
            self.level += 1
            return self._begin_level()
        if into_level in levels.power_up_ticks(self.level):
            return [self.powers.offer(*self.places)]
        return []

    def _begin_level(self) -> list[Event]:
        began = Event(EventKind.LEVEL_BEGAN, amount=self.level)
        return [began, *self.swarm.refill(self.level, self.places)]


def build_world(setup: Setup) -> AlleyWorld:
    dice = Dice(setup.seed)
    powers = Powers(Dice(dice.roll()), dice.pick(list(Power)))
    world = AlleyWorld(Swarm(Dice(dice.roll()), setup.mode == levels.ENDLESS), powers)
    world.rules_version = setup.rules_version
    world.invincible = INVINCIBLE in setup.assists
    if setup.mode == levels.DUO:
        world.rocket = Rocket(CENTRE.minus(_TO_THE_WING))
        world.wingman = Rocket(CENTRE.plus(_TO_THE_WING))
        world.swarm.extra = levels.DUO_EXTRA_ROCKS
    world.swarm.refill(world.level, world.places)
    return world
