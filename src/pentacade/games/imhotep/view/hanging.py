"""Finds the place for a room's painting: bare wall, not far from the start.

In a room too cramped for that, it is set into thick stone.
"""

from functools import lru_cache

from pentacade.games.imhotep.rules.layout import WARD, line_of_cells
from pentacade.games.imhotep.view.look import TILE_PX
from pentacade.games.imhotep.view.painting import Room
from pentacade.sim.input import Cell

COLUMNS, ROWS = 4, 3
"""The cells that a painting takes."""
_SEARCHED_COLUMNS, _SEARCHED_ROWS = 30, 14
"""To either side of the start."""
_BEST_OFFSET = 5, -4
_WARD_COST, _FLOOR_COST, _IN_STONE_COST = 2, 1, 1000


@lru_cache(maxsize=2)
def place_of_painting(room: Room) -> tuple[int, int] | None:
    """The middle of the painting in the room's pixels, or None if no wall is bare enough."""
    if not room.start:
        return None
    (start_column, start_row), taken = room.start, _taken_cells(room)
    costs = {
        (column, row): cost
        for row in range(max(start_row - _SEARCHED_ROWS, 1), start_row + _SEARCHED_ROWS)
        for column in range(
            max(start_column - _SEARCHED_COLUMNS, 0), start_column + _SEARCHED_COLUMNS
        )
        if (cost := _cost(room, taken, column, row)) is not None
    }
    wanted = start_column + _BEST_OFFSET[0], start_row + _BEST_OFFSET[1]
    corner = min(
        costs,
        key=lambda at: costs[at] + abs(at[0] - wanted[0]) / 2 + abs(at[1] - wanted[1]),
        default=None,
    )
    if corner is None:
        return None
    return (2 * corner[0] + COLUMNS) * TILE_PX // 2, (2 * corner[1] + ROWS) * TILE_PX // 2


def _cost(room: Room, taken: set[Cell], left: int, top: int) -> int | None:
    """How much is wrong with hanging it from this corner. None if it cannot hang there."""
    if top + ROWS >= room.grid.rows:
        return None
    columns, rows = range(left, left + COLUMNS), range(top - 1, top + ROWS + 1)
    if left > 0 and all(room.is_stone(column, row) for column in columns for row in rows):
        return _IN_STONE_COST if columns.stop < room.grid.columns else None
    cost = 0
    for column in columns:
        for row in range(top, top + ROWS):
            bits = room.grid.at(column, row)
            if bits & ~WARD or (column, row) in taken:
                return None
            cost += _WARD_COST if bits else 0
        cost += _FLOOR_COST if room.is_stone(column, top + ROWS) else 0
    return cost


def _taken_cells(room: Room) -> set[Cell]:
    """Where a painting would hide an ornament or a doorway, or make a saw hard to see."""
    taken = set(room.columns)
    for track in room.tracks:
        taken.update(line_of_cells(track.first, track.last))
    for (column, row), kind in room.decorations:
        wide, tall = (-1, 0, 1) if kind == "winged-sun" else (0,), 1 + (kind == "sarcophagus")
        taken |= {(column + x, row - y) for x in wide for y in range(tall)}
    for column, row in filter(None, (room.start, room.door)):
        taken |= {(column + x, row - y) for x in (-1, 0, 1) for y in range(3)}
    return taken
