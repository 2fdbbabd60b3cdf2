"""The tileset for painting rooms in Tiled. The game auto-tiles, so each tile is a meaning."""

import json
from collections.abc import Iterator

from PIL import Image

from art.build.declare import Declaration, GridSheet, TextFile
from art.imhotep.dangers import spikes
from art.imhotep.pixels import TILE_PX, Art, Sheet, grid
from art.imhotep.scenery import glyphs, masonry, ornaments
from art.imhotep.scenery.looks import RAMPS
from art.vector.paint import bitmap
from art.vector.shapes import Box

MAP_TILE_PX = 64


def _tiles() -> dict[str, Art]:
    solid, ward, column = (Sheet(TILE_PX, TILE_PX) for _ in range(3))
    for variation, corner in enumerate(((0, 0), (-16, 16), (16, 16))):
        solid.put(masonry.core(variation).coloured(RAMPS[1]), *corner)
    ward.box("#a060e070", 0, 0, TILE_PX, TILE_PX)
    ward.put(grid(glyphs.EYE.replace("#", "M")), 11, 12)
    column.put(ornaments.column_middle(0).coloured(RAMPS[1]), -12, 0)
    return {
        "solid": solid.art,
        "cracked": masonry.cracked().coloured(RAMPS[1]),
        "ward": ward.art,
        "spikes": spikes(),
        "column": column.art,
    }


def pictures() -> Iterator[Declaration]:
    tiles, box = _tiles(), Box(0, 0, MAP_TILE_PX, MAP_TILE_PX)
    doubled = (art.resize((MAP_TILE_PX,) * 2, Image.Resampling.NEAREST) for art in tiles.values())
    cells = {number: bitmap(art, box) for number, art in enumerate(doubled)}
    yield GridSheet("rooms/tiles.png", cells, box, columns=len(tiles))
    tileset = {
        "type": "tileset",
        "version": "1.10",
        "name": "tiles",
        "image": "tiles.png",
        "imagewidth": MAP_TILE_PX * len(tiles),
        "imageheight": MAP_TILE_PX,
        "tilewidth": MAP_TILE_PX,
        "tileheight": MAP_TILE_PX,
        "tilecount": len(tiles),
        "columns": len(tiles),
        "margin": 0,
        "spacing": 0,
        "tiles": [
            {"id": number, "properties": [{"name": meaning, "type": "bool", "value": True}]}
            for number, meaning in enumerate(tiles)
        ],
    }
    yield TextFile("rooms/tiles.tsj", json.dumps(tileset, indent=1) + "\n")
