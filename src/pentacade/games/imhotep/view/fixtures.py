"""What stays where the map put it: doors, wards, cracked stone, spikes and things to pick up."""

from collections.abc import Mapping
from functools import lru_cache

from pentacade.games.imhotep.rules.layout import CRACKED, WARD, WAYS, Heading
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.view.look import (
    AREA_STEP_PX,
    GOLD,
    RED,
    TILE_PX,
    VIOLET,
    cell_box,
    frame,
    frame_at,
)
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, wave
from pentacade.shell.draw.layers import looped
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import Grid
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Outcome

_CRACKS = 5
_STONEWORK_BITS = bytes(bits & (CRACKED | WARD) for bits in range(256))
_SHIMMER_S, _SHIMMERS_PER_S, _STRIPES = 2.4, 10, 12
_DOOR_FRAMES = 6
_DOOR_S = 0.3
_OPENS_WITHIN_CELLS = 3
_WAY_IN_SHUTS_S, _WAY_OUT_SHUTS_S = 0.55, 0.7
WAY_IN_TINT = 0x6C6078
_EDGES = (
    (0, -1, Rect(0, 0, TILE_PX, 1)),
    (-1, 0, Rect(0, 0, 1, TILE_PX)),
    (0, 1, Rect(0, TILE_PX - 1, TILE_PX, 1)),
    (1, 0, Rect(TILE_PX - 1, 0, 1, TILE_PX)),
)
"""Each neighbour of a cell, and the line along that side."""


class Doors:
    """The room's two doors. The way in shuts behind Imhotep. The way out opens as he nears it."""

    def __init__(self, world: ImhotepWorld) -> None:
        self._world = world
        self._way_out = self._won_s = 0.0
        self._age_s = world.ticks / TICKS_PER_SECOND
        self._is_opening = False

    def update(self, elapsed_s: float) -> str | None:
        """Moves the doors, and gives the sound to play if the way out has begun to move."""
        self._age_s += elapsed_s
        if self._world.outcome is Outcome.WON:
            self._won_s += elapsed_s
        (column, row), door = self._world.hero.cell, self._world.layout.door
        # A cell further once it is opening, so that it does not flap at the boundary.
        reach = _OPENS_WITHIN_CELLS + (1 if self._is_opening else 0)
        is_near = abs(column - door[0]) <= reach and abs(row - door[1]) <= reach
        was_opening, self._is_opening = self._is_opening, is_near and self._won_s < _WAY_OUT_SHUTS_S
        step = elapsed_s / _DOOR_S
        self._way_out = clamp(self._way_out + (step if self._is_opening else -step))
        if self._is_opening == was_opening:
            return None
        return "door-open" if self._is_opening else "door-close"

    def draw(self, canvas: Canvas) -> None:
        way_in, way_out = cell_box(self._world.layout.start), cell_box(self._world.layout.door)
        leaves = frame_at(
            "door", clamp(1 - (self._age_s - _WAY_IN_SHUTS_S) / _DOOR_S), _DOOR_FRAMES
        )
        canvas.sprite(leaves, way_in.x, way_in.bottom, tint=WAY_IN_TINT)
        canvas.sprite(frame_at("door", self._way_out, _DOOR_FRAMES), way_out.x, way_out.bottom)


def draw_cells(
    canvas: Canvas, grid: Grid, spikes: Mapping[Cell, Heading], look: int, view: Rect, time_s: float
) -> None:
    area = view.on_grid(AREA_STEP_PX)
    shimmer_s = int(time_s * _SHIMMERS_PER_S) / _SHIMMERS_PER_S
    canvas.layer(_draw_stonework, _stonework_of(grid), look, area, looped(shimmer_s, _SHIMMER_S))
    if spikes:
        canvas.layer(_draw_spikes, grid, tuple(spikes.items()), area)


def draw_pickups(canvas: Canvas, world: ImhotepWorld, time_s: float) -> None:
    pickups = [("ankh", RED, cell) for cell in world.ankhs]
    if world.layout.scarab and not world.has_scarab:
        pickups.append(("scarab", GOLD, world.layout.scarab))
    for name, glow, cell in pickups:
        box, own_s = cell_box(cell), time_s + cell[0] * 0.3
        y = box.y + round(2 * wave(own_s, 1.8))
        canvas.sprite("halo/small", box.x, y, tint=glow)
        # It rests face on between turns, so that it can be recognised.
        spin = frame(name, own_s, 6, 10) if own_s % 1.8 < 0.6 else f"{name}-0"
        canvas.sprite(spin, box.x, y)
        if own_s % 0.9 < 0.3:
            side = 1 if own_s % 1.8 < 0.9 else -1
            canvas.sprite("bit/twinkle", box.x + 11 * side, y - 8 * side)


def _in_view(low_px: float, high_px: float, count: int) -> range:
    return range(max(int(low_px // TILE_PX), 0), min(int(high_px // TILE_PX) + 1, count))


@lru_cache(maxsize=1)
def _stonework_of(grid: Grid) -> Grid:
    """The grid with only its wards and cracked stone, which placing a block does not change."""
    return Grid(grid.columns, grid.rows, grid.cells.translate(_STONEWORK_BITS))


@lru_cache(maxsize=2)
def _cells_with(grid: Grid, bit: int, area: Rect) -> list[Cell]:
    columns = _in_view(area.left, area.right, grid.columns)
    return [
        (column, row)
        for row in _in_view(area.top, area.bottom, grid.rows)
        for column in columns
        if grid.cells[row * grid.columns + column] & bit
    ]


def _draw_stonework(canvas: Canvas, grid: Grid, look: int, area: Rect, time_s: float) -> None:
    if _cells_with(grid, WARD, area):
        for stripe in range(_STRIPES):
            shimmer = 0.85 + 0.15 * wave(time_s - stripe * _SHIMMER_S / _STRIPES, _SHIMMER_S)
            canvas.layer(_draw_wards, grid, area, stripe, alpha=shimmer)
    canvas.layer(_draw_cracks_and_edges, grid, look, area)


def _draw_wards(canvas: Canvas, grid: Grid, area: Rect, stripe: int) -> None:
    """The wards on every twelfth diagonal, which shimmer together."""
    for column, row in _cells_with(grid, WARD, area):
        if (column + row) % _STRIPES == stripe:
            canvas.box("ward/plain" if stripe % 3 else "ward/eye", cell_box((column, row)))


def _draw_cracks_and_edges(canvas: Canvas, grid: Grid, look: int, area: Rect) -> None:
    for column, row in _cells_with(grid, CRACKED, area):
        variation = (3 * column + row + column * row) % _CRACKS
        canvas.box(f"cracked/{look}-{variation}", cell_box((column, row)))
    for column, row in _cells_with(grid, WARD, area):
        for across, down, edge in _EDGES:
            if not grid.at(column + across, row + down) & WARD:
                canvas.fill(edge.moved(column * TILE_PX, row * TILE_PX), VIOLET, 0.8)


def _draw_spikes(
    canvas: Canvas, grid: Grid, spikes: tuple[tuple[Cell, Heading], ...], area: Rect
) -> None:
    for cell, heading in spikes:
        box = cell_box(cell)
        if grid.at(*cell) and area.holds(box.x, box.y):
            canvas.sprite(f"spikes/{WAYS[heading]}", box.x, box.y)
