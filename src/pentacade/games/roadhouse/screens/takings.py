"""The takings at the end of a run, and where to go from there."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from pentacade.games.roadhouse.progress import night_after
from pentacade.games.roadhouse.rules.events import Defeat
from pentacade.games.roadhouse.rules.nights import CLASSIC
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.view import look
from pentacade.games.roadhouse.view.bouncers import Bouncers
from pentacade.shell.arcade.results import ArcadeResults
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.texts import N_, _, number
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.world import Outcome, World

if TYPE_CHECKING:
    from pentacade.games.roadhouse.screens.play import BrawlPlay

W = TypeVar("W", bound=World)

_DEFEATS = {
    Defeat.BEATEN: N_("Not the face!"),
    Defeat.EMPTY_HANDED: N_("Nothing left to kick!"),
    Defeat.FIRED: N_("Three complaints. Fired!"),
}
_LINE_HEIGHT, _PORTRAIT_WIDTH, _PARTNERS_ROOM = 35, 190, 50
_ITEMS_HEIGHT = 5 * _LINE_HEIGHT
_NOTHING_EARNED = 0xA088C0


class TipsResults(ArcadeResults[W]):
    """Results with the bouncers at the left, and beside them a bill that ends in the tips."""

    name = "result"
    figures_width = 744

    @property
    def bouncers(self) -> Bouncers:
        raise NotImplementedError

    def draw_items(self, canvas: Canvas, box: Rect) -> None:
        """Draw the bill's lines above its total."""
        raise NotImplementedError

    def body_height(self) -> float:
        return 7 * _LINE_HEIGHT + 24

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        body, is_defeat = self.figures, self.world.outcome is Outcome.LOST
        width = min(_PORTRAIT_WIDTH, body.width * 0.3)
        scale = 1.25 * width / _PORTRAIT_WIDTH
        width += _PARTNERS_ROOM * (self.play.is_for_two and not self.stage.portrait)
        at = body.left + width / 2, body.bottom - 54
        self.bouncers.draw_curtain_call(canvas, at, scale, is_defeat, self.age_s)
        box = Rect(body.left + width + 10, body.top, body.width - width - 14)
        self.draw_items(canvas, box)
        self._draw_total(canvas, box)

    def _draw_total(self, canvas: Canvas, box: Rect) -> None:
        theme, y = self.context.theme, box.top + 5.7 * _LINE_HEIGHT
        canvas.fill(Rect(box.left, y - 25, box.width, 2), look.PINK, 0.7)
        figure = theme.body(1.4, look.GOLD)
        total_width = min(canvas.text_width(look.dollars(self.world.score), figure), box.width / 2)
        label, room = theme.body(1.1, look.GOLD), box.width - total_width - 12
        canvas.text(_("Tips"), box.left, y, label, LEFT, width=room)
        total = look.dollars(self.counted_score)
        canvas.text(total, box.right, y, figure, RIGHT, width=box.width / 2)
        standing = theme.body(0.8, look.CYAN)
        canvas.text(self.standing(), box.right, y + _LINE_HEIGHT, standing, RIGHT, width=box.width)


class Takings(TipsResults[BrawlWorld]):
    """The dialog after a fight, with the tips line by line."""

    play: "BrawlPlay"

    @property
    def bouncers(self) -> Bouncers:
        return self.play.view.bouncers

    def heading(self) -> str:
        setup = self.play.setup
        if self.world.defeat:
            return _(_DEFEATS[self.world.defeat])
        if setup.mode == CLASSIC:
            return _("Lights out!")
        return _("You survived the week!") if self.play.ends_the_week else _("Closing time!")

    def rows(self) -> list[Widget]:
        return [self._way_on(), *self.score_buttons(), self.play.exits()[0]]

    def _way_on(self) -> Button:
        play = self.play
        if self.world.defeat:
            return Button(_("Try again"), play.restart, "icon/restart")
        if play.setup.mode == CLASSIC:
            return Button(_("A faster drunk"), play.carry_on, "icon/play")
        return Button(_(look.BILLS[night_after(play.setup.level)].day), play.carry_on, "icon/play")

    def draw_items(self, canvas: Canvas, box: Rect) -> None:
        theme, lines = self.context.theme, self._lines()
        for place, (label, amount, write) in enumerate(lines):
            line = box.moved(0, (place + 0.4) * _ITEMS_HEIGHT / len(lines))
            style = theme.body(0.88, look.WHITE if amount else _NOTHING_EARNED)
            with canvas.faded(clamp(self.age_s * 9 - place)):
                draw_item(canvas, label, write(amount), line, style)

    def _lines(self) -> list[tuple[str, int, Callable[[int], str]]]:
        """Each label, its figure and how to write that. Only a won night pays its bonuses."""
        world, tips = self.world, self.world.tips
        paid = {_("Brought forward"): tips.carried} if tips.carried else {}
        paid |= {_("Shots, by length"): tips.shots, _("Streak"): tips.streak}
        if not world.defeat:
            paid |= {_("Speed"): tips.speed, _("Unused furniture"): tips.furniture}
        floored = [(_("Drunks floored"), world.all_floored, number)] if world.defeat else []
        return [*floored, *((label, amount, look.dollars) for label, amount in paid.items())]


def draw_item(canvas: Canvas, label: str, figure: str, line: Rect, style: TextStyle) -> None:
    """One line of a bill, along the top of a box."""
    room = line.width - canvas.text_width(figure, style) - 12
    canvas.text(label, line.left, line.top, style, LEFT, width=room)
    canvas.text(figure, line.right, line.top, style, RIGHT)
