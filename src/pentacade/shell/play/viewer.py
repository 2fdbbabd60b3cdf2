"""The bar under a replay: pause, single step, speed and seeking."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.game.playthrough import Playthrough
from pentacade.shell.host.events import HostEvent, Pointer, Pressed
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.layout import column_height, row
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.widgets import Button, Look, Widget, draw_bar
from pentacade.sim.replay import Replay
from pentacade.sim.units import TICKS_PER_SECOND

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext
    from pentacade.shell.play.screen import PlayScreen

_SPEEDS = {1.0: "×1", 2.0: "×2", 4.0: "×4", 0.25: "1/4", 0.5: "1/2"}
_HIDE_AFTER_S, _BETWEEN_LEGS_S = 2.5, 1.0
_NUDGE_TICKS = 5 * TICKS_PER_SECOND
_OPENING_S, _STEP_S = 8.0, 0.1
"""After a seek, the new view is run on for this long, to be past its opening banners."""
_TIME_WIDTH = 104


def replay_screens(
    context: "GameContext", replay: Replay, origin: list[Screen], whose: str = "", leg: int = 0
) -> list[Screen]:
    """One leg of a replay of the open game, with its bar. It closes to `origin` or the title."""
    shown = replay.legs[leg]
    play = context.game.play_screen(context, shown.setup).watch(shown.spans)
    play.view.whose = whose
    return [play, Viewer(play, replay, origin, leg)]


class _Seek(NamedTuple):
    """A leg that is being played, unseen, up to one of its ticks."""

    leg: int
    ticks: int
    playthrough: Playthrough


@dataclass
class _Timeline(Widget):
    """How far a replay has come, between its two times. A click or a nudge goes elsewhere in it."""

    ticks: int
    length_ticks: int
    on_seek: Callable[[int], object]

    def click(self, x: float) -> str | None:
        self.drag(x)
        return "ui/slide"

    def drag(self, x: float) -> str | None:
        self.on_seek(round(self.length_ticks * (x - self._track.left) / self._track.width))
        return None

    def nudge(self, step: int) -> str | None:
        self.on_seek(self.ticks + step * _NUDGE_TICKS)
        return "ui/slide"

    def draw(self, canvas: Canvas, look: Look) -> None:
        box, track, style = self.box, self._track, look.theme.body(0.8)
        fraction = self.ticks / max(self.length_ticks, 1)
        draw_bar(canvas, track, fraction, look.theme.accent)
        canvas.sprite("ui/knob", track.left + track.width * fraction, box.y, 0.7 + 0.4 * look.lift)
        canvas.text(clock_time(self.ticks), box.left, box.y, style, LEFT, width=_TIME_WIDTH)
        canvas.text(clock_time(self.length_ticks), box.right, box.y, style, RIGHT, _TIME_WIDTH)

    @property
    def _track(self) -> Rect:
        return Rect.around(self.box.x, self.box.y, self.box.width - 2 * (_TIME_WIDTH + 18), 22)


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
        self._leg_starts = [0, *accumulate(each.ticks for each in replay.legs)]
        """In ticks, with the end of the last."""
        self._seeking: _Seek | None = None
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
        panel, width = self._panel, column_height(len(buttons), TOUCH_SIZE + 20)
        row(buttons, Rect.around(panel.x, panel.bottom - 62, width, TOUCH_SIZE))
        leg, ticks = self._seeking[:2] if self._seeking else (self._leg, self._play.run.ticks)
        starts, box = self._leg_starts, Rect.around(panel.x, panel.top + 46, width, TOUCH_SIZE)
        return [*buttons, _Timeline("", starts[leg] + ticks, starts[-1], self._seek, box=box)]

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
        if self._seeking:
            self._catch_up(self._seeking)
            return
        self._ended_s += elapsed_s if self._ended and self._play.speed else 0
        if self._ended_s > _BETWEEN_LEGS_S and self._leg < len(self._replay.earlier):
            self._show_leg(self._leg + 1)

    def draw(self, canvas: Canvas) -> None:
        if self._ended or self._seeking or not self._play.speed:
            self._touched_s = self.age_s
        # It fades while the replay runs, so that it hides none of it.
        with canvas.faded(clamp(4 * (self._touched_s + _HIDE_AFTER_S - self.age_s), 0.25)):
            super().draw(canvas)

    def draw_back(self, canvas: Canvas) -> None:
        canvas.panel("ui/panel", self._panel)

    @property
    def _panel(self) -> Rect:
        return Rect(self.stage.width / 2 - 304, self.stage.height - 194, 608, 184)

    @property
    def _ended(self) -> bool:
        start, end = self._leg_starts[self._leg : self._leg + 2]
        return self._play.run.over or self._play.run.ticks >= end - start

    def _set_running(self, running: bool) -> None:
        self._play.speed = self._speed if running else 0

    def _single_step(self) -> None:
        self._set_running(False)
        self._play.skip_tick()

    def _next_speed(self) -> None:
        speeds = list(_SPEEDS)
        self._speed = speeds[(speeds.index(self._speed) + 1) % len(speeds)]
        self._set_running(self._play.speed > 0)

    def _seek(self, ticks: int) -> None:
        """Head for a tick of the whole replay. A world cannot go back, so its leg starts anew."""
        ticks = max(min(ticks, self._leg_starts[-1] - 1), 0)
        leg = bisect(self._leg_starts[:-1], ticks) - 1
        ticks -= self._leg_starts[leg]
        seek = self._seeking
        if seek and seek.leg == leg and seek.playthrough.run.ticks <= ticks:
            self._seeking = seek._replace(ticks=ticks)
        else:
            alone = replace(self._replay.legs[leg], earlier=())
            self._seeking = _Seek(leg, ticks, Playthrough(self.context.game, alone))

    def _catch_up(self, seek: _Seek) -> None:
        """Play on toward the tick, and show it once it is reached and the timeline is let go."""
        context, playthrough = self.context, seek.playthrough
        self._seeking = None  # a maker's game may raise an error
        playthrough.advance_for_a_frame(seek.ticks)
        is_there = playthrough.done or playthrough.run.ticks >= seek.ticks
        if not is_there or self._grab or context.screens.changing:
            self._seeking = seek
            return
        play = context.bare_screen_of(playthrough.run).watch(self._replay.legs[seek.leg].spans)
        play.view.whose, play.speed = self._play.view.whose, self._play.speed
        for _step in range(round(min(seek.ticks / TICKS_PER_SECOND, _OPENING_S) / _STEP_S)):
            play.age_s += _STEP_S
            play.view.update(_STEP_S)
        self._play, self._leg, self._ended_s = play, seek.leg, 0.0
        context.screens.cut([play, *context.screens.screens[1:]])

    def _restart(self) -> None:
        self._show_leg(0)

    def _show_leg(self, leg: int) -> None:
        context, whose = self.context, self._play.view.whose
        context.screens.go(lambda: replay_screens(context, self._replay, self._origin, whose, leg))
