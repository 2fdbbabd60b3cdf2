"""All the warnings about one map, one of each kind, with the gravest first."""

import json
from collections.abc import Iterator
from pathlib import Path

from pentacade.games.bread import names
from pentacade.games.bread.folders import ASSETS
from pentacade.games.bread.home import SOUND_PREFIX, Home, effect_named, pack_folder_of
from pentacade.games.bread.ignored import ignored_in, listed
from pentacade.games.bread.level import BreadLevel
from pentacade.games.bread.pack import read_pack
from pentacade.games.bread.reading import vocabulary
from pentacade.games.bread.reading.start import landing_below
from pentacade.games.bread.rules.layout import Layout, Sort
from pentacade.shell.host.events import MAX_FILE_BYTES
from pentacade.sim.errors import InputError
from pentacade.sim.platformer.grid import FOOTING, SOLID
from pentacade.sim.words import _
from pentacade.tiled.meaning import grouped
from pentacade.tiled.node import quoted
from pentacade.tiled.picture_warnings import picture_warnings


def warnings_about(level: BreadLevel, path: Path) -> list[str]:
    home = Home.of(level.tiled, path.parent)
    return [
        *_unplayable(level.layout),
        *filter(None, [level.reading.ground_note]),
        *level.warnings,
        *grouped(_buried(level.layout)),
        *grouped(_likely_mistakes(level.layout)),
        *grouped(picture_warnings(level.tiled, Home(home.folders).places, home.lent)),
        *grouped(_sound_warnings(level, home)),
        *_pack_errors(path.absolute().parent),
        *grouped(level.reading.notes),
        *_without_pictures(level),
        *ignored_in(level),
    ]


def _unplayable(layout: Layout) -> Iterator[str]:
    shut = layout.grid.changed(dict.fromkeys(layout.barriers, SOLID))
    shut = shut.changed({cell: SOLID for lock in layout.locks for cell in lock.cells})
    if not any(shut.cells):
        yield _("No tile can be stood on; give the ground's tiles the property solid or floor.")
    elif not landing_below(shut, layout.start, layout.hazard_cells):
        yield _(
            "There is only a pit or a hazard under the start, {start}; move the start, "
            "or give the ground there the property solid."
        ).format(start=layout.start)


def _buried(layout: Layout) -> Iterator[str]:
    things = [(item.kind, item.cell) for item in layout.items]
    things += [(lair.species, lair.cell) for lair in layout.lairs]
    buried = [(kind, cell) for kind, cell in things if layout.grid.at(*cell) & SOLID]
    # `grouped` counts only like sentences, so every one names the first thing.
    for _each in buried:
        yield _("The {role} at {cell} is inside a solid tile; move it.").format(
            role=buried[0][0], cell=buried[0][1]
        )


def _likely_mistakes(layout: Layout) -> Iterator[str]:
    """Warnings about what is allowed, but was probably not meant."""
    grid = layout.grid
    for (column, row), colour in layout.buttons:
        held_up = (grid.at(column, row) | grid.at(column, row + 1)) & FOOTING
        if not held_up and (column, row + 1) not in layout.barriers:
            yield _("The {colour} button at {cell} has nothing under it; put it on a tile.").format(
                colour=colour, cell=(column, row)
            )
    keys, locks = len(layout.items_of(Sort.KEY)), len(layout.locks)
    if keys < locks:
        yield _(
            "There are fewer keys ({keys}) than locks ({locks}), and a key opens one; add a key."
        ).format(keys=keys, locks=locks)


def _sound_warnings(level: BreadLevel, home: Home) -> Iterator[str]:
    effects = json.loads((ASSETS / "sounds.json").read_bytes())["effects"]
    for key, value in level.tiled.properties.items():
        if key.startswith(SOUND_PREFIX) and effect_named(key) not in effects:
            known = ", ".join(name.replace("-", "_") for name in effects)
            yield _("The map property {key} names no effect; end it with one of {known}.").format(
                key=quoted(key), known=known
            )
        elif value and (key == "music" or effect_named(key)):
            found = home.sound(value)
            if not found or not 0 < found.stat().st_size <= MAX_FILE_BYTES:
                yield _(
                    "The sound {value} is missing or unusable, so ours is played; put a WAV, "
                    "MP3 or Ogg file of up to {size} MB there."
                ).format(value=quoted(value), size=MAX_FILE_BYTES >> 20)


def _pack_errors(maps: Path) -> Iterator[str]:
    try:
        if folder := pack_folder_of(maps):
            read_pack(folder)
    except InputError as error:
        yield str(error)


def _without_pictures(level: BreadLevel) -> Iterator[str]:
    known = {*names.FOODS, *Sort, *(item.kind for item, found in level.item_objects if found.gid)}
    bare = (item.kind for item in level.layout.items if item.kind not in known)
    if kinds := listed(each for each in bare if not vocabulary.words_in(each) & vocabulary.PICKUP):
        yield _(
            "Food of the kind {kinds} has no picture, so it is drawn as a parcel; place "
            "it with Insert Tile in Tiled, or use a kind of ours."
        ).format(kinds=kinds)
