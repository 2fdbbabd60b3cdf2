"""A pack's level select: a card for each level, with its best time and its flavourings."""

from functools import partial
from itertools import groupby

from pentacade.games.bread.campaign import LevelEntry
from pentacade.games.bread.names import WORLDS
from pentacade.games.bread.screens.common import HEADER, BreadMenu, play_level
from pentacade.games.bread.view.look import BERRY, BROWN, COCOA, THEME, on_linen
from pentacade.games.bread.view.things import draw_flavouring
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.layout import GAP, grid
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import Card, Look, Widget

_CARD_HEIGHT, _WORLD_HEADING = 176, 58
_WIDEST, _LEAST_CARD_WIDTH = 1480, 280
_MAX_FLAVOURINGS = 3


class LevelSelect(BreadMenu):
    """The cards of a pack's levels, grouped by world."""

    name = "levels"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def __init__(self, context: GameContext, chosen: LevelEntry | None = None) -> None:
        super().__init__(context)
        self._open = {entry.id for entry in self.progress.open_entries()}
        self.focus = self.progress.number_of(chosen or self.progress.suggested) - 1
        self._world = self.progress.entries[self.focus].world

    def widgets(self) -> list[Widget]:
        box = self.stage.box
        width = min(_WIDEST, box.width - 56)
        self.scroll_area = area = Rect(box.x - width / 2, HEADER, width, box.height - HEADER - 14)
        columns = 4 if width >= 4 * _LEAST_CARD_WIDTH else 2
        cards: list[Widget] = []
        for _world, levels in groupby(
            enumerate(self.progress.entries, 1), lambda each: each[1].world
        ):
            group = [self._card(*level, leads=place == 0) for place, level in enumerate(levels)]
            top = (cards[-1].box.bottom + GAP if cards else area.top) + _WORLD_HEADING
            cards += grid(group, area._replace(top=top), columns, _CARD_HEIGHT)
        return [*cards, self.back_button()]

    def draw_back(self, canvas: Canvas) -> None:
        progress = self.progress
        if self.focus < len(progress.entries):
            self._world = progress.entries[self.focus].world
        self.draw_scenery(canvas, self._world, shade=0.25)
        self.draw_heading(canvas, _("Levels"), self.loaves_baked())

    def _card(self, number: int, entry: LevelEntry, leads: bool) -> Card:
        return Card(
            entry.title,
            partial(play_level, self.context, entry),
            paint=partial(self._paint, number, entry, leads),
            enabled=entry.id in self._open,
            scrolls=True,
        )

    def _paint(
        self, number: int, entry: LevelEntry, leads: bool, canvas: Canvas, box: Rect, look: Look
    ) -> None:
        """The card that leads a world also draws that world's name, so that it scrolls too."""
        if box.bottom < 0 or box.top > self.stage.height + _WORLD_HEADING:
            return
        if leads:
            style = THEME.over_picture(1.05, "title")
            canvas.text(_(WORLDS[entry.world]), box.left + 12, box.top - 28, style, LEFT)
        is_open = entry.id in self._open
        plate = (
            "hud/label-focus" if look.focused else "hud/label" if is_open else "hud/label-locked"
        )
        canvas.panel(plate, box.grown(5 * look.lift))
        title = entry.title
        left = box.left + 28
        canvas.text(
            str(number),
            left + 16,
            box.top + 42,
            on_linen(38, BERRY if is_open and not look.focused else COCOA),
            width=44,
        )
        canvas.text(
            title, left + 48, box.top + 42, on_linen(28, COCOA), LEFT, width=box.width - 104
        )
        if is_open:
            self._paint_record(canvas, entry, box, look)
        else:
            prize = self.progress.bread_with(entry, self.progress.flavourings(entry))
            canvas.sprite(
                f"bread/{prize.id}", box.right - 90, box.top + 114, 0.7, tint=0, alpha=0.2
            )
            canvas.sprite("icon/lock", left + 34, box.top + 112, 1.2, tint=COCOA, alpha=0.7)

    def _paint_record(self, canvas: Canvas, entry: LevelEntry, box: Rect, look: Look) -> None:
        flavourings, ticks = self.progress.flavourings(entry), self.progress.best_ticks(entry)
        x, y, sway = box.right - 90, box.top + 114, 5 * look.lift * wave(self.age_s, 1.4)
        if baked := self.progress.is_won(entry):
            bread = self.progress.bread_with(entry, filter(flavourings.get, flavourings))
            canvas.sprite(f"bread/{bread.id}", x, y, 0.7, angle=sway)
        else:
            canvas.sprite("menu/dough", x, y + 30, 0.62, angle=sway)
        left = box.left + 28
        canvas.sprite("icon/clock", left + 14, box.top + 86, 0.58, tint=BROWN)
        time = clock_time(ticks) if ticks else _("Assisted") if baked else _("Not baked")
        canvas.text(time, left + 36, box.top + 86, on_linen(23), LEFT, width=box.width - 200)
        for place, (kind, found) in enumerate([*flavourings.items()][:_MAX_FLAVOURINGS]):
            draw_flavouring(canvas, kind, found, left + 20 + place * 48, box.top + 131)
