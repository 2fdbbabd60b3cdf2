"""What is certain to be on screen. The camera keeps within these bounds, and proofs rely on it."""

from pentacade.sim.input import Cell
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import TILE, Grid
from pentacade.sim.units import clamp

VIEW_COLUMNS, VIEW_ROWS = 20, 11
COVERED_ROWS = 1
"""At the top by the HUD, and at the bottom by the block bar."""
CAMERA_SLACK_X, CAMERA_SLACK_Y = TILE * 3, TILE
"""How far the camera may aim from the middle of a hero at rest, before the room's edges stop it."""


def is_in_view(hero: Body, grid: Grid, cell: Cell) -> bool:
    """Whether the whole cell shows, uncovered, wherever the camera may be."""
    left, right = _always_seen(hero.x, CAMERA_SLACK_X, VIEW_COLUMNS, grid.columns)
    top, bottom = _always_seen(hero.y - hero.height // 2, CAMERA_SLACK_Y, VIEW_ROWS, grid.rows)
    covered = COVERED_ROWS * TILE
    x, y = cell[0] * TILE, cell[1] * TILE
    return left <= x <= right - TILE and top + covered <= y <= bottom - covered - TILE


def _always_seen(aim: int, slack: int, view_cells: int, room_cells: int) -> tuple[int, int]:
    half_view, middle = view_cells * TILE // 2, room_cells * TILE // 2
    play = max(middle - half_view, 0)
    first, last = (clamp(aim + off, middle - play, middle + play) for off in (-slack, slack))
    return last - half_view, first + half_view
