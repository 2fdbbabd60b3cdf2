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
        for bead in range(1, _BEADS // 2 + 1):
            fraction = bead / _BEADS * min(reach / max(length, 1), 1)
            at = lerp(start[0], end[0], fraction), lerp(start[1], end[1], fraction)
            is_lit = 2 * bead / _BEADS <= charge
            colour, size = (tint, 0.55) if is_lit else (look.PALE, 0.3)
            canvas.sprite("fx/dot", *at, size, alpha=0.9 if is_lit else 0.5, tint=colour)
