"""After the last level: the baker among the customers, under every bread baked on the way."""

import math

from pentacade.games.bread.orders import CUSTOMERS, ORDERS, portrait_of
from pentacade.games.bread.screens.common import BreadMenu, draw_baker, draw_ground
from pentacade.games.bread.screens.recipes import RecipeBook
from pentacade.games.bread.view import bursts
from pentacade.games.bread.view.look import THEME
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, ease_out_back, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.effects.particles import Particles
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.layout import row
from pentacade.shell.ui.widgets import Button, Widget

_FIREWORK_EVERY_S = 1.1
_FLOOR = 130
_BREAD_STEP, _ROW_STEP = 170, 125


class Ending(BreadMenu):
    """The last screen of a campaign, with its totals."""

    name = "ending"
    tells_a_story = True
    input_delay_s = 0.6

    def __init__(self, context: GameContext) -> None:
        super().__init__(context)
        self._particles = Particles(context.chance)
        self._book = self.progress.book.breads
        self._breads = [bread.id for bread in self._book if bread.id in self.progress.breads]
        self._fireworks = 0
        context.audio.play("ui/record")
        context.audio.duck(2.5)

    def widgets(self) -> list[Widget]:
        context, box = self.context, self.stage.box
        buttons = [
            Button(
                _("Recipes"), lambda: context.screens.go(lambda: RecipeBook(context)), "icon/star"
            ),
            Button(_("Quit to title"), self.back, "icon/back"),
        ]
        return [
            *row(buttons, Rect.around(box.x, box.bottom - 56, min(600, box.width - 48), TOUCH_SIZE))
        ]

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._particles.update(elapsed_s)
        if self.age_s > self._fireworks * _FIREWORK_EVERY_S:
            self._fireworks += 1
            box = self.stage.box
            self._particles.burst(
                bursts.SPRINKLES, box.width * self.context.chance.uniform(0.1, 0.9), box.y
            )

    def draw_back(self, canvas: Canvas) -> None:
        box, progress = self.stage.box, self.progress
        world = progress.entries[-1].world
        self.draw_scenery(canvas, world)
        self._particles.draw(canvas)
        floor = box.bottom - _FLOOR
        draw_ground(canvas, self.stage.window._replace(top=floor), world, 1.25)
        style = THEME.over_picture(2.3, "title")._replace(colour=THEME.heading)
        canvas.text(
            _("The whole town is fed!"),
            box.x,
            74,
            style,
            width=box.width - 60,
            scale=ease_out_back(self.age_s / 0.5),
        )
        flavourings = [
            found for entry in progress.entries for found in progress.flavourings(entry).values()
        ]
        times = [progress.best_ticks(entry) for entry in progress.entries]
        if all(times):
            words = _(
                "{known} of {breads} recipes · {found} of {hidden} flavourings · {time} in all"
            )
        else:  # a level that was assisted or skipped has no time
            words = _("{known} of {breads} recipes · {found} of {hidden} flavourings")
        tally = words.format(
            known=len(self._breads),
            breads=len(self._book),
            found=sum(flavourings),
            hidden=len(flavourings),
            time=clock_time(sum(times), hundredths=False),
        )
        width = min(canvas.text_width(tally, THEME.body(0.95)), box.width - 80)
        strip = Rect.around(box.x, 148, width + 48, 54)
        canvas.panel("ui/strip", strip)
        canvas.text(tally, strip.x, strip.y, THEME.body(0.95), width=width + 1)
        self._draw_feast(canvas, Rect(0, strip.bottom, box.width, floor - strip.bottom))

    def _draw_feast(self, canvas: Canvas, room: Rect) -> None:
        """The breads float over the baker in arching rows, with a faint shadow for each unbaked."""
        columns = max(4, math.ceil(len(self._book) / 6)) if self.stage.portrait else 10
        rows = [self._book[n : n + columns] for n in range(0, len(self._book), columns)]
        width, height = columns * _BREAD_STEP + 40, len(rows) * _ROW_STEP + 335
        size = min(room.width / width, room.height / height)
        mystery = THEME.over_picture(1.4, "title")
        with canvas.moved(room.x, room.bottom + 2, size):
            canvas.sprite("menu/rays", 0, -170, 1.1, angle=self.age_s * 10, alpha=0.5)
            canvas.sprite("title/wreath", 0, -6, 1.1)
            draw_baker(canvas, 0, 0, 1.7, True, self.age_s)
            if not self.progress.pack:
                self._draw_customers(canvas, width)
            for line, breads in enumerate(rows):
                for place, bread in enumerate(breads):
                    x = (place - (len(breads) - 1) / 2) * _BREAD_STEP
                    y = (x / 70) ** 2 - 385 - line * _ROW_STEP + 6 * wave(self.age_s + x / 500, 2)
                    popped = ease_out_back(
                        (self.age_s - 0.4 - (line * columns + place) * 0.1) / 0.3
                    )
                    if bread.id in self._breads:
                        canvas.sprite(f"bread/{bread.id}", x, y, popped)
                    else:
                        canvas.sprite(f"bread/{bread.id}", x, y, 0.7 * popped, tint=0, alpha=0.3)
                        canvas.text("?", x, y, mystery, scale=popped, alpha=0.5)

    def _draw_customers(self, canvas: Canvas, width: float) -> None:
        """On both sides of the baker. Those whose every order was filled jump for joy."""
        owed = {
            ORDERS[each.id].customer
            for each in self.progress.entries
            if not self.progress.is_filled(each)
        }
        across = 2 if self.stage.portrait else len(CUSTOMERS) // 2
        step = min(130, (width / 2 - 170) / across)
        for number, customer in enumerate(CUSTOMERS):
            tier, place = divmod(number // 2, across)
            x, y = (-1) ** number * (170 + (place + 0.5) * step), -60.0 - tier * 106
            if customer not in owed:
                y -= 22 * abs(wave(self.age_s + number * 0.13, 1))
            canvas.sprite(portrait_of(customer, customer not in owed), x, y, 0.95)
