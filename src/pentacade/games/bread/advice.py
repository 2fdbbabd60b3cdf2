"""All the warnings about one map, one of each kind, with the gravest first."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from pentacade.games.bread import names
from pentacade.games.bread.folders import ASSETS
from pentacade.games.bread.home import SOUND_PREFIX, Home, our_tilesets, pack_folder_of
from pentacade.games.bread.level import MAP_PROPERTIES, BreadLevel
from pentacade.games.bread.map_objects import CLASSES, class_of
from pentacade.games.bread.pack import read_pack
from pentacade.games.bread.reading import vocabulary
from pentacade.games.bread.reading.ground import BITS
from pentacade.games.bread.reading.start import landing_below
from pentacade.games.bread.rules.layout import Layout, Sort
from pentacade.games.bread.schema import make_schema
from pentacade.games.bread.view.own_assets import effect_named
from pentacade.shell.host.events import MAX_FILE_BYTES
from pentacade.sim.errors import InputError
from pentacade.sim.platformer.grid import FOOTING, SOLID
from pentacade.tiled.meaning import grouped, says
from pentacade.tiled.model import GID_MASK, Layer
from pentacade.tiled.node import quoted
from pentacade.tiled.picture_faults import picture_faults

_MAX_NAMED = 12


def warnings_about(level: BreadLevel, path: Path) -> list[str]:
    home = Home.of(level.tiled, path.parent)
    return [
        *_unplayable(level.layout),
        *filter(None, [level.reading.ground_note]),
        *level.warnings,
        *grouped(_buried(level.layout)),
        *grouped(_likely_mistakes(level.layout)),
        *grouped(picture_faults(level.tiled, home.places, home.lent)),
        *grouped(_sound_faults(level, home)),
        *_pack_faults(path.absolute().parent),
        *grouped(level.reading.notes),
        *_without_pictures(level),
        *_ignored(level),
    ]


def _unplayable(layout: Layout) -> Iterator[str]:
    shut = layout.grid.changed(dict.fromkeys(layout.barriers, SOLID))
    shut = shut.changed({cell: SOLID for lock in layout.locks for cell in lock.cells})
    if not any(shut.cells):
        yield "No tile can be stood on; give the ground's tiles the property solid or floor."
    elif not landing_below(shut, layout.start, layout.hazard_cells):
        yield (
            f"There is only a pit or a hazard under the start, {layout.start}; move the start, or "
            "give the ground there the property solid."
        )


def _buried(layout: Layout) -> Iterator[str]:
    things = [(item.kind, item.cell) for item in layout.items]
    things += [(lair.species, lair.cell) for lair in layout.lairs]
    buried = [(kind, cell) for kind, cell in things if layout.grid.at(*cell) & SOLID]
    for _each in buried:  # they are all one kind of fault, which is told by the first
        yield "The {} at {} is inside a solid tile; move it.".format(*buried[0])


def _likely_mistakes(layout: Layout) -> Iterator[str]:
    """Warnings about what is allowed, but was probably not meant."""
    grid = layout.grid
    for (column, row), colour in layout.buttons:
        held_up = (grid.at(column, row) | grid.at(column, row + 1)) & FOOTING
        if not held_up and (column, row + 1) not in layout.barriers:
            yield f"The {colour} button at {(column, row)} has nothing under it; put it on a tile."
    keys, locks = len(layout.items_of(Sort.KEY)), len(layout.locks)
    if keys < locks:
        yield f"There are fewer keys ({keys}) than locks ({locks}), and a key opens one; add a key."


def _sound_faults(level: BreadLevel, home: Home) -> Iterator[str]:
    effects = json.loads((ASSETS / "sounds.json").read_bytes())["effects"]
    for key, value in level.tiled.properties.items():
        if key.startswith(SOUND_PREFIX) and effect_named(key) not in effects:
            known = ", ".join(name.replace("-", "_") for name in effects)
            yield f"The map property {quoted(key)} names no effect; end it with one of {known}."
        elif value and (key == "music" or effect_named(key)):
            found = home.sound(value)
            if not found or not 0 < found.stat().st_size <= MAX_FILE_BYTES:
                yield (
                    f"The sound {quoted(value)} is missing or unusable, so ours is played; put a "
                    f"WAV, MP3 or Ogg file of up to {MAX_FILE_BYTES >> 20} MB there."
                )


def _pack_faults(maps: Path) -> Iterator[str]:
    try:
        if folder := pack_folder_of(maps):
            read_pack(folder)
    except InputError as error:
        yield str(error)


def _without_pictures(level: BreadLevel) -> Iterator[str]:
    objects = (each.found for each in level.placed if each.role in tuple(Sort))
    pairs = list(zip(level.layout.items, objects, strict=True))
    known = {*names.FOODS, *Sort, *(item.kind for item, found in pairs if found.gid)}
    bare = (item.kind for item, _found in pairs if item.kind not in known)
    if kinds := _listed(each for each in bare if not vocabulary.words_in(each) & vocabulary.PICKUP):
        yield (
            f"Food of the kind {kinds} has no picture, so it is drawn as a parcel; place it with "
            "Insert Tile in Tiled, or use a kind of ours."
        )


def _ignored(level: BreadLevel) -> Iterator[str]:
    """Names all that the map says and the game does not act on."""
    tiled, meant = level.tiled, level.reading.meant
    loose = [each for each in meant.objects if not class_of(each)]
    layers: list[Layer] = [*tiled.layers, *tiled.image_layers]
    layers += {each.layer.order: each.layer for each in tiled.objects}.values()
    if classes := _listed(each.kind or each.name for each in loose if each.shape != "text"):
        yield (
            f"An object called {classes} means nothing to the game, and only its tile is drawn; "
            f"set its class to one of {', '.join(CLASSES)}."
        )
    used = {cell & GID_MASK for layer in tiled.layers for cell in set(layer.cells) if cell}
    tiles = [tiled.tiles[gid] for gid in sorted(used)]
    understood = vocabulary.HAZARD | vocabulary.LADDER
    kinds = [each.kind for each in tiles if not vocabulary.words_in(each.kind) & understood]
    if classes := _listed({*kinds, *(layer.kind for layer in layers), tiled.kind}):
        yield (
            f"The class {classes} of a tile, a layer or the map is ignored, and so are its default "
            "values, which Tiled keeps in its project; set properties such as solid directly."
        )
    if properties := _listed(_unread_properties(level, used, layers)):
        yield f"The property {properties} means nothing to the game; check its spelling."
    if tiled.unread_properties:
        nested = ", ".join(tiled.unread_properties[:_MAX_NAMED])
        yield f"The property {nested} is a class or a list, which is not read; use a plain type."
    if not level.reading.ground.is_foreign:
        solid = (each for each in loose if any(says(each.properties, name) for name in BITS))
        if any(each.layer.order not in level.reading.ground.layers for each in solid):
            yield "Objects do not collide; paint them as tiles, or give their layer solid or floor."
    if not level.reading.ground.by_shape and any(tile.shapes_px for tile in tiles):
        yield "Collision shapes are ignored; to use them, set the map property ground to shapes."
    if any(each.shape == "text" for each in loose):
        yield "Text objects are not drawn; use the map property hint, or a picture of the words."
    if blended := _listed(layer.name for layer in layers if layer.blend_mode != "normal"):
        yield f"The blend mode of the layer {blended} is ignored; use its opacity or its tint."


def _unread_properties(level: BreadLevel, used: set[int], layers: list[Layer]) -> set[str]:
    tiled = level.tiled
    of_tiles = {*BITS, "colour"}
    for _picture, by_place in our_tilesets().values():
        of_tiles.update(*by_place.values())
    of_objects = of_tiles.union(*make_schema().classes.values())
    unread = {name for gid in used for name in tiled.tiles[gid].properties} - of_tiles
    unread |= {name for each in tiled.objects for name in each.properties} - of_objects
    unread |= {name for layer in layers for name in layer.properties} - BITS.keys()
    if level.reading.ground.is_foreign:
        unread = {name for name in unread if not vocabulary.is_harmful(name)}
        unread -= {*vocabulary.COLLIDES}
    of_map = (name for name in tiled.properties if not name.startswith(SOUND_PREFIX))
    return unread | {name for name in of_map if name not in MAP_PROPERTIES}


def _listed(words: Iterable[str]) -> str:
    """The commonest of some names, for a sentence. It is empty if there are none."""
    counts = Counter(sorted(filter(None, words)))
    common = counts.most_common(_MAX_NAMED)
    parts = [
        f"{name[:30]!r} ({count:,} times)" if count > 1 else repr(name[:30])
        for name, count in common
    ]
    if len(counts) > _MAX_NAMED:
        parts.append(f"{len(counts) - _MAX_NAMED:,} more")
    return " or ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
