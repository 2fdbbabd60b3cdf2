"""The bar under a replay: pause, single step and speed."""

from typing import TYPE_CHECKING, Any

from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.host.events import HostEvent, Pointer, Pressed
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.layout import column_height, row
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.widgets import Button, Widget, draw_bar
from pentacade.sim.replay import Replay

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext
    from pentacade.shell.play.screen import PlayScreen

_SPEEDS = {1.0: "×1", 2.0: "×2", 4.0: "×4", 0.25: "1/4", 0.5: "1/2"}
_HIDE_AFTER_S, _BETWEEN_LEGS_S = 2.5, 1.0


def replay_screens(
    context: "GameContext", replay: Replay, origin: list[Screen], whose: str = "", leg: int = 0
) -> list[Screen]:
    """One leg of a replay of the open game, with its bar. It closes to `origin` or the title."""
    shown = replay.legs[leg]
    play = context.game.play_screen(context, shown.setup).watch(shown.spans)
    play.view.whose = whose
    return [play, Viewer(play, replay, origin, leg)]


class Viewer(GameMenu):
    """The controls of a replay, over the play screen that plays it."""

    name = "replay"
    hides_below = False
    stops_below = False

    def __init__(
        self, play: "PlayScreen[Any]", replay: Replay, origin: list[Screen], leg: int
    ) -> None:
        super().__init__(play.context)
        self._play = play
        self._replay = replay
        self._origin = origin
        self._leg = leg
        lengths = [each.ticks for each in replay.legs]
        self._ticks = sum(lengths)
        self._earlier_ticks, self._leg_ticks = sum(lengths[:leg]), lengths[leg]
        self._ended_s = 0.0
        self._speed = 1.0
        self._touched_s = 0.0

    def widgets(self) -> list[Widget]:
        if self._ended:
            first = Button(_("Play"), self._restart, "icon/play")
        elif self._play.speed:
            first = Button(_("Pause"), lambda: self._set_running(False), "icon/pause")
        else:
            first = Button(_("Play"), lambda: self._set_running(True), "icon/play")
        buttons: list[Widget] = [
            first,
            Button(_("Step"), self._single_step, "icon/right", "ui/move", enabled=not self._ended),
            Button(_SPEEDS[self._speed], self._next_speed, sound="ui/toggle"),
            Button(_("Restart"), self._restart, "icon/restart"),
            Button(_("Back"), self.back, "icon/cross", "ui/back"),
        ]
        width = column_height(len(buttons), TOUCH_SIZE + 20)
        return row(buttons, Rect.around(self._panel.x, self._panel.bottom - 62, width, TOUCH_SIZE))

    def back(self) -> None:
        if self._origin:
            self.context.screens.go(lambda: self._origin)
        else:
            self._play.leave()

    def handle(self, event: HostEvent) -> None:
        if isinstance(event, Pressed | Pointer):
            self._touched_s = self.age_s
        super().handle(event)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._ended_s += elapsed_s if self._ended and self._play.speed else 0
        if self._ended_s > _BETWEEN_LEGS_S and self._leg < len(self._replay.earlier):
            self._show_leg(self._leg + 1)

    def draw(self, canvas: Canvas) -> None:
        if self._ended or not self._play.speed:
            self._touched_s = self.age_s
        # It fades while the replay runs, so that it hides none of it.
        with canvas.faded(clamp(4 * (self._touched_s + _HIDE_AFTER_S - self.age_s), 0.25)):
            super().draw(canvas)

    def draw_back(self, canvas: Canvas) -> None:
        panel, theme = self._panel, self.context.theme
        ticks = self._earlier_ticks + self._play.run.ticks
        canvas.panel("ui/panel", panel)
        bar, style = Rect.around(panel.x, panel.top + 46, panel.width - 300, 22), theme.body(0.8)
        draw_bar(canvas, bar, ticks / max(self._ticks, 1), theme.accent)
        canvas.text(clock_time(ticks), panel.left + 36, bar.y, style, LEFT, width=104)
        canvas.text(clock_time(self._ticks), panel.right - 36, bar.y, style, RIGHT, width=104)

    @property
    def _panel(self) -> Rect:
        return Rect(self.stage.width / 2 - 304, self.stage.height - 186, 608, 176)

    @property
    def _ended(self) -> bool:
        return self._play.run.over or self._play.run.ticks >= self._leg_ticks

    def _set_running(self, running: bool) -> None:
        self._play.speed = self._speed if running else 0

    def _single_step(self) -> None:
        self._set_running(False)
        self._play.skip_tick()

    def _next_speed(self) -> None:
        speeds = list(_SPEEDS)
        self._speed = speeds[(speeds.index(self._speed) + 1) % len(speeds)]
        self._set_running(self._play.speed > 0)

    def _restart(self) -> None:
        self._show_leg(0)

    def _show_leg(self, leg: int) -> None:
        context, whose = self.context, self._play.view.whose
        context.screens.go(lambda: replay_screens(context, self._replay, self._origin, whose, leg))
