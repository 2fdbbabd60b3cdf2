"""Finds a safe place for the hero to begin, in a map that gives none."""

from collections.abc import Collection, Iterator

from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import FOOTING, SOLID, Grid

_OPEN = bytes(0 if bits & SOLID else 1 for bits in range(256))
_MARGIN_TILES = 2
"""How far from a danger the hero begins."""


def landing_below(grid: Grid, cell: Cell, hazards: Collection[Cell]) -> Cell | None:
    """Where a hero who is dropped from this cell comes to stand; None for a pit or a hazard."""
    column, top = cell
    for row in range(top, grid.rows):
        is_held = grid.at(column, row + 1) & FOOTING
        if (column, row) in hazards or (is_held and (column, row + 1) in hazards):
            return None
        if is_held:
            return column, row
    return None


def first_safe_place(grid: Grid, height_tiles: int, dangers: Collection[Cell]) -> Cell | None:
    """The leftmost, then lowest, place to stand in the part of the map that has the most of them.

    Going by parts keeps the hero out of sealed pockets, and off the roof of a closed room.
    """

    def can_stand(column: int, row: int) -> bool:
        body = (grid.at(column, row - up) for up in range(height_tiles))
        return bool(grid.at(column, row + 1) & FOOTING) and not any(bits & SOLID for bits in body)

    def is_safe(cell: Cell) -> bool:
        near = range(-_MARGIN_TILES, _MARGIN_TILES + 1)
        return not any((cell[0] + x, cell[1] + y) in dangers for x in near for y in (-1, 0, 1))

    parts = ([cell for cell in part if can_stand(*cell)] for part in _ledges_by_part(grid))
    largest: list[Cell] = max(parts, key=len, default=[])
    places = sorted(largest, key=lambda cell: (cell[0], -cell[1]))
    unharmed = (cell for cell in places if landing_below(grid, cell, dangers))
    return next(filter(is_safe, places), None) or next(unharmed, None)


def _ledges_by_part(grid: Grid) -> Iterator[list[Cell]]:
    """For each connected part of the open air, its cells that have footing under them."""
    width, cells = grid.columns, grid.cells
    unseen = bytearray(cells.translate(_OPEN))
    seed = 0
    while (seed := unseen.find(1, seed)) >= 0:
        unseen[seed], part = 0, [seed]
        for place in part:
            left = place - 1 if place % width else place
            right = place + 1 if (place + 1) % width else place
            for other in left, right, place - width, place + width:
                if 0 <= other < len(cells) and unseen[other]:
                    unseen[other] = 0
                    part.append(other)
        held = (at for at in part if at + width < len(cells) and cells[at + width] & FOOTING)
        yield [(at % width, at // width) for at in held]
