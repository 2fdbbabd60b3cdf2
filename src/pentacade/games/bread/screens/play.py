"""A level in play."""

from collections.abc import Callable
from dataclasses import replace

from pentacade.games.bread.briefing import Briefing
from pentacade.games.bread.progress import Earned
from pentacade.games.bread.proofs.my_levels import PROVER
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.screens.baking import Baking
from pentacade.games.bread.screens.common import play_level, progress_of
from pentacade.games.bread.screens.lost import LevelLost
from pentacade.games.bread.screens.town import level_select
from pentacade.games.bread.view.banner import draw_restart
from pentacade.games.bread.view.own_assets import level_bundle
from pentacade.games.bread.view.view import BreadView
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE, Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import HostEvent, Pointer, WheelTurned
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

_UPRIGHT_STAGE = 1040, 1120
"""Held upright, a phone shows 13 tiles across, and has room for the thumbs beneath."""
_MOVES = "left", "right", "up", "down", "jump"


class BreadPlay(PlayScreen[BreadWorld]):
    """The play screen of Breadwinner, which adds the whole-map view and a clock that waits."""

    view: BreadView

    def __init__(self, context: GameContext, setup: Setup) -> None:
        super().__init__(context, setup)
        self.progress = progress_of(context)
        self.briefing = Briefing.of(setup, self.progress, context)
        self.own = level_bundle(context.assets, self.briefing.home, self.briefing.level)
        context.assets.overlay(self.own)
        self.music = self.briefing.level.world
        self._earned = Earned()
        self.set_the_proof = False
        """This run has become the proof of a user's level."""
        self._map_is_latched = False
        self._clock_waits = self.is_chosen or not self.briefing.entry

    def on_top(self) -> None:
        super().on_top()
        self.context.assets.overlay(self.own)

    def make_view(self) -> BreadView:
        return BreadView(self.context, self.run, self.briefing, self.stage)

    def fit(self, display: Display) -> Stage:
        stage = Stage.fixed(display, LONG_SIDE, SHORT_SIDE)
        if not stage.portrait:
            return stage
        stage = Stage.fixed(display, *_UPRIGHT_STAGE)
        return replace(stage, top_px=(stage.top_px + display.insets_px[1]) // 2)

    def handle(self, event: HostEvent) -> None:
        if isinstance(event, WheelTurned) and self.view.lens.wants_overview:
            self.view.magnifier.on_wheel(event.notches)
        else:
            super().handle(event)

    def on_pointer(self, pointer: Pointer) -> None:
        self.view.magnifier.on_pointer(pointer)

    def on_control(self, name: str) -> None:
        self._clock_waits &= name not in _MOVES
        if name == "map":
            # A thumb cannot hold the map button and jump too, so there it is a switch.
            self._map_is_latched = (
                self.context.devices.last is Device.TOUCH and not self._map_is_latched
            )
            self.context.audio.play("map")

    def update(self, elapsed_s: float) -> None:
        holds, hero, lens = self.controller.holds, self.run.world.hero, self.view.lens
        held = holds("map") and self.context.devices.last is not Device.TOUCH
        lens.wants_overview = (held or self._map_is_latched) and not self.run.over
        lens.wants_peek = holds("down") and hero.grounded and hero.at_rest
        self.hold_to_restart(elapsed_s)
        if self._is_thinking():
            if not self.run.ticks:
                self.view.banner.keep_hint(self.view.time_s)
            self.view.update(elapsed_s)
        else:
            super().update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.restart_fraction:
            canvas.use(self.stage)
            draw_restart(canvas, self.restart_fraction)

    def _is_thinking(self) -> bool:
        """Pests and the clock wait for the first move, and for one who stands to study the map."""
        hero, context = self.run.world.hero, self.context
        if not hero.at_rest or any(map(self.controller.holds, _MOVES)):
            return False
        waits = self.view.lens.wants_overview or (self._clock_waits and not self.run.ticks)
        return waits and not (self.watching or context.interrupted or context.screens.changing)

    def record_result(self) -> None:
        if self.earnings.passes_level and self.briefing.entry:
            assisted = not self.earnings.sets_records
            self._earned = self.progress.record_win(
                self.briefing.entry, self.run.world, assisted=assisted
            )

        elif self.earnings.passes_level and self.earnings.sets_records:
            proved = PROVER.keep(self.context, self.setup, self.run)
            self.setup, self.set_the_proof = proved, proved is not self.setup

    def show_result(self) -> None:
        if self.run.world.outcome is Outcome.WON:
            self.context.screens.go(lambda: Baking(self, self._earned))
        else:
            self.context.screens.push(LevelLost(self))

    def retry_setup(self) -> Setup:
        """Spare lives from earlier levels are gone once they have all been lost."""
        lost = self.run.world.outcome is Outcome.LOST
        return replace(self.setup, carried={}) if lost else self.setup

    def way_to_skip(self) -> Callable[[], None] | None:
        entry = self.briefing.entry
        if not entry or not (following := self.progress.after(entry)):
            return None

        def skip() -> None:
            self.progress.skip(entry)
            play_level(self.context, following)

        return skip

    def helps(self) -> list[Widget]:
        if not PROVER.proof_of(self.setup):
            return super().helps()
        return [*super().helps(), Button(_("Watch a solution"), self.watch_solution, "icon/replay")]

    def exits(self) -> list[Widget]:
        if not self.briefing.entry:
            return super().exits()
        return [Button(_("Levels"), self.choose_level, "icon/map"), *super().exits()]

    def choose_level(self) -> None:
        self.context.screens.go(lambda: level_select(self.context, self.briefing.entry))
