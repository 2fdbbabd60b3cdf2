"""The work in hand: the draft, the tool, the cursor, the selection and the stroke under way."""

from collections.abc import Callable, Sequence
from typing import Generic

from pentacade.shell.audio import Audio
from pentacade.shell.texts import _
from pentacade.shell.workshop.editor.history import History
from pentacade.shell.workshop.editor.selection import Area, Selection, SelectStroke
from pentacade.shell.workshop.editor.tools import (
    ERASE,
    MOVE,
    SELECT,
    TRY_HERE,
    TURN,
    D,
    Stroke,
    Toolbox,
)
from pentacade.sim.input import Cell
from pentacade.sim.units import clamp

_REMARK_S = 4
_FIRST_SLOT = 4
_CLEAR_OF_THE_START_CELLS = 2


class EditorState(Generic[D]):
    """The work in hand, and the actions on it that every device shares."""

    def __init__(
        self, draft: D, toolbox: Toolbox[D], audio: Audio, try_at: Callable[[Cell], object]
    ) -> None:
        self._toolbox, self._audio, self._try_at = toolbox, audio, try_at
        self.history = History(draft)
        self.slot = _FIRST_SLOT
        self._kinds: dict[int, int] = {}
        """The kind that was last chosen in each slot."""
        column, row = draft.cell_of("start") or (0, 0)
        self.cursor = min(column + _CLEAR_OF_THE_START_CELLS, draft.columns - 1), row
        self.stroke: Stroke[D] | None = None
        self._stroke_tool = ""
        self._selection: Selection[D] | None = None
        self._selected_in = draft
        self._clipboard: Selection[D] | None = None
        self.remark, self._remark_s = "", 0.0
        """Shown for a few seconds."""

    @property
    def draft(self) -> D:
        return self.stroke.draft if self.stroke else self.history.draft

    def update(self, elapsed_s: float) -> None:
        self._remark_s -= elapsed_s
        if self._remark_s <= 0:
            self.remark = ""
        self.aim(self.cursor)  # the level may have shrunk

    def say(self, remark: str) -> None:
        self.remark, self._remark_s = remark, _REMARK_S

    # Tools.

    @property
    def slots(self) -> Sequence[Sequence[str]]:
        return self._toolbox.slots(self.history.draft)

    @property
    def tool(self) -> str:
        return self.tool_in(self.slot)

    def tool_in(self, slot: int) -> str:
        kinds = self.slots[slot]
        return kinds[self._kinds.get(slot, 0) % len(kinds)]

    def describe(self, tool: str) -> str:
        if tool == SELECT:
            return _("Select: drag round an area. Then drag it to move it, or copy it.")
        return self._toolbox.describe(tool)

    def choose(self, slot: int, kind: int | None = None) -> None:
        self.release()
        self.slot = slot
        if kind is not None:
            self._kinds[slot] = kind
        if self.tool != SELECT:
            self.deselect()
        self.say(self.describe(self.tool))
        self._play(TURN)

    def cycle(self, step: int) -> None:
        self.choose((self.slot + step) % len(self.slots))

    # Strokes.

    def aim(self, cell: Cell) -> None:
        before = self.draft
        self.cursor = clamp(cell[0], 0, before.columns - 1), clamp(cell[1], 0, before.rows - 1)
        if self.stroke:
            self.stroke.reach(self.cursor)
            self._sound_change(before)

    def press(self, tool: str) -> None:
        """Begin a stroke with a tool at the cursor. Erasing inside a selection erases all of it."""
        self.release()
        self.aim(self.cursor)
        before, selection, self._stroke_tool = self.draft, self.selection, tool
        if tool == ERASE and selection and selection.area.holds(self.cursor):
            self.erase_selection()
        elif tool == SELECT:
            self.stroke = SelectStroke(before, selection, self.cursor)
        elif tool == TRY_HERE:
            self.stroke = Stroke(before, self.cursor)
            self.stroke.then = lambda: self._try_at(self.cursor)
        else:
            self.stroke = self._toolbox.stroke(before, tool, self.cursor)
            self._sound_change(before)

    def release(self) -> None:
        """End the stroke, and keep what it did as one step to undo."""
        stroke, self.stroke = self.stroke, None
        if stroke is None:
            return
        if isinstance(stroke, SelectStroke):
            self._select(stroke.result())
            self._play(SELECT)
        elif stroke.then:
            stroke.then()
        elif stroke.draft != self.history.draft:
            self.history.record(stroke.draft)
            self.remark = ""
        elif stroke.error:
            self._refuse(_(stroke.error))

    def cancel(self) -> None:
        self.stroke = None

    def undo(self) -> None:
        self.release()
        self._play(ERASE if self.history.past else None)
        self.history.undo()

    def redo(self) -> None:
        self.release()
        self._play("" if self.history.future else None)
        self.history.redo()

    # The selection.

    @property
    def selection(self) -> Selection[D] | None:
        """What is selected. It lasts until any other edit, or an undo."""
        return self._selection if self._selected_in is self.history.draft else None

    @property
    def marked(self) -> Area | None:
        """The area that is selected, or is being dragged out."""
        if isinstance(self.stroke, SelectStroke):
            return self.stroke.area
        return self.selection.area if self.selection else None

    def deselect(self) -> None:
        self._selection = None

    def erase_selection(self) -> None:
        if selection := self._wanted_selection():
            self.history.record(selection.under)
            self.deselect()
            self._play(ERASE)

    def duplicate(self) -> None:
        """Lay a copy beside the selection, and select that."""
        if selection := self._wanted_selection():
            self._lay(selection, None)

    def copy(self) -> None:
        if selection := self._wanted_selection():
            self._clipboard = selection
            self.say(_("Copied"))
            self._play(SELECT)

    def cut(self) -> None:
        self._clipboard = self.selection or self._clipboard
        self.erase_selection()

    def paste(self) -> None:
        """Lay what was copied with its corner at the cursor."""
        self.release()
        if self._clipboard:
            self._lay(self._clipboard, self.cursor)
        else:
            self._refuse(_("Select an area and copy it first."))

    def _wanted_selection(self) -> Selection[D] | None:
        self.release()
        if not self.selection:
            self._refuse(_("Select an area first."))
        return self.selection

    def _lay(self, original: Selection[D], corner: Cell | None) -> None:
        if not (copy := original.copied_onto(self.history.draft, corner)):
            self._refuse(_("That is larger than the level."))
            return
        self.slot = [kinds[0] for kinds in self.slots].index(SELECT)
        self._select(copy)
        self.cursor = copy.area.left, copy.area.top
        self.say(_("Drag the copy to its place."))
        self._play("")

    def _select(self, selection: Selection[D] | None) -> None:
        if selection:
            self.history.record(selection.draft)
        self._selection, self._selected_in = selection, self.history.draft

    def _refuse(self, remark: str) -> None:
        self.say(remark)
        self._play(None)

    def _sound_change(self, before: D) -> None:
        if self.draft is not before and self.draft != before:
            self._play(MOVE if self._stroke_tool == SELECT else self._stroke_tool)

    def _play(self, tool: str | None) -> None:
        """The sound of a tool, or with None of a refusal."""
        sounds = self._toolbox.sounds
        self._audio.play("ui/refuse" if tool is None else sounds.get(tool, sounds[""]))
