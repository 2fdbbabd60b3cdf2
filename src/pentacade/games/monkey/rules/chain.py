"""The chain: branches that are sure to lead upward, each within a bounce of the last."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from pentacade.games.monkey.rules import difficulty
from pentacade.games.monkey.rules.field import PIXEL, WIDTH, across
from pentacade.games.monkey.rules.monkey import (
    BEER_SWAY_SPEED,
    BOUNCE_SPEED,
    COFFEE_BOUNCE_SPEED,
    COFFEE_SIZE_PERCENT,
    RUN_SPEED,
    Monkey,
    rise_of,
    ticks_to_land,
)
from pentacade.games.monkey.rules.things import (
    BRANCH_WIDTHS_PX,
    RADII,
    Branch,
    Kind,
    Swing,
    Thing,
    Wood,
)
from pentacade.sim.dice import Dice

_TURNING_TICKS = 12
"""Of each bounce, the time allowed for turning round."""
_EDGE = 14 * PIXEL
_PLACE_STEP = 12 * PIXEL
_LARGEST = Monkey(size_percent=COFFEE_SIZE_PERCENT)


class Way(NamedTuple):
    """The part of the field's width in which the monkey could touch a thing as it passes."""

    x: int
    half_width: int

    def meets(self, x: int, reach: int) -> bool:
        return abs(across(self.x, x)) < self.half_width + reach


def reach_for(gap: int) -> int:
    """How far aside a branch so much higher may be, for a drunk monkey steered by keys."""
    ticks = ticks_to_land(BOUNCE_SPEED, gap)
    assert ticks is not None, "no gap is higher than a bounce"
    return (ticks - _TURNING_TICKS) * (RUN_SPEED - BEER_SWAY_SPEED)


def places_for(half_span: int) -> range:
    """Every x at which something this wide is wholly in the field."""
    return range(half_span + _EDGE, WIDTH - half_span - _EDGE + 1, _PLACE_STEP)


def half_width_at(y: int, dice: Dice) -> int:
    narrowing = (difficulty.NARROWING_PERCENT.at(y) + dice.below(100)) // 100
    return BRANCH_WIDTHS_PX[narrowing] * PIXEL // 2


def next_link(last: Branch, new_id: int, dice: Dice) -> Branch:
    """A new branch above the last, placed so that one bounce is sure to reach it."""
    gap_px = dice.between(difficulty.MIN_GAP_PX.at(last.y), difficulty.MAX_GAP_PX.at(last.y))
    y = last.y + gap_px * PIXEL
    link = Branch(new_id, Wood.STEADY, 0, y, half_width_at(y, dice), chained=True)
    reach = reach_for(y - last.y) - last.swing.reach

    if not last.swing.reach and dice.chance(difficulty.MOVING_PERCENT.at(y)):
        period = difficulty.MOVING_PERIOD_TICKS.at(y)
        swing = Swing(dice.between(60, 100) * PIXEL, period, dice.below(period))
        moving = link._replace(wood=Wood.MOVING, swing=swing)
        if places := _places_near(last.x, moving, reach - swing.reach):
            return moving._replace(x=dice.pick(places))
    if dice.chance(difficulty.SNAPPING_PERCENT.at(y)):
        link = link._replace(wood=Wood.SNAPPING)
    return link._replace(x=dice.pick(_places_near(last.x, link, reach)))


def ways_past(kind: Kind, y: int, chain: Iterable[Branch]) -> list[Way]:
    """The monkey's ways straight from a link to the next, that pass a thing at this height.

    A way is as wide as both branches, and as high as the largest monkey bounces on coffee.
    """
    touch = RADII[kind] + _LARGEST.body
    headroom = rise_of(COFFEE_BOUNCE_SPEED) + _LARGEST.middle_y + touch
    ways = []
    for low, high in pairwise(chain):
        if low.y - touch < y < low.y + headroom:
            aside = across(low.x, high.x)
            left = min(-low.half_span, aside - high.half_span)
            right = max(low.half_span, aside + high.half_span)
            ways.append(Way(low.x + (left + right) // 2, (right - left) // 2 + touch))
    return ways


def blocks(thing: Thing, chain: Iterable[Branch]) -> bool:
    """Whether the monkey could touch a thing on its way straight from any link to the next."""
    ways = ways_past(thing.kind, thing.y, chain)
    return any(way.meets(thing.x, thing.swing.reach) for way in ways)


def _places_near(x: int, link: Branch, reach: int) -> list[int]:
    """Each x in reach for a link. If possible none is overhead, so the player has to steer."""
    near = [place for place in places_for(link.half_span) if abs(across(x, place)) <= reach]
    min_sidestep = reach * difficulty.SIDESTEP_PERCENT.at(link.y) // 100
    return [place for place in near if abs(across(x, place)) >= min_sidestep] or near
