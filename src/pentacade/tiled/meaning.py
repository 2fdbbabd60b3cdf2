"""Reads what a map's author meant by a property or an object, however Tiled typed it."""

import math
import re
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell
from pentacade.sim.words import _, with_thousands
from pentacade.tiled.model import MapObject, Properties, TiledMap

_DETAILS = re.compile(r"""-?\d+|'[^']*'|"[^"]*\"""")


def says(properties: Properties, name: str) -> bool:
    """Whether a property is set to true, as a flag, a number or text."""
    return word(properties.get(name)) in ("true", "1")


def word(value: object) -> str:
    """A value as text in lower case, without the spaces round it."""
    return str(value).strip().lower()


def sentence(properties: Properties, name: str) -> str:
    """A property as one line of text, or an empty string if it is not set."""
    return " ".join(str(properties.get(name, "")).split())


def number(value: object) -> float:
    """A value as a number. Anything else gives NaN, which is in no range."""
    try:
        return float(str(value))
    except ValueError:
        return math.nan


def cell_of(tiled: TiledMap, found: MapObject, role: str, warnings: list[str]) -> Cell | None:
    """The cell that holds an object's centre; None, with a warning, if that is off the map."""
    (x, y), (width, height) = found.centre_px, tiled.tile_size_px
    if 0 <= x < tiled.columns * width and 0 <= y < tiled.rows * height:
        return int(x // width), int(y // height)
    warnings.append(
        _("Object {id} ({role}) is off the map, so it is left out; move it.").format(
            id=found.id, role=role
        )
    )
    return None


def warn_of_unknown(found: MapObject, classes: tuple[str, ...], warnings: list[str]) -> None:
    """Warns of an object that the game does not know.

    One with neither class nor name is taken for the author's own note, and passes.
    """
    if word(found.kind) or word(found.name):
        warnings.append(
            _(
                "Object {id} ({name}) means nothing to the game; set its class to one of {choices}."
            ).format(
                id=found.id, name=repr((found.kind or found.name)[:30]), choices=", ".join(classes)
            )
        )


def grouped(warnings: Iterable[str]) -> list[str]:
    """One warning of each kind, in order. Those of a kind differ only in numbers and quotations."""
    kinds: dict[str, list[str]] = {}
    for warning in warnings:
        kinds.setdefault(_DETAILS.sub("", warning), []).append(warning)
    return [
        _("{first} The same goes for {count} more.").format(
            first=first, count=with_thousands(len(others))
        )
        if others
        else first
        for first, *others in kinds.values()
    ]


def warn_of_extras(cells: Sequence[Cell], role: str, warnings: list[str]) -> None:
    """Warns if a map has several of something that it should have once, such as the start."""
    if len(cells) > 1:
        warnings.append(
            _("There are {count} {role}s, so {cell} is used; keep only one.").format(
                count=len(cells), role=role, cell=cells[0]
            )
        )


def map_title(tiled: TiledMap) -> str:
    """The map's `title` property, or else its file name without the suffix."""
    return sentence(tiled.properties, "title") or PurePosixPath(tiled.path).stem


def bad_map_property(tiled: TiledMap, name: str, wanted: str) -> InputError:
    """The error for a map property that is not what is `wanted`, such as "a number from 1 to 6"."""
    return InputError(
        _(
            "{path}: the map property {name} is {stated}; set it to {wanted} under Map > "
            "Map Properties in Tiled."
        ).format(
            path=tiled.path, name=name, stated=repr(str(tiled.properties[name])[:30]), wanted=wanted
        )
    )
