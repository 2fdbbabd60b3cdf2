"""From Tiled's JSON to a draft, and back.

A draft is written by changing, in the JSON that was opened, only what differs. So whatever else
the map holds is kept, without the editor having to know of it.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pentacade.games.imhotep.editor.draft import MAX_SIZE, MIN_SIZE, Draft, Size, Thing
from pentacade.games.imhotep.editor.tile_layers import TileLayers
from pentacade.games.imhotep.editor.tiled_json import Json, add_layer, layers_in, set_property
from pentacade.games.imhotep.level import CLUSTERS
from pentacade.games.imhotep.map_objects import read_things
from pentacade.games.imhotep.map_tiles import read_terrain
from pentacade.games.imhotep.rules.layout import HEADINGS, KINDS
from pentacade.games.imhotep.rules.stock import MAX_OF_A_KIND
from pentacade.shell.texts import _
from pentacade.sim.errors import InputError
from pentacade.tiled.document import decode
from pentacade.tiled.meaning import number, sentence
from pentacade.tiled.model import MapObject, Properties, TiledMap

_WAYS = {heading: way for way, heading in HEADINGS.items()}
_SHAPES = ("gid", "template", "polygon", "polyline", "text", "rotation")
_NUMBERS = re.compile(r"\[\n[\d,\s]+\]")


class Document:
    """An opened map. It gives the first draft, and writes any later one back as JSON."""

    def __init__(self, content: bytes, tiled: TiledMap, tileset: Mapping[str, Any]) -> None:
        """`tiled` is `content` as read. `tileset` is embedded if the map lacks a tile to paint.

        Raises `InputError` for a map that could not be kept whole.
        """
        self._text, self._tiled = decode(content), tiled
        _check(self._text, tiled)
        self._tiles = TileLayers(tiled, tileset)
        stock = {
            kind: _whole(tiled.properties, f"stock_{kind}", 0, MAX_OF_A_KIND) for kind in KINDS
        }
        self.opened = Draft(
            tiled.columns,
            tiled.rows,
            self._tiles.squares,
            tuple(self._read_things()),
            {kind: count for kind, count in stock.items() if count},
            sentence(tiled.properties, "title"),
            sentence(tiled.properties, "hint"),
            _whole(tiled.properties, "level", 1, CLUSTERS),
        )

    @property
    def min_size(self) -> Size:
        """The smallest size that cuts off none of the tiles that the editor does not show."""
        columns, rows = self._tiles.extent_of_the_unknown()
        return max(columns, MIN_SIZE[0]), max(rows, MIN_SIZE[1])

    def write(self, draft: Draft) -> bytes:
        root: Json = json.loads(self._text)
        root["width"], root["height"] = draft.columns, draft.rows
        self._write_properties(root, draft)
        self._tiles.write(root, draft)
        self._write_objects(root, draft)
        text = json.dumps(root, indent=1)
        return _NUMBERS.sub(lambda cells: "".join(cells[0].split()), text).encode() + b"\n"

    def _read_things(self) -> Iterator[Thing]:
        tiled = self._tiled
        grid = read_terrain(tiled).grid
        entries = [entry for _layer, entry in _objects_in(json.loads(self._text))]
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
                is_rigid = any(map(entry.get, _SHAPES))
                kind = "".join(tutor.kind for tutor in read.tutors)
                yield Thing(role, first, reach, heading, source, is_rigid, kind)

    def _write_properties(self, root: Json, draft: Draft) -> None:
        stated = self._tiled.properties
        for name, text in ("title", draft.title), ("hint", draft.hint):
            if text != sentence(stated, name):
                set_property(root, name, text)
        counts = [(f"stock_{kind}", draft.stock.get(kind, 0), 0) for kind in KINDS]
        for name, count, default in ("level", draft.look, 1), *counts:
            if count != number(stated.get(name, default)):
                set_property(root, name, count)

    def _write_objects(self, root: Json, draft: Draft) -> None:
        """The floor stays put when a room grows, so in Tiled's terms all else moves down."""
        before = {thing.source: thing for thing in self.opened.things}
        after = {thing.source: thing for thing in draft.things}
        drop_px = (draft.rows - self.opened.rows) * self._tiled.tile_size_px[1]
        entries = list(_objects_in(root))
        for source, (layer, entry) in enumerate(entries):
            if source not in before:
                _shift(entry, y=drop_px)
            elif source in after:
                self._rewrite(entry, self._tiled.objects[source], before[source], after[source])
            else:
                layer["objects"] = [each for each in layer["objects"] if each is not entry]
        for layer in layers_in(root, "imagelayer"):
            _shift(layer, offsety=drop_px)
        if new := [thing for thing in draft.things if thing.source is None]:
            self._add_objects(root, new)

    def _rewrite(self, entry: Json, found: MapObject, before: Thing, after: Thing) -> None:
        width, height = self._tiled.tile_size_px
        if after.reach == before.reach:
            across, down = after.cell[0] - before.cell[0], after.cell[1] - before.cell[1]
            _shift(entry, x=across * width, y=down * height)
        else:
            # By how far its corner moves, because its layer may have an offset.
            (x, y), (old_width, old_height) = found.centre_px, found.size_px
            left, top = x - old_width / 2, y - old_height / 2
            _shift(entry, x=after.cell[0] * width - left, y=after.cell[1] * height - top)
            entry.pop("point", None)
            self._stretch(entry, after)
        # One that names no direction would turn by itself as the stone round it changes.
        if after.heading and found.properties.get("direction") != _WAYS[after.heading]:
            set_property(entry, "direction", _WAYS[after.heading])

    def _add_objects(self, root: Json, things: list[Thing]) -> None:
        plain = (
            layer
            for layer in root["layers"]
            if layer["type"] == "objectgroup" and layer.get("name") == "Objects"
            if not (layer.get("offsetx") or layer.get("offsety"))
        )
        layer = next(plain, None) or add_layer(root, "objectgroup", "Objects")
        width, height = self._tiled.tile_size_px
        taken = max((each.id for each in self._tiled.objects), default=0)
        first_id = max(_whole(root, "nextobjectid", 1, 1 << 30), taken + 1)
        for object_id, thing in enumerate(things, first_id):
            entry: Json = {"id": object_id, "name": "", "type": thing.role}
            entry |= {"x": thing.cell[0] * width, "y": thing.cell[1] * height}
            self._stretch(entry, thing)
            if thing.heading:
                set_property(entry, "direction", _WAYS[thing.heading])
            entry |= {"rotation": 0, "visible": True}
            layer["objects"] = [*(layer.get("objects") or ()), entry]
        root["nextobjectid"] = first_id + len(things)

    def _stretch(self, entry: Json, thing: Thing) -> None:
        (width, height), (across, down) = self._tiled.tile_size_px, thing.reach
        entry["width"] = width * (across + 1 if thing.role == "snake" else 1)
        entry["height"] = height
        if thing.role == "saw":
            set_property(entry, "axis", "y" if down else "x")
            set_property(entry, "travel", across + down)


def blank_map(size: Size, tile_px: int, tileset: str) -> bytes:
    columns, rows = size
    root: Json = {"type": "map", "version": "1.10", "orientation": "orthogonal"}
    root |= {"renderorder": "right-down", "infinite": False, "width": columns, "height": rows}
    root |= {"tilewidth": tile_px, "tileheight": tile_px, "nextobjectid": 1}
    root |= {"tilesets": [{"firstgid": 1, "source": tileset}], "layers": []}
    return json.dumps(root).encode()


def _check(text: str, tiled: TiledMap) -> None:
    if refusal := _refusal(text, tiled):
        raise InputError(refusal.format(file=tiled.path, columns=MAX_SIZE[0], rows=MAX_SIZE[1]))


def _refusal(text: str, tiled: TiledMap) -> str:
    if not text.lstrip().startswith("{"):
        return _("The editor writes JSON, and {file} is TMX. Save it as JSON in Tiled.")
    root = json.loads(text)
    if root.get("infinite") or any("chunks" in each for each in layers_in(root, "tilelayer")):
        return _("{file} is an infinite map. Turn that off in Tiled’s Map Properties.")
    if tiled.columns > MAX_SIZE[0] or tiled.rows > MAX_SIZE[1]:
        return _("{file} is over {columns} by {rows} cells. Edit it in Tiled.")
    entries = [entry for _layer, entry in _objects_in(root)]
    is_modern = (
        isinstance(root.get("layers"), list)
        and len(entries) == len(tiled.objects)
        and len(list(layers_in(root, "tilelayer"))) == len(tiled.layers)
        and all(isinstance(each.get("properties", []), list) for each in (root, *entries))
    )
    return "" if is_modern else _("{file} is in an old or unusual form. Save it again in Tiled.")


def _objects_in(root: Json) -> Iterator[tuple[Json, Json]]:
    """The objects with their layers, in the order in which the map reader gives them."""
    for layer in layers_in(root, "objectgroup"):
        yield from ((layer, entry) for entry in layer.get("objects") or ())


def _shift(entry: Json, **amounts_px: float) -> None:
    for key, amount_px in amounts_px.items():
        if amount_px:
            value = number(entry.get(key) or 0) + amount_px
            entry[key] = int(value) if value.is_integer() else value


def _whole(properties: Properties, name: str, low: int, high: int) -> int:
    """A property as an integer. One out of range counts as `low`, and the first save mends it."""
    value = number(properties.get(name, low))
    return int(value) if low <= value <= high else low
