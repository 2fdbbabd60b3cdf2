"""The web's name for each of SDL's physical keys. The numbers are USB keyboard usage ids."""

from string import ascii_uppercase

_RUNS = {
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
    scancode: code for first, codes in _RUNS.items() for scancode, code in enumerate(codes, first)
}
