"""A map as rules version 1 read it, for the replays that were made then.

That version knew only the words below and passed over all others, so they are taken out here.
Never add to them.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pentacade.tiled.meaning import cell_of, word
from pentacade.tiled.model import MapObject, Properties, TiledMap

_TILE_PROPERTIES = (
    "solid", "floor", "ladder", "top", "barrier", "button", "pressed", "color", "colour",
)  # fmt: skip
_MAP_PROPERTIES = ("title", "hint", "world", "jump_height", "run_speed", "hero_height")
_CLASSES = (
    "start", "oven", "ingredient", "flavouring", "key", "life", "lock", "enemy", "checkpoint",
)  # fmt: skip
_KINDS = {
    "ingredient": ("flour", "milk", "egg", "butter", "yeast", "salt"),
    "flavouring": (
        "strawberry", "blueberry", "chocolate", "honey", "cinnamon", "cheese",
        "olive", "rosemary", "garlic", "raisin", "walnut", "lemon",
    ),
    "enemy": ("mould", "wasp", "toast"),
}  # fmt: skip
_SPELLINGS = {"flavoring": "flavouring", "mold": "mould"}


def as_version_1(tiled: TiledMap) -> TiledMap:
    tiles = {
        gid: replace(tile, kind="", properties=_only(tile.properties, _TILE_PROPERTIES))
        for gid, tile in tiled.tiles.items()
    }
    properties = _only(tiled.properties, _MAP_PROPERTIES)
    return replace(tiled, tiles=tiles, objects=tuple(_objects(tiled)), properties=properties)


def _objects(tiled: TiledMap) -> Iterator[MapObject]:
    seen: Counter[str] = Counter()
    for found in tiled.objects:
        role = _class_of(found)
        if not role or not cell_of(tiled, found, role, []):
            continue
        properties = dict(_only(found.properties, ("direction", "range")))
        if kinds := _KINDS.get(role):
            words = map(_word, (found.properties.get("kind", ""), found.name, found.kind))
            in_turn = kinds[0 if role == "enemy" else seen[role] % len(kinds)]
            properties["kind"] = next((each for each in words if each in kinds), in_turn)
        seen[role] += 1
        yield replace(found, kind=role, name="", properties=properties)


def _class_of(found: MapObject) -> str:
    words = _word(found.kind), _word(found.name)
    by_kind = (role for role, kinds in _KINDS.items() if any(each in kinds for each in words))
    return next((each for each in words if each in _CLASSES), "") or next(by_kind, "")


def _word(value: object) -> str:
    return _SPELLINGS.get(word(value), word(value))


def _only(properties: Properties, names: tuple[str, ...]) -> Properties:
    return {name: value for name, value in properties.items() if name in names}
