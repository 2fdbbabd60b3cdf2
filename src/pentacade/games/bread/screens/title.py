"""The title screen."""

import math
from functools import cached_property

from pentacade.games.bread.names import FOODS
from pentacade.games.bread.rules.layout import Sort
from pentacade.games.bread.screens.common import BreadMenu, draw_ground, play_level
from pentacade.games.bread.screens.recipes import RecipeBook
from pentacade.games.bread.screens.town import level_select
from pentacade.games.bread.view.look import THEME
from pentacade.games.bread.view.things import draw_oven
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, ease_out_back, wave
from pentacade.shell.game.pack import Branding
from pentacade.shell.screens.titles import closing_buttons
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import GAP, column_height, grid
from pentacade.shell.ui.widgets import Button, Widget

_MENU_WIDTH, _PLAY_HEIGHT = 580, 92
_MENU_HEIGHT = _PLAY_HEIGHT + GAP + column_height(2)
_LOGO_WIDTH = 1000
_JUGGLED = ("flour", "strawberry", "egg", "milk", "butter")


class Title(BreadMenu):
    """The title of Breadwinner, or of a pack."""

    name = "title"

    def back(self) -> None:
        self.context.leave()

    def widgets(self) -> list[Widget]:
        context, progress, area = self.context, self.progress, self._menu_area()
        under_way = 0 < progress.won_count < len(progress.entries)
        play = Button(
            _("Continue") if under_way else _("Play"),
            lambda: play_level(context, progress.suggested),
            "icon/play",
            box=area._replace(height=_PLAY_HEIGHT),
        )
        others = [
            Button(
                _("Levels"), lambda: context.screens.go(lambda: level_select(context)), "icon/map"
            ),
            Button(
                _("Recipes"), lambda: context.screens.go(lambda: RecipeBook(context)), "icon/star"
            ),
            *closing_buttons(context),
        ]
        return [play, *grid(others, area.moved(0, _PLAY_HEIGHT + GAP), 2)]

    def draw_back(self, canvas: Canvas) -> None:
        stage, time_s, area = self.stage, self.age_s, self._menu_area()
        box = stage.box
        self.draw_scenery(canvas, "bakery")
        size = (
            min(box.width / 620, 1.2) if stage.portrait else min(box.height / 900, box.width / 1600)
        )
        floor = box.bottom - 130 * size
        draw_ground(canvas, stage.window._replace(top=floor), "bakery", 1.25 * size)
        aside = box.width / 4 if stage.portrait else (box.width + area.width) / 4
        draw_oven(
            canvas, box.x + aside, floor + 2, True, time_s, (1.15 if stage.portrait else 1.7) * size
        )
        with canvas.moved(box.x - aside, floor + 2, (0.68 if stage.portrait else 1) * size):
            _draw_juggler(canvas, self._juggled, time_s)
        scale = min((box.width - 40) / _LOGO_WIDTH, area.top / 370, 1.25)
        y = area.top / 2 + 50 * scale + 4 * wave(time_s, 3.2)
        branding, popped = self.progress.home.pack.branding, scale * ease_out_back(time_s / 0.5)
        if branding.title or branding.logo:
            with canvas.moved(box.x, y - 74 * scale, popped or 0.01):
                _draw_own_logo(canvas, branding)
            self._draw_credit(canvas)
        else:
            canvas.sprite("title/logo", box.x, y, popped)
        if byline := self._byline(branding):
            canvas.text(byline, box.x, area.top - 28, THEME.over_picture(0.85), width=area.width)

    @cached_property
    def _juggled(self) -> list[str]:
        """A pack's own food comes first."""
        levels = (entry.level for entry in self.progress.entries if self.progress.pack)
        items = (item for level in levels for item in level.layout.items)
        foods = (item.kind for item in items if item.sort in (Sort.INGREDIENT, Sort.FLAVOURING))
        own = (kind for kind in foods if kind not in FOODS)
        return list(dict.fromkeys([*own, *_JUGGLED]))[: len(_JUGGLED)]

    def _byline(self, branding: Branding) -> str:
        if branding.author:
            return _("By {author}").format(author=branding.author)
        if self.progress.pack and not (branding.title or branding.logo):
            return _("Level pack: {name}").format(name=self.progress.pack.resolve().name)
        return ""

    def _draw_credit(self, canvas: Canvas) -> None:
        box, words, style = self.stage.box, _("Made with Pentacade"), THEME.body(0.75)
        strip = Rect.around(box.x, box.bottom - 40, canvas.text_width(words, style) + 48, 48)
        canvas.panel("ui/strip", strip)
        canvas.text(words, strip.x, strip.y, style)

    def _menu_area(self) -> Rect:
        box = self.stage.box
        width = min(_MENU_WIDTH, box.width - 48)
        top = box.height * 0.3 if self.stage.portrait else box.height * 0.79 - _MENU_HEIGHT
        return Rect(box.x - width / 2, top, width, _MENU_HEIGHT)


def _draw_own_logo(canvas: Canvas, branding: Branding) -> None:
    if branding.logo and "title/own-logo" in canvas.sprites:
        canvas.sprite("title/own-logo", 0, 0, 0.9)
    else:
        style = THEME.over_picture(4.4, "title")._replace(colour=THEME.heading, outline=10)
        canvas.text(branding.title, 0, 20, style, width=_LOGO_WIDTH)


def _draw_juggler(canvas: Canvas, foods: list[str], time_s: float) -> None:
    canvas.sprite("shadow", 0, 0, 2.2)
    breath = 0.012 * wave(time_s, 0.6)
    canvas.sprite("baker/cheer-0", 0, 0, 2, stretch_x=1 + breath, stretch_y=1 - breath)
    for number, food in enumerate(foods):
        flown = (time_s / 3 + number / len(_JUGGLED)) % 1
        x, y = 150 * math.cos(math.pi * flown), -170 - 225 * math.sin(math.pi * flown)
        size = 1.25 * ease_out_back(min(flown, 1 - flown) * 10)
        canvas.sprite("fx/glow", x, y, size, alpha=0.5, tint=THEME.heading)
        canvas.sprite(f"food/{food}", x, y, size, angle=180 - 360 * flown)
