"""What a route search needs to know of a game."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol, Self, TypeVar

from pentacade.sim.input import Cell, Input
from pentacade.sim.platformer.grid import Grid
from pentacade.sim.platformer.hero import Hero
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.world import Outcome


class Platformer(Protocol):
    """A world with a hero on a grid."""

    @property
    def hero(self) -> Hero: ...

    @property
    def grid(self) -> Grid: ...

    @property
    def tuning(self) -> Tuning: ...

    @property
    def outcome(self) -> Outcome: ...

    def step(self, given: Input) -> object: ...

    def clone(self) -> Self: ...


W = TypeVar("W", bound=Platformer)


class Node(NamedTuple):
    """A resting place of the hero, to the nearest half tile, and the state of the switches."""

    x: int
    y: int
    climbing: bool
    switches: int


class SearchProblem(Protocol[W]):
    """One level as a search sees it.

    Switches and goals are sets of bits whose meaning is the game's own. A switch changes where the
    hero can go. A goal is something to reach: an item, or the finish.
    """

    def switches(self, world: W) -> int:
        """The state that decides where the hero can go, such as open doors and keys in hand."""

    def switches_near(self, cell: Cell) -> int:
        """The switches that could affect, or be changed by, a hero whose feet are in this cell."""

    def goals(self, world: W) -> int:
        """What the hero has reached so far: items, and the finish."""

    def is_harmed(self, world: W) -> bool:
        """Whether the hero has come to harm that a proof must avoid. It must stay true."""

    def dangers_near(self, world: W) -> Hashable:
        """Roughly what nearby dangers are doing, so that a wait counts as getting somewhere."""

    def world_at(self, node: Node) -> W:
        """A world without moving dangers, its hero resting at this node with no goals."""
