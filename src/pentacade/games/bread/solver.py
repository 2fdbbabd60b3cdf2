"""Searches one level: for routes, for what is out of reach, and for dead ends."""

from pentacade.games.bread.course import BreadCourse
from pentacade.games.bread.rules.layout import Layout, Sort
from pentacade.games.bread.rules.pests import Pests
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.sim.chart import ledges_of
from pentacade.sim.input import Cell
from pentacade.sim.platformer.graph import Graph
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.platformer.guide import DeadEnd, Guide, each_bit
from pentacade.sim.platformer.judge import Budget, Judge
from pentacade.sim.platformer.moves import STAND
from pentacade.sim.platformer.search import find_route, played_out
from pentacade.sim.script import Stretch
from pentacade.sim.world import Outcome

DEFAULT_BUDGET_TICKS = 12_000_000


class Solver:
    """Making one, and every method, may raise `OutOfBudgetError`."""

    def __init__(self, layout: Layout, budget: Budget) -> None:
        self._layout = layout
        self._course = BreadCourse(layout)
        self.needed = layout.item_bits[Sort.INGREDIENT] if layout.ovens else 0
        """The prizes without which the level cannot be won."""
        self.flavourings = layout.item_bits[Sort.FLAVOURING]
        self._guide: Guide[BreadWorld] | None = None
        judge = Judge(self._course, budget)
        calm = BreadWorld.starting(layout)
        calm.pests = Pests()
        if landing := judge.play(calm, STAND):
            self._guide = Guide(Graph(judge, landing.world), self._course.goal)
            self._in_hand = self._course.prizes(landing.world)

    @property
    def has_footing(self) -> bool:
        """False if a hero who does nothing at the start falls off the map."""
        return self._guide is not None

    def route(self, wanted: int) -> list[Stretch] | None:
        """Fair moves that take the wanted items and win with no life lost, confirmed by replay."""
        found = self._guide and find_route(BreadWorld.starting(self._layout), self._guide, wanted)
        if not found:
            return None
        world = BreadWorld.starting(self._layout)
        played = played_out(world, found)
        if world.outcome is not Outcome.WON or world.lives_lost or wanted & ~world.taken:
            raise RuntimeError("a route that the search found does not replay")
        return played

    def out_of_reach(self, prizes: int) -> list[str]:
        """Names those of the prizes, and the goal, to which no fair moves lead."""
        return [self._name(prize) for prize in self._unreached(prizes)]

    def far_things(self) -> list[Cell]:
        """The cells of the food and the ovens to which no fair moves lead."""
        items = map(self._course.item_for, self._unreached(self.needed | self.flavourings))
        return [cell for item in items for cell in ([item.cell] if item else self._layout.ovens)]

    def far_ledges(self) -> list[Cell]:
        """Where the hero could stand, but to which no move leads, fair or not."""
        spots = self._guide.graph.arriving if self._guide else ()
        reached = {((at.x + side) // TILE, (at.y - 1) // TILE) for at in spots for side in (-1, 0)}
        return [cell for cell in ledges_of(self._layout.grid) if cell not in reached]

    def dead_ends(self) -> list[str]:
        """One sentence for each place from which the level can no longer be won."""
        found = self._guide.dead_ends(self.needed & ~self._in_hand) if self._guide else []
        return [self._describe(end) for end in {end.spot: end for end in reversed(found)}.values()]

    def _unreached(self, prizes: int) -> list[int]:
        if not (guide := self._guide):
            return []
        sought = each_bit((prizes | guide.goal) & ~self._in_hand)
        return [prize for prize in sought if not guide.can_reach(guide.graph.start, prize)]

    def _describe(self, end: DeadEnd) -> str:
        world = self._course.rehearsal(end.spot)
        cell = end.spot.x // TILE, (end.spot.y - 1) // TILE
        held = {0: "no key", 1: "one key"}.get(world.keys, f"{world.keys} keys")
        keys = f" and {held} in hand" if self._layout.locks else ""
        return (
            f"Dead end: from {cell}, with {world.open_colour or 'no colour'} open{keys}, no fair "
            f"moves reach {self._name(end.prize)}; add a way back, or a button."
        )

    def _name(self, prize: int) -> str:
        if item := self._course.item_for(prize):
            return f"the {item.kind} at {item.cell}"
        return f"the oven at {self._layout.ovens[0]}" if self._layout.ovens else "the right edge"
