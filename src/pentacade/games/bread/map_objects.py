"""What a map's objects mean. Each belongs to the cell that holds its centre."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pentacade.games.bread.map_machines import DEFAULTS as MACHINES
from pentacade.games.bread.map_machines import HEADINGS
from pentacade.games.bread.rules.layout import Item, Lair, Lock, Sort, Species
from pentacade.games.bread.rules.recipes import FLAVOURINGS, INGREDIENTS
from pentacade.sim.input import Cell
from pentacade.sim.words import N_, _
from pentacade.tiled.limits import Limit, Quota
from pentacade.tiled.meaning import cell_of, word
from pentacade.tiled.model import MapObject, TiledMap
from pentacade.tiled.node import Location

_ENEMIES = Limit(300, N_("enemies"), N_("delete some in Tiled's Objects view"))
CLASSES = ("start", "oven", *Sort, "lock", "enemy", "checkpoint", "hazard", *MACHINES)
MAX_BEAT_TILES = 100

_KINDS: dict[str, tuple[str, ...]] = {
    Sort.INGREDIENT: INGREDIENTS,
    Sort.FLAVOURING: FLAVOURINGS,
    "enemy": tuple(Species),
}
_SPELLINGS = {"flavoring": "flavouring", "mold": "mould"}


class Placed(NamedTuple):
    """An object that is something to the game, and its cell."""

    role: str
    cell: Cell
    found: MapObject


@dataclass(slots=True)
class Things:
    """A map's objects, sorted by what they are to the game."""

    cells: dict[str, list[Cell]] = field(default_factory=lambda: {name: [] for name in CLASSES})
    """Where the objects of each class are."""
    items: list[Item] = field(default_factory=list)
    lairs: list[Lair] = field(default_factory=list)
    machines: list[tuple[MapObject, str, Cell]] = field(default_factory=list)
    placed: list[Placed] = field(default_factory=list)
    """All of them in the map's order, which is also that of `items` and of `lairs`."""

    def locks(self) -> tuple[Lock, ...]:
        """The map's locks. Lock cells that share an edge are one lock."""
        loose = dict.fromkeys(sorted(self.cells["lock"]))
        locks: list[Lock] = []
        while loose:
            joined = [loose.popitem()[0]]
            for column, row in joined:
                for across, down in HEADINGS.values():
                    if (neighbour := (column + across, row + down)) in loose:
                        del loose[neighbour]
                        joined.append(neighbour)
            locks.append(Lock(len(locks), tuple(joined)))
        return tuple(locks)


def read_things(tiled: TiledMap, warnings: list[str]) -> Things:
    things = Things()
    for found in tiled.objects:
        role = class_of(found)
        if role is None or (cell := cell_of(tiled, found, role, warnings)) is None:
            continue
        if role in tuple(Sort):
            kind = _kind_of(found, role, len(things.cells[role]), warnings)
            things.items.append(Item(len(things.items), cell, Sort(role), kind))
        elif role == "enemy":
            things.lairs.append(_read_lair(found, cell, warnings))
        elif role in MACHINES:
            things.machines.append((found, role, cell))
        things.cells[role].append(cell)
        things.placed.append(Placed(role, cell, found))
    Quota().spend(_ENEMIES, len(things.lairs), Location(tiled.path))
    return things


def _word(value: object) -> str:
    return _SPELLINGS.get(word(value), word(value))


def class_of(found: MapObject) -> str | None:
    """What an object is, by its class or name; None if it is unknown."""
    words = _word(found.kind), _word(found.name)
    for each in words:
        if each in CLASSES:
            return each
    for role, kinds in _KINDS.items():
        if any(each in kinds for each in words):
            return role
    return None


def kind_named_by(found: MapObject, role: str) -> str:
    """The kind of ours that an object's `kind`, name or class gives, or an empty string."""
    words = map(_word, (found.properties.get("kind", ""), found.name, found.kind))
    return next((each for each in words if each in _KINDS[role]), "")


def _kind_of(found: MapObject, role: str, earlier: int, warnings: list[str]) -> str:
    """Which ingredient, flavouring or enemy an object is.

    Food may be of any kind. Objects that name none take each in turn, so that a recipe is not all
    flour. `earlier` is how many of this role came before.
    """
    kinds = _KINDS.get(role)
    if kinds is None:
        return role
    stated = _word(found.properties.get("kind", ""))
    if kind := kind_named_by(found, role) or (stated if role != "enemy" else ""):
        return kind
    default = kinds[earlier % len(kinds)]
    if stated:
        warnings.append(
            _(
                "Object {id} has the unknown kind {stated}, so it is {default}; use one of "
                "{choices}."
            ).format(
                id=found.id, stated=repr(stated[:30]), default=default, choices=", ".join(kinds)
            )
        )
    return default


def _read_lair(found: MapObject, cell: Cell, warnings: list[str]) -> Lair:
    lair = Lair(cell, Species(_kind_of(found, "enemy", 0, warnings)))
    if direction := _word(found.properties.get("direction", "")):
        if direction in HEADINGS:
            lair = lair._replace(heading=HEADINGS[direction])
        else:
            warnings.append(
                _(
                    "Object {id} has the unknown direction {direction}, so it starts to the "
                    "left; use one of {choices}."
                ).format(id=found.id, direction=repr(direction[:30]), choices=", ".join(HEADINGS))
            )
    if beat := _word(found.properties.get("range", "")).removesuffix(".0"):
        if beat in map(str, range(1, MAX_BEAT_TILES + 1)):
            lair = lair._replace(beat_tiles=int(beat))
        else:
            warnings.append(
                _(
                    "Object {id} has a range of {stated}, so it uses {default}; give a whole "
                    "number of tiles from 1 to {maximum}."
                ).format(
                    id=found.id,
                    stated=repr(beat[:30]),
                    default=lair.beat_tiles,
                    maximum=MAX_BEAT_TILES,
                )
            )
    return lair
