"""Handicaps that make a bot play more like a person, so that difficulty can be tuned against it."""

from collections import deque
from collections.abc import Callable
from typing import Any

from pentacade.sim.dice import Dice
from pentacade.sim.input import AXIS_FULL, DOWN, LEFT, RIGHT, UP, Input
from pentacade.sim.units import clamp
from pentacade.sim.world import Bot, World

REACTION_TICKS = 15
"""A person's reaction time: a quarter of a second."""

_GRIP_TICKS = (4, 9)
_SLIP = 5
_DIRECTIONS = LEFT | RIGHT | UP | DOWN

Perceive = Callable[[Any, Any], Any]
"""Takes the world as it was and as it is, and returns it as the player believes it to be."""


def with_reaction_delay(
    bot: Bot, perceive: Perceive | None = None, ticks: int = REACTION_TICKS
) -> Bot:
    """The bot, shown the world as it was `ticks` ago.

    People are late to news but know where they have steered, and a bot that does not will swing
    about its target. `perceive(then, now)` can put today's player among yesterday's dangers.
    It must change neither world.
    """
    seen: deque[World] = deque(maxlen=ticks + 1)

    def play(world: World) -> Input:
        seen.append(world.clone())
        return bot(perceive(seen[0], world) if perceive else seen[0])

    return play


def with_jitter(bot: Bot, seed: int, slip: int = _SLIP) -> Bot:
    """The bot, changing its steering about nine times a second, and off by up to `slip`.

    Steering comes out on the axes. An axis at rest stays at rest, and other controls pass at once.
    """
    dice = Dice(~seed % (1 << 64))  # not the stream that the world rolls
    grip_ticks = axis_x = axis_y = 0

    def slipped(steer: int) -> int:
        if not steer:
            return 0
        return clamp(steer + dice.between(-slip, slip), -AXIS_FULL, AXIS_FULL)

    def play(world: World) -> Input:
        nonlocal grip_ticks, axis_x, axis_y
        meant = bot(world)
        if not grip_ticks:
            grip_ticks = dice.between(*_GRIP_TICKS)
            axis_x, axis_y = slipped(meant.steer_x), slipped(meant.steer_y)
        grip_ticks -= 1
        held, pressed = meant.held & ~_DIRECTIONS, meant.pressed & ~_DIRECTIONS
        return meant._replace(held=held, pressed=pressed, axis_x=axis_x, axis_y=axis_y)

    return play
