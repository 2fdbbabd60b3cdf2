"""Reads custom properties in each layout that Tiled has written."""

from collections.abc import Iterable

from pentacade.sim.words import _, with_thousands
from pentacade.tiled.limits import OWN_PROPERTIES
from pentacade.tiled.model import Value
from pentacade.tiled.node import DocumentNode, as_number, quoted, without_surrogates

_NUMBER_TYPES = ("int", "float", "object")
_NESTED_TYPES = ("class", "list")
_OWNER_KEYS = ("layers", "objects", "object", "tilesets", "tiles", "properties")


def read_properties(owner: DocumentNode) -> dict[str, Value]:
    """Custom properties by lower-case name. Classes and lists are left out: no game reads them."""
    if owner.count("properties") > OWN_PROPERTIES:
        raise owner.place.refuse(
            _("it has more than {count} properties").format(count=with_thousands(OWN_PROPERTIES)),
            _("remove some in Tiled's Properties view"),
        )
    properties: dict[str, Value] = {}
    for entry in _entries(owner):
        name, type_name = entry.text("name"), entry.text("type")
        value = entry.fields.get("value")
        if type_name in _NESTED_TYPES or not isinstance(value, bool | int | float | str):
            continue
        properties[name.strip().lower()] = _typed(value, type_name, entry)
    return properties


def nested_property_names(documents: Iterable[DocumentNode]) -> tuple[str, ...]:
    """The names of all that `read_properties` leaves out of these files, in order."""
    owners: list[object] = [document.fields for document in documents]
    names = set()
    while owners:
        if not isinstance(owner := owners.pop(), dict):
            continue
        if owner.get("type") in _NESTED_TYPES and "value" in owner:
            names.add(quoted(owner.get("name")))
            continue
        for key in _OWNER_KEYS:
            owners += found if isinstance(found := owner.get(key), list) else [found]
    return tuple(sorted(names))


def _entries(owner: DocumentNode) -> list[DocumentNode]:
    table = owner.fields.get("properties")
    if not isinstance(table, dict):
        return list(owner.children("properties"))
    # Before Tiled 1.2 they were one object, and from 0.16 their types were another.
    types = owner.child("propertytypes").fields
    return [
        DocumentNode({"name": name, "type": types.get(name), "value": value}, owner.place)
        for name, value in table.items()
    ]


def _typed(value: Value, type_name: str, entry: DocumentNode) -> Value:
    if isinstance(value, bool):
        return value
    if type_name == "bool" and value != "":
        return entry.at(entry.place.inside(_label(entry))).flag("value", False)
    if isinstance(value, str):
        word = value.strip().lower()
        if word in ("true", "false"):
            return word == "true"
        if type_name not in _NUMBER_TYPES:
            return without_surrogates(value)
    number = as_number(value)
    if number is None:
        raise entry.place.inside(_label(entry)).refuse(
            _("{value} is not a usable number").format(value=quoted(value)),
            _("correct it in Tiled's Properties view"),
        )
    return int(number) if type_name != "float" and number.is_integer() else number


def _label(entry: DocumentNode) -> str:
    return _("property {name}").format(name=quoted(entry.text("name")))
