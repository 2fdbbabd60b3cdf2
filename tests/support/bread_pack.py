"""Writes a user's Breadwinner pack that is unlike our own: small tiles and a two-frame hero."""

import json

from PIL import Image

TILE_PX = 16
GROUND, SHUT, OPEN, RAISED, PRESSED = (
    (20, 200, 20),
    (20, 20, 220),
    (20, 220, 220),
    (220, 20, 220),
    (220, 220, 20),
)
STANDING, WALKING = (250, 120, 0), (120, 0, 250)

_TILES = {
    "#": (GROUND, {"solid": True}),
    "B": (SHUT, {"barrier": True, "color": "blue", "solid": True}),
    ":": (OPEN, {"barrier": True, "color": "blue", "solid": False}),
    "b": (RAISED, {"button": True, "color": "blue", "pressed": False}),
    "_": (PRESSED, {"button": True, "color": "blue", "pressed": True}),
}
_OBJECTS = {
    "S": "start",
    "O": "oven",
    "f": "flour",
    "h": "honey",
    "+": "life",
    "m": "mould",
    "k": "key",
    "L": "lock",
}


def write_pack(folder, *levels, **map_properties):
    """Each level is drawn in the letters above, one row a line. They are `one`, `two`, `three`."""
    (folder / "sprites").mkdir(parents=True)
    (folder / "tilesets").mkdir()
    _strip([colour for colour, _ in _TILES.values()], TILE_PX, TILE_PX).save(
        folder / "sprites/platforms.png"
    )
    _strip([STANDING, WALKING], 128, 256).save(folder / "sprites/player.png")
    names = ("one", "two", "three")[: len(levels)]
    (folder / "tilesets/levels.txt").write_text("\n".join(names))
    for name, drawing in zip(names, levels, strict=True):
        (folder / f"tilesets/{name}.json").write_text(
            json.dumps(_map(drawing.split(), map_properties))
        )
    return folder


def _strip(colours, width, height):
    strip = Image.new("RGB", (width * len(colours), height))
    for number, colour in enumerate(colours):
        strip.paste(colour, (number * width, 0, (number + 1) * width, height))
    return strip


def _map(rows, properties):
    gids = {letter: gid for gid, letter in enumerate(_TILES, 1)}
    size = {"width": len(rows[0]), "height": len(rows)}
    tile_size = {"tilewidth": TILE_PX, "tileheight": TILE_PX}
    objects = [
        {"name": _OBJECTS[letter], "x": (column + 0.5) * TILE_PX, "y": (row + 0.5) * TILE_PX}
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter in _OBJECTS
    ]
    tileset = {
        "firstgid": 1,
        "image": "../elsewhere/platforms.png",
        "imagewidth": TILE_PX * len(_TILES),
        "imageheight": TILE_PX,
        "columns": len(_TILES),
        "tilecount": len(_TILES),
        "tiles": [
            {"id": n, "properties": _listed(own)} for n, (_, own) in enumerate(_TILES.values())
        ],
    }
    cells = [gids.get(letter, 0) for letters in rows for letter in letters]
    return {
        "type": "map",
        "orientation": "orthogonal",
        **size,
        **tile_size,
        "properties": _listed(properties),
        "tilesets": [tileset | tile_size],
        "layers": [
            {"type": "tilelayer", "name": "tiles", "data": cells, **size},
            {
                "type": "objectgroup",
                "objects": [each | {"id": n} for n, each in enumerate(objects, 1)],
            },
        ],
    }


def _listed(properties):
    return [
        {"name": name, "type": "bool" if isinstance(value, bool) else "string", "value": value}
        for name, value in properties.items()
    ]
