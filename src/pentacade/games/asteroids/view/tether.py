"""The beam between two rockets: live, recharging, or about to part."""

import math

from pentacade.games.asteroids.rules import tether
from pentacade.games.asteroids.rules.field import PIXEL
from pentacade.games.asteroids.rules.world import AlleyWorld
from pentacade.games.asteroids.view import look
from pentacade.shell.arcade.players import PLAYER_COLOURS
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, clamp, degrees_of, lerp

_BEAM_LENGTH, _FRAMES, _FRAMES_PER_S = 200, 3, 18
_BEADS = 14
_UNLIT = look.PALE, 0.3, 0.5
_STRAINED_PX = 40


def draw_tether(canvas: Canvas, world: AlleyWorld, one: Point, other: Point, time_s: float) -> None:
    length, reach = math.dist(one, other), tether.REACH / PIXEL
    if world.has_tether:
        middle = lerp(one[0], other[0], 0.5), lerp(one[1], other[1], 0.5)
        slack = clamp((reach - length) / _STRAINED_PX)
        canvas.sprite(
            f"tether-{int(time_s * _FRAMES_PER_S) % _FRAMES}",
            *middle,
            stretch_x=length / _BEAM_LENGTH,
            stretch_y=0.35 + 0.65 * slack,
            angle=degrees_of(other[0] - one[0], other[1] - one[1]),
        )
        return
    # Beads reach out from each rocket. They meet when it is charged and the rockets are in range.
    charge = 1 - world.recharge_ticks / tether.RECHARGE_TICKS
    for start, end, tint in (one, other, PLAYER_COLOURS[0]), (other, one, PLAYER_COLOURS[1]):
        step = min(reach / max(length, 1), 1) / _BEADS
        (x, y), across, down = start, (end[0] - start[0]) * step, (end[1] - start[1]) * step
        for bead in range(1, _BEADS // 2 + 1):
            colour, size, alpha = (tint, 0.55, 0.9) if 2 * bead <= charge * _BEADS else _UNLIT
            canvas.sprite(
                "fx/dot", x + bead * across, y + bead * down, size, alpha=alpha, tint=colour
            )
