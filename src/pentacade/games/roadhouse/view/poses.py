"""How each person stands, given what the rules say that he is doing."""

import math
from functools import cache

from pentacade.games.roadhouse.rules import bouncer, door
from pentacade.games.roadhouse.rules.cast import Act, Bystander, Drunk, Hero, Move
from pentacade.games.roadhouse.rules.grid import EAST, NORTH, SOUTH, WEST, Heading, Stride
from pentacade.games.roadhouse.view.rig import BOUNCER, HEAVY, REGULAR, Costume, Pose
from pentacade.shell.draw.geometry import clamp, ease_out, wave
from pentacade.sim.units import TICKS_PER_SECOND

BEAT_S = 60 / 152
"""Everyone bobs at the tempo of the band."""
_COMPASS = (EAST, SOUTH, WEST, NORTH)
_CROUCH_FRACTION = 0.34


def bouncer_costume(name: str, hat: str = "") -> Costume:
    return Costume(BOUNCER, name, name, name, hat and f"hat/{name}-{hat}")


@cache
def regular_costume(name: str) -> Costume:
    return Costume(REGULAR, name, name, name)


def drunk_costume(drunk: Drunk) -> Costume:
    return _heavy_costume(drunk.boss, drunk.looks, drunk.temper)


@cache
def _heavy_costume(boss: str | None, looks: int, temper: str) -> Costume:
    if boss:
        return Costume(HEAVY, boss, boss, boss, f"hat/{boss}")
    rest, body = divmod(looks, door.BODIES)
    trousers, face = divmod(rest, door.FACES)
    head = face * 3 + body % 3  # there are three skins, and the face must match the belly
    return Costume(HEAVY, f"drunk-{trousers}", f"drunk-{body}", f"drunk-{head}", f"hat/{temper}")


def stride_fraction(stride: Stride, blend: float) -> float:
    return clamp((stride.ticks - stride.left_ticks + blend) / stride.ticks)


def standing_guard(facing: Heading, time_s: float) -> Pose:
    bob = wave(time_s, BEAT_S)
    return Pose(
        "stand",
        "guard",
        "cool",
        facing,
        facing[0] * (3 + bob),
        2 * wave(time_s - 0.1, 2 * BEAT_S),
        1 + 0.025 * bob,
    )


def winding_up(facing: Heading, fraction: float) -> Pose:
    """A crouch, and then a whole turn in the air."""
    if fraction < _CROUCH_FRACTION:
        return Pose("wide", "coil", "cool", facing, 16 * facing[0], -10 * facing[0], 0.84)
    spun = (fraction - _CROUCH_FRACTION) / (1 - _CROUCH_FRACTION)
    seen = _COMPASS[(_COMPASS.index(facing) + 1 + min(int(spun * 3), 2)) % 4]
    return Pose("chamber", "coil", "yell", seen, -8 * seen[0], 0, 1.07, 20 * math.sin(spun * 2.2))


def kicking(facing: Heading, fraction: float) -> Pose:
    if fraction > 0.72:
        return Pose("chamber", "guard", "cool", facing, -6 * facing[0])
    back = -(facing[0] or 0.6) * (32 - 12 * fraction)
    return Pose("kick", "fling", "yell", facing, back, -back * 0.7, lift=8 * (1 - fraction))


def hero_pose(hero: Hero, facing: Heading, blend: float, time_s: float) -> Pose:
    across, fraction = facing[0], stride_fraction(hero.stride, blend)
    foot = sum(hero.stride.cell) % 2
    if hero.move is Move.WINDING:
        return winding_up(facing, 1 - (hero.left_ticks - blend) / bouncer.WIND_UP_TICKS)
    if hero.move is Move.KICKING:
        return kicking(facing, 1 - (hero.left_ticks - blend) / bouncer.FOLLOW_THROUGH_TICKS)
    if hero.move is Move.REELING:
        lift = 34 * math.sin(fraction * math.pi)
        return Pose("walk-0", "flail", "ouch", facing, -24 * (across or 0.5), lift=lift)
    if hero.move is Move.DIZZY:
        reel = wave(time_s, 0.7)
        return Pose("wide", "slump", "ouch", SOUTH, 12 * reel, 10 * reel, 0.92, tumble=4 * reel)
    if hero.move is Move.READY and not hero.braced_ticks:
        return standing_guard(facing, time_s)
    if hero.move is Move.WALKING:
        return _walking(facing, foot, fraction)
    legs = _legs(foot, fraction) if hero.move is Move.PUSHING else "wide"
    return Pose(legs, "reach", "cool", facing, 20 * across, -14 * across, 0.93)


def ghost_pose(heading: Heading, time_s: float) -> Pose:
    if heading == (0, 0):
        return standing_guard(SOUTH, time_s)
    steps, fraction = divmod(time_s * TICKS_PER_SECOND / bouncer.STEP_TICKS, 1)
    return _walking(heading, int(steps) % 2, fraction)


def _walking(facing: Heading, foot: int, fraction: float) -> Pose:
    lift, sway = 9 * math.sin(fraction * math.pi), 9 * facing[0] or 6 * foot - 3
    return Pose(
        _legs(foot, fraction), f"swing-{1 - foot}", "cool", facing, sway, -sway / 2, lift=lift
    )


def _legs(foot: int, fraction: float) -> str:
    return f"walk-{foot}" if 0.12 < fraction < 0.7 else "pass"


def celebrating(time_s: float) -> Pose:
    hop = abs(wave(time_s, 2 * BEAT_S))
    legs = "chamber" if hop > 0.5 else "wide"
    return Pose(
        legs, "toast", "grin", SOUTH, -5, 6 * wave(time_s, 2 * BEAT_S), 0.92 + 0.12 * hop, 26 * hop
    )


def swaying(facing: Heading, time_s: float) -> Pose:
    lean, nod = 3 * wave(time_s, 1.7), 8 * wave(time_s - 0.3, 1.7)
    return Pose("stand", "nurse", "leer", facing, lean, nod, 1 + 0.02 * wave(time_s, 0.9))


def drunk_pose(drunk: Drunk, facing: Heading, blend: float, time_s: float) -> Pose:
    across, down = facing
    fraction = clamp(1 - (drunk.left_ticks - blend) / drunk.act_ticks)
    legs = f"walk-{sum(drunk.stride.cell) % 2}"
    match drunk.act:
        case Act.LEANING:
            tipped = ease_out(fraction * 1.5)
            squash, tumble = 1 - 0.11 * down * tipped, (11 * across or -3) * tipped
            return Pose("teeter", "flail", "leer", facing, tumble, -tumble, squash, tumble=tumble)
        case Act.STEPPING:
            tumble, lift = 11 * across * (1 - fraction), 9 * math.sin(fraction * math.pi)
            return Pose(
                legs, "nurse", "leer", facing, tumble, 0, 1 - 0.1 * fraction**4, lift, tumble
            )
        case Act.WINDING if drunk.charging:
            pawing = "wide" if wave(time_s, 0.2) > 0 else "walk-0"
            return Pose(pawing, "slump", "yell", facing, 28 * across, 20 * across, 0.88)
        case Act.BATTING:
            return Pose("wide", "reach", "grin", facing, 10 * across)
        case Act.WINDING | Act.THROWING:
            reared = ease_out(fraction * 2)
            lean = -20 * across * reared
            return Pose("wide", "cheer", "yell", facing, lean, 0, 1 + 0.12 * reared)
        case Act.RUSHING:
            return Pose(legs, "reach", "yell", facing, 20 * across, 0, 0.92, 10, 14 * across)
        case Act.WINDED:
            lean = 18 * across + 5 * wave(time_s, 0.8)
            return Pose("wide", "slump", "dazed", facing, lean, 10, 0.9 + 0.03 * wave(time_s, 0.35))
        case Act.DUCKING:
            return Pose(
                "wide", "flail", "grin", facing, squash=1 - 0.55 * clamp(3.5 - 3.5 * fraction)
            )
        case Act.STUNNED:
            reel = (1 - fraction) * math.cos(fraction * 9)
            return Pose(
                "teeter",
                "flail",
                "dazed",
                facing,
                -26 * (across or 0.4) * reel,
                -20 * reel,
                1 - 0.16 * reel,
            )
        case Act.GLOATING | Act.ARRIVING:
            laugh = wave(time_s, 0.22)
            return Pose(
                "wide", "cheer", "grin", SOUTH, 4 * wave(time_s, 0.9), 4 * laugh, 1 + 0.035 * laugh
            )
    return swaying(facing, time_s)


def watching(facing: Heading, mood: str, number: int, time_s: float) -> Pose:
    """A regular on the spot. Each keeps his own time."""
    time_s += number * 0.37
    if mood == "grin":
        hop = abs(wave(time_s, 2 * BEAT_S))
        return Pose(
            "stand",
            "cheer",
            mood,
            facing,
            6 * wave(time_s, 2 * BEAT_S),
            0,
            0.95 + 0.1 * hop,
            16 * hop,
        )
    if mood == "gasp":
        return Pose("stand", "cheer", mood, facing, -9 * facing[0], 0, 0.92)
    if mood == "cross":
        return Pose("stand", "akimbo", mood, SOUTH, 0, 9 * wave(time_s, 0.3))
    sway = wave(time_s, BEAT_S * (2 + 2 * (number % 2)))
    return Pose(
        "stand",
        "nurse",
        mood,
        facing,
        3 * sway + number % 3 * 2 - 2,
        5 * sway,
        1 + 0.015 * wave(time_s, BEAT_S),
    )


def bystander_pose(
    bystander: Bystander, facing: Heading, mood: str, blend: float, time_s: float
) -> Pose:
    pose = watching(facing, mood, bystander.looks, time_s)
    if bystander.stride.left_ticks:
        fraction = stride_fraction(bystander.stride, blend)
        pose.legs = f"walk-{int(fraction * 2) % 2}"
        pose.lift = 4 * abs(math.sin(fraction * math.tau))
    elif facing == NORTH:
        pose.facing = SOUTH  # nobody turns his back on a fight for long
    return pose
