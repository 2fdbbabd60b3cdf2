"""Small changes to a map in Tiled's JSON."""

import base64
import gzip
import struct
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

from pentacade.tiled.meaning import number, word
from pentacade.tiled.model import Value

Json = dict[str, Any]

_SHAPES = ("gid", "template", "polygon", "polyline", "text", "rotation")
_TYPES = {str: "string", bool: "bool", int: "int", float: "float"}


def layers_in(group: Json, kind: str = "") -> Iterator[Json]:
    """The layers of one type, or all, from the bottom up and inside groups too."""
    for layer in group.get("layers") or ():
        if kind in ("", word(layer["type"])):
            yield layer
        if word(layer["type"]) == "group":
            yield from layers_in(layer, kind)


def add_layer(root: Json, kind: str, name: str) -> Json:
    ids = [root.get("nextlayerid"), *(each.get("id") for each in layers_in(root))]
    layer_id = max((each for each in ids if isinstance(each, int)), default=0) + 1
    layer = {"id": layer_id, "name": name, "type": kind}
    layer |= {"x": 0, "y": 0, "opacity": 1, "visible": True}
    root["layers"].append(layer)
    root["nextlayerid"] = layer_id + 1
    return layer


def set_property(owner: Json, name: str, value: Value) -> None:
    """Set a custom property.

    One that is there keeps its place, its spelling and its custom type.
    """
    entries = owner.setdefault("properties", [])
    named = [each for each in entries if word(each.get("name")) == name]
    if not named:
        entries.append(entry := {"name": name})
        named = [entry]
    for each in named:
        each.update(type=_TYPES[type(value)], value=value)


def objects_in(root: Json) -> Iterator[tuple[Json, Json]]:
    """The objects with their layers, in the order in which the map reader gives them."""
    for layer in layers_in(root, "objectgroup"):
        yield from ((layer, entry) for entry in layer.get("objects") or ())


def is_shaped(entry: Json) -> bool:
    """Whether an object is more than a plain rectangle, so that a new width would spoil it."""
    return any(map(entry.get, _SHAPES))


def shift(entry: Json, **amounts_px: float) -> None:
    for key, amount_px in amounts_px.items():
        if amount_px:
            value = number(entry.get(key) or 0) + amount_px
            entry[key] = int(value) if value.is_integer() else value


def embed_tileset(root: Json, tileset: Mapping[str, Any], highest_gid: int) -> int:
    """Add a tileset after the map's own, and give its first gid."""
    others = root.get("tilesets") or []
    ends = (int(each["firstgid"]) + int(each.get("tilecount") or 1) for each in others)
    first_gid = max(highest_gid + 1, *ends, 1)
    ours = {key: tileset[key] for key in sorted(tileset.keys() - {"type", "version"})}
    root["tilesets"] = [*others, {"firstgid": first_gid, **ours}]
    return first_gid


def encoded_cells(layer: Json, cells: list[int]) -> str | list[int]:
    """The cells, in the encoding that the layer had."""
    if word(layer.get("encoding")) != "base64":
        return cells
    packed = struct.pack(f"<{len(cells)}I", *cells)
    match word(layer.get("compression")):
        case "zlib":
            packed = zlib.compress(packed)
        case "gzip":
            packed = gzip.compress(packed, mtime=0)
    return base64.b64encode(packed).decode()
