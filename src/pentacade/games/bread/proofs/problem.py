"""A level of Breadwinner as the route search sees it."""

from collections.abc import Hashable
from dataclasses import replace

from pentacade.games.bread.rules.gates import Gates
from pentacade.games.bread.rules.layout import Colour, Item, Layout, Sort
from pentacade.games.bread.rules.pests import NEAR
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.platformer.hero import Hero
from pentacade.sim.world import Outcome
from pentacade.tools.routes.problem import Node

_DANGER_STEP = TILE // 2
_DANGER_STEP_TICKS = 16

_COLOUR_BITS = {colour: 1 << place for place, colour in enumerate(Colour)}
ANY_COLOUR = sum(_COLOUR_BITS.values())
_LOCKS_SHIFT = len(Colour)


class BreadProblem:
    """The `SearchProblem` of one level.

    Switches are the open colour, the opened locks and the keys found, from the lowest bit up. Goals
    are the ingredients and flavourings, by id, and above them the finish.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.finish = 1 << len(layout.items)
        self._keys_shift = _LOCKS_SHIFT + len(layout.locks)
        self.switch_count = self._keys_shift + len(layout.items)
        self._keys = layout.item_bits[Sort.KEY]
        self._food = layout.item_bits[Sort.INGREDIENT] | layout.item_bits[Sort.FLAVOURING]
        self._calm = BreadWorld.starting(replace(layout, lairs=(), checkpoints=()))
        self._buttons = {_COLOUR_BITS[button.colour]: button for button in layout.buttons}
        self._near = self._map_switches()

    def switches(self, world: BreadWorld) -> int:
        colour = _COLOUR_BITS[world.open_colour] if world.open_colour else 0
        keys = world.taken & self._keys
        return colour | world.gates.opened_locks << _LOCKS_SHIFT | keys << self._keys_shift

    def switches_near(self, cell: Cell) -> int:
        return self._near.get((cell[0], max(cell[1], -1)), 0)

    def goals(self, world: BreadWorld) -> int:
        at_finish = world.oven_touched_tick is not None or world.outcome is Outcome.WON
        food = world.taken & self._food
        return food | self.finish if at_finish else food

    def is_harmed(self, world: BreadWorld) -> bool:
        return world.lives_lost > 0

    def dangers_near(self, world: BreadWorld) -> Hashable:
        hero = world.hero
        return tuple(
            (
                enemy.x // _DANGER_STEP,
                enemy.y // _DANGER_STEP,
                enemy.facing,
                enemy.rest_ticks // _DANGER_STEP_TICKS,
                enemy.crouch_ticks // _DANGER_STEP_TICKS,
            )
            for enemy in world.enemies_near
            if abs(enemy.x - hero.x) + abs(enemy.y - hero.y) < NEAR
        )

    def world_at(self, node: Node) -> BreadWorld:
        world, tuning = self._calm.clone(), self.layout.tuning
        world.hero = Hero(node.x, node.y, tuning.half_width, tuning.height)
        world.hero.climbing, world.hero.grounded = node.climbing, not node.climbing
        world.taken = node.switches >> self._keys_shift
        locks = (node.switches & ((1 << self._keys_shift) - 1)) >> _LOCKS_SHIFT
        pressed = self._buttons.get(node.switches & ANY_COLOUR)
        world.gates = Gates.around(world.hero, self.layout, pressed, locks)
        return world

    def item_for(self, goal: int) -> Item | None:
        """The item that a goal's bit stands for, or None for the finish."""
        return None if goal == self.finish else self.layout.items[goal.bit_length() - 1]

    def _map_switches(self) -> dict[Cell, int]:
        """For each cell, the switches that a hero there could touch or be barred by."""
        layout = self.layout
        all_locks = ((1 << len(layout.locks)) - 1) << _LOCKS_SHIFT
        sources = [
            *((cell, _COLOUR_BITS[colour]) for cell, colour in layout.barriers.items()),
            *((button.cell, ANY_COLOUR) for button in layout.buttons),
            *((key.cell, 1 << key.id << self._keys_shift) for key in layout.items_of(Sort.KEY)),
            *(
                (cell, all_locks | self._keys << self._keys_shift)
                for lock in layout.locks
                for cell in lock.cells
            ),
        ]
        near: dict[Cell, int] = {}
        for source, bits in sources:
            for cell in layout.within_reach([source]):
                near[cell] = near.get(cell, 0) | bits
        return near
