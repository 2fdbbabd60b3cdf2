"""Reads objects: applies each one's template and tile, and finds its centre."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from pentacade.sim.words import _
from pentacade.tiled.limits import CORNERS, OBJECTS, PROPERTIES, Quota
from pentacade.tiled.model import GID_MASK, MapObject, ObjectLayer, Point, Properties, Tile
from pentacade.tiled.node import DocumentNode, quoted
from pentacade.tiled.properties import read_properties
from pentacade.tiled.shapes import read_points
from pentacade.tiled.sources import Sources
from pentacade.tiled.tile_index import TileIndex, unknown_gid

# Sines differ between platforms in their last bits, which must not decide an object's cell.
_CENTRE_DECIMALS = 6


@dataclass(frozen=True, slots=True)
class _Traits:
    """All of an object that a template can supply."""

    name: str = ""
    kind: str = ""
    gid: int = 0
    size_px: Point = (0.0, 0.0)
    rotation_degrees: float = 0.0
    shape: str = "box"
    points_px: tuple[Point, ...] = ()
    properties: Properties = field(default_factory=dict)


class ObjectReader:
    """Reads the object layers of one map, and each template only once."""

    def __init__(self, tile_index: TileIndex, sources: Sources, quota: Quota) -> None:
        self._tile_index = tile_index
        self._sources = sources
        self._quota = quota
        self._templates: dict[str, _Traits] = {}

    def read_layer(
        self, node: DocumentNode, layer: ObjectLayer, shift_px: Point
    ) -> Iterator[MapObject]:
        for number, entry in enumerate(node.children("objects"), start=1):
            self._quota.spend(OBJECTS, 1, node.place)
            label = (
                _("object {id}").format(id=entry.whole("id"))
                if entry.has("id")
                else _("object number {number}").format(number=number)
            )
            if name := entry.text("name"):
                label += f" {quoted(name)}"
            yield self._read(entry.at(node.place.inside(label)), layer, shift_px)

    def _read(self, node: DocumentNode, layer: ObjectLayer, shift_px: Point) -> MapObject:
        gid = node.whole("gid", 0)
        if gid & GID_MASK and not self._tile_index.knows(gid):
            raise unknown_gid(gid, node.place)
        traits = self._traits(node, gid, self._template(node))
        kind, properties = traits.kind, traits.properties
        if tile := self._tile_index.tiles.get(traits.gid & GID_MASK):
            kind, properties = kind or tile.kind, {**tile.properties, **properties}
            middle, size = _tile_box(traits, tile, self._tile_index.anchor(traits.gid))
        else:
            width, height = traits.size_px
            middle, size = _outline(traits.points_px) or ((width / 2, height / 2), (width, height))
        self._quota.spend(PROPERTIES, len(properties), node.place)
        # XML may leave out a 0, but a null in JSON is a position that was lost.
        x, y = (node.number(key) if key in node.fields else 0.0 for key in ("x", "y"))

        def on_map(point: Point) -> Point:
            across, down = _turned(point, traits.rotation_degrees)
            return (
                round(x + across + shift_px[0], _CENTRE_DECIMALS),
                round(y + down + shift_px[1], _CENTRE_DECIMALS),
            )

        self._quota.spend(CORNERS, len(traits.points_px), node.place)
        return MapObject(
            node.whole("id", 0),
            traits.name,
            kind,
            on_map(middle),
            size,
            traits.gid,
            properties,
            traits.rotation_degrees,
            visible=node.word_or("visible") not in ("false", "0"),
            shape=traits.shape,
            points_px=tuple(map(on_map, traits.points_px)),
            sort_y_px=y + shift_px[1],
            layer=layer,
        )

    def _template(self, instance: DocumentNode) -> _Traits:
        if not instance.text("template"):
            return _Traits()
        document = self._sources.follow(instance, "template", "template")
        path = document.place.path
        if path not in self._templates:
            node = document.child("object")
            gid = node.whole("gid", 0)
            if gid & GID_MASK:
                gid = self._tile_index.adopt(gid, document.child("tileset"))
            self._templates[path] = self._traits(node, gid, _Traits())
        return self._templates[path]

    def _traits(self, node: DocumentNode, gid: int, template: _Traits) -> _Traits:
        width, height = template.size_px
        return _Traits(
            node.text("name") or template.name,
            node.kind() or template.kind,
            gid if gid & GID_MASK else template.gid,
            (node.number("width", width), node.number("height", height)),
            node.number("rotation", template.rotation_degrees),
            next(filter(node.has, ("polygon", "polyline", "text")), template.shape),
            read_points(node, self._quota) or template.points_px,
            {**template.properties, **read_properties(node)},
        )


def _outline(points: tuple[Point, ...]) -> tuple[Point, Point] | None:
    """The middle and size of a polygon or polyline."""
    if not points:
        return None
    across, down = zip(*points, strict=True)
    left, right, top, bottom = min(across), max(across), min(down), max(down)
    return ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)


def _tile_box(traits: _Traits, tile: Tile, anchor: Point) -> tuple[Point, Point]:
    """The middle of a tile object from its position, and its size. A flip mirrors it in place."""
    _, _, tile_width, tile_height = tile.rect_px
    width, height = traits.size_px[0] or float(tile_width), traits.size_px[1] or float(tile_height)
    offset_x = tile.offset_px[0] * width / max(1, tile_width)
    offset_y = tile.offset_px[1] * height / max(1, tile_height)
    middle = (0.5 - anchor[0]) * width + offset_x, (0.5 - anchor[1]) * height + offset_y
    return middle, (width, height)


def _turned(point: Point, degrees: float) -> Point:
    """A point rotated clockwise about the object's position, as Tiled rotates it."""
    angle = math.radians(degrees)
    cosine, sine = math.cos(angle), math.sin(angle)
    return point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine
