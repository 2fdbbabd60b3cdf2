"""The front door: a poster for each game, and a strip that tells of the chosen one."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pentacade.shell.arcade.daily import DailyList
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect, ease_out, wave
from pentacade.shell.draw.stage import TOUCH_SIZE, Stage
from pentacade.shell.game import Game, Progress
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Capability
from pentacade.shell.host.requests import Quit
from pentacade.shell.screens.card import POSTER, draw_icon, draw_logo, draw_poster
from pentacade.shell.screens.settings import SettingsDialog
from pentacade.shell.screens.trophies import trophies_button
from pentacade.shell.texts import _, catalogue_in_use
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.layout import GAP, grid
from pentacade.shell.ui.menu import Menu
from pentacade.shell.ui.prompts import Hint, draw_hints
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.theme import SHELL_THEME
from pentacade.shell.ui.widgets import Button, Card, Look, Widget, draw_bar

_POSTER_GAP = 24
_LEAST_SCALE_FOR_GENRE = 0.85
_MARGIN, _PLAY_ROOM = 36, 272
_MIN_WIDTH_FOR_PROGRESS = 1150
"""In a narrower strip the blurb needs its room, and the posters' badges tell of progress."""


class _Layout(NamedTuple):
    header: Rect
    shelf: Rect
    strip: Rect
    roomy: bool


class Launcher(Menu):
    """The first screen, from which a game is chosen."""

    name = "launcher"
    music = "launcher"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def __init__(
        self, context: Context, games: Sequence[GameContext], last_played: GameContext | None
    ) -> None:
        super().__init__(context)
        self._games = games
        self.focus = self._chosen = games.index(last_played) if last_played else 0
        self._progress: dict[str, Progress] = {}
        self._catalogue = catalogue_in_use()

    def widgets(self) -> list[Widget]:
        layout = _lay_out(self.stage)
        if self.focus < len(self._games):
            self._chosen = self.focus
        posters = [
            Card(_(each.game.title), each.open, paint=partial(self._paint, place))
            for place, each in enumerate(self._games)
        ]
        _shelve(posters, layout.shelf)
        strip, size = layout.strip, (240, TOUCH_SIZE)
        y = strip.bottom - 60 if self.stage.portrait else strip.y
        box = Rect.around(strip.right - 144, y, *size)
        play = Card(_("Play"), posters[self._chosen].on_press, box=box, paint=_paint_play)
        return [*posters, play, *self._daily_buttons(), *self._corner_buttons()]

    def on_top(self) -> None:
        self._read_progress()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        is_imported = not self.context.storage.settled
        if is_imported or self._catalogue is not catalogue_in_use():
            self._read_progress()

    def _read_progress(self) -> None:
        self._catalogue = catalogue_in_use()
        self._progress = {each.game.id: each.game.progress(each.save) for each in self._games}

    def back(self) -> None:
        """Move the focus to Quit without pressing it, since people tap Esc to leave a game."""
        if self.context.can(Capability.QUIT):
            self.focus = len(self.widgets()) - 1

    def draw_back(self, canvas: Canvas) -> None:
        stage, layout = self.stage, _lay_out(self.stage)
        canvas.cover("launcher/backdrop", stage.window)
        header, logo = layout.header, canvas.sprites["launcher/logo"]
        scale = min(header.height / logo.height, header.width / logo.width, 1.1)
        canvas.sprite(logo, header.x, header.y + 3 * wave(self.age_s, 5), scale)
        self._draw_strip(canvas, layout.strip, self._games[self._chosen].game)
        if layout.roomy and self.context.screens.top is self:
            y = (layout.strip.bottom + stage.height) / 2
            choose = Hint(_("Choose"), ("ArrowLeft", "ArrowRight"), ("PadLeft", "PadRight"))
            is_on_a_poster = self.focus < len(self._games)
            action = _("Play") if is_on_a_poster else self.widgets()[self.focus].label
            press = Hint(action, ("Enter",), ("PadA",))
            draw_hints(canvas, self.context, (choose, press), layout.strip.left + 10, y)
            fullscreen = Hint(_("Fullscreen"), ("F11",), ())
            if self.context.can(Capability.FULLSCREEN):
                draw_hints(canvas, self.context, (fullscreen,), layout.strip.right - 10, y, RIGHT)

    def _daily_buttons(self) -> list[Widget]:
        context = self.context
        if not any(each.game.daily_mode for each in self._games):
            return []
        box = Rect(_MARGIN, 22, 200, TOUCH_SIZE)
        return [
            Button(
                _("Daily"),
                lambda: context.screens.push(DailyList(context, self._games)),
                "icon/calendar",
                box=box,
            )
        ]

    def _corner_buttons(self) -> list[Widget]:
        context = self.context
        settings = Button(
            _("Settings"),
            lambda: context.screens.push(SettingsDialog(context, self._games)),
            "icon/settings",
        )
        buttons: list[Widget] = [settings]
        if any(each.game.trophies for each in self._games):
            buttons.insert(0, trophies_button(context, self._games))
        if context.can(Capability.QUIT):
            buttons.append(Button(_("Quit"), lambda: context.ask(Quit()), "icon/quit"))
        width = len(buttons) * (TOUCH_SIZE + GAP) - GAP
        return grid(buttons, Rect(self.stage.width - _MARGIN - width, 22, width), len(buttons))

    def _paint(self, place: int, canvas: Canvas, box: Rect, look: Look) -> None:
        game = self._games[place].game
        accent = game.theme.accent
        arrived = ease_out((self.age_s - 0.05 * place) / 0.35)
        y = box.y + 50 * (1 - arrived) - look.lift * (6 + 3 * wave(self.age_s, 2.4))
        scale = box.width / POSTER.width
        has_genre = scale > _LEAST_SCALE_FOR_GENRE
        with canvas.moved(box.x, y, scale * (1 + 0.07 * look.lift)), canvas.faded(arrived):
            if look.lift > 0.01:
                canvas.panel("ui/card-glow", POSTER.grown(50), alpha=look.lift, tint=accent)
            draw_poster(canvas, game)
            draw_logo(canvas, game, 0, POSTER.bottom - (78 if has_genre else 58))
            frame = "ui/card-frame-focus" if place == self._chosen else "ui/card-frame"
            canvas.panel(frame, POSTER, tint=accent)
        if has_genre:  # outside the zoom, or it would be rendered anew at every size on the way
            y += (POSTER.bottom - 30) * scale * (1 + 0.07 * look.lift)
            style = SHELL_THEME.body(0.72 * scale)
            canvas.text(_(game.genre), box.x, y, style, width=box.width - 16, alpha=arrived)
        with canvas.faded(arrived):
            self._paint_badges(self._games[place], canvas, box.moved(0, -22 * look.lift * scale))

    def _paint_badges(self, shelved: GameContext, canvas: Canvas, poster: Rect) -> None:
        """Draw how far the player has come, or how today's challenge stands."""
        game, daily = shelved.game, shelved.daily
        fraction = self._progress[game.id].fraction
        if game.daily_mode:
            icon = "icon/tick" if daily.played else "icon/calendar"
            text = game.score_text(daily.best) if daily.played else _("Daily")
        elif fraction:
            icon, text = "icon/star", _("{percent}%").format(percent=int(fraction * 100))
        else:
            return
        style = SHELL_THEME.body(0.66)
        badge = Rect(poster.left + 10, poster.top + 10, canvas.text_width(text, style) + 52, 36)
        canvas.panel("ui/key", badge)
        canvas.sprite(icon, badge.left + 21, badge.y - 2, 0.5, tint=game.theme.accent)
        canvas.text(text, badge.left + 39, badge.y - 2, style, LEFT)

    def _draw_strip(self, canvas: Canvas, strip: Rect, game: Game) -> None:
        """Draw the game's icon, title, blurb and progress, as far as there is room."""
        theme, portrait = SHELL_THEME, self.stage.portrait
        canvas.panel("ui/strip", strip)
        left = strip.left + 144
        right = strip.right if portrait else strip.right - _PLAY_ROOM
        if portrait:
            self._draw_progress(canvas, game, strip.left + 30, strip.bottom - 60, strip.width - 320)
        elif strip.width >= _MIN_WIDTH_FOR_PROGRESS:
            right -= (bar_width := min(290, strip.width * 0.2)) + 24
            self._draw_progress(canvas, game, right, strip.y, bar_width)
        width = right - left - 24
        for scale in 0.78, 0.66:
            blurb = theme.body(scale)
            height = 44 + paragraph_height(self.context.assets.bundle, _(game.blurb), blurb, width)
            if portrait or height < strip.height:
                break
        top = strip.top + 16 if portrait else strip.y - height / 2
        draw_icon(canvas, game, strip.left + 74, top + height / 2)
        heading = theme.body(1.15, game.theme.accent)
        canvas.text(_(game.title), left, top + 22, heading, LEFT, width=width)
        canvas.paragraph(_(game.blurb), Rect(left, top + 44, width), blurb, LEFT)

    def _draw_progress(
        self, canvas: Canvas, game: Game, left: float, y: float, width: float
    ) -> None:
        (text, fraction), style = self._progress[game.id], SHELL_THEME.body(0.75, SHELL_THEME.quiet)
        canvas.text(text, left, y if fraction is None else y - 17, style, LEFT, width=width)
        if fraction is not None:
            draw_bar(canvas, Rect(left, y + 6, width, 20), fraction, game.theme.accent)


def _paint_play(canvas: Canvas, box: Rect, look: Look) -> None:
    """Draw the Play button. It is always lit, since Enter presses it, and glows with the focus."""
    if look.lift > 0.01:
        canvas.panel("ui/card-glow", box.grown(46), alpha=look.lift, tint=look.theme.accent)
    Button(_("Play"), lambda: None, "icon/play", box=box).draw(canvas, look._replace(focused=True))


def _lay_out(stage: Stage) -> _Layout:
    roomy = stage.height >= 840 and not stage.portrait
    width = min(stage.width - 2 * _MARGIN, 1528)
    left = (stage.width - width) / 2
    if stage.portrait:
        header, strip_height = Rect(left, 104, width, 130), 270
    else:
        header = Rect.around(
            stage.width / 2, 84 if roomy else 56, width - 440, 120 if roomy else 84
        )
        strip_height = 124
    strip = Rect(left, stage.height - strip_height - (76 if roomy else 16), width, strip_height)
    gap = 34 if roomy or stage.portrait else 20
    shelf = Rect(left, header.bottom + gap, width, strip.top - header.bottom - 2 * gap)
    return _Layout(header, shelf, strip, roomy)


def _shelve(posters: list[Card], shelf: Rect) -> None:
    """Place the posters in as many rows as lets them be largest."""

    def scale_in(columns: int) -> float:
        rows = -(-len(posters) // columns)
        across = (shelf.width - (columns - 1) * _POSTER_GAP) / (columns * POSTER.width)
        return min(across, (shelf.height - (rows - 1) * _POSTER_GAP) / (rows * POSTER.height), 1.1)

    columns = max(range(len(posters), 0, -1), key=scale_in)
    scale, rows = scale_in(columns), -(-len(posters) // columns)
    width = columns * (POSTER.width * scale + _POSTER_GAP) - _POSTER_GAP
    height = rows * (POSTER.height * scale + _POSTER_GAP) - _POSTER_GAP
    area = Rect.around(shelf.x, shelf.y, width, height)
    grid(posters, area, columns, POSTER.height * scale, _POSTER_GAP)
