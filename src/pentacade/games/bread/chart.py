"""A level as `check --picture` shows it."""

from collections.abc import Iterator

from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.rules.layout import Layout, Sort
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view.look import TINTS
from pentacade.sim.platformer.grid import FOOTING, LADDER, SOLID
from pentacade.sim.script import InputSpan, expand
from pentacade.tools.chart import DANGER, GOAL, PRIZE, START, STONE, Chart, Mark, Shape, cells_of

_WOOD, _IRON, _CHECKPOINT = 0xF0BC72, 0x8890A8, 0xB8AEDE
_ITEMS = {Sort.INGREDIENT: PRIZE, Sort.FLAVOURING: 0xF08CC0, Sort.KEY: 0xD0D8F0, Sort.LIFE: GOAL}


def chart_of(level: BreadLevel) -> Chart:
    layout = level.layout
    marks = [*_terrain(layout), *_things(layout)]
    return Chart(level.title, layout.grid.columns, layout.grid.rows, marks, reach="")


def places_along(route: list[InputSpan], layout: Layout) -> list[tuple[int, int]]:
    """Where the hero's feet are after each tick of a route."""
    world, places = BreadWorld.starting(layout), []
    for given in expand(route):
        world.step(given)
        places.append((world.hero.x, world.hero.y))
    return places


def _terrain(layout: Layout) -> Iterator[Mark]:
    for cell in cells_of(layout.grid):
        bits = layout.grid.at(*cell)
        if colour := layout.barriers.get(cell):
            yield Mark(Shape.BLOCK, cell, TINTS[colour], colour[0].upper())
        elif bits & SOLID:
            yield Mark(Shape.BLOCK, cell, STONE)
        elif bits & FOOTING:
            yield Mark(Shape.PLANK, cell, _WOOD)
        if bits & LADDER:
            yield Mark(Shape.LADDER, cell, _WOOD)


def _things(layout: Layout) -> Iterator[Mark]:
    for cell, colour in layout.buttons:
        yield Mark(Shape.MAT, cell, TINTS[colour], colour[0].upper())
    for lock in layout.locks:
        yield from (Mark(Shape.BLOCK, cell, _IRON, "lock") for cell in lock.cells)
    for item in layout.items:
        yield Mark(Shape.DISC, item.cell, _ITEMS[item.sort], item.kind)
    yield from (Mark(Shape.MAT, cell, DANGER) for cell in layout.hazards)
    for lair in layout.lairs:
        yield Mark(Shape.DISC, lair.cell, DANGER, lair.species)
    yield from (Mark(Shape.DOORWAY, cell, _CHECKPOINT, "checkpoint") for cell in layout.checkpoints)
    yield from (Mark(Shape.DOORWAY, cell, GOAL, "oven") for cell in layout.ovens)
    yield Mark(Shape.DOORWAY, layout.start, START, "start")
