"""The end of a week or a tour: the gang sleeps it off, and the whole bar toasts its bouncer."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.progress import chosen_bouncer
from pentacade.games.roadhouse.rules.grid import EAST, SOUTH, WEST
from pentacade.games.roadhouse.screens.takings import Takings
from pentacade.games.roadhouse.view import actors, bursts, look, poses
from pentacade.games.roadhouse.view.bouncers import Bouncers
from pentacade.games.roadhouse.view.rig import HEAVY, Costume, draw_person
from pentacade.games.roadhouse.view.scenery import draw_band, draw_room
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_out_back
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.effects.particles import Particles
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from pentacade.games.roadhouse.screens.play import BrawlPlay

_SCENE_WIDTH, _SCENE_HEIGHT = 700, 560
_SLEEPERS = ((-160, 222), (165, 230), (-130, 345), (130, 350))
"""Where their feet are, from the middle of the foot of the wall."""
_BESIDE = ((-460, 190), (460, 215), (-590, 250), (590, 265))
_IN_FRONT = ((-250, 560), (240, 570), (-90, 610), (80, 620))
"""The regulars stand where the display has room."""
_CROWD_STEP, _CHEER_EVERY_S = 84, 2.4


class Party(GameMenu):
    """The scene between a last win and its takings. A subclass gives its words and `back`."""

    name = "ending"
    tells_a_story = True
    music = "boogie"
    input_delay_s = 1.0

    def __init__(self, context: GameContext, bouncers: Bouncers) -> None:
        super().__init__(context)
        self._bouncers = bouncers
        self._confetti = Particles(context.chance)
        self._cheered_s = -_CHEER_EVERY_S
        context.audio.play("cheer")

    def title(self) -> str:
        raise NotImplementedError

    def story(self) -> str:
        raise NotImplementedError

    def widgets(self) -> list[Widget]:
        if self.context.screens.top is not self:
            return []
        stage = self.stage
        box = Rect.around(stage.width / 2, stage.height - 56, 420, TOUCH_SIZE)
        return [Button(_("Count the tips"), self.back, "icon/play", box=box)]

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._confetti.update(elapsed_s)
        if self.age_s - self._cheered_s >= _CHEER_EVERY_S:
            self._cheered_s = self.age_s
            self._confetti.burst(bursts.CONFETTI, 0, -40)

    def draw_back(self, canvas: Canvas) -> None:
        stage = self.stage
        size = min(stage.width / _SCENE_WIDTH, (stage.height - 230) / _SCENE_HEIGHT)
        wall_y = min((stage.height - _SCENE_HEIGHT * size) / 2 + 30, 240) + 160 * size
        draw_room(canvas, "stage", stage.box.moved(0, wall_y))
        with canvas.moved(stage.box.x, wall_y, size):
            self._draw_party(canvas, stage.window.width / 2 / size)
            self._confetti.draw(canvas)
        self._draw_words(canvas, wall_y - 160 * size)

    def _draw_party(self, canvas: Canvas, half_width: float) -> None:
        time_s = self.age_s
        canvas.sprite("fixture/bandstand-4x2", 0, 110)
        draw_band(canvas, 0, 20, False, time_s)
        for number, out in enumerate(range(250, round(half_width) + 40, _CROWD_STEP)):
            for side in -1, 1:
                fan = (2 * number + (side > 0)) % 10
                pose = poses.watching(WEST if side > 0 else EAST, "grin", fan, time_s)
                costume = poses.regular_costume(f"crowd-{fan}")
                draw_person(canvas, costume, pose, side * out, 50 + number % 2 * 26)
        for number, at in enumerate(_IN_FRONT if self.stage.portrait else _BESIDE):
            pose = poses.watching(SOUTH, "grin", number, time_s)
            draw_person(canvas, poses.regular_costume(f"regular-{number}"), pose, *at, 1.15)
        for number, at in enumerate(_SLEEPERS):
            costume = Costume(HEAVY, f"drunk-{number % 3}", f"drunk-{number}", f"drunk-{number}")
            actors.draw_falling(canvas, costume, at, 1 if at[0] > 0 else -1, time_s + 2, "dazed")
        canvas.sprite("fx/glow", 0, 240, 3, tint=look.GOLD, alpha=0.35)
        self._bouncers.draw_curtain_call(canvas, (0, 345), 1.4, False, time_s)

    def _draw_words(self, canvas: Canvas, bottom: float) -> None:
        if self.context.screens.top is not self:
            return
        box = Rect(20, bottom - (190 if self.stage.portrait else 130), self.stage.width - 40)
        title, scale = self.title(), max(ease_out_back(self.age_s / 0.5), 0.1)
        canvas.text(title, box.x, box.top + 36, look.script(72), width=box.width, scale=scale)
        with canvas.faded(clamp(self.age_s - 0.5)):
            canvas.paragraph(self.story(), box.moved(0, 86), self.context.theme.over_picture(0.95))


class Finale(Party):
    """The party after Sunday."""

    def __init__(self, play: "BrawlPlay") -> None:
        super().__init__(play.context, play.view.bouncers)
        self._play = play

    def title(self) -> str:
        return _("Bouncer of the Year")

    def story(self) -> str:
        if self._play.is_for_two:
            return _("The gang is asleep, the band plays on, and two bouncers share one trophy.")
        words = _("The gang is asleep, the band plays on, and {name} never lost a hair.")
        return words.format(name=_(look.BOUNCERS[chosen_bouncer(self.context)]))

    def back(self) -> None:
        self.context.screens.push(Takings(self._play))
