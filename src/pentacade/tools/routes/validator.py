"""Plays moves on copies of a world, within a budget, and judges whether they are fair.

A move is fair if it reaches the same platform, switches and goals, unharmed, with any one span
a few ticks longer or shorter, or begun as many ticks' run to either side. Each move is judged by
itself, from where the last one really ended, so errors cannot add up unseen.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, NamedTuple

from pentacade.sim.input import IDLE, Cell, Input
from pentacade.sim.platformer.grid import FOOTING, SOLID, TILE
from pentacade.sim.world import Outcome
from pentacade.tools.check import Progress
from pentacade.tools.routes.moves import MIN_SPAN_TICKS, SLACK_TICKS, Move
from pentacade.tools.routes.problem import Node, SearchProblem, W

MAX_FALL_TICKS = 1200
_REPORT_EVERY_TICKS = 20_000


class OutOfBudgetError(Exception):
    """The search stopped without an answer."""


class Budget:
    """How long a search may run, in ticks played, so that no verdict depends on the machine."""

    def __init__(self, ticks: int, progress: Progress = lambda _spent, _budget: None) -> None:
        self.ticks = ticks
        self.spent_ticks = 0
        self._progress = progress
        self._next_report = 0

    def spend(self, ticks: int) -> None:
        self.spent_ticks += ticks
        if self.spent_ticks > self.ticks:
            raise OutOfBudgetError
        if self.spent_ticks >= self._next_report:
            self._next_report = self.spent_ticks + _REPORT_EVERY_TICKS
            self._progress(self.spent_ticks, self.ticks)


class Landing(NamedTuple, Generic[W]):
    """The world at the end of a move."""

    world: W
    ticks: int
    """The length of the whole move, with the wait until the hero is at rest."""


class BaseMoveValidator(ABC, Generic[W]):
    """Plays and judges moves. A subclass says what harm is, and when two endings are alike."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.trail: set[Cell] = set()
        """Where the hero's feet have been in the moves played since it was last cleared."""
        self.more_moves: tuple[Move, ...] = ()
        """Moves to try on this level besides the usual repertoire."""
        self.longest_ticks = MAX_FALL_TICKS

    def play(self, start: W, move: Move) -> Landing[W] | None:
        """Plays a move on a copy of the world.

        Returns None if the hero comes to harm, or never to rest.
        """
        world = start.clone()
        step, mark = world.step, self.trail.add
        ticks = held = 0
        hero = world.hero
        mark(hero.cell)
        for length, keys in (*move.spans, (MIN_SPAN_TICKS, 0)):
            given, later = Input(keys, keys & ~held), Input(keys)
            for _ in range(length):
                step(given)
                mark((hero.x // TILE, (hero.y - 1) // TILE))
                given = later
            ticks, held = ticks + length, keys
        while not self._has_ended(world) and ticks < self.longest_ticks:
            step(IDLE)
            mark(hero.cell)
            ticks += 1
        self.budget.spend(ticks)
        if self._is_harmed(world) or not self._has_ended(world):
            return None
        return Landing(world, ticks)

    def is_fair(self, start: W, move: Move, end: W) -> bool:
        """Whether every imprecise attempt at a move ends as well as `end`, the exact result."""
        for world, attempt in self._attempts(start, move):
            landing = self.play(world, attempt)
            if landing is None or not self._is_as_good(landing.world, end):
                return False
        return True

    @abstractmethod
    def _is_harmed(self, world: W) -> bool: ...

    @abstractmethod
    def _is_as_good(self, world: W, end: W) -> bool: ...

    def _has_ended(self, world: W) -> bool:
        stopped = world.hero.at_rest or world.outcome is not Outcome.PLAYING
        return stopped or self._is_harmed(world)

    def _attempts(self, start: W, move: Move) -> Iterator[tuple[W, Move]]:
        """The imprecise versions of a move: begun a little to either side, or mistimed."""
        for way in 1, -1:
            shifted = start.clone()
            hero, grid = shifted.hero, shifted.grid
            hero.slide(grid, way * SLACK_TICKS * start.tuning.run_speed)
            if hero.has_ladder(grid) if hero.climbing else hero.is_supported(grid):
                yield shifted, move
        for mistimed in move.mistimed():
            yield start, mistimed


class MoveValidator(BaseMoveValidator[W]):
    """The validator of a level whose switches and goals a `SearchProblem` describes."""

    def __init__(self, problem: SearchProblem[W], budget: Budget) -> None:
        super().__init__(budget)
        self.problem = problem

    def is_in_danger(self, node: Node) -> bool:
        """Whether harm comes to a hero who stays here. That is a lost life, not a dead end."""
        return False

    def _is_harmed(self, world: W) -> bool:
        return self.problem.is_harmed(world)

    def _is_as_good(self, world: W, end: W) -> bool:
        problem = self.problem
        if world.outcome is not end.outcome or problem.goals(world) != problem.goals(end):
            return False
        return end.outcome is Outcome.WON or (
            problem.switches(world) == problem.switches(end) and on_one_platform(world, end)
        )


def on_one_platform(one: W, other: W) -> bool:
    """Whether two heroes are on one ladder, or on ground that joins them by a walk."""
    first, second = one.hero, other.hero
    left, right = sorted((first.x // TILE, second.x // TILE))
    if first.climbing or second.climbing:
        return first.climbing == second.climbing and left == right
    row, grid = first.y // TILE, one.grid
    return first.y == second.y and all(
        grid.at(column, row) & FOOTING and not grid.at(column, row - 1) & SOLID
        for column in range(left + 1, right)
    )
