"""However a map is damaged, it is either read whole or refused in one sentence."""

import copy
import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from pentacade.sim.errors import InputError
from pentacade.tiled.model import GID_MASK
from tests.tiled.maps import (
    SHEET,
    SOLID,
    XML_SHEET,
    as_bytes,
    checked_sentence,
    chunk_layer,
    group,
    json_map,
    load,
    object_layer,
    packed,
    tile_layer,
    xml_map,
)

THINGS = object_layer(
    {"id": 1, "name": "a", "gid": 2, "x": 1, "y": 2, "rotation": 45, "properties": SOLID},
    {"template": "a.tj", "width": 3, "polygon": [{"x": 0, "y": 1}]},
)
ZIPPED = tile_layer(packed([1] * 6, "zlib"), encoding="base64", compression="zlib")
JSON_PARTS = {
    "a.tsj": {**SHEET, "tileoffset": {"x": 1}, "tiles": [{"id": 1, "image": "a.png"}]},
    "a.tj": {"object": {"gid": 2}, "tileset": {"firstgid": 1, "source": "a.tsj"}},
}
OLD_SHEET = {**SHEET, "tiles": {"1": {"type": "a"}}, "tileproperties": {"1": {"a": "1"}}}
JSON_MAPS = [
    json_map(tile_layer([1] * 6), group(ZIPPED, THINGS, opacity=1), tileset={"source": "a.tsj"}),
    json_map(chunk_layer((-2, 0, [1, 0, 0, 2])), THINGS, tileset=OLD_SHEET, infinite=True),
]
XML_PROPERTIES = '<properties><property name="a" type="int" value="1"/></properties>'
XML_FILES = {
    "level.map": xml_map(
        f"""{XML_PROPERTIES}<group offsetx="1"><layer><data encoding="csv">1,2,3,4,5,6</data>
        </layer></group><layer width="3"><data>{'<tile gid="1"/>' * 6}</data></layer>
        <layer><data encoding="base64" compression="gzip">{packed([1] * 6, "gzip")}</data></layer>
        <objectgroup><object template="a.tx" x="1"><polygon points="0,0 1,1"/></object>
        </objectgroup>""",
        tileset='<tileset firstgid="1" source="a.tsx"/>',
    ),
    "a.tsx": f'<tileset {XML_SHEET}<tile id="1">{XML_PROPERTIES}</tile></tileset>',
    "a.tx": '<template><tileset firstgid="1" source="a.tsx"/><object gid="2"/></template>',
}
ODD_VALUES = [None, True, -1, 0, 1, 7, 0.5, 2**31, 2**32 - 1, 10**400, 1e308, float("nan")]
ODD_VALUES += ["", "x", "\0\n\ud800", "/", "..", "a.tj", "level.map", [], [[]], [{}], {}, {"a": 1}]
XML_TOKEN = re.compile(r'<[^<>]*/>|(?<=")[^"<>=]*(?=")|\w+')
ODD_TOKENS = sorted({token for text in XML_FILES.values() for token in XML_TOKEN.findall(text)})
ODD_TOKENS += ["", "-1", "1e999", "4294967295", "chunks", "layers", "<chunk/>", "&a;", "é"]


def slots(value):
    """Every container in a JSON value, once with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def is_read_whole(files):
    try:
        level = load(files["level.map"], files)
    except InputError as error:
        checked_sentence(error)
        return False
    assert all(len(layer.cells) == level.columns * level.rows > 0 for layer in level.layers)
    gids = [cell for layer in level.layers for cell in layer.cells]
    gids += [thing.gid for thing in level.objects]
    assert all(gid & GID_MASK in level.tiles for gid in gids if gid)
    json.dumps([(thing.centre_px, thing.properties) for thing in level.objects], allow_nan=False)
    return True


def test_the_maps_are_sound_before_they_are_damaged():
    assert is_read_whole(XML_FILES)
    assert all(is_read_whole({"level.map": content, **JSON_PARTS}) for content in JSON_MAPS)


@settings(max_examples=500)
@given(st.sampled_from(JSON_MAPS), st.data())
def test_json_with_odd_values_is_read_or_refused(content, data):
    files = copy.deepcopy({"level.map": content, **JSON_PARTS})
    for _ in range(data.draw(st.integers(1, 3))):
        places = [slot for file in files.values() for slot in slots(file)]
        holder, key = places[data.draw(st.integers(0, len(places) - 1))]
        holder[key] = copy.deepcopy(data.draw(st.sampled_from(ODD_VALUES)))
    is_read_whole(files)


@settings(max_examples=500)
@given(st.sampled_from(list(XML_FILES)), st.data())
def test_xml_with_odd_names_and_values_is_read_or_refused(name, data):
    text = XML_FILES[name]
    for _ in range(data.draw(st.integers(1, 2))):
        start, end = data.draw(st.sampled_from([each.span() for each in XML_TOKEN.finditer(text)]))
        text = text[:start] + data.draw(st.sampled_from(ODD_TOKENS)) + text[end:]
    is_read_whole({**XML_FILES, name: text})


@settings(max_examples=200)
@given(st.sampled_from([*JSON_MAPS, XML_FILES["level.map"]]), st.binary(max_size=4), st.data())
def test_a_file_with_overwritten_bytes_is_read_or_refused(content, noise, data):
    whole = as_bytes(content)
    start = data.draw(st.integers(0, len(whole)))
    damaged = whole[:start] + noise + whole[start + data.draw(st.integers(0, 30)) :]
    is_read_whole({**XML_FILES, **JSON_PARTS, "level.map": damaged})
