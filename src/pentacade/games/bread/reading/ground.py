"""Decides which of a map's tiles and objects are its ground, its ladders and its hazards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from pentacade.games.bread.reading import vocabulary
from pentacade.games.bread.reading.vocabulary import collides, is_harmful, words_in
from pentacade.sim.platformer.grid import FLOOR, LADDER, SOLID
from pentacade.sim.words import _
from pentacade.tiled.meaning import bad_map_property, number, says, word
from pentacade.tiled.model import GID_MASK, Layer, MapObject, Properties, Tile, TiledMap, TileLayer
from pentacade.tiled.node import quoted

HAZARD = 1 << 7
"""A bit beside those of the grid's cells."""
BITS = {"solid": SOLID, "floor": FLOOR, "ladder": LADDER, "hazard": HAZARD}
_OWN_BEHAVIOURS = (*BITS, "barrier", "button")
_FULL = 0.9
"""A layer with tiles in this fraction of its cells has its sky painted in."""
_MAX_NAMED = 4


@dataclass(frozen=True, slots=True)
class Ground:
    """One reading of a map: what counts as ground beside the tiles that have our properties."""

    is_foreign: bool = False
    """The map was made for another game, so its names are taken at their word."""
    words: str = ""
    """What was guessed to be the ground, to put in a sentence."""
    layers: dict[int, int] = field(default_factory=dict)
    """The bits that a whole layer has, by its order."""
    gids: frozenset[int] = frozenset()
    """Tiles that are solid, except in `passed_over`."""
    passed_over: frozenset[int] = frozenset()
    by_shape: bool = False
    sky_gid: int = 0

    def bits_of_tile(self, tile: Tile, layer: TileLayer) -> int:
        """What a tile is in this layer, besides what its own properties say."""
        if any(says(tile.properties, name) for name in _OWN_BEHAVIOURS):
            return 0
        if words_in(tile.kind) & vocabulary.HAZARD:
            return HAZARD
        bits = self.layers.get(layer.order, 0)
        if self.is_foreign and (named := _named_bits(tile.kind, tile.properties)):
            return named
        if tile.gid in self.gids and layer.order not in self.passed_over:
            return bits | SOLID
        denies = any(tile.properties.get(each) is False for each in ("solid", *vocabulary.COLLIDES))
        return 0 if (denies and bits & SOLID) or tile.gid == self.sky_gid else bits

    def bits_of_object(self, found: MapObject) -> int:
        """What an object that has no other meaning is."""
        bits = self.layers.get(found.layer.order, 0)
        if not self.is_foreign or found.shape == "text":
            return bits
        name = found.kind or found.name
        own = _stated_bits(found.properties) or _named_bits(name, found.properties)
        is_ground = bool(words_in(name) & (vocabulary.GROUND | vocabulary.COLLISION))
        is_ground = is_ground and not words_in(f"{name} {found.layer.name}") & vocabulary.BEHIND
        return own or bits or (_footing(name) if is_ground or collides(found.properties) else 0)


def uses_our_properties(tiled: TiledMap) -> bool:
    """Whether it is painted with a tileset in which our properties say what can be stood on."""
    ours = {
        tile.image
        for tile in tiled.tiles.values()
        if any(says(tile.properties, name) for name in ("solid", "floor", "barrier"))
    }
    return any(tiled.tiles[gid].image in ours for gid in _gids_in(tiled.layers))


def read_ground(tiled: TiledMap, loose: Sequence[MapObject]) -> Ground:
    """The likeliest ground of a map. `loose` objects have no other meaning, so they may be it."""
    layers = [*tiled.layers, *{each.layer.order: each.layer for each in loose}.values()]
    stated = {each.order: bits for each in layers if (bits := _stated_bits(each.properties))}
    choice = word(tiled.properties.get("ground", ""))
    choice = choice if choice in ("collides", "shapes") else ""
    if not choice and uses_our_properties(tiled):
        return Ground(layers=stated)
    named = {each.order: bits for each in layers if (bits := _named_bits(each.name, {}))}
    plain = Ground(True, layers=named | stated)
    if not choice and any(bits & SOLID for bits in stated.values()):
        return plain
    free = [each for each in layers if each.order not in plain.layers]
    by_layer, length = _by_layer(tiled, loose, free, plain)
    by_property = _by_tiles(tiled, plain, by_shape=False)
    by_shape = _by_tiles(tiled, plain, by_shape=True)
    if choice:
        chosen = by_shape if choice == "shapes" else by_property
        if not chosen.gids:
            raise bad_map_property(tiled, "ground", _("a way in which its tiles are marked"))
        return chosen
    if by_property.gids:
        return by_property
    # A few shapes are those of the slopes or the spikes, and not of all the ground.
    shaped = sum(cell & GID_MASK in by_shape.gids for each in tiled.layers for cell in each.cells)
    return by_shape if shaped and 2 * shaped >= length else by_layer


def _by_tiles(tiled: TiledMap, plain: Ground, by_shape: bool) -> Ground:
    """The reading in which tiles are solid by a property such as `collides`, or by their shapes."""
    marked = {
        gid
        for gid, tile in tiled.tiles.items()
        if (tile.shapes_px if by_shape else collides(tile.properties))
        and not _named_bits(tile.kind, tile.properties)
    }
    behind = frozenset(layer.order for layer in tiled.layers if _is_behind(layer))
    in_front = marked & _gids_in(layer for layer in tiled.layers if layer.order not in behind)
    gids = frozenset(in_front or marked & _gids_in(tiled.layers))
    names = {name for gid in gids for name in tiled.tiles[gid].properties}
    name = next((each for each in vocabulary.COLLIDES if each in names), "")
    words = (
        _("the tiles' collision shapes")
        if by_shape
        else _("the tiles with the property {name}").format(name=name)
    )
    passed_over = behind if in_front else frozenset()
    return replace(plain, words=words, gids=gids, passed_over=passed_over, by_shape=by_shape)


def _by_layer(
    tiled: TiledMap, loose: Sequence[MapObject], layers: Sequence[Layer], plain: Ground
) -> tuple[Ground, int]:
    """The reading in which whole layers are the ground, and how many cells long that ground is."""
    skies = {layer.order: _sky_of(layer) for layer in tiled.layers}
    lengths = Counter(
        {each.order: _length(tiled, each, skies[each.order]) for each in tiled.layers}
    )
    for found in loose:
        lengths[found.layer.order] += round(found.size_px[0] / tiled.tile_size_px[0])

    def length_of(chosen: Iterable[Layer]) -> int:
        return sum(lengths[layer.order] for layer in chosen)

    layers = [layer for layer in layers if lengths[layer.order]]
    in_front = [layer for layer in layers if not _is_behind(layer)]
    marked = [each for each in layers if collides(each.properties)]
    marked = marked or [each for each in layers if words_in(each.name) & vocabulary.COLLISION]
    named = [each for each in in_front if words_in(each.name) & vocabulary.GROUND]
    named = [each for each in named if each not in marked]
    # A layer that is only for collisions stands in for those that show the ground.
    chosen = marked if 2 * length_of(marked) >= length_of(named) else marked + named
    words = ", ".join(quoted(layer.name) for layer in chosen[:_MAX_NAMED])
    words = (
        _("the layers {words}").format(words=words)
        if len(chosen) > 1
        else _("the layer {words}").format(words=words)
    )
    if not chosen:
        painted = [each for each in in_front if isinstance(each, TileLayer)]
        painted = painted or [each for each in layers if isinstance(each, TileLayer)]
        if not painted:
            return plain, 0
        chosen = [max(painted, key=lambda layer: lengths[layer.order])]
        words = _("the likeliest layer, {name}").format(name=quoted(chosen[0].name))
    bits = plain.layers | {layer.order: _footing(layer.name) for layer in chosen}
    sky_gid = max(skies.get(layer.order, 0) for layer in chosen)
    return replace(plain, words=words, layers=bits, sky_gid=sky_gid), length_of(chosen)


def _length(tiled: TiledMap, layer: TileLayer, sky_gid: int) -> int:
    """How many of a layer's tiles have open air above them."""
    is_air = [cell & GID_MASK in (0, sky_gid) for cell in layer.cells]
    pairs = zip(is_air, is_air[tiled.columns :], strict=False)
    return sum(above and not below for above, below in pairs)


def _sky_of(layer: TileLayer) -> int:
    """The tile with which a layer's empty places are painted, or 0."""
    cells = layer.cells
    if cells.count(0) > (1 - _FULL) * len(cells):
        return 0
    return Counter(cells[: len(cells) // 2 + 1]).most_common(1)[0][0] & GID_MASK


def _is_behind(layer: Layer) -> bool:
    return layer.parallax != (1, 1) or bool(words_in(layer.name) & vocabulary.BEHIND)


def _footing(name: str) -> int:
    return FLOOR if words_in(name) & vocabulary.ONE_WAY else SOLID


def _stated_bits(properties: Properties) -> int:
    return sum(bit for name, bit in BITS.items() if says(properties, name))


def _named_bits(name: str, properties: Properties) -> int:
    """The bit of a hazard or a ladder, if other games' words say that it is one; else 0."""
    is_set = (key for key, value in properties.items() if value is True or number(value) > 0)
    if words_in(name) & vocabulary.HAZARD or any(map(is_harmful, is_set)):
        return HAZARD
    return LADDER if words_in(name) & vocabulary.LADDER else 0


def _gids_in(layers: Iterable[TileLayer]) -> set[int]:
    return {cell & GID_MASK for layer in layers for cell in set(layer.cells) if cell}
