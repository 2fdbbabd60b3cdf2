"""The work in hand: the draft, the tool, the cursor and the stroke that is under way."""

from collections import deque

from pentacade.games.imhotep.editor.draft import Draft
from pentacade.games.imhotep.editor.strokes import ERASE, MOVE, TURN, Stroke
from pentacade.games.imhotep.editor.words import TOOL_ERRORS, TOOLS
from pentacade.shell.audio import Audio
from pentacade.sim.input import Cell
from pentacade.sim.units import clamp

_REMARK_S = 4
_CLEAR_OF_THE_START_CELLS = 2
_SOUNDS = {ERASE: "take-back", MOVE: "step", TURN: "select"}


MAX_STEPS = 500


class History:
    """The drafts before and after the present one, for undo and redo."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.past: deque[Draft] = deque(maxlen=MAX_STEPS)
        self.future: list[Draft] = []

    def record(self, draft: Draft) -> None:
        """Make a draft the present one. An edit that changed nothing is no step."""
        if draft != self.draft:
            self.past.append(self.draft)
            self.future.clear()
            self.draft = draft

    def undo(self) -> None:
        if self.past:
            self.future.append(self.draft)
            self.draft = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.draft)
            self.draft = self.future.pop()


class EditorState:
    """The work in hand, and the actions on it that every device shares."""

    def __init__(self, draft: Draft, audio: Audio) -> None:
        self._audio = audio
        self.history = History(draft)
        self.tool = "solid"
        column, row = draft.cell_of("start") or (0, 0)
        self.cursor = min(column + _CLEAR_OF_THE_START_CELLS, draft.columns - 1), row
        self.stroke: Stroke | None = None
        self._stroke_sound = ""
        self.remark, self._remark_s = "", 0.0
        """Shown for a few seconds. Not yet translated."""

    @property
    def draft(self) -> Draft:
        return self.stroke.draft if self.stroke else self.history.draft

    def update(self, elapsed_s: float) -> None:
        self._remark_s -= elapsed_s
        if self._remark_s <= 0:
            self.remark = ""
        self.aim(self.cursor)  # the room may have shrunk

    def say(self, remark: str) -> None:
        self.remark, self._remark_s = remark, _REMARK_S

    def choose(self, tool: str) -> None:
        self.tool = tool
        self.say(TOOLS[tool])

    def cycle(self, step: int) -> None:
        tools = list(TOOLS)
        self.choose(tools[(tools.index(self.tool) + step) % len(tools)])
        self._audio.play("select")

    def aim(self, cell: Cell) -> None:
        before = self.draft
        self.cursor = clamp(cell[0], 0, before.columns - 1), clamp(cell[1], 0, before.rows - 1)
        if self.stroke:
            self.stroke.reach(self.cursor)
            self._sound_change(before)

    def press(self, tool: str) -> None:
        """Begin a stroke with a tool at the cursor."""
        self.release()
        self.aim(self.cursor)
        before, self.stroke = self.draft, Stroke(self.draft, tool, self.cursor)
        self._stroke_sound = _SOUNDS.get(tool, "place")
        self._sound_change(before)

    def release(self) -> None:
        """End the stroke, and keep what it did as one step to undo."""
        stroke, self.stroke = self.stroke, None
        if stroke and stroke.draft != self.history.draft:
            self.history.record(stroke.draft)
            self.remark = ""
        elif stroke and stroke.error:
            self.say(TOOL_ERRORS[stroke.error])
            self._audio.play("refused")

    def cancel(self) -> None:
        self.stroke = None

    def undo(self) -> None:
        self.release()
        self._audio.play("take-back" if self.history.past else "ui/refuse")
        self.history.undo()

    def redo(self) -> None:
        self.release()
        self._audio.play("place" if self.history.future else "ui/refuse")
        self.history.redo()

    def _sound_change(self, before: Draft) -> None:
        if self.draft is not before and self.draft != before:
            self._audio.play(self._stroke_sound)
