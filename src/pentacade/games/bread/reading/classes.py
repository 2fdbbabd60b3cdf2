"""Gives objects that were made for other games, such as coins and exits, the nearest meaning."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from pentacade.games.bread.map_machines import DEFAULTS as MACHINES
from pentacade.games.bread.map_objects import CLASSES, class_of, kind_named_by
from pentacade.games.bread.reading import vocabulary
from pentacade.games.bread.reading.vocabulary import singular, words_in
from pentacade.sim.words import _
from pentacade.tiled.meaning import word
from pentacade.tiled.model import GID_MASK, MapObject, ObjectLayer, Tile, TiledMap, TileLayer
from pentacade.tiled.placement import drawn_box_px

_MEANINGS = (
    ("enemy", vocabulary.ENEMY),
    ("hazard", vocabulary.HAZARD),
    ("checkpoint", {"checkpoint"}),
    ("key", {"key"}),
    ("life", {"life", "heart", "health"}),
    ("flavouring", vocabulary.TREAT),
    ("oven", vocabulary.GOAL),
    ("start", vocabulary.HERO),
    ("spawn", vocabulary.SPAWN),
    ("flag", {"flag", "flagpole"}),
    ("door", {"door", "portal"}),
)
"""In order of precedence. The last three are settled by what else the map has."""
_STANDING = ("start", "oven", "enemy", "checkpoint")
_FOODS = ("ingredient", "flavouring")
_MAX_LIFTED = 2_000
_MAX_KIND_LENGTH = 30
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBERING = re.compile(r"[\s\d#()_-]+$")


def with_tiles_as_objects(tiled: TiledMap, is_foreign: bool) -> TiledMap:
    """The map, with the coins and the like in its tile layers made into tile objects."""
    layers, objects = [], list(tiled.objects)
    for layer in tiled.layers:
        used = (cell for cell in set(layer.cells) if cell)
        things = {each for each in used if _is_a_thing(tiled, each, layer, is_foreign)}
        places = [at for at, cell in enumerate(layer.cells if things else ()) if cell in things]
        if not places or len(places) + len(objects) - len(tiled.objects) > _MAX_LIFTED:
            layers.append(layer)
            continue
        objects += _lifted(tiled, layer, places)
        layers.append(replace(layer, cells=[0 if each in things else each for each in layer.cells]))
    return replace(tiled, layers=layers, objects=objects)


def in_our_classes(tiled: TiledMap, is_foreign: bool) -> tuple[list[MapObject], str]:
    """The map's objects, in a class of ours where one fits, and a note of what was guessed."""
    objects = [_no_machine(found) if is_foreign else found for found in tiled.objects]
    own = [class_of(found) for found in objects]
    guessed = [
        ("", "") if role else _guess(tiled, found, is_foreign)
        for role, found in zip(own, objects, strict=True)
    ]
    roles = [role or guess for role, (guess, _name) in zip(own, guessed, strict=True)]
    _settle_start(objects, own, roles)
    _settle_goal(objects, own, roles)
    result, guesses = [], Counter[tuple[str, str]]()
    for found, was, role, (_first, name) in zip(objects, own, roles, guessed, strict=True):
        if is_guess := bool(role and not was):
            guesses[_plain(name), role] += 1
        classed = _recast(found, role, name) if is_guess else found
        result.append(_placed(tiled, _with_kind(tiled, classed, role), role, is_guess))
    listed = ", ".join(
        _("{name} as {role}").format(name=repr(name), role=role)
        for (name, role), _count in guesses.most_common(10)
    )
    note = _(
        "Some objects are given the nearest meaning: {listed}; set a class to choose another."
    ).format(listed=listed)
    return result, note if guesses else ""


def _no_machine(found: MapObject) -> MapObject:
    """The object, renamed if it is another game's picture that is named like a machine."""
    is_namesake = found.gid and class_of(found) in MACHINES
    return replace(found, kind=f"{class_of(found)} picture", name="") if is_namesake else found


def _is_a_thing(tiled: TiledMap, cell: int, layer: TileLayer, is_foreign: bool) -> bool:
    tile = tiled.tiles[cell & GID_MASK]
    if layer.parallax != (1, 1) or not layer.visible:
        return False
    if not is_foreign:
        return not tile.properties and bool(words_in(tile.kind) & vocabulary.PICKUP)
    if words_in(tile.kind) & vocabulary.GROUND:
        return False
    by_layer = bool(words_in(layer.name) & (vocabulary.PICKUP | {"goal", "exit"}))
    by_layer = by_layer and not words_in(layer.name) & (vocabulary.GROUND | vocabulary.BEHIND)
    return by_layer or _meaning(tile.kind) not in ("", "hazard", "door")


def _lifted(tiled: TiledMap, layer: TileLayer, places: Sequence[int]) -> Iterator[MapObject]:
    home = ObjectLayer(name=layer.name, order=layer.order, opacity=layer.opacity, tint=layer.tint)
    for place in places:
        cell, (row, column) = layer.cells[place], divmod(place, tiled.columns)
        tile = tiled.tiles[cell & GID_MASK]
        left, top, width, height = drawn_box_px(tile, tiled.tile_size_px)
        x = column * tiled.tile_size_px[0] + layer.offset_px[0] + left + width / 2
        y = row * tiled.tile_size_px[1] + layer.offset_px[1] + top + height / 2
        yield MapObject(
            0, "", tile.kind, (x, y), (width, height), cell, tile.properties, layer=home
        )


def _guess(tiled: TiledMap, found: MapObject, is_foreign: bool) -> tuple[str, str]:
    """An object's meaning, and the name that suggests it. Both are empty if it has none."""
    layer = found.layer
    if found.shape == "text" or layer.parallax != (1, 1):
        return "", ""
    if words_in(layer.name) & vocabulary.BEHIND:
        return "", ""
    by_layer = _meaning(layer.name) if is_foreign else ""
    picture = _picture_name(tiled.tiles.get(found.gid & GID_MASK)) if is_foreign else ""
    for name in found.kind, found.name, picture:
        if (role := _meaning(name)) and not (role == "spawn" and by_layer == "enemy"):
            return role, name
    if by_layer in ("start", "spawn"):
        return "" if found.kind or found.name else "spawn", layer.name
    is_path = found.shape == "polyline" or (by_layer == "enemy" and found.shape == "polygon")
    return "" if is_path else by_layer, found.kind or found.name or singular(layer.name)


def _meaning(name: str) -> str:
    words = words_in(name)
    return next((role for role, known in _MEANINGS if words & known), "")


def _settle_start(objects: Sequence[MapObject], own: list[str | None], roles: list[str]) -> None:
    """Leaves one start among the `roles`.

    One of our class wins, then the first named like a player, then the most plainly named spawn.
    """
    found = [at for at, role in enumerate(roles) if role in ("start", "spawn") and not own[at]]
    found.sort(key=lambda at: (roles[at] != "start", bool(objects[at].kind and objects[at].name)))
    for number, at in enumerate(found):
        roles[at] = "" if number or "start" in own else "start"


def _settle_goal(objects: Sequence[MapObject], own: list[str | None], roles: list[str]) -> None:
    """Chooses the oven among the `roles`.

    One of our class wins. With no goal at all, the farthest flag or door is the oven. Other flags
    are checkpoints.
    """
    if "oven" in own:
        for at, role in enumerate(roles):
            if role == "oven" and not own[at]:
                roles[at] = ""
    found = [at for at, role in enumerate(roles) if role in ("flag", "door")]
    start = objects[roles.index("start")].centre_px if "start" in roles else (0, 0)

    def rank(at: int) -> tuple[bool, float]:
        x, y = objects[at].centre_px
        return roles[at] == "flag", abs(x - start[0]) + abs(y - start[1])

    if found and "oven" not in roles:
        roles[max(found, key=rank)] = "oven"
    for at in found:
        roles[at] = {"flag": "checkpoint", "door": ""}.get(roles[at], roles[at])


def _recast(found: MapObject, role: str, name: str) -> MapObject:
    kind = _plain(found.properties.get("kind", name)) if role == "flavouring" else ""
    properties = {**found.properties, "kind": kind} if kind else found.properties
    return replace(found, kind=role, name=name if role == "enemy" else "", properties=properties)


def _with_kind(tiled: TiledMap, found: MapObject, role: str) -> MapObject:
    """An object with the kind that its name or its tile suggests, if that is none of ours."""
    if role not in (*_FOODS, "enemy") or kind_named_by(found, role):
        return found
    tile, stated = tiled.tiles.get(found.gid & GID_MASK), word(found.properties.get("kind", ""))
    names = [stated, found.name, found.kind, tile.kind if tile else "", _picture_name(tile)]
    kind = next((each for each in map(_plain, names) if each and each not in CLASSES), "")
    if role == "enemy" and (tile or not stated):
        words = words_in(kind)
        walker = "toast" if words & vocabulary.HOPPING else "mould"
        kind = "wasp" if words & vocabulary.FLYING else walker
    elif tile and not kind:
        kind = f"{role} {tile.gid}"
    return replace(found, properties={**found.properties, "kind": kind}) if kind else found


def _placed(tiled: TiledMap, found: MapObject, role: str, is_guess: bool) -> MapObject:
    """The object, moved to the cell of its feet if it is a picture or a zone that stands."""
    if role not in _STANDING or not (is_guess or found.gid):
        return found
    (x, y), height, cell = found.centre_px, found.size_px[1], tiled.tile_size_px[1]
    foot = y + height / 2 - min(height, cell) / 2 if height else math.ceil(y) - 0.5
    return replace(found, centre_px=(x, foot))


def _picture_name(tile: Tile | None) -> str:
    """The file name of a tile that has a picture to itself."""
    return PurePosixPath(tile.image).stem if tile and tile.is_loose else ""


def _plain(name: object) -> str:
    """A name as a kind: in lower case, and without the number that tells like objects apart."""
    spaced = word(_HUMP.sub(" ", str(name).strip()[:_MAX_KIND_LENGTH]))
    text = "".join(each if each.isprintable() else " " for each in spaced)
    plain = " ".join(_NUMBERING.sub("", text).replace("_", " ").split())
    return "flavouring" if plain == "flavoring" else plain
