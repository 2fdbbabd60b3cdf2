"""What a room's tiles mean. Behaviour comes from their properties, never from their ids."""

from dataclasses import dataclass

from pentacade.games.imhotep.rules.layout import CRACKED, FIXTURE, HEADINGS, WARD, Heading
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, Grid
from pentacade.tiled.meaning import says
from pentacade.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, TiledMap

_BITS = {"solid": SOLID, "cracked": SOLID | CRACKED, "ward": WARD, "spikes": FIXTURE}
FLIPS = {(0, -1): FLIP_X, (1, 0): FLIP_DIAGONAL | FLIP_X, (0, 1): FLIP_Y, (-1, 0): FLIP_DIAGONAL}
"""The flip bits that give spikes each heading, whatever stone is beside them."""


@dataclass(frozen=True, slots=True)
class Terrain:
    """What a room's tiles mean: stone and wards, spikes with their headings, and columns."""

    grid: Grid
    spikes: dict[Cell, Heading]
    columns: tuple[Cell, ...]


def read_terrain(tiled: TiledMap) -> Terrain:
    """The terrain of a room.

    All tile layers count, hidden ones too. Stone wins over whatever shares its cell.
    """
    meanings = {
        gid: [name for name in (*_BITS, "column") if says(tile.properties, name)]
        for gid, tile in tiled.tiles.items()
    }
    cells = bytearray(tiled.columns * tiled.rows)
    flips: dict[Cell, int] = {}
    columns: dict[Cell, None] = {}
    for layer in tiled.layers:
        for place, flipped_gid in enumerate(layer.cells):
            for name in meanings.get(flipped_gid & GID_MASK, ()):
                cell = place % tiled.columns, place // tiled.columns
                cells[place] |= _BITS.get(name, 0)
                if name == "spikes":
                    flips[cell] = flipped_gid & ~GID_MASK
                elif name == "column":
                    columns[cell] = None
    tidy = bytes(bits & (SOLID | CRACKED) if bits & SOLID else bits for bits in cells)
    grid = Grid(tiled.columns, tiled.rows, tidy)
    spikes = {
        cell: flipped_heading(flip) if flip else away_from_stone(grid, cell)
        for cell, flip in sorted(flips.items())
        if not grid.at(*cell) & SOLID
    }
    return Terrain(grid, spikes, tuple(columns))


def away_from_stone(grid: Grid, cell: Cell) -> Heading:
    """The heading of unflipped spikes: away from a floor, else a ceiling, else a wall."""
    for name in "up", "down", "right", "left":
        across, down = HEADINGS[name]
        if grid.at(cell[0] - across, cell[1] - down) & SOLID:
            return across, down
    return HEADINGS["up"]


def flipped_heading(flip: int) -> Heading:
    """The heading that a tile's flip bits give to spikes, whose own picture points up."""
    if flip & FLIP_DIAGONAL:
        return HEADINGS["right" if flip & FLIP_X else "left"]
    return HEADINGS["down" if flip & FLIP_Y else "up"]
