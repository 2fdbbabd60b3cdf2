"""Draws a Breadwinner level in ASCII, as a Tiled map whose tile ids are nothing like ours.

#  solid      -  floor      H  ladder     T  ladder top
R Y B G  barriers           r y b g  buttons            p  a red button, pressed
S  start      O  oven       i  ingredient f  flavouring k  key       L  lock
v  life       c  checkpoint m  mould      w  wasp       t  toast
"""

import json
import textwrap

from PIL import Image

from pentacade.games.bread.level import open_level
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.script import expand, read_script
from pentacade.sim.setup import MapFiles

TILE_PX = 32
COLOURS = {"R": "red", "Y": "yellow", "B": "blue", "G": "green"}
TILES = {
    "#": {"solid": True},
    "-": {"floor": True},
    "H": {"ladder": True},
    "T": {"ladder": True, "top": True},
    **{key: {"barrier": True, "solid": True, "color": name} for key, name in COLOURS.items()},
    **{k.lower(): {"button": True, "pressed": False, "color": n} for k, n in COLOURS.items()},
    "p": {"button": True, "pressed": True, "color": "red"},
    "o": {"barrier": True, "solid": False, "color": "red"},
}
OBJECTS = {
    "S": ("start", ""),
    "O": ("oven", ""),
    "i": ("ingredient", ""),
    "f": ("flavouring", "honey"),
    "k": ("key", ""),
    "L": ("lock", ""),
    "v": ("life", ""),
    "c": ("checkpoint", ""),
    "m": ("enemy", "mould"),
    "w": ("enemy", "wasp"),
    "t": ("enemy", "toast"),
}
GIDS = {key: gid for gid, key in enumerate(TILES, 1)}


def properties(values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    return [{"name": k, "type": kinds[type(v)], "value": v} for k, v in values.items()]


def thing(number, cell, kind, name="", /, **values):
    x, y = (part * TILE_PX for part in cell)
    box = {"x": x, "y": y, "width": TILE_PX, "height": TILE_PX}
    return {"id": number, "type": kind, "name": name, **box, "properties": properties(values)}


def room_map(drawing, *, tiles=None, objects=(), **map_properties):
    """`tiles` replaces the properties of some letters; `objects` are added to those drawn."""
    lines = textwrap.dedent(drawing).strip("\n").splitlines()
    size = {"width": max(map(len, lines)), "height": len(lines)}
    cells = {
        (column, row): letter
        for row, line in enumerate(lines)
        for column, letter in enumerate(line.ljust(size["width"]))
    }
    drawn = [(cell, *OBJECTS[letter]) for cell, letter in cells.items() if letter in OBJECTS]
    tile_size = {"tilewidth": TILE_PX, "tileheight": TILE_PX}
    tileset = {
        "firstgid": 1, "name": "room", "image": "room.png", "columns": len(TILES), **tile_size,
        "imagewidth": TILE_PX * len(TILES), "imageheight": TILE_PX, "tilecount": len(TILES),
        "tiles": [
            {"id": GIDS[letter] - 1, "properties": properties(values)}
            for letter, values in (TILES | (tiles or {})).items()
        ],
    }  # fmt: skip
    things = [thing(number, *each) for number, each in enumerate(drawn, 1)] + list(objects)
    data = [GIDS.get(letter, 0) for letter in cells.values()]
    return {
        "type": "map", "orientation": "orthogonal", **size, **tile_size,
        "properties": properties(map_properties), "tilesets": [tileset],
        "layers": [
            {"type": "tilelayer", "name": "tiles", **size, "data": data},
            {"type": "objectgroup", "name": "things", "objects": things},
        ],
    }  # fmt: skip


def room_files(drawing, **options):
    return MapFiles("room.json", {"room.json": json.dumps(room_map(drawing, **options))})


def room_level(drawing, **options):
    return open_level(room_files(drawing, **options))


def room(drawing, **options):
    return BreadWorld.starting(room_level(drawing, **options).layout)


def save_room(path, drawing, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(room_map(drawing, **options)))
    Image.new("RGB", (TILE_PX * len(TILES), TILE_PX), "tan").save(path.parent / "room.png")
    return path


def play(world, script):
    """Plays a script whose lines are parted by semicolons, and returns the kinds of its events."""
    inputs = expand(read_script(script.replace(";", "\n")))
    return [event.kind for given in inputs for event in world.step(given)]


def feet(world):
    """In tiles."""
    return world.hero.x / TILE, world.hero.y / TILE
