"""Draws the things that a map places as tile objects with those tiles, and its bare hazards."""

import math
from collections.abc import Collection, Iterator

from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.map_objects import Placed
from pentacade.games.bread.reading.footprints import clipped, object_patches
from pentacade.games.bread.rules.enemies import Enemy
from pentacade.games.bread.rules.layout import Item, Species
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view.look import FIRELIGHT, GOLD, TILE_SIZE, centre_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.culling import CullingIndex
from pentacade.shell.draw.geometry import Point, Rect, wave
from pentacade.shell.draw.tiles import TilePainter
from pentacade.sim.input import Cell
from pentacade.tiled.model import GID_MASK, MapObject

_FIXTURES = ("oven", "checkpoint", "lock")


class OwnThings:
    """The items, fixtures and enemies that have a picture of the maker's. We draw the others."""

    def __init__(
        self, level: BreadLevel, world: BreadWorld, painter: TilePainter, lent: Collection[str]
    ) -> None:
        """`lent` names the pictures that are ours, and so hold nothing of the maker's."""
        self._world, self._painter, self._level = world, painter, level

        def is_own(found: MapObject) -> bool:
            tile = level.tiled.tiles.get(found.gid & GID_MASK)
            return tile is not None and tile.image not in lent and painter.can_draw(tile)

        placed = level.placed
        enemies = enumerate(each.found for each in placed if each.role == "enemy")
        self._items = {item.id: found for item, found in level.item_objects if is_own(found)}
        self._enemies = {number: found for number, found in enemies if is_own(found)}
        fixtures = [each for each in placed if each.role in _FIXTURES and is_own(each.found)]
        self._fixture_cells = {(each.role, each.cell) for each in fixtures}
        self._fixtures = CullingIndex(fixtures, self._centre_of)
        self._item_places = CullingIndex(
            self._items.items(), lambda each: painter.in_units(*each[1].centre_px)
        )
        self._locks = {cell: lock for lock in world.layout.locks for cell in lock.cells}
        self._spikes = CullingIndex(_bare_hazards(level), centre_of)
        sizes = (painter.size_of(each.found) for each in placed if each.found.gid)
        self.reach = max((math.hypot(*size) for size in sizes), default=0) + TILE_SIZE
        """No thing is drawn farther than this from its place."""

    def has_fixture(self, role: str, cell: Cell) -> bool:
        return (role, cell) in self._fixture_cells

    def has_item(self, item: Item) -> bool:
        return item.id in self._items

    def draw(self, canvas: Canvas, view: Rect, time_s: float) -> None:
        world, view = self._world, view.grown(self.reach)
        for _cell, x, y in self._spikes.within(view):
            canvas.sprite("stand-in/spikes", x, y)
        for (role, cell, found), x, y in self._fixtures.within(view):
            if role == "lock" and world.has_opened(self._locks[cell]):
                continue
            is_lit = role == "oven" and world.oven_lit
            if is_lit or (role == "checkpoint" and cell == world.checkpoint):
                size = max(self._painter.size_of(found)) / TILE_SIZE * 2 + 0.1 * wave(time_s, 0.9)
                tint = FIRELIGHT if role == "oven" else GOLD
                canvas.sprite("fx/glow", x, y, size, alpha=0.7, tint=tint)
            self._painter.draw_object(canvas, found, x, y)
        for (number, found), x, y in self._item_places.within(view):
            if not world.has(world.layout.items[number]):
                self._painter.draw_object(canvas, found, x, y + 3 * wave(time_s + x / 200, 1.8))

    def draw_enemy(self, canvas: Canvas, enemy: Enemy, x: float, y: float) -> bool:
        """Says whether it has a tile. That looks as in Tiled while it goes the way it set out."""
        if not (found := self._enemies.get(enemy.id)):
            return False
        height = TILE_SIZE / 2 if enemy.species is Species.WASP else self._painter.size_of(found)[1]
        has_turned = enemy.facing * enemy.lair.heading[0] < 0
        self._painter.draw_object(canvas, found, x, y - height / 2, mirrored=has_turned)
        return True

    def _centre_of(self, placed: Placed) -> Point:
        """A fixture that stands is placed by its lowest cell, so a tall one's middle is higher."""
        (x, y), found = self._painter.in_units(*placed.found.centre_px), placed.found
        height = self._painter.in_units(*found.size_px)[1]
        return x, y if placed.role == "lock" else y - max(height - TILE_SIZE, 0) / 2


def scenery_of(level: BreadLevel) -> list[MapObject]:
    """The tile objects that are drawn in their layers, since no rule moves or removes them."""
    things = {id(each.found) for each in level.placed if each.role != "hazard"}
    return [each for each in level.reading.meant.objects if each.gid and id(each) not in things]


def _bare_hazards(level: BreadLevel) -> Iterator[Cell]:
    """The lowest cells of each hazard that is a mere shape. Another game's often lies over art."""
    tiled, hazards = level.tiled, level.layout.hazard_cells
    layers = [each for each in tiled.layers if each.visible and level.reading.ground.is_foreign]
    for role, cell, found in level.placed:
        if role == "hazard" and found.visible and not found.gid:
            cells = [cell]
            for columns, rows, _is_shelf in list(object_patches(found, tiled))[-1:]:
                across = clipped(columns, tiled.columns)
                cells = [(column, min(rows[-1], tiled.rows - 1)) for column in across]
            for column, row in filter(hazards.__contains__, cells):
                if not any(layer.cells[row * tiled.columns + column] for layer in layers):
                    yield column, row
