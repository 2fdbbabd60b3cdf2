"""The editor's keys and pad buttons, other than those that steer the cursor and use a tool."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pentacade.shell.controls.devices import Devices
from pentacade.shell.texts import _
from pentacade.shell.ui.navigation import Repeat
from pentacade.shell.ui.prompts import Hint
from pentacade.shell.workshop.editor.state import EditorState

Act = Callable[[], object]

_CONTROL_KEYS = {"ControlLeft", "ControlRight", "MetaLeft", "MetaRight"}
_SHIFT_KEYS = {"ShiftLeft", "ShiftRight"}


class Shortcuts:
    """Does what a key asks. Undo, redo and the change of tool go on while theirs is held."""

    def __init__(self, state: EditorState[Any], devices: Devices) -> None:
        self._state, self._devices = state, devices
        self._repeat = Repeat()

    @property
    def is_shifted(self) -> bool:
        return bool(self._devices.held & _SHIFT_KEYS)

    def press(self, code: str, others: Mapping[tuple[str, ...], Act]) -> bool:
        """Say whether the key is one of these, or of the screen's `others`."""
        act: Act | None
        if act := self._repeating(code):
            self._repeat.start(code)
        elif self._devices.held & _CONTROL_KEYS:
            state = self._state
            by_letter = {"C": state.copy, "X": state.cut, "V": state.paste, "D": state.duplicate}
            act = by_letter.get(self._devices.label(code), lambda: None)
        else:
            act = next((each for codes, each in others.items() if code in codes), None)
        if act:
            act()
        return act is not None

    def let_go(self) -> None:
        self._repeat.start("")

    def update(self, elapsed_s: float) -> None:
        state, history = self._state, self._state.history
        act = self._repeating(self._repeat.due_code(elapsed_s, self._devices.held))
        is_spent = (act == state.undo and not history.past) or (
            act == state.redo and not history.future
        )
        if act and not is_spent:
            act()

    def hints(self) -> list[Hint]:
        state = self._state
        turn = _("Copy") if state.selection else _("Turn")
        has_kinds = len(state.slots[state.slot]) > 1
        return [
            Hint(_("Use"), ["Space"], ["PadA"]),
            Hint(_("Erase"), ["KeyX"], ["PadX"]),
            Hint(turn, ["KeyR"], ["PadY"]),
            Hint(_("Tool"), ["KeyQ", "KeyE"], ["PadLB", "PadRB"]),
            *([Hint(_("Kind"), ["KeyC"], ["PadLS"])] if has_kinds else []),
            Hint(_("Undo, redo"), ["KeyZ", "KeyY"], ["PadLT", "PadRT"]),
            Hint(_("Test"), ["KeyT"], ["PadStart"]),
            Hint(_("Buttons"), ["Tab"], ["PadB"]),
        ]

    def _repeating(self, code: str) -> Act | None:
        state, devices = self._state, self._devices
        if devices.held & _CONTROL_KEYS:  # these go by the letter, wherever it is on the keyboard
            by_letter = {"Z": state.redo if self.is_shifted else state.undo, "Y": state.redo}
            return by_letter.get(devices.label(code))
        acts: dict[tuple[str, ...], Act] = {
            ("KeyZ", "PadLT"): state.undo,
            ("KeyY", "PadRT"): state.redo,
            ("KeyQ", "PadLB"): partial(state.cycle, -1),
            ("KeyE", "PadRB"): partial(state.cycle, 1),
        }
        return next((act for codes, act in acts.items() if code in codes), None)
