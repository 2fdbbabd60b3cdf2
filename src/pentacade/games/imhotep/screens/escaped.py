"""What a won room earned, and the way on."""

from typing import TYPE_CHECKING

from pentacade.games.imhotep.build import STORY, TIME_ATTACK
from pentacade.games.imhotep.medals import medal_for, medal_ticks
from pentacade.games.imhotep.names import MEDALS
from pentacade.games.imhotep.screens.common import in_art_pixels, play_room
from pentacade.games.imhotep.screens.story import Ending
from pentacade.games.imhotep.view.look import GOLD_TEXT, MAGIC, QUIET_TEXT, TEXT, frame
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, limit
from pentacade.shell.runs.dialogs import run_button
from pentacade.shell.texts import _, clock_time, number
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.imhotep.screens.play import ImhotepPlay

_ROW_PX, _FIGURES_PX = 21, 124
_ROW_EVERY_S = 0.15

Row = tuple[str, str, str, str]
"""A sprite, a label, a figure and a remark."""


class Escaped(Dialog):
    name = "won"
    width = 860
    closable = False
    deaf_s = 0.2

    def __init__(self, play: "ImhotepPlay") -> None:
        super().__init__(play.app)
        self._play = play
        self._world = world = play.run.world
        self._counts = play.room is not None and not play.run.assisted
        self._medal = None
        if self._counts and world.against_the_clock:
            self._medal = medal_for(play.setup.level, world.ticks)
        if self._medal:
            play.app.audio.play("gift")

    def heading(self) -> str:
        return _("Escaped!")

    def message(self) -> str:
        return _("Assisted runs set no records.") if self._play.run.assisted else ""

    def body_height(self) -> float:
        return 180

    def rows(self) -> list[Widget]:
        self.columns = 1 if self.stage.portrait else 2
        app, play, room = self.app, self._play, self._play.room
        rows: list[Widget] = [Button(_("Play again"), play.restart, "icon/restart")]
        if room and (following := play.tour.after(room)):
            rows.insert(
                0,
                Button(
                    _("Next room"), lambda: play_room(app, following, play.setup.mode), "icon/play"
                ),
            )
        elif room:
            rows.insert(
                0,
                Button(_("To daylight"), lambda: app.screens.go(lambda: Ending(app)), "icon/play"),
            )
        if room and play.setup.mode == STORY:
            return [
                *rows,
                *play.exits(),
                Button(_("Time attack"), lambda: play_room(app, room, TIME_ATTACK), "icon/clock"),
                run_button(play),
            ]
        return [*rows, *play.exits(), run_button(play)]

    def back(self) -> None:
        if self._play.room:
            self._play.choose_room()
        else:
            self._play.leave()

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        with in_art_pixels(canvas, self.body) as box:
            left = 8 if self.stage.portrait else 62
            if not self.stage.portrait:
                canvas.sprite(frame("imhotep/cheer", self.age_s, 2, 3), 22, 58)
            for place, finding in enumerate(self._findings()):
                row = Rect(left, place * _ROW_PX, box.width - left, _ROW_PX - 1)
                with canvas.faded(limit((self.age_s - place * _ROW_EVERY_S) * 6)):
                    _draw_finding(canvas, finding, row)

    def _findings(self) -> list[Row]:
        world, before = self._world, self._play.bests_before
        time = clock_time(world.ticks)
        placed, least = world.stock.placed, before and before.least_blocks
        blocks = "hud/block", _("Blocks"), str(placed), self._remark(placed, least, str(least))
        if world.against_the_clock:
            best = before and before.least_ticks
            return [
                (
                    "hud/clock",
                    _("Time"),
                    time,
                    self._remark(world.ticks, best, clock_time(best or 0)),
                ),
                ("hud/star", _("Score"), number(world.score), ""),
                self._medal_row() if self._counts else blocks,
            ]
        rows = [blocks, ("hud/clock", _("Time"), time, "")]
        if world.layout.scarab:
            sprite = "scarab-0" if world.has_scarab else "scarab-missing"
            rows.append((sprite, _("Scarab"), _("Found") if world.has_scarab else _("Missed"), ""))
        return rows

    def _remark(self, now: int, best: int | None, best_text: str) -> str:
        if best is None or not self._counts:
            return ""
        return _("New record!") if now < best else _("Best {figure}").format(figure=best_text)

    def _medal_row(self) -> Row:
        """With the time that the next medal up asks for."""
        limits = medal_ticks(self._play.setup.level).items()
        missed = [(medal, most) for medal, most in limits if self._world.ticks > most][-1:]
        remark = "".join(f"{_(MEDALS[medal])} {clock_time(most)}" for medal, most in missed)
        won = _(MEDALS[self._medal]) if self._medal else "-"
        return f"medal/{self._medal or 'none'}", _("Medal"), won, remark


def _draw_finding(canvas: Canvas, finding: Row, box: Rect) -> None:
    sprite, label, figure, remark = finding
    canvas.sprite(sprite, box.left, box.y)
    canvas.text(label, box.left + 14, box.y, TEXT, LEFT)
    canvas.text(figure, box.left + _FIGURES_PX, box.y, GOLD_TEXT, RIGHT)
    style = TEXT._replace(colour=MAGIC) if remark == _("New record!") else QUIET_TEXT
    left = box.left + _FIGURES_PX + 10
    canvas.text(remark, left, box.y, style, LEFT, width=box.right - left)
