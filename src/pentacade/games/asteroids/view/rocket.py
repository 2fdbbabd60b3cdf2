"""The rocket as it is seen: which way it points, its flame, its livery and its rings."""

import math

from pentacade.games.asteroids.rules.field import PIXEL
from pentacade.games.asteroids.rules.powers import EFFECT_TICKS, WANING_TICKS
from pentacade.games.asteroids.rules.rocket import TOP_SPEED
from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.view.look import POWER_TINTS
from pentacade.games.asteroids.view.things import draw_ring
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import damp, degrees_of, wave
from pentacade.shell.effects.screen_effects import ScreenEffects
from pentacade.shell.game.context import GameContext

SIZE = 0.82
UPWARD = -90.0
_NOZZLE = 36
_FAINT = 0.03
_FLAME_FRAMES, _FLAME_FRAMES_PER_S = 4, 24
_TURN_HALF_LIFE_S = 0.035
_MIN_TURNING_SPEED = PIXEL // 2


def behind(x: float, y: float, heading: float, distance: float) -> tuple[float, float]:
    """The point at this distance behind (x, y), for a heading in degrees."""
    angle = math.radians(heading)
    return x - distance * math.cos(angle), y - distance * math.sin(angle)


def draw_flame(
    canvas: Canvas, x: float, y: float, size: float, heading: float, burn: float, time_s: float
) -> None:
    """The flame of a rocket whose middle is at (x, y)."""
    frame = int(time_s * _FLAME_FRAMES_PER_S) % _FLAME_FRAMES
    nozzle = behind(x, y, heading, _NOZZLE * size)
    canvas.sprite(f"flame-{frame}", *nozzle, size, stretch_y=0.3 + 0.8 * burn, angle=heading + 90)


def model_of(seat: int, context: GameContext) -> str:
    """The second player's rocket has wings, so that the two differ in shape."""
    return "wingman" if seat else context.cabinet.worn or "rocket"


class RocketFigure:
    """The rocket's animation: its heading, its flame and its flash."""

    def __init__(self, world: AlleyWorld, seat: int, model: str) -> None:
        self._world = world
        self.rocket = world.rockets[seat]
        self._model = model
        """The folder of its pictures."""
        self.heading = UPWARD
        self.burn = 0.0
        self.flash_alpha = 0.0
        """It turns white for a moment when it is hit or takes a power-up."""

    def update(self, elapsed_s: float, escaping: bool) -> None:
        rocket, wanted = self.rocket, self.heading
        if escaping:
            wanted = UPWARD
        elif rocket.velocity.length > _MIN_TURNING_SPEED:
            wanted = degrees_of(*rocket.velocity)
        turn = (wanted - self.heading + 180) % 360 - 180
        self.heading += damp(0, turn, _TURN_HALF_LIFE_S, elapsed_s)
        burn = 1.8 if escaping else rocket.thrust.length / TOP_SPEED
        self.burn = damp(self.burn, burn, 0.05, elapsed_s)
        self.flash_alpha = damp(self.flash_alpha, 0, 0.07, elapsed_s)

    def draw(
        self, canvas: Canvas, x: float, y: float, time_s: float, screen_effects: ScreenEffects
    ) -> None:
        world, effects = self._world, self._world.powers.effects
        blink = screen_effects.blink if effects or world.safe_ticks else 1
        livery = "both" if len(effects) > 1 else next(iter(effects), "plain")
        angle, squeeze = self.heading + 90, 0.05 * self.burn
        with canvas.faded(blink if world.safe_ticks else 1):
            draw_flame(canvas, x, y, SIZE, self.heading, self.burn, time_s)
            canvas.sprite(
                f"{self._model}/{livery}",
                x,
                y,
                SIZE,
                stretch_x=1 - squeeze,
                stretch_y=1 + squeeze,
                angle=angle,
            )
        if self.flash_alpha > _FAINT and (flash := screen_effects.flash_alpha(self.flash_alpha)):
            canvas.sprite(f"{self._model}/blank", x, y, SIZE * 1.05, angle=angle, alpha=flash)
        if world.shield_ticks:
            alpha = blink if world.shield_ticks <= WANING_TICKS else 1
            canvas.sprite("force-field", x, y, 1.1 + 0.02 * wave(time_s, 0.5), alpha=alpha)
        for number, (power, left_ticks) in enumerate(effects.items()):
            with canvas.faded(0.7 * (blink if left_ticks <= WANING_TICKS else 1)):
                size = 1.04 + 0.19 * number
                draw_ring(canvas, x, y, size, left_ticks / EFFECT_TICKS, POWER_TINTS[power])
                canvas.sprite(
                    f"power/{power}", x + 28 * number - 14 * (len(effects) - 1), y - 62, 0.5
                )
