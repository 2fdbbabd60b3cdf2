"""The cockpit round the field. Its instruments stand beside the window, or above and below it."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from pentacade.games.asteroids.rules.asteroid import Pass
from pentacade.games.asteroids.rules.powers import Power
from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.view import instruments, look
from pentacade.shell.controls.touch import box_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE, Stage
from pentacade.shell.effects.feedback import RollingScore
from pentacade.shell.host.environment import Display
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.store.scores import Entry
from pentacade.shell.texts import _

PANE = 840
"""The side of the field on the stage."""
_FRAME, _DIAL_RADIUS = 30, 150
_UPRIGHT_HEIGHTS = 1390, 1900
_UPRIGHT_TOP = 270
_MIN_PAD_HEIGHT, _ROOMY_PAD_HEIGHT = 190, 300
_BLINK_EVERY_S = 3.4

# The middle and size of each instrument.
_WIDE = {
    "score": (178, 106, 1.0),
    "chain": (178, 266, 1.0),
    "lives": (178, 419, 1.0),
    "slime": (96, 586, 1.0),
    "shield": (260, 586, 1.0),
    "pilot": (94, 800, 1.0),
    "stick": (262, 800, 1.0),
    "dial": (1422, 172, 1.0),
    "route": (1422, 434, 1.0),
    "pilots": (1422, 712, 1.0),
}
_ROUND_THE_PAUSE_BUTTON = {name: at for name, at in _WIDE.items() if name != "stick"} | {
    "slime": (96, 576, 1.0),
    "shield": (260, 576, 1.0),
    "route": (178, 804, 1.0),
    "pilot": (1338, 96, 1.0),
    "dial": (1422, 358, 1.0),
}
"""On a small phone the button needs the corner, so it stands beside the pilot, as the stick did."""
_UPRIGHT = {
    "score": (162, 187, 0.94),
    "dial": (451, 138, 0.84),
    "lives": (740, 194, 0.94),
    "chain": (175, 1274, 1.0),
    "slime": (440, 1258, 1.0),
    "shield": (612, 1258, 1.0),
    "pilot": (796, 1278, 1.12),
}


def fit_cockpit(display: Display) -> Stage:
    fluid = Stage.fluid(display)
    if not fluid.portrait:
        return Stage.fixed(display, LONG_SIDE, SHORT_SIDE)
    height = clamp(SHORT_SIDE * fluid.height / fluid.width, *_UPRIGHT_HEIGHTS)
    return Stage.fixed(display, SHORT_SIDE, height)


@lru_cache(maxsize=1)
def pane_of(stage: Stage) -> Rect:
    """The box on the stage in which the field is shown."""
    top = _UPRIGHT_TOP if stage.portrait else 0
    return Rect((stage.width - PANE) / 2, top + _FRAME, PANE, PANE)


@lru_cache(maxsize=1)
def places_on(stage: Stage) -> Mapping[str, tuple[float, float, float]]:
    """The middle and size of each instrument that is shown."""
    if stage.portrait:
        return _UPRIGHT
    fluid = Stage.fluid(stage.display)
    button = box_of(PlayScreen.pause_button, fluid)
    middle = stage.from_pixels(*fluid.to_pixels(button.x, button.y))
    reach = _DIAL_RADIUS + button.width / 2 * fluid.scale / stage.scale
    is_in_the_way = fluid.is_low and math.dist(middle, _WIDE["dial"][:2]) < reach
    return _ROUND_THE_PAUSE_BUTTON if is_in_the_way else _WIDE


def _draw_walls(canvas: Canvas) -> None:
    stage = canvas.stage
    window, frame = stage.window, pane_of(stage).grown(_FRAME - 4)
    canvas.fill(window, look.THEME.ground)
    if window.height > frame.height + _FRAME:
        canvas.sprite("cockpit/wall", frame.x, frame.top, angle=90)
        canvas.sprite("cockpit/wall", frame.x, frame.bottom, 1.1, angle=-90)
    if window.width > frame.width + _FRAME:
        canvas.sprite("cockpit/wall", frame.left, frame.y)
        canvas.sprite("cockpit/wall", frame.right, frame.y, stretch_x=-1)


def _draw_window(canvas: Canvas) -> None:
    canvas.panel("cockpit/window", pane_of(canvas.stage).grown(_FRAME))


class Cockpit:
    """The walls, window frame and instruments round the field."""

    def __init__(self, world: AlleyWorld, rivals: Sequence[Entry]) -> None:
        self._world = world
        self._rivals = tuple((entry.name, entry.score) for entry in rivals)
        self._score = RollingScore(world.score)
        self._mood, self._mood_s = "calm", 0.0

    def show_mood(self, mood: str, seconds: float) -> None:
        self._mood, self._mood_s = mood, seconds

    def update(self, elapsed_s: float) -> None:
        self._mood_s -= elapsed_s
        self._score.update(self._world.score, elapsed_s)

    def draw_walls(self, canvas: Canvas) -> None:
        canvas.layer(_draw_walls)

    def draw(self, canvas: Canvas, time_s: float, blink: float, whose: str) -> None:
        world, score, portrait = self._world, self._score.shown, canvas.stage.portrait
        at = places_on(canvas.stage)
        canvas.layer(_draw_window)
        with canvas.moved(*at["score"]):
            instruments.draw_score(canvas, world, score)
        with canvas.moved(*at["chain"]):
            instruments.draw_chain(canvas, world)
        with canvas.moved(*at["lives"]):
            instruments.draw_lives(canvas, world, blink)
        with canvas.moved(*at["slime"]):
            instruments.draw_gauge(canvas, world, Power.SLIME, blink)
        with canvas.moved(*at["shield"]):
            instruments.draw_gauge(canvas, world, Power.SHIELD, blink)
        with canvas.moved(*at["pilot"]):
            instruments.draw_pilot(canvas, self._face(time_s))
        with canvas.moved(*at["dial"]):
            instruments.draw_dial(canvas, world)
        if portrait:
            self._draw_pad(canvas)
            return
        if "stick" in at:
            with canvas.moved(*at["stick"]):
                instruments.draw_stick(canvas, world)
        with canvas.moved(*at["route"]):
            instruments.draw_route(canvas, world, time_s)
        with canvas.moved(*at["pilots"]):
            instruments.draw_pilots(canvas, self._rivals, score, whose)

    def _draw_pad(self, canvas: Canvas) -> None:
        """A drag steers from anywhere. This only invites the thumb to stay off the field."""
        top = _UPRIGHT_HEIGHTS[0]
        pad = Rect(14, top, canvas.stage.width - 28, canvas.stage.height - top - 8)
        if pad.height >= _MIN_PAD_HEIGHT and not self._world.wingman:
            canvas.panel("cockpit/pad", pad)
            zoom = 1 if pad.height >= _ROOMY_PAD_HEIGHT else 0.5
            reach = pad.grown(-60, -20 - 80 * zoom).moved(0, -26)  # its arrows keep off the hint
            with canvas.moved(reach.left, reach.top, zoom):
                box = Rect(0, 0, reach.width / zoom, reach.height / zoom)
                instruments.draw_touchpad(canvas, self._world, box)
            hint, style = _("Drag here to steer").upper(), look.readout(26, look.THEME.quiet)
            canvas.text(hint, pad.x, pad.bottom - 56, style, width=pad.width - 160)

    def _face(self, time_s: float) -> str:
        if self._mood_s > 0:
            return self._mood
        if Pass.NEAR in [asteroid.passing for asteroid in self._world.swarm.asteroids]:
            return "startled"
        return "blinking" if time_s % _BLINK_EVERY_S > _BLINK_EVERY_S - 0.14 else "calm"
