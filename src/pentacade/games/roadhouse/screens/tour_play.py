"""A tour in play, and its end."""

from pentacade.games.roadhouse.progress import TourProgress
from pentacade.games.roadhouse.rules.tour.bars import BARS
from pentacade.games.roadhouse.rules.tour.world import TourWorld
from pentacade.games.roadhouse.screens.controls import BouncerPlay
from pentacade.games.roadhouse.screens.finale import Party
from pentacade.games.roadhouse.view import look
from pentacade.games.roadhouse.view.tour import road, words
from pentacade.games.roadhouse.view.tour.view import TourView
from pentacade.shell.arcade.results import ArcadeResults
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.events import Pointer, PointerDown, PointerUp
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.input import Input
from pentacade.sim.replay import Replay
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

_PORTRAIT_WIDTH = 190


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


class TourTakings(ArcadeResults[TourWorld]):
    """The dialog after a tour: how far it came, with which perks, and for what tips."""

    name = "result"
    figures_width = 744
    play: TourPlay

    def heading(self) -> str:
        if self.world.outcome is Outcome.WON:
            return _("You cleaned up every bar!")
        return _("Thrown out of {bar}").format(bar=words.BAR_NAMES[BARS[self.world.stop].id])

    def body_height(self) -> float:
        return 269

    def rows(self) -> list[Widget]:
        again = Button(_("Tour again"), self.play.restart, "icon/restart")
        return [again, *self.score_buttons(), self.play.leave_button()]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        body, world, theme = self.figures, self.world, self.context.theme
        at = body.left + _PORTRAIT_WIDTH / 2, body.bottom - 54
        is_defeat = world.outcome is Outcome.LOST
        self.play.view.bar.bouncers.draw_curtain_call(canvas, at, 1.25, is_defeat, self.age_s)
        box = Rect(body.left + _PORTRAIT_WIDTH + 10, body.top, body.width - _PORTRAIT_WIDTH - 24)
        lines = {
            _("Bars cleared"): f"{world.bars_cleared} / {len(BARS)}",
            _("Drunks floored"): str(world.all_floored),
        }
        for place, (label, figure) in enumerate(lines.items()):
            y = box.top + 16 + 40 * place
            canvas.text(label, box.left, y, theme.body(), LEFT, width=box.width - 120)
            canvas.text(figure, box.right, y, theme.body(), RIGHT)
        road.draw_perks(canvas, world.fight.perks, Rect(box.left, box.top + 92, box.width, 66))
        y = box.top + 200
        canvas.fill(Rect(box.left, y - 27, box.width, 2), look.PINK, 0.7)
        canvas.text(_("Tips"), box.left, y, theme.body(1.25, look.GOLD), LEFT)
        total = look.dollars(self.counted_score)
        canvas.text(total, box.right, y, theme.body(1.4, look.GOLD), RIGHT)
        standing = theme.body(0.8, look.CYAN)
        canvas.text(self.standing(), box.right, y + 35, standing, RIGHT, width=box.width)
