"""Tells a game's own tilesets and pictures, which every copy of it has, from a maker's."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pentacade.shell.game.schema import LevelSchema
from pentacade.tiled.finding import first_file, folders_around, places_for

_GROWING_KEYS = {"tilecount", "imageheight", "tiles", "wangsets"}
_PLACE_KEYS = {"type", "version", "tiledversion", "firstgid", "image"}


def our_tileset(content: object, schema: LevelSchema) -> Path | None:
    """The game's tileset that some JSON is a copy of, perhaps from before tiles were added."""
    if isinstance(content, dict) and type(content.get("tilecount")) is int:
        for path in schema.tilesets:
            if _is_a_copy(content, json.loads(path.read_bytes())):
                return path
    return None


def is_repainted(tileset: Path, image: str, folder: Path) -> bool:
    """Whether a map in a folder would find a picture of its maker's in place of this tileset's."""
    if not (found := first_file(places_for(image, folders_around(folder)))):
        return False
    ours: Path = tileset.parent / json.loads(tileset.read_bytes())["image"]
    with suppress(OSError):  # a browser's Python cannot read ours, so there it may be anyone's
        return found.read_bytes() != ours.read_bytes()
    return True


def _is_a_copy(content: Mapping[str, Any], ours: Mapping[str, Any]) -> bool:
    keys = (ours.keys() | content.keys()) - _GROWING_KEYS - _PLACE_KEYS
    tiles = [tile for tile in ours["tiles"] if tile["id"] < content["tilecount"]]
    is_alike = all(content.get(key) == ours.get(key) for key in keys)
    return is_alike and content["tilecount"] <= ours["tilecount"] and content.get("tiles") == tiles
