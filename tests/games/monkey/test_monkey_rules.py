"""Each rule of Coding Monkey, in a scene of its own."""

import pytest

from pentacade.games.monkey.game import GAME
from pentacade.games.monkey.rules import difficulty
from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.field import PIXEL, WIDTH
from pentacade.games.monkey.rules.monkey import RUN_SPEED
from pentacade.games.monkey.rules.things import DANGERS, TARGETS, Kind, Swing, Wood
from pentacade.games.monkey.rules.world import DART_TICKS
from pentacade.sim.input import ACTION, IDLE, JUMP, LEFT, RIGHT, Input
from pentacade.sim.setup import INVINCIBLE
from pentacade.sim.snapshot import digest
from pentacade.sim.world import Outcome
from tests.support.monkey_scenes import add_branch, add_thing, bare_world, of_kind, play, touch

THROW = Input(pressed=ACTION)


@pytest.fixture
def world():
    return bare_world()


def bounce_heights(events):
    return [event.y // PIXEL for event in of_kind(events, EventKind.BOUNCED)]


def test_the_monkey_bounces_by_itself_once_a_second(world):
    assert bounce_heights(play(world, 150)) == [0, 0, 0]
    assert world.height_px == 269


def test_a_branch_is_passed_from_below_and_bounced_on_from_above(world):
    add_branch(world, 320, 200)
    assert bounce_heights(play(world, 30)) == [0]
    assert bounce_heights(play(world, 20)) == [200]


def test_feet_that_never_got_above_a_branch_do_not_pop_on_to_it(world):
    add_branch(world, 320, 275)
    assert set(bounce_heights(play(world, 130))) == {0}


def test_the_fastest_fall_cannot_pass_through_a_branch(world):
    add_branch(world, 320, 103)
    world.monkey.y, world.monkey.speed_y = 500 * PIXEL, -100 * PIXEL
    assert bounce_heights(play(world, 25)) == [103]


def test_a_moving_branch_holds_only_where_it_is_just_then(world):
    away = Swing(200 * PIXEL, 180)
    add_branch(world, 320, 200, Wood.MOVING, away)
    add_branch(world, 120, 190, Wood.MOVING, away)
    assert bounce_heights(play(world, 55)) == [0, 190]


def test_a_snapping_branch_gives_one_bounce(world):
    add_branch(world, 320, 60, Wood.SNAPPING)
    events = play(world, 130)
    assert bounce_heights(events) == [0, 60, 0]
    assert len(of_kind(events, EventKind.BRANCH_SNAPPED)) == 1


@pytest.mark.parametrize(("held", "way"), [(LEFT, -1), (RIGHT, 1)])
def test_the_monkey_leaves_by_one_side_and_comes_in_by_the_other(world, held, way):
    play(world, 50, Input(held))
    assert 0 <= world.monkey.x < WIDTH
    assert (world.monkey.x - WIDTH // 2) * way < 0 < world.monkey.speed_x * way


def test_half_a_tilt_gives_half_the_speed_and_letting_go_stops(world):
    play(world, 20, Input(axis_x=-8))
    assert world.monkey.speed_x == -RUN_SPEED // 2
    play(world, 6)
    assert world.monkey.speed_x == 0


def test_the_view_follows_up_and_never_goes_back_down(world):
    for y in 200, 400, 600:
        add_branch(world, 320, y)
    views = [(world.step(IDLE), world.view_y)[1] for _ in range(260)]
    assert views == sorted(views)
    assert views[-1] > 300 * PIXEL


def test_falling_below_the_view_ends_the_run_and_nothing_happens_after(world):
    add_branch(world, 320, 380)
    world.view_y, world.monkey.y = 400 * PIXEL, 600 * PIXEL
    assert bounce_heights(play(world, 60)) == []
    assert (world.outcome, world.report()["cause"]) == (Outcome.LOST, "fell")
    ended = digest(world)
    assert (play(world, 5, THROW), digest(world)) == ([], ended)


@pytest.mark.parametrize(
    ("digits", "worth"),
    [
        *[("0", 10), ("1", 100), ("10", 200), ("11", 300)],
        *[("100", 400), ("101", 500), ("110", 600), ("111", 700)],
    ],
)
def test_a_bit_is_worth_a_hundred_bytes_times_its_value(world, digits, worth):
    (taken,) = of_kind(touch(world, Kind.BIT, int(digits, 2)), EventKind.BIT_TAKEN)
    play(world, 70)
    assert (taken.subject, world.report()["bytes"]) == (digits, worth)


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        (Kind.VIRUS, 2000, 1750),
        (Kind.SUPER_VIRUS, 2000, 1000),
        (Kind.VIRUS, 100, 0),
        (Kind.SUPER_VIRUS, 999, 0),
    ],
)
def test_a_virus_costs_bytes_once_and_never_below_zero(world, kind, before, after):
    world.score = before
    touch(world, kind)
    play(world, 70)
    assert (world.score, world.outcome) == (after, Outcome.PLAYING)


def test_the_horse_kills(world):
    touch(world, Kind.HORSE)
    assert (world.outcome, world.report()["cause"]) == (Outcome.LOST, "trojan")


@pytest.mark.parametrize(("kind", "seconds"), [(Kind.COFFEE, 5), (Kind.BEER, 4), (Kind.BANANA, 6)])
def test_an_effect_lasts_its_time(world, kind, seconds):
    touch(world, kind)
    for _ in range(seconds * 60 - 1):
        world.monkey.y = world.view_y + 400 * PIXEL
        world.step(IDLE)
    assert world.report()["effects"] == [kind.value]
    assert of_kind(world.step(IDLE), EventKind.EFFECT_ENDED)
    assert world.report()["effects"] == []


def test_a_second_helping_starts_the_time_again(world):
    touch(world, Kind.COFFEE)
    play(world, 100)
    touch(world, Kind.COFFEE)
    assert world.effects == {Kind.COFFEE: 300}


def test_coffee_makes_the_monkey_bounce_higher_and_reach_further(world):
    add_thing(world, Kind.BIT, 320 + 76, 150, 1)
    touch(world, Kind.COFFEE)
    play(world, 120)
    assert (world.height_px, world.score) == (449, 100)


def test_beer_sways_the_steering_both_ways(world):
    touch(world, Kind.BEER)
    speeds = [(world.step(IDLE), world.monkey.speed_x)[1] for _ in range(80)]
    assert min(speeds) < -2 * PIXEL < 2 * PIXEL < max(speeds)


def test_beer_keeps_the_view_rising(world):
    touch(world, Kind.BEER)
    before = world.view_y
    play(world, 60)
    assert world.view_y - before == 60 * difficulty.BEER_RISE_SPEED


def test_beer_knocks_bits_away(world):
    touch(world, Kind.BEER)
    assert of_kind(touch(world, Kind.BIT, 7), EventKind.BIT_KNOCKED)
    assert (world.score, world.tree.things) == (0, [])


@pytest.mark.parametrize("kind", TARGETS)
def test_a_banana_lets_the_monkey_pass_through(world, kind):
    touch(world, Kind.BANANA)
    touch(world, Kind.BIT, 7)
    assert touch(world, kind) == []
    assert world.report() | {"height": 0} == {
        "bytes": 700,
        "height": 0,
        "effects": ["banana"],
        "cause": None,
    }


def test_a_banana_does_not_save_from_a_fall(world):
    touch(world, Kind.BANANA)
    world.tree.branches.clear()
    play(world, 100)
    assert world.report()["cause"] == "fell"


@pytest.mark.parametrize("kind", TARGETS)
def test_a_dart_removes_the_first_target_and_that_is_then_harmless(world, kind):
    add_thing(world, kind, 320, 250)
    further = add_thing(world, kind, 320, 600)
    world.score = 5000
    world.step(THROW)
    assert [hit.subject for hit in of_kind(play(world, 70), EventKind.DART_HIT)] == [kind]
    assert (world.tree.things, world.score, world.effects, world.cause) == (
        [further],
        5000,
        {},
        None,
    )


def test_a_dart_passes_bits_bananas_and_branches(world):
    kept = [add_thing(world, kind, 320, 500) for kind in (Kind.BIT, Kind.BANANA)]
    add_branch(world, 320, 400)
    world.step(THROW)
    assert of_kind(play(world, DART_TICKS), EventKind.DART_SPENT)
    assert world.tree.things == kept


@pytest.mark.parametrize("control", [ACTION, JUMP])
def test_one_dart_flies_at_a_time(world, control):
    mashing = Input(pressed=control)
    assert len(of_kind(play(world, DART_TICKS, mashing), EventKind.DART_THROWN)) == 1
    assert of_kind(world.step(mashing), EventKind.DART_THROWN)


def test_high_up_the_view_rises_on_its_own_and_ever_faster(world):
    speeds = []
    for height_px in 8_000, 10_000, 30_000, 50_000:
        world.highest_y = height_px * PIXEL
        speeds.append(world.rise_speed)
    assert 0 == speeds[0] < speeds[1] < speeds[2] < speeds[3]


def test_dawdling_starts_the_rise_sooner_and_at_last_ends_the_run(world):
    assert not of_kind(play(world, 600), EventKind.VIEW_BEGAN_RISING)
    assert len(of_kind(play(world, 900), EventKind.VIEW_BEGAN_RISING)) == 1
    assert (world.height_px, world.report()["cause"]) == (269, "fell")


@pytest.mark.parametrize("kind", DANGERS)
def test_the_invincibility_assist_disarms_dangers(kind):
    world = GAME.world(GAME.setup(assists=(INVINCIBLE,)))
    world.score = 500
    touch(world, kind)
    assert (world.score, world.cause) == (500, None)


def test_the_summary_is_on_the_field_and_the_ghost_is_on_the_tree():
    run = GAME.start(GAME.setup(seed=1))
    bot = GAME.bot(run.setup)
    for _ in range(900):
        run.step(bot(run.world))
    summary = run.summary()
    assert list(summary["state"]) == ["bytes", "height", "effects", "cause"]
    assert summary["score"] == summary["state"]["bytes"] > 0
    assert 0 < summary["player"]["y"] < 960 < 3000 < run.track[-1].y // PIXEL
