"""Reads a whole map, with its tilesets and templates, into a `TiledMap`."""

from collections.abc import Sequence

from pentacade.tiled.layers import Area, Layer, flatten, read_grid
from pentacade.tiled.limits import Budget
from pentacade.tiled.model import MapObject, TiledMap
from pentacade.tiled.node import Node, Place, quoted
from pentacade.tiled.objects import ObjectReader
from pentacade.tiled.palette import Palette, unknown_gid
from pentacade.tiled.properties import read_properties
from pentacade.tiled.sources import Read, Sources


def read_map(path: str, read: Read) -> TiledMap:
    """Raises `InputError` for a map that cannot be used.

    `read` is given `path`, then normalised POSIX paths of tilesets and templates, never of
    pictures. It raises `OSError` for a file that it cannot supply.
    """
    budget = Budget()
    sources = Sources(path, read, budget)
    root = sources.open_map()
    _check_orientation(root)
    tile_width, tile_height = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
    layers = list(flatten(Layer(root), budget))
    tile_layers = [layer for layer in layers if layer.type == "tilelayer"]
    area, grids = read_grid(root, [layer.node for layer in tile_layers], budget)

    palette = Palette(root, sources, budget)
    for layer, cells in zip(tile_layers, grids, strict=True):
        _check_gids(cells, area, palette, layer.node.place)

    object_reader = ObjectReader(palette, sources, budget)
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
        layers=tuple(map(Layer.with_cells, tile_layers, grids)),
        objects=tuple(objects),
        tiles=dict(sorted(palette.tiles.items())),
        properties=read_properties(root),
    )


def _check_orientation(root: Node) -> None:
    orientation = root.text("orientation", "orthogonal")
    if orientation.strip().lower() != "orthogonal":
        raise root.place.refuse(
            f"the map's orientation is {quoted(orientation)}, which cannot be played",
            "in Tiled, set Orientation to Orthogonal under Map > Map Properties",
        )


def _check_gids(cells: Sequence[int], area: Area, palette: Palette, place: Place) -> None:
    for cell in dict.fromkeys(cells):
        if cell and not palette.knows(cell):
            row, column = divmod(cells.index(cell), area.columns)
            raise unknown_gid(cell, place.inside(f"cell ({area.left + column}, {area.top + row})"))
