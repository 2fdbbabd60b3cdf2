"""The shelf: every game's trophies, won or not, and what the one in focus asks for."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.trophies import Trophy
from pentacade.shell.texts import _, number
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Card, Look, Widget, draw_bar

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext

_WIDEST, _MARGIN, _PADDING, _HEADER = 1400, 16, 38, 104
_LABEL_WIDTH, _LABEL_HEIGHT = 270, 46
_ROW_HEIGHT, _LOW_ROW_HEIGHT, _CUP_ASPECT = 112, 96, 0.8
_TITLE_HEIGHT, _STATE_HEIGHT, _TASK_FRACTION = 46, 96, 0.64
_UNWON_TINT, _ENGRAVING = 0x5A507E, 0x50283C
_LONGEST_WAIT_S = 0.6


class _Exhibit(NamedTuple):
    game: "GameContext"
    trophy: Trophy
    is_won: bool
    progress: int | None


def trophies_button(context: Context, games: Sequence["GameContext"]) -> Button:
    return Button(
        _("Trophies"), lambda: context.screens.push(TrophyShelf(context, games)), "icon/trophy"
    )


class TrophyShelf(Dialog):
    """A shelf for each game. Pressing a trophy that has a look puts that on, or takes it off."""

    name = "trophies"

    def __init__(self, context: Context, games: Sequence["GameContext"]) -> None:
        super().__init__(context)
        self._games = [game for game in games if game.game.trophies]
        self._read_cabinets()
        self._shown = self._exhibits[0]
        self._labels: list[Rect] = []
        self._planks: list[Rect] = []
        self._waited_s = 0.0
        context.assets.preload(f"trophy/{self._shown.trophy.grade}")
        for game in self._games:
            if game.save.names() and any(each.needs_game for each in game.game.trophies):
                context.assets.load_code(game.game.id)

    def _read_cabinets(self) -> None:
        self._assets_version = self.context.assets.version
        self._shelves = [
            [
                _Exhibit(game, each, game.cabinet.has(each), game.cabinet.progress(each))
                for each in game.game.trophies
            ]
            for game in self._games
        ]
        self._exhibits = [each for shelf in self._shelves for each in shelf]

    def update(self, elapsed_s: float) -> None:
        """Stays shut for a moment while the cups load, so that it does not open on bare planks."""
        super().update(elapsed_s)
        if self._assets_version != self.context.assets.version:  # a game's proofs may have come
            self._read_cabinets()
        self._waited_s += elapsed_s
        if self.context.assets.busy and self._waited_s < _LONGEST_WAIT_S:
            self.age_s = 0

    def heading(self) -> str:
        won = sum(each.is_won for each in self._exhibits)
        return _("Trophies: {won} of {total}").format(won=won, total=len(self._exhibits))

    def widgets(self) -> list[Widget]:
        stage, width = self.stage, min(self.stage.width - 2 * _MARGIN, _WIDEST)
        details = self._details_height(width - 2 * _PADDING - 16)
        boxes = self._lay_out(width - 2 * _PADDING)
        wanted = _HEADER + self._planks[-1].bottom + details + _PADDING
        height = min(wanted, stage.height - 2 * _MARGIN)
        self.panel = Rect.around(stage.width / 2, stage.height / 2, width, height)
        inner = self.panel.grown(-_PADDING, 0)
        self.body = inner._replace(top=inner.bottom - _PADDING - details + 12, height=details)
        top = inner.top + _HEADER
        self.scroll_area = inner._replace(top=top, height=self.body.top - 12 - top)
        cups: list[Widget] = [
            Card(
                _(each.trophy.title),
                partial(self._press, each),
                sound="ui/toggle" if each.is_won and each.trophy.look else "",
                box=box.moved(inner.left, top),
                scrolls=True,
                paint=partial(self._paint, each),
            )
            for each, box in zip(self._exhibits, boxes, strict=True)
        ]
        self._first_cup = boxes[0]
        if self.focus < len(cups):
            self._shown = self._exhibits[self.focus]
        corner = Rect(inner.left, inner.top + 22, TOUCH_SIZE, TOUCH_SIZE)
        return [*cups, self.corner_button(corner)]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        assert self.scroll_area
        first = self.placed()[0].box
        origin = first.left - self._first_cup.left, first.top - self._first_cup.top
        with canvas.clipped(self.scroll_area.grown(8)), canvas.moved(*origin):
            for plank in self._planks:
                canvas.box("trophy/plank", plank)
            for shelf, box in zip(self._shelves, self._labels, strict=True):
                self._draw_label(canvas, shelf, box)
        if self._planks[-1].bottom > self.scroll_area.height + 1:  # a shelf is cut off here
            rule = self.body._replace(top=self.body.top - 4, height=2)
            canvas.fill(rule, self.context.theme.quiet, 0.5)
        self._draw_details(canvas, self._shown)

    def _details_height(self, width: float) -> float:
        """Room for the longest task, so that the shelves stand still as the focus moves."""
        bundle, style = self.context.assets.bundle, self.context.theme.body(0.85)
        width *= 1 if self.stage.portrait else _TASK_FRACTION
        tasks = (_(each.trophy.task) for each in self._exhibits)
        words = _TITLE_HEIGHT + max(paragraph_height(bundle, task, style, width) for task in tasks)
        return words + _STATE_HEIGHT if self.stage.portrait else max(words + 10, _STATE_HEIGHT)

    def _lay_out(self, width: float) -> list[Rect]:
        """The box of each cup, from the top left of the shelves. Also places labels and planks."""
        is_upright = self.stage.portrait
        left = 0 if is_upright else _LABEL_WIDTH
        height = _LOW_ROW_HEIGHT if self.stage.height < 800 else _ROW_HEIGHT
        longest = max(map(len, self._shelves))
        rows = -(-longest // int((width - left) // (height * _CUP_ASPECT)))
        columns = -(-longest // rows)
        step, top, boxes = (width - left) / columns, 0.0, []
        self._labels, self._planks = [], []
        for shelf in self._shelves:
            label = Rect(0, top, width if is_upright else left - 12, height - 16)
            self._labels.append(label._replace(height=_LABEL_HEIGHT) if is_upright else label)
            top += _LABEL_HEIGHT if is_upright else 0
            for start in range(0, len(shelf), columns):
                places = range(len(shelf[start : start + columns]))
                boxes += [Rect(left + step * place, top, step, height) for place in places]
                self._planks.append(Rect(0, top + height - 20, width, 20))
                top += height
        return boxes

    def _press(self, exhibit: _Exhibit) -> None:
        cabinet, look = exhibit.game.cabinet, exhibit.trophy.look
        if look and exhibit.is_won:
            cabinet.wear("" if cabinet.worn == look.id else look.id)

    def _draw_label(self, canvas: Canvas, shelf: list[_Exhibit], box: Rect) -> None:
        game, theme = shelf[0].game.game, self.context.theme
        title, quiet = theme.body(0.95, theme.heading), theme.body(0.8, theme.quiet)
        count = f"{sum(each.is_won for each in shelf)} / {len(shelf)}"
        if self.stage.portrait:
            canvas.text(_(game.title), box.left + 8, box.y + 4, title, LEFT, width=box.width - 110)
            canvas.text(count, box.right - 8, box.y + 4, quiet, RIGHT)
        else:
            canvas.text(_(game.title), box.left + 8, box.y - 10, title, LEFT, width=box.width)
            canvas.text(count, box.left + 8, box.y + 22, quiet, LEFT)

    def _paint(self, exhibit: _Exhibit, canvas: Canvas, box: Rect, look: Look) -> None:
        trophy, size = exhibit.trophy, box.height / _ROW_HEIGHT * (1 + 0.1 * look.lift)
        x, y, accent = box.x, box.bottom - 15, exhibit.game.game.theme.accent
        if look.lift > 0.01:
            canvas.sprite("fx/glow", x, box.y - 8, 1.3, alpha=0.8 * look.lift, tint=accent)
        angle = 4 * look.lift * wave(self.age_s, 1.2)
        with canvas.moved(x, y, size):
            tint = 0xFFFFFF if exhibit.is_won else _UNWON_TINT
            canvas.sprite(f"trophy/{trophy.grade}", 0, 0, angle=angle, tint=tint)
            ink = _ENGRAVING if exhibit.is_won else look.theme.quiet
            canvas.sprite(trophy.icon, angle, -59, 0.52, angle=angle, tint=ink)
            if trophy.look:
                is_worn = exhibit.game.cabinet.worn == trophy.look.id
                canvas.sprite("trophy/hat", 32, -10, alpha=1 if exhibit.is_won else 0.5)
                if is_worn:
                    canvas.sprite("icon/tick", 44, -28, 0.55, tint=0x7DEE4C)
        if look.focused:
            canvas.sprite("icon/up", x, box.bottom - 8, 0.5, tint=look.theme.text)

    def _draw_details(self, canvas: Canvas, exhibit: _Exhibit) -> None:
        trophy, theme, box = exhibit.trophy, self.context.theme, self.body.grown(-8, 0)
        is_upright = self.stage.portrait
        words = box._replace(width=box.width if is_upright else box.width * _TASK_FRACTION)
        heading = theme.body(1.15, theme.heading)
        canvas.text(_(trophy.title), box.left, box.top + 22, heading, LEFT, width=words.width)
        canvas.paragraph(_(trophy.task), words.moved(0, _TITLE_HEIGHT), theme.body(0.85), LEFT)
        state = (
            Rect(box.left, box.bottom - 88, box.width)
            if is_upright
            else Rect(words.right + 24, box.top + 8, box.width - words.width - 24)
        )
        style = theme.body(0.85, theme.quiet)
        if exhibit.is_won:
            canvas.sprite("icon/tick", state.left + 16, state.top + 16, 0.7, tint=theme.accent)
            canvas.text(_("Won"), state.left + 42, state.top + 16, theme.body(), LEFT)
        elif exhibit.progress is not None and trophy.goal > 1:
            text = f"{number(exhibit.progress)} / {number(trophy.goal)}"
            bar = Rect(
                state.left, state.top + 6, state.width - canvas.text_width(text, style) - 14, 20
            )
            draw_bar(canvas, bar, exhibit.progress / trophy.goal, theme.accent)
            canvas.text(text, state.right, bar.y, style, RIGHT)
        else:
            canvas.text(_("Not won yet"), state.left, state.top + 16, style, LEFT)
        if trophy.look:
            if not exhibit.is_won:
                text = _("Unlocks a look: {look}")
            elif exhibit.game.cabinet.worn == trophy.look.id:
                text = _("Now worn: {look}")
            else:
                text = _("Press to wear: {look}")
            text = text.format(look=_(trophy.look.name))
            canvas.text(text, state.left, state.top + 58, style, LEFT, width=state.width)
