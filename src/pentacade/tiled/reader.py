"""Reads a whole map, with its tilesets and templates, into a `TiledMap`."""

from collections.abc import Sequence

from pentacade.sim.words import _
from pentacade.tiled.layers import Area, FlatLayer, flatten, is_infinite, read_grid
from pentacade.tiled.limits import Quota
from pentacade.tiled.model import MapObject, TiledMap
from pentacade.tiled.node import DocumentNode, Location, quoted
from pentacade.tiled.objects import ObjectReader
from pentacade.tiled.properties import nested_property_names, read_properties
from pentacade.tiled.sources import Read, Sources
from pentacade.tiled.tile_index import TileIndex, unknown_gid
from pentacade.tiled.tileset import Measure


def read_map(path: str, read: Read, measure: Measure = lambda _image, _stated: None) -> TiledMap:
    """Reads the map at `path`, with the files that it names.

    Raises `InputError` for a map that cannot be used.

    `read` is given `path`, then normalised POSIX paths of tilesets and templates, never of
    pictures. It raises `OSError` for a file that it cannot supply. `measure` tells how large the
    picture of a tileset really is.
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

    tile_index = TileIndex(root, sources, quota, measure)
    for layer, cells in zip(tile_layers, grids, strict=True):
        _check_gids(cells, area, tile_index, layer.node.place)

    object_reader = ObjectReader(tile_index, sources, quota)
    objects: list[MapObject] = []
    left_px, top_px = -area.left * tile_width, -area.top * tile_height
    for order, layer in _of_type(layers, "objectgroup"):
        across_px, down_px = layer.common.offset_px
        shift_px = across_px + left_px, down_px + top_px
        objects += object_reader.read_layer(layer.node, layer.as_objects(order), shift_px)
    filled = zip(_of_type(layers, "tilelayer"), grids, strict=True)
    pictures = (each.as_image(at, (left_px, top_px)) for at, each in _of_type(layers, "imagelayer"))
    background = root.colour("backgroundcolor")

    return TiledMap(
        path=path,
        columns=area.columns,
        rows=area.rows,
        tile_size_px=(tile_width, tile_height),
        layers=tuple(layer.with_cells(order, cells) for (order, layer), cells in filled),
        objects=tuple(objects),
        tiles=tile_index.with_frames(),
        properties=read_properties(root),
        image_layers=tuple(layer for layer in pictures if layer.image),
        kind=root.word_or("class"),
        is_infinite=is_infinite(root, [layer.node for layer in tile_layers]),
        background=background[0] if background and background[1] else None,
        render_order=root.word_or("renderorder", "right-down"),
        parallax_origin_px=(
            root.number_or("parallaxoriginx", 0) + left_px,
            root.number_or("parallaxoriginy", 0) + top_px,
        ),
        unread_properties=nested_property_names(sources.documents),
    )


def _of_type(layers: Sequence[FlatLayer], name: str) -> list[tuple[int, FlatLayer]]:
    """The layers of one type, each with its place among all."""
    return [(order, layer) for order, layer in enumerate(layers) if layer.type == name]


def _check_orientation(root: DocumentNode) -> None:
    orientation = root.text("orientation", "orthogonal")
    if orientation.strip().lower() != "orthogonal":
        raise root.place.refuse(
            _("the map's orientation is {orientation}, which cannot be played").format(
                orientation=quoted(orientation)
            ),
            _("in Tiled, set Orientation to Orthogonal under Map > Map Properties"),
        )


def _check_gids(cells: Sequence[int], area: Area, tile_index: TileIndex, place: Location) -> None:
    for cell in dict.fromkeys(cells):
        if cell and not tile_index.knows(cell):
            row, column = divmod(cells.index(cell), area.columns)
            raise unknown_gid(cell, place.at_cell(area.left + column, area.top + row))
