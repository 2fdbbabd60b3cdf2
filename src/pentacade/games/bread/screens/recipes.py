"""The recipe book: the breads on one page, and the chosen one on the other."""

import math
from collections.abc import Sequence
from functools import partial

from pentacade.games.bread.cookbook import food_name
from pentacade.games.bread.pack import MAX_NEEDS
from pentacade.games.bread.rules.recipes import Bread
from pentacade.games.bread.screens.common import HEADER, BreadMenu
from pentacade.games.bread.view.look import BERRY, BROWN, COCOA, GOLD, on_linen
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import grid
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import Button, Card, Look, Widget

_BOOK_WIDTH, _BOOK_HEIGHT = 1440, 760
_COLUMNS = 4
_PER_PAGE = _COLUMNS * _COLUMNS
_ENTRY_WIDTH, _ENTRY_HEIGHT = 580, 600
"""The size at which a bread's page is laid out, before it is scaled to fit."""


class RecipeBook(BreadMenu):
    """The screen that shows which breads are known, and what goes into each."""

    name = "recipes"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def __init__(self, context: GameContext) -> None:
        """It falls open at the newest recipe."""
        super().__init__(context)
        self._breads = breads = self.progress.book.breads
        known = [bread for each in self.progress.breads for bread in breads if bread.id == each]
        self._shown = known[-1] if known else breads[0]
        self._page, self.focus = divmod(breads.index(self._shown), _PER_PAGE)

    def widgets(self) -> list[Widget]:
        index, _entry = self._pages()
        cards = [
            Card(
                self.progress.book.name(bread),
                lambda: None,
                sound="page",
                paint=partial(self._paint, bread),
            )
            for bread in self._listed
        ]
        widgets: list[Widget] = [
            *grid(cards, index, _COLUMNS, index.height / _COLUMNS, gap=0),
            self.back_button(),
        ]
        if len(self._breads) > _PER_PAGE:
            corner = Rect(self.stage.box.right - 24 - TOUCH_SIZE, 20, TOUCH_SIZE, TOUCH_SIZE)
            widgets.append(Button(_("Turn the page"), self._turn, "icon/right", "page", box=corner))
        return widgets

    @property
    def _listed(self) -> Sequence[Bread]:
        return self._breads[self._page * _PER_PAGE :][:_PER_PAGE]

    def _turn(self) -> None:
        self._page = (self._page + 1) % math.ceil(len(self._breads) / _PER_PAGE)
        self._shown, self.focus = self._listed[0], len(self._listed) + 1

    def draw_back(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas, "bakery", shade=0.4)
        known = sum(bread.id in self.progress.breads for bread in self._breads)
        tally = _("{known} of {breads} breads").format(known=known, breads=len(self._breads))
        self.draw_heading(canvas, _("Recipe book"), tally)
        index, entry = self._pages()
        if self.stage.portrait:
            for page in index, entry:
                canvas.panel("hud/label", page.grown(18))
        else:
            canvas.box("menu/book", self._book())
        if self.focus < len(self._listed):
            self._shown = self._listed[self.focus]
        with canvas.moved(
            entry.x, entry.y, min(entry.width / _ENTRY_WIDTH, entry.height / _ENTRY_HEIGHT)
        ):
            self._draw_entry(canvas, self._shown)

    def _book(self) -> Rect:
        box = self.stage.box
        scale = min((box.width - 24) / _BOOK_WIDTH, (box.height - HEADER - 14) / _BOOK_HEIGHT)
        return Rect.around(box.x, box.y + HEADER / 2, _BOOK_WIDTH * scale, _BOOK_HEIGHT * scale)

    def _pages(self) -> tuple[Rect, Rect]:
        """Where the index goes, and where the chosen bread does."""
        box = self.stage.box
        if self.stage.portrait:
            upper = Rect(36, HEADER + 26, box.width - 72, (box.height - HEADER) / 2 - 52)
            return upper.moved(0, upper.height + 46), upper
        book = self._book()
        left = Rect.around(
            book.x - book.width * 0.24, book.y, book.width * 0.42, book.height * 0.82
        )
        return left, left.moved(book.width * 0.48, 0)

    def _paint(self, bread: Bread, canvas: Canvas, box: Rect, look: Look) -> None:
        size = min(box.width, box.height) / 150
        if look.lift > 0.02:
            canvas.sprite("menu/doily", box.x, box.y, 1.05 * size * look.lift, tint=GOLD)
        self._draw_bread(canvas, bread, box.x, box.y, size * (0.84 + 0.1 * look.lift))

    def _draw_bread(self, canvas: Canvas, bread: Bread, x: float, y: float, size: float) -> None:
        if bread.id in self.progress.breads:
            canvas.sprite(f"bread/{bread.id}", x, y, size)
        else:
            canvas.sprite(f"bread/{bread.id}", x, y, size, tint=0x904820, alpha=0.25)
            canvas.text("?", x, y, on_linen(40), scale=size, alpha=0.7)

    def _draw_entry(self, canvas: Canvas, bread: Bread) -> None:
        known = bread.id in self.progress.breads
        name = self.progress.book.name(bread) if known else _("Not baked yet")
        canvas.text(name, 0, -262, on_linen(46, BERRY if known else BROWN), width=_ENTRY_WIDTH)
        canvas.sprite("menu/doily", 0, -60, 2.25, angle=self.age_s * 4)
        self._draw_bread(canvas, bread, 0, -62 + 3 * wave(self.age_s, 2.4), 2.05)
        note = self.progress.book.note(bread) if known else self._clue(bread)
        canvas.paragraph(note, Rect(-285, 106, 570, 0), TextStyle(30, COCOA))
        foods = list(dict.fromkeys(("flour", *bread.flavourings)))[-MAX_NEEDS:]
        for place, food in enumerate(foods):
            x = (place - (len(foods) - 1) / 2) * 170
            canvas.sprite(f"food/{food}", x, 226, 1.15)
            canvas.text(food_name(food), x, 280, on_linen(26), width=150)
            if place:
                canvas.text("+", x - 85, 228, on_linen(40))

    def _clue(self, bread: Bread) -> str:
        if not bread.flavourings:
            return _("Reach an oven with no flavouring in hand.")
        for number, entry in enumerate(self.progress.entries, 1):
            if set(bread.flavourings) <= {item.kind for item in entry.level.layout.items}:
                clue = _("All that it needs is in level {number}. Take no other flavouring.")
                return clue.format(number=number)
        return _("None of these levels has all that it needs.")
