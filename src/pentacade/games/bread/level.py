"""Opens a Tiled map as a level."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from pentacade.games.bread.map_machines import read_machinery
from pentacade.games.bread.map_objects import Placed, Things, read_things
from pentacade.games.bread.map_tiles import (
    Switch,
    Terrain,
    find_switches,
    hazard_tiles,
    read_terrain,
)
from pentacade.games.bread.reading.start import first_safe_place, landing_below
from pentacade.games.bread.reading.version_1 import as_version_1
from pentacade.games.bread.reading.version_2 import Reading, as_version_2
from pentacade.games.bread.rules import RULES_VERSION
from pentacade.games.bread.rules.layout import Item, Layout, Sort
from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, TILE, Grid, feet_in
from pentacade.sim.platformer.hero import Hero
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.snapshot import snapshot_in_order
from pentacade.sim.units import TICKS_PER_SECOND, clamp
from pentacade.sim.words import N_, _
from pentacade.tiled.files import cached_opener, is_tileset_or_template, read_tiled
from pentacade.tiled.kinds import MAP_SUFFIXES
from pentacade.tiled.meaning import (
    bad_map_property,
    grouped,
    map_title,
    number,
    sentence,
    warn_of_extras,
)
from pentacade.tiled.model import MapObject, TiledMap

WORLDS = ("bakery", "cellar", "rooftops", "mill", "ice-house", "night-market")
DEFAULT_START = (3, 11)

_TUNABLE = {
    # Map property: the field of Tuning, world units per unit, minimum, maximum, the unit.
    "jump_height": ("jump_height", TILE, 0.5, 20, N_("tiles")),
    "run_speed": ("run_speed", TILE / TICKS_PER_SECOND, 1, 30, N_("tiles a second")),
    "hero_height": ("height", TILE, 0.5, 4, N_("tiles")),
}
MAP_PROPERTIES = ("title", "hint", "world", "music", "ground", "view_tiles", *_TUNABLE)
VIEW_TILES, MIN_VIEW_TILES, MAX_VIEW_TILES = 20, 10, 60


@dataclass(frozen=True)
class BreadLevel:
    """One level: the layout that the rules play, and what the view and the menus show of it."""

    tiled: TiledMap
    """The map itself, for drawing. The paths of its pictures are relative to its folder."""
    layout: Layout
    switches: dict[int, Switch]
    title: str
    world: str
    hint: str
    warnings: tuple[str, ...]
    reading: Reading
    placed: tuple[Placed, ...]
    view_tiles: float
    """How many tiles the view shows across, on a wide display."""

    @cached_property
    def hash(self) -> str:
        """A hash of only what the rules see, so that redecorating keeps replays good."""
        parts = snapshot_in_order(self.layout)
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]

    @property
    def item_objects(self) -> list[tuple[Item, MapObject]]:
        """Each item, with the map's object that placed it."""
        objects = (each.found for each in self.placed if each.role in tuple(Sort))
        return list(zip(self.layout.items, objects, strict=True))


def is_map(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES and not is_tileset_or_template(path)


def read_level(path: Path) -> BreadLevel:
    return make_level(read_tiled(path))


def make_level(tiled: TiledMap, rules_version: int = RULES_VERSION) -> BreadLevel:
    """The level that a map describes. Raises `InputError` only if it cannot be played at all."""
    warnings: list[str] = []
    if rules_version == 1:
        reading = Reading(tiled, as_version_1(tiled), is_as_painted=True)
    else:
        reading = as_version_2(tiled)
    meant = reading.meant
    switches = find_switches(meant, warnings)
    terrain = read_terrain(meant, switches, warnings)
    things = read_things(meant, warnings)
    if rules_version > 1:
        _find_a_start(reading, terrain, things, warnings)
    layout = _lay_out(meant, terrain, things, warnings)
    world, hint = sentence(tiled.properties, "world"), sentence(tiled.properties, "hint")
    if world and world.lower() not in WORLDS:
        warnings.append(
            _("The world {world} is unknown; use one of {choices}.").format(
                world=repr(world[:30]), choices=", ".join(WORLDS)
            )
        )
    view_tiles = number(tiled.properties.get("view_tiles", VIEW_TILES))
    if not MIN_VIEW_TILES <= view_tiles <= MAX_VIEW_TILES:
        view_tiles = VIEW_TILES
        warnings.append(
            _(
                "The map property view_tiles is unusable, so it is {default}; give a "
                "number from {minimum} to {maximum}."
            ).format(default=VIEW_TILES, minimum=MIN_VIEW_TILES, maximum=MAX_VIEW_TILES)
        )
    return BreadLevel(
        reading.drawn,
        layout,
        switches,
        map_title(tiled),
        world.lower() if world.lower() in WORLDS else WORLDS[0],
        hint,
        tuple(grouped(warnings)),
        reading,
        tuple(things.placed),
        view_tiles,
    )


open_level = cached_opener(make_level)
open_version_1_level = cached_opener(partial(make_level, rules_version=1))


def _lay_out(tiled: TiledMap, terrain: Terrain, things: Things, warnings: list[str]) -> Layout:
    tuning = _read_tuning(tiled)
    machinery = read_machinery(tiled, things.machines, terrain.buttons, warnings)
    grid = terrain.grid.changed(dict.fromkeys(machinery.solid_cells if machinery else (), SOLID))
    walls = grid.changed(dict.fromkeys(things.cells["lock"], SOLID))

    def with_room(cell: Cell, what: str) -> Cell:
        column, row = clamp(cell[0], 0, walls.columns - 1), clamp(cell[1], 0, walls.rows - 1)
        found = _nearest_room(walls, tuning, (column, row))
        if found is None:
            raise InputError(
                _(
                    "{path}: the hero has no room at the {what}, {cell}, or anywhere in its "
                    "column; put a {what} object in an open place in Tiled."
                ).format(path=tiled.path, what=what, cell=cell)
            )
        if found != cell:
            warnings.append(
                _(
                    "The hero has no room at the {what}, {cell}, so {found} is used; put a "
                    "{what} object in an open place."
                ).format(what=what, cell=cell, found=found)
            )
        return found

    starts = things.cells["start"] or [DEFAULT_START]
    warn_of_extras(starts, "start", warnings)
    if not things.cells["oven"]:
        warnings.append(
            _(
                "There is no oven, so the right edge finishes the level and the next one is "
                "always open; add an object of class oven."
            )
        )
    return Layout(
        grid=grid,
        tuning=tuning,
        start=with_room(starts[0], "start"),
        ovens=tuple(things.cells["oven"]),
        barriers={at: each for at, each in terrain.barriers.items() if not grid.at(*at) & SOLID},
        buttons=terrain.buttons,
        pressed_at_start=terrain.pressed,
        items=tuple(things.items),
        locks=things.locks(),
        checkpoints=tuple(with_room(cell, "checkpoint") for cell in things.cells["checkpoint"]),
        lairs=tuple(things.lairs),
        hazards=tuple(sorted({*hazard_tiles(tiled), *things.cells["hazard"]})),
        machinery=machinery,
    )


def _find_a_start(reading: Reading, terrain: Terrain, things: Things, warnings: list[str]) -> None:
    """Gives a map a start if it has none, or if one made for another game is over a pit."""
    tiled, starts = reading.meant, things.cells["start"]
    if starts and not reading.ground.is_foreign:
        return
    (left, top), tuning = reading.origin, _read_tuning(tiled)
    cell = starts[0] if starts else (DEFAULT_START[0] + left, DEFAULT_START[1] + top)
    walls = terrain.grid.changed(dict.fromkeys(things.cells["lock"], SOLID))
    shut = walls.changed(dict.fromkeys(terrain.barriers, SOLID))
    hazards = set(hazard_tiles(tiled))
    fits = cell[0] < walls.columns and _nearest_room(walls, tuning, cell) == cell
    if (starts or fits) and landing_below(shut, cell, hazards):
        starts[:1] = [cell]
    elif safe := first_safe_place(
        shut, -(-tuning.height // TILE), hazards | {lair.cell for lair in things.lairs}
    ):
        starts[:1] = [safe]
        warnings.append(
            _(
                "The hero cannot stand at {cell}, so he starts at {safe}; put an object of "
                "class start where he should."
            ).format(cell=cell, safe=safe)
        )


def _nearest_room(walls: Grid, tuning: Tuning, cell: Cell) -> Cell | None:
    """The cell itself if the hero fits there, else the first that fits above it, or below."""
    column, row = cell
    for candidate in *range(row, -1, -1), *range(row + 1, walls.rows):
        if not Hero.standing(*feet_in((column, candidate)), walls, tuning).is_in_solid(walls):
            return column, candidate
    return None


def _read_tuning(tiled: TiledMap) -> Tuning:
    changes = {}
    for name, (setting, scale, minimum, maximum, unit) in _TUNABLE.items():
        if (stated := tiled.properties.get(name)) is None:
            continue
        if not minimum <= number(stated) <= maximum:
            raise bad_map_property(
                tiled,
                name,
                _("a number of {unit} from {minimum} to {maximum}").format(
                    unit=_(unit), minimum=minimum, maximum=maximum
                ),
            )
        changes[setting] = int(number(stated) * scale)
    return replace(Tuning(), **changes)
