"""The win and lose screens."""

from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.screens.tables import show_top_ten
from pentacade.games.asteroids.view import instruments, look
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import ease_out
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.runs.dialogs import run_button
from pentacade.shell.screens.name_entry import NameEntry
from pentacade.shell.store.scores import Entry, Scores
from pentacade.shell.texts import _, number
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.world import Outcome

_COUNT_UP_S, _JINGLE_S = 0.8, 2.0
_LINE, _FIGURES_WIDTH = 38, 640
_LEAST_HEIGHT_FOR_THREE_ROWS = 720


class Result(Dialog):
    closable = False
    stops_below = False
    deaf_s = 0.35

    def __init__(self, play: PlayScreen[AlleyWorld], scores: Scores, entry: Entry | None) -> None:
        """`entry` is the run's line in the top ten, if it earned one."""
        super().__init__(play.app)
        self._play, self._scores, self._entry = play, scores, entry
        self._world = play.run.world
        self._won = self._world.outcome is Outcome.WON
        self.name = "won" if self._won else "lost"

    def heading(self) -> str:
        return _("You made it!") if self._won else _("Rocket lost")

    def body_height(self) -> float:
        return 276

    def rows(self) -> list[Widget]:
        low = self.stage.height < _LEAST_HEIGHT_FOR_THREE_ROWS
        self.width, self.columns = (1080, 3) if low else (780, 2)
        rows: list[Widget] = [Button(_("Play again"), self._play.restart, "icon/restart")]
        if self._entry:
            label = _("Change name") if self._entry.name else _("Add your name")
            rows.append(Button(label, self._ask_name, "icon/keyboard"))
        table = Button(_("Top ten"), self._show_table, "icon/trophy")
        return [
            *rows,
            table,
            run_button(self._play),
            Button(_("Exit"), self.back, "icon/quit", "ui/back"),
        ]

    def back(self) -> None:
        self._play.leave()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if self.age_s > _JINGLE_S:
            self.app.audio.music("title")

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        world, theme = self._world, look.THEME
        body = self.body.grown(min(_FIGURES_WIDTH - self.body.width, 0) / 2, 0)
        counted = round(world.score * ease_out(self.age_s / _COUNT_UP_S))
        canvas.text(
            number(counted), body.x, body.top + 26, look.readout(64, look.GOLD), width=body.width
        )
        canvas.text(
            self._standing(), body.x, body.top + 82, theme.body(0.87, look.PINK), width=body.width
        )
        with canvas.moved(body.left + 74, body.top + 180, 0.9):
            instruments.draw_pilot(canvas, "glad" if self._won else "hurt")
        for line, (label, figure) in enumerate(self._figures()):
            y = body.top + 124 + line * _LINE
            canvas.text(label, body.left + 170, y, theme.body(0.87), LEFT, width=body.width - 310)
            canvas.text(figure, body.right - 8, y, look.readout(25), RIGHT, width=124)

    def _standing(self) -> str:
        entries = self._scores.entries()
        if self._entry not in entries:
            return _("Best: {score}").format(score=number(self._scores.best))
        place = entries.index(self._entry) + 1
        return (
            _("New record!")
            if place == 1
            else _("Number {place} in the top ten").format(place=place)
        )

    def _figures(self) -> list[tuple[str, str]]:
        world = self._world
        return [
            (_("Time survived"), look.clock_text(world.ticks)),
            (_("Bonus points"), number(world.bonus_score)),
            (_("Close calls"), number(world.close_calls)),
            (_("Best chain"), f"×{world.best_chain}" if world.best_chain else "–"),
        ]

    def _ask_name(self) -> None:
        assert self._entry
        self.app.screens.push(NameEntry(self.app, self._scores, self._entry, self._on_named))

    def _on_named(self, entry: Entry) -> None:
        self._entry, self.focus = entry, 0
        self._show_table()

    def _show_table(self) -> None:
        show_top_ten(self.app, self._play.setup.mode, self._entry)
