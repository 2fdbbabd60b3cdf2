"""Parses Tiled's XML (TMX, TSX and TX) into the shape of its JSON, so that one reader serves both.

Elements are converted as they close: a tree of a million `<tile>` cells would be slow and large.
"""

from dataclasses import dataclass, field
from xml.parsers import expat

from pentacade.sim.words import _
from pentacade.tiled.limits import NESTED_ELEMENTS, PARTS, Quota
from pentacade.tiled.node import Location

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LIST_KEYS = {
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
    ("properties", "property"): "properties",
    ("data", "chunk"): "chunks",
    ("animation", "frame"): "animation",
    **{(parent, tag): "layers" for parent in ("map", "group") for tag in _LAYER_TYPES},
}
_CELL_HOLDERS = ("data", "chunk")


@dataclass(slots=True)
class _Element:
    tag: str
    fields: dict[str, object]
    text: list[str] = field(default_factory=list)
    gids: list[str] = field(default_factory=list)

    def append(self, key: str, child: dict[str, object]) -> None:
        siblings = self.fields.get(key)
        if isinstance(siblings, list):
            siblings.append(child)
        else:
            self.fields[key] = [child]


def parse_xml(text: str, place: Location, quota: Quota) -> dict[str, object]:
    body = text.lstrip()
    skipped_lines = text.count("\n", 0, len(text) - len(body))
    # Counted before parsing, since expat gathers all of an element's attributes before it tells.
    quota.spend(PARTS, body.count("=") - body.count("<tile gid="), place)
    builder = _Builder(place, quota)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = builder.check_doctype
    parser.StartElementHandler = builder.open
    parser.CharacterDataHandler = builder.add_text
    parser.EndElementHandler = builder.close
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        position = place.inside(
            _("line {line}, column {column}").format(
                line=error.lineno + skipped_lines, column=error.offset + 1
            )
        )
        raise position.refuse(
            _("the XML is broken ({cause})").format(cause=expat.ErrorString(error.code)),
            _("mend it in a text editor, or save it again from Tiled with File > Save As"),
        ) from None
    return builder.root


class _Builder:
    """Expat's handlers, which build the JSON shape as elements open and close."""

    def __init__(self, place: Location, quota: Quota) -> None:
        self.root: dict[str, object] = {}
        self._place = place
        self._quota = quota
        self._open: list[_Element] = []
        self._in_cell = False

    def check_doctype(
        self, _name: str, _system: str | None, _public: str | None, has_declarations: bool
    ) -> None:
        # Early versions of Tiled name a DTD, which is harmless because it is never fetched.
        if has_declarations:
            raise self._place.inside("DOCTYPE").refuse(
                _("XML entities and other declarations are not allowed")
            )

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        if self._in_cell:
            raise self._place.refuse(_("a <tile> cell holds another element"))
        if tag == "tile" and self._open and self._open[-1].tag in _CELL_HOLDERS:
            self._open[-1].gids.append(attributes.get("gid", "0"))
            self._in_cell = True
            return
        if len(self._open) >= NESTED_ELEMENTS:
            raise self._place.refuse(
                _("the XML is nested more than {depth} deep").format(depth=NESTED_ELEMENTS),
                _("flatten it with Layer > Group > Ungroup Layers in Tiled"),
            )
        self._quota.spend(PARTS, 1, self._place)
        self._open.append(_Element(tag, dict(attributes)))

    def add_text(self, text: str) -> None:
        if self._open and not self._open[-1].gids:
            self._open[-1].text.append(text)

    def close(self, _tag: str) -> None:
        if self._in_cell:
            self._in_cell = False
            return
        element = self._open.pop()
        _finish(element)
        if self._open:
            _attach(element, self._open[-1])
        else:
            self.root = {**element.fields, "type": element.tag}


def _finish(element: _Element) -> None:
    if element.tag in _LAYER_TYPES:
        element.fields["type"] = _LAYER_TYPES[element.tag]
    elif element.tag in _CELL_HOLDERS:
        element.fields["data"] = ",".join(element.gids) or "".join(element.text)
    elif element.tag == "property":
        # A value of several lines is the element's text.
        element.fields.setdefault("value", "".join(element.text))


def _attach(element: _Element, parent: _Element) -> None:
    fields = element.fields
    if key := _LIST_KEYS.get((parent.tag, element.tag)):
        parent.append(key, fields)
    elif element.tag in ("data", "properties", "animation"):
        parent.fields.update(fields)
    elif element.tag == "image":
        parent.fields["image"] = fields.get("source")
        parent.fields["imagewidth"] = fields.get("width")
        parent.fields["imageheight"] = fields.get("height")
        parent.fields["transparentcolor"] = fields.get("trans")
    elif element.tag in ("polygon", "polyline"):
        parent.fields[element.tag] = fields.get("points")
    elif element.tag in ("tileoffset", "tileset", "object", "objectgroup", "text"):
        parent.fields[element.tag] = fields
