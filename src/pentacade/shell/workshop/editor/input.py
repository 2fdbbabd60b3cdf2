"""Mouse, fingers, keys and pad on the level itself."""

import math
from typing import Any

from pentacade.shell.draw.geometry import clamp
from pentacade.shell.host.events import Pointer, PointerCancelled, PointerDown, PointerMoved
from pentacade.shell.ui.navigation import STEPS, Repeat
from pentacade.shell.workshop.editor.state import EditorState
from pentacade.shell.workshop.editor.tools import ERASE, MOVE, TURN
from pentacade.shell.workshop.editor.viewport import Viewport

_USE = ("Space", "Enter", "NumpadEnter", "PadA")
_TOOL_KEYS = {
    **dict.fromkeys(("KeyX", "Delete", "Backspace", "PadX"), ERASE),
    **dict.fromkeys(("KeyR", "PadY"), TURN),
}
_ZOOM_PER_NOTCH = 1.2
_EDGE, _EDGE_SPEED = 24, 420
"""A stroke this near the workspace's edge scrolls the level, by so many units a second."""


class EditorInput:
    """Turns pointer, key and pad events on the level into strokes, pans and zooms."""

    def __init__(self, state: EditorState[Any], viewport: Viewport) -> None:
        self._state, self._viewport = state, viewport
        self._down: dict[int | None, Pointer] = {}
        """Where the mouse or each finger last was, while it is pressed."""
        self._has_travelled = False
        self._key = ""
        """The one that holds the stroke."""
        self._repeat = Repeat()
        self.shows_cursor = False
        self._follows_cursor = False

    @property
    def is_dragging(self) -> bool:
        return bool(self._down)

    def let_go(self) -> None:
        self._down.clear()
        self._repeat.start("")
        self._key = ""
        self._state.release()

    def on_pointer(self, pointer: Pointer) -> None:
        state, cell = self._state, self._viewport.cell_at(pointer.x, pointer.y)
        self._follows_cursor = False
        if isinstance(pointer, PointerDown):
            self._on_down(pointer)
        elif pointer.finger not in self._down:
            if not self._down:
                state.aim(cell)
        elif isinstance(pointer, PointerMoved):
            self._on_drag(pointer)
        else:
            del self._down[pointer.finger]
            if isinstance(pointer, PointerCancelled):
                state.cancel()
            else:
                state.release()
        is_over = pointer.finger is None and state.draft.holds(cell)
        self.shows_cursor = is_over or bool(state.stroke)

    def on_wheel(self, notches: float) -> None:
        times = _ZOOM_PER_NOTCH ** clamp(-notches, -5, 5)
        self._viewport.magnify(times, *self._viewport.place_of(self._state.cursor))

    def on_key(self, code: str) -> None:
        if code in STEPS:
            self._repeat.start(code)
            self._step(STEPS[code])
        elif _TOOL_KEYS.get(code) == TURN and self._state.selection:
            self._state.duplicate()
        elif _TOOL_KEYS.get(code) == ERASE and self._state.selection:
            self._state.erase_selection()
        elif code in (*_USE, *_TOOL_KEYS) and not self._down:
            self._key = code
            self.show_cursor()
            self._state.press(_TOOL_KEYS.get(code, self._state.tool))

    def on_key_up(self, code: str) -> None:
        if code == self._key:
            self._key = ""
            self._state.release()

    def show_cursor(self) -> None:
        self.shows_cursor = self._follows_cursor = True

    def update(self, elapsed_s: float, held: set[str]) -> None:
        if step := self._repeat.due(elapsed_s, held):
            self._step(step)
        if self._follows_cursor:
            self._viewport.follow(self._state.cursor, elapsed_s)
        elif self._state.stroke and self._has_travelled and len(self._down) == 1:
            self._scroll_at_edge(next(iter(self._down.values())), elapsed_s)

    def _step(self, step: tuple[int, int]) -> None:
        column, row = self._state.cursor
        self._state.aim((column + step[0], row + step[1]))
        self.show_cursor()

    def _on_down(self, pointer: Pointer) -> None:
        """Begin a stroke if there can be one. Without one, a drag moves the level."""
        state, cell = self._state, self._viewport.cell_at(pointer.x, pointer.y)
        self._down[pointer.finger], self._has_travelled = pointer, False
        if len(self._down) > 1:  # the first finger was not meant to paint
            state.cancel()
        elif state.draft.holds(cell):
            state.release()
            state.aim(cell)
            tool = ERASE if pointer.secondary else state.tool
            if tool != MOVE or state.draft.thing_at(cell) is not None:
                state.press(tool)

    def _on_drag(self, pointer: Pointer) -> None:
        viewport, last = self._viewport, self._down[pointer.finger]
        self._down[pointer.finger] = pointer
        if self._state.stroke:
            cell = viewport.cell_at(pointer.x, pointer.y)
            self._has_travelled |= cell != self._state.cursor
            self._state.aim(cell)
            return
        fraction = 1 / len(self._down)
        viewport.pan((pointer.x - last.x) * fraction, (pointer.y - last.y) * fraction)
        if other := next((each for each in self._down.values() if each is not pointer), None):
            before, now = (math.hypot(p.x - other.x, p.y - other.y) + 1 for p in (last, pointer))
            viewport.magnify(now / before, (pointer.x + other.x) / 2, (pointer.y + other.y) / 2)

    def _scroll_at_edge(self, pointer: Pointer, elapsed_s: float) -> None:
        inner, step = self._viewport.workspace.grown(-_EDGE), _EDGE_SPEED * elapsed_s
        across = (pointer.x < inner.left) - (pointer.x > inner.right)
        down = (pointer.y < inner.top) - (pointer.y > inner.bottom)
        self._viewport.pan(across * step, down * step)
        self._state.aim(self._viewport.cell_at(pointer.x, pointer.y))
