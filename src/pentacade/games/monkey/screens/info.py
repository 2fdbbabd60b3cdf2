"""How to play, on one page, with the button that starts a climb."""

from typing import NamedTuple

from pentacade.games.monkey.rules.things import Kind
from pentacade.games.monkey.view.look import COLOURS, CYAN, THEME
from pentacade.games.monkey.view.steering_hint import draw_steering_hint
from pentacade.games.monkey.view.things import draw_thing
from pentacade.shell.arcade.play import begin_run
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect, ease_out_back
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.widgets import Button, Widget

_HINT_HEIGHT, _ROW_HEIGHT, _ICON_ROOM = 78, 104, 104
_OUTSIDE_THE_BODY = 270


class _Topic(NamedTuple):
    picture: Kind | str
    title: str
    text: str


_TOPICS = (
    _Topic("bit/101", N_("Bits"), N_("They pay in binary: 101 is 500 bytes.")),
    _Topic(Kind.COFFEE, N_("Coffee"), N_("Makes you bigger, and you bounce higher.")),
    _Topic(Kind.BANANA, N_("Banana"), N_("Nothing can touch you. You can still fall!")),
    _Topic("dart", N_("Dart"), N_("Removes viruses, drinks and the horse.")),
    _Topic(Kind.VIRUS, N_("Virus"), N_("Eats 250 bytes.")),
    _Topic(Kind.SUPER_VIRUS, N_("Super virus"), N_("Eats 1,000 bytes.")),
    _Topic(Kind.BEER, N_("Beer"), N_("You spin, sway and knock bits away.")),
    _Topic(Kind.HORSE, N_("Trojan horse"), N_("One touch ends the climb, as a fall does.")),
)


class Info(GameDialog):
    """The page of instructions between the title and a climb."""

    name = "info"
    width = 1180

    def heading(self) -> str:
        return _("How to play")

    def body_height(self) -> float:
        wanted = _HINT_HEIGHT + _ROW_HEIGHT * len(_TOPICS) // self._topic_columns()
        return min(wanted, self.stage.height - _OUTSIDE_THE_BODY)

    def rows(self) -> list[Widget]:
        return [Button(_("Play"), lambda: begin_run(self.context), "icon/play")]

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        body, columns = self.body, self._topic_columns()
        rows = len(_TOPICS) // columns
        width, height = body.width / columns, (body.height - _HINT_HEIGHT) / rows
        canvas.sprite("hud/sprig", self.panel.right - 24, self.panel.top + 24, 1.5, stretch_x=-1)
        draw_steering_hint(canvas, self.context, body.x, body.top + 20)
        for count, topic in enumerate(_TOPICS):
            column, row = divmod(count, rows)
            top = body.top + _HINT_HEIGHT - 18 + row * height
            self._draw_topic(
                canvas, topic, Rect(body.left + column * width, top, width, height), count
            )

    def _draw_topic(self, canvas: Canvas, topic: _Topic, box: Rect, count: int) -> None:
        picture, colour = topic.picture, CYAN
        scale = min(box.height / _ROW_HEIGHT * 1.1, 1) * ease_out_back(
            self.age_s * 4 - count * 0.12
        )
        if isinstance(picture, Kind):
            scale *= 0.78 if picture is Kind.HORSE else 1
            colour = COLOURS[picture]
        draw_thing(canvas, picture, box.left + 46, box.y, self.age_s + count * 0.3, scale)
        left, width = box.left + _ICON_ROOM, box.width - _ICON_ROOM - 6
        canvas.text(_(topic.title), left, box.y - 15, THEME.body(1, colour), LEFT, width=width)
        canvas.text(_(topic.text), left, box.y + 16, THEME.body(0.78), LEFT, width=width)

    def _topic_columns(self) -> int:
        return 1 if self.stage.portrait else 2
