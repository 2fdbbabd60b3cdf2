"""Flattens groups, and lays the tile layers of a finite or infinite map on one grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pentacade.tiled.cells import read_cells
from pentacade.tiled.limits import CELLS, CHUNK_CELLS, CHUNKS, LAYERS, NESTED_GROUPS, Quota
from pentacade.tiled.model import GID_MASK, TileLayer
from pentacade.tiled.node import DocumentNode, Location, quoted
from pentacade.tiled.properties import read_properties

_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True, slots=True)
class FlatLayer:
    """A layer of any type, with what it inherits from its groups."""

    node: DocumentNode
    type: str = "group"
    visible: bool = True
    opacity: float = 1.0
    offset_px: tuple[float, float] = (0.0, 0.0)

    def with_cells(self, cells: Sequence[int]) -> TileLayer:
        name, properties = self.node.text("name"), read_properties(self.node)
        return TileLayer(name, cells, self.visible, self.opacity, self.offset_px, properties)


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
            f"groups are nested more than {NESTED_GROUPS} deep",
            "flatten them with Layer > Group > Ungroup Layers in Tiled",
        )
    for child in group.node.children("layers"):
        quota.spend(LAYERS, 1, child.place)
        node = child.at(Location(child.place.path, (f"layer {quoted(child.text('name'))}",)))
        left_px, top_px = group.offset_px
        layer = FlatLayer(
            node,
            _type_of(node),
            group.visible and node.flag("visible", True),
            group.opacity * min(1.0, max(0.0, node.number("opacity", 1.0))),
            (left_px + node.number("offsetx", 0.0), top_px + node.number("offsety", 0.0)),
        )
        if layer.type == "group":
            yield from flatten(layer, quota, depth + 1)
        else:
            yield layer


def _type_of(layer: DocumentNode) -> str:
    name = layer.text("type").strip().lower()
    if name not in _TYPES:
        raise layer.place.refuse(f"{quoted(name)} is not a type of layer that Tiled writes")
    return name


def read_grid(root: DocumentNode, layers: Sequence[DocumentNode], quota: Quota) -> LayerCells:
    if root.flag("infinite", False) or any(layer.has("chunks") for layer in layers):
        return _infinite_grid(root, layers, quota)
    area = _stated_area(root)
    _spend_cells(root, area, len(layers), quota)
    for layer in layers:
        columns, rows = layer.whole("width", area.columns), layer.whole("height", area.rows)
        if (columns, rows) != (area.columns, area.rows):
            raise layer.place.refuse(
                f"it is {columns} x {rows} cells, but the map is {area.columns} x {area.rows}",
                "give both one size with Map > Resize Map in Tiled",
            )
    return area, [_cells(layer, layer, area) for layer in layers]


def _stated_area(root: DocumentNode) -> Area:
    return Area(0, 0, root.whole("width", minimum=1), root.whole("height", minimum=1))


def _spend_cells(root: DocumentNode, area: Area, layer_count: int, quota: Quota) -> None:
    noun = "tile layer" if layer_count == 1 else "tile layers"
    place = root.place.inside(f"{layer_count} {noun} of {area.columns} x {area.rows}")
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
        place = node.place.inside(f"chunk at ({left}, {top})")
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
