"""What Breadwinner's menus share: progress, the way into a level, and their scenery."""

from collections.abc import Mapping

from pentacade.games.bread.campaign import LevelEntry
from pentacade.games.bread.progress import BreadProgress
from pentacade.games.bread.view.backdrop import Vantage, draw_backdrop
from pentacade.games.bread.view.look import THEME
from pentacade.games.bread.view.own_assets import pack_bundle
from pentacade.shell.assets import Bundle
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button
from pentacade.sim.errors import InputError

HEADER = 112
_DRIFT = 40
"""How fast the scenery behind a menu goes by, in units a second."""
_BLINK_EVERY_S, _BLINK_S = 3.1, 0.14


def progress_of(context: GameContext) -> BreadProgress:
    return BreadProgress(context.save, context.source.pack)


def play_level(
    context: GameContext, entry: LevelEntry, carried: Mapping[str, int] | None = None
) -> None:
    try:
        if context.source.pack:
            context.play(context.game.setup(map_path=entry.path, carried=carried))
        else:
            context.play(context.game.setup(entry.id, carried=carried))
    except InputError as error:  # a pack's map was changed or removed while the game was open
        context.notices.warn(str(error))


class BreadMenu(GameMenu):
    """A whole screen in front of one world's scenery."""

    music: str | None = "title"

    def __init__(self, context: GameContext, own: Bundle | None = None) -> None:
        """`own` is the maker's pictures and sounds to use, if not those of the open pack."""
        super().__init__(context)
        self.progress = progress = progress_of(context)
        levels = [entry.level for entry in progress.entries if progress.pack]
        self._own = own or pack_bundle(context.assets, progress.home, levels)
        context.assets.overlay(self._own)

    def on_top(self) -> None:
        super().on_top()
        self.context.assets.overlay(self._own)

    def back(self) -> None:
        self.context.screens.go(self.context.title_screen)

    def back_button(self) -> Button:
        corner = Rect(24, 20, TOUCH_SIZE, TOUCH_SIZE)
        return Button(_("Back"), self.back, "icon/back", "ui/back", box=corner)

    def draw_scenery(self, canvas: Canvas, world: str, shade: float = 0) -> None:
        window = self.stage.window
        draw_backdrop(canvas, world, window, Vantage(across=self.age_s * _DRIFT), self.age_s)
        if shade:
            canvas.fill(window, THEME.ground, shade)

    def draw_heading(self, canvas: Canvas, heading: str, tally: str) -> None:
        box = self.stage.box
        style = THEME.over_picture(1.7, "title")._replace(colour=THEME.heading)
        canvas.text(heading, box.x, 44, style, width=box.width - 240)
        canvas.text(tally, box.x, 90, THEME.over_picture(0.8), width=box.width - 240)

    def loaves_baked(self) -> str:
        baked, levels = self.progress.won_count, len(self.progress.entries)
        return _("{baked} of {levels} loaves baked").format(baked=baked, levels=levels)


def draw_ground(canvas: Canvas, span: Rect, world: str, scale: float = 1) -> None:
    """A world's ground, from the top of a box and across all of it."""
    name = f"menu/ground-{world}"
    width, height = canvas.sprites[name].width * scale, canvas.sprites[name].height * scale
    for number in range(int(span.width // width) + 1):
        canvas.box(name, (span.left + number * width, span.top, width, height))


def draw_baker(
    canvas: Canvas, x: float, y: float, scale: float, cheering: bool, time_s: float
) -> None:
    canvas.sprite("shadow", x, y, scale)
    if cheering:
        hop = (time_s * 2) % 1
        pose, y = "cheer-0" if 0.15 < hop < 0.85 else "cheer-1", y - 70 * scale * hop * (1 - hop)
    else:
        pose = "blink" if time_s % _BLINK_EVERY_S > _BLINK_EVERY_S - _BLINK_S else "stand"
    canvas.sprite(f"baker/{pose}", x, y, scale)
