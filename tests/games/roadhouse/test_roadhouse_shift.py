"""The five things that the week adds, its scoring, and that every room is fair."""

from itertools import islice
from random import Random

import pytest

from pentacade.games.roadhouse.bot import make_handicapped_bot
from pentacade.games.roadhouse.game import GAME
from pentacade.games.roadhouse.rules import shots, stack
from pentacade.games.roadhouse.rules.events import Defeat
from pentacade.games.roadhouse.rules.furniture import KINDS
from pentacade.games.roadhouse.rules.grid import HEADINGS, ahead, apart
from pentacade.games.roadhouse.rules.nights import WEEK
from pentacade.sim.input import IDLE, Input
from tests.support.bar import FOREVER, KICK, bar, place, play

OPENINGS = [("shift", night, 0) for night in WEEK] + [("overtime", None, 0)]
OPENINGS += [("classic", None, wins) for wins in range(0, 10, 2)]


def night(name, seed=0):
    return GAME.world(GAME.setup(name, "shift", seed))


def test_1_drunks_have_random_speed_health_looks_names_and_tempers():
    drunks = [night("friday", seed).drunks[1] for seed in range(30)]
    for trait in "pace_ticks", "health", "looks", "name", "temper":
        assert len({getattr(drunk, trait) for drunk in drunks}) >= 3, trait


def test_1_a_charger_marks_a_whole_line_and_then_runs_down_it():
    world = bar("..P......C", still=False)
    assert play(world, "2") == ["snorted"]
    assert world.drunks[0].path == tuple((column, 2) for column in range(8, -1, -1))
    assert "crashed" in play(world, "1 down\n100")
    assert (place(world.drunks[0]), world.hero.health) == ((0, 2), 4)
    assert "hurt" in play(bar("..P......C", still=False), "90")


def test_1_a_ducker_ducks_the_first_shot_only():
    world, chair = bar("Pc....U"), bar("Pc").things[0]
    assert "ducked" in play(world, "1 action\n34")
    assert world.drunks[0].health == 20
    world.things.append(chair)
    assert "hit" in play(world, "1 action\n34")


def test_1_a_shover_moves_the_furniture():
    world = bar("P", ".....Sc", still=False)
    assert "shoved" in play(world, "60")
    assert place(world.things[0]) == (8, 3)


def test_2_the_stack_restocks_at_random_times_and_cells_until_it_is_empty():
    landings = []
    for seed in range(2):
        world = bar("P............D", stack=["chair"] * 3, seed=seed)
        world.restock_ticks = 1
        landings.append(
            [
                (tick, event.x, event.y)
                for tick in range(900)
                for event in world.step(IDLE)
                if event.kind == "landed"
            ]
        )
        assert (len(world.things), world.report()["stack"]) == (3, 0)
    assert landings[0][1][0] != landings[1][1][0]
    assert landings[0][0][1:] != landings[1][0][1:]


def test_2_an_empty_floor_is_no_defeat_while_the_stack_holds_something():
    world = bar("Pc", "........D")
    play(world, KICK)
    assert (world.things, world.outcome) == ([], "playing")


def test_3_the_longer_the_night_the_more_his_steps_converge_on_the_bouncer():
    def steps_closer(ticks):
        closer = 0
        for seed in range(60):
            world = bar("", "P.......D", still=False, seed=seed)
            world.ticks = ticks
            play(world, "45")
            closer += place(world.drunks[0]) == (7, 3)
        return closer

    assert steps_closer(0) + 5 < steps_closer(30 * 60) < steps_closer(60 * 60) - 5


def test_4_a_bystander_in_the_previewed_line_stops_the_object_and_three_complaints_fire_you():
    world = bar("Pc..B..D")
    for complaints in 1, 2, 3:
        assert world.outcome == "playing"
        world.things = bar("Pc").things
        play(world, KICK)
        assert (world.complaints, world.drunks[0].health, len(world.bystanders)) == (
            complaints,
            20,
            1,
        )
    assert world.defeat is Defeat.FIRED


def test_4_one_who_walks_into_the_line_after_the_kick_does_not_complain():
    world = bar("Pc.........D", "........B")
    play(world, "1 action")
    world.bystanders[0].stride.start((8, 2), 24)
    assert "blocked" in play(world, "80")
    assert world.complaints == 0


def test_4_bystanders_mill_about():
    world = night("wednesday")
    before = [place(each) for each in world.bystanders]
    play(world, "200")
    assert (
        sum(cell != place(each) for cell, each in zip(before, world.bystanders, strict=True)) >= 4
    )


@pytest.mark.parametrize(
    ("mark", "damage", "reach"),
    [("c", 2, 12), ("s", 3, 8), ("o", 4, 6), ("x", 5, 4), ("k", 6, 3), ("a", 8, 2)],
)
def test_5_each_object_has_its_own_damage_and_range(mark, damage, reach):
    world = bar("P" + mark + "." * (reach - 1) + "D")
    play(world, KICK)
    assert world.drunks[0].health == 20 - damage
    if mark != "c":  # a chair flies the whole room
        assert "missed" in play(bar("P" + mark + "." * reach + "D"), KICK)


def test_a_bowling_ball_hits_two_drunks_in_a_row():
    assert play(bar("Po.D..D"), KICK).count("hit") == 2


def test_a_streak_multiplies_and_a_miss_ends_it():
    world = bar("Pc...D")
    world.streak = 2
    play(world, KICK)
    assert (world.tips.shots, world.score, world.streak) == (200, 600, 3)
    world = bar("Pc", "......D")
    world.streak = 2
    play(world, KICK)
    assert world.streak == 0


def test_speed_and_unused_furniture_are_paid_at_closing_time():
    quick, slow = bar("Pc...D", "s", health=1), bar("Pc...D", health=1)
    play(quick, KICK)
    play(slow, "600\n" + KICK)
    assert (quick.tips.speed - slow.tips.speed, quick.tips.furniture - slow.tips.furniture) == (
        100,
        25,
    )


def test_the_week_has_seven_nights_in_five_rooms_and_ends_with_two_at_once():
    worlds = [night(level.id) for level in GAME.levels("shift")]
    assert [len(world.drunks) for world in worlds] == [1, 1, 1, 1, 2, 2, 2]
    assert len({world.room.id for world in worlds}) == 5


def test_overtime_sends_another_drunk_and_more_furniture_for_each_one_floored():
    world = bar("Pc...D", health=1, endless=True, at_once=1)
    assert "arrived" in play(world, "1 action\n200")
    assert (world.outcome, len(world.drunks), len(world.stack) > 1) == ("playing", 1, True)


def walkable(world):
    """Every cell that the bouncer can reach without moving anything or anyone."""
    cells = [place(world.hero)]
    for cell in cells:
        cells += [
            each
            for way in HEADINGS
            if world.is_free(each := ahead(cell, way)) and each not in cells
        ]
    return cells


@pytest.mark.parametrize(("mode", "level", "wins"), OPENINGS)
def test_every_generated_room_is_fair(mode, level, wins):
    for seed in range(40):
        world = GAME.world(GAME.setup(level, mode, seed, carried={"streak": wins}))
        assert len(world.things) >= 3
        assert all(apart(place(world.hero), place(each)) >= 6 for each in world.drunks)
        assert all(apart(place(world.hero), place(each)) >= 3 for each in world.bystanders)
        assert all(world.is_free(ahead(place(world.hero), way)) for way in HEADINGS)
        supply = sum(
            KINDS[kind].damage for kind in world.stack + [each.kind for each in world.things]
        )
        assert supply >= 2 * stack.damage_needed(world, world.drunks + world.outside)
        world.drunks, world.bystanders = [], []  # people move on
        reached = walkable(world)
        for thing in world.things:
            ways = [way for way in HEADINGS if ahead(place(thing), way, -1) in reached]
            assert any(shots.line_of(world, world.hero, thing, way).cells for way in ways), (
                seed,
                thing,
            )


def test_a_bystander_makes_way_so_nobody_is_boxed_in_for_good():
    world = bar("B", "PB", "B............D")
    assert all(each.left_ticks == FOREVER for each in world.bystanders)
    play(world, "5 right")
    assert place(world.hero) == (1, 3)


@pytest.mark.parametrize("name", ["wednesday", "sunday"])
def test_under_random_keys_nothing_shares_a_cell_or_leaves_the_floor(name):
    chance, world = Random(1), night(name)
    world.invincible = True
    for _ in range(2500):
        world.step(Input(0, chance.choice([0, 0, 0, 1, 2, 4, 8]) | 32 * (chance.random() < 0.01)))
        cells = [
            place(each) for each in (world.hero, *world.drunks, *world.bystanders, *world.things)
        ]
        assert len(set(cells)) == len(cells)
        assert all(cell in world.room.steps for cell in cells)


@pytest.mark.parametrize(
    ("mode", "level", "make_bot"),
    [
        ("classic", None, GAME.bot),
        ("shift", "friday", GAME.bot),
        ("shift", "monday", make_handicapped_bot),
    ],
)
def test_the_bot_wins_most_seeds(mode, level, make_bot):
    won = 0
    for seed in range(4):
        run = GAME.start(GAME.setup(level, mode, seed))
        run.play(islice(run.inputs_of(make_bot(run.setup)), 9000))
        won += run.world.outcome == "won"
    assert won >= 3
