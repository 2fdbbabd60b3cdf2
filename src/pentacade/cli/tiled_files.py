"""The files that `pentacade new` makes for Tiled: a project, and a starter map as TMX."""

import colorsys
import json
import shutil
import sys
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pentacade.shell.game import Game
from pentacade.shell.game.schema import Member, OneOf


def project_files(game: Game) -> dict[str, bytes]:
    """The files of a project that knows a game's classes of object, and can play and check a map.

    Tiled 1.8 keeps classes in a file of their own, and later versions import that file.
    """
    classes, classes_file = game.schema().classes, f"{game.id}-classes.xml"
    lists = {
        f"{class_name} {name}": member.values
        for class_name, members in classes.items()
        for name, member in members.items()
        if isinstance(member, OneOf)
    }
    project = {
        "folders": ["."],
        "objectTypesFile": classes_file,
        "propertyTypes": [
            {"id": number, "name": name, "type": "enum", "storageType": "string", "values": values}
            for number, (name, values) in enumerate(lists.items(), 1)
        ],
        "commands": [
            _command("Play", f"play {game.id} --map %mapfile"),
            _command("Check", f"check {game.id} %mapfile --solve"),
        ],
    }
    root = Element("objecttypes")
    for number, (class_name, members) in enumerate(classes.items()):
        element = SubElement(
            root, "objecttype", name=class_name, color=_colour(number / len(classes))
        )
        for name, member in members.items():
            SubElement(
                element, "property", {"name": name, **_typed(f"{class_name} {name}", member)}
            )
    indent(root, " ")
    return {
        f"{game.id}.tiled-project": json.dumps(project, indent=1).encode() + b"\n",
        classes_file: tostring(root, "UTF-8", xml_declaration=True) + b"\n",
    }


def _command(name: str, arguments: str) -> dict[str, object]:
    is_download = getattr(sys, "frozen", False)
    installed = sys.executable if is_download else shutil.which("pentacade")
    return {
        "name": f"{name} in Pentacade",
        "command": installed or sys.executable,
        "arguments": arguments if installed else f"-m pentacade {arguments}",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def _typed(list_name: str, member: Member) -> dict[str, str]:
    if isinstance(member, OneOf):
        return {"type": "string", "propertytype": list_name, "default": str(member.default)}
    return {"type": type(member).__name__, "default": str(member)}


def _colour(hue: float) -> str:
    return "#" + bytes(round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.7, 1)).hex()


def as_tmx(document: dict[str, Any]) -> bytes:
    """A starter map in Tiled's XML. It converts only what the starters use."""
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
