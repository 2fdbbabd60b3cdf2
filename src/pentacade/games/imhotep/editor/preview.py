"""The draft as it will look in play, with the grid and the cursor."""

from typing import NamedTuple

from pentacade.games.imhotep.editor.draft import TILES, RoomDraft
from pentacade.games.imhotep.editor.figures import PAINTED, draw_emblem, draw_thing
from pentacade.games.imhotep.editor.problems import problems_of
from pentacade.games.imhotep.editor.strokes import new_thing
from pentacade.games.imhotep.editor.walls import Walls
from pentacade.games.imhotep.map_objects import DECORATIONS, Decoration
from pentacade.games.imhotep.rules.layout import Heading
from pentacade.games.imhotep.view import fixtures
from pentacade.games.imhotep.view.look import LINEN, MAGIC, RED, TILE_PX, cell_box
from pentacade.games.imhotep.view.painting import Room
from pentacade.shell.assets import Assets
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.workshop.editor.chrome import draw_grid
from pentacade.shell.workshop.editor.draft import Problem
from pentacade.shell.workshop.editor.state import EditorState
from pentacade.shell.workshop.editor.tools import ERASE, MOVE, SELECT, TURN
from pentacade.shell.workshop.editor.viewport import Viewport
from pentacade.sim.input import Cell

_SPRITE_REACH_PX = 4 * TILE_PX
_GRID_ALPHA = 0.16


class _Analysis(NamedTuple):
    """What is worked out once for each draft."""

    draft: RoomDraft
    room: Room
    spikes: dict[Cell, Heading]
    problems: list[Problem]


class Preview:
    """Draws the draft in the workspace, and knows its problems."""

    def __init__(self, assets: Assets, state: EditorState[RoomDraft], viewport: Viewport) -> None:
        self._state, self._viewport = state, viewport
        self.walls = Walls(assets)
        self._last = _analyse(state.draft)

    @property
    def problems(self) -> list[Problem]:
        return self._current.problems

    def prepare(self) -> None:
        """Paint what has changed, but only between strokes, so that the hand never waits."""
        may_repaint = self._state.stroke is None
        self.walls.prepare(self._current.room, self._viewport.seen, may_repaint=may_repaint)

    def draw(self, canvas: Canvas, time_s: float) -> None:
        (draft, room, spikes, _problems), seen = self._current, self._viewport.seen
        self.walls.draw(canvas, room, seen)
        draw_grid(canvas, self._viewport, LINEN, _GRID_ALPHA)
        fixtures.draw_cells(canvas, draft.grid, spikes, draft.look, seen, time_s)
        self._draw_things(canvas, draft, seen.grown(_SPRITE_REACH_PX), time_s)

    @property
    def _current(self) -> _Analysis:
        if self._last.draft is not self._state.draft:
            self._last = _analyse(self._state.draft)
        return self._last

    def _draw_things(self, canvas: Canvas, draft: RoomDraft, near: Rect, time_s: float) -> None:
        held = self._state.stroke.held if self._state.stroke else None
        for place, thing in enumerate(draft.things):
            is_near = thing.reach != (0, 0) or near.holds(*cell_box(thing.cell)[:2])
            if is_near and (thing.role not in PAINTED or place == held):
                draw_thing(canvas, thing, draft.look, time_s)

    def draw_cursor(self, canvas: Canvas, time_s: float) -> None:
        """Draws the cursor, and a preview of what a press would place where it would land."""
        state, box, colour = self._state, cell_box(self._state.cursor), MAGIC
        draft, tool, cell = state.draft, state.tool, state.cursor
        with canvas.faded(0.6):
            if state.stroke or tool in (MOVE, SELECT, ERASE, TURN):
                colour = RED if tool == ERASE else MAGIC
            elif tool in TILES:
                if tool not in draft.at(cell).meanings:
                    draw_emblem(canvas, tool, draft.look, box, 1)
            elif draft.thing_at(cell, (tool,)) is None:
                if thing := new_thing(draft, tool, cell):
                    draw_thing(canvas, thing, draft.look, time_s)
                colour = MAGIC if thing else RED
        canvas.sprite("editor/cursor", box.x, box.y, tint=colour)


def _analyse(draft: RoomDraft) -> _Analysis:
    decorations = tuple(
        Decoration(thing.cell, thing.role) for thing in draft.things if thing.role in DECORATIONS
    )
    doors = draft.cell_of("start"), draft.cell_of("door")
    room = Room(draft.grid, draft.look, decorations, tuple(draft.cells_with("column")), *doors)
    bare = (cell for cell in draft.cells_with("spikes") if not draft.is_stone(*cell))
    spikes = {cell: draft.spike_heading(cell) for cell in bare}
    return _Analysis(draft, room.lit(), spikes, problems_of(draft))
