"""After a win: the bread is baked, and the results are shown beside it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pentacade.games.bread import names
from pentacade.games.bread.campaign import LevelEntry
from pentacade.games.bread.progress import Earned, flavourings_in
from pentacade.games.bread.proofs.my_levels import medal_times_in
from pentacade.games.bread.rules.layout import Sort
from pentacade.games.bread.rules.recipes import Bread
from pentacade.games.bread.rules.world import STARTING_LIVES
from pentacade.games.bread.screens import kitchen
from pentacade.games.bread.screens.common import BreadMenu, draw_ground, play_level
from pentacade.games.bread.screens.ending import Ending
from pentacade.games.bread.view.look import THEME
from pentacade.games.bread.view.things import draw_flavouring
from pentacade.shell.campaign.medals import Medal, medal_for
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_in_out, ease_out_back, lerp, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.host.events import HostEvent, PointerDown, Pressed
from pentacade.shell.play.run_dialog import run_button
from pentacade.shell.texts import _, clock_time, number
from pentacade.shell.ui.layout import GAP, row
from pentacade.shell.ui.prompts import control_hint, draw_hints
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.bread.screens.play import BreadPlay

_PANEL_WIDTH, _PANEL_HEIGHT, _PADDING = 590, 630, 42
_LEAST_PANEL_HEIGHT, _LEAST_PADDING = 486, 24
_LEAST_KITCHEN_HEIGHT = 400
_MAX_LINES = 5
_SLIDE_S = 0.4
_MEDAL_AFTER_S, _MUSIC_AFTER_S = 0.8, 1.8
_MAX_FLAVOURINGS = 5


class Baking(BreadMenu):
    """The results of a won level, beside the kitchen."""

    name = "baking"
    music = None

    def __init__(self, play: "BreadPlay", earned: Earned) -> None:
        super().__init__(play.context, play.own)
        self._play = play
        self._earned = earned
        self._world = world = play.run.world
        foods = [*world.layout.items_of(Sort.INGREDIENT), *world.layout.items_of(Sort.FLAVOURING)]
        self._foods = list(dict.fromkeys(item.kind for item in foods if world.has(item)))
        jingle = "new-recipe" if earned.new_recipe else ""
        self._bread = play.briefing.book.bread_of(world)
        self._kitchen = kitchen.Kitchen(
            play.context, self._foods or ["flour"], self._bread.id, jingle
        )

    def handle(self, event: HostEvent) -> None:
        if self._kitchen.done_s >= _SLIDE_S:
            super().handle(event)
        elif isinstance(event, Pressed | PointerDown):
            self._kitchen.hurry()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        was_pinned = self._kitchen.done_s >= _MEDAL_AFTER_S
        self._kitchen.update(elapsed_s)
        if self._earned.new_medal and not was_pinned and self._kitchen.done_s >= _MEDAL_AFTER_S:
            self.context.audio.play("checkpoint")
        if self._kitchen.done_s > _MUSIC_AFTER_S:
            self.context.audio.music("title")

    def back(self) -> None:
        if self._play.briefing.entry:
            self._play.choose_level()
        else:
            self._play.leave()

    def widgets(self) -> list[Widget]:
        if self._kitchen.done_s < 0:
            return []
        inner = self.panel_box().grown(-self._padding)
        lower = inner._replace(top=inner.bottom - TOUCH_SIZE, height=TOUCH_SIZE)
        upper = lower.moved(0, -TOUCH_SIZE - GAP)
        again = Button(_("Play again"), self._play.restart, "icon/restart")
        if not (entry := self._play.briefing.entry):
            return [
                *row([again, run_button(self._play)], upper),
                *row([*self._play.keep_buttons(), self._play.leave_button()], lower),
            ]
        onward = _("Next level") if self.progress.after(entry) else _("Continue")
        first = Button(onward, self._go_on, "icon/play")
        levels = Button(_("Levels"), self.back, "icon/map")
        return [*row([first, again], upper), *row([levels, run_button(self._play)], lower)]

    def draw_back(self, canvas: Canvas) -> None:
        stage, world = self.stage, self._play.briefing.level.world
        self.draw_scenery(canvas, world, shade=0.2)
        x, floor, size = self._kitchen_place()
        canvas.fill(stage.window._replace(top=floor + 100 * size), THEME.ground)
        draw_ground(canvas, stage.window._replace(top=floor), world, 1.25 * size)
        with canvas.moved(x, floor + 2, size):
            self._kitchen.draw(canvas)
            self._draw_customer(canvas)
        if self._kitchen.done_s >= 0:
            self._draw_results(canvas, self.panel_box())
        else:
            skip = control_hint(self.context.bindings, _("Skip"), "jump")
            draw_hints(canvas, self.context, [skip], stage.box.right - 28, 44, RIGHT)

    @property
    def _ordered(self) -> Bread | None:
        entry = self._play.briefing.entry
        return self.progress.ordered_bread(entry) if entry and self._play.briefing.order else None

    def _draw_customer(self, canvas: Canvas) -> None:
        """Over the baker, thinking of the bread that was ordered until it comes."""
        if (order := self._play.briefing.order) and (ordered := self._ordered):
            is_glad = self._kitchen.done_s >= _SLIDE_S and ordered == self._bread
            x, y = -340, -420 - (26 * abs(wave(self.age_s, 0.9)) if is_glad else 0)
            canvas.sprite(order.portrait(is_glad), x, y, 1.5)
            canvas.sprite("hud/bubble", x, y - 170, 1.5)
            if is_glad:
                canvas.sprite("hud/heart", x, y - 170, 1.7 + 0.15 * wave(self.age_s, 0.6))
            else:
                canvas.sprite(f"bread/{ordered.id}", x, y - 170, 0.66)

    def _go_on(self) -> None:
        context, entry, lives = self.context, self._play.briefing.entry, self._world.lives
        if entry and (following := self.progress.after(entry)):
            play_level(context, following, {"lives": lives} if lives > STARTING_LIVES else None)
        else:
            context.screens.go(lambda: Ending(context))

    @property
    def _slid(self) -> float:
        return ease_in_out(self._kitchen.done_s / _SLIDE_S)

    @property
    def _roominess(self) -> float:
        """From 0 in the lowest panel to 1 in a whole one. A low one gives up its margins first."""
        spare = self._panel_at_rest().height - _LEAST_PANEL_HEIGHT
        return clamp(spare / (_PANEL_HEIGHT - _LEAST_PANEL_HEIGHT))

    @property
    def _padding(self) -> float:
        return lerp(_LEAST_PADDING, _PADDING, self._roominess)

    def loaf_box(self) -> Rect:
        x, floor, size = self._kitchen_place()
        return Rect(*(side * size for side in kitchen.LOAF)).moved(x, floor)

    def line_step(self) -> float:
        """From one line of the results to the next."""
        inner = self.panel_box().grown(-self._padding - 8)
        return (inner.height - self._heading_height - 2 * TOUCH_SIZE - GAP - 22) / (_MAX_LINES - 1)

    @property
    def _heading_height(self) -> float:
        return lerp(92, 124, self._roominess)

    def _kitchen_place(self) -> tuple[float, float, float]:
        """The middle of its floor, and its scale."""
        room = self._kitchen_room()
        size = min(room.width / kitchen.WIDTH, room.height / (kitchen.HEIGHT + 110))
        return room.x, room.bottom - 110 * size, size

    def _kitchen_room(self) -> Rect:
        box = self.stage.box
        if self.stage.portrait:
            return box._replace(height=lerp(box.height, self._panel_at_rest().top + 30, self._slid))
        return box._replace(width=lerp(box.width, self._panel_at_rest().left, self._slid))

    def _panel_at_rest(self) -> Rect:
        box = self.stage.box
        width = min(_PANEL_WIDTH, box.width - 24)
        if self.stage.portrait:
            height = clamp(box.height - _LEAST_KITCHEN_HEIGHT, _LEAST_PANEL_HEIGHT, _PANEL_HEIGHT)
            return Rect(box.x - width / 2, box.bottom - 10 - height, width, height)
        spare = max(box.width - width - kitchen.WIDTH * min(box.height / 810, 1.1), 48)
        height = min(_PANEL_HEIGHT, box.height - 28)
        return Rect(box.right - width - spare / 2, box.y - height / 2 + 8, width, height)

    def panel_box(self) -> Rect:
        panel = self._panel_at_rest()
        return panel.moved((self.stage.window.right - panel.left) * (1 - self._slid), 0)

    def _draw_results(self, canvas: Canvas, panel: Rect) -> None:
        briefing, inner = self._play.briefing, panel.grown(-self._padding - 8)
        canvas.panel("ui/panel", panel)
        news = _("New recipe!") if self._earned.new_recipe else briefing.title
        canvas.text(
            news, inner.x, inner.top + 8, THEME.body(0.9, THEME.quiet), width=inner.width - 80
        )
        canvas.text(
            briefing.book.name(self._bread),
            inner.x,
            inner.top + lerp(46, 58, self._roominess),
            THEME.title(lerp(1.25, 1.5, self._roominess)),
            width=inner.width,
        )
        if self._earned.new_recipe:
            popped = ease_out_back((self._kitchen.done_s - _SLIDE_S) / 0.3)
            canvas.sprite(
                "menu/rosette",
                panel.right - 40,
                panel.top + 28,
                0.9 * popped,
                angle=-10 + 4 * wave(self.age_s, 2),
            )
        y, step = inner.top + self._heading_height, self.line_step()
        for label, value, is_news in self._lines():
            style = THEME.body(colour=THEME.heading if is_news else THEME.text)
            canvas.text(
                label,
                inner.left,
                y,
                style if is_news else THEME.body(colour=THEME.quiet),
                LEFT,
                width=inner.width * 0.6,
            )
            canvas.text(value, inner.right, y, style, RIGHT)
            y += step
        self._draw_flavourings(canvas, inner, y)
        self._draw_medal(canvas, panel)

    def _draw_medal(self, canvas: Canvas, panel: Rect) -> None:
        """The level's best, pinned to the panel's corner."""
        entry = self._play.briefing.entry
        times = {} if entry or self._play.run.assisted else medal_times_in(self._play.setup)
        if medal := self.progress.medal(entry) if entry else medal_for(self._world.ticks, times):
            pinned_s = self._kitchen.done_s - _MEDAL_AFTER_S
            size = ease_out_back(pinned_s / 0.3) if self._earned.new_medal else 1
            sway = 8 + 4 * wave(self.age_s, 2.3)
            canvas.sprite(f"medal/{medal}", panel.left + 40, panel.top + 36, 1.2 * size, angle=sway)

    def _lines(self) -> list[tuple[str, str, bool]]:
        world, entry, is_record = (
            self._world,
            self._play.briefing.entry,
            self._earned.beat_best_time,
        )
        lines = [
            (_("New best time!") if is_record else _("Time"), clock_time(world.ticks), is_record)
        ]
        if self._play.run.assisted:
            lines.append((_("Assisted"), _("No record"), False))
        elif entry:
            lines += self._record_lines(entry)
        elif times := medal_times_in(self._play.setup):
            lines += self._proof_lines(times)
        return [*lines, (_("Score"), number(world.score), False)]

    def _proof_lines(self, times: Mapping[Medal, int]) -> list[tuple[str, str, bool]]:
        """For a user's level: the medal that this run earns by its proof, and the time for gold."""
        gold = _(names.MEDAL_AIMS[Medal.GOLD]), clock_time(times[Medal.GOLD]), False
        if self._play.set_the_proof:
            return [(_("Level proved!"), "", True), gold]
        medal = medal_for(self._world.ticks, times)
        return [(_("Medal"), _(names.MEDALS[medal]), False), gold] if medal else [gold]

    def _record_lines(self, entry: LevelEntry) -> list[tuple[str, str, bool]]:
        """The time to beat, or else the medal that this one holds; then what the next takes."""
        lines, best, medal = [], self.progress.best_ticks(entry), self.progress.medal(entry)
        if best < self._world.ticks:
            lines.append((_("Best time"), clock_time(best), False))
        elif medal:
            lines.append((_("Medal"), _(names.MEDALS[medal]), self._earned.new_medal))
        if aim := self.progress.next_medal(entry):
            lines.append((_(names.MEDAL_AIMS[aim[0]]), clock_time(aim[1]), False))
        return lines

    def _draw_flavourings(self, canvas: Canvas, inner: Rect, y: float) -> None:
        offered = flavourings_in(self._play.briefing.level)[:_MAX_FLAVOURINGS]
        label, colour = _("Flavourings"), THEME.quiet
        if (ordered := self._ordered) == self._bread:
            label, colour = _("Order filled!"), THEME.heading
        elif ordered:
            label = _("Ordered: {bread}").format(bread=self.progress.book.name(ordered))
        if offered:
            width = inner.width - 52 * len(offered)
            canvas.text(label, inner.left, y, THEME.body(colour=colour), LEFT, width=width)
        for place, kind in enumerate(reversed(offered)):
            draw_flavouring(canvas, kind, kind in self._foods, inner.right - 22 - place * 52, y)
