"""Maps as they are made for other games: none of our properties, and layers drawn in ASCII.

A digit is that gid, and anything else is empty. Tiles are 16 pixels.
"""

import json

from PIL import Image, ImageDraw

from pentacade.games.bread.level import open_level
from pentacade.sim.setup import MapFiles
from tests.support.bread_rooms import properties

TILE_PX = 16
COLOURS = [
    (40, 160, 60),
    (230, 40, 40),
    (40, 80, 230),
    (240, 220, 30),
    (220, 40, 220),
    (0, 220, 220),
]


def layer(name, drawing, own=None, **fields):
    rows = drawing.split()
    data = [int(letter) if letter.isdigit() else 0 for row in rows for letter in row]
    size = {"width": len(rows[0]), "height": len(rows)}
    fields |= {"properties": properties(own or {}), "opacity": fields.get("opacity", 1)}
    return {"type": "tilelayer", "name": name, "visible": True, "data": data, **size, **fields}


def objects(name, *things, own=None, **fields):
    numbered = [each | {"id": number} for number, each in enumerate(things, 1)]
    fields = {"visible": True, "opacity": 1, "properties": properties(own or {})} | fields
    return {"type": "objectgroup", "name": name, "objects": numbered, **fields}


def box(column, row, kind="", name="", columns=1, rows=1, gid=0, **fields):
    """With a gid it is a tile object, which Tiled places by its foot."""
    size = {"width": columns * TILE_PX, "height": rows * TILE_PX}
    place = {"x": column * TILE_PX, "y": (row + rows if gid else row) * TILE_PX}
    tile = {"gid": gid} if gid else {}
    return {"type": kind, "name": name, "visible": True, **place, **size, **tile, **fields}


def tileset(tiles=None, first=1, image="tiles.png", size_px=(TILE_PX, TILE_PX), **fields):
    """`tiles` gives the fields of some tiles, by gid."""
    width, height = size_px
    return {
        "firstgid": first, "name": image, "image": image, "tilewidth": width, "tileheight": height,
        "imagewidth": width * len(COLOURS), "imageheight": height, "margin": 0, "spacing": 0,
        "columns": len(COLOURS), "tilecount": len(COLOURS), **fields,
        "tiles": [{"id": gid - first, **own} for gid, own in (tiles or {}).items()],
    }  # fmt: skip


def marked(**values):
    return {"properties": properties(values)}


def shaped(x, y, width, height):
    return {"objectgroup": {"objects": [{"x": x, "y": y, "width": width, "height": height}]}}


def their_map(*layers, tiles=None, tilesets=None, own=None, **fields):
    first = next(each for each in layers if "width" in each)
    return {
        "type": "map", "orientation": "orthogonal", "width": first["width"],
        "height": first["height"], "tilewidth": TILE_PX, "tileheight": TILE_PX,
        "layers": list(layers), "tilesets": tilesets or [tileset(tiles)],
        "properties": properties(own or {}), **fields,
    }  # fmt: skip


def level_from(content):
    return open_level(MapFiles("theirs.json", {"theirs.json": json.dumps(content)}))


def save_map(path, content):
    """Each tile is one of `COLOURS`, with a white corner that shows which way up it is."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))
    for each in content["tilesets"]:
        width, height = each["tilewidth"], each["tileheight"]
        sheet = Image.new("RGB", (width * len(COLOURS), height))
        for number, colour in enumerate(COLOURS):
            pen, left = ImageDraw.Draw(sheet), number * width
            pen.rectangle((left, 0, left + width - 1, height), colour)
            pen.rectangle((left, 0, left + width // 2 - 1, height // 4 - 1), "white")
        (path.parent / each["image"]).parent.mkdir(exist_ok=True)
        sheet.save(path.parent / each["image"])
    return path
