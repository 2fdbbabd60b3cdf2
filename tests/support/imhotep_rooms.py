"""Turns a room drawn in ASCII into a Tiled map.

Lines of `name: value` come first: map properties, `stock: simple 2, timed 3`, `tutor: cat timed`,
`ward: 3,2 6,5` (a rectangle, for wards behind objects), and a digit for an object of your own, as
in `1: saw axis=x travel=5`. The drawing follows, in the marks of TILES and OBJECTS.
"""

import json
import re
import shutil
import textwrap

from pentacade.games.imhotep.folders import ROOMS

TILE_PX = 64
TILES = {"#": 1, "%": 2, "~": 3, "^": 4, "|": 5}
"""Stone, cracked stone, ward, spikes, column."""
OBJECTS = {
    "@": "start",
    "D": "door",
    "+": "ankh",
    "$": "scarab",
    "O": "saw",
    "s": "snake",  # a run of them is one territory
    "<": "shooter direction=left",
    ">": "shooter direction=right",
    "V": "shooter direction=down",
    "A": "shooter direction=up",
    "t": "torch",
    "c": "sarcophagus",
    "j": "jar",
    "w": "winged-sun",
    "b": "bats",
}


def tiled_map(drawing):
    properties, legend, wards, rows = _read(drawing)
    columns = len(rows[0])
    stone, air, objects = [], [], []
    for row, line in enumerate(rows):
        if len(line) != columns:
            raise ValueError(f"row {row} has {len(line)} cells, but row 0 has {columns}")
        for column, mark in enumerate(line):
            if mark not in (*TILES, *legend, "."):
                raise ValueError(f"the mark {mark!r} at {column},{row} means nothing")
            is_shooter = legend.get(mark, "").startswith("shooter")
            stone.append(TILES["#"] if is_shooter else TILES.get(mark, 0) * (mark != "~"))
            is_warded = mark == "~" or ((column, row) in wards and mark not in "#%^")
            air.append(TILES["~"] * (is_warded and not is_shooter))
            if mark in legend and line[max(column - 1, 0) : column + 1] != "ss":
                cells = len(re.match("s+|.", line[column:])[0])
                objects.append(_object(len(objects) + 1, legend[mark], column, row, cells))
    layer = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    tiles = {**layer, "type": "tilelayer", "width": columns, "height": len(rows)}
    return {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": columns,
        "height": len(rows),
        "tilewidth": TILE_PX,
        "tileheight": TILE_PX,
        "nextlayerid": 4,
        "nextobjectid": len(objects) + 1,
        "properties": _properties(properties),
        "tilesets": [{"firstgid": 1, "source": "tiles.tsj"}],
        "layers": [
            {"id": 1, "name": "Stone", **tiles, "data": stone},
            {"id": 2, "name": "Wards", **tiles, "data": air},
            {"id": 3, "name": "Objects", **layer, "type": "objectgroup", "objects": objects},
        ],
    }


def write_room(drawing, path):
    """Saves the map, with the tileset beside it."""
    path.write_text(json.dumps(tiled_map(drawing)), encoding="utf-8")
    shutil.copy(ROOMS / "tiles.tsj", path.parent)
    return path


def _read(drawing):
    properties, legend, wards, rows = {}, dict(OBJECTS), set(), []
    for line in textwrap.dedent(drawing).strip().splitlines():
        name, colon, value = (part.strip() for part in line.partition(":"))
        if not colon:
            rows += [name] if name else []
        elif name == "stock":
            pairs = (part.split() for part in value.split(","))
            properties |= {f"stock_{kind}": count for kind, count in pairs}
        elif name == "tutor":
            legend["T"] = "tutor kind={} dialog={}".format(*value.split())
        elif name == "ward":
            left, top, right, bottom = map(int, re.findall(r"\d+", value))
            wards |= {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}
        else:
            (legend if len(name) == 1 else properties)[name] = value
    return properties, legend, wards, rows


def _object(number, description, column, row, cells):
    kind, *settings = description.split()
    found = {"id": number, "name": "", "type": kind, "x": column * TILE_PX, "y": row * TILE_PX}
    found |= {"width": cells * TILE_PX, "height": TILE_PX, "rotation": 0, "visible": True}
    if settings:
        found["properties"] = _properties(dict(setting.split("=") for setting in settings))
    return found


def _properties(values):
    def typed(text):
        if re.fullmatch(r"-?\d+", text):
            return {"type": "int", "value": int(text)}
        if re.fullmatch(r"-?\d*\.\d+", text):
            return {"type": "float", "value": float(text)}
        return {"type": "string", "value": text}

    return [{"name": name, **typed(text)} for name, text in sorted(values.items())]
