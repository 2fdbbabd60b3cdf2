"""A map as today's rules read it: all of this package's steps in their order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from pentacade.games.bread.map_objects import class_of
from pentacade.games.bread.reading.cells import Cells
from pentacade.games.bread.reading.classes import in_our_classes, with_tiles_as_objects
from pentacade.games.bread.reading.framing import moved_by, with_room
from pentacade.games.bread.reading.ground import (
    BITS,
    HAZARD,
    Ground,
    read_ground,
    uses_our_properties,
)
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import FOOTING
from pentacade.sim.words import _
from pentacade.tiled.meaning import says
from pentacade.tiled.model import GID_MASK, MapObject, TiledMap, TileLayer
from pentacade.tiled.node import quoted
from pentacade.tiled.placement import shift_in_cells

_SLIGHT = 0.1
"""An offset of this fraction of a cell goes unnoticed."""


@dataclass(frozen=True, slots=True)
class Reading:
    """A map for drawing, the same map for the rules, and what its maker should know."""

    drawn: TiledMap
    meant: TiledMap
    ground: Ground = field(default_factory=Ground)
    origin: Cell = (0, 0)
    """Where the reader's cell (0, 0) is, now that an infinite map has grown."""
    notes: tuple[str, ...] = ()
    is_as_painted: bool = False
    """Each tile counts in the cell that it was painted in, wherever it is drawn."""

    @property
    def ground_note(self) -> str:
        """Which ground was guessed and how to choose another; empty if there was no need."""
        return self.ground.words and (
            _(
                "No tile has the property solid or floor, so the ground is {words}; to "
                "choose another, give a layer the bool property solid."
            ).format(words=self.ground.words)
        )


def as_version_2(tiled: TiledMap) -> Reading:
    is_foreign = not uses_our_properties(tiled)
    tiled, origin = with_room(with_tiles_as_objects(tiled, is_foreign))
    objects, guesses = in_our_classes(tiled, is_foreign)
    ground = read_ground(tiled, [each for each in objects if not class_of(each)])
    footings = [layer for layer in tiled.layers if _has_footing(tiled, layer, ground)]
    notes = [*_layer_notes(tiled, footings), guesses]
    drawn = _aligned(replace(tiled, objects=objects), footings)
    cells = Cells(drawn, ground)
    things: list[MapObject] = []
    for found in drawn.objects:
        role = class_of(found)
        ground_bits = 0 if role else ground.bits_of_object(found)
        if bits := HAZARD if role == "hazard" else ground_bits:
            cells.add_object(found, bits)
        # Ground loses its names, so that it is not warned of, but stays: it may be a picture.
        things.append(replace(found, kind="", name="") if ground_bits else found)
    meant = replace(cells.as_map(), objects=things)
    return Reading(drawn, meant, ground, origin, tuple(filter(None, notes)))


def _has_footing(tiled: TiledMap, layer: TileLayer, ground: Ground) -> bool:
    tiles = (tiled.tiles[cell & GID_MASK] for cell in set(layer.cells) if cell)
    return any(
        ground.bits_of_tile(tile, layer) & FOOTING
        or any(says(tile.properties, name) for name in (*BITS, "barrier"))
        for tile in tiles
    )


def _remainder_px(tiled: TiledMap, layer: TileLayer) -> tuple[float, float]:
    """How far a layer is drawn from the whole cells in which it collides."""
    (across, down), (width, height) = shift_in_cells(tiled, layer), tiled.tile_size_px
    return layer.offset_px[0] - across * width, layer.offset_px[1] - down * height


def _aligned(tiled: TiledMap, footings: Sequence[TileLayer]) -> TiledMap:
    """The map with its ground on the grid, and with no parallax on what can be stood on."""
    fixed = {layer.order for layer in footings}
    layers = [replace(at, parallax=(1, 1)) if at.order in fixed else at for at in tiled.layers]
    tiled = replace(tiled, layers=layers)
    remainders = {_remainder_px(tiled, layer) for layer in footings}
    if len(remainders) != 1 or remainders == {(0, 0)}:
        return tiled
    [(across, down)] = remainders
    return moved_by(tiled, (-across, -down))


def _layer_notes(tiled: TiledMap, footings: Sequence[TileLayer]) -> Iterator[str]:
    remainders = [_remainder_px(tiled, layer) for layer in footings]
    for layer, remainder in zip(footings, remainders, strict=True):
        is_off = max(map(abs, remainder)) > _SLIGHT * min(tiled.tile_size_px)
        if is_off and len(set(remainders)) > 1:
            yield (
                _(
                    "The layer {name} is offset by part of a cell, and collides in the nearest "
                    "whole ones; make its offset a multiple of the tile size."
                ).format(name=quoted(layer.name))
            )
        if layer.parallax != (1, 1):
            yield (
                _(
                    "The layer {name} collides, so its parallax is ignored; paint distant "
                    "scenery with tiles that do not."
                ).format(name=quoted(layer.name))
            )
