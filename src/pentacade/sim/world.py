"""What the rules of every game look like from outside."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, Self, runtime_checkable

from pentacade.sim.input import Input


class Outcome(StrEnum):
    """Whether a run is going on, won or lost."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Event(NamedTuple):
    """A fact in the past tense. Views turn it into sparks and sound; rules never read it."""

    kind: StrEnum
    x: int = 0
    y: int = 0
    amount: int = 0
    subject: str = ""


class Position(NamedTuple):
    """A place in the world's own units, and how many of them make one unit of the summary."""

    x: int
    y: int
    per_unit: int = 1


class World(Protocol):
    """One run's state, as a slots dataclass, and the rules that move it on."""

    @property
    def outcome(self) -> Outcome: ...

    @property
    def score(self) -> int: ...

    def step(self, given: Input) -> list[Event]:
        """Play one sixtieth of a second."""

    def clone(self) -> Self:
        """A copy that shares nothing changeable with this world."""

    def player_position(self) -> Position: ...

    def report(self) -> dict[str, Any]:
        """The `state` of the summary. Its keys are public."""


@runtime_checkable
class Scrolling(Protocol):
    """A world whose `player_position` is on a field that moves, which is no use to a ghost."""

    def track_position(self) -> Position:
        """The player's place, measured from something that stays still."""


Bot = Callable[[Any], Input]
"""Looks at its game's world, and says what it holds on the next tick."""


def in_both_seats(first: Bot, second: Bot) -> Bot:
    """One bot for a mode for two, out of one for each seat."""
    return lambda world: first(world).beside(second(world))
