"""Plays a route, which is a script that a search has found or a proof has stored."""

from collections.abc import Iterable
from typing import Protocol

from pentacade.sim.input import IDLE, Input
from pentacade.sim.script import InputSpan, expand, extend
from pentacade.sim.world import Bot, Outcome, World


class _Timed(Protocol):
    @property
    def ticks(self) -> int: ...


def route_bot(route: Iterable[InputSpan]) -> Bot:
    """A bot that follows the route by the world's own count of ticks, and then stands still."""
    inputs = list(expand(route))

    def play(world: _Timed) -> Input:
        return inputs[world.ticks] if world.ticks < len(inputs) else IDLE

    return play


def play_route(world: World, route: Iterable[InputSpan]) -> list[InputSpan]:
    """Plays the route on the world, and returns the part of it up to the end of the run."""
    played: list[InputSpan] = []
    for given in expand(route):
        if world.outcome is Outcome.PLAYING:
            world.step(given)
            extend(played, given)
    return played
