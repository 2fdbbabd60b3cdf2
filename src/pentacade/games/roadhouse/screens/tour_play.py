"""A tour in play, and its end."""

from pentacade.games.roadhouse.progress import TourProgress
from pentacade.games.roadhouse.rules.tour.bars import BARS
from pentacade.games.roadhouse.rules.tour.world import TourWorld
from pentacade.games.roadhouse.screens.controls import BouncerPlay
from pentacade.games.roadhouse.screens.finale import Party
from pentacade.games.roadhouse.screens.takings import TipsResults, draw_item
from pentacade.games.roadhouse.view.bouncers import Bouncers
from pentacade.games.roadhouse.view.tour import road
from pentacade.games.roadhouse.view.tour.view import TourView
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.events import Pointer, PointerDown, PointerUp
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.input import Input
from pentacade.sim.replay import Replay
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome


class TourPlay(BouncerPlay[TourWorld]):
    """The play screen of the tour, on which a perk can also be clicked or tapped."""

    view: TourView

    def __init__(self, context: GameContext, setup: Setup) -> None:
        super().__init__(context, setup)
        self.music = "boogie"
        self._pressed_card: int | None = None

    def make_view(self) -> TourView:
        return TourView(self.context, self.run)

    def set_ghost(self, best: Replay) -> None:
        """A ghost would soon be in another bar."""

    def step(self, given: Input) -> None:
        super().step(given)
        if self.run.world.road_ticks == 1 and not self.watching:
            self.record_result()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self.show_touch_controls(not self.run.world.offer)
        if self.music != self.view.tune:
            self.music = self.view.tune
            self.context.audio.music(self.music)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.run.world.offer:
            super().on_pointer(pointer)
            return
        boxes = enumerate(road.card_boxes(self.stage), 1)
        slot = next((slot for slot, box in boxes if box.holds(pointer.x, pointer.y)), 0)
        self.controller.extras = Input(slot=slot)
        if isinstance(pointer, PointerDown):
            self._pressed_card = slot
        elif isinstance(pointer, PointerUp) and slot and slot == self._pressed_card:
            self._pressed_card = None
            self.controller.tap("action")

    def record_result(self) -> None:
        TourProgress(self.context.save).reach(self.run.world.bars_cleared)

    def show_result(self) -> None:
        is_won = self.run.world.outcome is Outcome.WON
        self.context.screens.push(Homecoming(self) if is_won else TourTakings(self))


class Homecoming(Party):
    """The scene between the last bar and the tour's takings."""

    def __init__(self, play: TourPlay) -> None:
        super().__init__(play.context, play.view.bar.bouncers)
        self._play = play

    def title(self) -> str:
        return _("Legend of the Road")

    def story(self) -> str:
        return _("Twelve bars are quiet, the Colonel is out of business, and the van is home.")

    def back(self) -> None:
        self.context.screens.push(TourTakings(self._play))


class TourTakings(TipsResults[TourWorld]):
    """The dialog after a tour: how far it came, with which perks, and for what tips."""

    play: TourPlay

    @property
    def bouncers(self) -> Bouncers:
        return self.play.view.bar.bouncers

    def heading(self) -> str:
        is_won = self.world.outcome is Outcome.WON
        return _("You cleaned up every bar!") if is_won else _("Thrown out!")

    def rows(self) -> list[Widget]:
        again = Button(_("Tour again"), self.play.restart, "icon/restart")
        return [again, *self.score_buttons(), self.play.leave_button()]

    def draw_items(self, canvas: Canvas, box: Rect) -> None:
        world, style = self.world, self.context.theme.body()
        cleared = f"{world.bars_cleared} / {len(BARS)}"
        draw_item(canvas, _("Bars cleared"), cleared, box.moved(0, 16), style)
        draw_item(canvas, _("Drunks floored"), str(world.all_floored), box.moved(0, 56), style)
        road.draw_perks(canvas, world.fight.perks, Rect(box.left, box.top + 92, box.width, 66))
