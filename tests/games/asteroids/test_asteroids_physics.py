"""What must hold of the asteroids on every seed."""

from itertools import combinations
from random import Random

import pytest

from pentacade.games.asteroids.bot import make_bot
from pentacade.games.asteroids.game import GAME
from pentacade.games.asteroids.rules.asteroid import Asteroid, collide
from pentacade.games.asteroids.rules.field import PIXEL, room_to_edge
from pentacade.games.asteroids.rules.levels import Kind
from pentacade.games.asteroids.rules.swarm import CLEARANCE
from pentacade.sim.input import DOWN, LEFT, RIGHT, UP, Input
from pentacade.sim.setup import INVINCIBLE
from pentacade.sim.vector import Vector


def totals(pair):
    momentum = [sum(each.mass * each.velocity[axis] for each in pair) for axis in (0, 1)]
    return momentum, sum(each.mass * each.velocity.dot(each.velocity) for each in pair)


def test_a_collision_keeps_momentum_and_energy_and_parts_the_pair():
    pick = Random(1).randint
    for _ in range(500):
        one, other = pair = [
            Asteroid(0, Kind.ROCK, pick(21, 80) * PIXEL, Vector(), Vector(pick(500, 1500), 0))
            for _ in range(2)
        ]
        other.velocity = other.velocity.turned(pick(0, 359))
        other.place = Vector(one.radius + other.radius - pick(9, 2000), 0).turned(pick(0, 359))
        momentum, energy = totals(pair)
        collide(one, other)
        assert totals(pair)[0] == pytest.approx(momentum, abs=one.mass + other.mass)
        assert totals(pair)[1] == pytest.approx(energy, rel=0.01)
        line = other.place.minus(one.place)
        assert other.velocity.minus(one.velocity).dot(line) / line.length > -3
        assert line.length >= one.radius + other.radius - 3


@pytest.mark.parametrize("seed", range(18))
def test_asteroids_never_escape_stick_stall_or_arrive_on_the_rocket(seed):
    world = GAME.world(GAME.setup(mode="endless", seed=seed, assists=(INVINCIBLE,)))
    for _ in range(seed % 9):
        world.step(Input(command="skip"))
    chance, touching = Random(seed), {}
    for tick in range(1200):
        if tick % 30 == 0:
            given = Input(chance.randrange(16), command="slime" * (tick == 600 and seed % 2))
        for event in world.step(given):
            if event.kind == "arrived":
                assert world.rocket.place.distance_to(Vector(*event[1:3])) > CLEARANCE
        flying = [each for each in world.swarm.flying if each.age_ticks]
        for each in flying:
            assert room_to_edge(each.place) >= each.radius - each.overhang
            assert each.age_ticks < 330 or not each.overhang
        assert sum(each.velocity.length for each in flying) >= len(flying) * PIXEL // 2
        touching = {
            (one.id, other.id): touching.get((one.id, other.id), 0) + 1
            for one, other in combinations(flying, 2)
            if one.place.distance_to(other.place) < one.radius + other.radius
        }
        assert max(touching.values(), default=0) < 30


@pytest.mark.parametrize("held", [0, LEFT, DOWN, LEFT | UP, RIGHT | DOWN])
def test_no_spot_is_safe(held):
    for seed in range(3):
        run = GAME.start(GAME.setup(seed=seed))
        run.play(run.inputs_of(lambda _world: Input(held)))
        assert run.world.outcome == "lost"


def test_the_bot_wins():
    run = GAME.start(GAME.setup())
    run.play(run.inputs_of(make_bot(run.setup)))
    assert (run.world.outcome, run.world.time_score) == ("won", 4200)
