"""Changing which keys and pad buttons work a game's controls."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pentacade.shell.controls.bindings import RESERVED, Bindings, Control, is_pad
from pentacade.shell.controls.devices import STICK_CODES
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.text import wrap
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.host.events import HostEvent, Pressed
from pentacade.shell.screens.card import game_row
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.layout import row
from pentacade.shell.ui.prompts import draw_legend
from pentacade.shell.ui.widgets import Button, Card, Look, Widget

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext

_SLOTS = ((False, 0), (False, 1), (True, 0))
"""Two keys and a pad button: whether it is for the pad, and its place among that device's."""
_LABEL_FRACTION = 0.36


class GameChooser(Dialog):
    """The list of games, to choose whose controls to change."""

    name = "controls-of"

    def __init__(self, context: Context, games: Sequence["GameContext"]) -> None:
        super().__init__(context)
        self._games = games

    def heading(self) -> str:
        return _("Controls")

    def rows(self) -> list[Widget]:
        return [game_row(each.game, partial(self._open, each)) for each in self._games]

    def _open(self, game: "GameContext") -> None:
        self.context.screens.push(ControlsDialog(game))


class ControlsDialog(GameDialog):
    """One game's controls, each with two keys and a pad button."""

    name = "controls"
    width = 900
    columns = len(_SLOTS)

    def __init__(self, context: "GameContext", seat: int | None = None) -> None:
        """With a seat, they are the controls of that one of two players."""
        super().__init__(context)
        self._game = context.game
        self._seat = seat
        self._bindings = context.bindings if seat is None else context.bindings_for_two[seat]

    def heading(self) -> str:
        if self._seat is None:
            return _("Controls") if self.context.is_open else _(self._game.title)
        return _("Player {number}").format(number=self._seat + 1)

    def body_height(self) -> float:
        return 48

    def rows(self) -> list[Widget]:
        slots = [self._slot(control, *slot) for control in self._game.controls for slot in _SLOTS]
        return [*slots, Button(_("Reset"), self._bindings.reset, "icon/restart")]

    def widgets(self) -> list[Widget]:
        widgets = super().widgets()
        for first in range(0, len(self._game.controls) * self.columns, self.columns):
            area = self._slots_area._replace(
                top=widgets[first].box.top, height=widgets[0].box.height
            )
            row(widgets[first : first + self.columns], area)
        return widgets

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        area, tint = self._slots_area, self.context.theme.quiet
        for icon, fraction in ("icon/keyboard", 1 / 3), ("icon/pad", 5 / 6):
            canvas.sprite(icon, area.left + area.width * fraction, area.top + 14, tint=tint)

    @property
    def _slots_area(self) -> Rect:
        labels = self.body.width * _LABEL_FRACTION
        return self.body._replace(left=self.body.left + labels, width=self.body.width - labels)

    def _slot(self, control: Control, pad: bool, slot: int) -> Widget:
        codes, devices = self._bindings.codes(control.name, pad), self.context.devices

        def paint(canvas: Canvas, box: Rect, look: Look) -> None:
            card.draw_plate(canvas, look)
            if slot < len(codes):
                legend = look.theme.body(colour=look.ink)
                draw_legend(canvas, devices, codes[slot], box.grown(-6).moved(0, -2), legend)
            if (pad, slot) == _SLOTS[0]:
                self._draw_label(canvas, card.label, box.y)

        def listen() -> None:
            self.context.screens.push(_Listening(self.context, self._bindings, control, pad, slot))

        card = Card(_(control.label), listen, paint=paint)
        return card

    def _draw_label(self, canvas: Canvas, label: str, y: float) -> None:
        """Draw a control's name on one line, or else smaller on two."""
        style, width = self.context.theme.body(), self.body.width * _LABEL_FRACTION - 12
        lines: Sequence[str] = [label]
        if canvas.text_width(label, style) > width and " " in label:
            style = self.context.theme.body(0.85)
            lines = wrap(canvas.fonts[style.font], label, style.size, width)
        for number, line in enumerate(lines):
            line_y = y + (number - (len(lines) - 1) / 2) * style.size * 1.1
            canvas.text(line, self.body.left, line_y, style, LEFT, width=width)


class _Listening(Dialog):
    name = "press-a-key"
    typing = True
    closable = False

    def __init__(
        self, context: Context, bindings: Bindings, control: Control, pad: bool, slot: int
    ) -> None:
        super().__init__(context)
        self._bindings = bindings
        self._control = control
        self._pad = pad
        self._slot = slot

    def heading(self) -> str:
        return _(self._control.label)

    def message(self) -> str:
        if self._pad:
            return _("Press a button on the pad. Start cancels.")
        return _("Press a key. Esc cancels.")

    def rows(self) -> list[Widget]:
        return [self.cancel_button()]

    def handle(self, event: HostEvent) -> None:
        if not isinstance(event, Pressed):
            super().handle(event)
        elif event.code in RESERVED or is_pad(event.code) != self._pad:
            self.context.audio.play("ui/back")
            self.back()
        elif event.code not in STICK_CODES.values():
            self._bind(event.code)

    def _bind(self, code: str) -> None:
        context = self.context
        if rival := self._bindings.bind(self._control.name, self._slot, code):
            sentence = _("{key} was in use, so “{control}” has changed too.")
            context.notices.warn(
                sentence.format(key=context.devices.label(code), control=_(rival.label))
            )
        context.audio.play("ui/confirm")
        self.back()
