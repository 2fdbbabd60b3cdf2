"""What keys and pad buttons mean in a menu, and where a direction takes the focus."""

from collections.abc import Sequence

from pentacade.shell.draw.geometry import Rect

CONFIRM = ("Enter", "NumpadEnter", "Space", "PadA", "PadStart")
BACK = ("Escape", "Backspace", "PadB")
STEPS = {
    code: step
    for step, codes in {
        (-1, 0): ("ArrowLeft", "KeyA", "PadLeft", "PadStickLeft"),
        (1, 0): ("ArrowRight", "KeyD", "PadRight", "PadStickRight"),
        (0, -1): ("ArrowUp", "KeyW", "PadUp", "PadStickUp"),
        (0, 1): ("ArrowDown", "KeyS", "PadDown", "PadStickDown"),
    }.items()
    for code in codes
}

_FIRST_REPEAT_S, _REPEAT_S = 0.4, 0.1


def types_text(code: str) -> bool:
    """Whether this key belongs to a text field while there is one."""
    return code.startswith("Key") or code in ("Space", "Backspace")


class Repeat:
    """A held key or button fires again, from a pad as from a keyboard."""

    def __init__(self) -> None:
        self._code = ""
        self._wait_s = 0.0

    def start(self, code: str) -> None:
        self._code, self._wait_s = code, _FIRST_REPEAT_S

    def due(self, elapsed_s: float, held: set[str]) -> tuple[int, int] | None:
        """The step of a held direction, when it is time for another."""
        return STEPS.get(self.due_code(elapsed_s, held))

    def due_code(self, elapsed_s: float, held: set[str]) -> str:
        """What is held, when it is time for it to fire again; otherwise an empty string."""
        if self._code not in held:
            self._code = ""
            return ""
        self._wait_s -= elapsed_s
        if self._wait_s > 0:
            return ""
        self._wait_s = _REPEAT_S
        return self._code


def neighbour(boxes: Sequence[Rect], start: int, step: tuple[int, int]) -> int:
    """The nearest box in a direction, best one in line. Past the end, round to the other."""
    here = boxes[start]
    ahead, behind = [], []
    for number, box in enumerate(boxes):
        across, down = box.x - here.x, box.y - here.y
        gap_x = abs(across) - (box.width + here.width) / 2
        gap_y = abs(down) - (box.height + here.height) / 2
        along = across * step[0] + down * step[1]
        clear, aside, off_centre = (gap_x, gap_y, down) if step[0] else (gap_y, gap_x, across)
        if clear < -1:
            continue
        if along > 0:
            ahead.append((clear + 3 * max(aside + 1, 0) + abs(off_centre) / 50, aside, number))
        elif aside < 0:
            behind.append((along + abs(off_centre), aside, number))
    if step[0]:  # sideways stays in its row if it can
        ahead = [each for each in ahead if each[1] < 0] or ([] if behind else ahead)
    return min(ahead or behind, default=(0, 0, start))[2]
