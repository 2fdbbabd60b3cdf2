"""What a map's tiles mean. Behaviour comes from their properties, never from their ids."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pentacade.games.bread.rules.layout import Button, Colour
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import FLOOR, LADDER, SOLID, Grid
from pentacade.sim.words import _
from pentacade.tiled.meaning import says, word
from pentacade.tiled.model import GID_MASK, Tile, TiledMap


class Switch(NamedTuple):
    """A tile that changes with the colours, and the gids of its two faces."""

    colour: Colour
    is_button: bool
    resting_gid: int
    """A closed barrier, or a button that is up."""
    active_gid: int
    """An open barrier, or a pressed button. The same as the other if the tileset has only one."""


@dataclass(frozen=True, slots=True)
class Terrain:
    """What a map's tiles give the rules. `pressed` is the button that starts pressed."""

    grid: Grid
    barriers: dict[Cell, Colour]
    buttons: tuple[Button, ...]
    pressed: Button | None


def find_switches(tiled: TiledMap, warnings: list[str]) -> dict[int, Switch]:
    """Every barrier and button tile, by gid."""
    faces: dict[int, tuple[Colour, bool, bool]] = {}
    for gid, tile in tiled.tiles.items():
        is_button = says(tile.properties, "button")
        if not is_button and not says(tile.properties, "barrier"):
            continue
        name = word(tile.properties.get("color", tile.properties.get("colour", "")))
        if name in tuple(Colour):
            is_active = (
                says(tile.properties, "pressed")
                if is_button
                else not says(tile.properties, "solid")
            )
            faces[gid] = Colour(name), is_button, is_active
        else:
            warnings.append(
                _(
                    "The {role} tile with gid {gid} never switches; give it a string "
                    "property color of {choices}."
                ).format(
                    role="button" if is_button else "barrier",
                    gid=gid,
                    choices=one_of(list(Colour)),
                )
            )
    first_with = {face: gid for gid, face in sorted(faces.items(), reverse=True)}
    switches = {}
    for gid, (colour, is_button, is_active) in faces.items():
        other = first_with.get((colour, is_button, not is_active), gid)
        resting_gid, active_gid = (other, gid) if is_active else (gid, other)
        switches[gid] = Switch(colour, is_button, resting_gid, active_gid)
    return switches


def read_terrain(tiled: TiledMap, switches: dict[int, Switch], warnings: list[str]) -> Terrain:
    """The terrain of a map.

    All tile layers count, hidden ones too, since that is a common way to draw collisions.
    """
    bits_of = {gid: _bits(tile, switches.get(gid)) for gid, tile in tiled.tiles.items()}
    cells = bytearray(tiled.columns * tiled.rows)
    barriers: dict[Cell, Colour] = {}
    buttons: dict[Cell, Button] = {}
    pressed: list[Button] = []
    for layer in tiled.layers:
        for place, flipped_gid in enumerate(layer.cells):
            if not (gid := flipped_gid & GID_MASK):
                continue
            cells[place] |= bits_of[gid]
            if switch := switches.get(gid):
                cell = place % tiled.columns, place // tiled.columns
                if not switch.is_button:
                    barriers[cell] = switch.colour
                    continue
                buttons[cell] = Button(cell, switch.colour)
                if says(tiled.tiles[gid].properties, "pressed"):
                    pressed.append(buttons[cell])
    if len(pressed) > 1:
        warnings.append(
            _(
                "{count} buttons start pressed, but only one can be, so the one at {cell} "
                "is; paint the others with their raised tiles."
            ).format(count=len(pressed), cell=pressed[0].cell)
        )
    grid = Grid(tiled.columns, tiled.rows, bytes(cells))
    barriers = {cell: colour for cell, colour in barriers.items() if not grid.at(*cell) & SOLID}
    return Terrain(grid, barriers, tuple(buttons.values()), pressed[0] if pressed else None)


def hazard_tiles(tiled: TiledMap) -> list[Cell]:
    """The cells that hold a tile with the property `hazard`."""
    gids = {gid for gid, tile in tiled.tiles.items() if says(tile.properties, "hazard")}
    return [
        (place % tiled.columns, place // tiled.columns)
        for layer in (tiled.layers if gids else ())
        for place, cell in enumerate(layer.cells)
        if cell & GID_MASK in gids
    ]


def _bits(tile: Tile, switch: Switch | None) -> int:
    """A tile's collision bits. A barrier has none, since the rules open and close it."""
    if switch and not switch.is_button:
        return 0
    is_ladder = says(tile.properties, "ladder")
    is_floor = says(tile.properties, "floor") or (is_ladder and says(tile.properties, "top"))
    bits = SOLID if says(tile.properties, "solid") else 0
    if is_floor:
        bits |= FLOOR
    if is_ladder:
        bits |= LADDER
    return bits


def one_of(choices: Sequence[str]) -> str:
    """Words as a choice in a sentence: "a, b or c"."""
    if len(choices) < 2:
        return "".join(choices)
    *others, last = choices
    return _("{choices} or {last}").format(choices=", ".join(others), last=last)
