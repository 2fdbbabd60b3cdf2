"""Asteroids, their warnings, and power-ups, in pixels of the field."""

import math

from pentacade.games.asteroids.rules.asteroid import BOUNCES_TO_SPLIT, Asteroid
from pentacade.games.asteroids.rules.field import PIXEL, kept_inside
from pentacade.games.asteroids.rules.levels import Kind
from pentacade.games.asteroids.rules.powers import WAITING_TICKS, WANING_TICKS, PowerUp
from pentacade.games.asteroids.view.look import Sector, in_pixels
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import clamp, degrees_of, ease_out_back, wave

RING_STEPS = 20
_DRAWN_RADIUS = 40
_ROCK_SHAPES = _TAIL_FRAMES = 3
_TAIL_FRAMES_PER_S = 14
_FULL_TAIL_SPEED = 3.4 * PIXEL
_SIGN_INSET = 36 * PIXEL


def draw_meteor(
    canvas: Canvas, x: float, y: float, size: float, heading: float, time_s: float
) -> None:
    """An asteroid that is only for show."""
    frame = int(time_s * _TAIL_FRAMES_PER_S) % _TAIL_FRAMES
    canvas.sprite(f"tail/orange-{frame}", x, y, size, angle=heading)
    canvas.sprite("rock/0-0", x, y, size, angle=time_s * 40)


def draw_tail(
    canvas: Canvas,
    asteroid: Asteroid,
    place: tuple[float, float],
    fire: str,
    vigour: float,
    time_s: float,
) -> None:
    """Draws an asteroid's fire. It points away from the motion, and is longer at speed."""
    frame = (int(time_s * _TAIL_FRAMES_PER_S) + asteroid.id) % _TAIL_FRAMES
    size, (across, down) = asteroid.radius / PIXEL / _DRAWN_RADIUS, asteroid.velocity
    speed = math.hypot(across, down) or 1
    # Stretching the sprite would stretch the glow ahead of the rock too, so slide it back.
    length = clamp(speed / _FULL_TAIL_SPEED * vigour, 0.6, 1.5)
    back = (length - 1) * 52 * size / speed
    x, y = place[0] - back * across, place[1] - back * down
    canvas.sprite(f"tail/{fire}-{frame}", x, y, size, length, 1, degrees_of(across, down))


def draw_rock(
    canvas: Canvas, asteroid: Asteroid, place: tuple[float, float], sector: Sector, goo: float
) -> None:
    if asteroid.kind is Kind.ROCK:
        name = f"rock/{sector.number}-{asteroid.id % _ROCK_SHAPES}"
    elif asteroid.kind is Kind.SPLITTER:
        name = f"splitter-{min(asteroid.bounces, BOUNCES_TO_SPLIT - 1)}"
    else:
        name = asteroid.kind.value
    size = asteroid.radius / PIXEL / _DRAWN_RADIUS
    # Turning with its place, it rolls at its own speed and changes its spin at a bounce.
    x, y = place
    canvas.sprite(name, x, y, size, angle=(x + y / 2) * 0.3 / size + asteroid.id * 70)
    if goo > 0.02:
        canvas.sprite("goo", *place, size, alpha=goo)


def draw_warning(canvas: Canvas, asteroid: Asteroid, time_s: float, blink: float) -> None:
    """A sign where it will come in, and chevrons along its course."""
    x, y = in_pixels(*asteroid.place)
    way_x, way_y = in_pixels(*asteroid.velocity.resized(PIXEL))
    sign_x, sign_y = in_pixels(*kept_inside(asteroid.place, _SIGN_INSET))
    lead = ((sign_x - x) ** 2 + (sign_y - y) ** 2) / max(
        (sign_x - x) * way_x + (sign_y - y) * way_y, 1
    )
    for number in range(4):
        along = number + time_s * 3 % 1
        reach = lead + 24 + 30 * along
        alpha = clamp(along) * clamp((4 - along) / 2.5)
        angle = degrees_of(way_x, way_y)
        canvas.sprite("chevron", x + way_x * reach, y + way_y * reach, angle=angle, alpha=alpha)
    canvas.sprite("warning", x + way_x * lead, y + way_y * lead, 0.85, alpha=0.35 + 0.65 * blink)


def draw_power_up(canvas: Canvas, power_up: PowerUp, time_s: float, blink: float) -> None:
    power, place, left_ticks = power_up
    x, y = in_pixels(*place)
    y += 4 * wave(time_s, 1.7)
    size = ease_out_back((WAITING_TICKS - left_ticks) / 20) * clamp(left_ticks / 12)
    with canvas.faded(blink if left_ticks < WANING_TICKS else 1):
        canvas.sprite(f"bubble/{power}", x, y, size)
        canvas.sprite(f"orbit/{power}", x, y, size, angle=time_s * 50)
        canvas.sprite(f"power/{power}", x, y, size * 0.92, angle=7 * wave(time_s, 2.3))


def draw_ring(canvas: Canvas, x: float, y: float, size: float, fraction: float, tint: int) -> None:
    """A ring of lights that drains anticlockwise to the top."""
    steps, rest = divmod(fraction * RING_STEPS, 1)
    canvas.layer(_draw_lights, 0, int(steps), tint, x=x, y=y, zoom=size)
    canvas.layer(_draw_lights, int(steps), int(steps) + 1, tint, x=x, y=y, zoom=size, alpha=rest)


def _draw_lights(canvas: Canvas, first: int, end: int, tint: int) -> None:
    for step in range(first, end):
        canvas.sprite("cockpit/ring-step", 0, 0, angle=step * 360 / RING_STEPS, tint=tint)
