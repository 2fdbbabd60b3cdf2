"""Translates pygame's events into the app's, and keeps the text of a field being typed in."""

from itertools import chain
from pathlib import Path
from string import ascii_uppercase

import pygame

from pentacade.hosts.desktop.files import offer
from pentacade.hosts.desktop.pads import Pads
from pentacade.shell.host import events
from pentacade.shell.host.events import HostEvent
from pentacade.shell.host.requests import EditText

_POINTER_EVENTS = {
    pygame.MOUSEBUTTONDOWN: events.PointerDown,
    pygame.MOUSEBUTTONUP: events.PointerUp,
}
_REPEAT_MS = (400, 40)
_SCANCODES = 512
_KEY_CHARACTERS = range(0x21, 0x7F), range(0xA1, 0x180), range(0x3B1, 0x460)
"""Latin, Greek and Cyrillic."""


_KEY_RUNS = {
    4: [f"Key{letter}" for letter in ascii_uppercase],
    30: [f"Digit{digit}" for digit in "1234567890"],
    40: ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft"],
    48: ["BracketRight", "Backslash", "Backslash", "Semicolon", "Quote", "Backquote", "Comma"],
    55: ["Period", "Slash", "CapsLock", *(f"F{number}" for number in range(1, 13))],
    73: ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"],
    79: ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "NumLock"],
    84: [f"Numpad{key}" for key in ("Divide", "Multiply", "Subtract", "Add", "Enter")],
    89: [*(f"Numpad{digit}" for digit in "1234567890"), "NumpadDecimal", "IntlBackslash"],
    224: [key + side for side in ("Left", "Right") for key in ("Control", "Shift", "Alt", "Meta")],
}
KEY_CODES = {
    scancode: code
    for first, codes in _KEY_RUNS.items()
    for scancode, code in enumerate(codes, first)
}
"""The web's name for each of SDL's physical keys. The numbers are USB keyboard usage ids."""


def keyboard_layout() -> events.LayoutChanged:
    """What is printed on each key, in the layout that is in use."""
    # pygame has no call for this, but indexing this wrapper looks up a character's key.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    keys = ((KEY_CODES.get(scancode_of[point]), chr(point)) for point in chain(*_KEY_CHARACTERS))
    return events.LayoutChanged({code: label for code, label in keys if code})


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""


def _is_paste(event: pygame.Event) -> bool:
    is_v = event.type == pygame.KEYDOWN and event.key == pygame.K_v
    return is_v and bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


class Inputs:
    """The keyboard, mouse, pads and dropped files, as the app's events."""

    def __init__(self) -> None:
        self._pads = Pads()
        self._field: EditText | None = None
        self.edit(None)

    def edit(self, field: EditText | None) -> None:
        """Start text input for a field, or stop it with None.

        Text input is on only in a field: an input method swallows keys while it is.
        """
        self._field, self._is_composing = field, False
        if field:
            pygame.key.start_text_input()
            pygame.key.set_repeat(*_REPEAT_MS)
        else:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()

    def pasted(self, event: pygame.Event) -> list[HostEvent]:
        """What the paste keys bring outside a field, besides their own presses."""
        return [events.Pasted(clipboard_text())] if _is_paste(event) and not self._field else []

    def translate(self, event: pygame.Event, density: float) -> HostEvent | None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING if self._field:
                return self._text(self._field, event)
            case pygame.KEYMAPCHANGED:
                return keyboard_layout()
            case pygame.MOUSEMOTION:
                return events.PointerMoved(event.pos[0] * density, event.pos[1] * density)
            case kind if kind in _POINTER_EVENTS and event.button in (1, 3):
                x, y = event.pos
                return _POINTER_EVENTS[kind](x * density, y * density, None, event.button == 3)
            case pygame.MOUSEWHEEL:
                return events.WheelTurned(-event.y)
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                return events.FocusChanged(event.type == pygame.WINDOWFOCUSGAINED)
            case pygame.DROPFILE:
                return offer(Path(event.file))
        return self._pads.translate(event)

    def _key(self, event: pygame.Event) -> HostEvent | None:
        code = KEY_CODES.get(event.scancode)
        if code is None:
            return None
        if event.type == pygame.KEYUP:
            return events.Released(code)
        if self._is_composing:  # its Enter, Esc and Backspace are the input method's
            return None
        if self._field and _is_paste(event):
            return self._typed(self._field, self._field.text + clipboard_text())
        if self._field and code == "Backspace":
            return self._typed(self._field, self._field.text[:-1])
        # The key code of a printing key is its unshifted character in the local layout.
        return events.Pressed(code, chr(event.key) if 32 < event.key < 0xD800 else "")

    def _text(self, field: EditText, event: pygame.Event) -> HostEvent:
        """A word that an input method is still composing is shown, and not yet kept."""
        self._is_composing = event.type == pygame.TEXTEDITING and bool(event.text)
        if self._is_composing:
            return events.TextEdited(field.text + event.text)
        return self._typed(field, field.text + event.text)

    def _typed(self, field: EditText, text: str) -> HostEvent:
        self._field = EditText(text[: field.max_characters], field.max_characters)
        return events.TextEdited(self._field.text)
