"""Where the editor's buttons, tools and line of advice go, round the level."""

from math import ceil
from typing import NamedTuple

from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE, Stage

LINE = 44
_STEP = TOUCH_SIZE + 1
_PAD = 6
_SQUARE, _WORDED = 4, 200
_MIN_WIDTH_FOR_WORDS = 1340


class EditorLayout(NamedTuple):
    """The boxes of the editor's parts on one stage. The level is shown in `workspace`."""

    workspace: Rect
    advice: Rect
    """One line. More grow upward over the level."""
    commands: list[Rect]
    tools: list[Rect]
    title: Rect | None = None
    hints: Rect | None = None


def room_for_commands(stage: Stage) -> int:
    """How many commands fit at a finger's size."""
    return int((stage.height if _has_rails(stage) else stage.width) // _STEP)


def layout_for(stage: Stage, commands: int, tools: int, *, by_touch: bool) -> EditorLayout:
    """The layout for so many commands and tools.

    The commands after the first four show their words where there is room.
    """
    if _has_rails(stage):
        return _between_rails(stage, commands, tools)
    is_wide = stage.width >= _MIN_WIDTH_FOR_WORDS
    # With no finger to make room for, the tools shrink into one row.
    rows = 1 if is_wide and not by_touch else ceil(tools / max(stage.width // _STEP, 1))
    top = Rect(0, _PAD, stage.width, _STEP)
    bottom = Rect(0, stage.height - rows * _STEP - _PAD, stage.width, rows * _STEP)
    key_line = Rect(0, bottom.top - LINE, stage.width, LINE) if is_wide and not by_touch else None
    advice = Rect(0, (key_line or bottom).top - LINE - _PAD, stage.width, LINE + _PAD)
    workspace = Rect(0, top.bottom + _PAD, stage.width, advice.top - top.bottom - _PAD)
    slots = _spread(bottom, tools, ceil(tools / rows))
    if not is_wide:
        return EditorLayout(workspace, advice, _spread(top, commands, commands), slots)
    step = _STEP + _PAD
    left = [Rect(12 + n * step, top.top, TOUCH_SIZE, TOUCH_SIZE) for n in range(_SQUARE)]
    lefts = (stage.width - _PAD - n * (_WORDED + _PAD) for n in range(commands - _SQUARE, 0, -1))
    right = [Rect(x, top.top, _WORDED, TOUCH_SIZE) for x in lefts]
    title = top._replace(left=left[-1].right + 24, width=right[0].left - left[-1].right - 48)
    return EditorLayout(workspace, advice, [*left, *right], slots, title, key_line)


def _has_rails(stage: Stage) -> bool:
    return stage.is_low and not stage.portrait


def _between_rails(stage: Stage, commands: int, tools: int) -> EditorLayout:
    """The layout for a phone held sideways, which has width to spare and no height."""
    columns = ceil(tools / max(stage.height // _STEP, 1))
    left = Rect(_PAD, 0, _STEP, stage.height)
    right = Rect(stage.width - columns * _STEP - _PAD, 0, columns * _STEP, stage.height)
    workspace = Rect(left.right + _PAD, 0, right.left - left.right - 2 * _PAD, stage.height - LINE)
    advice = workspace._replace(top=workspace.bottom, height=LINE)
    return EditorLayout(
        workspace, advice, _spread(left, commands, 1), _spread(right, tools, columns)
    )


def _spread(area: Rect, count: int, columns: int) -> list[Rect]:
    across = min(area.width / columns, _STEP + 16)
    down = min(area.height / ceil(count / columns), _STEP + 16)
    first_x = area.x - across * (columns - 1) / 2
    first_y = area.y - down * (ceil(count / columns) - 1) / 2
    side = min(TOUCH_SIZE, across - 1)
    places = (divmod(number, columns) for number in range(count))
    return [
        Rect.around(first_x + column * across, first_y + row * down, side, side)
        for row, column in places
    ]
