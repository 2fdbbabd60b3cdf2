"""Reads what a map's author meant by a property or an object, however Tiled typed it."""

import math

from pentacade.sim.input import Cell
from pentacade.tiled.model import MapObject, Properties, TiledMap


def says(properties: Properties, name: str) -> bool:
    return word(properties.get(name)) in ("true", "1")


def word(value: object) -> str:
    return str(value).strip().lower()


def sentence(properties: Properties, name: str) -> str:
    """On one line; empty if the property is not set."""
    return " ".join(str(properties.get(name, "")).split())


def number(value: object) -> float:
    """NaN, which is in no range, for what is not a number."""
    try:
        return float(str(value))
    except ValueError:
        return math.nan


def cell_of(tiled: TiledMap, found: MapObject, role: str, warnings: list[str]) -> Cell | None:
    """The cell that holds an object's centre; None, with a warning, if that is off the map."""
    (x, y), (width, height) = found.centre_px, tiled.tile_size_px
    if 0 <= x < tiled.columns * width and 0 <= y < tiled.rows * height:
        return int(x // width), int(y // height)
    warnings.append(f"Object {found.id} ({role}) is off the map, so it is left out; move it.")
    return None


def warn_of_unknown(found: MapObject, classes: tuple[str, ...], warnings: list[str]) -> None:
    """An object with neither class nor name is taken for the author's own note."""
    if word(found.kind) or word(found.name):
        warnings.append(
            f"Object {found.id} ({(found.kind or found.name)[:30]!r}) means nothing to the game; "
            f"set its class to one of {', '.join(classes)}."
        )
