"""Turns the bytes of a map, tileset or template, in JSON or XML, into one shape."""

import codecs
import json

from pentacade.sim.words import N_, _
from pentacade.tiled.limits import PARTS, Quota, check_file_size
from pentacade.tiled.node import DocumentNode, Location
from pentacade.tiled.tmx import parse_xml

# Translators: each takes the place of {role} in sentences about a file.
ROLES = ("map", N_("tileset"), N_("template"))

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(content: bytes) -> str:
    """The text of any file of a user's. Windows may have saved it as UTF-16 or in its code page."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    try:
        return content.decode().lstrip("\ufeff")
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def parse(path: str, content: bytes, quota: Quota) -> DocumentNode:
    """The root of a file, whether it is JSON or XML."""
    place = Location(path)
    check_file_size(len(content), place)
    text = decode(content)
    opening = text.lstrip()[:1]
    if opening == "<":
        return DocumentNode(parse_xml(text, place, quota), place)
    if opening == "{":
        return DocumentNode(_parse_json(text, place, quota), place)
    cause = _("the file is neither Tiled's JSON nor its XML") if opening else _("the file is empty")
    raise place.refuse(cause, _("save it from Tiled with File > Save As, as JSON or TMX"))


def role_of(document: DocumentNode) -> str:
    """What a file is: one of `ROLES`, or "" for none of them.

    Files from before Tiled 1.0 do not say, so their keys must tell.
    """
    stated = document.fields.get("type")
    if stated in ROLES:
        return str(stated)
    if document.has("layers"):
        return "map"
    if document.has("tilewidth") and not document.has("orientation"):
        return "tileset"
    return "template" if document.has("object") else ""


def _parse_json(text: str, place: Location, quota: Quota) -> dict[str, object]:
    # Counted before parsing, since a parsed `{}` takes thirty times the room of its text.
    quota.spend(PARTS, text.count("{") + text.count("[") + text.count('"') // 2, place)
    try:
        fields: dict[str, object] = json.loads(text)
    except json.JSONDecodeError as error:
        position = place.inside(
            _("line {line}, column {column}").format(line=error.lineno, column=error.colno)
        )
        raise position.refuse(
            _("the JSON is broken ({cause})").format(
                cause=error.msg.removesuffix(" at").removesuffix(" starting")
            ),
            _("mend it in a text editor, or save it again from Tiled with File > Save As"),
        ) from None
    except RecursionError:
        raise place.refuse(_("the JSON is nested too deeply")) from None
    except ValueError:
        raise place.refuse(_("the JSON holds a number with thousands of digits")) from None
    return fields
