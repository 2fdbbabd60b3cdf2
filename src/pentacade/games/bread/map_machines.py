"""What a map's machines mean: the objects that move by the colours, or change them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from pentacade.games.bread.rules.layout import Button, Colour
from pentacade.games.bread.rules.machinery import (
    BEAT_TICKS,
    Belt,
    Dough,
    Fan,
    Lift,
    Machinery,
    Perch,
    Timer,
)
from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.units import TICKS_PER_SECOND, clamp
from pentacade.sim.words import _
from pentacade.tiled.meaning import number, warn_of_extras, word
from pentacade.tiled.model import MapObject, TiledMap, Value

T = TypeVar("T")

HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDEWAYS = {"left": -1, "right": 1}
_COLOURS = {colour.value: colour for colour in Colour}

DEFAULTS: dict[str, dict[str, str | int | float]] = {
    "belt": {"color": "red", "direction": "right"},
    "fan": {"color": "red", "range": 5},
    "lift": {"color": "red", "direction": "up", "range": 5},
    "dough": {"color": "red", "range": 20, "speed": 1.0},
    "crate": {},
    "timer": {"seconds": 4.0},
    "bell": {},
    "cricket": {"direction": "left"},
    "rival": {"direction": "left"},
}
"""Each class of machine, with its properties and their defaults."""
MAX_OF_A_CLASS = {"fan": 200, "lift": 50, "crate": 50, "bell": 50, "cricket": 50, "rival": 10}
"""These are looked at on every tick or every change of colour, wherever they are."""
_LIMITS = {"range": (1, 100), "speed": (0.1, 10), "seconds": (0.5, 60)}


@dataclass(frozen=True, slots=True)
class _Machine:
    """One machine's object, whose properties fall back to their defaults with a warning."""

    tiled: TiledMap
    found: MapObject
    role: str
    cell: Cell
    warnings: list[str]

    @property
    def colour(self) -> Colour:
        return self.choice("color", _COLOURS)

    @property
    def reach_tiles(self) -> int:
        return round(self.amount("range"))

    def cells(self) -> list[Cell]:
        """The cells of its row that its rectangle spans."""
        columns = columns_under(self.found, self.tiled)
        return [(column, self.cell[1]) for column in columns] or [self.cell]

    def choice(self, name: str, choices: Mapping[str, T]) -> T:
        stated, default = word(stated_by(self.found, name)), str(DEFAULTS[self.role][name])
        if stated and stated not in choices:
            self._warn(name, stated, _("use one of {choices}").format(choices=", ".join(choices)))
        return choices.get(stated, choices[default])

    def amount(self, name: str) -> float:
        default, (minimum, maximum) = float(DEFAULTS[self.role][name]), _LIMITS[name]
        stated = self.found.properties.get(name, default)
        if minimum <= number(stated) <= maximum:
            return number(stated)
        self._warn(
            name,
            str(stated),
            _("give a number from {least} to {most}").format(least=minimum, most=maximum),
        )
        return default

    def _warn(self, name: str, stated: str, remedy: str) -> None:
        self.warnings.append(
            _(
                "The {role} at {cell} has the {name} {stated}, so it uses {default}; {remedy}."
            ).format(
                role=self.role,
                cell=self.cell,
                name=name,
                stated=repr(stated[:30]),
                default=DEFAULTS[self.role][name],
                remedy=remedy,
            )
        )


def stated_by(found: MapObject, name: str) -> Value:
    """An object's property, or an empty string. `color` may be spelt `colour`."""
    properties = found.properties
    return properties.get(name, properties.get(name.replace("color", "colour"), ""))


def columns_under(found: MapObject, tiled: TiledMap) -> range:
    """The columns of the map that an object's rectangle spans, to the nearest whole one."""
    middle = found.centre_px[0] / tiled.tile_size_px[0]
    half = found.size_px[0] / tiled.tile_size_px[0] / 2
    return range(*(round(min(max(at, 0), tiled.columns)) for at in (middle - half, middle + half)))


def read_machinery(
    tiled: TiledMap,
    machines: list[tuple[MapObject, str, Cell]],
    buttons: tuple[Button, ...],
    warnings: list[str],
) -> Machinery | None:
    """The machinery that these objects make up, each given with its class and cell."""
    if not machines:
        return None
    by_class: dict[str, list[_Machine]] = {role: [] for role in DEFAULTS}
    for found, role, cell in machines:
        by_class[role].append(_Machine(tiled, found, role, cell, warnings))
    belts = {belt.cell: belt for each in by_class["belt"] for belt in _belts(each)}
    fans = {fan.cell: fan for each in by_class["fan"] for fan in _fans(each)}
    for role, maximum in MAX_OF_A_CLASS.items():
        if len(fans if role == "fan" else by_class[role]) > maximum:
            raise InputError(
                _("{path} has over {most} objects of class {role}; remove some.").format(
                    path=tiled.path, most=maximum, role=role
                )
            )
    warn_of_extras([each.cell for each in by_class["dough"]], "dough", warnings)
    return Machinery(
        belts=tuple(belts.values()),
        fans=tuple(fans.values()),
        lifts=tuple(map(_lift, by_class["lift"])),
        hatches=tuple(dict.fromkeys(each.cell for each in by_class["crate"])),
        timers=tuple(_timers(by_class["timer"], buttons)),
        bells=tuple(each.cell for each in by_class["bell"]),
        perches=tuple(map(_perch, by_class["cricket"] + by_class["rival"])),
        dough=_dough(by_class["dough"][0]) if by_class["dough"] else None,
    )


def _belts(machine: _Machine) -> list[Belt]:
    colour, way = machine.colour, machine.choice("direction", SIDEWAYS)
    return [Belt(cell, colour, way) for cell in machine.cells()]


def _fans(machine: _Machine) -> list[Fan]:
    colour, reach = machine.colour, machine.reach_tiles
    return [Fan(cell, colour, reach) for cell in machine.cells()]


def _lift(machine: _Machine) -> Lift:
    """A lift, whose track ends at the map's edge at the latest."""
    cells, heading, tiled = machine.cells(), machine.choice("direction", HEADINGS), machine.tiled
    (left, row), right = cells[0], cells[-1][0]
    rooms = left, tiled.columns - 1 - right, row, tiled.rows - 1 - row
    room = dict(zip(HEADINGS.values(), rooms, strict=True))[heading]
    return Lift(cells[0], machine.colour, heading, clamp(machine.reach_tiles, 0, room), len(cells))


def _timers(timers: list[_Machine], buttons: tuple[Button, ...]) -> Iterator[Timer]:
    cells = {button.cell for button in buttons}
    for each in timers:
        if each.cell in cells:
            yield Timer(each.cell, round(each.amount("seconds") * TICKS_PER_SECOND / BEAT_TICKS))
        else:
            each.warnings.append(
                _(
                    "The timer at {cell} has no button, so it is left out; put it in a button's "
                    "cell."
                ).format(cell=each.cell)
            )


def _perch(machine: _Machine) -> Perch:
    return Perch(machine.cell, machine.choice("direction", SIDEWAYS), machine.role == "rival")


def _dough(machine: _Machine) -> Dough:
    speed = round(machine.amount("speed") * TILE / TICKS_PER_SECOND)
    return Dough(machine.cell[1], machine.colour, machine.reach_tiles, speed)
