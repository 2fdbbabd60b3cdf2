"""The tree is fair, gets harder and takes no more memory, whatever the seed and the height."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pentacade.games.monkey.bot import make_handicapped_bot
from pentacade.games.monkey.game import GAME
from pentacade.games.monkey.rules.chain import blocks
from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.field import HEIGHT, PIXEL, WIDTH, across
from pentacade.games.monkey.rules.furnish import grow_to
from pentacade.games.monkey.rules.monkey import BOUNCE_SPEED, COFFEE_BOUNCE_SPEED, RUN_SPEED, Monkey
from pentacade.games.monkey.rules.things import DANGERS, Kind, Wood
from pentacade.games.monkey.rules.tree import GROUND, Tree
from pentacade.games.monkey.rules.world import MonkeyWorld
from pentacade.sim.dice import Dice
from pentacade.sim.input import IDLE, LEFT, RIGHT, Input
from pentacade.sim.setup import SEED_LIMIT
from tests.support.monkey_scenes import bare_world

EFFECTS = [(), (Kind.COFFEE,), (Kind.BEER,), (Kind.BANANA,), (Kind.COFFEE, Kind.BEER)]
KEY_TICKS = 4


@cache
def stretch(seed, from_px, length_px):
    """All that grows in a stretch of the tree."""
    foot = GROUND._replace(wood=Wood.STEADY, y=from_px * PIXEL, half_width=60 * PIXEL)
    tree = Tree(Dice(seed), [foot], top_link=foot, furnished_y=foot.y)
    grown = {}
    for y in range(foot.y, foot.y + length_px * PIXEL, 500 * PIXEL):
        grow_to(tree, y + 500 * PIXEL)
        grown |= {each.id: each for each in (*tree.branches, *tree.things)}
        tree.drop_below(y - HEIGHT)
    branches = [each for each in grown.values() if hasattr(each, "wood")]
    return branches, [each for each in grown.values() if not hasattr(each, "wood")]


def lands_by_keys(low, high, horses, effects, dice):
    """From the middle of one link, already running the wrong way, in the real world."""
    world = bare_world()
    world.ticks = dice.below(1000)
    world.tree.branches, world.tree.things = [high], list(horses)
    world.effects = {kind: dice.between(100, 240) for kind in effects}
    world.view_y, world.highest_y = low.y - 250 * PIXEL, low.y
    x, spring = (
        low.x_at(world.ticks),
        COFFEE_BOUNCE_SPEED if Kind.COFFEE in effects else BOUNCE_SPEED,
    )
    world.monkey = Monkey(x, low.y, RUN_SPEED * (-1 if across(x, high.x) > 0 else 1), spring)
    for tick in range(100):
        if tick % KEY_TICKS == 0:
            aside = across(world.monkey.x, high.x_at(world.ticks + 2 * KEY_TICKS))
            aside -= KEY_TICKS * world.monkey.speed_x
            keys = Input(RIGHT if aside > 0 else LEFT) if abs(aside) > 10 * PIXEL else IDLE
        if any(event.kind is EventKind.BOUNCED for event in world.step(keys)):
            return not world.cause
    return False


@settings(max_examples=40)
@example(0, 0)
@example(1, 5_000_000)
@given(st.integers(0, SEED_LIMIT - 1), st.integers(0, 100).map(lambda step: step**3))
def test_keys_lead_from_each_link_to_the_next_under_every_effect_past_every_horse(seed, from_px):
    branches, things = stretch(seed, from_px, 2_000)
    horses = [thing for thing in things if thing.kind is Kind.HORSE]
    links, dice = list(pairwise(branch for branch in branches if branch.chained)), Dice(seed)
    assert len(links) > 10
    for low, high in links:
        for effects in EFFECTS:
            assert lands_by_keys(low, high, horses, effects, dice), (low, high, effects)


def test_no_horse_stands_on_the_chain_or_in_its_way():
    for seed in range(6):
        branches, things = stretch(seed, 30_000, 20_000)
        chain = [branch for branch in branches if branch.chained]
        horses = [thing for thing in things if thing.kind is Kind.HORSE]
        assert horses
        assert not any(blocks(horse, chain) for horse in horses)
        assert blocks(horses[0]._replace(x=chain[5].x, y=chain[5].y + 400 * PIXEL), chain)


def test_everything_stays_inside_the_field():
    for seed in range(6):
        branches, things = stretch(seed, 30_000, 20_000)
        assert all(each.half_span <= each.x <= WIDTH - each.half_span for each in branches + things)


def census(from_px, length_px):
    count = Counter()
    for seed in range(6):
        branches, things = stretch(seed, from_px, length_px)
        count.update(branch.wood for branch in branches)
        count.update(each.value if each.kind is Kind.BIT else each.kind for each in things)
        count.update("link" for branch in branches if branch.chained)
    return count


def test_higher_up_gaps_are_wider_and_there_are_more_hazards():
    low, high = census(0, 8_000), census(30_000, 8_000)
    assert high["link"] < low["link"] * 0.7
    for hazard in Wood.MOVING, Wood.SNAPPING, Kind.SUPER_VIRUS, Kind.HORSE:
        assert high[hazard] > 2 * low[hazard]
    assert sum(high[kind] for kind in DANGERS) > sum(low[kind] for kind in DANGERS)


def test_the_larger_a_bit_the_rarer_it_is():
    count = census(0, 30_000)
    assert count[1] > count[2] > count[3] > count[4] > count[5] > count[6] > count[7] > 0


def test_the_largest_bits_lie_beside_a_danger():
    _branches, things = stretch(0, 30_000, 20_000)
    dangers = [thing for thing in things if thing.kind in DANGERS]
    large = [thing for thing in things if thing.value >= 5]
    assert large
    for bit in large:
        assert min(abs(bit.x - each.x) + abs(bit.y - each.y) for each in dangers) <= 110 * PIXEL


def test_things_are_made_above_the_view_and_dropped_below_it():
    world = MonkeyWorld.starting(4)
    for _ in range(400):
        last_id = world.tree.last_id
        world.monkey.y = world.view_y + 1_500 * PIXEL
        world.step(IDLE)
        kept = world.tree.branches + world.tree.things
        assert all(each.y > world.view_y + 1_500 * PIXEL for each in kept if each.id > last_id)
        assert len(kept) < 130
        world.cause = None
    assert world.height_px > 40_000


@pytest.mark.parametrize("seed", range(3))
def test_the_late_bot_lives_through_its_first_twenty_seconds(seed):
    run = GAME.start(GAME.setup(seed=seed))
    bot = make_handicapped_bot(run.setup)
    for _ in range(1_200):
        run.step(bot(run.world))
    assert (run.over, run.world.height_px > 3_000) == (False, True)
