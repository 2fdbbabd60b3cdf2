"""What a won room earned, and the way on."""

from functools import partial
from typing import TYPE_CHECKING

from pentacade.games.imhotep.campaign import RoomEntry
from pentacade.games.imhotep.names import MEDALS, targets
from pentacade.games.imhotep.proofs.my_levels import medal_times_in
from pentacade.games.imhotep.proofs.stored import fewest_blocks
from pentacade.games.imhotep.rules import STORY, TIME_ATTACK
from pentacade.games.imhotep.screens.common import in_art_pixels, play_room
from pentacade.games.imhotep.screens.story import Ending, Epilogue
from pentacade.games.imhotep.view.look import GOLD_TEXT, MAGIC, QUIET_TEXT, TEXT, frame
from pentacade.shell.campaign.medals import medal_for
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.host.events import HostEvent, Pressed
from pentacade.shell.play.run_dialog import run_button
from pentacade.shell.texts import _, clock_time, number
from pentacade.shell.ui.navigation import CONFIRM
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.imhotep.screens.play import ImhotepPlay

_ROW_PX, _FIGURES_PX = 21, 124
_MAX_ROWS = 3
_ROW_EVERY_S = 0.15

Row = tuple[str, str, str, str]
"""A sprite, a label, a figure and a remark."""


class Escaped(GameDialog):
    """The dialog after a won room: blocks, time, scarab and medal."""

    name = "won"
    width = 860
    low_shape = 1080, 3
    closable = False
    input_delay_s = 0.2

    def __init__(self, play: "ImhotepPlay") -> None:
        super().__init__(play.context)
        self._play = play
        self._world = world = play.run.world
        self._counts = play.earnings.sets_records
        # A user's room is played in story mode from My levels, so its medals count there too.
        has_medals = self._counts and (world.against_the_clock or not play.room)
        self._limits = medal_times_in(play.setup) if has_medals else {}
        self._medal = medal_for(world.ticks, self._limits)
        if self._medal:
            play.context.audio.play("gift")

    def heading(self) -> str:
        room, progress = self._play.room, self._play.progress
        if room and room == progress.in_cluster(room.cluster)[-1]:
            return _("Level {number} escaped!").format(number=room.cluster)
        return _("Escaped!")

    def message(self) -> str:
        play = self._play
        if not self._counts:
            return _("Assisted runs set no records.")
        if play.set_the_proof:
            return _("This run is now the room’s proof.") + "\n" + targets(self._limits)
        if play.is_a_test and self._world.times_hurt:
            return _("Only a run without a scratch can prove the room.")
        return ""

    def body_height(self) -> float:
        return 172

    def rows(self) -> list[Widget]:
        self.columns = 1 if self.stage.portrait else 2
        context, play, room = self.context, self._play, self._play.room
        rows: list[Widget] = [Button(_("Play again"), play.restart, "icon/restart")]
        if room:
            rows.insert(0, self._way_on(room))
        if play.is_a_test:
            return [*play.exits(), *rows, run_button(play)]
        if room and play.setup.mode == STORY:
            return [
                *rows,
                *play.exits(),
                Button(
                    _("Time attack"), lambda: play_room(context, room, TIME_ATTACK), "icon/clock"
                ),
                run_button(play),
            ]
        return [*rows, *play.keep_buttons(), *play.exits(), run_button(play)]

    def handle(self, event: HostEvent) -> None:
        """The key that restarts a room does so here too, unless it is one that confirms."""
        code = event.code if isinstance(event, Pressed) and event.code not in CONFIRM else ""
        if "restart" in self.context.bindings.controls_of(code):
            self._play.restart()
        else:
            super().handle(event)

    def back(self) -> None:
        if self._play.room:
            self._play.choose_room()
        else:
            self._play.leave()

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        with in_art_pixels(canvas, self.body) as box:
            findings, left = self._findings(), 8 if self.stage.portrait else 62
            remarks_px = max(canvas.text_width(remark, TEXT) for *_row, remark in findings)
            left += max(int(box.width - left - _FIGURES_PX - remarks_px - 12) // 2, 0)
            if not self.stage.portrait:
                canvas.sprite(frame("imhotep/cheer", self.age_s, 2, 3), left - 40, 58)
            for place, finding in enumerate(findings):
                row = Rect(left, place * _ROW_PX, box.width - left, _ROW_PX - 1)
                with canvas.faded(clamp((self.age_s - place * _ROW_EVERY_S) * 6)):
                    _draw_finding(canvas, finding, row)

    def _way_on(self, room: RoomEntry) -> Button:
        """The button to the next room, or to the story that follows this one."""
        context, following = self.context, self._play.progress.after(room)
        if following and following.is_a_trial == room.is_a_trial:
            next_room = partial(play_room, context, following, self._play.setup.mode)
            return Button(_("Next room"), next_room, "icon/play")
        label, story = (
            (_("Collect the wages"), Epilogue) if room.is_a_trial else (_("To daylight"), Ending)
        )
        return Button(label, lambda: context.screens.go(lambda: story(context)), "icon/play")

    def _findings(self) -> list[Row]:
        world, before = self._world, self._play.bests_before
        time = clock_time(world.ticks)
        blocks = self._blocks_row()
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
                self._medal_row() if self._limits else blocks,
            ]
        rows = [blocks, ("hud/clock", _("Time"), time, "")]
        if world.layout.scarab:
            sprite = "scarab-0" if world.has_scarab else "scarab-missing"
            rows.append((sprite, _("Scarab"), _("Found") if world.has_scarab else _("Missed"), ""))
        return [*rows, self._medal_row()][-_MAX_ROWS:] if self._limits else rows

    def _blocks_row(self) -> Row:
        """The row of blocks used. It gives the par, or else how few blocks the proofs use."""
        before, room, placed = self._play.bests_before, self._play.room, self._world.stock.placed
        least = before and before.least_blocks
        remark = self._remark(placed, least, str(least))
        if par := self._play.view.level.par:
            remark = _against_par(placed, par)
        elif room and min(placed, least or placed) > (fewest := fewest_blocks(room)):
            remark = _("{count} would do").format(count=fewest)
        return "hud/block", _("Blocks"), str(placed), remark

    def _remark(self, now: int, best: int | None, best_text: str) -> str:
        if best is None or not self._counts:
            return ""
        return _("New record!") if now < best else _("Best {figure}").format(figure=best_text)

    def _medal_row(self) -> Row:
        """The row of the medal, with the time that the next one up asks for."""
        limits = self._limits.items()
        missed = [(medal, most) for medal, most in limits if self._world.ticks > most][-1:]
        remark = "".join(f"{_(MEDALS[medal])} {clock_time(most)}" for medal, most in missed)
        won = _(MEDALS[self._medal]) if self._medal else "-"
        return f"medal/{self._medal or 'none'}", _("Medal"), won, remark


def _against_par(placed: int, par: int) -> str:
    if placed > par:
        return _("Par {count}").format(count=par)
    return _("On par!") if placed == par else _("Under par!")


def _draw_finding(canvas: Canvas, finding: Row, box: Rect) -> None:
    sprite, label, figure, remark = finding
    canvas.sprite(sprite, box.left, box.y)
    canvas.text(label, box.left + 14, box.y, TEXT, LEFT)
    canvas.text(figure, box.left + _FIGURES_PX, box.y, GOLD_TEXT, RIGHT)
    is_praise = remark in (_("New record!"), _("On par!"), _("Under par!"))
    style = TEXT._replace(colour=MAGIC) if is_praise else QUIET_TEXT
    left = box.left + _FIGURES_PX + 10
    canvas.text(remark, left, box.y, style, LEFT, width=box.right - left)
