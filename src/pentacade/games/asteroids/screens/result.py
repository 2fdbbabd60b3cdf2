"""The win and lose screens."""

from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.view import instruments, look
from pentacade.shell.arcade.results import ArcadeResults
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _, number
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.world import Outcome

_JINGLE_S = 2.0
_LINE = 35
_FIGURE = look.readout(25)


class Result(ArcadeResults[AlleyWorld]):
    """The dialog after a flight, won or lost."""

    stops_below = False

    def __init__(self, play: PlayScreen[AlleyWorld]) -> None:
        super().__init__(play)
        self._won = self.world.outcome is Outcome.WON
        self.name = "won" if self._won else "lost"

    def heading(self) -> str:
        return _("You made it!") if self._won else _("Rocket lost")

    def is_a_triumph(self) -> bool:
        return super().is_a_triumph() or self.world.outcome is Outcome.WON

    def body_height(self) -> float:
        return 266

    def rows(self) -> list[Widget]:
        return [
            Button(_("Play again"), self.play.restart, "icon/restart"),
            *self.score_buttons(),
            Button(_("Exit"), self.back, "icon/quit", "ui/back"),
        ]

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if self.age_s > _JINGLE_S:
            self.context.audio.music("title")

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        theme, body = look.THEME, self.figures
        score = number(self.counted_score)
        canvas.text(score, body.x, body.top + 26, look.readout(64, look.GOLD), width=body.width)
        canvas.text(
            self.standing(), body.x, body.top + 82, theme.body(0.87, look.PINK), width=body.width
        )
        with canvas.moved(body.left + 74, body.top + 176, 0.86):
            instruments.draw_pilot(canvas, "glad" if self._won else "hurt")
        for line, (label, figure) in enumerate(self._lines()):
            y = body.top + 124 + line * _LINE
            room = body.width - 190 - min(canvas.text_width(figure, _FIGURE), 124)
            canvas.text(label, body.left + 170, y, theme.body(0.87), LEFT, width=room)
            canvas.text(figure, body.right - 8, y, _FIGURE, RIGHT, width=124)

    def _lines(self) -> list[tuple[str, str]]:
        world = self.world
        return [
            (_("Time survived"), look.clock_text(world.ticks)),
            (_("Bonus points"), number(world.bonus_score)),
            (_("Asteroids cut"), number(world.cuts))
            if world.wingman
            else (_("Close calls"), number(world.close_calls)),
            (_("Best chain"), f"×{world.best_chain}" if world.best_chain else "–"),
        ]
