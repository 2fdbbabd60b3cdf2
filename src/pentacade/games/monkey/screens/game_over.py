"""The end of a climb. The score is stored already, and the focus is on another go."""

from pentacade.games.monkey.missions import Missions
from pentacade.games.monkey.rules.world import Cause, MonkeyWorld
from pentacade.games.monkey.view import missions
from pentacade.games.monkey.view.hero import draw_hopping, draw_monkey
from pentacade.games.monkey.view.look import CYAN, RIPE, THEME, metres
from pentacade.shell.arcade.results import ArcadeResults
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.effects.feedback import draw_seeing_stars
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _, number
from pentacade.shell.ui.layout import GAP, row
from pentacade.shell.ui.widgets import Button, Widget

_SUMMARY_HEIGHT, _LEAST_STAGE_FOR_A_MESSAGE = 200, 610


class GameOver(ArcadeResults[MonkeyWorld]):
    """The dialog after a climb: bytes, height, standing and missions."""

    name = "game-over"
    width, low_shape = 720, (1200, 4)

    def __init__(self, play: PlayScreen[MonkeyWorld], highest_yet: bool, done: Missions) -> None:
        super().__init__(play)
        self._missions = done
        self._highest_yet = highest_yet
        play.context.audio.play("new-best" if self.place == 0 else "game-over")

    def heading(self) -> str:
        return _("Game over")

    def message(self) -> str:
        if self.stage.height < _LEAST_STAGE_FOR_A_MESSAGE:
            return ""
        if self.world.cause is Cause.TROJAN:
            return _("Never trust a wooden horse.")
        return _("You fell out of the tree.")

    def body_height(self) -> float:
        below = 0 if self.stage.is_low else missions.HEIGHT + GAP
        return _SUMMARY_HEIGHT + below + TOUCH_SIZE + GAP

    def rows(self) -> list[Widget]:
        """Restart has a wider row of its own, above these."""
        return [*self.score_buttons(), self.play.leave_button()]

    def widgets(self) -> list[Widget]:
        lower = super().widgets()
        line = self.body._replace(top=self.body.bottom - TOUCH_SIZE - GAP, height=TOUCH_SIZE)
        return [*row([Button(_("Restart"), self.play.restart, "icon/restart")], line), *lower]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        body = self.figures._replace(height=_SUMMARY_HEIGHT - 20)
        listed = body.grown(-20, 0).moved(0, _SUMMARY_HEIGHT - 8)
        if self.stage.is_low:  # the missions are beside the figures, and not under them
            body = body._replace(left=self.body.left, width=self.body.width * 0.55)
            listed = Rect(body.right + GAP, body.top + 14, self.body.right - body.right - 2 * GAP)
        missions.draw_missions(canvas, self._missions, listed, shows_progress=True)
        canvas.sprite("hud/sprig", self.panel.left + 24, self.panel.top + 24, 1.5)
        self._draw_monkey(canvas, body.left + 116, body.y + 8)
        self._draw_figures(canvas, body._replace(left=body.left + 230, width=body.width - 230))

    def _draw_monkey(self, canvas: Canvas, x: float, y: float) -> None:
        time_s, hat = self.age_s, self.context.cabinet.worn
        if self.place == 0:
            draw_hopping(canvas, "cool", x, y, (1.4, 1.4), hat, time_s)
            return
        draw_monkey(canvas, "sit", "out", x, y + 14, (1.5, 1.5), 4 * wave(time_s, 1.8), hat)
        draw_seeing_stars(canvas, x, y - 70, time_s, 1.25)

    def _draw_figures(self, canvas: Canvas, box: Rect) -> None:
        counted = number(self.counted_score)
        canvas.text(_("BYTES"), box.x, box.top + 10, THEME.body(0.7, THEME.quiet))
        canvas.text(counted, box.x, box.top + 58, TextStyle(76, CYAN), width=box.width)
        climbed = _("{height}, your highest!") if self._highest_yet else _("{height} climbed")
        climbed = climbed.format(height=metres(self.world.height_px))
        canvas.text(climbed, box.x, box.top + 118, THEME.body(0.95), width=box.width)
        style = THEME.body(0.95, THEME.quiet if self.place is None else RIPE)
        canvas.text(self.standing(), box.x, box.top + 158, style, width=box.width)
