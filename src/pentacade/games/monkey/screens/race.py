"""A race in play, and its result with the tally of wins."""

from pentacade.games.monkey import records
from pentacade.games.monkey.rules.race import FINISH_PX, RaceWorld
from pentacade.games.monkey.view.hero import draw_hopping, draw_monkey
from pentacade.games.monkey.view.look import THEME, metres
from pentacade.games.monkey.view.race import SECOND_PLAYERS_HAT, RaceView
from pentacade.shell.arcade.play import ArcadePlay
from pentacade.shell.arcade.players import PLAYER_COLOURS, draw_badge
from pentacade.shell.arcade.results import ArcadeResults
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.effects.feedback import draw_seeing_stars
from pentacade.shell.texts import N_, _, number
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.input import Input
from pentacade.sim.replay import Replay


class RacePlay(ArcadePlay[RaceWorld]):
    """The play screen of a race."""

    view: RaceView
    music = "jungle"
    linger_s = 1.6
    lesson_for_two = N_("Race to the flag. Bits earn darts and beer to send to the other tree.")

    def make_view(self) -> RaceView:
        return RaceView(self.context, self.run)

    def draw_player(self, canvas: Canvas, seat: int, has_joined: bool, time_s: float) -> None:
        size, hat = (1.4, 1.4), self.hat_of(seat)
        if has_joined:
            draw_hopping(canvas, "happy", 0, -76, size, hat, time_s + seat / 4)
            return
        with canvas.faded(0.45):
            draw_monkey(canvas, "sit", "watchful", 0, -76, size, hat=hat)

    def hat_of(self, seat: int) -> str:
        return SECOND_PLAYERS_HAT if seat else self.context.cabinet.worn

    def next_input(self) -> Input:
        first, second = (each._replace(axis_y=0) for each in self.controller.take_input().seats)
        return first.beside(second)

    def set_ghost(self, best: Replay) -> None:
        """There is a rival already."""

    def record_result(self) -> None:
        if len(winners := self.run.world.winners) == 1:
            records.count_win(self.context, winners[0])

    def show_result(self) -> None:
        self.context.screens.push(RaceResult(self))


class RaceResult(ArcadeResults[RaceWorld]):
    """The dialog after a race."""

    name = "race-over"
    play: RacePlay

    def heading(self) -> str:
        if len(self.world.winners) > 1:
            return _("A dead heat!")
        return _("Player {number} wins!").format(number=self.world.winners[0] + 1)

    def is_a_triumph(self) -> bool:
        return True

    def body_height(self) -> float:
        return 250

    def rows(self) -> list[Widget]:
        again = Button(_("Rematch"), self.play.restart, "icon/restart")
        return [again, *self.score_buttons(), self.play.leave_button()]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        body, time_s = self.figures, self.age_s
        canvas.text(_("Races won"), body.x, body.top + 26, THEME.body(0.87, THEME.quiet), width=200)
        canvas.text("–", body.x, body.top + 90, TextStyle(60, THEME.quiet))
        for seat, racer in enumerate(self.world.racers):
            side, hat = 1 if seat else -1, self.play.hat_of(seat)
            x, y = body.x + side * min(body.width * 0.35, 220), body.top + 84
            wins = number(records.wins_of(self.context, seat))
            style = TextStyle(66, PLAYER_COLOURS[seat])
            canvas.text(wins, body.x + side * 66, body.top + 90, style, width=84)
            if seat in self.world.winners:
                draw_hopping(canvas, "cool", x, y, (-1.3 * side, 1.3), hat, time_s)
            else:
                draw_monkey(canvas, "sit", "out", x, y + 14, (-1.3 * side, 1.3), hat=hat)
                draw_seeing_stars(canvas, x, y - 60, time_s)
            draw_badge(canvas, seat, x + side * 70, y - 56, 0.8)
            style = THEME.body(0.87)
            canvas.text(
                metres(min(racer.height_px, FINISH_PX)), x, body.top + 184, style, width=210
            )
            haul = _("{bytes} bytes").format(bytes=number(racer.score))
            if not racer.lives:  # or the higher monkey would seem to have been robbed
                haul, style = _("Out of lives"), THEME.body(0.87, THEME.heading)
            canvas.text(haul, x, body.top + 218, style, width=210)
