"""What stays where the map put it: doors, wards, cracked stone, spikes and things to pick up."""

from collections.abc import Mapping

from pentacade.games.imhotep.rules.layout import CRACKED, HEADINGS, WARD, Heading
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.view.look import (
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
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import Grid
from pentacade.sim.world import Outcome

WAYS = {heading: way for way, heading in HEADINGS.items()}

_CRACKS = 5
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
        self._way_in, self._way_out = 1.0, 0.0
        self._age_s = self._won_s = 0.0
        self._is_opening = False

    def update(self, elapsed_s: float) -> str | None:
        """Gives the sound to play, if the way out has begun to move."""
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
        self._way_in = clamp(1 - (self._age_s - _WAY_IN_SHUTS_S) / _DOOR_S)
        if self._is_opening == was_opening:
            return None
        return "door-open" if self._is_opening else "door-close"

    def draw(self, canvas: Canvas) -> None:
        way_in, way_out = cell_box(self._world.layout.start), cell_box(self._world.layout.door)
        leaves = frame_at("door", self._way_in, _DOOR_FRAMES)
        canvas.sprite(leaves, way_in.x, way_in.bottom, tint=WAY_IN_TINT)
        canvas.sprite(frame_at("door", self._way_out, _DOOR_FRAMES), way_out.x, way_out.bottom)


def draw_cells(
    canvas: Canvas, grid: Grid, spikes: Mapping[Cell, Heading], look: int, view: Rect, time_s: float
) -> None:
    columns = _in_view(view.left, view.right, grid.columns)
    for row in _in_view(view.top, view.bottom, grid.rows):
        for column in columns:
            bits = grid.cells[row * grid.columns + column]
            if bits & CRACKED:
                variation = (3 * column + row + column * row) % _CRACKS
                canvas.box(f"cracked/{look}-{variation}", cell_box((column, row)))
            if bits & WARD:
                _draw_ward(canvas, grid, (column, row), time_s)
            if bits and (heading := spikes.get((column, row))):
                box = cell_box((column, row))
                canvas.sprite(f"spikes/{WAYS[heading]}", box.x, box.y)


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


def _draw_ward(canvas: Canvas, grid: Grid, cell: Cell, time_s: float) -> None:
    box, (column, row) = cell_box(cell), cell
    shimmer = 0.85 + 0.15 * wave(time_s - (column + row) * 0.2, 2.4)
    canvas.box("ward/plain" if (column + row) % 3 else "ward/eye", box, alpha=shimmer)
    for across, down, edge in _EDGES:
        if not grid.at(column + across, row + down) & WARD:
            canvas.fill(edge.moved(box.left, box.top), VIOLET, 0.8)
