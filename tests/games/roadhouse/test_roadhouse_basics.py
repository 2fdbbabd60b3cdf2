"""The eight things that classic mode promises, and the feel of moving and kicking."""

import pytest

from pentacade.games.roadhouse.game import GAME
from pentacade.games.roadhouse.rules import shots
from pentacade.games.roadhouse.rules.cast import Act
from pentacade.games.roadhouse.rules.events import Defeat
from pentacade.games.roadhouse.rules.grid import ahead, apart
from pentacade.sim.input import IDLE
from pentacade.sim.setup import INVINCIBLE
from tests.support.bar import KICK, bar, place, play


def classic(seed=0, **carried):
    return GAME.world(GAME.setup(seed=seed, carried=carried))


def preview(world):
    return shots.preview(world, world.hero)


def test_1_a_game_starts_with_a_bouncer_and_one_drunk_who_both_have_health():
    state = classic().report()
    assert list(state) == ["health", "enemies", "objects", "stack", "complaints"]
    assert (state["health"], [enemy["health"] for enemy in state["enemies"]]) == (3, [1])


def test_2_everything_has_a_cell_of_its_own_on_the_grid_and_fixtures_block_the_way():
    world = classic()
    cells = [place(each) for each in (world.hero, *world.drunks, *world.things)]
    assert len(set(cells)) == len(cells)
    assert set(cells) <= set(world.room.steps)
    world = bar("P............D")
    play(world, "90 up\n30 left")
    assert place(world.hero) == (0, 1)  # the counter is at (0, 0)


@pytest.mark.parametrize(
    ("control", "cell"), [("left", (0, 3)), ("right", (2, 3)), ("up", (1, 2)), ("down", (1, 4))]
)
def test_3_a_tap_moves_the_bouncer_one_cell(control, cell):
    world = bar(".............D", ".P")
    play(world, f"5 {control}\n30")
    assert place(world.hero) == cell


def test_4_the_drunk_wanders_at_random_one_cell_at_a_time_and_always_leans_first():
    walks = set()
    for seed in range(4):
        world = bar("P.......D", still=False, seed=seed, converge_s=0)
        world.hero.safe_ticks, drunk, walk = 9999, world.drunks[0], []
        leant_ticks = 0
        for _ in range(900):
            before, promised = place(drunk), ahead(place(drunk), drunk.facing)
            world.step(IDLE)
            if place(drunk) != before:
                assert (place(drunk), leant_ticks >= 20) == (promised, True)
                walk.append(promised)
            leant_ticks = leant_ticks + 1 if drunk.act is Act.LEANING else 0
        assert len(walk) >= 12
        walks.add(tuple(walk))
    assert len(walks) == 4


def test_5_at_least_three_chairs_are_placed_at_random():
    rooms = [classic(seed).report()["objects"] for seed in range(20)]
    assert all(len(room) >= 3 and {each["kind"] for each in room} == {"chair"} for room in rooms)
    assert len({str(room) for room in rooms}) == 20


@pytest.mark.parametrize("control", ["action", "jump"])
def test_6_a_chair_takes_time_to_fly_and_one_hit_wins(control):
    world = bar("Pc.......D", health=1)
    play(world, f"1 {control}\n25")
    assert (world.outcome, len(world.missiles)) == ("playing", 1)
    play(world, "30")
    assert (world.outcome, world.drunks) == ("won", [])


def test_7_touching_the_drunk_hurts_knocks_back_and_gives_a_moment_of_safety():
    world = bar("...PD")
    play(world, "1 right")
    assert (world.hero.health, place(world.hero)) == (3, (1, 2))
    play(world, "90 right")
    assert (world.hero.health, place(world.hero)) == (3, (3, 2))
    play(world, "600 right")
    assert (world.hero.health, world.outcome, world.defeat) == (0, "lost", Defeat.BEATEN)


def test_8_missing_with_every_chair_loses_but_not_before_the_last_has_broken():
    world = bar("Pc", ".c", "........D", stack=())
    assert "broke" in play(world, KICK)
    play(world, "1 down\n12\n1 right\n15\n1 action\n20")
    assert (world.outcome, world.things) == ("playing", [])
    play(world, "60")
    assert (world.outcome, world.defeat) == ("lost", Defeat.EMPTY_HANDED)


def test_one_move_is_buffered_during_a_glide_and_no_more():
    world = bar("P............D")
    play(world, "1 +right\n1 +right\n1 +down\n60")
    assert place(world.hero) == (1, 3)


def test_a_kick_pressed_during_a_step_is_not_lost():
    assert "hit" in play(bar("P.c....D"), "2 right\n1 action\n60")


def test_walking_into_an_object_pushes_it_unless_something_is_behind_it():
    world = bar("Pc.s.........D")
    play(world, "1 right\n20\n1 right\n20")
    assert [place(each) for each in (world.hero, *world.things)] == [(1, 2), (2, 2), (3, 2)]


def test_running_up_to_an_object_leaves_time_to_let_go_before_it_is_pushed():
    world = bar("P..c.........D")
    play(world, "27 right\n20")
    assert (place(world.hero), place(world.things[0])) == ((2, 2), (3, 2))


def test_the_preview_shows_the_reach_and_ends_at_what_is_in_the_way():
    assert preview(bar("Pk.D")).cells == ((2, 2), (3, 2), (4, 2))
    assert preview(bar("Pc..s..D")).cells == ((2, 2), (3, 2))
    assert preview(bar("cP.....D")).cells == ()


def test_within_two_cells_he_winds_up_and_lunges_through_the_furniture():
    world = bar("", "..PcD", still=False)
    assert play(world, "30") == ["roared"]
    assert world.drunks[0].path == ((3, 3), (2, 3))
    assert "hurt" in play(world, "30")
    assert apart(place(world.things[0]), (3, 3)) == 1


def test_he_does_not_lunge_at_an_object_that_is_wedged_in():
    world = bar("...c", "..PcD", "...c", still=False)
    assert "roared" not in play(world, "9")
    assert "hurt" in play(world, "1800")


@pytest.mark.parametrize(("gap_ticks", "dizzy"), [(22, True), (90, False)])
def test_three_quick_kicks_at_nothing_leave_him_dizzy(gap_ticks, dizzy):
    world = bar("P............D")
    happened = play(world, f"1 action\n{gap_ticks}\n" * 3 + "1 right\n20")
    assert ("got_dizzy" in happened, place(world.hero) == (0, 2)) == (dizzy, dizzy)


def test_a_step_aside_dodges_the_lunge():
    happened = play(bar("", "..P.D", still=False), "20\n1 down\n40")
    assert ("rushed" in happened, "hurt" in happened) == (True, False)


@pytest.mark.parametrize(("wait_ticks", "first"), [(10, "hit"), (38, "hurt")])
def test_a_point_blank_shot_is_a_race_with_his_wind_up(wait_ticks, first):
    happened = play(bar("", "..PcD", still=False), f"{wait_ticks}\n1 action\n25")
    assert [kind for kind in happened if kind in ("hit", "hurt")] == [first]


def test_longer_shots_score_far_more():
    near, far = bar("Pc.D"), bar("Pc.........D")
    for world in near, far:
        play(world, KICK)
    assert far.score > 10 * near.score > 0


def test_a_streak_keeps_its_score_and_brings_a_faster_drunk_and_a_new_room():
    first, third = classic(), classic(streak=2, score=700, floored=2)
    assert third.drunks[0].pace_ticks < first.drunks[0].pace_ticks
    assert (third.score, third.room.id) == (700, "cellar")
    assert classic(streak=1, floored=1).report()["objects"] != first.report()["objects"]


def test_the_invincibility_assist_costs_no_health():
    assert GAME.world(GAME.setup(assists=(INVINCIBLE,))).invincible
    world = bar("...PD")
    world.invincible = True
    assert ("hurt" in play(world, "400 right"), world.hero.health) == (True, 4)
