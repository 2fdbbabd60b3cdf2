"""Two monkeys on one tree, and what they send each other."""

import pytest

from pentacade.games.monkey.bot import make_handicapped_bot, play
from pentacade.games.monkey.game import GAME
from pentacade.games.monkey.rules import race
from pentacade.games.monkey.rules.field import PIXEL
from pentacade.games.monkey.rules.things import Kind, Thing
from pentacade.sim.input import IDLE
from pentacade.sim.script import expand, read_script
from tests.support.legibility import layout_faults
from tests.support.player import DISPLAYS, Player


def bare():
    """Both monkeys bounce on the ground, with nothing in reach."""
    world = GAME.world(GAME.setup(mode="race"))
    world.step(IDLE)
    for racer in world.racers:
        racer.tree.things, racer.tree.branches = [], racer.tree.branches[:1]
    return world


def happenings(world, script):
    return [event.kind for given in expand(read_script(script)) for event in world.step(given)]


def test_the_two_trees_stay_the_same_however_differently_they_are_climbed():
    world, grown = GAME.world(GAME.setup(mode="race", seed=4)), ({}, {})
    for tick in range(2400):
        world.step(play(world.first).beside(play(world.second) if tick > 200 else IDLE))
        for seen, racer in zip(grown, world.racers, strict=True):
            seen |= {each.id: each for each in racer.tree.branches + racer.tree.things[-9:]}
    shared = grown[0].keys() & grown[1].keys()
    assert len(shared) > 150
    assert [grown[0][each] for each in shared] == [grown[1][each] for each in shared]


def test_the_trees_are_grown_before_the_first_tick():
    world = race.build_race(GAME.setup("tree", "race", seed=1))
    before = [racer.tree.clone() for racer in world.racers]
    world.step(IDLE)
    assert [racer.tree.branches for racer in world.racers] == [each.branches for each in before]


def test_a_throw_crosses_only_with_a_shot_in_hand_and_stings_whoever_stays_under_it():
    world = bare()
    assert "sent" not in happenings(world, "1 action\n40")
    world.first.score = race.BYTES_PER_SHOT
    happened = happenings(world, "1 action\n190")
    assert [happened.count(kind) for kind in ("shot_earned", "sent", "stung")] == [1, 1, 1]
    world.second.stunned_ticks, x = 20, world.second.monkey.x
    happenings(world, "10 p2.left")
    assert (world.second.monkey.x, world.first.shots) == (x, 0)


def test_a_darted_beer_goes_across_and_can_be_dodged_or_darted_back():
    def sent():
        world = bare()
        world.first.tree.things.append(Thing(900, Kind.BEER, world.first.monkey.x, 500 * PIXEL))
        happenings(world, "1 action\n30")
        assert [parcel.is_beer for parcel in world.second.parcels] == [True]
        return world

    hit, dodged, parried = sent(), sent(), sent()
    happenings(hit, "170")
    happenings(dodged, "15 p2.left\n155")
    happenings(parried, "70\n1 p2.action\n240")
    drunk = [
        [Kind.BEER in racer.effects for racer in each.racers] for each in (hit, dodged, parried)
    ]
    assert drunk == [[False, True], [False, False], [True, False]]


def test_a_fall_costs_a_life_and_time_and_the_third_loses_the_race():
    world = GAME.world(GAME.setup(mode="race"))
    for lives in 2, 1:
        world.second.monkey.y = -1000 * PIXEL
        assert "came_back" not in happenings(world, "130")
        assert "came_back" in happenings(world, "20")
        assert (world.second.lives, world.second.cause, world.outcome) == (lives, None, "playing")
    world.second.monkey.y = -1000 * PIXEL
    happenings(world, "1")
    assert (world.outcome, world.report()["winners"]) == ("won", [1])


def test_late_bots_race_to_the_flag():
    run = GAME.start(GAME.setup(mode="race", seed=1))
    run.play(run.inputs_of(make_handicapped_bot(run.setup)))
    assert run.world.height_px == race.FINISH_PX
    assert all(racer.shots_sent for racer in run.world.racers)


@pytest.mark.parametrize("display", DISPLAYS.values(), ids=DISPLAYS)
def test_a_win_is_counted_for_its_seat_and_a_rematch_is_one_key_away(display):
    player = Player(display, game="monkey")
    player.click("Two players")
    player.wait(0.1)
    player.press("Space", "Enter", "Enter")
    player.wait(0.3)
    player.app.playing.run.world.second.highest_y = race.FINISH_PX * PIXEL
    player.wait(2.4)
    assert {"Player 2 wins!", "0", "1"} <= set(player.texts())
    assert list(layout_faults(player.app)) == []
    assert not player.game.scores("endless").entries()
    player.press("Enter")
    assert (player.screen, player.summary["mode"]) == ("play", "race")


def test_the_higher_monkey_is_told_why_it_lost_and_its_height_is_not_listed():
    player = Player(game="monkey", mode="race", start=True)
    player.wait(0.1)
    player.press("Space", "Enter", "Enter")
    first, second = player.app.playing.run.world.racers
    first.highest_y, first.lives, second.score = 3000 * PIXEL, 1, 10
    player.wait(2)
    assert {"Player 2 wins!", "Out of lives"} <= set(player.texts())
    assert player.game.scores("race").entries()[0].detail == second.height_px
