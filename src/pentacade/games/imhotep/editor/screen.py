"""The editor's screen: the room in its workspace, with buttons and tools round it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pentacade.games.imhotep.editor import chrome
from pentacade.games.imhotep.editor.dialogs import RoomDialog, StockDialog
from pentacade.games.imhotep.editor.input import EditorInput
from pentacade.games.imhotep.editor.layout import EditorLayout, layout_for
from pentacade.games.imhotep.editor.preview import Preview
from pentacade.games.imhotep.editor.room_file import RoomFile
from pentacade.games.imhotep.editor.state import EditorState
from pentacade.games.imhotep.editor.viewport import CLOSE_ZOOM, Viewport
from pentacade.games.imhotep.editor.words import TOOLS, TWO_FINGERS
from pentacade.games.imhotep.proofs.my_levels import BackToEditor
from pentacade.games.imhotep.view.look import MAGIC
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.host.events import (
    FocusChanged,
    HostEvent,
    Pointer,
    Pressed,
    Released,
    WheelTurned,
)
from pentacade.shell.texts import _
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.widgets import Card, Widget
from pentacade.shell.workshop.dialogs import my_levels_scene
from pentacade.shell.workshop.watch import play_map
from pentacade.sim.errors import InputError

_ROOM, _FIRST_COMMAND, _FIRST_TOOL = 0, 1, 8
"""Places among the widgets."""
_CONTROL_KEYS = {"ControlLeft", "ControlRight"}


def open_editor(context: GameContext, path: Path | None) -> Scene:
    """A map that cannot be edited leads back to the list, with the reason."""
    try:
        return Editor(context, RoomFile(context, path))
    except InputError as error:
        context.notices.warn(str(error))
        return my_levels_scene(context, path)


class Editor(GameMenu):
    """The room editor's screen."""

    name = "editor"
    music = "theme"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def __init__(self, context: GameContext, file: RoomFile) -> None:
        super().__init__(context)
        self.file = file
        self.state = state = EditorState(file.first_draft, context.audio)
        by_touch = context.devices.last is Device.TOUCH
        self.viewport = Viewport(CLOSE_ZOOM if by_touch else 0, state.cursor)
        self.viewport.fit(self._layout.workspace, state.draft)
        self._input = EditorInput(state, self.viewport)
        self._preview = Preview(context.assets, state, self.viewport)
        self._once_saved: Callable[[], object] | None = None
        self._may_abandon = self._has_tested = False
        self._is_returning = True
        state.say(TWO_FINGERS if by_touch else TOOLS[state.tool])

    def widgets(self) -> list[Widget]:
        state, layout, push = self.state, self._layout, self.context.screens.push
        zoom = "editor/zoom-out" if self.viewport.is_close else "editor/zoom-in"
        commands = [
            chrome.Action(_("My levels"), self.back, "icon/folder", "ui/back"),
            chrome.Action(_("Undo"), state.undo, "editor/undo", "", dim=not state.history.past),
            chrome.Action(_("Redo"), state.redo, "editor/redo", "", dim=not state.history.future),
            chrome.Action(_("Zoom"), self._zoom, zoom),
            chrome.Action(_("Stock"), lambda: push(StockDialog(self)), "editor/stock"),
            chrome.Action(_("Room"), lambda: push(RoomDialog(self)), "icon/settings"),
            chrome.Action(
                _("Test"), self._test, "icon/play", dim=bool(self._blocking_problem), ink=MAGIC
            ),
        ]
        for command, box in zip(commands, layout.commands, strict=True):
            command.box = box
        tools = [
            Card(
                tool,
                partial(self._choose, tool),
                sound="select",
                box=box,
                paint=partial(chrome.draw_tool, tool, state),
            )
            for tool, box in zip(TOOLS, layout.tools, strict=True)
        ]
        return [chrome.RoomArea(_("Room plan"), box=layout.workspace), *commands, *tools]

    def back(self) -> None:
        if self.file.is_at_risk(self.state.draft) and not self._may_abandon:
            self._save_and(self._leave)
        else:
            self._leave()

    def on_top(self) -> None:
        self.focus = _ROOM
        if self._is_returning:
            self._is_returning = False
            self.file.find_proofs()
            self._preview.walls.forget()
            self._preview.prepare()
        if self.context.devices.last in (Device.KEYBOARD, Device.PAD):
            self._input.show_cursor()

    def on_covered(self) -> None:
        super().on_covered()
        self._input.let_go()

    def handle(self, event: HostEvent) -> None:
        editor_input = self._input
        match event:
            case Pointer(x, y) if editor_input.is_dragging or (
                self._grab is None and self.viewport.workspace.holds(x, y)
            ):
                self.focus = _ROOM
                editor_input.on_pointer(event)
            case FocusChanged(focused=False):  # its release would never be heard of
                editor_input.let_go()
            case WheelTurned(notches):
                editor_input.on_wheel(notches)
            case Pressed(code) if act := self._shortcut(code):
                act()
            case Pressed(code) if self.focus == _ROOM:
                editor_input.on_key(code)
            case Released(code):
                editor_input.on_key_up(code)
            case _:
                super().handle(event)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        state, context = self.state, self.context
        self.viewport.fit(self._layout.workspace, state.draft)
        state.update(elapsed_s)
        self._input.update(elapsed_s, context.devices.held)
        self._preview.prepare()
        self.file.autosave(state.history.draft)
        if self._once_saved and context.level_files.settled:
            then, self._once_saved = self._once_saved, None
            self._may_abandon = self.file.stored is not state.history.draft
            if self._may_abandon:
                context.notices.warn(
                    _("The room is not saved. If you leave now, changes are lost.")
                )
            else:
                then()

    def draw_back(self, canvas: Canvas) -> None:
        layout, draft, on_top = self._layout, self.state.draft, self.context.screens.top is self
        self.viewport.fit(layout.workspace, draft)
        chrome.draw_ground(canvas, layout)
        has_cursor = on_top and self.focus == _ROOM and self._input.shows_cursor
        self._preview.draw(canvas, self.age_s, cursor=has_cursor)
        chrome.draw_scroll_marks(canvas, self.viewport, draft)
        if layout.title:
            is_saved = self.file.stored is draft and not self.context.level_files.error
            chrome.draw_title(canvas, layout.title, draft, is_saved)
        if on_top:
            chrome.draw_advice(canvas, layout.advice, self._advice())
        if on_top and layout.hints:
            chrome.draw_keys(canvas, self.context, layout.hints)

    @property
    def _layout(self) -> EditorLayout:
        by_touch = self.context.devices.last is Device.TOUCH
        return layout_for(self.stage, _FIRST_TOOL - _FIRST_COMMAND, len(TOOLS), by_touch=by_touch)

    @property
    def _blocking_problem(self) -> str:
        return next((each.sentence for each in self._preview.problems if each.stops_play), "")

    def _advice(self) -> chrome.Advice:
        if self.focus >= _FIRST_TOOL:
            return chrome.Advice(_(list(TOOLS.values())[self.focus - _FIRST_TOOL]))
        if self.focus != _ROOM and self.context.devices.last is not Device.TOUCH:
            return chrome.Advice(self.widgets()[self.focus].label)
        if self.state.remark:
            return chrome.Advice(_(self.state.remark))
        return chrome.verdict(self._preview.problems, self.file.proof_ticks(self.state.draft))

    def _shortcut(self, code: str) -> Callable[[], object] | None:
        state, devices = self.state, self.context.devices
        if devices.held & _CONTROL_KEYS:  # these go by the letter, wherever it is on the keyboard
            is_shifted = devices.held & {"ShiftLeft", "ShiftRight"}
            by_letter = {"Z": state.redo if is_shifted else state.undo, "Y": state.redo}
            return by_letter.get(devices.label(code), lambda: None)
        acts: dict[tuple[str, ...], Callable[[], object]] = {
            ("KeyZ", "PadLT"): state.undo,
            ("KeyY", "PadRT"): state.redo,
            ("KeyQ", "PadLB"): partial(state.cycle, -1),
            ("KeyE", "PadRB"): partial(state.cycle, 1),
            ("KeyT", "PadStart"): self._test,
            ("KeyF", "PadRS"): self._zoom,
            ("Tab", "PadBack"): self._swap_focus,
        }
        if self.focus != _FIRST_COMMAND:
            acts["Escape", "PadB"] = self._focus_the_way_out
        return next((act for codes, act in acts.items() if code in codes), None)

    def _swap_focus(self) -> None:
        """Move the focus from the room to the buttons, to the tools, and back."""
        self._input.let_go()
        self._input.show_cursor()
        if self.focus == _ROOM:
            self._move_focus(_FIRST_TOOL - 1)
        elif self.focus < _FIRST_TOOL:
            self._move_focus(_FIRST_TOOL + list(TOOLS).index(self.state.tool))
        else:
            self._move_focus(_ROOM)

    def _focus_the_way_out(self) -> None:
        self._input.let_go()
        self._input.show_cursor()
        self._move_focus(_FIRST_COMMAND)

    def _choose(self, tool: str) -> None:
        self.state.choose(tool)
        self.focus = _ROOM
        self._input.shows_cursor = self.context.devices.last in (Device.KEYBOARD, Device.PAD)

    def _zoom(self) -> None:
        self.viewport.toggle(self.state.cursor)
        if self.context.devices.last is Device.TOUCH:
            self.focus = _ROOM
            self.state.say(TWO_FINGERS)

    def _test(self) -> None:
        self._input.let_go()
        if problem := self._blocking_problem:
            self.context.notices.warn(_(problem))
        else:
            self._save_and(self._play)

    def _save_and(self, then: Callable[[], object]) -> None:
        if self.file.stored is self.state.history.draft:
            then()
        elif not self._once_saved:
            self.file.save(self.state.history.draft)
            self._once_saved = then

    def _play(self) -> None:
        self._is_returning = True
        if self.context.devices.last is Device.KEYBOARD and not self._has_tested:
            sentence = _("Press {key} to come back to the editor.")
            self.context.notices.tell(sentence.format(key=self.context.devices.label("KeyT")))
        self._has_tested = True
        play_map(self.context, self.file.path, way_back=BackToEditor(self))

    def _leave(self) -> None:
        self.context.screens.go(partial(my_levels_scene, self.context, self.file.path))
