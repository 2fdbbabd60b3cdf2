"""The draft as it will look in play, with the search's marks, the cursor and the tools."""

import json
from pathlib import Path

from pentacade.games.bread.editor.document import LevelDocument
from pentacade.games.bread.editor.draft import LevelDraft, Square
from pentacade.games.bread.editor.figures import draw_reach, draw_thing
from pentacade.games.bread.editor.sheets import OPEN_LEFT, OPEN_RIGHT, OPEN_TOP, Piece, Sheet, Stuff
from pentacade.games.bread.editor.strokes import TILE, floor_under, resting
from pentacade.games.bread.editor.survey import Findings
from pentacade.games.bread.editor.things import new_thing
from pentacade.games.bread.home import Home
from pentacade.games.bread.view.backdrop import Vantage, draw_backdrop
from pentacade.games.bread.view.look import BROWN, COCOA, CREAM, THEME, TILE_SIZE, centre_of
from pentacade.shell.assets import Assets
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.tiles import TilePainter
from pentacade.shell.workshop.editor.chrome import draw_grid
from pentacade.shell.workshop.editor.draft import Thing
from pentacade.shell.workshop.editor.tools import ERASE, MOVE, SELECT, TRY_HERE, TURN
from pentacade.shell.workshop.editor.viewport import Viewport
from pentacade.sim.input import Cell
from pentacade.sim.setup import MapFiles
from pentacade.tiled.files import open_map
from pentacade.tiled.model import GID_MASK, Tile, TiledMap

ALARM = 0xFF6A5A
_CHUNK_CELLS = 8
"""Tiles are recorded in squares of this side, so that an edit records few of them again."""
_FLIP_SHIFT = 29
_GLYPHS = {MOVE: "move", SELECT: "select", ERASE: "erase", TURN: "turn"}
_EMBLEM_FACES = {
    Stuff.GROUND: 15,
    Stuff.SHELF: OPEN_LEFT | OPEN_RIGHT,
    Stuff.LADDER: OPEN_TOP,
    Stuff.LIQUID: OPEN_TOP,
}
_EMBLEM_HEIGHTS = {"oven": 3, "start": 1.65, "checkpoint": 1.7, "bell": 1.7, "rival": 1.8}
"""In cells, of the things that are taller than one."""


class Preview:
    """Draws drafts of one document. The picture of a tileset loads when it is first needed."""

    def __init__(
        self, assets: Assets, document: LevelDocument, viewport: Viewport, folder: Path | None
    ) -> None:
        self._assets, self._document, self._viewport = assets, document, viewport
        self._sheets, self._folder = document.opened.tiling.sheets, folder
        self._painters: dict[Sheet | None, TilePainter] = {}

    def draw(self, canvas: Canvas, draft: LevelDraft, time_s: float) -> None:
        seen, (columns, rows) = self._viewport.seen, self._viewport.seen_cells
        left, top = max(seen.left, 0), max(seen.top, 0)
        right = min(seen.right, draft.columns * TILE_SIZE)
        box = Rect(left, top, right - left, min(seen.bottom, draft.rows * TILE_SIZE) - top)
        draw_backdrop(canvas, draft.world, box, Vantage(across=left), time_s)
        self._draw_margins(canvas, box)
        draw_grid(canvas, self._viewport, CREAM, 0.14)
        pressed = next((each.style for each in draft.buttons.values() if each.face), "")
        for row in range(rows.start - rows.start % _CHUNK_CELLS, rows.stop, _CHUNK_CELLS):
            first = columns.start - columns.start % _CHUNK_CELLS
            for column in range(first, columns.stop, _CHUNK_CELLS):
                canvas.layer(_draw_chunk, self, (column, row), _chunk(draft, column, row), pressed)
        near = seen.grown(3 * TILE_SIZE)
        for thing in sorted(draft.things, key=lambda each: each.role != "oven"):
            draw_reach(canvas, draft, thing)
            if thing.reach != (0, 0) or near.holds(*centre_of(thing.cell)):
                self._draw_thing(canvas, draft, thing)

    def draw_findings(self, canvas: Canvas, findings: Findings, time_s: float) -> None:
        """Shades the ledges that are out of reach, and rings such food and ovens."""
        canvas.layer(_draw_far_ledges, tuple(findings.far_ledges))
        for x, y in map(centre_of, findings.far_things):
            size = 1.15 + 0.06 * wave(time_s, 1.2)
            canvas.sprite("fx/ring", x, y, size * 1.08, tint=COCOA)
            canvas.sprite("fx/ring", x, y, size, tint=ALARM)
            canvas.sprite("icon/cross", x + 42, y - 42, 0.7, tint=ALARM)

    def draw_cursor(self, canvas: Canvas, draft: LevelDraft, tool: str, cell: Cell) -> None:
        """Draws the cursor, and a preview of what a press would place where it would land."""
        colour, word = ALARM if tool == ERASE else CREAM, tool.partition(" ")[0]
        with canvas.faded(0.6):
            if gid := self._gid_for(tool):
                column, row = floor_under(draft, cell) if word == Stuff.BUTTON else cell
                self.draw_tile(canvas, gid, column * TILE_SIZE, row * TILE_SIZE)
            elif tool and tool not in _GLYPHS:
                thing = resting(draft, new_thing("start" if tool == TRY_HERE else tool, cell))
                colour = colour if thing else ALARM
                if thing:
                    draw_thing(canvas, self._assets, thing)
        box, line = self._viewport.box_of(cell), 3 / self._viewport.zoom
        canvas.outline(box.grown(1.5 * line), COCOA, 2 * line)
        canvas.outline(box.grown(line), colour, line)

    def draw_emblem(self, canvas: Canvas, tool: str, box: Rect, is_chosen: bool) -> None:
        if tool in _GLYPHS:
            tint = BROWN if is_chosen else CREAM
            canvas.sprite(f"editor/{_GLYPHS[tool]}", box.x, box.y - 2, box.width / 78, tint=tint)
            return
        side = box.width * 0.72
        if gid := self._gid_for(tool):
            lower = side / 5 if tool.startswith(Stuff.SHELF) else 0
            lower = -side / 6 if tool.startswith(Stuff.BUTTON) else lower
            with canvas.moved(box.x - side / 2, box.y - side / 2 - 2 + lower, side / TILE_SIZE):
                self.draw_tile(canvas, gid, 0, 0)
            return
        thing = new_thing("start" if tool == TRY_HERE else tool, (0, 0))
        zoom = side / TILE_SIZE / _EMBLEM_HEIGHTS.get(thing.role, 1)
        zoom *= 1.15 if thing.role in _EMBLEM_HEIGHTS else 1
        across, down = {"timer": (-22, 24), "lift": (0, 22), "hazard": (0, -16)}.get(
            thing.role, (0, 0)
        )
        left, foot = box.x - TILE_SIZE / 2 * zoom, box.y + side / 2 - TILE_SIZE * zoom
        with canvas.moved(left + across * zoom, foot + down * zoom, zoom):
            draw_thing(canvas, self._assets, thing)
        if tool == TRY_HERE:
            canvas.sprite("icon/play", box.right - 19, box.bottom - 23, 0.75, tint=COCOA)
            canvas.sprite("icon/play", box.right - 19, box.bottom - 23, 0.55, tint=THEME.heading)

    def draw_tile(self, canvas: Canvas, cell: int, left: float, top: float) -> None:
        gid = cell & GID_MASK
        sheet = self._sheets.sheet_of(gid)
        own_gid = gid - sheet.first_gid + 1 if sheet else gid
        self._painter(sheet).draw_tile(canvas, own_gid, left, top, cell >> _FLIP_SHIFT)

    def as_it_starts(self, cell: int, pressed: str) -> int:
        """A barrier shows open if a button of its colour starts pressed."""
        piece = self._sheets.piece_of(cell)
        if piece and piece.stuff is Stuff.BARRIER:
            return self._sheets.gids_of(piece._replace(face=int(piece.style == pressed)))[0]
        return cell

    def _draw_margins(self, canvas: Canvas, level: Rect) -> None:
        """Dims the backdrop, and covers it where it runs past the level."""
        seen = self._viewport.seen.grown(TILE_SIZE)
        canvas.fill(level, THEME.ground, 0.2)
        for box in (
            seen._replace(height=level.top - seen.top),
            seen._replace(top=level.bottom, height=seen.bottom - level.bottom),
            seen._replace(width=level.left - seen.left),
            seen._replace(left=level.right, width=seen.right - level.right),
        ):
            canvas.fill(box, THEME.ground)

    def _draw_thing(self, canvas: Canvas, draft: LevelDraft, thing: Thing) -> None:
        found = None if thing.source is None else self._document.tiled.objects[thing.source]
        x, y = centre_of(thing.cell)
        if found and found.gid & GID_MASK in self._document.own_gids:
            self._painter(None).draw_object(canvas, found, x, y)
        else:
            draw_thing(canvas, self._assets, thing)
        if thing.reach != (0, 0):
            canvas.sprite("editor/more", x + (thing.reach[0] + 0.5) * TILE_SIZE - 14, y, angle=90)

    def _gid_for(self, tool: str) -> int:
        """The tile that stands for a tool, or 0 if it paints none."""
        word, _space, style = tool.partition(" ")
        if word in tuple(Stuff):
            stuff = Stuff(word)
            return self._sheets.gids_of(Piece(stuff, style, _EMBLEM_FACES.get(stuff, 0)))[0]
        return int(style) if word == TILE else 0

    def _painter(self, sheet: Sheet | None) -> TilePainter:
        """That of one of our sheets, or with None of the map's other tiles."""
        if sheet not in self._painters:
            tiled = _map_of(sheet) if sheet else self._document.tiled
            home = Home.of(tiled, None if sheet and sheet.is_shadowed else self._folder)
            self._painters[sheet] = TilePainter(
                self._assets, tiled, TILE_SIZE, home.places, _draw_plain
            )
        return self._painters[sheet]


def _map_of(sheet: Sheet) -> TiledMap:
    """A map that uses every tile of a sheet, for a painter to know them all."""
    tileset, gids = json.loads(sheet.path.read_bytes()), list(range(1, len(sheet.gids) + 1))
    tileset["image"] = Path(tileset["image"]).name
    layer = {"type": "tilelayer", "name": "all", "width": len(gids), "height": 1, "data": gids}
    root = {"type": "map", "orientation": "orthogonal", "width": len(gids), "height": 1}
    root |= {"tilewidth": tileset["tilewidth"], "tileheight": tileset["tileheight"]}
    root |= {"tilesets": [tileset | {"firstgid": 1}], "layers": [layer]}
    return open_map(MapFiles("sheet.json", {"sheet.json": json.dumps(root)}))


def _chunk(draft: LevelDraft, left: int, top: int) -> tuple[tuple[Square, ...], ...]:
    width = min(_CHUNK_CELLS, draft.columns - left)
    starts = (row * draft.columns + left for row in range(draft.rows)[top : top + _CHUNK_CELLS])
    return tuple(draft.squares[start : start + width] for start in starts)


def _draw_chunk(
    canvas: Canvas,
    preview: Preview,
    corner: Cell,
    squares: tuple[tuple[Square, ...], ...],
    pressed: str,
) -> None:
    for row, line in enumerate(squares, corner[1]):
        for column, square in enumerate(line, corner[0]):
            for cell in filter(None, square):
                shown = preview.as_it_starts(cell, pressed)
                preview.draw_tile(canvas, shown, column * TILE_SIZE, row * TILE_SIZE)


def _draw_far_ledges(canvas: Canvas, ledges: tuple[Cell, ...]) -> None:
    for x, y in map(centre_of, ledges):
        canvas.fill(Rect(x - TILE_SIZE / 2, y + 10, TILE_SIZE, TILE_SIZE / 2 - 10), ALARM, 0.4)
        canvas.sprite("icon/cross", x, y + 25, 0.5, tint=CREAM, alpha=0.8)


def _draw_plain(canvas: Canvas, _tile: Tile, box: Rect) -> None:
    """A tile whose picture is missing."""
    canvas.fill(box.grown(-2), CREAM, 0.35)
