"""Which tile sits where in `platforms.png`, and the Tiled tileset that says how each behaves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

TILE_PX = 128
COLUMNS = 10
ROWS = 15
WORLDS = ("bakery", "cellar", "rooftops")

OPEN_TOP, OPEN_RIGHT, OPEN_BOTTOM, OPEN_LEFT = 1, 2, 4, 8
#: The open sides of a world's twenty ground tiles: every combination, then variants of the two
#: that maps use most.
GROUND_MASKS = (*range(16), 0, 0, OPEN_TOP, OPEN_TOP)
#: The open sides of its four one-way floors: left end, middle, right end, single.
FLOOR_MASKS = (OPEN_LEFT, 0, OPEN_RIGHT, OPEN_LEFT | OPEN_RIGHT)


@dataclass(frozen=True)
class ColourTiles:
    solid_barrier: int
    open_barrier: int
    raised_button: int
    pressed_button: int


COLOUR_TILES = {
    "red": ColourTiles(8, 18, 20, 21),
    "yellow": ColourTiles(28, 38, 40, 41),
    "blue": ColourTiles(9, 19, 30, 31),
    "green": ColourTiles(29, 39, 50, 51),
}


@dataclass(frozen=True)
class WorldTiles:
    ladder_top: int
    ladder: int
    first_floor: int
    first_ground: int
    first_decoration: int


WORLD_TILES = {
    world: WorldTiles(n, 10 + n, 3 + 10 * n, 60 + 20 * n, 120 + 10 * n)
    for n, world in enumerate(WORLDS)
}

#: Each later world has a sheet and a tileset of its own, so that only its levels load them.
LATER_WORLDS = ("mill", "ice-house", "night-market")
OWN_SHEET = WorldTiles(0, 1, 2, 10, 30)
OWN_SHEET_ROWS, OWN_SHEET_WALL = 4, 6

#: Decoration for a layer behind the ground, in the places that the colours leave free.
BACKING_TILES = {
    "wallpaper": 32,
    "wainscot": 42,
    "window top": 33,
    "window bottom": 43,
    "portrait": 34,
    "masonry": 44,
    "arch corner": 35,
    "arch top": 36,
    "arch side": 45,
    "lit window": 46,
    "gable": 47,
    "slates": 48,
    "wafer": 52,
    "candy cane": 53,
    "railing": 54,
    "fairy lights": 55,
}

Properties = dict[str, bool | str]


def tileset() -> dict[str, object]:
    """The contents of `platforms.tsj`."""
    return _tileset("platforms", ROWS, WORLD_TILES, _switches())


def own_tileset(world: str) -> dict[str, object]:
    return _tileset(world, OWN_SHEET_ROWS, {world: OWN_SHEET}, ())


def _tileset(
    name: str, rows: int, worlds: dict[str, WorldTiles], more: Iterable[tuple[int, Properties]]
) -> dict[str, object]:
    behaviours = sorted([*more, *_terrain(worlds.values())])
    return {
        "type": "tileset",
        "version": "1.10",
        "name": name,
        "image": f"../sprites/{name}.png",
        "imagewidth": COLUMNS * TILE_PX,
        "imageheight": rows * TILE_PX,
        "tilewidth": TILE_PX,
        "tileheight": TILE_PX,
        "columns": COLUMNS,
        "tilecount": COLUMNS * rows,
        "margin": 0,
        "spacing": 0,
        "tiles": [_tile(tile, properties) for tile, properties in behaviours],
        "wangsets": [_terrain_set(world, tiles.first_ground) for world, tiles in worlds.items()],
    }


def _switches() -> Iterator[tuple[int, Properties]]:
    for colour, tiles in COLOUR_TILES.items():
        yield tiles.solid_barrier, {"barrier": True, "color": colour, "solid": True}
        yield tiles.open_barrier, {"barrier": True, "color": colour, "solid": False}
        yield tiles.raised_button, {"button": True, "color": colour, "pressed": False}
        yield tiles.pressed_button, {"button": True, "color": colour, "pressed": True}


def _terrain(worlds: Iterable[WorldTiles]) -> Iterator[tuple[int, Properties]]:
    for world in worlds:
        yield world.ladder_top, {"ladder": True, "top": True}
        yield world.ladder, {"ladder": True}
        for offset in range(len(FLOOR_MASKS)):
            yield world.first_floor + offset, {"floor": True, "shadow": True}
        for offset in range(len(GROUND_MASKS)):
            yield world.first_ground + offset, {"solid": True, "shadow": True}
        yield world.first_decoration, {"flows": True}


def _tile(tile: int, properties: Properties) -> dict[str, object]:
    return {
        "id": tile,
        "properties": [
            {"name": name, "type": "bool" if isinstance(value, bool) else "string", "value": value}
            for name, value in properties.items()
        ],
    }


def _terrain_set(world: str, first: int) -> dict[str, object]:
    """An edge set, so that Tiled's terrain brush joins a world's ground up by itself."""
    return {
        "name": world,
        "type": "edge",
        "tile": first + OPEN_TOP,
        "colors": [{"name": "ground", "color": "#eda953", "probability": 1, "tile": first}],
        "wangtiles": [
            {"tileid": first + offset, "wangid": _joined_edges(mask)}
            for offset, mask in enumerate(GROUND_MASKS)
        ],
    }


def _joined_edges(mask: int) -> list[int]:
    """Tiled lists edges and corners by turns, clockwise from the top."""
    sides = (OPEN_TOP, OPEN_RIGHT, OPEN_BOTTOM, OPEN_LEFT)
    return [colour for side in sides for colour in (0 if mask & side else 1, 0)]
