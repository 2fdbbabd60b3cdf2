import pytest

from pentacade.shell.texts import SHELL_FOLDER, use_language
from pentacade.tiled.limits import FILE_BYTES
from tests.tiled.maps import (
    SHEET,
    chunk_layer,
    group,
    json_map,
    load,
    object_layer,
    packed,
    refusal,
    tile_layer,
    xml_map,
)


def zlib_layer(data):
    return json_map(tile_layer(data, encoding="base64", compression="zlib"))


def nested_groups(depth):
    return group(nested_groups(depth - 1)) if depth else tile_layer()


# Each is a map, then what its refusal must say after the name of the file.
CASES = {
    "isometric": (json_map(orientation="isometric"), '"isometric"', "Map > Map Properties"),
    "zstd": (
        json_map(tile_layer("", encoding="base64", compression="zstd")),
        'layer "Ground": zstd',
        "Tile Layer Format",
    ),
    "missing tileset": (json_map(tileset={"source": "gone.tsx"}), '"gone.tsx"', "Locate File"),
    "missing template": (
        json_map(object_layer({"id": 4, "template": "gone.tx"})),
        'layer "Things", object 4: the template "gone.tx" is missing',
    ),
    "its own tileset": (json_map(tileset={"source": "level.map"}), "is not a Tiled tileset"),
    "uncut picture": (json_map(tileset={**SHEET, "columns": 0}), 'tileset "ground"', "not stated"),
    "few cells": (json_map(tile_layer([1] * 5)), '"Ground": it has 5 cells, but 3 x 2 needs 6'),
    "unknown gid": (json_map(tile_layer([0, 0, 0, 0, 9, 0])), '"Ground", cell (1, 1): gid 9'),
    "unknown gid in a chunk": (json_map(chunk_layer((-4, -2, [1, 0, 0, 9]))), "cell (-3, -1)"),
    "unknown gid on an object": (
        json_map(object_layer({"id": 7, "name": "oven", "gid": 99})),
        'object 7 "oven": gid 99',
    ),
    "negative gid": (json_map(tile_layer([0, -1, 0, 0, 0, 0])), 'cell (1, 0): "-1"'),
    "word for a gid": (xml_map("<layer><data>1,2,3,4,5,x</data></layer>"), 'cell (2, 1): "x"'),
    "word for a number": (json_map(width="wide"), '"width" must be a number'),
    "null position": (json_map(object_layer({"x": None})), 'object number 1: "x" is missing'),
    "not a number": (json_map(properties={"speed": float("nan")}), 'property "speed"'),
    "damaged zlib": (zlib_layer(packed([1] * 6)), "damaged"),
    "short zlib": (zlib_layer(packed([1] * 6, "zlib")[:-4]), "cut short"),
    "bomb": (zlib_layer(packed([0] * 100_000, "zlib")), "more than 6 cells"),
    "tileset": (SHEET, "this is a tileset, not a map"),
    "other JSON": ({"name": "package"}, "not a Tiled map"),
    "picture": (b"\x89PNG\r\n", "neither"),
    "empty": ("", "empty"),
    "broken JSON": ('{\n"width": 3,,', "line 2, column 12"),
    "broken XML": ("\n<map>\n</layer>", "line 3"),
    "entity": ('<!DOCTYPE map [<!ENTITY a "b">]>' + xml_map("&a;"), "entities"),
    "deep JSON": ('{"a":' + "[" * 200_000, "nested"),
    "deep XML": ("<map>" + "<group>" * 200, "nested", "Ungroup"),
    "deep groups": (json_map(nested_groups(33)), "nested more than 32"),
    "many cells": (
        json_map(tile_layer(), tile_layer(), width=1000, height=501),
        "2 tile layers of 1000 x 501: the map has more than 1,000,000 cells",
    ),
    "distant chunks": (
        json_map(chunk_layer((0, 0, [1] * 4), (10**9, 10**9, [1] * 4))),
        "1,000,000 cells",
    ),
    "many objects": (json_map(object_layer(*[{}] * 10_001)), "10,000 objects"),
    "many layers": (json_map(*[object_layer()] * 1_001), "1,000 layers"),
    "many properties": (json_map(properties=dict.fromkeys(range(1_001), 1)), "1,000 properties"),
    "many parts": ('{"a":[' + "[]," * 1_000_000, "1,000,000 names"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_refusal_names_the_file_the_place_and_the_fix(case):
    content, *phrases = CASES[case]
    message = refusal(content)
    assert message.startswith("level.map")
    assert [phrase for phrase in phrases if phrase not in message] == [], message


def test_a_fault_in_a_tileset_names_that_file():
    tileset = {**SHEET, "tiles": [{"id": 3, "properties": 1}]}
    message = refusal(json_map(tileset={"source": "a.tsj"}), {"a.tsj": tileset})
    assert message.startswith("a.tsj, tile 3: ")


def test_a_cell_is_named_in_the_players_language():
    use_language("de", [SHELL_FOLDER])
    assert "Feld (1, 1)" in refusal(json_map(tile_layer([0, 0, 0, 0, 9, 0])))


def test_a_missing_tileset_is_named_in_the_players_language():
    use_language("de", [SHELL_FOLDER])
    assert "(Kachelset)" in refusal(json_map(tileset={"source": "a.tsj"}))


def test_a_file_past_the_size_limit_is_refused():
    assert "16 MB" in refusal(xml_map().ljust(FILE_BYTES + 1))


def test_one_template_cannot_multiply_into_millions_of_properties():
    template = {"object": {"properties": dict.fromkeys(range(1_000), 1)}}
    content = json_map(object_layer(*[{"template": "a.tj"}] * 1_001))
    assert "inherited" in refusal(content, {"a.tj": template})


def test_a_map_right_at_the_limits_is_read():
    cells = tile_layer(packed([1] * 1_000_000, "zlib"), encoding="base64", compression="zlib")
    level = load(json_map(cells, object_layer(*[{}] * 10_000), width=1000, height=1000))
    assert (level.figures()["cells"], len(level.objects)) == (1_000_000, 10_000)


def test_the_doctype_of_early_tiled_is_accepted():
    assert load('<!DOCTYPE map SYSTEM "map.dtd">' + xml_map()).columns == 3
