"""A map's files inside a link: without the game's own tilesets, and with the cells apart."""

import json
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from pentacade.shell.game.schema import LevelSchema
from pentacade.shell.links.tilesets import is_repainted, our_tileset
from pentacade.sim.setup import MapFiles
from pentacade.tiled.kinds import PICTURE_SUFFIXES, SOUND_SUFFIXES

_CELL_BYTES = 4
_MEDIA_NAME = re.compile(
    "|".join(rf"{re.escape(suffix)}[\"'<]" for suffix in (*PICTURE_SUFFIXES, *SOUND_SUFFIXES)), re.I
)


def pack_map(files: MapFiles, schema: LevelSchema) -> tuple[dict[str, Any], bytes]:
    """The link's `map`, and the cells that it leaves out.

    The cells are all the lowest bytes, then all the second bytes and so on, which deflates best.
    """
    cells: list[int] = []
    packed: dict[str, Any] = {}
    for name, text in files.texts.items():
        content = _parsed(text)
        ours = our_tileset(content, schema)
        packed[name] = [ours.name] if ours else content or text
        for layer in _tile_layers(content):
            data = layer["data"]
            if isinstance(data, list) and all(_is_cell(cell) for cell in data):
                cells += data
                layer["data"] = len(data)
    whole = struct.pack(f"<{len(cells)}I", *cells)
    planes = b"".join(whole[start::_CELL_BYTES] for start in range(_CELL_BYTES))
    return {"path": files.path, "files": packed}, planes


def unpack_map(packed: Any, planes: bytes, schema: LevelSchema) -> MapFiles:
    """The reverse of `pack_map`. Raises ValueError if they do not fit together."""
    match packed:
        case {"path": str(path), "files": dict(files)} if path in files:
            count, whole = len(planes) // _CELL_BYTES, bytearray(len(planes))
            for start in range(_CELL_BYTES):
                whole[start::_CELL_BYTES] = planes[start * count : (start + 1) * count]
            cells, taken = struct.unpack(f"<{count}I", whole), 0
            for layer in (each for content in files.values() for each in _tile_layers(content)):
                if type(size := layer["data"]) is int and size >= 0:
                    layer["data"], taken = cells[taken : taken + size], taken + size
            if taken == count:
                return MapFiles(
                    path, {name: _text_of(each, schema) for name, each in files.items()}
                )
    raise ValueError("not a map")


def has_own_media(files: MapFiles, schema: LevelSchema, folder: Path | None) -> bool:
    """Whether a map shows or plays files that a link would lack. `folder` is the map's, if any."""
    if not schema.shows_pictures:
        return False
    for name, text in files.texts.items():
        content = _parsed(text)
        embedded = content.get("tilesets")
        tilesets = [content, *(embedded if isinstance(embedded, list) else ())]
        for tileset in tilesets:
            if ours := our_tileset(tileset, schema):
                picture = PurePosixPath(name).parent / str(tileset.pop("image", ""))
                if folder and is_repainted(ours, str(picture), folder):
                    return True
        if _MEDIA_NAME.search(json.dumps(content) if content else text):
            return True
    return False


def _parsed(text: str) -> dict[str, Any]:
    """A file's JSON, or nothing if it is other text."""
    with suppress(ValueError, RecursionError):
        if isinstance(content := json.loads(text), dict):
            return content
    return {}


def _text_of(content: object, schema: LevelSchema) -> str:
    for path in schema.tilesets:
        if content == [path.name]:
            return schema.tileset_files(path)[path.name].decode()
    return content if isinstance(content, str) else json.dumps(content, separators=(",", ":"))


def _is_cell(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 32


def _tile_layers(group: object) -> Iterator[dict[str, Any]]:
    layers = group.get("layers") if isinstance(group, dict) else None
    for layer in layers if isinstance(layers, list) else ():
        if isinstance(layer, dict) and "data" in layer:
            yield layer
        yield from _tile_layers(layer)
