"""A night in play."""

from collections.abc import Callable
from dataclasses import replace

from pentacade.games.roadhouse.progress import WeekProgress, night_after
from pentacade.games.roadhouse.rules.nights import CLASSIC, OVERTIME, WEEK
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.screens.controls import BouncerPlay
from pentacade.games.roadhouse.screens.finale import Finale
from pentacade.games.roadhouse.screens.takings import Takings
from pentacade.games.roadhouse.screens.week import Week, start_night
from pentacade.games.roadhouse.view import look
from pentacade.games.roadhouse.view.view import BrawlView
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

_BLUES_NIGHTS = ("tuesday", "thursday", "sunday", OVERTIME)


class BrawlPlay(BouncerPlay[BrawlWorld]):
    """The play screen of one night, from which a streak or a week is carried on."""

    view: BrawlView

    def __init__(self, context: GameContext, setup: Setup) -> None:
        super().__init__(context, setup)
        self.music = "last-call" if setup.level in _BLUES_NIGHTS else "boogie"
        self._progress = WeekProgress(context.save, setup.mode)

    def make_view(self) -> BrawlView:
        return BrawlView(self.context, self.run, look.BILLS[self.setup.level])

    def record_result(self) -> None:
        world, night = self.run.world, self.setup.level
        is_cleared = self.earnings.passes_level and night in WEEK
        if is_cleared:
            self._progress.clear(night)
        if self.earnings.sets_records and (is_cleared or (self.is_for_two and night == OVERTIME)):
            self._progress.keep_tips(night, world.score - world.tips.carried)

    def show_result(self) -> None:
        self.context.screens.push(Finale(self) if self.ends_the_week else Takings(self))

    @property
    def ends_the_week(self) -> bool:
        return self.run.world.outcome is Outcome.WON and self.setup.level == list(WEEK)[-1]

    def carry_on(self) -> None:
        if way_on := self.game.carry_on(self.run):
            self.go_on_to(way_on)
        else:
            start_night(self.context, OVERTIME, self.setup.mode)

    def retry_setup(self) -> Setup:
        """Starting again ends a streak or a week's takings. They are in the top ten already."""
        return replace(super().retry_setup(), carried={})

    def way_to_skip(self) -> Callable[[], object] | None:
        def skip() -> None:
            self._progress.open(night := night_after(self.setup.level))
            start_night(self.context, night, self.setup.mode)

        return skip if self.setup.level in WEEK else None

    def exits(self) -> list[Widget]:
        if self.setup.mode == CLASSIC:
            return super().exits()
        week = Button(
            _("The week"),
            lambda: self.context.screens.go(lambda: Week(self.context, self.setup.mode)),
            "icon/clock",
        )
        return [week, *super().exits()]
