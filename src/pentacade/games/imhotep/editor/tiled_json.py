"""Small changes to a map in Tiled's JSON."""

from collections.abc import Iterator
from typing import Any

from pentacade.tiled.meaning import word

Json = dict[str, Any]


def layers_in(group: Json, kind: str = "") -> Iterator[Json]:
    """Of one type, or all, from the bottom up and inside groups too."""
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


def set_property(owner: Json, name: str, value: int | str) -> None:
    """One that is there keeps its place, its spelling and its custom type."""
    entries = owner.setdefault("properties", [])
    named = [each for each in entries if word(each.get("name")) == name]
    if not named:
        entries.append(entry := {"name": name})
        named = [entry]
    for each in named:
        each.update(type="string" if isinstance(value, str) else "int", value=value)
