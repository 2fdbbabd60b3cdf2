"""Draws Imhotep's rooms whole, in plain shapes, once for each proof with its route.

`python -m pentacade.cli.chart OUT.png [ROOM | MAP]...` It is here since games may not use Pillow.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from pentacade.games.imhotep.campaign import Entry, find_entries
from pentacade.games.imhotep.proofs import proofs_of
from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.layout import CRACKED, WARD, Heading, Kind
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell
from pentacade.sim.platformer.grid import SOLID, TILE
from pentacade.sim.script import Stretch, expand
from pentacade.sim.units import TICKS_PER_SECOND

CELL_PX = 22
MARGIN_PX, HEADING_PX = 18, 34
SHEET_WIDTH_PX = 1900

_PAPER, _AIR, _INK, _FAINT = "#101018", "#262034", "#ffffff", "#3a3350"
_STONE, _CRACKED, _WARD, _DANGER, _GOLD = "#a97c48", "#6b4a3a", "#5b2a86", "#ff5a5a", "#ffd23c"
_KINDS = {
    Kind.SIMPLE: "#3cc8b4",
    Kind.TIMED: "#f0a830",
    Kind.ONCE: "#b07cf0",
    Kind.BOUNCY: "#6cc840",
    Kind.HORIZONTAL: "#5090f0",
    Kind.VERTICAL: "#50c0f0",
    Kind.EXPLODING: "#f05050",
    Kind.CELL: "#f08cc0",
    Kind.PORTAL: "#e0e0ff",
}

_Point = tuple[float, float]


class _Panel:
    """One room, drawn in cells."""

    def __init__(self, entry: Entry) -> None:
        self.level, self.layout = entry.level, entry.level.layout
        grid = self.layout.grid
        size = MARGIN_PX + grid.columns * CELL_PX + 6, HEADING_PX + grid.rows * CELL_PX + 6
        self.image = Image.new("RGB", size, _PAPER)
        self._pen = ImageDraw.Draw(self.image)
        self._font = ImageFont.load_default(11)
        self._draw_cells()
        self._draw_things()
        self._draw_dangers()

    def draw_heading(self, text: str) -> None:
        self._pen.text((MARGIN_PX, 4), text, _INK, ImageFont.load_default(13))

    def draw_route(self, route: list[Stretch]) -> int:
        """Blocks are numbered in the order of their placing. Returns the ticks it takes."""
        world = ImhotepWorld.starting(self.layout)
        path: list[_Point] = []
        drawn: set[int] = set()
        clicks = 0
        for given in expand(route):
            world.step(given)
            path.append(_at(world.hero.x / TILE, world.hero.y / TILE - 0.2))
            for block in world.blocks:
                if block.id not in drawn:
                    drawn.add(block.id)
                    clicks += bool(given.place)
                    self._draw_block(block, str(clicks) if given.place else "")
        self._pen.line(path, _INK, 2)
        return world.ticks

    def _draw_block(self, block: Block, label: str) -> None:
        colour = _KINDS[block.kind]
        if block.rail:
            self._pen.line([_middle(cell) for cell in block.rail], colour, 3)
        self._box(block.cell, colour, 0.05 if label else 0.25)
        self._write(block.cell, label and block.kind[0].upper() + label, _PAPER)

    def _draw_cells(self) -> None:
        grid = self.layout.grid
        for row in range(grid.rows):
            self._write((-0.9, row), str(row), _STONE)
            for column in range(grid.columns):
                bits = grid.at(column, row)
                stone = _CRACKED if bits & CRACKED else _STONE
                self._box((column, row), stone if bits & SOLID else _WARD if bits & WARD else _AIR)
                if bits & CRACKED:
                    self._write((column, row), "X", _PAPER)
        for column in range(grid.columns):
            self._write((column, -0.8), str(column), _STONE)

    def _draw_things(self) -> None:
        level, layout = self.level, self.layout
        for cell in level.columns:
            self._box(cell, _FAINT, 0.3)
        for cell, kind in level.decorations:
            self._write(cell, kind[:3], "#8880a0")
        for (column, row), colour in (layout.start, _INK), (layout.door, "#4070ff"):
            corners = _at(column + 0.2, row - 0.4), _at(column + 0.8, row + 1)
            self._pen.rectangle(corners, outline=colour, width=3)
        for cell in layout.ankhs:
            self._write(cell, "ankh", _GOLD)
        if layout.scarab:
            self._pen.ellipse(_corners(layout.scarab, 0.2), _GOLD)
        if level.tutor:
            self._write(level.tutor.cell, level.tutor.kind[:4], "#80ffd0")

    def _draw_dangers(self) -> None:
        for cell, heading in self.layout.spikes.items():
            self._arrow(cell, heading)
        for shooter in self.layout.shooters:
            self._box(shooter.cell, _PAPER, 0.05)
            self._arrow(shooter.cell, shooter.heading)
        for first, last, _speed in self.layout.tracks:
            self._pen.line([_middle(first), _middle(last)], _DANGER, 2)
            self._pen.ellipse(_corners(first, 0.03), "#d0d0d8", _DANGER, 3)
        for left, right, row in self.layout.territories:
            self._pen.rectangle((_at(left, row + 0.75), _at(right + 1, row + 1)), "#40d040")

    def _arrow(self, cell: Cell, heading: Heading) -> None:
        (x, y), (across, down), half = _middle(cell), heading, CELL_PX / 2
        base_x, base_y = x - across * half, y - down * half
        feet = [(base_x + side * down, base_y + side * across) for side in (-half, half)]
        self._pen.polygon([*feet, (x + across * half / 3, y + down * half / 3)], _DANGER)

    def _box(self, cell: Cell, colour: str, inset: float = 0.02) -> None:
        self._pen.rectangle(_corners(cell, inset), colour)

    def _write(self, cell: _Point, text: str, colour: str) -> None:
        self._pen.text(_middle(cell), text, colour, self._font, anchor="mm")


def chart(entries: list[Entry]) -> Image.Image:
    placed = []
    x = y = bottom = 0
    for panel in (panel for entry in entries for panel in _panels(entry)):
        if x and x + panel.width > SHEET_WIDTH_PX:
            x, y = 0, bottom
        placed.append((panel, x, y))
        x, bottom = x + panel.width, max(bottom, y + panel.height)
    sheet = Image.new("RGB", (max(x + panel.width for panel, x, _y in placed), bottom), _PAPER)
    for panel, x, y in placed:
        sheet.paste(panel, (x, y))
    return sheet


def _panels(entry: Entry) -> Iterator[Image.Image]:
    proofs = proofs_of(entry.path)
    stock = ", ".join(f"{count} {kind}" for kind, count in entry.level.layout.stock.items())
    names = proofs.names()
    for name in names or [""]:
        panel = _Panel(entry)
        ticks = panel.draw_route(proofs.read(name)) if names else 0
        panel.draw_heading(f"{entry.id} {name}  ({stock})  {ticks / TICKS_PER_SECOND:.1f} s")
        yield panel.image


def _at(column: float, row: float) -> _Point:
    return MARGIN_PX + column * CELL_PX, HEADING_PX + row * CELL_PX


def _middle(cell: _Point) -> _Point:
    return _at(cell[0] + 0.5, cell[1] + 0.5)


def _corners(cell: Cell, inset: float) -> tuple[_Point, _Point]:
    column, row = cell
    return _at(column + inset, row + inset), _at(column + 1 - inset, row + 1 - inset)


def main(words: list[str]) -> None:
    if not words or Path(words[0]).suffix.lower() != ".png":
        raise InputError("Name the picture first: python -m pentacade.cli.chart OUT.png ROOM...")
    sheet = chart(find_entries(words[1:]))
    try:
        sheet.save(words[0])
    except OSError as fault:
        raise InputError(
            f"{words[0]} cannot be written ({fault.strerror}); choose another place."
        ) from None


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except InputError as fault:
        sys.exit(str(fault))
