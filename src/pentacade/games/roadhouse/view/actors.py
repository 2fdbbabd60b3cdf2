"""Draws what moves: the bouncer, the drunks, the bystanders and the furniture."""

import math
from typing import NamedTuple

from pentacade.games.roadhouse.rules.cast import Act, Drunk, Hero, Move
from pentacade.games.roadhouse.rules.furniture import KINDS, Missile, Thing
from pentacade.games.roadhouse.rules.grid import SOUTH, Heading
from pentacade.games.roadhouse.view import look, poses
from pentacade.games.roadhouse.view.floor import Floor
from pentacade.games.roadhouse.view.rig import Costume, Pose, draw_person
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import (
    Point,
    Rect,
    clamp,
    degrees_of,
    ease_out,
    ease_out_back,
    wave,
)
from pentacade.shell.effects.feedback import draw_seeing_stars
from pentacade.sim.units import TICKS_PER_SECOND

THING_MIDDLE = 36
FALLEN_S = 2.6
_MAX_CHAIRS_DRAWN = 7
_ROLLS = ("ball", "keg")


class Fallen(NamedTuple):
    """A floored drunk. The rules have removed him, but he is still drawn falling."""

    drunk: Drunk
    since_s: float


def draw_thing(canvas: Canvas, floor: Floor, thing: Thing, blend: float) -> None:
    fraction = poses.stride_fraction(thing.stride, blend)
    x, y = floor.along(thing.stride, fraction)
    arc = math.sin(fraction * math.pi)
    if thing.tossed:
        lift, angle, shadow = 150 * arc + 70 * (1 - fraction), 360 * fraction, 1 - 0.4 * arc
    else:
        lift, angle, shadow = 0, 7 * arc, 1
    canvas.sprite("mark/shadow", x, y, shadow)
    canvas.sprite(f"thing/{thing.kind}", x, y - THING_MIDDLE - lift, angle=angle)


def missile_place(floor: Floor, missile: Missile, blend: float) -> Point:
    past_centre = _past_centre(missile, blend)
    (column, row), (across, down) = missile.cell, missile.heading
    return floor.feet(column + across * past_centre, row + down * past_centre)


def draw_missile(canvas: Canvas, floor: Floor, missile: Missile, blend: float) -> None:
    x, y = missile_place(floor, missile, blend)
    heading = floor.turned(missile.heading)
    flown = missile.flown_cells + _past_centre(missile, blend)
    rolls = missile.kind in _ROLLS
    lift = 8 * abs(math.sin(flown * 3)) if rolls else 18 + 20 * ease_out(flown)
    height = THING_MIDDLE + lift
    canvas.sprite("mark/shadow", x, y, 0.8)
    canvas.sprite("fx/streaks", x, y - height, stretch_x=clamp(flown), angle=degrees_of(*heading))
    spin = (heading[0] or 1) * flown * (25 if missile.kind == "ball" else 110)
    canvas.sprite(f"thing/{missile.kind}", x, y - height, 1.08, angle=spin)


def _past_centre(missile: Missile, blend: float) -> float:
    return 0.5 - (missile.left_ticks - blend) / KINDS[missile.kind].ticks_per_cell


def draw_stack(canvas: Canvas, at: Point, count: int, time_s: float) -> None:
    x, y = at
    for layer in range(min(count, 4 + count // 6, _MAX_CHAIRS_DRAWN)):
        teeter = layer * wave(time_s, 2.3) * 0.4
        canvas.sprite("stack/chair", x + teeter - layer, y - 22 - 13 * layer, angle=teeter)
    tag = Rect.around(x, y - 22, 76, 44)
    canvas.panel("hud/plate-amber" if count else "hud/plate-unlit", tag)
    canvas.text(f"×{count}", tag.x, tag.y, look.shout(26, look.AMBER if count else look.QUIET))


def draw_damage(canvas: Canvas, floor: Floor, thing: Thing) -> None:
    """Draws the damage that an object would deal, on the object."""
    x, y = floor.feet(*thing.stride.cell)
    canvas.sprite("fx/impact", x + 34, y - 74, 0.46)
    canvas.text(str(KINDS[thing.kind].damage), x + 34, y - 74, look.shout(28, look.WHITE))


def draw_kicker(canvas: Canvas, costume: Costume, pose: Pose, at: Point, fraction: float) -> None:
    """The bouncer in his follow-through: he carries into the kick, behind the arc of his boot."""
    across, down = pose.facing
    carry = 1 - fraction * fraction
    x, y = at[0] + 12 * across * carry, at[1] + 8 * down * carry
    fade = clamp(1.3 - fraction * 2)
    if across:
        canvas.sprite("fx/swoosh", x, y, stretch_x=across, alpha=fade)
    else:
        canvas.sprite(
            "fx/swoosh",
            x + 20,
            y - 70 - 10 * down,
            0.9,
            stretch_y=-down,
            angle=90 * down,
            alpha=fade,
        )
    draw_person(canvas, costume, pose, x, y)


def draw_hero(
    canvas: Canvas, costume: Costume, hero: Hero, pose: Pose, at: Point, kicked: float
) -> None:
    if hero.move is Move.KICKING:
        draw_kicker(canvas, costume, pose, at, kicked)
    else:
        draw_person(canvas, costume, pose, *at)
    if hero.move is Move.DIZZY:
        draw_seeing_stars(
            canvas, at[0] + pose.lean * 2, at[1] - 160, hero.left_ticks / TICKS_PER_SECOND
        )


def draw_ghost(canvas: Canvas, costume: Costume, pose: Pose, at: Point, alpha: float) -> None:
    with canvas.faded(alpha):
        draw_person(canvas, costume, pose, *at, tint=look.CYAN)


def draw_drunk(canvas: Canvas, drunk: Drunk, pose: Pose, at: Point, time_s: float) -> None:
    x, y = at
    draw_person(canvas, poses.drunk_costume(drunk), pose, x, y)
    if drunk.act is Act.WINDING:
        shown = ease_out_back((drunk.act_ticks - drunk.left_ticks + 2) / 7)
        canvas.sprite("fx/alarm", x + 64, y - 200, shown, angle=12)
    elif drunk.act in (Act.WINDED, Act.STUNNED):
        draw_seeing_stars(canvas, x + pose.lean * 1.8, y - 190, time_s)


def draw_health(canvas: Canvas, drunk: Drunk, at: Point) -> None:
    """Draws a hurt drunk's health at his feet. With two, the HUD does not say whose is whose."""
    if drunk.health < drunk.full_health:
        bar = Rect.around(at[0], at[1] + 28, 92, 12)
        canvas.fill(bar.grown(4), look.WHITE)
        canvas.fill(bar.grown(2), look.INK)
        canvas.fill(bar._replace(width=bar.width * drunk.health / drunk.full_health), look.AMBER)


def draw_falling(
    canvas: Canvas, costume: Costume, at: Point, way: int, age_s: float, mood: str
) -> None:
    """On to his back, towards the left (-1) or the right. His hat goes its own way."""
    fraction = clamp(age_s / 0.55)
    bounce = 14 * math.sin(clamp((age_s - 0.55) / 0.22) * math.pi)
    lift = 95 * math.sin(fraction * math.pi) + bounce + 26 * fraction
    facing: Heading = (-way, 0)
    pose = Pose(
        "walk-0", "flail", mood, facing, lift=lift, tumble=way * (14 + 74 * ease_out(fraction))
    )
    x, y = at[0] - way * 40 * fraction, at[1]
    canvas.sprite("mark/shadow", x + way * 70 * fraction, y, 1.2, stretch_x=1 + fraction)
    draw_person(canvas, costume._replace(hat=""), pose, x, y)
    if costume.hat and age_s < 1.1:
        hat_y = y - 150 - 620 * age_s + 620 * age_s * age_s
        canvas.sprite(
            f"{costume.hat}/front",
            x + way * 150 * age_s,
            hat_y,
            angle=way * 600 * age_s,
            alpha=clamp((1.1 - age_s) * 6),
        )
    if fraction == 1:
        build = costume.build
        draw_seeing_stars(canvas, x + way * (build.hip_height + build.spine + 18), y - 74, age_s)


def sulking(time_s: float) -> Pose:
    return Pose("stand", "slump", "ouch", SOUTH, 5, 12 + 5 * wave(time_s, 1.6), 0.9)
