"""A room as `check --picture` shows it: once for each proof, with its blocks in their order."""

from collections.abc import Iterator

from pentacade.games.imhotep.level import ImhotepLevel
from pentacade.games.imhotep.proofs.blockless import BLOCKLESS_BUDGET_TICKS
from pentacade.games.imhotep.proofs.flood import Flood
from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.layout import CRACKED, WARD, Kind, Layout
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.shell.campaign.proofs import MAIN, Proofs
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID
from pentacade.sim.script import InputSpan, expand
from pentacade.tools.chart import (
    DANGER,
    GOAL,
    PRIZE,
    START,
    STONE,
    Chart,
    Mark,
    Shape,
    cells_of,
    ledges_of,
)
from pentacade.tools.routes.validator import Budget, OutOfBudgetError

_CRACKED, _WARD, _COLUMN, _SHOOTER = 0x6B4A3A, 0x5B2A86, 0x3A3350, 0x101018
_DECORATION, _TUTOR, _SAW, _SNAKE = 0x8880A0, 0x80FFD0, 0xD0D0D8, 0x40D040
_KINDS = {
    Kind.SIMPLE: 0x3CC8B4,
    Kind.TIMED: 0xF0A830,
    Kind.ONCE: 0xB07CF0,
    Kind.BOUNCY: 0x6CC840,
    Kind.HORIZONTAL: 0x5090F0,
    Kind.VERTICAL: 0x50C0F0,
    Kind.EXPLODING: 0xF05050,
    Kind.CELL: 0xF08CC0,
    Kind.PORTAL: 0xE0E0FF,
}


def charts_of(level: ImhotepLevel, proofs: Proofs) -> Iterator[Chart]:
    """One chart for each proof of a room, or one without a route if it has none."""
    layout, grid = level.layout, level.layout.grid
    marks = [*_terrain(level), *_dangers(layout), *_things(level)]
    far = _far_ledges(layout)
    stock = ", ".join(f"{count} {kind}" for kind, count in layout.stock.items())
    names = proofs.names()
    for name in names or [MAIN]:
        proof = "" if name == MAIN else f"proof: {name}"
        title = " · ".join(part for part in (level.title, stock, proof) if part)
        chart = Chart(title, grid.columns, grid.rows, list(marks), "without blocks", far)
        if names:
            _add_route(chart, layout, proofs.read(name))
        yield chart


def _far_ledges(layout: Layout) -> list[Cell]:
    flood = Flood(ImhotepWorld.starting(layout), Budget(BLOCKLESS_BUDGET_TICKS))
    try:
        passed_over = {*flood.ledges_from(layout.start), *layout.spikes}
    except OutOfBudgetError:  # the check warns that the room is too vast to search
        return []
    return [cell for cell in ledges_of(layout.grid) if cell not in passed_over]


def _add_route(chart: Chart, layout: Layout, route: list[InputSpan]) -> None:
    world, drawn, clicks = ImhotepWorld.starting(layout), set(), 0
    for given in expand(route):
        world.step(given)
        chart.route.append((world.hero.x, world.hero.y))
        for block in world.blocks:
            if block.id not in drawn:
                drawn.add(block.id)
                label = ""
                if given.place:
                    clicks += 1
                    label = f"{block.kind[0].upper()}{clicks}"
                chart.marks += _block(block, label)


def _block(block: Block, label: str) -> Iterator[Mark]:
    """The marks of a block. One without a label grew by itself, and is drawn as a disc."""
    colour = _KINDS[block.kind]
    if block.rail:
        yield Mark(Shape.TRACK, block.rail[0], colour, last=block.rail[1])
    yield Mark(Shape.BLOCK if label else Shape.DISC, block.cell, colour, label)


def _terrain(level: ImhotepLevel) -> Iterator[Mark]:
    grid = level.layout.grid
    yield from (Mark(Shape.BLOCK, cell, _COLUMN) for cell in level.columns)
    for cell in cells_of(grid):
        bits = grid.at(*cell)
        if bits & CRACKED:
            yield Mark(Shape.BLOCK, cell, _CRACKED, "×")
        elif bits & (SOLID | WARD):
            yield Mark(Shape.BLOCK, cell, STONE if bits & SOLID else _WARD)


def _dangers(layout: Layout) -> Iterator[Mark]:
    for cell, heading in layout.spikes.items():
        yield Mark(Shape.SPIKE, cell, DANGER, heading=heading)
    for shooter in layout.shooters:
        yield Mark(Shape.BLOCK, shooter.cell, _SHOOTER)
        yield Mark(Shape.SPIKE, shooter.cell, DANGER, heading=shooter.heading)
    for first, last, _speed in layout.tracks:
        yield Mark(Shape.TRACK, first, DANGER, last=last)
        yield Mark(Shape.DISC, first, _SAW, "saw")
    for left, right, row in layout.territories:
        yield Mark(Shape.MAT, (left, row), _SNAKE, "snake", (right, row))


def _things(level: ImhotepLevel) -> Iterator[Mark]:
    layout = level.layout
    yield from (
        Mark(Shape.LABEL, cell, _DECORATION, kind.split("-")[-1][:5])
        for cell, kind in level.decorations
    )
    yield from (Mark(Shape.DISC, cell, PRIZE, "ankh") for cell in layout.ankhs)
    if layout.scarab:
        yield Mark(Shape.DISC, layout.scarab, PRIZE, "scarab")
    if level.tutor:
        yield Mark(Shape.LABEL, level.tutor.cell, _TUTOR, level.tutor.kind)
    yield Mark(Shape.DOORWAY, layout.start, START, "start")
    yield Mark(Shape.DOORWAY, layout.door, GOAL, "door")
