"""The welcome screen: how to play, the best pilots, and the way in."""

import math

from pentacade.games.asteroids.rules.levels import CLASSIC, DUO, ENDLESS
from pentacade.games.asteroids.view import look
from pentacade.games.asteroids.view.instruments import draw_pilot
from pentacade.games.asteroids.view.rocket import draw_flame
from pentacade.games.asteroids.view.sky import Stars
from pentacade.games.asteroids.view.things import draw_meteor
from pentacade.shell.arcade.daily import daily_button
from pentacade.shell.arcade.leaderboard import draw_scores, top_ten_button
from pentacade.shell.arcade.play import begin_run, two_players_button
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import LEFT, Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect, ease_out_back, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.screens.titles import closing_buttons
from pentacade.shell.store.scores import PLACES
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.layout import GAP, column_height, row, row_with_squares
from pentacade.shell.ui.prompts import control_hint, draw_hints
from pentacade.shell.ui.widgets import Button, Widget

_MODES = (CLASSIC, ENDLESS, DUO)
"""In the order of their buttons."""
_MARGIN = 20
_LOGO_WIDTH, _LOGO_HEIGHT = 860, 290
_PANEL_HEIGHT = 560
_HEIGHT_FOR_A_TABLE, _WIDTH_FOR_A_TABLE = 900, 1160
"""A smaller display leaves the best pilots to the top ten's button."""
_PLAY_HEIGHT = 92
_MENU_HEIGHT = _PLAY_HEIGHT + GAP + column_height(2)
_METEORS = ((0.12, 0.55, 9.0), (0.5, 0.35, 13.0), (0.8, 0.75, 7.0), (1.15, 0.45, 11.0))
"""Where each enters along the top, its size, and the seconds that it takes to cross."""
_STEERING = {
    Device.PAD: N_("Steer with the stick."),
    Device.TOUCH: N_("Drag anywhere to steer."),
}
"""Keys are shown as caps, as they are bound."""
_GOALS = {
    CLASSIC: N_("Last three minutes on three lives."),
    ENDLESS: N_("Outlast splitters, comets and giants."),
    DUO: N_("Share three lives, and a tether that cuts."),
}
_LESSONS = (
    ("graze", 0.7, N_("Skim past asteroids to chain bonuses.")),
    ("power/slime", 1.0, N_("Slime slows them for ten seconds.")),
    ("power/shield", 1.0, N_("The shield smashes them for ten seconds.")),
)


class Title(GameMenu):
    """The title of Asteroid Alley. Its table shows the mode in focus, or else the last flown."""

    name = "title"
    music = "title"

    def __init__(self, context: GameContext, mode: str | None = None) -> None:
        super().__init__(context)
        self._stars = Stars()
        self._last_mode = mode or context.requested_mode or CLASSIC
        self.focus = _MODES.index(self._last_mode)

    @property
    def _mode(self) -> str:
        return _MODES[self.focus] if self.focus < len(_MODES) else self._last_mode

    def back(self) -> None:
        self.context.leave()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._stars.update(elapsed_s * 3)

    def widgets(self) -> list[Widget]:
        context, area = self.context, self._areas()[1]
        play = Button(_("Play"), lambda: begin_run(context, CLASSIC), "icon/play")
        play.box = area._replace(height=_PLAY_HEIGHT)
        modes = [
            Button(_("Endless"), lambda: begin_run(context, ENDLESS), "icon/clock"),
            two_players_button(context, lambda: begin_run(context, DUO)),
        ]
        others = [top_ten_button(context, self._last_mode), *closing_buttons(context)]
        line = area._replace(top=play.box.bottom + GAP, height=TOUCH_SIZE)
        return [
            play,
            *row(modes, line),
            *row_with_squares(daily_button(context), others, line.moved(0, TOUCH_SIZE + GAP)),
        ]

    def draw_back(self, canvas: Canvas) -> None:
        crest, menu, lessons, table = self._areas()
        self._draw_space(canvas)
        size = min(crest.width / _LOGO_WIDTH, crest.height / _LOGO_HEIGHT, 1.1)
        canvas.sprite("title/logo", crest.x, crest.y, size * ease_out_back(self.age_s / 0.5))
        if not self.stage.portrait:
            self._draw_rocket(canvas, crest, menu)
        self._draw_lessons(canvas, lessons)
        if table.height:
            self._draw_table(canvas, table)

    def _areas(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The boxes of the logo, the buttons, the instructions and the table."""
        box = self.stage.box.grown(-_MARGIN)
        if self.stage.portrait:
            box = box.grown(min(760 - box.width, 0) / 2, 0)
            spare = box.height - _MENU_HEIGHT - 3 * GAP
            shares = (0.24, 0.46, 0.3) if spare >= _HEIGHT_FOR_A_TABLE else (0.26, 0.74, 0)
            crest = box._replace(height=spare * shares[0])
            lessons = box._replace(top=crest.bottom + GAP, height=spare * shares[1])
            table = box._replace(top=lessons.bottom + GAP, height=spare * shares[2])
            return crest, box._replace(top=table.bottom + GAP, height=_MENU_HEIGHT), lessons, table
        box = box.grown(min(1540 - box.width, 0) / 2, min(860 - box.height, 0) / 2)
        low = box.height < _PANEL_HEIGHT + 200
        has_table = box.width >= _WIDTH_FOR_A_TABLE
        side, height = (
            box.width * (0.3 if has_table else 0.48),
            box.height if low else _PANEL_HEIGHT,
        )
        lessons = Rect(box.left, box.bottom - height, side, height)
        menu = Rect(
            lessons.right + _MARGIN,
            box.bottom - _MENU_HEIGHT,
            box.width - (2 if has_table else 1) * (side + _MARGIN),
            _MENU_HEIGHT,
        )
        crest = box._replace(height=box.height - height)
        if low:  # the panels take the whole height, and the logo goes between them
            crest = menu._replace(top=box.top, height=(menu.top - box.top) / 2)
        return (
            crest,
            menu,
            lessons,
            lessons._replace(left=box.right - side) if has_table else Rect(),
        )

    def _draw_space(self, canvas: Canvas) -> None:
        window = self.stage.window
        canvas.cover("title/sky", window)
        self._stars.draw(canvas, window)
        if not self.stage.portrait:
            canvas.sprite("planet-1", window.right - 170, window.top + window.height * 0.17, 0.8)
        for start, size, crossing_s in _METEORS:
            fallen = (self.age_s / crossing_s + start) % 1 * (window.height + 500) - 200
            x = window.left + window.width * start - fallen * math.tan(math.radians(28))
            draw_meteor(canvas, x, window.top + fallen, size, 118, self.age_s + start)

    def _draw_rocket(self, canvas: Canvas, crest: Rect, menu: Rect) -> None:
        size, heading = min((menu.top - crest.bottom) / 125, 2.5), -28 + 4 * wave(self.age_s, 3.1)
        x, y = (
            menu.x + 30 * size,
            (crest.bottom + menu.top) / 2 - 14 * size + 7 * wave(self.age_s, 2.3),
        )
        draw_flame(canvas, x, y, size, heading, 1, self.age_s)
        canvas.sprite("title/rocket", x, y, size, angle=heading + 90)

    def _draw_panel(self, canvas: Canvas, box: Rect, heading: str) -> Rect:
        """Draw a panel with a heading, and give the room under that."""
        canvas.panel("ui/panel", box)
        style = look.readout(26, look.CYAN)
        canvas.text(heading.upper(), box.x, box.top + 50, style, width=box.width - 80)
        return Rect(box.left + 30, box.top + 76, box.width - 60, box.height - 106)

    def _draw_lessons(self, canvas: Canvas, box: Rect) -> None:
        room = self._draw_panel(canvas, box, _("How to play"))
        lessons = [("rocket/plain", 0.58, _STEERING.get(self.context.devices.last, ""))]
        lessons += [("rock/0-0", 0.6, _GOALS[self._mode]), *_LESSONS]
        step, roomy = room.height / len(lessons), room.width > 380
        style = look.THEME.body(0.87 if roomy else 0.76)
        for line, (icon, size, lesson) in enumerate(lessons):
            y = room.top + (line + 0.5) * step
            if icon == "graze":
                canvas.sprite("rocket/plain", room.left + 26, y, 0.42)
                canvas.sprite(icon, room.left + 28, y, size, tint=look.GOLD)
            else:
                canvas.sprite(icon, room.left + 32, y, size)
            if not lesson:
                label = _("Steer") if roomy else ""
                steer = control_hint(self.context.bindings, label, "left", "up", "down", "right")
                draw_hints(canvas, self.context, [steer], room.left + 76, y)
                continue
            text, width = _(lesson), room.width - 80
            height = paragraph_height(self.context.assets.bundle, text, style, width)
            canvas.paragraph(text, Rect(room.left + 76, y - height / 2, width, height), style, LEFT)

    def _draw_table(self, canvas: Canvas, box: Rect) -> None:
        heading = _("Best pilots: {mode}").format(mode=_(look.MODE_NAMES[self._mode]))
        room = self._draw_panel(canvas, box, heading)
        entries = self.context.scores(self._mode).entries()
        places = max(min(int(room.height // 40), PLACES), 1)
        if entries:
            draw_scores(canvas, look.THEME, room, entries, places=places)
            return
        size = min(room.height / 260, 1.2)
        with canvas.moved(room.x, room.y - 30 * size, size):
            draw_pilot(canvas, "calm")
        dare, style = _("No scores yet. Be the first!"), look.THEME.body(0.87, look.THEME.quiet)
        canvas.text(dare, room.x, room.y + 78 * size + 4, style, width=room.width)
