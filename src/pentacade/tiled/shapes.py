"""Reads the corners of polygons, and the collision shapes of tiles."""

from collections.abc import Iterator

from pentacade.sim.errors import InputError
from pentacade.tiled.limits import PARTS, Quota
from pentacade.tiled.model import Box, Point
from pentacade.tiled.node import DocumentNode

_MAX_SHAPES = 32


def read_points(node: DocumentNode, quota: Quota) -> tuple[Point, ...]:
    """The corners of an object that is a polygon or polyline, from its position."""
    return tuple(
        (point.number("x"), point.number("y"))
        for key in ("polygon", "polyline")
        for point in _points(node, key, quota)
    )


def read_shapes(tile: DocumentNode) -> tuple[Box, ...]:
    """The box round each shape from Tiled's collision editor. Damaged ones are none."""
    try:
        shapes = list(tile.child("objectgroup").children("objects"))[:_MAX_SHAPES]
        return tuple(box for box in map(_box_of, shapes) if box[2] or box[3])
    except InputError:
        return ()


def _box_of(shape: DocumentNode) -> Box:
    size = shape.number("width", 0), shape.number("height", 0)
    across, down = zip(*(read_points(shape, Quota()) or ((0, 0), size)), strict=True)
    left, top = shape.number("x", 0) + min(across), shape.number("y", 0) + min(down)
    return left, top, max(across) - min(across), max(down) - min(down)


def _points(node: DocumentNode, key: str, quota: Quota) -> Iterator[DocumentNode]:
    """The points under a key. XML has them as one text, `x,y x,y`."""
    text = node.fields.get(key)
    if not isinstance(text, str):
        yield from node.children(key)
        return
    quota.spend(PARTS, 3 * text.count(" "), node.place)
    for pair in text.split(" "):
        if pair:
            x, _, y = pair.partition(",")
            yield DocumentNode({"x": x, "y": y}, node.place)
