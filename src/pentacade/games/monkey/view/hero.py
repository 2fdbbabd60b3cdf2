"""The monkey on screen: its pose, its mood, and the squash and spin on top of them."""

import math

from pentacade.games.monkey.rules.field import PIXEL, WIDTH_PX
from pentacade.games.monkey.rules.monkey import BOUNCE_SPEED, RUN_SPEED
from pentacade.games.monkey.rules.things import Kind
from pentacade.games.monkey.rules.world import Cause, MonkeyWorld
from pentacade.games.monkey.view.look import COLOURS
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, damp, ease_in_out, lerp, wave
from pentacade.shell.effects.screen_effects import ScreenEffects
from pentacade.shell.play.ghost import GhostPose
from pentacade.shell.ui.widgets import draw_bar

FEET_BELOW = 48
"""From the origin of the body and head sprites."""
ENDING_TICKS = 90
"""An effect blinks for this long before it ends."""

_LEAP_FRAMES = 11
_CROUCH_S, _SPRING_S, _WOBBLE_S, _THROW_S, _HURT_S = 0.06, 0.1, 0.4, 0.2, 0.5
_LEAN_DEGREES = 13
_SPIN_DEGREES_PER_S = 400
_REACH = 90
_MOODS = (Kind.BEER, "tipsy"), (Kind.BANANA, "cool"), (Kind.COFFEE, "wired")
_SCARED_BELOW_PX = 170


def draw_monkey(
    canvas: Canvas,
    pose: str,
    mood: str,
    x: float,
    y: float,
    size: tuple[float, float] = (1, 1),
    angle: float = 0,
    hat: str = "",
) -> None:
    """Draws the monkey. A negative width turns it round, but not the print on its shirt."""
    wide, tall = size
    canvas.sprite(f"body/{pose}", x, y, stretch_x=wide, stretch_y=tall, angle=angle)
    canvas.sprite("body/print", x, y, stretch_x=abs(wide), stretch_y=tall, angle=angle)
    canvas.sprite(f"head/{mood}", x, y, stretch_x=wide, stretch_y=tall, angle=angle)
    if hat:
        canvas.sprite(f"hat/{hat}", x, y, stretch_x=wide, stretch_y=tall, angle=angle)


def draw_hopping(
    canvas: Canvas,
    mood: str,
    x: float,
    y: float,
    size: tuple[float, float],
    hat: str,
    time_s: float,
) -> None:
    """Draws the monkey hopping on the spot, as it does in a menu."""
    hop = abs(wave(time_s, 1.1))
    draw_monkey(canvas, f"leap-{round(10 - 5 * hop)}", mood, x, y - 16 * hop, size, hat=hat)


def draw_ghost(canvas: Canvas, ghost: GhostPose) -> None:
    x, y = ghost.x / PIXEL, -ghost.y / PIXEL - FEET_BELOW
    with canvas.faded(ghost.alpha):
        draw_monkey(canvas, _leaping(ghost.speed_y), "happy", x, y, (ghost.facing, 1))


def _leaping(speed_y: float) -> str:
    through = clamp(0.5 - 0.6 * speed_y / BOUNCE_SPEED)
    return f"leap-{round(through * (_LEAP_FRAMES - 1))}"


class MonkeyFigure:
    """The monkey's animation: its pose, mood, lean and squash."""

    def __init__(self, world: MonkeyWorld, hat: str = "") -> None:
        self._world = world
        self.hat = hat
        self._time_s = 0.0
        self._bounced_s = self._threw_s = self._hurt_s = -math.inf
        self._bounced_y = self._knocked_out_s = 0.0
        self._facing = 1
        self._size = 1.0
        self._lean = 0.0
        self._spin = 0.0

    def bounce(self, y: float) -> None:
        self._bounced_s, self._bounced_y = self._time_s, y

    def throw(self) -> None:
        self._threw_s = self._time_s

    def hurt(self) -> None:
        self._hurt_s = self._time_s

    def update(self, elapsed_s: float) -> None:
        world, pace = self._world, self._world.monkey.speed_x / RUN_SPEED
        self._time_s += elapsed_s
        if world.cause:
            self._knocked_out_s += elapsed_s
        if Kind.BEER in world.effects:
            self._spin = (self._spin + _SPIN_DEGREES_PER_S * elapsed_s) % 360
        else:
            self._spin = damp(self._spin, 360 * round(self._spin / 360), 0.06, elapsed_s)
            if abs(pace) > 0.2:
                self._facing = 1 if pace > 0 else -1
        self._lean = damp(self._lean, pace * _LEAN_DEGREES, 0.05, elapsed_s)
        self._size = damp(self._size, world.monkey.size_percent / 100, 0.06, elapsed_s)

    def draw(self, canvas: Canvas, x: float, feet_y: float, screen_effects: ScreenEffects) -> None:
        if self._world.cause:
            self._draw_falling(canvas, x, feet_y)
            return
        effects, squash = self._world.effects, self._squash()
        size = self._size * (1 + squash) * self._facing, self._size * (1 - squash)
        since_s = self._time_s - self._bounced_s
        crouching = since_s < _CROUCH_S
        # The rules leave a branch at once. The picture lingers on it, and then catches up.
        feet_y = lerp(self._bounced_y, feet_y, ease_in_out((since_s - _CROUCH_S / 2) / _SPRING_S))
        y = feet_y - FEET_BELOW * size[1] + (14 if crouching else 0)
        pose, mood = "crouch" if crouching else self._pose(), self._mood()
        if Kind.COFFEE in effects:
            x += 1.5 * screen_effects.shake_wave(0.07)
        # At the sides it is seen twice, leaving by one and coming in by the other.
        for twin_x in x - WIDTH_PX, x, x + WIDTH_PX:
            if -_REACH < twin_x < WIDTH_PX + _REACH:
                if ticks := effects.get(Kind.BANANA):
                    swell = self._size * (1 + 0.04 * wave(self._time_s, 0.5))
                    alpha = screen_effects.blink if ticks < ENDING_TICKS else 1
                    canvas.sprite("hud/bubble", twin_x, y, swell, alpha=alpha)
                draw_monkey(canvas, pose, mood, twin_x, y, size, self._lean + self._spin, self.hat)
                self._draw_fuses(canvas, twin_x, y + (FEET_BELOW + 24) * self._size)

    def _draw_fuses(self, canvas: Canvas, x: float, y: float) -> None:
        """An effect's last moments burn down where the player is looking."""
        for kind, ticks in self._world.effects.items():
            if ticks < ENDING_TICKS:
                draw_bar(canvas, Rect.around(x, y, 84, 16), ticks / ENDING_TICKS, COLOURS[kind])
                y += 18

    def _draw_falling(self, canvas: Canvas, x: float, feet_y: float) -> None:
        time_s, kicked = self._knocked_out_s, self._world.cause is Cause.TROJAN
        y = feet_y - FEET_BELOW + 1700 * time_s * time_s + (-700 if kicked else 900) * time_s
        size = self._size + time_s * 0.5
        draw_monkey(
            canvas, "sprawl", "out", x, y, (size, size), 380 * time_s * self._facing, self.hat
        )

    def _squash(self) -> float:
        """Flat on landing, long as it springs away, and then still."""
        fraction = (self._time_s - self._bounced_s) / _WOBBLE_S
        if fraction >= 1:
            return 0
        return 0.26 * math.cos(fraction * 2.5 * math.pi) * math.pow(1 - fraction, 1.5)

    def _pose(self) -> str:
        if self._time_s - self._hurt_s < _HURT_S or Kind.BEER in self._world.effects:
            return "sprawl"
        if self._time_s - self._threw_s < _THROW_S:
            return "throw"
        return _leaping(self._world.monkey.speed_y)

    def _mood(self) -> str:
        world, monkey = self._world, self._world.monkey
        falling = monkey.speed_y < -BOUNCE_SPEED // 4
        is_near_the_foot = monkey.y - world.view_y < _SCARED_BELOW_PX * PIXEL
        has_left_the_ground = world.view_y > _SCARED_BELOW_PX * PIXEL
        if self._time_s - self._hurt_s < _HURT_S:
            return "hurt"
        if falling and is_near_the_foot and has_left_the_ground:
            return "scared"
        for kind, mood in _MOODS:
            if kind in world.effects:
                return mood
        if self._time_s - self._threw_s < 2 * _THROW_S:
            return "fierce"
        return "watchful" if falling else "happy"
