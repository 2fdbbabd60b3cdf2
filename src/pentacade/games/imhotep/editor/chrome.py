"""All that the editor draws round the room."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from pentacade.games.imhotep.editor.draft import Draft
from pentacade.games.imhotep.editor.figures import draw_emblem
from pentacade.games.imhotep.editor.layout import EditorLayout
from pentacade.games.imhotep.editor.problems import Problem
from pentacade.games.imhotep.editor.state import EditorState
from pentacade.games.imhotep.editor.viewport import Viewport
from pentacade.games.imhotep.editor.words import HINTS
from pentacade.games.imhotep.rules.layout import KINDS
from pentacade.games.imhotep.view.look import (
    GOLD,
    INK,
    LINEN,
    MAGIC,
    MENU_UNITS_PER_PX,
    PALE_GOLD,
    QUIET,
    THEME,
    TILE_PX,
)
from pentacade.shell.campaign.medals import Medal, medal_times_by
from pentacade.shell.draw.canvas import CENTRE, LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import LONG_SIDE
from pentacade.shell.draw.text import wrap
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.prompts import draw_hints
from pentacade.shell.ui.widgets import Button, Look, Widget

_LAPIS, _BRONZE, _ALARM = 0x191A42, 0xA8641E, 0xFF9C88
_LINE_STEP, _ICON_ROOM = 36, 48
_ICON_SCALE = 0.85
_STOCK_STEP, _THUMBNAIL_SCALE = 48, 0.75 * MENU_UNITS_PER_PX


class Advice(NamedTuple):
    """The line of text under the room, with its colour and icon."""

    text: str
    colour: int = LINEN
    icon: str = ""


@dataclass
class RoomArea(Widget):
    """Lets the focus rest on the room, which draws itself."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        pass


@dataclass
class Action(Button):
    """A button of the editor's own, such as Undo. A square one shows only its icon."""

    _: KW_ONLY
    dim: bool = False
    """It can be pressed, but only to hear why not."""
    ink: int = LINEN

    def draw(self, canvas: Canvas, look: Look) -> None:
        box, ink = self.box, INK if look.focused else QUIET if self.dim else self.ink
        if box.width > box.height:
            with canvas.faded(0.6 if self.dim else 1):
                super().draw(canvas, look)
            return
        canvas.panel(
            "editor/key-focus" if look.focused else "editor/key", box.grown(-1 if look.down else 0)
        )
        alpha = 0.5 if self.dim else 1
        canvas.sprite(self.icon, box.x, box.y, _ICON_SCALE, tint=ink, alpha=alpha)


def verdict(problems: list[Problem], proof_ticks: int) -> Advice:
    """What to say of the room: its worst problem, or whether it has been proved."""
    if problems and (problems[0].stops_play or not proof_ticks):
        colour = _ALARM if problems[0].stops_play else PALE_GOLD
        return Advice(_(problems[0].sentence), colour, "icon/warning")
    if not proof_ticks:
        return Advice(_("Test the room. Win unhurt to prove it and set its medals."))
    sentence = _("Proved in {time}. Gold is {gold}.")
    gold = clock_time(medal_times_by(proof_ticks)[Medal.GOLD])
    return Advice(sentence.format(time=clock_time(proof_ticks), gold=gold), MAGIC, "icon/tick")


def draw_ground(canvas: Canvas, layout: EditorLayout) -> None:
    canvas.fill(canvas.stage.window, _LAPIS)
    canvas.fill(layout.workspace.grown(2 * MENU_UNITS_PER_PX), _BRONZE)
    canvas.fill(layout.workspace.grown(MENU_UNITS_PER_PX), GOLD)
    canvas.fill(layout.workspace, THEME.ground)


def draw_tool(tool: str, state: EditorState, canvas: Canvas, box: Rect, look: Look) -> None:
    is_chosen = tool == state.tool
    canvas.panel("editor/slot-chosen" if is_chosen else "editor/slot", box)
    draw_emblem(canvas, tool, state.draft.look, box.grown(-10), MENU_UNITS_PER_PX)
    if look.focused:
        canvas.outline(box, PALE_GOLD, 2 * MENU_UNITS_PER_PX)


def draw_scroll_marks(canvas: Canvas, viewport: Viewport, draft: Draft) -> None:
    """Thin bars that show how much of the room is out of sight."""
    workspace, seen = viewport.workspace, viewport.seen
    width, height = draft.columns * TILE_PX, draft.rows * TILE_PX
    if seen.width < width - 1:
        left = workspace.left + workspace.width * seen.left / width
        canvas.fill(
            Rect(left, workspace.top, workspace.width * seen.width / width, 7.5), MAGIC, 0.8
        )
    if seen.height < height - 1:
        top = workspace.top + workspace.height * seen.top / height
        canvas.fill(
            Rect(workspace.right - 7.5, top, 7.5, workspace.height * seen.height / height),
            MAGIC,
            0.8,
        )


def draw_advice(canvas: Canvas, box: Rect, advice: Advice) -> None:
    style = THEME.body(colour=advice.colour)
    icon_room = _ICON_ROOM if advice.icon else 0
    lines = wrap(canvas.fonts[style.font], advice.text, style.size, box.width - icon_room - 24)
    if more := (len(lines) - 1) * _LINE_STEP:
        canvas.fill(Rect(box.left, box.top - more, box.width, more + 8), _LAPIS)
    left = box.x - (max(canvas.text_width(line, style) for line in lines) - icon_room) / 2
    for number, line in enumerate(lines):
        canvas.text(line, left, box.y + 3 - more + number * _LINE_STEP, style, LEFT)
    if advice.icon:
        y = box.y + 3 - more / 2
        canvas.sprite(advice.icon, left - icon_room + 18, y, _ICON_SCALE, tint=advice.colour)


def draw_title(canvas: Canvas, box: Rect, draft: Draft, is_saved: bool) -> None:
    """Draws the room's title and size, and as much of its stock as fits."""
    kinds = [kind for kind in KINDS if kind in draft.stock][: int(box.width / 2 // _STOCK_STEP)]
    stock_left = box.right - len(kinds) * _STOCK_STEP
    for place, kind in enumerate(kinds):
        x = stock_left + (place + 0.5) * _STOCK_STEP
        canvas.sprite(f"thumbnail/{kind}", x, box.y - 16, _THUMBNAIL_SCALE)
        canvas.text(str(draft.stock[kind]), x, box.y + 23, THEME.body())
    room = stock_left - box.left - 12
    canvas.text(draft.title, box.left, box.y - 15, THEME.body(colour=PALE_GOLD), LEFT, width=room)
    size = f"{draft.columns}×{draft.rows}"
    facts = _("{size}, saved").format(size=size) if is_saved else size
    canvas.text(facts, box.left, box.y + 19, THEME.body(colour=QUIET), LEFT, width=room)


def draw_keys(canvas: Canvas, context: GameContext, box: Rect) -> None:
    hints = [hint._replace(text=_(hint.text)) for hint in HINTS]
    with canvas.moved(box.x, box.y - 3, min(box.width / LONG_SIDE, 1)), canvas.faded(0.8):
        draw_hints(canvas, context, hints, 0, 0, CENTRE)
