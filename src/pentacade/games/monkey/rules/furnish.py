"""Adds the rest to a chain that is laid already: horses, treats, spare branches and bits.

Small bits lie along the way. Larger ones lie off it, and the largest lie beside a danger.
"""

from collections.abc import Sequence
from itertools import pairwise

from pentacade.games.monkey.rules import difficulty
from pentacade.games.monkey.rules.chain import blocks, half_width_at, places_for, ways_past
from pentacade.games.monkey.rules.field import PIXEL, WIDTH, across
from pentacade.games.monkey.rules.monkey import BOUNCE_SPEED, Monkey, ticks_to_land
from pentacade.games.monkey.rules.things import (
    BRANCH_WIDTHS_PX,
    HORSE_STANDS,
    RADII,
    Branch,
    Kind,
    Swing,
    Thing,
    Wood,
)
from pentacade.games.monkey.rules.tree import Tree
from pentacade.sim.units import divide, sign

Place = tuple[int, int]

_CHAIN_LEAD = 700 * PIXEL
"""The chain is laid this far ahead, so that whatever is added can keep clear of it."""

_TREATS = ((Kind.COFFEE, 40), (Kind.BANANA, 30))
_TREAT_SPACING_PX = (800, 1_500)
_TREAT_STANDS = 32 * PIXEL

_ARC_PERCENT, _COLUMN_PERCENT, _STRAY_PERCENT, _LURE_PERCENT, _GUARD_PERCENT = 55, 25, 14, 30, 40
_ATTEMPTS = 4
_LANDING_ROOM = 130 * PIXEL
_ARCS = ((0, 0, 1, 1, 2), (0, 1, 0, 1, 2), (0, 1, 1, 2, 3), (1, 0, 1, 2, 2))
_SHORTEST_TRAIL = 3
_ARC_SPACING = 62 * PIXEL
_COLUMN = (0, 1, 2, 3)
_LURES = ((3, 1), (4, 3))
_GUARDED = {Kind.VIRUS: 5, Kind.SUPER_VIRUS: 6}
_HORSE_BAITS = ((6, 3), (7, 4))
_HORSE_SWING = Swing(12 * PIXEL, 140)
_STAND_HALF_WIDTH = BRANCH_WIDTHS_PX[1] * PIXEL // 2


def grow_to(tree: Tree, y: int) -> None:
    """Lay and furnish the tree up to this height."""
    if tree.furnished_y >= y:
        return
    tree.lay_chain_to(y + _CHAIN_LEAD)
    for low, high in pairwise(tree.chain):
        if high.y > tree.furnished_y and low.y < y:
            _furnish(tree, low, high)
            tree.furnished_y = high.y


def _furnish(tree: Tree, low: Branch, high: Branch) -> None:
    """Fill the space between two links, starting with what is hardest to find room for."""
    dice, y = tree.dice, high.y
    if y >= tree.next_horse_y:
        _add_horse(tree, (low.y + y) // 2)
    if y >= tree.next_treat_y and high.wood is Wood.STEADY:
        _add_treat(tree, high)
    if low.wood is Wood.GROUND or dice.chance(_ARC_PERCENT):
        _add_arc(tree, low, high)
    elif dice.chance(_COLUMN_PERCENT):
        places = [(high.x, y + (50 + 60 * step) * PIXEL) for step in range(len(_COLUMN))]
        _add_trail(tree, places, _COLUMN)
    if dice.chance(difficulty.SPARE_BRANCH_PERCENT.at(y)):
        _add_spare_branch(tree, dice.between(low.y + 60 * PIXEL, y))
    if dice.chance(difficulty.VIRUS_PERCENT.at(y)):
        _add_virus(tree, high)
    elif dice.chance(_STRAY_PERCENT):
        far_side = high.x + dice.between(200, 440) * PIXEL, y + 200 * PIXEL
        _add_bit(tree, far_side, dice.pick_weighted(_LURES))


def _add_horse(tree: Tree, y: int) -> None:
    """Add a horse on its own branch, clear of the way. If there is no room, it waits a link."""
    ways = ways_past(Kind.HORSE, y + HORSE_STANDS, tree.chain)
    places = [
        x
        for x in places_for(_STAND_HALF_WIDTH)
        if not any(way.meets(x, _HORSE_SWING.reach) for way in ways)
    ]
    if leftmost := _first_stand(tree, places, y):
        rightmost = _first_stand(tree, places[::-1], y) or leftmost
        branch, horse = tree.dice.pick((leftmost, rightmost))
        tree.branches.append(branch._replace(id=tree.new_id()))
        tree.things.append(horse._replace(id=tree.new_id()))
        _add_bit(tree, (horse.x, horse.y + 108 * PIXEL), tree.dice.pick_weighted(_HORSE_BAITS))
        tree.next_horse_y = y + difficulty.HORSE_SPACING_PX.at(y) * PIXEL


def _first_stand(tree: Tree, places: Sequence[int], y: int) -> tuple[Branch, Thing] | None:
    """A branch with a horse on it, at the first of these places that has room for both."""
    for x in places:
        branch = Branch(0, Wood.STEADY, x, y, _STAND_HALF_WIDTH)
        horse = Thing(0, Kind.HORSE, x, y + HORSE_STANDS, _HORSE_SWING)
        if tree.has_room_for(branch) and tree.has_room_for(horse):
            return branch, horse
    return None


def _add_treat(tree: Tree, branch: Branch) -> None:
    """Add a treat toward one end of a branch, so that a careful player can land beside a beer."""
    dice = tree.dice
    x = branch.x + dice.pick((-1, 1)) * (branch.half_width - RADII[Kind.BEER])
    kind = dice.pick_weighted((*_TREATS, (Kind.BEER, difficulty.BEER_WEIGHT.at(branch.y))))
    if _add(tree, Thing(0, kind, x, branch.y + _TREAT_STANDS)):
        tree.next_treat_y = branch.y + dice.between(*_TREAT_SPACING_PX) * PIXEL


def _add_spare_branch(tree: Tree, y: int) -> None:
    """Add a branch off the chain. Some are lures: they snap, and have a good bit above them."""
    dice = tree.dice
    lure = dice.chance(min(4 * difficulty.SNAPPING_PERCENT.at(y), _LURE_PERCENT))
    spare = Branch(0, Wood.SNAPPING if lure else Wood.STEADY, 0, y, half_width_at(y, dice))
    horses = [thing for thing in tree.things if thing.kind is Kind.HORSE]
    for _attempt in range(_ATTEMPTS):
        spare = spare._replace(x=dice.pick(places_for(spare.half_width)))
        if tree.has_room_for(spare) and not any(blocks(each, (spare, spare)) for each in horses):
            tree.branches.append(spare._replace(id=tree.new_id()))
            if lure:
                _add_bit(tree, (spare.x, y + 250 * PIXEL), dice.pick_weighted(_LURES))
            return


def _add_arc(tree: Tree, low: Branch, high: Branch) -> None:
    """Add bits along the curve of a bounce from one link to the next."""
    ticks = ticks_to_land(BOUNCE_SPEED, high.y - low.y) or 1
    monkey, aside = Monkey(y=low.y, speed_y=BOUNCE_SPEED), across(low.x, high.x)
    places = [(low.x, monkey.middle_y)]
    for tick in range(1, ticks):
        monkey.fall()
        x, y = low.x + divide(aside * tick, ticks), monkey.middle_y
        if max(abs(x - places[-1][0]), abs(y - places[-1][1])) >= _ARC_SPACING:
            places.append((x, y))
    _add_trail(tree, places[1:], tree.dice.pick(_ARCS))


def _add_virus(tree: Tree, link: Branch) -> None:
    """Add a virus to one side of a link, never straight above it, often with a prize beyond."""
    dice = tree.dice
    is_super = dice.chance(difficulty.SUPER_VIRUS_PERCENT.at(link.y))
    kind = Kind.SUPER_VIRUS if is_super else Kind.VIRUS
    for _attempt in range(_ATTEMPTS):
        reach = dice.between(0, difficulty.VIRUS_REACH_PX.at(link.y)) * PIXEL
        aside = dice.pick((-1, 1)) * (dice.between(100, 190) * PIXEL + reach)
        x, y = (link.x + aside) % WIDTH, link.y + dice.between(110, 230) * PIXEL
        swing = Swing(reach, dice.between(180, 280), dice.below(280))
        virus = Thing(0, kind, x, y, swing)
        if not any(_squats(virus, each) for each in tree.chain) and _add(tree, virus):
            if dice.chance(_GUARD_PERCENT):
                _add_bit(tree, (x + sign(aside) * 30 * PIXEL, y + 80 * PIXEL), _GUARDED[kind])
            return


def _squats(virus: Thing, link: Branch) -> bool:
    """Whether it would be hard to land on the link without touching it."""
    return 0 < virus.y - link.y < _LANDING_ROOM and abs(across(virus.x, link.x)) < link.half_span


def _add_trail(tree: Tree, places: Sequence[Place], values: Sequence[int]) -> None:
    """Add bits on the longest unbroken run of places: a trail with holes is only a scatter."""
    runs: list[list[Place]] = [[]]
    for x, y in places:
        if tree.has_room_for(Thing(0, Kind.BIT, x % WIDTH, y)):
            runs[-1].append((x, y))
        else:
            runs.append([])
    longest = max(runs, key=len)[-len(values) :]
    if len(longest) >= _SHORTEST_TRAIL:
        for place, value in zip(longest, values, strict=False):
            _add_bit(tree, place, value)


def _add_bit(tree: Tree, place: Place, value: int) -> None:
    _add(tree, Thing(0, Kind.BIT, place[0] % WIDTH, place[1], value=value))


def _add(tree: Tree, thing: Thing) -> bool:
    fits = tree.has_room_for(thing)
    if fits:
        tree.things.append(thing._replace(id=tree.new_id()))
    return fits
