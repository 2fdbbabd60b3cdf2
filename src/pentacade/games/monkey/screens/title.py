"""The title: it rains bits and bananas, and the monkey chases a bit across the forest floor."""

from pentacade.games.monkey.records import GAME_ID, MODE, launcher_progress, scores_of
from pentacade.games.monkey.rules import RACE
from pentacade.games.monkey.rules.things import Kind
from pentacade.games.monkey.screens.info import Info
from pentacade.games.monkey.view.look import CYAN, field_stage, outlined
from pentacade.games.monkey.view.scenery import JungleBackdrop, draw_ground
from pentacade.games.monkey.view.things import draw_thing
from pentacade.shell.arcade.daily import daily_button
from pentacade.shell.arcade.leaderboard import top_ten_button
from pentacade.shell.arcade.play import begin_run, two_players_button
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, ease_out_back, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.screens.settings import settings_button
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import GAP, row, row_with_squares
from pentacade.shell.ui.widgets import Button, Widget

_RAIN = ("bit/1", Kind.BANANA, "bit/0", Kind.VIRUS, "bit/10", Kind.COFFEE, "bit/101", Kind.BEER)
_RAIN_SPACING = 74
_GROUND_DEPTH = 90
_RUN_SPEED, _RUN_FRAMES_PER_S, _RUN_OFF = 330, 16, 300
_BUTTONS_WIDTH, _LOWER_WIDTH = 630, 430
_PLAY_HEIGHT, _MARGIN = 92, 22


class Title(GameMenu):
    """The title of Coding Monkey."""

    name = "title"
    music = "title"

    def __init__(self, context: GameContext) -> None:
        super().__init__(context)
        self._scenery = JungleBackdrop()
        self._runner = context.assets.frames(f"{GAME_ID}/runner")

    def widgets(self) -> list[Widget]:
        context, line = self.context, self._play_box()
        others = [top_ten_button(context, MODE), settings_button(context)]
        lower = Rect.around(line.x, line.bottom + GAP + TOUCH_SIZE / 2, _LOWER_WIDTH, TOUCH_SIZE)
        play = Button(_("Play"), lambda: context.screens.push(Info(context)), "icon/play")
        widgets: list[Widget] = [
            *row([play, two_players_button(context, lambda: begin_run(context, RACE))], line),
            *row_with_squares(daily_button(context), others, lower),
        ]
        if context.can_leave:
            corner = Rect(_MARGIN, _MARGIN, TOUCH_SIZE, TOUCH_SIZE)
            widgets.append(self.corner_button(corner))
        return widgets

    def back(self) -> None:
        self.context.leave()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._scenery.update(elapsed_s)

    def draw_back(self, canvas: Canvas) -> None:
        field = field_stage(self.context.display)
        canvas.use(field)
        self._scenery.draw_distance(canvas, 0)
        self._draw_rain(canvas, field.window)
        with canvas.moved(0, field.height - _GROUND_DEPTH):
            draw_ground(canvas, 0)
            self._draw_chase(canvas, field.window)
        canvas.use(self.stage)

        play, logo = self._play_box(), canvas.sprites["title/logo"]
        room = play.top - 60
        scale = min(room / logo.height, (self.stage.width - 20) / logo.width, 1.25)
        y = room - logo.height * scale / 2 + 4 + 5 * wave(self.age_s, 3.2)
        canvas.sprite(logo, play.x, y, scale * ease_out_back(self.age_s / 0.5))
        if scores_of(self.context).best:
            best = launcher_progress(self.context.save).text
            canvas.text(best, play.x, play.top - 32, outlined(28, CYAN), width=play.width)

    def _play_box(self) -> Rect:
        stage = self.stage
        top = stage.height * (0.45 if stage.is_low else 0.49)
        width = min(_BUTTONS_WIDTH, stage.width - 2 * _MARGIN)
        return Rect((stage.width - width) / 2, top, width, _PLAY_HEIGHT)

    def _draw_rain(self, canvas: Canvas, window: Rect) -> None:
        drops = int(window.width / _RAIN_SPACING) + 4
        for count in range(drops):
            name, nearness = _RAIN[count % len(_RAIN)], count * 0.37 % 1
            fallen = count * count * 197 + self.age_s * (70 + 90 * nearness)
            x = window.left + window.width * (count + 0.5) / drops
            y = window.top - 60 + fallen % (window.height + 60)
            with canvas.faded(0.6 + 0.4 * nearness):
                draw_thing(canvas, name, x, y, self.age_s + count, 0.6 + 0.45 * nearness)

    def _draw_chase(self, canvas: Canvas, window: Rect) -> None:
        run = (_RUN_OFF + 60 + self.age_s * _RUN_SPEED) % (window.width + _RUN_OFF + 120)
        x = window.left - _RUN_OFF + run
        frame = self._runner[int(self.age_s * _RUN_FRAMES_PER_S) % len(self._runner)]
        canvas.sprite(frame, x, 2, 1.15)
        lead, hop = 190 + 40 * wave(self.age_s, 1.9), abs(wave(self.age_s, 0.9))
        canvas.sprite("bit/1", x + lead, -32 - 90 * hop, 1.5, angle=14)
