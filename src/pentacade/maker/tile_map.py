"""A Tiled map, in a game's own units."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from pentacade.maker.errors import unknown
from pentacade.maker.geometry import Rect
from pentacade.sim.platformer.grid import FLOOR, LADDER, SOLID, Grid
from pentacade.tiled.model import GID_MASK, TiledMap

_BITS = {"solid": SOLID, "platform": FLOOR, "ladder": LADDER}


@dataclass(slots=True)
class MapObject:
    """Something placed on one of a map's object layers."""

    name: str
    kind: str
    """Its class in Tiled."""
    box: Rect
    properties: Mapping[str, Any]


class TileMap:
    """A map that `Run.load_map` has read. It never changes."""

    def __init__(self, name: str, tiled: TiledMap, tile_size: float) -> None:
        self.name = name
        self.columns = tiled.columns
        self.rows = tiled.rows
        self.tile_size = tile_size
        self.properties: Mapping[str, Any] = tiled.properties
        self._tiled = tiled
        self._kinds, self._grid = _read_cells(tiled)

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    @property
    def box(self) -> Rect:
        """The whole map."""
        return Rect(0, 0, self.columns * self.tile_size, self.rows * self.tile_size)

    def objects(self, kind: str | None = None) -> list[MapObject]:
        """A new list of the map's objects, or of those whose class or name is `kind`."""
        across, down = (self.tile_size / side for side in self._tiled.tile_size_px)
        found = []
        for each in self._tiled.objects:
            if kind is None or kind.lower() in (each.kind.lower(), each.name.lower()):
                (x, y), (width, height) = each.centre_px, each.size_px
                box = Rect.around(x * across, y * down, width * across, height * down)
                found.append(MapObject(each.name, each.kind, box, dict(each.properties)))
        return found

    def kind_at(self, x: float, y: float) -> str:
        """The class, in lower case, of the topmost tile at a place that has one. Else ""."""
        column, row = int(x // self.tile_size), int(y // self.tile_size)
        is_inside = 0 <= column < self.columns and 0 <= row < self.rows
        return self._kinds[row * self.columns + column] if is_inside else ""

    def is_solid(self, x: float, y: float) -> bool:
        """Whether a place is in a solid tile, or beyond the map's left or right edge."""
        return bool(self._grid.at(int(x // self.tile_size), int(y // self.tile_size)) & SOLID)

    def _only(self, layer: str | None) -> TiledMap:
        """The map with no layer but the one of this name, or whole for None."""
        tiled = self._tiled
        if layer is None:
            return tiled
        layers = [*tiled.layers, *tiled.image_layers, *(each.layer for each in tiled.objects)]
        if layer not in (names := {each.name for each in layers}):
            raise unknown("layer", layer, names, "add one in Tiled")
        return replace(
            tiled,
            layers=[replace(each, visible=each.name == layer) for each in tiled.layers],
            image_layers=[replace(each, visible=each.name == layer) for each in tiled.image_layers],
            objects=[each for each in tiled.objects if each.layer.name == layer],
        )


def _read_cells(tiled: TiledMap) -> tuple[list[str], Grid]:
    """Each cell's kind, and how it stops a body. A tile without a class takes its layer's name."""
    count = tiled.columns * tiled.rows
    kinds, bits = [""] * count, bytearray(count)
    for layer in tiled.layers:
        of_layer = layer.name.lower() if layer.name.lower() in _BITS else ""
        for place, cell in enumerate(layer.cells):
            if cell and (kind := tiled.tiles[cell & GID_MASK].kind.lower() or of_layer):
                kinds[place] = kind
                bits[place] |= _BITS.get(kind, 0)
    for place in range(tiled.columns, count):
        if bits[place] & LADDER and not bits[place - tiled.columns] & LADDER:
            bits[place] |= FLOOR
    return kinds, Grid(tiled.columns, tiled.rows, bytes(bits))
