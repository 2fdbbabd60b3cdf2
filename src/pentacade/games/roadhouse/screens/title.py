"""The title: the bouncer practises on a regular customer while you choose."""

from dataclasses import dataclass, field

from pentacade.games.roadhouse.progress import choose_bouncer
from pentacade.games.roadhouse.rules.grid import EAST, WEST
from pentacade.games.roadhouse.rules.nights import CLASSIC, DUO
from pentacade.games.roadhouse.screens.tour import Route
from pentacade.games.roadhouse.screens.week import Week
from pentacade.games.roadhouse.view import actors, bursts, poses
from pentacade.games.roadhouse.view.bouncers import costumes_by_seat, names_by_seat
from pentacade.games.roadhouse.view.look import BOUNCERS, IN_SHADOW
from pentacade.games.roadhouse.view.rig import HEAVY, Costume, Pose, draw_person
from pentacade.games.roadhouse.view.scenery import draw_room
from pentacade.shell.arcade.daily import daily_button
from pentacade.shell.arcade.leaderboard import top_ten_button
from pentacade.shell.arcade.play import begin_run, two_players_button
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_out_back, lerp, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.effects.feedback import draw_seeing_stars
from pentacade.shell.effects.particles import Particles
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.screens.titles import closing_buttons
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import GAP, grid, row_with_squares
from pentacade.shell.ui.widgets import Button, Look, Widget

_CUSTOMER = Costume(HEAVY, "drunk-0", "drunk-0", "drunk-0", "hat/surly")
_WIND_UP_S, _KICK_S, _HIT_S, _LOOP_S = 1.5, 1.8, 2.15, 3.6
_REACH = 190
_CLASSIC_HEIGHT, _STEP = 92, TOUCH_SIZE + GAP


@dataclass
class _BouncerButton(Button):
    """The chosen bouncer's face and name. Pressing it sends in the other."""

    who: str = field(kw_only=True)

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look)
        box, name = self.box, _(BOUNCERS[self.who])
        canvas.sprite(f"{self.who}/side/head-cool", box.left + 40, box.y + 18, 0.8)
        style = look.theme.body(1, look.ink)
        canvas.text(name, box.x + 16, box.y - 3, style, width=box.width - 112)
        canvas.sprite("icon/right", box.right - 26, box.y - 3, 0.6, tint=look.ink)


class Title(GameMenu):
    """The title of Roadhouse, with the choice of bouncer."""

    name = "title"
    music = "last-call"

    def __init__(self, context: GameContext) -> None:
        super().__init__(context)
        self._particles = Particles(context.chance)

    def widgets(self) -> list[Widget]:
        context, line = self.context, self._menu_area._replace(height=TOUCH_SIZE)
        classic = Button(_("Classic"), lambda: begin_run(context, CLASSIC), "icon/play")
        classic.box = line._replace(height=_CLASSIC_HEIGHT)
        modes = [
            Button(_("The week"), lambda: context.screens.go(lambda: Week(context)), "icon/clock"),
            Button(_("The tour"), lambda: context.screens.go(lambda: Route(context)), "icon/map"),
            two_players_button(context, lambda: context.screens.go(lambda: Week(context, DUO))),
            daily_button(context),
        ]
        first, second = names_by_seat(context)
        swap = _BouncerButton(_("Bouncer"), lambda: choose_bouncer(context, second), who=first)
        others = [top_ten_button(context, CLASSIC), *closing_buttons(context)]
        line = line._replace(top=classic.box.bottom + GAP)
        return [
            classic,
            *grid(modes, line, 2),
            *row_with_squares(swap, others, line.moved(0, 2 * _STEP)),
        ]

    def back(self) -> None:
        self.context.leave()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._particles.update(elapsed_s)
        if 0 <= self.age_s % _LOOP_S - _HIT_S < elapsed_s:
            for burst in bursts.WRECKAGE["chair"]:
                self._particles.burst(burst, _REACH - 40, -80)

    def draw_back(self, canvas: Canvas) -> None:
        stage, menu = self.stage, self._menu_area
        scene = (
            stage.box._replace(height=menu.top)
            if stage.portrait
            else stage.box._replace(width=menu.left - 30)
        )
        wall_y = scene.top + scene.height * 0.46
        size = min(scene.width / 580, scene.height / 540)
        draw_room(canvas, "saloon", stage.box.moved(0, wall_y))
        canvas.sprite("fixture/jukebox-1x1", scene.x - 20, wall_y + 44 * size, 0.82 * size)
        for number, across in enumerate((-250, -170, -100, 70, 250)):
            pose = poses.watching(
                EAST if across < 0 else WEST,
                "grin" if self.age_s % _LOOP_S > _HIT_S else "calm",
                number,
                self.age_s,
            )
            at = scene.x + across * size, wall_y + (36 + number % 2 * 8) * size
            draw_person(
                canvas,
                poses.regular_costume(f"crowd-{number}"),
                pose,
                *at,
                0.72 * size,
                IN_SHADOW,
            )
        canvas.sprite("logo", scene.x, wall_y * 0.36, size * 0.98)
        if not stage.portrait:
            canvas.panel("ui/panel", menu.grown(34))
        with canvas.moved(scene.x - 10, scene.top + scene.height * 0.88, size * 0.98):
            self._draw_practice(canvas, self.age_s % _LOOP_S)
            self._particles.draw(canvas)

    @property
    def _menu_area(self) -> Rect:
        stage, height = self.stage, _CLASSIC_HEIGHT + 3 * _STEP
        width = min(stage.width - 60, 570 if stage.portrait else 520)
        if stage.portrait:
            return Rect((stage.width - width) / 2, stage.height - height - 40, width, height)
        return Rect(stage.width - width - 70, (stage.height - height) / 2, width, height)

    def _draw_practice(self, canvas: Canvas, loop_s: float) -> None:
        time_s, costume = self.age_s, costumes_by_seat(self.context)[0]
        canvas.sprite("mark/shadow", -_REACH, 0)
        canvas.sprite("mark/shadow", _REACH, 0, 1.6)
        reel = clamp(1 - (loop_s - _HIT_S) / 1.2) * (loop_s >= _HIT_S)
        dazed = Pose(
            "teeter",
            "flail",
            "dazed",
            WEST,
            22 * reel * wave(loop_s - _HIT_S + 0.15, 0.6),
            12 * reel,
        )
        draw_person(canvas, _CUSTOMER, dazed if reel else poses.swaying(WEST, time_s), _REACH, 0)
        if reel:
            draw_seeing_stars(canvas, _REACH + dazed.lean * 2, -200, time_s)
        if _KICK_S <= loop_s < _KICK_S + 0.7:
            fraction = (loop_s - _KICK_S) / 0.7
            actors.draw_kicker(
                canvas, costume, poses.kicking(EAST, fraction), (-_REACH, 0), fraction
            )
        elif _WIND_UP_S <= loop_s < _KICK_S:
            draw_person(
                canvas,
                costume,
                poses.winding_up(EAST, (loop_s - _WIND_UP_S) / (_KICK_S - _WIND_UP_S)),
                -_REACH,
                0,
            )
        else:
            draw_person(canvas, costume, poses.standing_guard(EAST, time_s), -_REACH, 0)
        _draw_chair(canvas, loop_s)


def _draw_chair(canvas: Canvas, loop_s: float) -> None:
    if loop_s < _HIT_S:
        flown = clamp((loop_s - _KICK_S) / (_HIT_S - _KICK_S))
        x, y = lerp(100 - _REACH, _REACH - 50, flown), -actors.THING_MIDDLE - 50 * clamp(flown * 3)
        canvas.sprite("mark/shadow", x, 0, clamp(loop_s * 4))
        canvas.sprite("fx/streaks", x, y, stretch_x=flown)
        canvas.sprite("thing/chair", x, y, ease_out_back(loop_s * 3), angle=400 * flown)
    elif loop_s < _HIT_S + 0.2:
        canvas.sprite("fx/impact", _REACH - 44, -84, 1 - (loop_s - _HIT_S) * 3)
