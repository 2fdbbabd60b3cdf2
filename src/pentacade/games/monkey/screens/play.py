"""The climb, played with keys, a pad, tilt or a finger."""

from collections.abc import Sequence
from typing import Self

from pentacade.games.monkey import records
from pentacade.games.monkey.missions import Missions
from pentacade.games.monkey.rules.world import MonkeyWorld
from pentacade.games.monkey.screens.drag import Drag
from pentacade.games.monkey.screens.game_over import GameOver
from pentacade.games.monkey.screens.tilt import tilt_axis
from pentacade.games.monkey.view.climb import ClimbView
from pentacade.games.monkey.view.look import field_stage
from pentacade.shell.arcade.play import ArcadePlay
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.deeds import Deeds
from pentacade.shell.host.environment import Capability, Display
from pentacade.shell.host.events import Pointer, PointerDown
from pentacade.shell.play.ghost import Ghost
from pentacade.shell.texts import _
from pentacade.sim.input import Input
from pentacade.sim.replay import Replay
from pentacade.sim.script import InputSpan
from pentacade.sim.setup import Setup


class MonkeyPlay(ArcadePlay[MonkeyWorld]):
    """The play screen of Coding Monkey, which adds steering by tilt and by drag."""

    view: ClimbView
    music = "jungle"
    linger_s = 1.0

    def __init__(self, context: GameContext, setup: Setup) -> None:
        super().__init__(context, setup)
        self._drag = Drag()
        self._highest_yet = False
        self._missions = Missions(context.save)

    def make_view(self) -> ClimbView:
        view = ClimbView(self.context, self.run, records.best_height_px(self.context))
        view.missions = self._missions if self.context.counts_for_trophies(self.run) else None
        return view

    def watch(self, spans: Sequence[InputSpan]) -> Self:
        self.view.missions = None
        return super().watch(spans)

    def on_deeds(self, deeds: Deeds) -> None:
        super().on_deeds(deeds)
        for mission in self._missions.follow(deeds):
            self.context.cheer(_("Mission done"), mission.text, "icon/tick")

    def fit(self, display: Display) -> Stage:
        return field_stage(display)

    def rival_spot(self) -> tuple[float, float, float]:
        return 10, self.stage.height - 58, 0.95

    def on_top(self) -> None:
        super().on_top()
        self._drag = Drag()

    def on_pointer(self, pointer: Pointer) -> None:
        if self._tilt() is None:
            tapped = self._drag.handle(pointer, self.age_s)
        else:
            tapped = isinstance(pointer, PointerDown)
        if tapped:
            self.controller.tap("action")

    def next_input(self) -> Input:
        given, tilt = self.controller.take_input(), self._tilt()
        axis = self._drag.take_axis() if tilt is None else tilt_axis(tilt, self.context.settings)
        return given._replace(axis_x=given.axis_x or axis, axis_y=0)

    def set_ghost(self, best: Replay) -> None:
        super().set_ghost(best)
        self.view.pacer = Ghost(best.track)

    def record_result(self) -> None:
        if self.earnings.sets_records:
            self._highest_yet = records.keep_height(self.context, self.run.world.height_px)

    def show_result(self) -> None:
        self.context.screens.push(GameOver(self, self._highest_yet, self._missions))

    def _tilt(self) -> float | None:
        """A laptop may have a sensor too, but only what is held in the hand steers by it."""
        context = self.context
        in_hand = context.can(Capability.TOUCH) or context.devices.last is Device.TOUCH
        return context.tilt if in_hand and context.devices.last is not Device.PAD else None
