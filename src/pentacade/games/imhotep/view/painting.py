"""Paints the still part of a room: back wall, ornaments, torchlight, and auto-tiled stone."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from pentacade.games.imhotep.level import ImhotepLevel
from pentacade.games.imhotep.map_objects import Decoration
from pentacade.games.imhotep.rules.layout import CRACKED, Track
from pentacade.games.imhotep.view.fresco import Fresco, Glow, variations
from pentacade.games.imhotep.view.look import TILE_PX, VIEW
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, Grid
from pentacade.sim.units import clamp

_COURSE_PX = TILE_PX // 2
_BAND_TOP_PX, _FRIEZE_PX = 54, 10
_STOREY_ROWS = 7
_TORCH_RADII_PX = {
    1: (104, 66, 40, 22),
    2: (120, 78, 44, 22),
    3: (96, 70, 42, 20),
    4: (100, 62, 34),
    5: (128, 84, 48, 22),
    6: (84, 56, 34, 18),
    7: (132, 86, 46, 22),
    8: (112, 74, 42, 20),
    9: (118, 76, 44, 22),
}
_DOOR_RADII_PX = (72,)
_TORCH_EVERY_CELLS = 6
_MAX_DEPTH = 4
_PALE_LOOKS = 2, 3, 6, 7, 8, 9
"""Their stone is laid a step darker, so that floors stand out from it."""


@dataclass(frozen=True)
class Room:
    """All of a room that its painting depends on."""

    grid: Grid
    look: int
    decorations: tuple[Decoration, ...]
    columns: tuple[Cell, ...] = ()
    start: Cell | None = None
    door: Cell | None = None
    painting: int = 0
    """Which of its level's paintings hangs in it, from 1. 0 is none."""
    tracks: tuple[Track, ...] = ()

    @classmethod
    def of(cls, level: ImhotepLevel) -> "Room":
        layout = level.layout
        ornaments, doorways = (level.decorations, level.columns), (layout.start, layout.door)
        room = cls(layout.grid, level.cluster, *ornaments, *doorways, level.painting, layout.tracks)
        return room.lit()

    def lit(self) -> "Room":
        """The room, with torches added if it has none. It would be played in the dark."""
        spare = () if self.cells_with("torch") else tuple(_spare_torches(self.grid))
        return replace(self, decorations=self.decorations + spare)

    @property
    def is_tall(self) -> bool:
        return self.grid.rows * TILE_PX > VIEW.height + TILE_PX

    def cells_with(self, kind: str) -> list[Cell]:
        return [each.cell for each in self.decorations if each.kind == kind]

    @cached_property
    def is_stone(self) -> Callable[[int, int], bool]:
        """Whether a cell is stone that cannot be blown. Painting asks each some forty times."""
        return cache(self._is_stone)

    def _is_stone(self, column: int, row: int) -> bool:
        """The first and last rows go on for ever."""
        return self.grid.at(column, clamp(row, 0, self.grid.rows - 1)) & (SOLID | CRACKED) == SOLID


def paint(room: Room, columns: range, rows: range) -> Fresco:
    """Paints these columns and rows of a room."""
    fresco = Fresco(*(each * TILE_PX for each in (columns[0], rows[0], len(columns), len(rows))))
    # One cell more on every side, for what reaches over the edge.
    cells = [
        (column, row)
        for row in range(rows.start - 1, rows.stop + 1)
        for column in range(columns.start - 1, columns.stop + 1)
    ]
    stone = [cell for cell in cells if room.is_stone(*cell)]
    air = [cell for cell in cells if not room.is_stone(*cell)]
    glows = [glow for glow in _glows(room) if fresco.is_reached_by(glow)]
    _paint_wall(fresco, room, air)
    _paint_ornaments(fresco, room, glows)
    fresco.light(glows)
    _cast_shadows(fresco, room, air)
    _lay_bricks(fresco, room, stone, glows)
    for cell in stone:
        _trim(fresco, room, *cell)
    return fresco


def variation(name: str, *place: int) -> str:
    """The name of one of a stamp's variations, always the same for the same place."""
    return f"{name}-{zlib.crc32(repr(place).encode()) // 7 % variations(name)}"


def _spare_torches(grid: Grid) -> Iterator[Decoration]:
    for row in range(4, grid.rows, int(VIEW.height) // TILE_PX):
        for column in range(3, grid.columns, _TORCH_EVERY_CELLS):
            if not grid.at(column, row):
                yield Decoration((column, row), "torch")


def _glows(room: Room) -> list[Glow]:
    half, radii = TILE_PX // 2, _TORCH_RADII_PX[room.look]
    glows = [Glow(x * TILE_PX + half, y * TILE_PX + 12, radii) for x, y in room.cells_with("torch")]
    if room.door:
        glows.append(Glow(room.door[0] * TILE_PX + half, room.door[1] * TILE_PX, _DOOR_RADII_PX))
    return glows


def _paint_wall(fresco: Fresco, room: Room, air: list[Cell]) -> None:
    for column, row in air:
        fresco.stamp(variation("background", column, row), column * TILE_PX, row * TILE_PX)
    for top in _storey_tops(room, fresco):
        for x in range(fresco.left, fresco.left + fresco.width, TILE_PX):
            fresco.stamp(variation(f"band/{room.look}", x, top), x, top + _BAND_TOP_PX)
        if room.is_tall:  # in mid-air, a bright frieze would look like a floor
            fresco.darken(fresco.left, top + _BAND_TOP_PX, fresco.width, _FRIEZE_PX, 2)


def _storey_tops(room: Room, fresco: Fresco) -> range:
    """Where the painted bands go. A tall room has one a storey, counted from its start."""
    first, storey = 0, int(VIEW.height)
    if room.start and room.is_tall:
        first, storey = (room.start[1] - _STOREY_ROWS) * TILE_PX, _STOREY_ROWS * TILE_PX
    return range(fresco.top - (fresco.top - first) % storey, fresco.top + fresco.height, storey)


def _paint_ornaments(fresco: Fresco, room: Room, glows: list[Glow]) -> None:
    shafts = set(room.columns)
    # A column carries on behind a cell that something else has taken.
    shafts |= {(x, y + 1) for x, y in shafts if (x, y + 2) in shafts}
    for column, row in sorted(shafts, reverse=True):
        is_top, is_base = (column, row - 1) not in shafts, (column, row + 1) not in shafts
        if is_top:
            name = f"column-top-{(room.look + 2) % 3}"
        elif is_base:
            name = f"column-base-{room.look % 2}"
        else:
            name = variation("column-middle", column, row)
        fresco.stamp(name, column * TILE_PX - 12, row * TILE_PX)
    for (column, row), kind in room.decorations:
        if variations(kind):
            # Even beside a torch, it must not outshine what can be picked up.
            x, floor = _foot((column, row))
            light_steps = max((glow.steps_at(x, floor - TILE_PX) for glow in glows), default=0)
            fresco.stand(variation(kind, column, row), x, floor, min(1 - light_steps, 0))
    for doorway, steps in (room.start, -2), (room.door, 0):
        if doorway:
            fresco.stand("pylon", *_foot(doorway), steps)


def _foot(cell: Cell) -> tuple[int, int]:
    return cell[0] * TILE_PX + TILE_PX // 2, (cell[1] + 1) * TILE_PX


def _cast_shadows(fresco: Fresco, room: Room, air: list[Cell]) -> None:
    """Darkens the wall under every ceiling, and down a pit, which fades to black."""
    for column, row in air:
        left, top = column * TILE_PX, row * TILE_PX
        if room.is_stone(column, row - 1):
            fresco.darken(left, top, TILE_PX, 7)
            if room.is_stone(column - 1, row):
                fresco.stamp("ceiling-left", left, top)
            if room.is_stone(column + 1, row):
                fresco.stamp("ceiling-right", left + TILE_PX - 12, top)
        if row >= room.grid.rows - 2 and not room.is_stone(column, room.grid.rows):
            for down in 0, _COURSE_PX:
                steps = (top + down) // _COURSE_PX - 2 * room.grid.rows + 4
                fresco.darken(left, top + down, TILE_PX, _COURSE_PX, steps)


def _lay_bricks(fresco: Fresco, room: Room, stone: list[Cell], glows: list[Glow]) -> None:
    """Lays bricks, which darken toward the core and brighten by a step near a torch."""
    for column, row in stone:
        left, top = column * TILE_PX, row * TILE_PX
        near = [glow for glow in glows if abs(glow.x - left) < 5 * TILE_PX]
        bricks = [("core", left, top), ("core-end", left, top + _COURSE_PX)]
        bricks.append(("core-start", left + _COURSE_PX, top + _COURSE_PX))
        for part, x, y in bricks:
            middle = x + (0 if part == "core-end" else _COURSE_PX)
            is_lit = any(glow.steps_at(middle, y + 8) for glow in near)
            steps = (1 if is_lit else 0) - _depth(room, middle, y + 8)
            if room.look in _PALE_LOOKS:
                steps -= 1
            fresco.stamp(variation(part, middle, y), x, y, max(steps, -_MAX_DEPTH))


def _depth(room: Room, x: int, y: int) -> int:
    for depth in range(_MAX_DEPTH):
        reach = 13 + 14 * depth
        for across, down in (0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1):
            if not room.is_stone((x + across * reach) // TILE_PX, (y + down * reach) // TILE_PX):
                return depth
    return _MAX_DEPTH


def _trim(fresco: Fresco, room: Room, column: int, row: int) -> None:
    left, top = column * TILE_PX, row * TILE_PX
    open_left, open_right = not room.is_stone(column - 1, row), not room.is_stone(column + 1, row)
    if not room.is_stone(column, row + 1):
        fresco.stamp(variation("ceiling", column, row), left, top + TILE_PX - 6)
    if open_left:
        fresco.stamp("side-left", left, top)
    if open_right:
        fresco.stamp("side-right", left + TILE_PX - 3, top)
    if not room.is_stone(column, row - 1):
        fresco.stamp(variation(f"top/{room.look}", column, row), left, top)
        if open_left:
            fresco.stamp("top-left", left, top)
        if open_right:
            fresco.stamp("top-right", left + TILE_PX - 7, top)
