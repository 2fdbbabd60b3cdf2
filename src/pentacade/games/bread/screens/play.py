"""A level in play."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.screens.baking import Baking
from pentacade.games.bread.screens.common import play_level, tour_of
from pentacade.games.bread.screens.levels import LevelSelect
from pentacade.games.bread.screens.lost import LevelLost
from pentacade.games.bread.tour import Earned, Stop
from pentacade.games.bread.view.view import BreadView
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE, Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

if TYPE_CHECKING:
    from pentacade.shell.app import App

_UPRIGHT_STAGE = 1040, 1120
"""Held upright, a phone shows 13 tiles across, and has room for the thumbs beneath."""
_MOVES = "left", "right", "up", "down", "jump"


class BreadPlay(PlayScreen[BreadWorld]):
    view: BreadView

    def __init__(self, app: "App", setup: Setup) -> None:
        self.tour = tour_of(app)
        self.stop = Stop.of(setup, self.tour, app.launch)
        self.music = self.stop.level.world
        self._earned = Earned()
        self._map_is_latched = False
        super().__init__(app, setup)

    def make_view(self) -> BreadView:
        return BreadView(self.app, self.run, self.stop, self.stage.box)

    def fit(self, display: Display) -> Stage:
        stage = Stage.fixed(display, LONG_SIDE, SHORT_SIDE)
        if not stage.portrait:
            return stage
        stage = Stage.fixed(display, *_UPRIGHT_STAGE)
        return replace(stage, top_px=(stage.top_px + display.insets_px[1]) // 2)

    def on_control(self, name: str) -> None:
        if name == "map":
            # A thumb cannot hold the map button and jump too, so there it is a switch.
            self._map_is_latched = (
                self.app.devices.last is Device.TOUCH and not self._map_is_latched
            )
            self.app.audio.play("map")

    def update(self, elapsed_s: float) -> None:
        held = self.controller.holds("map") and self.app.devices.last is not Device.TOUCH
        self.view.lens.wants_overview = (held or self._map_is_latched) and not self.run.over
        if self._is_studying_the_map():
            self.view.update(elapsed_s)
        else:
            super().update(elapsed_s)

    def _is_studying_the_map(self) -> bool:
        """Pests and the clock wait for a player who stands still to think."""
        hero, app = self.run.world.hero, self.app
        is_still = hero.at_rest and not any(map(self.controller.holds, _MOVES))
        return self.view.lens.wants_overview and is_still and not (self.watching or app.interrupted)

    def record_result(self) -> None:
        if self.run.world.outcome is Outcome.WON and self.stop.entry:
            run = self.run
            self._earned = self.tour.record_win(self.stop.entry, run.world, assisted=run.assisted)

    def show_result(self) -> None:
        if self.run.world.outcome is Outcome.WON:
            self.app.screens.go(lambda: Baking(self, self._earned))
        else:
            self.app.screens.push(LevelLost(self))

    def retry_setup(self) -> Setup:
        """Spare lives from earlier levels are gone once they have all been lost."""
        lost = self.run.world.outcome is Outcome.LOST
        return replace(self.setup, carried={}) if lost else self.setup

    def way_to_skip(self) -> Callable[[], None] | None:
        entry = self.stop.entry
        if not entry or not (following := self.tour.after(entry)):
            return None

        def skip() -> None:
            self.tour.skip(entry)
            play_level(self.app, following)

        return skip

    def exits(self) -> list[Widget]:
        if not self.stop.entry:
            return super().exits()
        return [Button(_("Levels"), self.choose_level, "icon/map"), *super().exits()]

    def choose_level(self) -> None:
        self.app.screens.go(lambda: LevelSelect(self.app, self.stop.entry))
