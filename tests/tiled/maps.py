"""Small Tiled files made in memory, for the reader's tests."""

import base64
import gzip
import json
import struct
import zlib

import pytest

from pentacade.sim.errors import InputError
from pentacade.tiled.reader import read_map

SHEET = {
    "name": "ground",
    "image": "ground.png",
    "tilewidth": 16,
    "tileheight": 16,
    "columns": 4,
    "tilecount": 8,
}
SOLID = [{"name": "solid", "type": "bool", "value": True}]
XML_SHEET = """name="ground" tilewidth="16" tileheight="16" columns="4" tilecount="8">
    <image source="ground.png"/>"""


def json_map(*layers, tileset=None, **fields):
    """A 3 x 2 map of 16 px tiles."""
    return {
        "type": "map",
        "orientation": "orthogonal",
        "width": 3,
        "height": 2,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [{"firstgid": 1, **(tileset or SHEET)}],
        "layers": list(layers),
        **fields,
    }


def xml_map(body="", tileset=f'<tileset firstgid="1" {XML_SHEET}</tileset>', attributes=""):
    return f"""<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16"
        {attributes}>{tileset}{body}</map>"""


def tile_layer(data=(1, 0, 0, 0, 0, 2), **fields):
    return {"type": "tilelayer", "name": "Ground", "data": data, **fields}


def chunk_layer(*chunks):
    """Each chunk is its left, its top and its 2 x 2 cells."""
    pieces = [{"x": x, "y": y, "width": 2, "height": 2, "data": data} for x, y, data in chunks]
    return tile_layer(None, chunks=pieces)


def object_layer(*objects, **fields):
    return {"type": "objectgroup", "name": "Things", "objects": list(objects), **fields}


def group(*layers, **fields):
    return {"type": "group", "name": "Group", "layers": list(layers), **fields}


def packed(cells, compression=""):
    compress = {"": bytes, "zlib": zlib.compress, "gzip": lambda raw: gzip.compress(raw, mtime=0)}
    raw = struct.pack(f"<{len(cells)}I", *cells)
    return base64.b64encode(compress[compression](raw)).decode()


def as_bytes(content):
    if isinstance(content, dict):
        content = json.dumps(content)
    return content.encode() if isinstance(content, str) else content


def load(content, others=None, path="level.map"):
    files = {path: content, **(others or {})}

    def read(name):
        if name not in files:
            raise FileNotFoundError(name)
        return as_bytes(files[name])

    return read_map(path, read)


def refusal(content, others=None):
    with pytest.raises(InputError) as caught:
        load(content, others)
    return checked_sentence(caught.value)


def checked_sentence(error):
    message = str(error)
    assert message.isprintable()
    assert message.endswith(".")
    assert len(message) < 700
    assert "Tiled" in message.rpartition("; ")[2]
    return message
