"""The title screen."""

from pentacade.games.imhotep.rules import STORY
from pentacade.games.imhotep.screens.common import (
    TERRACE_PX,
    draw_braziers,
    progress_of,
    tableau,
)
from pentacade.games.imhotep.screens.levels import LevelSelect
from pentacade.games.imhotep.screens.story import Introduction, enter_room
from pentacade.games.imhotep.view.look import MAGIC, MENU_UNITS_PER_PX, TILE_PX, frame
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, ease_out, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.screens.titles import closing_buttons
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import column_height, grid
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.shell.workshop.dialogs import my_levels_button

_BUTTON_WIDTH = 320
_LOGO_WIDTH_PX = 300
_STAIR = "simple", "timed", "bouncy"
_STAIR_LEFT_PX = -206
_CAST_EVERY_S = 2.4
_ONLOOKERS_PX = {"cow": (58, 0), "jackal": (156, 0), "cat": (276, 38)}
"""Across, and above the terrace: the cat has the sphinx's back."""
_STAR_EVERY_S, _STAR_S, _STAR_TAIL = 5.0, 0.7, 14


class Title(GameMenu):
    """The title of Imhotep's Revenge, where he builds a stair for the tutors."""

    name = "title"
    music = "theme"

    def back(self) -> None:
        self.context.leave()

    def widgets(self) -> list[Widget]:
        context, stage = self.context, self.stage
        buttons: list[Widget] = [
            Button(_("Play"), self._play, "icon/play"),
            my_levels_button(context),
            *closing_buttons(context),
        ]
        columns = 1 if stage.portrait else len(buttons)
        width = min(_BUTTON_WIDTH * columns + 120 * stage.portrait, stage.width - 40)
        height = column_height(len(buttons)) if stage.portrait else TOUCH_SIZE
        top = min(
            stage.height * (0.82 if stage.portrait else 0.89) - height / 2,
            stage.height - height - 12,
        )
        return grid(buttons, Rect((stage.width - width) / 2, top, width, height), columns)

    def draw_back(self, canvas: Canvas) -> None:
        stage = self.stage
        with tableau(canvas, "title"):
            self._draw_shooting_star(canvas)
            draw_braziers(canvas, self.age_s)
            self._draw_onlookers(canvas)
            self._draw_conjurer(canvas, _STAIR_LEFT_PX)
        zoom = min(MENU_UNITS_PER_PX, (stage.width - 20) / _LOGO_WIDTH_PX, stage.height / 320)
        shown = ease_out(self.age_s / 0.6)
        with canvas.moved(
            stage.width * (0.5 if stage.portrait else 0.4), stage.height * 0.22, zoom
        ):
            canvas.sprite("title/logo", 0, round(-12 * (1 - shown)), alpha=shown)

    def _play(self) -> None:
        context, progress = self.context, progress_of(self.context)
        if not progress.was_told(Introduction.name):
            context.screens.go(
                lambda: Introduction(
                    context, lambda: enter_room(context, progress.suggested, STORY)
                )
            )
        else:
            context.screens.go(lambda: LevelSelect(context))

    def _draw_shooting_star(self, canvas: Canvas) -> None:
        number, since_s = divmod(self.age_s + _STAR_EVERY_S - 1, _STAR_EVERY_S)
        if (flown := since_s / _STAR_S) < 1:
            x, y = 230 - number * 37 % 60 - 110 * flown, -172 + 50 * flown
            for back in range(_STAR_TAIL):
                alpha = (1 - back / _STAR_TAIL) * (1 - flown * flown)
                canvas.sprite("bit/speck", round(x) + 2 * back, round(y) - back, alpha=alpha)

    def _draw_onlookers(self, canvas: Canvas) -> None:
        age_s = self.age_s
        for name, (x, up) in _ONLOOKERS_PX.items():
            canvas.sprite(frame(f"{name}/idle", age_s + x, 4, 3), x, TERRACE_PX - up, stretch_x=-1)
        place = round(30 + 46 * wave(age_s, 9)), round(8 + 7 * wave(age_s, 1.7))
        facing = 1 if wave(age_s + 0.01, 9) > wave(age_s, 9) else -1
        canvas.sprite(frame("beetle/move", age_s, 6, 12), *place, stretch_x=facing)

    def _draw_conjurer(self, canvas: Canvas, x: int) -> None:
        """Draws Imhotep, who builds a stair toward the pyramid over and over."""
        made, since = divmod(self.age_s / _CAST_EVERY_S * 2 + 2, 1)
        made = int(made) % (len(_STAIR) + 3)
        is_casting = 0 < made <= len(_STAIR) and since < 0.35
        for number, kind in enumerate(_STAIR[:made]):
            at = x + 62 + number * 44, TERRACE_PX - 24 - number * 22
            at = at[0], at[1] + round(1.4 * wave(self.age_s + number, 2.6))
            canvas.sprite("halo/large", *at, tint=MAGIC)
            canvas.sprite(f"block/{kind}", *at)
            if is_casting and number == made - 1 and not self.context.settings.calm:
                canvas.sprite("block/flash", *at, alpha=1 - since / 0.35)
        idle = frame("imhotep/idle", self.age_s, 6, 3)
        canvas.sprite(frame("baboon/idle", self.age_s, 4, 3), x - TILE_PX - 12, TERRACE_PX)
        canvas.sprite("imhotep/cast-1" if is_casting else idle, x, TERRACE_PX)
