"""The state of everyone in the room."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from pentacade.games.roadhouse.rules.grid import EAST, SOUTH, Heading, Stride
from pentacade.sim.input import Cell
from pentacade.sim.snapshot import Added


class Move(StrEnum):
    """What the bouncer is doing."""

    READY = auto()
    WALKING = auto()
    PUSHING = auto()
    WINDING = auto()
    KICKING = auto()
    REELING = auto()
    DIZZY = auto()
    DOWN = auto()
    """Out of hearts, and waiting for the other bouncer's help."""


@dataclass(slots=True)
class Hero:
    """A bouncer, whom a player steers."""

    stride: Stride
    health: int
    facing: Heading = EAST
    move: Move = Move.READY
    left_ticks: int = 0
    safe_ticks: int = 0
    buffered: tuple[int, ...] = ()
    """At most one direction and one kick, in the order pressed."""
    last_pressed: int = 0
    braced_ticks: int = 0
    """How long a held key has leant on an object."""
    warned: tuple[int, ...] = ()
    giddy_ticks: int = 0
    """Each kick at nothing adds to it, and it wears off."""
    seat: Added[int] = 0
    """0 for the first player, 1 for the second."""
    helped_ticks: Added[int] = 0
    """How far he has been helped up from the floor."""

    def clone(self) -> "Hero":
        return replace(self, stride=self.stride.clone())


class Temper(StrEnum):
    """A drunk's way of fighting."""

    SURLY = auto()
    CHARGER = auto()
    DUCKER = auto()
    SHOVER = auto()


class Act(StrEnum):
    """What a drunk is doing."""

    ARRIVING = auto()
    SWAYING = auto()
    LEANING = auto()
    STEPPING = auto()
    WINDING = auto()
    RUSHING = auto()
    WINDED = auto()
    GLOATING = auto()
    DUCKING = auto()
    STUNNED = auto()
    THROWING = auto()
    """A boss is making a strike."""
    BATTING = auto()
    SPRAWLED = auto()
    """A boss is on the floor, where he can be hit."""


class Boss(StrEnum):
    """A drunk of the tour who fights to a pattern, and is hurt only by a trick."""

    BIKER = auto()
    SLUGGER = auto()
    OWNER = auto()


@dataclass(slots=True)
class Drunk:
    """A troublemaker for the bouncer to floor."""

    id: int
    name: str
    looks: int
    temper: Temper
    health: int
    full_health: int
    pace_ticks: int
    """From one step to the next."""
    wind_up_ticks: int
    stride: Stride
    facing: Heading = SOUTH
    act: Act = Act.ARRIVING
    act_ticks: int = 1
    left_ticks: int = 1
    path: tuple[Cell, ...] = ()
    """The cells that his lunge or charge has still to cross."""
    charging: bool = False
    has_ducked: bool = False
    boss: Added[Boss | None] = None
    beat: Added[int] = 0
    """How many moves of his pattern a boss has made."""
    rounds: Added[int] = 0
    walked_steps: Added[int] = 0

    @property
    def is_riled(self) -> bool:
        return self.boss is not None and self.health * 2 <= self.full_health

    def clone(self) -> "Drunk":
        return replace(self, stride=self.stride.clone())

    def begin(self, act: Act, ticks: int) -> None:
        self.act, self.act_ticks, self.left_ticks = act, ticks, ticks
        if act not in (Act.WINDING, Act.RUSHING):
            self.path, self.charging = (), False


@dataclass(slots=True)
class Bystander:
    """A regular, who complains if he is hit by a shot that the bouncer saw him block."""

    id: int
    looks: int
    stride: Stride
    left_ticks: int
    facing: Heading = SOUTH

    def clone(self) -> "Bystander":
        return replace(self, stride=self.stride.clone())
