"""Searches one level: for routes, for what is out of reach, and for dead ends."""

from collections.abc import Iterator

from pentacade.games.bread.proofs.problem import BreadProblem
from pentacade.games.bread.proofs.works_problem import WorksProblem, WorksValidator
from pentacade.games.bread.rules.layout import Layout, Sort
from pentacade.games.bread.rules.pests import Pests
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.script import InputSpan
from pentacade.sim.world import Outcome
from pentacade.tools.chart import ledges_of
from pentacade.tools.playback import play_route
from pentacade.tools.routes.graph import Graph
from pentacade.tools.routes.heuristic import DeadEnd, Heuristic, each_bit
from pentacade.tools.routes.moves import STAND
from pentacade.tools.routes.search import find_route
from pentacade.tools.routes.validator import Budget, MoveValidator

DEFAULT_BUDGET_TICKS = 12_000_000
_EXPLORING_FRACTION = 0.8


def search_parts(layout: Layout, budget: Budget) -> tuple[BreadProblem, MoveValidator[BreadWorld]]:
    if machinery := layout.machinery:
        works = WorksProblem(layout, machinery)
        return works, WorksValidator(works, machinery, budget)
    plain = BreadProblem(layout)
    return plain, MoveValidator(plain, budget)


class Solver:
    """The route search, set up for one level.

    Making one, and every method, may raise `OutOfBudgetError`.
    """

    def __init__(self, layout: Layout, budget: Budget, *, at_once: bool = True) -> None:
        """Unless it explores `at_once`, `surveying` must be run to its end before any question."""
        self._layout = layout
        self._problem, validator = search_parts(layout, budget)
        self.needed = layout.item_bits[Sort.INGREDIENT] if layout.ovens else 0
        """The goals without which the level cannot be won."""
        self.flavourings = layout.item_bits[Sort.FLAVOURING]
        self._heuristic: Heuristic[BreadWorld] | None = None
        calm = BreadWorld.starting(layout)
        calm.pests = Pests()
        if landing := validator.play(calm, STAND):
            graph = Graph(validator, landing.world, at_once=at_once)
            self._heuristic = Heuristic(graph, self._problem.finish)
            self._in_hand = self._problem.goals(landing.world)

    @property
    def has_footing(self) -> bool:
        """Whether a hero who does nothing at the start lands, and does not fall off the map."""
        return self._heuristic is not None

    def surveying(self) -> Iterator[float]:
        """Explores and judges a move at a time, and gives a guess at the fraction that is done."""
        if not (heuristic := self._heuristic):
            return
        yield from (_EXPLORING_FRACTION * each**2 for each in heuristic.graph.exploring())
        goals = list(each_bit((self.needed | self.flavourings | heuristic.finish) & ~self._in_hand))
        for done, goal in enumerate(goals):
            for fraction in heuristic.judging(goal):
                yield 1 - (1 - _EXPLORING_FRACTION) * (1 - (done + fraction) / len(goals))

    def seeking_dead_ends(self) -> Iterator[Cell | None]:
        """For each thing that is needed, a cell from which it is lost for good, or None."""
        needed = self.needed & ~self._in_hand
        for end in self._heuristic.seeking_dead_ends(needed) if self._heuristic else ():
            yield end and (end.node.x // TILE, (end.node.y - 1) // TILE)

    def route(self, wanted: int) -> list[InputSpan] | None:
        """Fair moves that take the wanted items and win with no life lost, confirmed by replay."""
        if self._heuristic is None:
            return None
        found = find_route(BreadWorld.starting(self._layout), self._heuristic, wanted)
        if not found:
            return None
        world = BreadWorld.starting(self._layout)
        played = play_route(world, found)
        if world.outcome is not Outcome.WON or world.lives_lost or wanted & ~world.taken:
            raise RuntimeError("a route that the search found does not replay")
        return played

    def out_of_reach(self, goals: int) -> list[str]:
        """Names those of the goals, and the finish, to which no fair moves lead."""
        return [self._name(goal) for goal in self._unreached(goals)]

    def far_things(self) -> list[Cell]:
        """The cells of the food and the ovens to which no fair moves lead."""
        items = map(self._problem.item_for, self._unreached(self.needed | self.flavourings))
        return [cell for item in items for cell in ([item.cell] if item else self._layout.ovens)]

    def far_ledges(self) -> list[Cell]:
        """Where the hero could stand, but to which no move leads, fair or not."""
        nodes = self._heuristic.graph.arriving if self._heuristic else ()
        reached = {((at.x + side) // TILE, (at.y - 1) // TILE) for at in nodes for side in (-1, 0)}
        # No move ends in the middle of a running belt, but the hero rides over it.
        belts = self._layout.machinery.belts if self._layout.machinery else ()
        for belt in sorted(belts, key=lambda belt: belt.cell[0] * belt.way):
            column, row = belt.cell
            if {(column, row - 1), (column - belt.way, row - 1)} & reached:
                reached.add((column, row - 1))
        return [cell for cell in ledges_of(self._layout.grid) if cell not in reached]

    def dead_ends(self) -> list[str]:
        """One sentence for each place from which the level can no longer be won."""
        found = self._heuristic.dead_ends(self.needed & ~self._in_hand) if self._heuristic else []
        first_at_each_node = {end.node: end for end in reversed(found)}
        return [self._describe(end) for end in first_at_each_node.values()]

    def _unreached(self, goals: int) -> list[int]:
        if not (heuristic := self._heuristic):
            return []
        sought = each_bit((goals | heuristic.finish) & ~self._in_hand)
        return [goal for goal in sought if not heuristic.can_reach(heuristic.graph.start, goal)]

    def _describe(self, end: DeadEnd) -> str:
        world = self._problem.world_at(end.node)
        cell = end.node.x // TILE, (end.node.y - 1) // TILE
        held = {0: "no key", 1: "one key"}.get(world.keys, f"{world.keys} keys")
        keys = f" and {held} in hand" if self._layout.locks else ""
        return (
            f"Dead end: from {cell}, with {world.open_colour or 'no colour'} open{keys}, no fair "
            f"moves reach {self._name(end.goal)}; add a way back, or a button."
        )

    def _name(self, goal: int) -> str:
        if item := self._problem.item_for(goal):
            return f"the {item.kind} at {item.cell}"
        return f"the oven at {self._layout.ovens[0]}" if self._layout.ovens else "the right edge"
