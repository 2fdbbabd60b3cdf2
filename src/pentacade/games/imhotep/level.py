"""Opens a Tiled map as a room."""

from dataclasses import dataclass
from functools import cached_property

from pentacade.games.imhotep.map_objects import Decoration, Things, Tutor, read_things
from pentacade.games.imhotep.map_tiles import Terrain, read_terrain
from pentacade.games.imhotep.rules.events import PUZZLE_EVENTS
from pentacade.games.imhotep.rules.layout import FIXTURE, KINDS, Kind, Layout
from pentacade.games.imhotep.rules.stock import MAX_OF_A_KIND
from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, Grid
from pentacade.sim.snapshot import digest
from pentacade.sim.words import _
from pentacade.tiled.files import cached_opener
from pentacade.tiled.meaning import (
    bad_map_property,
    map_title,
    number,
    sentence,
    warn_of_extras,
    word,
)
from pentacade.tiled.model import TiledMap

CLUSTERS, FIRST_TRIAL = 9, 7
"""How many groups of rooms there are, and the first that comes after the ending.

Players and maps call such a group a level. In the code a level is one room, as in every game.
"""
PAINTINGS = 6


@dataclass(frozen=True)
class ImhotepLevel:
    """One room: the layout that the rules play, and what the view and the menus show of it."""

    layout: Layout
    title: str
    hint: str
    cluster: int
    """The map's `level`, from 1: where level select shows the room, and how it looks."""
    puzzle: str
    """The trick that the room is built on: one of PUZZLE_EVENTS, or "" for standing on blocks."""
    par: int
    """How few blocks the room can be won with, as a challenge. 0 if it sets none."""
    painting: int
    """Which of its level's paintings hangs in it, from 1. 0 is none."""
    tutor: Tutor | None
    columns: tuple[Cell, ...]
    decorations: tuple[Decoration, ...]
    warnings: tuple[str, ...]

    @cached_property
    def hash(self) -> str:
        """A hash of only what the rules see, so that redecorating keeps replays good."""
        return digest(self.layout)


def make_level(tiled: TiledMap) -> ImhotepLevel:
    """The room that a map describes. Raises `InputError` only if it cannot be played at all."""
    warnings: list[str] = []
    terrain = read_terrain(tiled)
    things = read_things(tiled, terrain.grid, warnings)
    layout = _lay_out(tiled, terrain, things, warnings)
    puzzle = word(sentence(tiled.properties, "puzzle"))
    if puzzle and puzzle not in PUZZLE_EVENTS:
        warnings.append(
            _("The puzzle {puzzle} is unknown; use one of {choices}.").format(
                puzzle=repr(puzzle[:30]), choices=", ".join(PUZZLE_EVENTS)
            )
        )
    for role in "start", "door", "scarab", "tutor":
        warn_of_extras(things.cells[role], role, warnings)
    return ImhotepLevel(
        layout,
        map_title(tiled),
        sentence(tiled.properties, "hint"),
        _whole_number(tiled, "level", 1, CLUSTERS),
        puzzle if puzzle in PUZZLE_EVENTS else "",
        _optional_number(tiled, "par", 0, MAX_OF_A_KIND, warnings),
        _optional_number(tiled, "painting", 1, PAINTINGS, warnings),
        next(iter(things.tutors), None),
        terrain.columns,
        things.decorations(),
        tuple(warnings),
    )


open_level = cached_opener(make_level)


def _lay_out(tiled: TiledMap, terrain: Terrain, things: Things, warnings: list[str]) -> Layout:
    grid = terrain.grid.changed({shooter.cell: SOLID for shooter in things.shooters})
    start, door = (_doorway(tiled, grid, things, role) for role in ("start", "door"))
    still_saws = [track.first for track in things.tracks if track.first == track.last]
    fixtures = [door, (door[0], max(door[1] - 1, 0)), *still_saws]
    return Layout(
        grid=grid.changed({cell: grid.at(*cell) | FIXTURE for cell in fixtures}),
        start=start,
        door=door,
        stock=_read_stock(tiled, warnings),
        spikes=terrain.spikes,
        tracks=tuple(things.tracks),
        shooters=tuple(things.shooters),
        territories=tuple(things.territories),
        ankhs=tuple(dict.fromkeys(things.cells["ankh"])),
        scarab=next(iter(things.cells["scarab"]), None),
    )


def _doorway(tiled: TiledMap, grid: Grid, things: Things, role: str) -> Cell:
    """The cell of the start or the door, which must have two cells of air."""
    if not things.cells[role]:
        raise InputError(
            _("{path} has no {role}; add an object of class {role} in Tiled.").format(
                path=tiled.path, role=role
            )
        )
    column, row = things.cells[role][0]
    if (grid.at(column, row) | grid.at(column, row - 1)) & SOLID:
        raise InputError(
            _(
                "{path}: Imhotep has no room at the {role}, {cell}; move it in Tiled to a "
                "place with two cells of air."
            ).format(path=tiled.path, role=role, cell=(column, row))
        )
    return column, row


def _read_stock(tiled: TiledMap, warnings: list[str]) -> dict[Kind, int]:
    names = {f"stock_{kind}": kind for kind in KINDS}
    warnings += [
        _("The map property {name} names no kind of block; use one of {choices}.").format(
            name=name[:30], choices=", ".join(names)
        )
        for name in tiled.properties
        if name.startswith("stock") and name not in names
    ]
    counts = {kind: _whole_number(tiled, name, 0, MAX_OF_A_KIND) for name, kind in names.items()}
    return {kind: count for kind, count in counts.items() if count}


def _optional_number(
    tiled: TiledMap, name: str, default: int, maximum: int, warnings: list[str]
) -> int:
    """A number that the room can be played without, so that a bad one is only a warning."""
    try:
        return _whole_number(tiled, name, 0, maximum) if name in tiled.properties else default
    except InputError as error:
        warnings.append(str(error))
        return default


def _whole_number(tiled: TiledMap, name: str, minimum: int, maximum: int) -> int:
    value = number(tiled.properties.get(name, minimum))
    if not (minimum <= value <= maximum and value.is_integer()):
        raise bad_map_property(
            tiled,
            name,
            _("a whole number from {minimum} to {maximum}").format(
                minimum=minimum, maximum=maximum
            ),
        )
    return int(value)
