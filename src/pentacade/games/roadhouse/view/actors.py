"""Draws what moves: the bouncer, the drunks, the bystanders and the furniture."""

import math
from typing import NamedTuple

from pentacade.games.roadhouse.rules.cast import Act, Drunk, Hero, Move
from pentacade.games.roadhouse.rules.furniture import KINDS, Missile, Thing, damage_of
from pentacade.games.roadhouse.rules.grid import SOUTH, Heading
from pentacade.games.roadhouse.rules.shots import LOFT_TICKS
from pentacade.games.roadhouse.view import look, poses
from pentacade.games.roadhouse.view.floor import CELL_WIDTH, Floor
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
from pentacade.shell.draw.layers import looped
from pentacade.shell.effects.feedback import draw_seeing_stars
from pentacade.sim.units import TICKS_PER_SECOND

THING_MIDDLE = 36
FALLEN_S = 2.6
_MAX_CHAIRS_DRAWN, _TEETER_S = 7, 2.3
_BOSS_SCALE = 1.12
_HEALTH_BAR = Rect.around(0, 0, 92, 12)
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


def draw_resting(canvas: Canvas, kind: str, at: Point) -> None:
    x, y = at
    canvas.sprite("mark/shadow", x, y)
    canvas.sprite(f"thing/{kind}", x, y - THING_MIDDLE)


def missile_place(floor: Floor, missile: Missile, blend: float) -> Point:
    if missile.lofted_ticks:
        return floor.feet(*missile.cell)
    past_centre = _past_centre(missile, blend)
    (column, row), (across, down) = missile.cell, missile.heading
    return floor.feet(column + across * past_centre, row + down * past_centre)


def draw_missile(canvas: Canvas, floor: Floor, missile: Missile, blend: float) -> None:
    x, y = missile_place(floor, missile, blend)
    if missile.lofted_ticks:
        fraction = clamp(1 - (missile.lofted_ticks - blend) / LOFT_TICKS)
        y -= THING_MIDDLE + 50 + 170 * math.sin(fraction * math.pi) ** 0.6
        canvas.sprite("fx/glow", x, y, 1.1, tint=look.GOLD, alpha=0.7)
        canvas.sprite(f"thing/{missile.kind}", x, y, angle=720 * fraction)
        return
    heading = floor.turned(missile.heading)
    flown = missile.flown_cells + _past_centre(missile, blend)
    rolls = missile.kind in _ROLLS
    lift = 8 * abs(math.sin(flown * 3)) if rolls else 18 + 20 * ease_out(flown)
    height = THING_MIDDLE + lift
    canvas.sprite("mark/shadow", x, y, 0.8)
    canvas.sprite("fx/streaks", x, y - height, stretch_x=clamp(flown), angle=degrees_of(*heading))
    if missile.relays:
        canvas.sprite("fx/impact", x, y - height, 0.6 + 0.25 * missile.relays, angle=flown * 70)
    spin = (heading[0] or 1) * flown * (25 if missile.kind == "ball" else 110)
    canvas.sprite(f"thing/{missile.kind}", x, y - height, 1.08, angle=spin)


def _past_centre(missile: Missile, blend: float) -> float:
    return 0.5 - (missile.left_ticks - blend) / KINDS[missile.kind].ticks_per_cell


def draw_stack(canvas: Canvas, at: Point, count: int, time_s: float) -> None:
    canvas.layer(_draw_chairs, at, count, looped(time_s, _TEETER_S, 15))


def _draw_chairs(canvas: Canvas, at: Point, count: int, time_s: float) -> None:
    x, y = at
    for layer in range(min(count, 4 + count // 6, _MAX_CHAIRS_DRAWN)):
        teeter = layer * wave(time_s, _TEETER_S) * 0.4
        canvas.sprite("stack/chair", x + teeter - layer, y - 22 - 13 * layer, angle=teeter)
    canvas.layer(_draw_tag, at, count)


def _draw_tag(canvas: Canvas, at: Point, count: int) -> None:
    tag = Rect.around(at[0], at[1] - 22, 76, 44)
    canvas.panel("hud/plate-amber" if count else "hud/plate-unlit", tag)
    canvas.text(f"×{count}", tag.x, tag.y, look.shout(26, look.AMBER if count else look.QUIET))


def draw_damage(canvas: Canvas, floor: Floor, thing: Thing, relays: int) -> None:
    """Draws the damage that an object would deal, on the object."""
    x, y = floor.feet(*thing.stride.cell)
    x, y = (x + 64, y - 170) if relays else (x + 34, y - 74)
    canvas.sprite("fx/impact", x, y, 0.46)
    canvas.text(str(damage_of(thing.kind, relays)), x, y, look.shout(28, look.WHITE))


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
    draw_person(canvas, poses.drunk_costume(drunk), pose, x, y, _BOSS_SCALE if drunk.boss else 1)
    if drunk.act in (Act.WINDING, Act.THROWING):
        shown = ease_out_back((drunk.act_ticks - drunk.left_ticks + 2) / 7)
        canvas.sprite("fx/alarm", x + 64, y - 200, shown, angle=12)
    elif drunk.act in (Act.WINDED, Act.STUNNED):
        draw_seeing_stars(canvas, x + pose.lean * 1.8, y - 190, time_s)


def draw_health(canvas: Canvas, drunk: Drunk, at: Point) -> None:
    """Draws a hurt drunk's health at his feet. With two, the HUD does not say whose is whose."""
    if drunk.health < drunk.full_health:
        left = drunk.health / drunk.full_health
        canvas.layer(draw_meter, _HEALTH_BAR, left, look.AMBER, x=at[0], y=at[1] + 28)


def draw_meter(canvas: Canvas, bar: Rect, fraction: float, colour: int) -> None:
    canvas.fill(bar.grown(4), look.WHITE)
    canvas.fill(bar.grown(2), look.INK)
    canvas.fill(bar._replace(width=bar.width * fraction), colour)


def way_to_fall(floor: Floor, at: Point, facing_across: int) -> int:
    """Backwards, unless that would be out of the room."""
    inwards = 1 if at[0] < floor.box.x else -1
    by_the_wall = abs(at[0] - floor.box.x) > floor.box.width / 2 - CELL_WIDTH
    return inwards if by_the_wall or not facing_across else -facing_across


def draw_falling(
    canvas: Canvas, costume: Costume, at: Point, way: int, age_s: float, mood: str, risen: float = 0
) -> None:
    """On to his back, towards the left (-1) or the right. His hat goes its own way.

    `risen` is how far he has been pulled up again, from 0 to 1.
    """
    fraction = clamp(age_s / 0.55)
    bounce = 14 * math.sin(clamp((age_s - 0.55) / 0.22) * math.pi)
    lift = 95 * math.sin(fraction * math.pi) + bounce + 26 * fraction
    facing: Heading = (-way, 0)
    lying = 1 - 0.8 * risen
    tumble = way * (14 + 74 * ease_out(fraction)) * lying
    pose = Pose("walk-0", "flail", mood, facing, lift=lift * lying, tumble=tumble)
    x, y = at[0] - way * 40 * fraction * lying, at[1]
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
    if fraction == 1 and not risen:
        build = costume.build
        draw_seeing_stars(canvas, x + way * (build.hip_height + build.spine + 18), y - 74, age_s)


def sulking(time_s: float) -> Pose:
    return Pose("stand", "slump", "ouch", SOUTH, 5, 12 + 5 * wave(time_s, 1.6), 0.9)
