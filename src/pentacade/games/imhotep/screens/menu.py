"""What may open over a room in play: the menu that does not pause, and a word to phones."""

from typing import TYPE_CHECKING

from pentacade.games.imhotep.proofs.my_levels import PROVER
from pentacade.games.imhotep.view.look import in_pixels
from pentacade.games.imhotep.view.tutor import TutorFigure
from pentacade.games.imhotep.view.view import needs_turning
from pentacade.shell.draw.canvas import Canvas, paragraph_height
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.play.pause import PauseMenu
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import column_height, grid
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.imhotep.screens.play import ImhotepPlay


_STRIP_WIDTH, _STRIP_RIM, _STRIP_MARGIN = 1400, 24, 6
_STRIP_ROWS = 2


class RoomMenu(PauseMenu):
    """The menu of a room, which runs on behind it unless Settings say that menus pause.

    Over a running room it is a strip along the edge further from Imhotep, so that he stays in view.
    """

    width = 860

    def __init__(self, play: "ImhotepPlay") -> None:
        super().__init__(play)
        self._room = play
        self.stops_below = play.context.settings.menus_pause
        hero = play.run.world.hero
        _x, hero_y = in_pixels(hero.x, hero.y - hero.height / 2)
        self._is_above = hero_y > play.view.seen.y

    def heading(self) -> str:
        return super().heading() if self.stops_below else _("Not paused!")

    def message(self) -> str:
        warning = "" if self.stops_below else _("The traps do not stop for menus.")
        return "\n".join(filter(None, (warning, self._room.hint)))

    def rows(self) -> list[Widget]:
        self.columns = 1 if self.stage.portrait else 2
        rows, figure = super().rows(), self._room.view.tutor
        if PROVER.proof_of(self._room.setup):
            rows.insert(-1, Button(_("Watch a solution"), self._room.watch_solution, "icon/replay"))
        if figure and not self._room.run.world.against_the_clock:
            rows.insert(-1, Button(_("Ask the tutor"), lambda: self._ask(figure), "icon/star"))
        return rows

    def widgets(self) -> list[Widget]:
        if not self._is_a_strip:
            return super().widgets()
        rows, stage = self.rows(), self.stage
        width = min(_STRIP_WIDTH, stage.width - 2 * _STRIP_MARGIN)
        bundle, style = self.context.assets.bundle, self.context.theme.body()
        words = paragraph_height(bundle, self._strip_words(), style, width - 2 * _STRIP_RIM)
        height = words + column_height(_STRIP_ROWS) + 2 * _STRIP_RIM
        top = _STRIP_MARGIN if self._is_above else stage.height - height - _STRIP_MARGIN
        self.panel = Rect((stage.width - width) / 2, top, width, height)
        return grid(
            rows, self.panel.grown(-_STRIP_RIM).moved(0, words), -(-len(rows) // _STRIP_ROWS)
        )

    def draw_back(self, canvas: Canvas) -> None:
        if not self._is_a_strip:
            super().draw_back(canvas)
            return
        canvas.panel("ui/panel", self.panel)
        theme, words = self.context.theme, self.panel.grown(-_STRIP_RIM).moved(0, -4)
        canvas.paragraph(self._strip_words(), words, theme.body(colour=theme.heading))

    @property
    def _is_a_strip(self) -> bool:
        return not (self.stops_below or self.stage.portrait)

    def _strip_words(self) -> str:
        return f"{self.heading()} {self.message()}"

    def _ask(self, figure: TutorFigure) -> None:
        self.back()
        self._room.hear(figure)


class TurnThePhone(GameDialog):
    """The request to hold a phone sideways. It stops the room, and closes by itself."""

    name = "turn"
    closable = False

    def __init__(self, play: "ImhotepPlay") -> None:
        super().__init__(play.context)
        self._play = play

    def heading(self) -> str:
        return _("Turn your phone")

    def message(self) -> str:
        return _("Egyptians are best seen sideways.")

    def body_height(self) -> float:
        return 150

    def rows(self) -> list[Widget]:
        return self._play.exits()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if not needs_turning(self.context):
            self.back()

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        canvas.sprite(
            "icon/rotate-phone", self.body.x, self.body.y - 8, 2.55, tint=self.context.theme.accent
        )
