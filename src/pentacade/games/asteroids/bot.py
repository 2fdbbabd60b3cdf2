"""A pilot that tries a few manoeuvres in its head, and flies the one that leaves most room."""

from dataclasses import replace
from math import isqrt

from pentacade.games.asteroids.rules.asteroid import Asteroid
from pentacade.games.asteroids.rules.field import CENTRE, FIELD, PIXEL, kept_inside
from pentacade.games.asteroids.rules.levels import DUO
from pentacade.games.asteroids.rules.rocket import EDGE_MARGIN, RADIUS, Rocket
from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.sim.input import AXIS_FULL, IDLE, Input
from pentacade.sim.setup import SEED_LIMIT, Setup
from pentacade.sim.units import clamp
from pentacade.sim.vector import ONE, Vector, direction
from pentacade.sim.world import Bot, in_both_seats
from pentacade.tools.handicaps import with_jitter, with_reaction_delay

_THINK_EVERY_TICKS = 3
_GLANCES = (3, 6, 10, 14, 19, 24, 30, 37, 45)
"""The ticks ahead at which it imagines the field."""
_BURNS_TICKS = (9, 26)
_WANTED_GAP = 60 * PIXEL
_WARY_TICKS = 40
"""It starts to dodge again this long before its safety ends."""
_HOME_PULL, _CUT_PULL, _POWER_UP_PULL = 3, 8, 14
_WING_GAP, _LEAD_TICKS = 115 * PIXEL, 40

Threat = tuple[int, int, int]
"""A place, and the distance from it at which the rocket is hit."""


def _path(given: Input, burn_ticks: int) -> list[Vector]:
    """How far a burn from rest has moved the rocket at each glance."""
    rocket, moved = Rocket(), []
    for tick in range(1, _GLANCES[-1] + 1):
        rocket.fly(given if tick <= burn_ticks else IDLE)
        if tick in _GLANCES:
            moved.append(rocket.place.minus(CENTRE))
    return moved


def _manoeuvres() -> list[tuple[Input, list[Vector]]]:
    """Each input worth trying, with the path that it gives: rest, and burns in eight directions."""
    ways = [direction(degrees).scaled(AXIS_FULL, ONE) for degrees in range(0, 360, 45)]
    burns = [Input(axis_x=x, axis_y=y) for x, y in ways]
    paths = [(burn, _path(burn, ticks)) for burn in burns for ticks in _BURNS_TICKS]
    return [(IDLE, _path(IDLE, 0)), *paths]


def make_bot(setup: Setup) -> Bot:
    return in_both_seats(_pilot(0), _pilot(1)) if setup.mode == DUO else _pilot(0)


def _pilot(seat: int) -> Bot:
    manoeuvres = _manoeuvres()
    chosen = IDLE

    def play(world: AlleyWorld) -> Input:
        nonlocal chosen
        if world.ticks % _THINK_EVERY_TICKS == 0:
            chosen = _best(world, seat, manoeuvres)
        return chosen

    return play


def make_handicapped_bot(setup: Setup) -> Bot:
    """The bot that difficulty is tuned against: 250 ms late, and with jitter in its steering."""
    first, second = (
        with_jitter(with_reaction_delay(_pilot(seat), _perceive), setup.seed + seat * SEED_LIMIT)
        for seat in (0, 1)
    )
    return in_both_seats(first, second) if setup.mode == DUO else first


def _perceive(then: AlleyWorld, now: AlleyWorld) -> AlleyWorld:
    """The world as a late pilot believes it to be.

    It knows where it has steered, and takes the asteroids to have held their course.
    """
    believed = then.clone()
    for asteroid in believed.swarm.flying:
        asteroid.place = asteroid.place.plus(_pace(asteroid, then).scaled(now.ticks - then.ticks))
    return replace(believed, rocket=now.rocket, wingman=now.wingman, ticks=now.ticks)


def _goal(world: AlleyWorld, seat: int) -> tuple[Vector, int]:
    """Where it wants to be, and how much. Two pilots take a side each of an asteroid's path."""
    rocket, waiting = world.rockets[seat], world.powers.waiting
    if waiting and world.nearest_rocket(waiting[0].place) is rocket:
        return waiting[0].place, _POWER_UP_PULL
    if not world.wingman:
        return CENTRE, _HOME_PULL
    own, other = rocket.place, world.places[1 - seat]
    middle, apart = own.plus(other).scaled(1, 2), own.minus(other)
    if world.recharge_ticks or not world.swarm.flying:
        return CENTRE.plus(apart.resized(_WING_GAP)), _HOME_PULL

    def ahead_of(asteroid: Asteroid) -> Vector:
        return kept_inside(asteroid.place.plus(asteroid.velocity.scaled(_LEAD_TICKS)), _WING_GAP)

    prey = min(world.swarm.flying, key=lambda asteroid: ahead_of(asteroid).distance_to(middle))
    side = 90 if prey.velocity.cross(apart) > 0 else -90
    return ahead_of(prey).plus(prey.velocity.turned(side).resized(_WING_GAP)), _CUT_PULL


def _best(world: AlleyWorld, seat: int, manoeuvres: list[tuple[Input, list[Vector]]]) -> Input:
    """The input of the manoeuvre that keeps clearest of asteroids and nears the goal."""
    rocket, (goal, pull) = world.rockets[seat], _goal(world, seat)
    drifts = [rocket.place.plus(rocket.velocity.scaled(6 * ahead, ahead + 5)) for ahead in _GLANCES]
    threats = [_threats(world, ahead) for ahead in _GLANCES]

    def cost(path: list[Vector]) -> int:
        total, nearest = 0, FIELD
        for ahead, drift, moved, near in zip(_GLANCES, drifts, path, threats, strict=True):
            x = clamp(drift.x + moved.x, EDGE_MARGIN, FIELD - EDGE_MARGIN)
            y = clamp(drift.y + moved.y, EDGE_MARGIN, FIELD - EDGE_MARGIN)
            for threat_x, threat_y, reach in near:
                lack = reach + _WANTED_GAP - isqrt((x - threat_x) ** 2 + (y - threat_y) ** 2)
                if lack > 0:
                    total += (lack // PIXEL) ** 3 * 60 // (ahead + 8)
            if ahead >= _BURNS_TICKS[0]:
                nearest = min(nearest, goal.distance_to(Vector(x, y)))
        return total + nearest * pull * 10 // PIXEL

    return min(manoeuvres, key=lambda manoeuvre: cost(manoeuvre[1]))[0]


def _threats(world: AlleyWorld, ahead: int) -> list[Threat]:
    """Where each asteroid is expected to be, this many ticks ahead."""
    if max(world.safe_ticks, world.shield_ticks) > ahead + _WARY_TICKS:
        return []
    threats = []
    for asteroid in world.swarm.asteroids:
        if (ticks := ahead - asteroid.warning_ticks) > 0:
            x, y = asteroid.place.plus(_pace(asteroid, world).scaled(ticks))
            margin = asteroid.radius - asteroid.overhang
            threats.append((_mirrored(x, margin), _mirrored(y, margin), asteroid.radius + RADIUS))
    return threats


def _pace(asteroid: Asteroid, world: AlleyWorld) -> Vector:
    return asteroid.velocity.scaled(1, 2) if world.slimed else asteroid.velocity


def _mirrored(along: int, margin: int) -> int:
    """A coordinate after a plain bounce off the edge.

    The bend and other asteroids take the bot by surprise.
    """
    inside = clamp(along, margin, FIELD - margin)
    return 2 * inside - along
