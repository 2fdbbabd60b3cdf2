"""Lays a map's ground out cell by cell, so that what is drawn is what collides."""

from dataclasses import replace
from itertools import product

from pentacade.games.bread.reading.footprints import (
    ONE_CELL,
    Patch,
    clipped,
    object_patches,
    shape_patches,
    tile_patch,
)
from pentacade.games.bread.reading.framing import pasted
from pentacade.games.bread.reading.ground import BITS, Ground
from pentacade.sim.platformer.grid import FLOOR, FOOTING, LADDER, SOLID
from pentacade.tiled.limits import COVERED_CELLS, Quota
from pentacade.tiled.meaning import says
from pentacade.tiled.model import GID_MASK, MapObject, Tile, TiledMap, TileLayer
from pentacade.tiled.node import Location
from pentacade.tiled.placement import shift_in_cells


class Cells:
    """The layers that the rules read, in which every tile is one cell and no layer has an offset.

    Ground that has no properties of ours goes into one more layer, of tiles made up for it.
    """

    def __init__(self, tiled: TiledMap, ground: Ground) -> None:
        self._map = tiled
        self._ground = ground
        self._marks = bytearray(tiled.columns * tiled.rows)
        self._quota, self._location = Quota(), Location(tiled.path)
        self._layers = [self._lay_out(layer) for layer in tiled.layers]

    def add_object(self, found: MapObject, bits: int) -> None:
        rows = min(abs(found.size_px[1]) // self._map.tile_size_px[1], self._map.rows)
        self._spend(len(found.points_px) * int(rows))
        for patch in object_patches(found, self._map):
            for place in self._places(_narrowed(patch, bits), 0, 0):
                self._marks[place] |= _bits_in(patch, bits)

    def as_map(self) -> TiledMap:
        tiled, marks = self._map, self._marks
        if not any(marks):
            return replace(tiled, layers=self._layers)
        for place in range(tiled.columns, len(marks)):
            if marks[place] & LADDER and not marks[place - tiled.columns] & LADDER:
                marks[place] |= FLOOR
        gids = {bits: gid for gid, bits in enumerate(sorted(set(marks) - {0}), self._free_gid())}
        made = {gid: _tile_with(bits, gid) for bits, gid in gids.items()}
        layer = TileLayer(visible=False, cells=[gids.get(bits, 0) for bits in marks])
        return replace(tiled, layers=[*self._layers, layer], tiles={**tiled.tiles, **made})

    def _free_gid(self) -> int:
        return max(self._map.tiles, default=0) + 1

    def _lay_out(self, layer: TileLayer) -> TileLayer:
        tiled, shift = self._map, shift_in_cells(self._map, layer)
        parts = {cell: self._parts_of(cell, layer) for cell in set(layer.cells) if cell}
        special = {cell: found for cell, found in parts.items() if found}
        if not special and shift == (0, 0):
            return layer
        plain = [0 if cell in special else cell for cell in layer.cells]
        cells = pasted(plain, tiled.columns, shift, (tiled.columns, tiled.rows))
        for index, cell in enumerate(layer.cells):
            for patch, bits in special.get(cell, ()):
                row, column = divmod(index, tiled.columns)
                for place in self._places(patch, column + shift[0], row + shift[1]):
                    self._marks[place] |= bits
                    cells[place] = cells[place] or cell
        return replace(layer, cells=cells, offset_px=(0, 0))

    def _parts_of(self, cell: int, layer: TileLayer) -> list[tuple[Patch, int]]:
        """The patches of a tile with the bits of each, unless it is one cell as it stands."""
        tile, size_px = self._map.tiles[cell & GID_MASK], self._map.tile_size_px
        given, whole = self._ground.bits_of_tile(tile, layer), tile_patch(tile, cell, size_px)
        if says(tile.properties, "button"):
            corner = Patch(whole.columns[:1], whole.rows[-1:])
            return [] if corner == ONE_CELL else [(corner, 0)]
        if says(tile.properties, "barrier"):
            return [] if whole == ONE_CELL else [(whole, 0)]
        bits = given or sum(bit for name, bit in BITS.items() if says(tile.properties, name))
        if not bits or (whole == ONE_CELL and not given):
            return []
        goes_by_shape = tile.shapes_px and (whole != ONE_CELL or self._ground.by_shape)
        patches = shape_patches(tile, cell, size_px) if goes_by_shape else [whole]
        return [
            (_narrowed(each, bits), _bits_in(each, bits) if given else bits) for each in patches
        ]

    def _places(self, patch: Patch, column: int, row: int) -> list[int]:
        """The indexes of a patch's cells that are on the map, when it is counted from this cell."""
        width, height = self._map.columns, self._map.rows
        columns = clipped(range(patch.columns.start + column, patch.columns.stop + column), width)
        rows = clipped(range(patch.rows.start + row, patch.rows.stop + row), height)
        self._spend(len(columns) * len(rows) or 1)
        return [down * width + across for down, across in product(rows, columns)]

    def _spend(self, cells: int) -> None:
        self._quota.spend(COVERED_CELLS, cells, self._location)


def _narrowed(patch: Patch, bits: int) -> Patch:
    """The part of a patch that collides: of a floor, only the top row."""
    return patch.top_row if bits == FLOOR else patch


def _bits_in(patch: Patch, bits: int) -> int:
    """The bits that a patch gives its cells. A thin solid one is a floor."""
    return bits & ~FOOTING | FLOOR if patch.is_shelf and bits & SOLID else bits


def _tile_with(bits: int, gid: int) -> Tile:
    return Tile(gid, "", {name: True for name, bit in BITS.items() if bits & bit}, "", (0, 0, 0, 0))
