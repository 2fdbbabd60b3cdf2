"""The dialog in which two players each take a seat by pressing a button."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pentacade.shell.arcade.players import PLAYER_COLOURS, codes_of, draw_badge
from pentacade.shell.controls.bindings import DIRECTIONS, DOWN, RIGHT, UP, is_pad
from pentacade.shell.controls.bindings import LEFT as LEFTWARD
from pentacade.shell.controls.devices import STICK_CODES, Device
from pentacade.shell.controls.seats import KEYBOARD, SEATS
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect, ease_out_back
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.host.events import HostEvent, Pressed
from pentacade.shell.screens.rebinding import ControlsDialog
from pentacade.shell.texts import _
from pentacade.shell.ui.navigation import BACK, CONFIRM, STEPS
from pentacade.shell.ui.prompts import cap_width, draw_cap
from pentacade.shell.ui.widgets import Button, Card, Look, Widget

if TYPE_CHECKING:
    from pentacade.shell.arcade.play import ArcadePlay

_AS_ON_A_KEYBOARD = (UP, LEFTWARD, DOWN, RIGHT)
_JOIN_KEYS = ("Space", "Enter")
_REBIND_KEYS, _REBIND_BUTTON = ("Digit1", "Digit2"), "PadY"
_CARD_HEIGHT, _LOW_CARD_HEIGHT, _CARD_GAP = 300, 206, 14
_POP_S, _CAP_GAP = 0.35, 5


class JoinDialog(GameDialog):
    """The dialog that holds a run until both seats are taken: at the start, or if a pad is lost."""

    name = "join"
    width = 940

    def __init__(self, play: "ArcadePlay[Any]") -> None:
        super().__init__(play.context)
        self._play = play
        self._seats = play.context.devices.seats
        self._joined_s = [-_POP_S, -_POP_S]

    def heading(self) -> str:
        return _("Two players")

    def message(self) -> str:
        if self.context.devices.last is Device.TOUCH:
            return _("Two players need a keyboard or pads.")
        if self._play.run.ticks and not self._seats.full:
            return _("A pad was unplugged. Plug it in again, or use the keyboard.")
        return _(self._play.lesson_for_two)

    def body_height(self) -> float:
        return (_LOW_CARD_HEIGHT if self.stage.is_low else _CARD_HEIGHT) + _CARD_GAP

    def widgets(self) -> list[Widget]:
        self.columns = 1 if self.stage.portrait else 3
        return super().widgets()

    def rows(self) -> list[Widget]:
        label = _("Resume") if self._play.run.ticks else _("Start")
        start = Button(label, self._start, "icon/play")
        if not self._seats.full:
            start = Button(_("Waiting"), self._start, "icon/clock", enabled=False)
        first, second = (
            Card(
                _controls_label(seat),
                partial(self._open_controls, seat),
                paint=partial(self._paint_controls_button, seat),
            )
            for seat in SEATS
        )
        return [first, start, second]

    def on_top(self) -> None:
        self.focus = 1

    def back(self) -> None:
        """Go back to the pause menu, or from a run that has not begun to the title."""
        screens = self.context.screens
        if screens.screens[-2] is not self._play:
            screens.pop()
        elif self._play.run.ticks:
            screens.pop()
            self._play.pause()
        else:
            self._play.leave()

    def handle(self, event: HostEvent) -> None:
        """Players may try out their keys: no direction moves the focus away from Start."""
        if not isinstance(event, Pressed) or (event.code in CONFIRM and self._seats.full):
            super().handle(event)
        elif (seat := self._player_of(event)) is not None:
            self._joined_s[seat] = self.age_s
        elif (seat := self._seat_to_rebind(event)) is not None:
            self.context.audio.play("ui/confirm")
            self._open_controls(seat)
        elif event.code in BACK:
            super().handle(event)
        elif (seat := self._join(event)) is not None:
            self._joined_s[seat], self.focus = self.age_s, 1
            self.context.audio.play("ui/confirm", pan=seat - 0.5)

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        body = self.body
        width = (body.width - _CARD_GAP) / 2
        for seat in SEATS:
            left = body.left + seat * (width + _CARD_GAP)
            self._draw_card(canvas, seat, Rect(left, body.top, width, body.height - _CARD_GAP))

    def _start(self) -> None:
        while self.context.screens.top is not self._play:
            self.context.screens.pop()

    def _open_controls(self, seat: int) -> None:
        self.context.screens.push(ControlsDialog(self.context, seat))

    def _player_of(self, press: Pressed) -> int | None:
        """The seat of the player who has joined, and plays with this key or button."""
        halves, on_pad = self.context.bindings_for_two, is_pad(press.code)
        for seat, device in enumerate(self._seats.devices):
            is_played = halves[seat].controls_of(press.code) or (on_pad and press.code in STEPS)
            if is_played and device == (press.pad if on_pad else KEYBOARD):
                return seat
        return None

    def _seat_to_rebind(self, press: Pressed) -> int | None:
        if press.code == _REBIND_BUTTON and press.pad in self._seats.devices:
            return self._seats.devices.index(press.pad)
        return _REBIND_KEYS.index(press.code) if press.code in _REBIND_KEYS else None

    def _join(self, press: Pressed) -> int | None:
        """Seat whoever pressed, and say where. A stick that is only brushed seats nobody."""
        if is_pad(press.code):
            is_stick = press.code in STICK_CODES.values()
            return None if is_stick else self._seats.join_by_pad(press.pad)
        halves = self.context.bindings_for_two
        owners = [half for half in SEATS if halves[half].controls_of(press.code)]
        owners += [half for half in SEATS if press.code == _JOIN_KEYS[half]]
        return self._seats.join_by_keys(owners[0]) if owners else None

    def _paint_controls_button(self, seat: int, canvas: Canvas, box: Rect, look: Look) -> None:
        """It shows the key that presses it, since a player's directions do not lead there."""
        devices, style = self.context.devices, look.theme.body(1.1, look.ink)
        is_on_a_pad = self._seats.devices[seat] not in (None, KEYBOARD)
        code = _REBIND_BUTTON if is_on_a_pad else _REBIND_KEYS[seat]
        Widget("", box=box).draw_plate(canvas, look)
        label, cap = _controls_label(seat), cap_width(canvas, devices, code) + 2 * _CAP_GAP
        room = min(canvas.text_width(label, style), box.width - cap - 28)
        left = box.x - (cap + room) / 2
        draw_cap(canvas, devices, code, left, box.y - 2)
        canvas.text(label, left + cap, box.y - 3, style, LEFT, width=room + 1)

    def _draw_card(self, canvas: Canvas, seat: int, box: Rect) -> None:
        theme, device = self.context.theme, self._seats.devices[seat]
        is_taken = device is not None
        canvas.panel("ui/fill", box, tint=PLAYER_COLOURS[seat], alpha=0.16 if is_taken else 0.05)
        draw_badge(canvas, seat, box.left + 34, box.top + 34, 0.85)
        if is_taken:
            icon = "icon/keyboard" if device == KEYBOARD else "icon/pad"
            canvas.sprite(icon, box.right - 36, box.top + 32, tint=theme.text)
        stand = Rect(box.left, box.top + 10, box.width, box.height - 104)
        popped = ease_out_back((self.age_s - self._joined_s[seat]) / _POP_S) if is_taken else 0
        with canvas.moved(stand.x, stand.bottom, stand.height / 200 * (0.8 + 0.2 * popped)):
            self._play.draw_player(canvas, seat, is_taken, self.age_s)
        if not is_taken:
            self._draw_line(canvas, box, 0, [_JOIN_KEYS[seat]], _("to join"))
            self._draw_line(canvas, box, 1, ["PadA"], _("on a pad"))
            return
        controls = self.context.game.controls
        ways = [control.name for control in _AS_ON_A_KEYBOARD if control in controls]
        self._draw_line(canvas, box, 0, codes_of(self.context, seat, *ways), "")
        for control in [each for each in controls if each not in DIRECTIONS][:1]:
            codes = codes_of(self.context, seat, control.name)
            self._draw_line(canvas, box, 1, codes, _(control.label))

    def _draw_line(
        self, canvas: Canvas, card: Rect, line: int, codes: list[str], words: str
    ) -> None:
        """Key caps and then words, centred on one of the two lines at the foot of a card."""
        devices, style = self.context.devices, self.context.theme.body(0.8)
        caps = sum(cap_width(canvas, devices, code) + _CAP_GAP for code in codes)
        room = min(canvas.text_width(words, style), card.width - caps - 16)
        x, y = card.x - (caps + room) / 2, card.bottom - 68 + 42 * line
        for code in codes:
            x += draw_cap(canvas, devices, code, x, y) + _CAP_GAP
        canvas.text(words, x + 4, y, style, LEFT, width=room + 1)


def _controls_label(seat: int) -> str:
    return _("Controls {number}").format(number=seat + 1)
