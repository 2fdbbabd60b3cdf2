"""An editor's screen: the level in its workspace, with buttons and tools round it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic

from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.game.source import BackToEditor
from pentacade.shell.host import events
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import row
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.widgets import Card, Look, Widget
from pentacade.shell.workshop.dialogs import my_levels_scene
from pentacade.shell.workshop.editor import chrome
from pentacade.shell.workshop.editor.chrome import Action, Advice, Skin
from pentacade.shell.workshop.editor.dialogs import Tray
from pentacade.shell.workshop.editor.draft import Problem
from pentacade.shell.workshop.editor.input import EditorInput
from pentacade.shell.workshop.editor.layout import EditorLayout, layout_for, room_for_commands
from pentacade.shell.workshop.editor.level_file import LevelFile
from pentacade.shell.workshop.editor.shortcuts import Act, Shortcuts
from pentacade.shell.workshop.editor.state import EditorState
from pentacade.shell.workshop.editor.tools import D, Toolbox
from pentacade.shell.workshop.editor.viewport import Viewport
from pentacade.shell.workshop.handing_over import share_level
from pentacade.shell.workshop.watch import play_map
from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell

_LEVEL, _FIRST_COMMAND = 0, 1
"""Places among the widgets. The tools follow the commands, and the selection's buttons them."""
_REPEATING = {"repeats": True, "sound": ""}
_SELECTION_BAR_WIDTH, _SELECTION_BAR_MARGIN = 690, 14


def editor_or_list(
    context: GameContext, path: Path | None, make: "Callable[[], Editor[Any]]"
) -> Scene:
    """The editor that `make` gives or, if the map cannot be edited, the list with the reason."""
    try:
        return make()
    except InputError as error:
        context.notices.warn(str(error))
        return my_levels_scene(context, path)


class Editor(GameMenu, Generic[D]):
    """A level editor. A game's subclass draws the level and the tools, and knows the problems."""

    name = "editor"
    takes_paste = True
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S
    skin: Skin
    cell_size: float
    """In the units that the game draws its level in."""

    def __init__(self, context: GameContext, file: LevelFile[D], toolbox: Toolbox[D]) -> None:
        super().__init__(context)
        self.file = file
        self.state = state = EditorState(file.first_draft, toolbox, context.audio, self.test_from)
        self.viewport = Viewport(self.cell_size, state.cursor, close=self._by_touch)
        self._input = EditorInput(state, self.viewport)
        self._shortcuts = Shortcuts(state, context.devices)
        self._once_saved: Act | None = None
        self._may_abandon = self._has_tested = False
        self._is_returning = True
        state.say(_two_fingers() if self._by_touch else state.describe(state.tool))

    # What a game fills in.

    def own_commands(self) -> list[Action]:
        """The buttons between Zoom and Share. Make them with `command`."""
        raise NotImplementedError

    def problems(self) -> list[Problem]:
        """What is wrong with the draft, with what stops play first."""
        raise NotImplementedError

    def verdict(self, proof_ticks: int) -> Advice:
        """What to say of a level that has a proof, or no problem."""
        raise NotImplementedError

    def draw_level(self, canvas: Canvas) -> None:
        """Draw what is in view, in the level's own units."""
        raise NotImplementedError

    def draw_cursor(self, canvas: Canvas) -> None:
        """Draw the cursor in the level's own units, with what a press would place."""
        raise NotImplementedError

    def draw_emblem(self, canvas: Canvas, tool: str, box: Rect) -> None:
        """Draw a tool's picture on its plate."""
        raise NotImplementedError

    def draw_beside_title(self, canvas: Canvas, box: Rect) -> float:
        """Draw anything at the right of the title's box, and give the width that it took."""
        return 0

    def on_return(self) -> None:
        """Called on opening, and after a test."""

    def test_from(self, cell: Cell) -> None:
        """Play the level from a cell, for a game that has the tool TRY_HERE."""
        self._test()

    # What a game may use.

    def command(self, label: str, act: Act, icon: str, **more: Any) -> Action:
        return Action(label, act, icon, skin=self.skin, **more)

    def once_playable(self, then: Act) -> None:
        """Save the level and go on, or say why it cannot be played."""
        self._input.let_go()
        if problem := self._blocking_problem:
            self.context.notices.warn(_(problem))
        else:
            self._save_and(then)

    def leave_for_a_test(self) -> BackToEditor:
        """Note that a test begins, and give its way back."""
        self._is_returning = True
        if self.context.devices.last is Device.KEYBOARD and not self._has_tested:
            sentence = _("Press {key} to come back to the editor.")
            self.context.notices.tell(sentence.format(key=self.context.devices.label("KeyT")))
        self._has_tested = True
        return BackToEditor(self)

    # The screen.

    def widgets(self) -> list[Widget]:
        state, commands = self.state, self._commands()
        layout = self._layout_for(len(commands))
        for command, box in zip(commands, layout.commands, strict=True):
            command.box = box
        tools = [
            Card(
                state.tool_in(slot),
                partial(self._choose, slot),
                sound="",
                box=box,
                paint=partial(self._paint_slot, slot),
            )
            for slot, box in enumerate(layout.tools)
        ]
        area = chrome.LevelArea(_("Plan"), box=self._free_part_of(layout.workspace))
        return [area, *commands, *tools, *self._selection_buttons(layout.workspace)]

    def back(self) -> None:
        if self.file.is_at_risk(self.state.draft) and not self._may_abandon:
            self._save_and(self._leave)
        else:
            self._leave()

    def on_top(self) -> None:
        self.focus = _LEVEL
        self.viewport.fit(self._layout.workspace, self.state.draft)
        if self._is_returning:
            self._is_returning = False
            self.file.find_proofs()
            self.on_return()
        if self.context.devices.last in (Device.KEYBOARD, Device.PAD):
            self._input.show_cursor()

    def on_covered(self) -> None:
        super().on_covered()
        self._input.let_go()
        self._shortcuts.let_go()

    def handle(self, event: events.HostEvent) -> None:
        editor_input = self._input
        match event:
            case events.Pointer(x, y) if editor_input.is_dragging or self._is_on_the_level(x, y):
                self.focus = _LEVEL
                editor_input.on_pointer(event)
            case events.FocusChanged(focused=False):  # its release would never be heard of
                editor_input.let_go()
            case events.WheelTurned(notches):
                editor_input.on_wheel(notches)
            case events.Pressed(code) if self._shortcuts.press(code, self._keys()):
                pass
            case events.Pressed(code) if self.focus == _LEVEL:
                editor_input.on_key(code)
            case events.Released(code):
                editor_input.on_key_up(code)
            case _:
                super().handle(event)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        state, context = self.state, self.context
        self.viewport.fit(self._layout.workspace, state.draft)
        state.update(elapsed_s)
        self._input.update(elapsed_s, context.devices.held)
        self._shortcuts.update(elapsed_s)
        if self._grab is None:  # a held button would otherwise save ten times a second
            self.file.autosave(state.history.draft)
        if self._once_saved and context.level_files.settled:
            then, self._once_saved = self._once_saved, None
            self._may_abandon = self.file.stored is not state.history.draft
            if self._may_abandon:
                sentence = _("The level is not saved. If you leave now, changes are lost.")
                context.notices.warn(sentence)
            else:
                then()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.context.screens.top is self:  # last, since a second line stands over the level
            chrome.draw_advice(canvas, self.skin, self._layout.advice, self._advice())

    def draw_back(self, canvas: Canvas) -> None:
        layout, draft, on_top = self._layout, self.state.draft, self.context.screens.top is self
        self.viewport.fit(layout.workspace, draft)
        chrome.draw_ground(canvas, self.skin, layout.workspace)
        self._draw_workspace(canvas, on_top and self.focus == _LEVEL and self._input.shows_cursor)
        chrome.draw_scroll_marks(canvas, self.skin, self.viewport, draft)
        if box := layout.title:
            is_saved = self.file.stored is draft and not self.context.level_files.error
            box = box._replace(width=box.width - self.draw_beside_title(canvas, box))
            chrome.draw_title(canvas, self.skin.theme, box, draft, is_saved)
        if on_top and layout.hints:
            chrome.draw_keys(canvas, self.context, layout.hints, self._shortcuts.hints())

    def _draw_workspace(self, canvas: Canvas, has_cursor: bool) -> None:
        viewport = self.viewport
        workspace, seen, zoom = viewport.workspace, viewport.seen, viewport.zoom
        corner = workspace.left - seen.left * zoom, workspace.top - seen.top * zoom
        with canvas.clipped(workspace), canvas.moved(*corner, zoom):
            self.draw_level(canvas)
            for problem in self.problems():
                chrome.draw_problem(canvas, self.skin, viewport, problem, self.age_s)
            if area := self.state.marked:
                chrome.draw_marked(canvas, self.skin, viewport, area, self.age_s)
            if has_cursor:
                self.draw_cursor(canvas)

    def _paint_slot(self, slot: int, canvas: Canvas, box: Rect, look: Look) -> None:
        state = self.state
        chrome.draw_slot(canvas, self.skin, box, look, slot == state.slot)
        self.draw_emblem(canvas, state.tool_in(slot), box)
        if len(state.slots[slot]) > 1:
            size = 0.9 if slot == state.slot else 0.6
            canvas.sprite("editor/more", box.right - 14, box.bottom - 14, size)

    # Layout.

    @property
    def _by_touch(self) -> bool:
        return self.context.devices.last is Device.TOUCH

    @property
    def _layout(self) -> EditorLayout:
        return self._layout_for(len(self._commands()))

    def _layout_for(self, commands: int) -> EditorLayout:
        return layout_for(self.stage, commands, len(self.state.slots), by_touch=self._by_touch)

    def _commands(self) -> list[Action]:
        state, history, command = self.state, self.state.history, self.command
        lens = "editor/zoom-out" if self.viewport.is_close else "editor/zoom-in"
        is_broken = bool(self._blocking_problem)
        commands = [
            command(_("My levels"), self.back, "icon/folder", sound="ui/back"),
            command(_("Undo"), state.undo, "editor/undo", dim=not history.past, **_REPEATING),
            command(_("Redo"), state.redo, "editor/redo", dim=not history.future, **_REPEATING),
            zoom := command(_("Zoom"), self._zoom, lens),
            *self.own_commands(),
            command(_("Share"), self._share, "icon/share", dim=is_broken),
            command(_("Test"), self._test, "icon/play", dim=is_broken, stands_out=True),
        ]
        if len(commands) > room_for_commands(self.stage):  # a pinch does as well
            commands.remove(zoom)
        return commands

    def _selection_buttons(self, workspace: Rect) -> list[Widget]:
        state = self.state
        if not state.selection or state.stroke:
            return []

        def button(label: str, act: Act, icon: str) -> Widget:
            return self.command(label, partial(self._back_on_the_level, act), icon, sound="")

        width = min(_SELECTION_BAR_WIDTH, workspace.width - 2 * _SELECTION_BAR_MARGIN)
        free, below = self._free_part_of(workspace), _SELECTION_BAR_MARGIN
        top = workspace.top + below if free.top > workspace.top else free.bottom
        buttons = [
            button(_("Copy"), state.duplicate, "icon/copy"),
            button(_("Erase"), state.erase_selection, "icon/cross"),
            button(_("Done"), state.deselect, "icon/tick"),
        ]
        return row(buttons, Rect(workspace.x - width / 2, top, width, TOUCH_SIZE))

    def _free_part_of(self, workspace: Rect) -> Rect:
        """All but the selection's buttons, which keep to the side away from it."""
        if not (selection := self.state.selection):
            return workspace
        area, taken = selection.area, TOUCH_SIZE + _SELECTION_BAR_MARGIN
        free = workspace._replace(height=workspace.height - taken)
        _x, y = self.viewport.place_of((area.left, area.top + area.rows // 2))
        return free.moved(0, taken) if y > workspace.y else free

    def _is_on_the_level(self, x: float, y: float) -> bool:
        workspace = self.viewport.workspace
        is_on_a_button = any(each.box.holds(x, y) for each in self._selection_buttons(workspace))
        return self._grab is None and workspace.holds(x, y) and not is_on_a_button

    # What is said.

    @property
    def _blocking_problem(self) -> str:
        return next((each.sentence for each in self.problems() if each.stops_play), "")

    def _advice(self) -> Advice:
        state, slot = self.state, self.focus - _FIRST_COMMAND - len(self._commands())
        if 0 <= slot < len(state.slots):
            return Advice(state.describe(state.tool_in(slot)))
        if self.focus != _LEVEL and not self._by_touch:
            return Advice(self.placed()[self.focus].label)
        if state.remark:
            return Advice(state.remark)
        problems, proof_ticks = self.problems(), self.file.proof_ticks(state.history.draft)
        if problems and (problems[0].stops_play or not proof_ticks):
            colour = chrome.colour_of(problems[0], self.skin)
            return Advice(_(problems[0].sentence), colour, "icon/warning")
        return self.verdict(proof_ticks)

    # What is done.

    def _keys(self) -> dict[tuple[str, ...], Act]:
        state = self.state
        from_cursor = partial(self.test_from, state.cursor)
        keys: dict[tuple[str, ...], Act] = {
            ("KeyT", "PadStart"): from_cursor if self._shortcuts.is_shifted else self._test,
            ("KeyC", "PadLS"): partial(self._choose, state.slot),
            ("KeyF", "PadRS"): self._zoom,
            ("Tab", "PadBack"): self._swap_focus,
        }
        if state.selection:
            keys["Escape", "PadB"] = partial(self._back_on_the_level, state.deselect)
        elif self.focus != _FIRST_COMMAND:
            keys["Escape", "PadB"] = partial(self._focus_on, _FIRST_COMMAND)
        return keys

    def _swap_focus(self) -> None:
        """Move the focus from the level to the buttons, to the tools, and back."""
        first_tool = _FIRST_COMMAND + len(self._commands())
        if self.focus == _LEVEL:
            self._focus_on(first_tool - 1)
        else:
            self._focus_on(first_tool + self.state.slot if self.focus < first_tool else _LEVEL)

    def _focus_on(self, widget: int) -> None:
        self._input.let_go()
        self._input.show_cursor()
        self._move_focus(widget)

    def _back_on_the_level(self, act: Act) -> None:
        act()
        self.focus = _LEVEL
        self._input.shows_cursor = self.context.devices.last in (Device.KEYBOARD, Device.PAD)

    def _choose(self, slot: int) -> None:
        """Choose a slot. Choosing it again opens its kinds."""
        is_again = slot == self.state.slot
        self._back_on_the_level(partial(self.state.choose, slot))
        if is_again and len(self.state.slots[slot]) > 1:
            self.context.screens.push(Tray(self))

    def _zoom(self) -> None:
        self.viewport.toggle(self.state.cursor)
        if self._by_touch:
            self.focus = _LEVEL
            self.state.say(_two_fingers())

    def _test(self) -> None:
        self.once_playable(
            lambda: play_map(self.context, self.file.path, way_back=self.leave_for_a_test())
        )

    def _share(self) -> None:
        self.once_playable(lambda: share_level(self.context, self.file.path))

    def _save_and(self, then: Act) -> None:
        if self.file.stored is self.state.history.draft and self.context.level_files.settled:
            then()
        elif not self._once_saved:
            self.file.save(self.state.history.draft)
            self._once_saved = then

    def _leave(self) -> None:
        self.context.screens.go(partial(my_levels_scene, self.context, self.file.path))


def _two_fingers() -> str:
    return _("One finger builds. Two move the level and zoom.")
