"""A night in play."""

from collections.abc import Callable
from dataclasses import replace

from pentacade.games.roadhouse.progress import WeekProgress, night_after
from pentacade.games.roadhouse.rules.grid import CONTROL_OF, EAST, HEADING_OF, WEST
from pentacade.games.roadhouse.rules.nights import CLASSIC, OVERTIME, WEEK
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.screens.finale import Finale
from pentacade.games.roadhouse.screens.swipes import Swipes
from pentacade.games.roadhouse.screens.takings import Takings
from pentacade.games.roadhouse.screens.week import Week, start_night
from pentacade.games.roadhouse.view import look, poses
from pentacade.games.roadhouse.view.floor import room_stage
from pentacade.games.roadhouse.view.layout import PAUSE_BUTTON
from pentacade.games.roadhouse.view.rig import draw_person
from pentacade.games.roadhouse.view.view import BrawlView
from pentacade.shell.arcade.play import ArcadePlay
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Pointer
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.input import ACTION, Input
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

_BLUES_NIGHTS = ("tuesday", "thursday", "sunday", OVERTIME)


class BrawlPlay(ArcadePlay[BrawlWorld]):
    """The play screen of Roadhouse, which adds swipes and carrying a streak on."""

    view: BrawlView
    linger_s = 1.5
    pause_button = PAUSE_BUTTON
    lesson_for_two = N_("Kick a chair to your partner, who can turn it and hit twice as hard.")

    def __init__(self, context: GameContext, setup: Setup) -> None:
        super().__init__(context, setup)
        self.music = "last-call" if setup.level in _BLUES_NIGHTS else "boogie"
        self._progress = WeekProgress(context.save, setup.mode)
        self._swipes = Swipes(self.controller)

    def make_view(self) -> BrawlView:
        return BrawlView(self.context, self.run)

    def fit(self, display: Display) -> Stage:
        return room_stage(display)

    def draw_player(self, canvas: Canvas, seat: int, has_joined: bool, time_s: float) -> None:
        pose = poses.standing_guard(WEST if seat else EAST, time_s + seat if has_joined else 0)
        tint = 0xFFFFFF if has_joined else look.UNLIT
        canvas.sprite("mark/shadow", 0, -8)
        draw_person(canvas, self.view.bouncers.costumes[seat], pose, 0, -8, tint=tint)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.finger is not None and self._swipes.handle(pointer, self.age_s):
            self.controller.tap("action")

    def next_input(self) -> Input:
        """The directions as they look on the screen, whichever way the room is shown."""
        given, floor = self.controller.take_input(), self.view.floor

        def turned(controls: int) -> int:
            ways = (way for control, way in HEADING_OF.items() if controls & control)
            return controls & ACTION | sum(CONTROL_OF[floor.turned(way)] for way in ways)

        first, second = (
            each._replace(held=turned(each.held), pressed=turned(each.pressed))
            for each in given.seats
        )
        return first.beside(second)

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
            "icon/calendar",
        )
        return [week, *super().exits()]
