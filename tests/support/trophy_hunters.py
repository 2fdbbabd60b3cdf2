"""Players who go after particular trophies. Each makes a bot for a setup, and uses only `Input`."""

from dataclasses import replace

from pentacade.games.asteroids import bot as asteroids
from pentacade.games.monkey import bot as monkey
from pentacade.games.roadhouse import bot as roadhouse
from pentacade.sim.input import ACTION, AXIS_FULL, Input


def rammer(setup):
    """It leaves each power-up lying until the last moment, and rams while it has the shield."""
    dodge = asteroids.make_bot(setup)

    def play(world):
        rocket, flying = world.rocket.place, world.swarm.flying
        if world.shield_ticks > 60 and flying and not world.powers.waiting:
            prey = min(flying, key=lambda each: each.place.distance_to(rocket))
            x, y = prey.place.plus(prey.velocity.scaled(12)).minus(rocket).resized(AXIS_FULL)
            return Input(axis_x=x, axis_y=y)
        ripe = [
            each for each in world.powers.waiting if each.left_ticks < 220 or world.powers.effects
        ]
        return dodge(replace(world, powers=replace(world.powers, waiting=ripe)))

    return play


def daredevil(setup):
    """It dodges asteroids that it takes to be smaller than they are."""
    dodge = asteroids.make_bot(setup)

    def play(world):
        seen = world.clone()
        for asteroid in seen.swarm.flying:
            asteroid.radius -= 22 * 256
        return dodge(seen)

    return play


def pacifist(_setup):
    """It never throws."""
    return lambda world: monkey.play(world)._replace(pressed=0)


def perk_picker(setup):
    """On tour it takes hearts first, and then whatever hits hardest."""
    fight = roadhouse.make_bot(setup)
    liked = ["second_wind", "jacket", "hot_streak", "roadie", "point_blank", "counter", "domino"]

    def play(world):
        if not world.offer:
            return fight(world)
        perk = next((each for each in liked if each in world.offer), world.offer[0])
        return Input(pressed=ACTION, slot=world.offer.index(perk) + 1)

    return play
