"""Cells that cost a life on touch, such as spikes and lava."""

from itertools import product

from pentacade.games.bread.rules.layout import Layout
from pentacade.sim.platformer.grid import SOLID, TILE, feet_in
from pentacade.sim.platformer.hero import Hero

HALF_WIDTH, DEPTH = TILE * 3 // 10, TILE // 2
"""The part of an open cell that hurts. It is less than most spikes look, so a graze is forgiven."""
SOLID_REACH = TILE // 16


def touches_hazard(hero: Hero, layout: Layout) -> bool:
    grid, hazards = layout.grid, layout.hazard_cells
    columns, rows = hero.columns(), hero.rows()
    around = product(range(columns[0] - 1, columns[-1] + 2), range(rows[0] - 1, rows[-1] + 2))
    for column, row in filter(hazards.__contains__, around):
        x, y = feet_in((column, row))
        if grid.at(column, row) & SOLID:
            box = x, y + SOLID_REACH, TILE // 2 + SOLID_REACH, TILE + 2 * SOLID_REACH
        elif (column, row - 1) in hazards:
            box = x, y, HALF_WIDTH, TILE
        elif grid.at(column, row - 1) & SOLID and not grid.at(column, row + 1) & SOLID:
            box = x, y - TILE + DEPTH, HALF_WIDTH, DEPTH  # it hangs from the ceiling
        else:
            box = x, y, HALF_WIDTH, DEPTH
        if hero.touches(*box):
            return True
    return False
