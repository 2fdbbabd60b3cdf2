"""The map's tiles, with barriers and buttons showing the face that the rules give them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pentacade.games.bread.home import Home
from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.map_tiles import Switch
from pentacade.games.bread.reading.footprints import tile_patch
from pentacade.games.bread.rules.gates import Gates
from pentacade.games.bread.view.dressing import Liquid
from pentacade.games.bread.view.look import AREA_STEP, COCOA, CREAM, THEME, TILE_SIZE, TINTS
from pentacade.games.bread.view.own_things import scenery_of
from pentacade.shell.assets import Assets
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.culling import CullingIndex
from pentacade.shell.draw.geometry import Rect, ease_out_back, lerp
from pentacade.shell.draw.map_layers import MapPainter
from pentacade.shell.draw.tiles import TilePainter
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import FLOOR, LADDER, SOLID
from pentacade.tiled.model import GID_MASK, Tile, TileLayer
from pentacade.tiled.placement import shift_in_cells

_POP_S = 0.28
_FLIP_SHIFT = 29
_PLAIN_SCENERY_ALPHA = 0.2
_PLAIN_GROUND, _PLAIN_WOOD = 0xC88848, 0xF0BC72


@dataclass(slots=True)
class _PlacedSwitch:
    cell: Cell
    switch: Switch
    flips: int
    corner: tuple[float, float]
    """Its top left on the stage, with its layer's offset."""
    opacity: float
    active: bool = False
    changed_at_s: float = -_POP_S


class TerrainView:
    """Draws the map's tiles, and animates its barriers and buttons as they change."""

    def __init__(self, assets: Assets, level: BreadLevel, home: Home, gates: Gates) -> None:
        self._level = level
        self._switches = level.switches
        self._grid = level.layout.grid
        self._painter = TilePainter(assets, level.tiled, TILE_SIZE, home.places, self._draw_plain)
        self._layers = MapPainter(self._painter, level.tiled, scenery_of(level))
        self._liquid = Liquid(level, self._painter)
        self.liquid_cells = self._liquid.cells
        # Switches are drawn one by one, since a barrier with the hero in it stays open alone.
        self._drawn_apart = dict.fromkeys([*level.switches, *self._liquid.gids], 0)
        self._placed = list(_find_switches(level))
        self._switch_index = CullingIndex(self._placed, lambda placed: placed.corner)
        self._gates: Gates | None = None
        self._changed_at_s = -_POP_S
        self.follow(gates, -_POP_S)

    @property
    def painter(self) -> TilePainter:
        return self._painter

    @property
    def own_backdrop(self) -> int | None:
        """The colour behind a map that has a backdrop of its own; None if ours is to be drawn.

        A background colour alone does not replace the backdrop of a world that the map names.
        """
        tiled = self._level.tiled
        if self._layers.has_backdrop:
            return THEME.ground if tiled.background is None else tiled.background
        return None if "world" in tiled.properties else tiled.background

    @property
    def missing_images(self) -> list[str]:
        return self._painter.missing_images

    def follow(self, gates: Gates, time_s: float) -> list[tuple[Cell, bool]]:
        """Gives the barriers that have just changed, and whether each is now open."""
        if gates is self._gates:
            return []
        self._gates = gates
        changes = []
        for placed in self._placed:
            if placed.switch.is_button:
                active = gates.pressed is not None and gates.pressed.cell == placed.cell
            else:
                active = gates.is_open(placed.cell)
            if active != placed.active:
                placed.active, placed.changed_at_s = active, time_s
                self._changed_at_s = time_s
                if not placed.switch.is_button:
                    changes.append((placed.cell, active))
        return changes

    def draw_tiles(self, canvas: Canvas, view: Rect, time_s: float) -> None:
        self._painter.animate(time_s)
        self._layers.draw_backdrop(canvas, view)
        self._liquid.draw(canvas, view, time_s)
        self._layers.draw(canvas, view, self._drawn_apart)

    def draw_switches(self, canvas: Canvas, view: Rect, button_size: float, time_s: float) -> None:
        if time_s < self._changed_at_s + _POP_S:
            self._draw_switches(canvas, view, button_size, time_s)
        elif self._placed:
            showing = self._changed_at_s, self._painter.frames
            canvas.layer(_draw_settled, self, view.on_grid(AREA_STEP), button_size, showing)

    def _draw_switches(self, canvas: Canvas, view: Rect, button_size: float, time_s: float) -> None:
        for placed, _left, _top in self._switch_index.within(view.grown(TILE_SIZE)):
            popped = ease_out_back((time_s - placed.changed_at_s) / _POP_S)
            size = lerp(1.3 if placed.active else 0.5, 1, popped) if popped != 1 else 1
            self._draw_switch(
                canvas, placed, size * button_size if placed.switch.is_button else size
            )

    def _draw_switch(self, canvas: Canvas, placed: _PlacedSwitch, size: float) -> None:
        switch, (left, top) = placed.switch, placed.corner
        gid = switch.active_gid if placed.active else switch.resting_gid
        has_one_face = switch.active_gid == switch.resting_gid
        alpha = placed.opacity * (0.35 if placed.active and has_one_face else 1)
        if size == 1:
            self._painter.draw_tile(canvas, gid, left, top, placed.flips, alpha)
            return
        pivot = TILE_SIZE if switch.is_button else TILE_SIZE / 2
        with canvas.moved(left + TILE_SIZE / 2, top + pivot, size):
            self._painter.draw_tile(canvas, gid, -TILE_SIZE / 2, -pivot, placed.flips, alpha)

    def _draw_plain(self, canvas: Canvas, tile: Tile, box: Rect) -> None:
        """Shows how a tile behaves when its picture is missing."""
        cell = int(box.x // TILE_SIZE), int(box.y // TILE_SIZE)
        is_on_map = 0 <= cell[0] < self._grid.columns and cell[1] >= 0
        bits = self._grid.at(*cell) if is_on_map else 0
        if switch := self._switches.get(tile.gid):
            _draw_plain_switch(canvas, switch, tile.gid != switch.resting_gid, box)
        elif cell in self._level.layout.hazard_cells:
            canvas.sprite("stand-in/spikes", box.x, box.y)
        elif bits & SOLID:
            canvas.fill(box, COCOA)
            canvas.fill(box.grown(-2), _PLAIN_GROUND)
        elif bits & LADDER:
            for half in 0, TILE_SIZE / 2:
                canvas.outline(
                    Rect(box.left + 12, box.top + half, 56, TILE_SIZE / 2), _PLAIN_WOOD, 5
                )
        elif bits & FLOOR:
            canvas.fill(box._replace(height=16), _PLAIN_WOOD)
        else:
            canvas.fill(box.grown(-2), CREAM, _PLAIN_SCENERY_ALPHA)


def _draw_settled(
    canvas: Canvas, terrain: TerrainView, area: Rect, button_size: float, _showing: object
) -> None:
    """The switches, to be recorded. `_showing` differs whenever one of them has another face."""
    terrain._draw_switches(canvas, area, button_size, math.inf)


def _draw_plain_switch(canvas: Canvas, switch: Switch, active: bool, box: Rect) -> None:
    if switch.is_button:
        height = 14 if active else 40
        box = Rect(box.left + 8, box.bottom - height, box.width - 16, height)
    alpha = 0.25 if active and not switch.is_button else 1
    canvas.fill(box.grown(-2, 0), TINTS[switch.colour], alpha)
    canvas.sprite(f"marker/{switch.colour}", box.x, box.y, 0.7, alpha=alpha)


def _find_switches(level: BreadLevel) -> Iterator[_PlacedSwitch]:
    width_px, height_px = level.tiled.tile_size_px
    for layer in level.tiled.layers:
        if layer.visible:
            across, down = layer.offset_px[0] / width_px, layer.offset_px[1] / height_px
            for place, gid in enumerate(layer.cells):
                if switch := level.switches.get(gid & GID_MASK):
                    row, column = divmod(place, level.tiled.columns)
                    corner = (column + across) * TILE_SIZE, (row + down) * TILE_SIZE
                    flips = gid >> _FLIP_SHIFT
                    cell = _cell_of_switch(level, layer, gid, (column, row))
                    yield _PlacedSwitch(cell, switch, flips, corner, layer.opacity)


def _cell_of_switch(level: BreadLevel, layer: TileLayer, gid: int, painted: Cell) -> Cell:
    """Where the rules have it, which an offset of its layer or of its tileset may change."""
    tiled = level.tiled
    if level.reading.is_as_painted:
        return painted
    across, down = shift_in_cells(tiled, layer)
    patch = tile_patch(tiled.tiles[gid & GID_MASK], gid, tiled.tile_size_px)
    return painted[0] + across + patch.columns[0], painted[1] + down + patch.rows[-1]
