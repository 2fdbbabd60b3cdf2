"""Each rule, played out in a field that holds only what the rule needs."""

import math
from itertools import pairwise

import pytest

from pentacade.games.asteroids.rules.asteroid import Asteroid
from pentacade.games.asteroids.rules.field import CENTRE, FIELD, PIXEL
from pentacade.games.asteroids.rules.levels import Kind, rock_speed, roster
from pentacade.games.asteroids.rules.powers import Power, PowerUp
from pentacade.games.asteroids.rules.rocket import EDGE_MARGIN, TOP_SPEED
from pentacade.games.asteroids.rules.world import build_world
from pentacade.sim.input import DOWN, IDLE, LEFT, RIGHT, Input
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.vector import Vector


def start(mode="classic", assists=()):
    return build_world(Setup("asteroids", "alley", mode, 1, assists=assists))


def empty(**options):
    world = start(**options)
    world.step(IDLE)
    world.swarm.asteroids.clear()
    return world


def put(world, x, y, degrees=0, kind=Kind.ROCK):
    world.swarm.made += 1
    velocity = Vector(rock_speed(1), 0).turned(degrees)
    asteroid = Asteroid(world.swarm.made, kind, 40 * PIXEL, Vector(x, y).scaled(PIXEL), velocity)
    world.swarm.asteroids.append(asteroid)
    return asteroid


def play(world, ticks, kind=None, given=IDLE):
    return [event for _ in range(ticks) for event in world.step(given) if event.kind == kind]


def give(world, power):
    world.powers.waiting.append(PowerUp(power, world.rocket.place))
    world.step(IDLE)


def skim(world, gap=15):
    """One asteroid goes by the rocket, and is then taken away."""
    put(world, 270, 350 - 57 - gap)
    points = [event.amount for event in play(world, 60, "close_call")]
    world.swarm.asteroids.clear()
    return points


def test_the_rocket_gathers_speed_and_coasts_to_a_stop():
    world = empty()
    play(world, 1, given=Input(LEFT))
    assert -TOP_SPEED // 4 < world.rocket.velocity.x < 0
    play(world, 20, given=Input(LEFT))
    let_go_at = world.rocket.place.x
    play(world, 60)
    assert 20 < (let_go_at - world.rocket.place.x) / PIXEL < 50
    assert world.rocket.velocity == (0, 0)


def test_a_diagonal_is_no_faster_and_the_edge_stops_the_rocket():
    world = empty()
    play(world, 50, given=Input(RIGHT | DOWN))
    assert world.rocket.velocity.length == pytest.approx(TOP_SPEED, rel=0.01)
    play(world, 60, given=Input(RIGHT | DOWN))
    assert world.rocket.place == (FIELD - EDGE_MARGIN, FIELD - EDGE_MARGIN)


@pytest.mark.parametrize(("y", "bend"), [(100, 15), (600, -15), (350, 0), (320, 5)])
def test_a_bounce_bends_toward_the_rocket_by_fifteen_degrees_at_most(y, bend):
    world = empty()
    x, y = (asteroid := put(world, 42, y, 180)).velocity
    assert play(world, 1, "bounced")
    x, y = asteroid.velocity
    assert math.degrees(math.atan2(y, x)) == pytest.approx(bend, abs=0.5)


def test_classic_has_three_levels_and_scores_4200_for_time():
    world, seen = start(assists=(INVINCIBLE,)), []
    for _ in range(3):
        offered = len(play(world, 3599, "power_up_appeared"))
        seen.append((world.level, offered, world.outcome))
        play(world, 1)
        seen.append(world.time_score)
    assert seen == [(1, 1, "playing"), 600, (2, 2, "playing"), 1800, (3, 3, "playing"), 4200]
    assert (world.outcome, world.ticks, world.level) == ("won", 10_800, 3)


def test_each_level_has_more_and_faster_asteroids_and_endless_goes_on():
    world, counts = start("endless"), []
    for _ in range(6):
        counts.append(world.report()["asteroids"])
        world.step(Input(command="skip"))
    assert (counts, world.outcome) == ([2, 4, 6, 7, 8, 9], "playing")
    assert all(rock_speed(level) < rock_speed(level + 1) for level in range(1, 10))


def test_endless_brings_a_new_kind_in_each_of_its_first_minutes_and_classic_none():
    kinds = [{Kind.ROCK}, *(set(roster(level, endless=True)) for level in (1, 2, 3))]
    assert [now - before for before, now in pairwise(kinds)] == [
        {Kind.SPLITTER},
        {Kind.COMET},
        {Kind.GIANT},
    ]
    assert roster(3, endless=False) == [Kind.ROCK] * 6


def test_a_hit_costs_a_life_and_gives_two_seconds_of_safety():
    world, hit_at = empty(), []
    while world.outcome == "playing":
        world.swarm.asteroids.clear()
        put(world, *world.rocket.place.scaled(1, PIXEL))
        hit_at += [(world.ticks, event.amount) for event in play(world, 1, "hit")]
    assert (hit_at, world.outcome) == ([(2, 2), (122, 1), (242, 0)], "lost")


def test_an_asteroid_is_announced_elsewhere_if_the_rocket_sits_on_its_warning():
    world = start()
    first = world.swarm.asteroids[0]
    play(world, 89)
    world.rocket.place = CENTRE.plus(first.place.minus(CENTRE).scaled(3, 4))
    assert play(world, 1, "announced")
    assert not world.swarm.flying
    assert play(world, 45, "arrived")


def test_a_close_call_scores_once_a_pass_and_chains_to_five():
    world = empty()
    assert [skim(world) for _ in range(6)] == [[20], [40], [60], [80], [100], [100]]
    assert world.score == world.time_score + 400
    play(world, 200)
    assert skim(world) == [20]


def test_weaving_beside_one_asteroid_pays_once_until_it_bounces():
    world = empty()
    asteroid = put(world, 100, 350)

    def weave():
        calls = []
        for gap in 100, 15, 25:
            world.rocket.place = asteroid.place.plus(Vector(0, (57 + gap) * PIXEL))
            calls += play(world, 1, "close_call")
        return len(calls)

    assert [weave(), weave()] == [1, 0]
    asteroid.bounces += 1
    assert weave() == 1


@pytest.mark.parametrize("seed", range(20))
def test_a_pilot_who_has_yet_to_move_is_not_hit_on_the_way_in(seed):
    world = build_world(Setup("asteroids", "alley", "classic", seed))
    assert not play(world, 240, "hit")


def test_a_wide_pass_a_hit_and_a_safe_pass_are_no_close_calls():
    shielded, recovering = empty(), empty()
    give(shielded, Power.SHIELD)
    recovering.safe_ticks = 120
    assert skim(empty(), 45) == skim(empty(), -10) == skim(shielded, 30) == skim(recovering) == []


def test_slime_halves_speed_for_ten_seconds_and_warns_before_it_ends():
    world = empty()
    give(world, Power.SLIME)
    assert world.bonus_score == 100
    asteroid = put(world, 100, 100)
    play(world, 1)
    assert asteroid.place.x - 100 * PIXEL == rock_speed(1) // 2
    world.swarm.asteroids.clear()
    assert [event.amount for event in play(world, 598, "effect_waning")] == [3, 2, 1]
    assert play(world, 1, "effect_ended")


def test_the_shield_shatters_what_it_rams_which_is_soon_replaced():
    world = empty()
    give(world, Power.SLIME)
    give(world, Power.SHIELD)
    assert world.report()["effects"] == ["shield", "slime"]
    put(world, 300, 350)
    assert play(world, 1, "shattered")
    assert (world.lives, world.report()["asteroids"]) == (3, 0)
    play(world, 60)
    assert world.report()["asteroids"] == 2


def test_a_power_up_that_nobody_fetches_fades():
    world = empty()
    world.powers.offer(world.rocket.place)
    assert play(world, 900, "power_up_faded")
    assert not world.powers.waiting


def test_a_splitter_breaks_on_its_third_bounce_and_its_halves_burn_up():
    world = empty(assists=(INVINCIBLE,))
    put(world, 42, 100, 180, Kind.SPLITTER).bounces = 2
    assert play(world, 1, "split")
    assert [each.kind for each in world.swarm.asteroids] == [Kind.FRAGMENT] * 2
    assert len(play(world, 300, "burnt_up")) == 2
