"""A level as `check --picture` shows it."""

from collections.abc import Iterator

from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.rules.gates import draught_of
from pentacade.games.bread.rules.layout import Layout, Sort
from pentacade.games.bread.rules.machinery import BEAT_TICKS, Machinery
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view.look import TINTS
from pentacade.sim.platformer.grid import FOOTING, LADDER, SOLID
from pentacade.sim.script import InputSpan, expand
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.tools.chart import DANGER, GOAL, PRIZE, START, STONE, Chart, Mark, Shape, cells_of

_WOOD, _IRON, _CHECKPOINT = 0xF0BC72, 0x8890A8, 0xB8AEDE
_DOUGH = 0xFBE4BC
_ITEMS = {Sort.INGREDIENT: PRIZE, Sort.FLAVOURING: 0xF08CC0, Sort.KEY: 0xD0D8F0, Sort.LIFE: GOAL}


def chart_of(level: BreadLevel) -> Chart:
    layout = level.layout
    machines = _machines(layout, layout.machinery) if layout.machinery else ()
    marks = [*_terrain(layout), *machines, *_things(layout)]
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


def _machines(layout: Layout, machinery: Machinery) -> Iterator[Mark]:
    for cell, colour, way in machinery.belts:
        yield Mark(Shape.BLOCK, cell, TINTS[colour], ">>" if way > 0 else "<<")
    for fan in machinery.fans:
        yield Mark(Shape.BLOCK, fan.cell, TINTS[fan.colour], "fan")
        if cells := draught_of(fan, layout.grid, layout):
            yield Mark(Shape.TRACK, cells[-1], TINTS[fan.colour], last=cells[0])
            yield Mark(Shape.PLANK, cells[-1], TINTS[fan.colour])
    for lift in machinery.lifts:
        first, last = sorted((lift.cell, lift.far_cell))
        yield Mark(Shape.TRACK, first, TINTS[lift.colour], last=last)
        for (column, row), label in (lift.cell, "lift"), (lift.far_cell, "stop"):
            right = column + lift.width_tiles - 1, row
            yield Mark(Shape.PLANK, (column, row), TINTS[lift.colour], label, right)
    for (column, row), beats in machinery.timers:
        seconds = beats * BEAT_TICKS / TICKS_PER_SECOND
        yield Mark(Shape.LABEL, (column, row - 1), START, f"{seconds:g} s")
    yield from (Mark(Shape.BLOCK, cell, _DOUGH, "crate") for cell in machinery.hatches)
    yield from (Mark(Shape.DISC, cell, _CHECKPOINT, "bell") for cell in machinery.bells)
    for perch in machinery.perches:
        yield Mark(Shape.DISC, perch.cell, DANGER, "rival" if perch.is_rival else "cricket")
    if dough := machinery.dough:
        right = layout.grid.columns - 1, dough.row
        yield Mark(Shape.PLANK, (0, dough.row), _DOUGH, last=right)
        yield Mark(Shape.LABEL, (2, dough.row), TINTS[dough.colour], "dough")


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
