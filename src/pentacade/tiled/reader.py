"""Reads a whole map, with its tilesets and templates, into a `TiledMap`."""

from collections.abc import Sequence

from pentacade.tiled.layers import Area, FlatLayer, flatten, read_grid
from pentacade.tiled.limits import Quota
from pentacade.tiled.model import MapObject, TiledMap
from pentacade.tiled.node import DocumentNode, Location, quoted
from pentacade.tiled.objects import ObjectReader
from pentacade.tiled.properties import read_properties
from pentacade.tiled.sources import Read, Sources
from pentacade.tiled.tile_index import TileIndex, unknown_gid


def read_map(path: str, read: Read) -> TiledMap:
    """Reads the map at `path`, with the files that it names.

    Raises `InputError` for a map that cannot be used.

    `read` is given `path`, then normalised POSIX paths of tilesets and templates, never of
    pictures. It raises `OSError` for a file that it cannot supply.
    """
    quota = Quota()
    sources = Sources(path, read, quota)
    root = sources.open_map()
    _check_orientation(root)
    tile_width, tile_height = (
        root.whole("tilewidth", minimum=1),
        root.whole("tileheight", minimum=1),
    )
    layers = list(flatten(FlatLayer(root), quota))
    tile_layers = [layer for layer in layers if layer.type == "tilelayer"]
    area, grids = read_grid(root, [layer.node for layer in tile_layers], quota)

    tile_index = TileIndex(root, sources, quota)
    for layer, cells in zip(tile_layers, grids, strict=True):
        _check_gids(cells, area, tile_index, layer.node.place)

    object_reader = ObjectReader(tile_index, sources, quota)
    objects: list[MapObject] = []
    for layer in layers:
        if layer.type == "objectgroup":
            across_px, down_px = layer.offset_px
            shift_px = across_px - area.left * tile_width, down_px - area.top * tile_height
            objects += object_reader.read_layer(layer.node, shift_px)

    return TiledMap(
        path=path,
        columns=area.columns,
        rows=area.rows,
        tile_size_px=(tile_width, tile_height),
        layers=tuple(map(FlatLayer.with_cells, tile_layers, grids)),
        objects=tuple(objects),
        tiles=dict(sorted(tile_index.tiles.items())),
        properties=read_properties(root),
    )


def _check_orientation(root: DocumentNode) -> None:
    orientation = root.text("orientation", "orthogonal")
    if orientation.strip().lower() != "orthogonal":
        raise root.place.refuse(
            f"the map's orientation is {quoted(orientation)}, which cannot be played",
            "in Tiled, set Orientation to Orthogonal under Map > Map Properties",
        )


def _check_gids(cells: Sequence[int], area: Area, tile_index: TileIndex, place: Location) -> None:
    for cell in dict.fromkeys(cells):
        if cell and not tile_index.knows(cell):
            row, column = divmod(cells.index(cell), area.columns)
            raise unknown_gid(cell, place.inside(f"cell ({area.left + column}, {area.top + row})"))
