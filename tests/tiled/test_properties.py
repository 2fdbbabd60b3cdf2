import json

import pytest

from tests.tiled.maps import as_bytes, json_map, load, xml_map

WANTED = {"solid": False, "top": True, "lives": 3, "speed": 2.0, "color": "Red", "note": "a\nb"}
TYPES = {"solid": "bool", "lives": "int", "speed": "float"}
AS_TEXT = {"Solid": "False", "TOP": "TRUE", "lives": "3", "speed": "2", "color": "Red"}


@pytest.mark.parametrize(
    "content",
    [
        json_map(
            properties=[
                {"name": name.title(), "type": TYPES.get(name, "string"), "value": value}
                for name, value in WANTED.items()
            ]
        ),
        json_map(properties={**AS_TEXT, "note": "a\nb"}, propertytypes=TYPES),
        xml_map("""<properties>
            <property name="Solid" type="bool" value="0"/><property name=" top " value="True"/>
            <property name="lives" type="int" value="3"/><property name="color" value="Red"/>
            <property name="speed" type="float" value="2"/><property name="note">a\nb</property>
            </properties>"""),
    ],
    ids=["list", "tables", "xml"],
)
def test_every_layout_gives_the_same_typed_values(content):
    # Compared as JSON, where False is not 0 and 2.0 is not 2.
    assert json.dumps(load(content).properties, sort_keys=True) == json.dumps(
        WANTED, sort_keys=True
    )


def test_classes_and_lists_are_left_out():
    nested = [
        {"name": "stats", "type": "class", "value": {"solid": True}},
        {"name": "route", "type": "list", "value": [{"type": "int", "value": 1}]},
    ]
    xml = """<properties><property name="route" type="list"><item value="1"/></property>
        <property name="stats" type="class"><properties><property name="solid" value="true"/>
        </properties></property></properties>"""
    assert load(json_map(properties=nested)).properties == {}
    assert load(xml_map(xml)).properties == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_survives_being_saved_again_by_an_editor(encoding):
    as_json = json.dumps(json_map(properties={"title": "Crème"}), ensure_ascii=False)
    as_xml = f'\r\n<?xml version="1.0" encoding="{encoding}"?>' + xml_map(
        '<properties><property name="title" value="Crème"/></properties>'
    )
    for text in (as_json, as_xml):
        assert load(text.encode(encoding)).properties == {"title": "Crème"}


def test_half_a_surrogate_pair_does_not_reach_the_game():
    assert load(as_bytes(json_map(properties={"a\ud800": "b\udc00"}))).properties == {"a?": "b?"}
