import pytest

from pentacade.tiled.model import Tile
from tests.tiled.maps import SHEET, SOLID, XML_SHEET, json_map, load, refusal, tile_layer, xml_map

JSON_TILESET = {**SHEET, "tiles": [{"id": 5, "type": "wall", "properties": SOLID}]}
XML_TILESET = f"""<tileset {XML_SHEET}<tile id="5" class="wall">
    <properties><property name="solid" type="bool" value="true"/></properties>
    <objectgroup><object id="1" width="16" height="16"/></objectgroup></tile></tileset>"""


@pytest.mark.parametrize("tileset", [JSON_TILESET, XML_TILESET], ids=["json", "xml"])
@pytest.mark.parametrize(
    "content",
    [
        json_map(tileset={"source": "..\\art\\ground.set"}),
        xml_map(tileset='<tileset firstgid="1" source="../art/./ground.set"/>'),
    ],
    ids=["json", "xml"],
)
def test_either_kind_of_map_reads_either_kind_of_tileset(content, tileset):
    level = load(content, {"art/ground.set": tileset}, path="maps/level.map")
    shapes = ((0, 0, 16, 16),) if tileset is XML_TILESET else ()
    wall = Tile(6, "wall", {"solid": True}, "art/ground.png", (16, 16, 16, 16), shapes_px=shapes)
    assert level.tiles == {6: wall}
    assert not level.objects


def test_margin_spacing_and_offset_place_a_tile():
    sheet = {**SHEET, "tileheight": 24, "margin": 3, "spacing": 2, "tileoffset": {"x": -1, "y": 5}}
    tile = load(json_map(tile_layer([7] * 6), tileset=sheet)).tiles[7]
    assert (tile.rect_px, tile.offset_px) == ((39, 29, 16, 24), (-1, 5))


@pytest.mark.parametrize("stated", [{}, {"columns": 3, "tilecount": 1}])
def test_the_size_of_the_picture_makes_up_for_a_missing_or_short_tile_count(stated):
    sheet = {**SHEET, "columns": None, "tilecount": None, "margin": 3, "spacing": 1}
    sheet |= {"imagewidth": 53, "imageheight": 38, **stated}
    assert load(json_map(tile_layer([6] * 6), tileset=sheet)).tiles[6].rect_px == (37, 20, 16, 16)
    assert "gid 7" in refusal(json_map(tile_layer([7] * 6), tileset=sheet))


def test_a_collection_has_a_picture_for_each_tile_and_gaps_in_its_ids():
    picture = {"imagewidth": 40, "imageheight": 50}
    tiles = [
        {"id": 0, "image": "a.png", **picture},
        {"id": 9, "image": "b.png", **picture, "x": 4, "y": 5, "width": 6, "height": 7},
    ]
    collection = {"tilewidth": 40, "tileheight": 50, "tilecount": 2, "tiles": tiles}
    level = load(json_map(tile_layer([1, 10] * 3), tileset=collection))
    assert [(tile.image, tile.rect_px) for tile in level.tiles.values()] == [
        ("a.png", (0, 0, 40, 50)),
        ("b.png", (4, 5, 6, 7)),
    ]
    assert "gid 2" in refusal(json_map(tile_layer([2] * 6), tileset=collection))


def test_a_gid_belongs_to_the_last_tileset_that_starts_at_or_before_it():
    tilesets = [{**SHEET, "firstgid": 5, "image": "second.png"}, {**JSON_TILESET, "firstgid": 1}]
    level = load(json_map(tile_layer([4, 5, 6] * 2), tilesets=tilesets))
    assert [tile.image for tile in level.tiles.values()] == ["ground.png", *["second.png"] * 2]
    assert not level.tiles[6].properties


def test_tiles_from_before_tiled_1_2_are_put_together_from_three_tables():
    sheet = {
        **SHEET,
        "tiles": {"2": {"type": "spring"}},
        "tileproperties": {"2": {"Power": "3"}, "3": {"solid": "true"}},
        "tilepropertytypes": {"2": {"Power": "int"}},
    }
    tiles = load(json_map(tileset=sheet)).tiles
    assert [(gid, tile.kind, tile.properties) for gid, tile in tiles.items()] == [
        (3, "spring", {"power": 3}),
        (4, "", {"solid": True}),
    ]
