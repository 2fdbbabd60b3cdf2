"""A starter map in Tiled's XML. It knows only what the starters use."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring


def as_tmx(document: dict[str, Any]) -> bytes:
    root = _element("map", document, "type")
    root.extend(_element("tileset", tileset) for tileset in document["tilesets"])
    for layer in document["layers"]:
        if layer["type"] == "tilelayer":
            root.append(element := _element("layer", layer, "type"))
            SubElement(element, "data", encoding="csv").text = ",".join(map(str, layer["data"]))
        else:
            root.append(element := _element("objectgroup", layer, "type"))
            element.extend(_element("object", each) for each in layer["objects"])
    indent(root, " ")
    data: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return data + b"\n"


def _element(tag: str, fields: dict[str, Any], *omitted: str) -> Element:
    element = Element(tag)
    for name, value in fields.items():
        if name not in omitted and not isinstance(value, list):
            element.set(name, str(int(value) if isinstance(value, bool) else value))
    if properties := fields.get("properties"):
        SubElement(element, "properties").extend(_element("property", each) for each in properties)
    return element
