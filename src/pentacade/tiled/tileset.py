"""Reads one tileset: a sheet cut into a grid, or a collection of separate pictures."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from pentacade.sim.errors import InputError
from pentacade.sim.words import _
from pentacade.tiled.limits import DESCRIBED_TILES, Quota
from pentacade.tiled.model import Tile
from pentacade.tiled.node import DocumentNode, quoted
from pentacade.tiled.paths import referenced_path
from pentacade.tiled.picture_size import Size
from pentacade.tiled.properties import read_properties
from pentacade.tiled.shapes import read_shapes

Measure = Callable[[str, Size], Size | None]
"""Given a picture's path and stated size, its real size if that is known to be another."""

_TILE_TABLES = ("tiles", "tileproperties", "tilepropertytypes")
# Where a tile object's position lies, as fractions of its width and height from its top left.
_ANCHORS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


@dataclass(frozen=True, slots=True)
class _Sheet:
    image: str
    tile_size_px: tuple[int, int]
    margin_px: int
    spacing_px: int
    columns: int
    count: int

    def rect_px(self, tile_id: int) -> tuple[int, int, int, int]:
        row, column = divmod(tile_id, max(1, self.columns))
        width, height = self.tile_size_px
        left = self.margin_px + column * (width + self.spacing_px)
        return left, self.margin_px + row * (height + self.spacing_px), width, height


class Tileset:
    """One tileset, which knows its tiles by their own ids. Their gids are up to each map."""

    def __init__(self, node: DocumentNode, quota: Quota, measure: Measure) -> None:
        quota.spend(DESCRIBED_TILES, max(map(node.count, _TILE_TABLES)), node.place)
        offset = node.child("tileoffset")
        self.anchor = _ANCHORS.get(node.text("objectalignment"), _ANCHORS["bottomleft"])
        self._measure = measure
        tiles = dict(_tile_nodes(node))
        self._sheet = _read_sheet(node, any(tile.has("image") for tile in tiles.values()), measure)
        self._plain = Tile(
            0,
            "",
            {},
            self._sheet.image,
            (0, 0, 0, 0),
            (offset.whole("x", 0, minimum=None), offset.whole("y", 0, minimum=None)),
            _colour_key(node),
            fits_grid=node.word_or("tilerendersize") == "grid",
            keeps_aspect=node.word_or("fillmode") == "preserve-aspect-fit",
        )
        self._described = {
            tile_id: self._describe(tile_id, tile) for tile_id, tile in tiles.items()
        }
        self.ids_with_properties = sorted(
            tile_id for tile_id, tile in self._described.items() if tile.properties
        )
        self.id_limit = max(self._sheet.count, max(self._described, default=-1) + 1)

    def tile(self, tile_id: int, gid: int) -> Tile | None:
        if tile_id in self._described:
            tile = self._described[tile_id]
            frames = tuple((gid - tile_id + each, ms) for each, ms in tile.frames)
            return replace(tile, gid=gid, frames=frames)
        if not 0 <= tile_id < self._sheet.count:
            return None
        return replace(self._plain, gid=gid, rect_px=self._sheet.rect_px(tile_id))

    def _describe(self, tile_id: int, node: DocumentNode) -> Tile:
        image, rect_px = self._sheet.image, self._sheet.rect_px(tile_id)
        if own_image := referenced_path(node, "image"):
            image, stated = own_image, (node.whole("imagewidth", 0), node.whole("imageheight", 0))
            width, height = self._measure(image, stated) or stated
            rect_px = (
                node.whole("x", 0),
                node.whole("y", 0),
                node.whole("width", 0) or width or self._sheet.tile_size_px[0],
                node.whole("height", 0) or height or self._sheet.tile_size_px[1],
            )
        return replace(
            self._plain,
            kind=node.kind(),
            properties=read_properties(node),
            image=image,
            rect_px=rect_px,
            frames=_read_frames(node),
            shapes_px=read_shapes(node),
            is_loose=bool(own_image),
        )


def _colour_key(node: DocumentNode) -> int | None:
    colour = node.colour("transparentcolor")
    return colour[0] if colour else None


def _read_frames(tile: DocumentNode) -> tuple[tuple[int, int], ...]:
    """An animation, by the tileset's own ids. A damaged one leaves the tile still."""
    try:
        frames = tile.children("animation")
        return tuple((frame.whole("tileid"), frame.whole("duration")) for frame in frames)
    except InputError:
        return ()


def _read_sheet(node: DocumentNode, has_tile_pictures: bool, measure: Measure) -> _Sheet:
    image = referenced_path(node, "image")
    width, height = (
        node.whole(key, minimum=1) if image else node.whole(key, 0)
        for key in ("tilewidth", "tileheight")
    )
    margin, spacing = node.whole("margin", 0), node.whole("spacing", 0)
    columns, count = node.whole("columns", 0), node.whole("tilecount", 0)
    if image:
        # Early versions of Tiled state neither, and later ones count too few tiles while the
        # picture is missing. Tiled takes the margin off one side only.
        stated = node.whole("imagewidth", 0), node.whole("imageheight", 0)
        real = measure(image, stated)
        across = ((real or stated)[0] - margin + spacing) // (width + spacing)
        down = ((real or stated)[1] - margin + spacing) // (height + spacing)
        if real:  # a picture that has shrunk keeps its tiles, which are drawn as placeholders
            count = count or (stated[0] // (width + spacing)) * (stated[1] // (height + spacing))
        columns = across if real and across > 0 else columns or max(0, across)
        count = max(count, columns * down)
        if not columns or not count:
            raise node.place.refuse(
                _("the size of its picture {image} is not stated").format(image=quoted(image)),
                _("open it in Tiled with the picture in place and save it again with File > Save"),
            )
    elif has_tile_pictures:
        count = 0  # A collection's ids have gaps, so its count says nothing about them.
    return _Sheet(image, (width, height), margin, spacing, columns, count)


def _tile_nodes(tileset: DocumentNode) -> Iterator[tuple[int, DocumentNode]]:
    for tile in _tile_entries(tileset):
        tile_id = tile.whole("id")
        yield tile_id, tile.at(tileset.place.inside(_("tile {tile_id}").format(tile_id=tile_id)))


def _tile_entries(tileset: DocumentNode) -> Iterator[DocumentNode]:
    """One node for each tile that the tileset describes.

    Before Tiled 1.2, JSON spreads a tile over three objects, each keyed by its id.
    """
    if isinstance(tileset.fields.get("tiles"), dict):
        table = tileset.child("tiles")
        tiles = {key: dict(table.child(key).fields) for key in table.fields}
    else:
        tiles = {tile.text("id"): dict(tile.fields) for tile in tileset.children("tiles")}
    for part in ("properties", "propertytypes"):
        for key, value in tileset.child(f"tile{part}").fields.items():
            tiles.setdefault(key, {})[part] = value
    for key, fields in tiles.items():
        yield DocumentNode({**fields, "id": key or None}, tileset.place)
