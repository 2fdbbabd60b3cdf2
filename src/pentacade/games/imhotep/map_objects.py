"""What a room's objects mean. Each belongs to the cell at the middle of its foot."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, floor
from typing import NamedTuple

from pentacade.games.imhotep.rules.layout import (
    HEADINGS,
    KINDS,
    Kind,
    Shooter,
    Territory,
    Track,
)
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, TILE, Grid
from pentacade.sim.units import TICKS_PER_SECOND, clamp
from pentacade.sim.words import N_, _
from pentacade.tiled.limits import Limit, Quota
from pentacade.tiled.meaning import cell_of, number, warn_of_unknown, word
from pentacade.tiled.model import MapObject, TiledMap
from pentacade.tiled.node import Location

DECORATIONS = ("torch", "sarcophagus", "jar", "winged-sun", "bats")
CLASSES = ("start", "door", "ankh", "scarab", "saw", "shooter", "snake", "tutor", *DECORATIONS)
TUTORS = ("baboon", "cat", "beetle", "ptah", "cow", "jackal")
SHOOTER_WAYS = ("left", "right", "down", "up")
DANGERS = Limit(200, N_("saws, shooters and snakes"), N_("delete some in Tiled's Objects view"))


class Tutor(NamedTuple):
    """A character who teaches one kind of block."""

    cell: Cell
    kind: str
    """One of TUTORS."""
    dialog: Kind
    """The block that it brings."""


class Decoration(NamedTuple):
    """An object that is drawn, and that the rules never see."""

    cell: Cell
    kind: str
    """One of DECORATIONS."""


@dataclass(slots=True)
class Things:
    """A room's objects, sorted by what they are to the game."""

    cells: dict[str, list[Cell]] = field(default_factory=lambda: {name: [] for name in CLASSES})
    """Where the objects of each class are."""
    tracks: list[Track] = field(default_factory=list)
    shooters: list[Shooter] = field(default_factory=list)
    territories: list[Territory] = field(default_factory=list)
    tutors: list[Tutor] = field(default_factory=list)

    def decorations(self) -> tuple[Decoration, ...]:
        return tuple(Decoration(cell, kind) for kind in DECORATIONS for cell in self.cells[kind])


def read_things(tiled: TiledMap, grid: Grid, warnings: list[str]) -> Things:
    things = Things()
    for found in tiled.objects:
        role = next((each for each in map(word, (found.kind, found.name)) if each in CLASSES), None)
        if role is None:
            warn_of_unknown(found, CLASSES, warnings)
        elif centre := cell_of(tiled, found, role, warnings):
            thing = _Thing(tiled, found, centre, warnings)
            things.cells[role].append(thing.cell)
            if role == "saw":
                things.tracks.append(thing.track())
            elif role == "shooter":
                things.shooters.append(thing.shooter(grid))
            elif role == "snake":
                things.territories.append(Territory(thing.first[0], *thing.last))
            elif role == "tutor":
                dialog = Kind(thing.choice("dialog", KINDS))
                things.tutors.append(Tutor(thing.cell, thing.choice("kind", TUTORS), dialog))
    dangers = len(things.tracks) + len(things.shooters) + len(things.territories)
    Quota().spend(DANGERS, dangers, Location(tiled.path))
    return things


def first_open_way(cell: Cell, is_air: Callable[[int, int], bool]) -> str:
    """The way that a shooter in this cell faces unless told: toward air, or else left."""
    for way in SHOOTER_WAYS:
        across, down = HEADINGS[way]
        if is_air(cell[0] + across, cell[1] + down):
            return way
    return SHOOTER_WAYS[0]


class _Thing:
    """One object. A property that makes no sense gets a warning and its default."""

    def __init__(
        self, tiled: TiledMap, found: MapObject, centre: Cell, warnings: list[str]
    ) -> None:
        self._found, self._warnings = found, warnings
        self._room = tiled.columns, tiled.rows
        (left, right), (top, bottom) = (
            _span(found.centre_px[axis], found.size_px[axis], tiled.tile_size_px[axis], limit)
            for axis, limit in enumerate(self._room)
        )
        self.first, self.last = (left, top), (right, bottom)
        self.centre, self.cell = centre, (centre[0], bottom)

    def choice(self, name: str, options: tuple[str, ...], default: str = "") -> str:
        default = default or options[0]
        stated = word(self._found.properties.get(name, default))
        if stated in options:
            return stated
        self._warn(name, default, _("use one of {choices}").format(choices=", ".join(options)))
        return default

    def amount(self, name: str, default: float, minimum: float, maximum: float, unit: str) -> float:
        stated = number(self._found.properties.get(name, default))
        if minimum <= stated <= maximum:
            return stated
        self._warn(
            name,
            default,
            _("give a number of {unit} from {minimum} to {maximum}").format(
                unit=unit, minimum=minimum, maximum=maximum
            ),
        )
        return default

    def track(self) -> Track:
        """A saw's track: by its `travel` and `axis` if it has them, else by its rectangle."""
        speed = int(self.amount("speed", 3, 0.5, 15, _("cells a second")) * TILE / TICKS_PER_SECOND)
        (left, top), (right, bottom), (column, row) = self.first, self.last, self.centre
        if travel := round(self.amount("travel", 0, -100, 100, _("cells"))):
            axis = self.choice("axis", ("x", "y", "horizontal", "vertical"))
            if axis in ("x", "horizontal"):
                return Track(
                    self.centre, (clamp(column + travel, 0, self._room[0] - 1), row), speed
                )
            return Track(self.centre, (column, clamp(row + travel, 0, self._room[1] - 1)), speed)
        if right - left > bottom - top:
            return Track((left, row), (right, row), speed)
        if bottom - top > right - left:
            return Track((column, top), (column, bottom), speed)
        return Track(self.centre, self.centre, speed)

    def shooter(self, grid: Grid) -> Shooter:
        """A shooter. Without a `direction`, it faces its first open side."""
        open_way = first_open_way(
            self.centre, lambda x, y: 0 <= y < grid.rows and not grid.at(x, y) & SOLID
        )
        return Shooter(
            self.centre,
            HEADINGS[self.choice("direction", SHOOTER_WAYS, open_way)],
            round(self.amount("period", 1.5, 0.2, 60, _("seconds")) * TICKS_PER_SECOND),
            round(self.amount("delay", 0, 0, 60, _("seconds")) * TICKS_PER_SECOND),
        )

    def _warn(self, name: str, default: object, fix: str) -> None:
        stated = str(self._found.properties[name])[:30]
        self._warnings.append(
            _("Object {id} has the {name} {stated}, so it uses {default}; {fix}.").format(
                id=self._found.id, name=name, stated=repr(stated), default=default, fix=fix
            )
        )


def _span(centre_px: float, size_px: float, tile_px: int, limit: int) -> tuple[int, int]:
    """The cells whose middles an object covers, or else the one that holds its own middle."""
    half_px = min(abs(size_px), limit * tile_px * 2) / 2
    first = ceil((centre_px - half_px) / tile_px - 0.5)
    last = ceil((centre_px + half_px) / tile_px - 0.5) - 1
    if last <= first:
        first = last = floor(centre_px / tile_px)
    return max(first, 0), min(last, limit - 1)
