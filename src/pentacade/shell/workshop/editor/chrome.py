"""All that an editor draws round the level, and the marks that it lays over it."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from pentacade.shell.draw.canvas import CENTRE, LEFT, Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.text import wrap
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.prompts import Hint, draw_hints
from pentacade.shell.ui.theme import Theme
from pentacade.shell.ui.widgets import Button, Look, Widget
from pentacade.shell.workshop.editor.draft import Draft, Problem
from pentacade.shell.workshop.editor.selection import Area
from pentacade.shell.workshop.editor.viewport import Viewport

_LINE_STEP, _ICON_ROOM = 36, 48
_ICON_SCALE = 0.85
_RULE, _SCROLL_MARK = 2.5, 7.5
_KEYS_WIDTH = 1600


class Skin(NamedTuple):
    """A game's colours and plates for its editor."""

    theme: Theme
    ground: int
    """Behind the buttons."""
    rules: tuple[int, int]
    """The outer and the inner line round the workspace."""
    bright: int
    """The cursor, the selection and good news."""
    alarm: int
    key: tuple[str, str]
    """The nine-slice of a square button: at rest, and with the focus."""
    slot: tuple[str, str]
    """That of a tool: at rest, and chosen."""


class Advice(NamedTuple):
    """The line of text under the level, with its colour and icon."""

    text: str
    colour: int | None = None
    icon: str = ""


@dataclass
class LevelArea(Widget):
    """Lets the focus rest on the level, which draws itself."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        pass


@dataclass
class Action(Button):
    """A button of the editor's own, such as Undo. A square one shows only its icon."""

    _: KW_ONLY
    skin: Skin
    dim: bool = False
    """It can be pressed, but only to hear why not."""
    stands_out: bool = False

    def press(self) -> str | None:
        if self.dim and self.repeats:
            return "ui/refuse"
        return super().press()

    def draw(self, canvas: Canvas, look: Look) -> None:
        box, skin = self.box, self.skin
        if box.width > box.height:
            with canvas.faded(0.6 if self.dim else 1):
                super().draw(canvas, look)
            return
        canvas.panel(skin.key[look.focused], box.grown(-1 if look.down else 0))
        is_bright = self.stands_out and not (look.focused or self.dim)
        ink, alpha = skin.bright if is_bright else look.ink, 0.35 if self.dim else 1
        canvas.sprite(self.icon, box.x, box.y - 1, _ICON_SCALE, tint=ink, alpha=alpha)


def draw_ground(canvas: Canvas, skin: Skin, workspace: Rect) -> None:
    canvas.fill(canvas.stage.window, skin.ground)
    canvas.fill(workspace.grown(2 * _RULE), skin.rules[0])
    canvas.fill(workspace.grown(_RULE), skin.rules[1])
    canvas.fill(workspace, skin.theme.ground)


def draw_slot(canvas: Canvas, skin: Skin, box: Rect, look: Look, is_chosen: bool) -> None:
    """The plate under a tool's picture."""
    if look.focused:
        canvas.panel(skin.key[True], box.grown(2 * _RULE))
    canvas.panel(skin.slot[is_chosen], box)


def draw_scroll_marks(canvas: Canvas, skin: Skin, viewport: Viewport, draft: Draft[Any]) -> None:
    """Thin bars that show how much of the level is out of sight."""
    workspace, seen = viewport.workspace, viewport.seen
    width, height = draft.columns * viewport.cell_size, draft.rows * viewport.cell_size
    if seen.width < width - 1:
        scale = workspace.width / width
        mark = Rect(seen.left * scale, 0, seen.width * scale, _SCROLL_MARK)
        canvas.fill(mark.moved(workspace.left, workspace.top), skin.bright, 0.8)
    if seen.height < height - 1:
        scale = workspace.height / height
        mark = Rect(-_SCROLL_MARK, seen.top * scale, _SCROLL_MARK, seen.height * scale)
        canvas.fill(mark.moved(workspace.right, workspace.top), skin.bright, 0.8)


def draw_advice(canvas: Canvas, skin: Skin, box: Rect, advice: Advice) -> None:
    style = skin.theme.body(0.88, advice.colour)
    icon_room = _ICON_ROOM if advice.icon else 0
    lines = wrap(canvas.fonts[style.font], advice.text, style.size, box.width - icon_room - 24)
    if more := (len(lines) - 1) * _LINE_STEP:
        canvas.fill(Rect(box.left, box.top - more, box.width, more + 8), skin.ground)
    left = box.x - (max(canvas.text_width(line, style) for line in lines) - icon_room) / 2
    for number, line in enumerate(lines):
        canvas.text(line, left, box.y + 3 - more + number * _LINE_STEP, style, LEFT)
    if advice.icon:
        y = box.y + 3 - more / 2
        canvas.sprite(advice.icon, left - icon_room + 18, y, _ICON_SCALE, tint=style.colour)


def draw_title(canvas: Canvas, theme: Theme, box: Rect, draft: Draft[Any], is_saved: bool) -> None:
    title, quiet = theme.body(colour=theme.heading), theme.body(0.8, theme.quiet)
    canvas.text(draft.title, box.left, box.y - 15, title, LEFT, width=box.width)
    size = f"{draft.columns}×{draft.rows}"
    facts = _("{size}, saved").format(size=size) if is_saved else size
    canvas.text(facts, box.left, box.y + 19, quiet, LEFT, width=box.width)


def draw_keys(canvas: Canvas, context: Context, box: Rect, hints: list[Hint]) -> None:
    with canvas.moved(box.x, box.y - 3, min(box.width / _KEYS_WIDTH, 1)), canvas.faded(0.8):
        draw_hints(canvas, context, hints, 0, 0, CENTRE)


# What follows is drawn in the level's own units.


def draw_grid(canvas: Canvas, viewport: Viewport, colour: int, alpha: float) -> None:
    stage, size = canvas.stage, viewport.cell_size
    hair = max(round(stage.display.density), 1) / (viewport.zoom * stage.scale)
    columns, rows = viewport.seen_cells
    left, top = columns.start * size, rows.start * size
    for column in columns[1:]:
        canvas.fill(Rect(column * size, top, hair, len(rows) * size), colour, alpha)
    for row in rows[1:]:
        canvas.fill(Rect(left, row * size, len(columns) * size, hair), colour, alpha)


def draw_problem(
    canvas: Canvas, skin: Skin, viewport: Viewport, problem: Problem, time_s: float
) -> None:
    if problem.cell:
        box, colour = viewport.box_of(problem.cell), colour_of(problem, skin)
        line = box.width / 11
        canvas.fill(box, skin.theme.outline, 0.6)
        canvas.outline(box.grown(line), colour, line, 0.8 + 0.2 * wave(time_s, 1.6))
        canvas.sprite("icon/warning", box.x, box.y, box.width / 47, tint=colour)


def draw_marked(canvas: Canvas, skin: Skin, viewport: Viewport, area: Area, time_s: float) -> None:
    box = Rect(*(cells * viewport.cell_size for cells in area))
    line = 4 / viewport.zoom
    canvas.fill(box, skin.bright, 0.2 + 0.05 * wave(time_s, 1.6))
    canvas.outline(box.grown(line), skin.theme.outline, 2.5 * line, 0.8)
    canvas.outline(box.grown(line / 4), skin.bright, line)


def colour_of(problem: Problem, skin: Skin) -> int:
    return skin.alarm if problem.stops_play else skin.theme.heading
