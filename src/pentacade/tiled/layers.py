"""Flattens groups, and lays the tile layers of a finite or infinite map on one grid."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any

from pentacade.sim.errors import InputError
from pentacade.sim.words import _
from pentacade.tiled.cells import read_cells
from pentacade.tiled.limits import CELLS, CHUNK_CELLS, CHUNKS, LAYERS, NESTED_GROUPS, Quota
from pentacade.tiled.model import (
    GID_MASK,
    NO_TINT,
    ImageLayer,
    Layer,
    ObjectLayer,
    Point,
    Properties,
    TileLayer,
)
from pentacade.tiled.node import DocumentNode, Location, quoted
from pentacade.tiled.paths import referenced_path
from pentacade.tiled.properties import read_properties

_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True, slots=True)
class FlatLayer:
    """A layer of any type, with what it inherits from its groups."""

    node: DocumentNode
    type: str = "group"
    common: Layer = field(default_factory=Layer)

    def with_cells(self, order: int, cells: Sequence[int]) -> TileLayer:
        return TileLayer(**self._fields(order), cells=cells)

    def as_objects(self, order: int) -> ObjectLayer:
        sorts_by_y = self.node.word_or("draworder") != "index"
        return ObjectLayer(**self._fields(order), sorts_by_y=sorts_by_y)

    def as_image(self, order: int, shift_px: Point) -> ImageLayer:
        """This layer as an image. `shift_px` is how far the map was moved to begin at (0, 0)."""
        node, (x, y) = self.node, self.common.offset_px
        image = ""
        with suppress(InputError):
            image = referenced_path(node, "image")
        # Before Tiled 0.15, an image layer had a position in place of an offset.
        x, y = x + node.number_or("x", 0) + shift_px[0], y + node.number_or("y", 0) + shift_px[1]
        across, down = (node.word_or(key) in ("true", "1") for key in ("repeatx", "repeaty"))
        key = node.colour("transparentcolor")
        common: dict[str, Any] = {**self._fields(order), "offset_px": (x, y)}
        return ImageLayer(
            **common,
            image=image,
            repeats=(across, down),
            colour_key=key[0] if key else None,
        )

    def _fields(self, order: int) -> dict[str, Any]:
        common = {each.name: getattr(self.common, each.name) for each in fields(Layer)}
        return common | {"order": order}


@dataclass(frozen=True, slots=True)
class Area:
    """A rectangle of cells, in Tiled's own coordinates."""

    left: int
    top: int
    columns: int
    rows: int


LayerCells = tuple[Area, list[Sequence[int]]]
"""The area of the whole map, and each tile layer's cells over it."""


def flatten(group: FlatLayer, quota: Quota, depth: int = 0) -> Iterator[FlatLayer]:
    """The layers in a map or group, from the bottom up."""
    if depth > NESTED_GROUPS:
        raise group.node.place.refuse(
            _("groups are nested more than {depth} deep").format(depth=NESTED_GROUPS),
            _("flatten them with Layer > Group > Ungroup Layers in Tiled"),
        )
    for child in group.node.children("layers"):
        quota.spend(LAYERS, 1, child.place)
        label = _("layer {name}").format(name=quoted(child.text("name")))
        node = child.at(Location(child.place.path, (label,)))
        layer = FlatLayer(node, _type_of(node), _inherit(group.common, node))
        if layer.type == "group":
            yield from flatten(layer, quota, depth + 1)
        else:
            yield layer


def _inherit(group: Layer, node: DocumentNode) -> Layer:
    (left_px, top_px), (across, down) = group.offset_px, group.parallax
    tint, tint_opacity = node.colour("tintcolor") or (NO_TINT, 1.0)
    channels = ((tint >> at & 255) * (group.tint >> at & 255) // 255 << at for at in (0, 8, 16))
    return Layer(
        name=node.text("name"),
        kind=node.word_or("class"),
        visible=group.visible and node.flag("visible", True),
        opacity=group.opacity * min(1.0, max(0.0, node.number("opacity", 1.0))) * tint_opacity,
        offset_px=(left_px + node.number("offsetx", 0.0), top_px + node.number("offsety", 0.0)),
        parallax=(across * node.number_or("parallaxx", 1), down * node.number_or("parallaxy", 1)),
        tint=sum(channels),
        blend_mode=node.word_or("mode", group.blend_mode),
        properties={**group.properties, **_own_properties(node)},
    )


def _own_properties(layer: DocumentNode) -> Properties:
    """A layer's properties. A bad one refuses only a tile layer, as in the first release."""
    try:
        return read_properties(layer)
    except InputError:
        if _type_of(layer) == "tilelayer":
            raise
        return {}


def _type_of(layer: DocumentNode) -> str:
    name = layer.text("type").strip().lower()
    if name not in _TYPES:
        raise layer.place.refuse(
            _("{name} is not a type of layer that Tiled writes").format(name=quoted(name))
        )
    return name


def read_grid(root: DocumentNode, layers: Sequence[DocumentNode], quota: Quota) -> LayerCells:
    if is_infinite(root, layers):
        return _infinite_grid(root, layers, quota)
    area = _stated_area(root)
    _spend_cells(root, area, len(layers), quota)
    return area, [_resized(layer, area, quota) for layer in layers]


def is_infinite(root: DocumentNode, layers: Sequence[DocumentNode]) -> bool:
    return root.flag("infinite", False) or any(layer.has("chunks") for layer in layers)


def _resized(layer: DocumentNode, area: Area, quota: Quota) -> Sequence[int]:
    """A layer's cells over the map. One of another size is cut or padded at its right and foot."""
    own = Area(0, 0, layer.whole("width", area.columns), layer.whole("height", area.rows))
    if own == area:
        return _cells(layer, layer, area)
    quota.spend(CELLS, max(own.columns * own.rows - area.columns * area.rows, 0), layer.place)
    cells, kept = _cells(layer, layer, own), min(own.columns, area.columns)
    resized = [0] * (area.columns * area.rows)
    for row in range(min(own.rows, area.rows)):
        start, own_start = row * area.columns, row * own.columns
        resized[start : start + kept] = cells[own_start : own_start + kept]
    return tuple(resized)


def _stated_area(root: DocumentNode) -> Area:
    return Area(0, 0, root.whole("width", minimum=1), root.whole("height", minimum=1))


def _spend_cells(root: DocumentNode, area: Area, layer_count: int, quota: Quota) -> None:
    noun = _("tile layer") if layer_count == 1 else _("tile layers")
    place = root.place.inside(
        _("{layer_count} {noun} of {columns} x {rows}").format(
            layer_count=layer_count, noun=noun, columns=area.columns, rows=area.rows
        )
    )
    quota.spend(CELLS, area.columns * area.rows * max(1, layer_count), place)


def _cells(holder: DocumentNode, layer: DocumentNode, area: Area) -> Sequence[int]:
    cells = read_cells(holder, layer, area.columns, area.rows)
    # Flipping a selection can leave flip bits on its empty cells.
    if any(cell and not cell & GID_MASK for cell in set(cells)):
        return tuple(cell if cell & GID_MASK else 0 for cell in cells)
    return tuple(cells)


@dataclass(frozen=True, slots=True)
class _Chunk:
    area: Area
    cells: Sequence[int]


def _infinite_grid(root: DocumentNode, layers: Sequence[DocumentNode], quota: Quota) -> LayerCells:
    chunks = [list(_used_chunks(layer, quota)) for layer in layers]
    areas = [chunk.area for layer in chunks for chunk in layer]
    area = _around(areas) if areas else _stated_area(root)
    _spend_cells(root, area, len(layers), quota)
    return area, [_paste(layer, area) for layer in chunks]


def _used_chunks(layer: DocumentNode, quota: Quota) -> Iterator[_Chunk]:
    """A layer's chunks, each cropped to its tiles. Some tools write the layer as one piece."""
    data = layer.fields.get("data")
    in_one_piece = not layer.has("chunks") and (data.strip() if isinstance(data, str) else data)
    for node in [layer] if in_one_piece else layer.children("chunks"):
        left, top = node.whole("x", 0, minimum=None), node.whole("y", 0, minimum=None)
        area = Area(left, top, node.whole("width", minimum=1), node.whole("height", minimum=1))
        place = node.place.inside(_("chunk at ({left}, {top})").format(left=left, top=top))
        quota.spend(CHUNKS, 1, place)
        quota.spend(CHUNK_CELLS, area.columns * area.rows, place)
        cells = _cells(node.at(place), layer, area)
        if any(cells):
            yield _crop(_Chunk(area, cells))


def _crop(chunk: _Chunk) -> _Chunk:
    cells, width = chunk.cells, chunk.area.columns
    top = next(index for index, cell in enumerate(cells) if cell) // width
    bottom = next(index for index in reversed(range(len(cells))) if cells[index]) // width
    left = next(column for column in range(width) if any(cells[column::width]))
    right = next(column for column in reversed(range(width)) if any(cells[column::width]))
    kept: list[int] = []
    for row in range(top, bottom + 1):
        kept += cells[row * width + left : row * width + right + 1]
    area = Area(chunk.area.left + left, chunk.area.top + top, right - left + 1, bottom - top + 1)
    return _Chunk(area, kept)


def _around(areas: Sequence[Area]) -> Area:
    left, top = min(area.left for area in areas), min(area.top for area in areas)
    right = max(area.left + area.columns for area in areas)
    bottom = max(area.top + area.rows for area in areas)
    return Area(left, top, right - left, bottom - top)


def _paste(chunks: Sequence[_Chunk], onto: Area) -> Sequence[int]:
    cells = [0] * (onto.columns * onto.rows)
    for chunk in chunks:
        width = chunk.area.columns
        for row in range(chunk.area.rows):
            start = (chunk.area.top + row - onto.top) * onto.columns + chunk.area.left - onto.left
            cells[start : start + width] = chunk.cells[row * width : (row + 1) * width]
    return tuple(cells)
