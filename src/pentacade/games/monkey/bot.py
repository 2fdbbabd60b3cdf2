"""Climbs through `Input` alone, seeing no more of the tree than a player does."""

from dataclasses import replace

from pentacade.games.monkey.rules import RACE
from pentacade.games.monkey.rules.field import HEIGHT, PIXEL, across
from pentacade.games.monkey.rules.monkey import RUN_SPEED, rise_of, ticks_to_land
from pentacade.games.monkey.rules.race import Racer
from pentacade.games.monkey.rules.things import DANGERS, Branch, Kind, Thing
from pentacade.games.monkey.rules.world import MonkeyWorld
from pentacade.sim.input import ACTION, AXIS_FULL, Input
from pentacade.sim.setup import SEED_LIMIT, Setup
from pentacade.sim.units import clamp, divide, sign
from pentacade.sim.world import Bot, in_both_seats
from pentacade.tools.handicaps import with_jitter, with_reaction_delay

_FULL_SPEED_BEYOND = 70 * PIXEL
_NEAR_ENOUGH = 8 * PIXEL
_CAUTION_TICKS = 14
_HORSE_BERTH = 110 * PIXEL
_HORSE_LOOKOUT = 300 * PIXEL
_AIM = 44 * PIXEL
_DETOUR = 70 * PIXEL


def make_bot(setup: Setup) -> Bot:
    if setup.mode == RACE:
        return in_both_seats(lambda both: _race(both.first), lambda both: _race(both.second))
    return play


def make_handicapped_bot(setup: Setup) -> Bot:
    """The bot that difficulty is tuned against: 250 ms late, and with jitter in its steering."""

    def late(bot: Bot, seed: int) -> Bot:
        return with_jitter(with_reaction_delay(bot, _knowing_its_own_steering), seed)

    if setup.mode != RACE:
        return late(play, setup.seed)
    first, second = late(_race, setup.seed), late(_race, setup.seed + SEED_LIMIT)
    return in_both_seats(lambda both: first(both.first), lambda both: second(both.second))


def _race(racer: Racer) -> Input:
    """It climbs as ever, sends what it has earned, and parries what falls straight at it."""
    given = play(racer)
    is_threatened = any(
        not parcel.warning_ticks and abs(across(racer.monkey.x, parcel.x)) < _AIM
        for parcel in racer.parcels
    )
    return given._replace(pressed=ACTION) if racer.shots or is_threatened else given


def play(world: MonkeyWorld) -> Input:
    monkey = world.monkey
    seen = [thing for thing in world.tree.things if thing.y < world.view_y + HEIGHT]
    horses = [thing for thing in seen if thing.kind is Kind.HORSE]
    if world.effects.get(Kind.BANANA, 0) > 60:
        horses = []
    aside = _way_to_go(world, seen, horses)
    for horse in horses:
        to_horse = across(monkey.x, horse.x)
        if _may_meet(world, horse) and sign(aside) == sign(to_horse):
            aside = sign(aside) * min(abs(aside), abs(to_horse) - _HORSE_BERTH)
    in_sights = any(
        (thing.kind in DANGERS or thing.kind is Kind.BEER)
        and thing.y > monkey.y
        and abs(across(monkey.x, thing.x_at(world.ticks))) < _AIM
        for thing in seen
    )
    return Input(pressed=ACTION if in_sights else 0, axis_x=steer_toward(aside))


def steer_toward(aside: int) -> int:
    """The tilt that steers toward a place this far to one side."""
    if abs(aside) < _NEAR_ENOUGH:
        return 0
    return clamp(divide(aside * AXIS_FULL, _FULL_SPEED_BEYOND), -AXIS_FULL, AXIS_FULL)


def _way_to_go(world: MonkeyWorld, seen: list[Thing], horses: list[Thing]) -> int:
    """How far to one side to go: to the highest safe branch, by way of a bit if there is time."""
    monkey, landings = world.monkey, []
    for branch in world.tree.branches:
        ticks = ticks_to_land(monkey.speed_y, branch.y - monkey.y)
        if ticks is None or ticks < 0 or branch.y < world.view_y + ticks * world.rise_speed:
            continue
        aside = across(monkey.x, branch.x_at(world.ticks + ticks))
        spare = (ticks - _CAUTION_TICKS) * RUN_SPEED - (abs(aside) - branch.half_width)
        in_reach = spare >= 0 or abs(aside) <= branch.half_width + ticks * RUN_SPEED // 3
        safe = not any(_guards(horse, branch) for horse in horses)
        landings.append((in_reach, safe, branch.y if in_reach else spare, spare, aside))
    if not landings:
        return 0
    *_rank, spare, aside = max(landings)
    top = monkey.middle_y + rise_of(monkey.speed_y)
    for thing in seen:
        if thing.kind is Kind.BIT and monkey.middle_y < thing.y < top:
            to_bit = across(monkey.x, thing.x)
            if abs(to_bit) + abs(aside - to_bit) - abs(aside) < spare - _DETOUR:
                return to_bit
    return aside


def _guards(horse: Thing, branch: Branch) -> bool:
    """Whether a horse is in the way of a bounce from this branch."""
    overhead = -_HORSE_BERTH < horse.y - branch.y < _HORSE_LOOKOUT + _HORSE_BERTH
    return overhead and abs(across(horse.x, branch.x)) < _HORSE_BERTH


def _may_meet(world: MonkeyWorld, horse: Thing) -> bool:
    monkey = world.monkey
    return -_HORSE_BERTH < horse.y - monkey.middle_y < rise_of(monkey.speed_y) + _HORSE_BERTH


def _knowing_its_own_steering(then: MonkeyWorld, now: MonkeyWorld) -> MonkeyWorld:
    """The old world, with the monkey where it has since steered to.

    All else is old news, even that it has bounced.
    """
    return replace(then, monkey=replace(then.monkey, x=now.monkey.x, speed_x=now.monkey.speed_x))
