"""Warnings that name all that a map says and the game does not act on."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pentacade.games.bread.home import SOUND_PREFIX, our_tilesets
from pentacade.games.bread.level import MAP_PROPERTIES, BreadLevel
from pentacade.games.bread.map_objects import CLASSES, class_of
from pentacade.games.bread.map_tiles import one_of
from pentacade.games.bread.reading import vocabulary
from pentacade.games.bread.reading.ground import BITS
from pentacade.games.bread.schema import make_schema
from pentacade.sim.words import _, with_thousands
from pentacade.tiled.meaning import says
from pentacade.tiled.model import GID_MASK, Layer

_MAX_NAMED = 12


def ignored_in(level: BreadLevel) -> Iterator[str]:
    tiled, meant = level.tiled, level.reading.meant
    loose = [each for each in meant.objects if not class_of(each)]
    layers: list[Layer] = [*tiled.layers, *tiled.image_layers]
    layers += {each.layer.order: each.layer for each in tiled.objects}.values()
    if classes := listed(each.kind or each.name for each in loose if each.shape != "text"):
        yield _(
            "An object called {classes} means nothing to the game, and only its tile is "
            "drawn; set its class to one of {choices}."
        ).format(classes=classes, choices=", ".join(CLASSES))
    used = {cell & GID_MASK for layer in tiled.layers for cell in set(layer.cells) if cell}
    tiles = [tiled.tiles[gid] for gid in sorted(used)]
    understood = vocabulary.HAZARD | vocabulary.LADDER
    kinds = [each.kind for each in tiles if not vocabulary.words_in(each.kind) & understood]
    if classes := listed({*kinds, *(layer.kind for layer in layers), tiled.kind}):
        yield _(
            "The class {classes} of a tile, a layer or the map is ignored, and so are "
            "its default values, which Tiled keeps in its project; set properties such "
            "as solid directly."
        ).format(classes=classes)
    if properties := listed(_unread_properties(level, used, layers)):
        yield _("The property {properties} means nothing to the game; check its spelling.").format(
            properties=properties
        )
    if tiled.unread_properties:
        nested = ", ".join(tiled.unread_properties[:_MAX_NAMED])
        yield _(
            "The property {nested} is a class or a list, which is not read; use a plain type."
        ).format(nested=nested)
    if not level.reading.ground.is_foreign:
        solid = (each for each in loose if any(says(each.properties, name) for name in BITS))
        if any(each.layer.order not in level.reading.ground.layers for each in solid):
            yield _(
                "Objects do not collide; paint them as tiles, or give their layer solid or floor."
            )
    if not level.reading.ground.by_shape and any(tile.shapes_px for tile in tiles):
        yield _("Collision shapes are ignored; to use them, set the map property ground to shapes.")
    if any(each.shape == "text" for each in loose):
        yield _("Text objects are not drawn; use the map property hint, or a picture of the words.")
    if blended := listed(layer.name for layer in layers if layer.blend_mode != "normal"):
        yield _(
            "The blend mode of the layer {blended} is ignored; use its opacity or its tint."
        ).format(blended=blended)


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


def listed(words: Iterable[str]) -> str:
    """The commonest of some names, for a sentence. It is empty if there are none."""
    counts = Counter(sorted(filter(None, words)))
    common = counts.most_common(_MAX_NAMED)
    parts = [
        _("{name} ({count} times)").format(name=repr(name[:30]), count=with_thousands(count))
        if count > 1
        else repr(name[:30])
        for name, count in common
    ]
    if len(counts) > _MAX_NAMED:
        parts.append(_("{count} more").format(count=with_thousands(len(counts) - _MAX_NAMED)))
    return one_of(parts)
