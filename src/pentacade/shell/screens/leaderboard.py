"""The top ten: as a table for a game's own screens, and as a dialog."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.store.scores import PLACES, Entry, Scores
from pentacade.shell.texts import _, number
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.theme import Theme
from pentacade.shell.ui.widgets import Choice, Widget

if TYPE_CHECKING:
    from pentacade.shell.app import App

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
    """A table that fills the box, on a panel. An assisted run's score has a star."""
    step = box.height / places
    size = min(step / 44, 1.0)
    for place in range(places):
        line = Rect(box.left + 14, box.top + place * step, box.width - 28, step)
        entry = entries[place] if place < len(entries) else None
        ours = entry is not None and entry == mine
        if ours or place % 2 == 0:
            colour = theme.accent if ours else theme.quiet
            canvas.panel("ui/fill", line.grown(14, -1), tint=colour, alpha=0.3 if ours else 0.08)
        quiet = theme.body(size, theme.quiet)
        canvas.text(str(place + 1), line.left + 30 * size, line.y, quiet, RIGHT)
        if entry is None:
            continue
        style = theme.body(size, theme.heading if ours or place == 0 else theme.text)
        left, name_end = line.left + 52 * size, line.left + line.width * (0.54 if detail else 0.7)
        canvas.text(entry.name or _("Anonymous"), left, line.y, style, LEFT, width=name_end - left)
        if detail:
            x, width = line.left + line.width * 0.74, line.width * 0.19
            small = theme.body(size * 0.85, theme.quiet)
            canvas.text(detail(entry.detail), x, line.y, small, RIGHT, width=width)
        score = number(entry.score) + "*" * entry.assisted
        canvas.text(score, line.right, line.y, style, RIGHT, width=line.width * 0.24)


class Leaderboard(Dialog):
    name = "leaderboard"
    width = 760

    def __init__(
        self,
        app: "App",
        mode_names: Mapping[str, str],
        mode: str,
        detail: Detail | None = None,
        mine: Entry | None = None,
    ) -> None:
        """`mode_names` gives each mode that has a table its untranslated name."""
        super().__init__(app)
        assert app.game
        self._save = app.save_of(app.game.id)
        self._mode_names = mode_names
        self._mode = mode
        self._detail = detail
        self._mine = mine

    def heading(self) -> str:
        return _("Top ten")

    def body_height(self) -> float:
        return min(470, self.stage.height - (270 if len(self._mode_names) > 1 else 190))

    def rows(self) -> list[Widget]:
        modes, names = list(self._mode_names), [_(name) for name in self._mode_names.values()]

        def choose(place: int) -> None:
            self._mode = modes[place]

        return [Choice(_("Mode"), names, modes.index(self._mode), choose)] if modes[1:] else []

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        entries, table = Scores(self._save, self._mode).entries(), self.body.grown(0, -7)
        draw_scores(canvas, self.app.theme, table.moved(0, -7), entries, self._detail, self._mine)
