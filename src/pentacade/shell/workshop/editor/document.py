"""From Tiled's JSON to a draft, and back.

A draft is written by changing, in the JSON that was opened, only what differs. So whatever else
the map holds is kept, without the editor having to know of it.
"""

import json
import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Generic

from pentacade.shell.texts import _
from pentacade.shell.workshop.editor.draft import Size, Thing
from pentacade.shell.workshop.editor.tiled_json import (
    Json,
    add_layer,
    layers_in,
    objects_in,
    set_property,
    shift,
)
from pentacade.shell.workshop.editor.tools import D
from pentacade.sim.errors import InputError
from pentacade.tiled.document import decode
from pentacade.tiled.meaning import number, sentence
from pentacade.tiled.model import MapObject, TiledMap, Value

_NUMBERS = re.compile(r"\[\n[\d,\s]+\]")
_MAX_OBJECT_ID = 1 << 30


class MapDocument(Generic[D]):
    """An opened map. It gives the first draft, and writes any later one back as JSON."""

    opened: D
    """A subclass reads it."""
    max_size: Size
    object_layer: str
    """The name of the layer that new objects go on."""

    def __init__(self, content: bytes, tiled: TiledMap) -> None:
        """`tiled` is `content` as read. Raises `InputError` for a map that would not stay whole."""
        self.content, self.tiled = content, tiled
        self._text = decode(content)
        if refusal := _refusal(self._text, tiled, self.max_size):
            columns, rows = self.max_size
            raise InputError(refusal.format(file=tiled.path, columns=columns, rows=rows))

    # What a game fills in.

    @property
    def min_size(self) -> Size:
        raise NotImplementedError

    def changed_properties(self, draft: D) -> Mapping[str, Value]:
        """The game's own map properties that a draft has changed."""
        raise NotImplementedError

    def write_tiles(self, root: Json, draft: D) -> None:
        raise NotImplementedError

    def restate(self, entry: Json, found: MapObject, before: Thing, after: Thing) -> None:
        """Bring an object up to date. It has been moved already."""
        raise NotImplementedError

    def describe(self, entry: Json, thing: Thing) -> None:
        """Complete a new object, which has its class and fills its cell."""
        raise NotImplementedError

    # What all documents do alike.

    def root(self) -> Json:
        """A fresh copy of the JSON that was opened."""
        root: Json = json.loads(self._text)
        return root

    def write(self, draft: D) -> bytes:
        root, stated = self.root(), self.tiled.properties
        root["width"], root["height"] = draft.columns, draft.rows
        for name, text in ("title", draft.title), ("hint", draft.hint):
            if text != sentence(stated, name):
                set_property(root, name, text)
        for name, value in self.changed_properties(draft).items():
            set_property(root, name, value)
        self.write_tiles(root, draft)
        self._write_objects(root, draft)
        text = json.dumps(root, indent=1)
        return _NUMBERS.sub(lambda cells: "".join(cells[0].split()), text).encode() + b"\n"

    def _write_objects(self, root: Json, draft: D) -> None:
        """Write the draft's things as objects.

        The floor stays put when a level grows, so in Tiled's terms all else moves down.
        """
        before = {thing.source: thing for thing in self.opened.things}
        originals = [entry for _layer, entry in objects_in(self.root())]
        after: dict[int | None, Thing] = {}
        added = []
        for thing in draft.things:
            if thing.source is None or thing.source in after:
                added.append(thing)
            else:
                after[thing.source] = thing
        drop_px = (draft.rows - self.opened.rows) * self.tiled.tile_size_px[1]
        homes = list(objects_in(root))
        for source, (layer, entry) in enumerate(homes):
            if source not in before:
                shift(entry, y=drop_px)
            elif source in after:
                self._rewrite(entry, source, before[source], after[source])
            else:
                layer["objects"] = [each for each in layer["objects"] if each is not entry]
        for layer in layers_in(root, "imagelayer"):
            shift(layer, offsety=drop_px)
        for object_id, thing in enumerate(added, self._next_object_id(root)):
            if thing.source is None:
                layer, entry = self._layer_for_new_objects(root), self._new_entry(thing)
            else:  # a copy has all that Tiled gave its original
                layer, entry = homes[thing.source][0], deepcopy(originals[thing.source])
                self._rewrite(entry, thing.source, before[thing.source], thing)
            layer["objects"] = [*(layer.get("objects") or ()), entry | {"id": object_id}]
            root["nextobjectid"] = object_id + 1

    def _rewrite(self, entry: Json, source: int, before: Thing, after: Thing) -> None:
        width, height = self.tiled.tile_size_px
        across, down = after.cell[0] - before.cell[0], after.cell[1] - before.cell[1]
        shift(entry, x=across * width, y=down * height)
        self.restate(entry, self.tiled.objects[source], before, after)

    def _new_entry(self, thing: Thing) -> Json:
        (width, height), (column, row) = self.tiled.tile_size_px, thing.cell
        entry: Json = {"id": 0, "name": "", "type": thing.role}
        entry |= {"x": column * width, "y": row * height, "width": width, "height": height}
        entry |= {"rotation": 0, "visible": True}
        self.describe(entry, thing)
        return entry

    def _next_object_id(self, root: Json) -> int:
        stated = number(root.get("nextobjectid", 1))
        taken = max((each.id for each in self.tiled.objects), default=0)
        return max(int(stated) if 1 <= stated <= _MAX_OBJECT_ID else 1, taken + 1)

    def _layer_for_new_objects(self, root: Json) -> Json:
        plain = (
            layer
            for layer in root["layers"]
            if layer["type"] == "objectgroup" and layer.get("name") == self.object_layer
            if not (layer.get("offsetx") or layer.get("offsety"))
        )
        return next(plain, None) or add_layer(root, "objectgroup", self.object_layer)


def blank_map(size: Size, tile_px: int, tileset: str) -> bytes:
    columns, rows = size
    root: Json = {"type": "map", "version": "1.10", "orientation": "orthogonal"}
    root |= {"renderorder": "right-down", "infinite": False, "width": columns, "height": rows}
    root |= {"tilewidth": tile_px, "tileheight": tile_px, "nextlayerid": 1, "nextobjectid": 1}
    root |= {"properties": [], "tilesets": [{"firstgid": 1, "source": tileset}], "layers": []}
    return json.dumps(root).encode()


def _refusal(text: str, tiled: TiledMap, max_size: Size) -> str:
    if not text.lstrip().startswith("{"):
        return _("The editor writes JSON, and {file} is TMX. Save it as JSON in Tiled.")
    root = json.loads(text)
    if root.get("infinite") or any("chunks" in each for each in layers_in(root, "tilelayer")):
        return _("{file} is an infinite map. Turn that off in Tiled’s Map Properties.")
    if tiled.columns > max_size[0] or tiled.rows > max_size[1]:
        return _("{file} is over {columns} by {rows} cells. Edit it in Tiled.")
    entries = [entry for _layer, entry in objects_in(root)]
    is_modern = (
        isinstance(root.get("layers"), list)
        and len(entries) == len(tiled.objects)
        and len(list(layers_in(root, "tilelayer"))) == len(tiled.layers)
        and all(isinstance(each.get("properties", []), list) for each in (root, *entries))
    )
    return "" if is_modern else _("{file} is in an old or unusual form. Save it again in Tiled.")
