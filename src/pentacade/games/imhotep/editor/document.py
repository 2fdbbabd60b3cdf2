"""A room's map, read as a draft and written back."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pentacade.games.imhotep.editor.draft import MAX_SIZE, MIN_SIZE, RoomDraft
from pentacade.games.imhotep.editor.tile_layers import TileLayers
from pentacade.games.imhotep.level import CLUSTERS
from pentacade.games.imhotep.map_objects import read_things
from pentacade.games.imhotep.map_tiles import read_terrain
from pentacade.games.imhotep.rules.layout import KINDS, WAYS
from pentacade.games.imhotep.rules.stock import MAX_OF_A_KIND
from pentacade.shell.workshop.editor.document import MapDocument
from pentacade.shell.workshop.editor.draft import Size, Thing
from pentacade.shell.workshop.editor.tiled_json import (
    Json,
    is_shaped,
    objects_in,
    set_property,
    shift,
)
from pentacade.tiled.meaning import number, sentence
from pentacade.tiled.model import MapObject, Properties, TiledMap, Value


class RoomDocument(MapDocument[RoomDraft]):
    """An opened room."""

    max_size = MAX_SIZE
    object_layer = "Objects"

    def __init__(self, content: bytes, tiled: TiledMap, tileset: Mapping[str, Any]) -> None:
        """`tileset` is embedded if the map lacks a tile to paint."""
        super().__init__(content, tiled)
        self._tiles = TileLayers(tiled, tileset)
        stock = {
            kind: _whole(tiled.properties, f"stock_{kind}", 0, MAX_OF_A_KIND) for kind in KINDS
        }
        self.opened = RoomDraft(
            tiled.columns,
            tiled.rows,
            self._tiles.squares,
            tuple(self._read_things()),
            sentence(tiled.properties, "title"),
            sentence(tiled.properties, "hint"),
            {kind: count for kind, count in stock.items() if count},
            _whole(tiled.properties, "level", 1, CLUSTERS),
            _whole(tiled.properties, "par", 0, MAX_OF_A_KIND),
        )

    @property
    def min_size(self) -> Size:
        """The smallest size that cuts off none of the tiles that the editor does not show."""
        columns, rows = self._tiles.extent_of_the_unknown()
        return max(columns, MIN_SIZE[0]), max(rows, MIN_SIZE[1])

    def changed_properties(self, draft: RoomDraft) -> Mapping[str, Value]:
        counts = [(f"stock_{kind}", draft.stock.get(kind, 0), 0) for kind in KINDS]
        return {
            name: count
            for name, count, default in (("level", draft.look, 1), ("par", draft.par, 0), *counts)
            if count != number(self.tiled.properties.get(name, default))
        }

    def write_tiles(self, root: Json, draft: RoomDraft) -> None:
        self._tiles.write(root, draft)

    def restate(self, entry: Json, found: MapObject, before: Thing, after: Thing) -> None:
        if after.reach != before.reach:
            # By how far its corner lay from its cell's, because its layer may have an offset.
            (width, height), (column, row) = self.tiled.tile_size_px, before.cell
            (x, y), (old_width, old_height) = found.centre_px, found.size_px
            shift(entry, x=column * width - x + old_width / 2, y=row * height - y + old_height / 2)
            entry.pop("point", None)
            self._stretch(entry, after)
        # One that names no direction would turn by itself as the stone round it changes.
        if after.heading and found.properties.get("direction") != WAYS[after.heading]:
            set_property(entry, "direction", WAYS[after.heading])

    def describe(self, entry: Json, thing: Thing) -> None:
        self._stretch(entry, thing)
        if thing.heading:
            set_property(entry, "direction", WAYS[thing.heading])

    def _read_things(self) -> Iterator[Thing]:
        tiled = self.tiled
        grid = read_terrain(tiled).grid
        entries = [entry for _layer, entry in objects_in(self.root())]
        for source, (found, entry) in enumerate(zip(tiled.objects, entries, strict=True)):
            read = read_things(replace(tiled, objects=(found,)), grid, [])
            for role in (role for role, cells in read.cells.items() if cells):
                first = last = read.cells[role][0]
                heading = None
                if read.tracks:
                    first, last, _speed = read.tracks[0]
                elif read.territories:
                    left, right, row = read.territories[0]
                    first, last = (left, row), (right, row)
                elif read.shooters:
                    first = last = read.shooters[0].cell
                    heading = read.shooters[0].heading
                reach = last[0] - first[0], last[1] - first[1]
                kind = "".join(tutor.kind for tutor in read.tutors)
                yield Thing(role, first, reach, heading, source, is_shaped(entry), kind)

    def _stretch(self, entry: Json, thing: Thing) -> None:
        (width, height), (across, down) = self.tiled.tile_size_px, thing.reach
        entry["width"] = width * (across + 1 if thing.role == "snake" else 1)
        entry["height"] = height
        if thing.role == "saw":
            set_property(entry, "axis", "y" if down else "x")
            set_property(entry, "travel", across + down)


def _whole(properties: Properties, name: str, low: int, high: int) -> int:
    """A property as an integer. One out of range counts as `low`, and the first save mends it."""
    value = number(properties.get(name, low))
    return int(value) if low <= value <= high else low
