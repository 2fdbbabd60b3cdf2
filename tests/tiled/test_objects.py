import pytest

from pentacade.tiled.model import FLIP_X, GID_MASK
from tests.tiled.maps import SHEET, SOLID, group, json_map, load, object_layer, xml_map

CRATES = {**SHEET, "tiles": [{"id": 1, "type": "crate", "properties": SOLID}]}
BOX = {"x": 200, "y": 180, "width": 32, "height": 48}


def only_object(fields, tileset=CRATES, others=None):
    (thing,) = load(json_map(object_layer(fields), tileset=tileset), others).objects
    return thing


@pytest.mark.parametrize(
    ("fields", "centre_px"),
    [
        ({"x": 5, "y": 6, "point": True}, (5, 6)),
        (BOX, (216, 204)),
        ({**BOX, "rotation": 90}, (176, 196)),
        ({**BOX, "gid": 1}, (216, 156)),
        ({**BOX, "gid": 1 | FLIP_X}, (216, 156)),
        ({**BOX, "gid": 1, "rotation": 90}, (224, 196)),
        ({"x": 16, "y": 32, "gid": 1}, (24, 24)),
        ({"x": 10, "y": 10, "polygon": [{"x": -4, "y": 0}, {"x": 8, "y": 6}]}, (12, 13)),
    ],
)
def test_the_centre_is_where_tiled_shows_it(fields, centre_px):
    assert only_object(fields).centre_px == centre_px


def test_a_tile_object_follows_its_tilesets_alignment_and_offset():
    tileset = {**SHEET, "objectalignment": "bottom", "tileoffset": {"x": 6, "y": 4}}
    assert only_object({**BOX, "gid": 1}, tileset).centre_px == (212, 168)


def test_the_offsets_of_its_layer_and_groups_move_an_object():
    level = load(json_map(group(object_layer({"x": 1, "y": 1}, offsetx=10), offsety=20)))
    assert level.objects[0].centre_px == (11, 21)


def test_an_xml_polyline_has_the_size_of_its_points():
    body = '<objectgroup><object x="1"><polyline points="0,0 -4,2.5"/></object></objectgroup>'
    (line,) = load(xml_map(body)).objects
    assert (line.centre_px, line.size_px) == ((-1, 1.25), (4, 2.5))


@pytest.mark.parametrize(
    ("fields", "kind"),
    [({"class": "oven"}, "oven"), ({"type": "oven"}, "oven"), ({"type": ""}, "crate")],
)
def test_the_kind_is_its_class_or_type_or_else_its_tiles(fields, kind):
    assert only_object({"gid": 2, **fields}).kind == kind


def test_an_object_overrides_its_template_which_overrides_its_tile():
    template = """<template><tileset firstgid="10" source="../crates.tsj"/>
        <object name="box" gid="11" width="8" height="8"><properties>
        <property name="a" value="template"/><property name="b" value="template"/>
        </properties></object></template>"""
    thing = only_object(
        {"template": "kit/box.tx", "x": 0, "y": 8, "width": 4, "properties": {"B": "own"}},
        tileset={"source": "crates.tsj"},
        others={"kit/box.tx": template, "crates.tsj": CRATES},
    )
    assert (thing.name, thing.kind, thing.gid, thing.size_px) == ("box", "crate", 2, (4, 8))
    assert thing.properties == {"solid": True, "a": "template", "b": "own"}


def test_a_template_may_bring_a_tileset_that_the_map_lacks():
    template = {"object": {"gid": 2 | FLIP_X}, "tileset": {"firstgid": 1, "source": "crates.tsj"}}
    others = {"box.tj": template, "crates.tsj": {**CRATES, "image": "crates.png"}}
    level = load(json_map(object_layer({"template": "box.tj"}, {"gid": 2})), others)
    crate, plain = level.objects
    assert crate.gid & FLIP_X
    assert level.tiles[crate.gid & GID_MASK].image == "crates.png"
    assert level.tiles[plain.gid].image == "ground.png"
