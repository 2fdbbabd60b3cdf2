"""The top ten: as a table for a game's own screens, and as a dialog."""

from collections.abc import Callable, Sequence

from pentacade.shell.arcade.received import open_replay
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.store.scores import PLACES, Entry
from pentacade.shell.texts import _, number
from pentacade.shell.ui.theme import Theme
from pentacade.shell.ui.widgets import Button, Card, Choice, Look, Widget

Detail = Callable[[int], str]
"""Puts an entry's second figure into words, such as "420 m"."""


def draw_scores(
    canvas: Canvas,
    theme: Theme,
    box: Rect,
    entries: Sequence[Entry],
    detail: Detail | None = None,
    mine: Entry | None = None,
    places: int = PLACES,
) -> None:
    """Draw a top ten as a table that fills the box."""
    step = box.height / places
    size = min(step / 44, 1.0)
    for place in range(places):
        line = Rect(box.left + 14, box.top + place * step, box.width - 28, step)
        entry = entries[place] if place < len(entries) else None
        ours = entry is not None and entry == mine
        if ours or place % 2 == 0:
            colour = theme.accent if ours else theme.quiet
            canvas.panel("ui/fill", line.grown(14, -1), tint=colour, alpha=0.3 if ours else 0.08)
        style = theme.body(size, theme.heading if ours or place == 0 else theme.text)
        _draw_line(canvas, line, place, entry, detail, style, theme.quiet)


def _draw_line(
    canvas: Canvas,
    line: Rect,
    place: int,
    entry: Entry | None,
    detail: Detail | None,
    style: TextStyle,
    quiet: int,
    score_text: Callable[[int], str] = number,
) -> None:
    """Draw one line of a top ten. An assisted run's score has a star."""
    canvas.text(str(place + 1), line.left + style.size, line.y, style._replace(colour=quiet), RIGHT)
    if entry is None:
        return
    left, name_end = (
        line.left + style.size * 1.7,
        line.left + line.width * (0.54 if detail else 0.7),
    )
    canvas.text(entry.name or _("Anonymous"), left, line.y, style, LEFT, width=name_end - left)
    if detail:
        small = style._replace(size=round(style.size * 0.85), colour=quiet)
        x, width = line.left + line.width * 0.74, line.width * 0.19
        canvas.text(detail(entry.detail), x, line.y, small, RIGHT, width=width)
    score = score_text(entry.score) + ("*" if entry.assisted else "")
    canvas.text(score, line.right, line.y, style, RIGHT, width=line.width * 0.24)


def top_ten_button(context: GameContext, mode: str, mine: Entry | None = None) -> Button:
    return Button(
        _("Top ten"), lambda: context.screens.push(Leaderboard(context, mode, mine)), "icon/podium"
    )


class Leaderboard(GameDialog):
    """A game's top tens, one mode at a time. Each line opens its run's replay."""

    name = "leaderboard"
    width = 860

    def __init__(self, context: GameContext, mode: str, mine: Entry | None = None) -> None:
        super().__init__(context)
        top_ten = context.game.top_ten
        self._mode_names = top_ten.mode_names if top_ten else {}
        self._detail = top_ten.describe if top_ten else None
        self._mode = mode
        if mine and mine in self._entries:
            self.focus = len(self._mode_rows()) + self._entries.index(mine)

    def heading(self) -> str:
        return _("Top ten")

    def message(self) -> str:
        return "" if self._entries else _("No scores yet. The first place is yours to take.")

    def rows(self) -> list[Widget]:
        lines = [self._line(place, entry) for place, entry in enumerate(self._entries)]
        return [*self._mode_rows(), *lines]

    @property
    def _entries(self) -> list[Entry]:
        return self.context.scores(self._mode).entries()

    def _mode_rows(self) -> list[Widget]:
        modes, names = list(self._mode_names), [_(name) for name in self._mode_names.values()]

        def choose(place: int) -> None:
            self._mode = modes[place]

        return [Choice(_("Mode"), names, modes.index(self._mode), choose)] if len(modes) > 1 else []

    def _line(self, place: int, entry: Entry) -> Widget:
        context, name = self.context, entry.name or _("Anonymous")

        def paint(canvas: Canvas, box: Rect, look: Look) -> None:
            card.draw_plate(canvas, look)
            line = Rect(box.left + 20, box.top - 3, box.width - 90, box.height)
            style = look.theme.body(colour=look.ink)
            _draw_line(
                canvas, line, place, entry, self._detail, style, look.ink, context.game.score_text
            )
            if entry.replay:
                canvas.sprite("icon/play", box.right - 38, line.y, 0.6, tint=look.ink)

        def open_it() -> None:
            context.replays.fetch(entry.replay, lambda replay: open_replay(context, replay, name))

        card = Card(name, open_it, paint=paint)
        return card
