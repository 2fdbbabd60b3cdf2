"""Belts, fans, lifts, crates, timers, crickets, the rival and the dough, alone and together."""

import pytest

from pentacade.games.bread.check import check_map
from pentacade.games.bread.level import open_version_1_level
from pentacade.games.bread.rules.events import EventKind as Kind
from pentacade.games.bread.schema import make_schema
from pentacade.sim.errors import InputError
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.snapshot import digest
from pentacade.tools.check import Search
from tests.support.bread_rooms import (
    TILE_PX,
    feet,
    play,
    room,
    room_files,
    room_level,
    save_room,
    thing,
)


def machine(kind, column, row, cells=1, **values):
    return thing(100 + column, (column, row), kind, **values) | {"width": cells * TILE_PX}


def crates(world):
    return list(world.works.setting.crate_cells)


def colours(world, beats):
    """The initial of the open colour after each beat."""
    seen = ""
    for _ in range(beats):
        play(world, "30")
        seen += (world.open_colour or "-")[0]
    return seen


HALL = """
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
    p..S.........O
    ##############
"""


@pytest.mark.parametrize(("colour", "moves"), [("red", True), ("blue", False)])
def test_a_belt_carries_the_hero_only_while_its_colour_is_open(colour, moves):
    world = room(HALL, objects=[machine("belt", 2, 7, 6, color=colour)])
    play(world, "90")
    assert (feet(world)[0] > 8) is moves


def test_a_running_belt_cannot_be_walked_against():
    world = room(HALL, objects=[machine("belt", 5, 7, 6, direction="left")])
    play(world, "300 right")
    assert feet(world)[0] < 6


def test_a_jump_keeps_the_speed_of_the_belt():
    world = room(HALL, objects=[machine("belt", 3, 7, 2)])
    play(world, "6 right; 45 right jump")
    assert feet(world)[0] > 11


@pytest.mark.parametrize(("colour", "row"), [("red", 3), ("blue", 7)])
def test_a_fan_holds_the_hero_at_the_top_of_its_range_while_its_colour_is_open(colour, row):
    world = room(HALL, objects=[machine("fan", 3, 7, color=colour, range=4)])
    play(world, "120")
    assert feet(world)[1] == row
    assert world.hero.at_rest


def test_a_draught_stops_short_of_a_ceiling():
    world = room(
        "#" * 14 + "\n" + HALL.replace(" ", "").lstrip(), objects=[machine("fan", 3, 8, range=9)]
    )
    play(world, "120")
    assert feet(world)[1] == 3


def test_a_draught_eases_the_hero_out_from_under_a_corner():
    world = room(
        ".....\n.....\n.....\n##.##\n.....\npS..O\n#####", objects=[machine("fan", 2, 6, range=3)]
    )
    world.hero.x = 2 * TILE + 10
    play(world, "90")
    assert feet(world)[1] == 3


def test_a_lift_takes_its_rider_to_the_end_and_winds_back_without_him():
    world = room(HALL, objects=[machine("lift", 3, 7, 2, range=4)])
    assert Kind.LIFT_STARTED in play(world, "120")
    assert feet(world) == (3.5, 3)
    play(world, "30 left; 120")
    assert (feet(world)[1], world.hero.decks[0].y) == (7, 7 * TILE)


def test_a_lift_stays_at_home_while_its_colour_is_shut():
    world = room(HALL, objects=[machine("lift", 3, 7, 2, color="green")])
    assert Kind.LIFT_STARTED not in play(world, "120")


def test_a_jump_on_a_moving_lift_comes_down_on_it():
    world = room(HALL, objects=[machine("lift", 3, 7, 2, range=4)])
    play(world, "40; 20 jump; 120")
    assert feet(world) == (3.5, 3)


CHUTE = """
    ..........
    .S......YO
    #####.####
    #####b####
    ##########
"""


def test_a_crate_slides_until_it_falls_and_presses_the_button_under_it():
    world = room(CHUTE, objects=[machine("crate", 2, 1)])
    assert Kind.CRATE_PUSHED in play(world, "16 right; 90")
    assert (crates(world), world.open_colour) == ([(5, 3)], "blue")


def test_a_crate_slides_past_a_button_and_stops_at_a_shut_barrier():
    world = room("........\n.S..r.YO\n########", objects=[machine("crate", 2, 1)])
    play(world, "16 right; 90")
    assert (crates(world), world.open_colour) == ([(5, 1)], None)


def test_a_crate_is_a_step():
    world = room("....\n....\n....\n.S.O\n####", objects=[machine("crate", 2, 3)])
    play(world, "14 jump right; 60")
    assert feet(world)[1] == 3


def test_a_crate_squashes_a_weevil_which_cannot_be_stomped():
    weevil = thing(9, (7, 1), "enemy", "weevil")
    world = room("..........\n.S.......O\n##########", objects=[machine("crate", 2, 1), weevil])
    assert not world.enemies_near[0].can_be_stomped
    assert Kind.ENEMY_SQUASHED in play(world, "16 right; 90")


def test_a_crate_that_falls_off_the_map_comes_back():
    world = room("......\n.S...O\n####.#", objects=[machine("crate", 2, 1)])
    assert Kind.CRATE_RETURNED in play(world, "12 right; 10 left; 120")
    assert crates(world) == [(2, 1)]


def test_a_bell_calls_a_crate_home():
    world = room(CHUTE, objects=[machine("crate", 2, 1), machine("bell", 0, 1)])
    play(world, "16 right; 90; 40 left; 60")
    assert crates(world) == [(2, 1)]


def test_a_belt_carries_a_crate_and_a_crate_stops_a_fan():
    objects = [machine("crate", 10, 6), machine("belt", 10, 7, direction="left")]
    objects += [machine("fan", 0, 7), machine("fan", 13, 7)]
    world = room(HALL.replace("p..S.........O", "...........SpO"), objects=objects)
    play(world, "120")
    assert crates(world) == [(0, 6)]
    assert {column for column, _row in world.gates.draughts} == {13}


def test_a_crate_weighs_a_lift_down():
    world = room(HALL, objects=[machine("lift", 3, 7, 2), machine("crate", 4, 6)])
    assert Kind.LIFT_STARTED not in play(world, "120")


TIMED = "....\n....\n.S..\n....\npb.O\n####"


def test_a_timed_button_springs_back_to_the_colour_before():
    world = room(TIMED, objects=[machine("timer", 1, 4, seconds=2)])
    assert colours(world, 6) == "bbbbrr"


def test_a_crate_holds_a_timed_button_down():
    world = room(CHUTE, objects=[machine("crate", 2, 1), machine("timer", 5, 3, seconds=1)])
    play(world, "16 right; 400")
    assert world.open_colour == "blue"


STAGE = """
    .......
    S.....O
    -.....-
    .......
    #r...b#
    #######
"""


def test_a_cricket_changes_the_colour_on_a_beat():
    assert colours(room(STAGE, objects=[machine("cricket", 3, 4)]), 15) == "--rrrrbbbbrrrrb"


def test_a_crate_shortens_a_cricket_s_beat():
    world = room(STAGE, objects=[machine("cricket", 3, 4), machine("crate", 4, 4)])
    assert colours(world, 10) == "--rrrrrrrr"


def test_a_stomped_cricket_sleeps_and_so_keeps_the_colour():
    world = room(STAGE.replace("S..", "..S"), objects=[machine("cricket", 2, 4)])
    assert Kind.CRICKET_STOMPED in play(world, "60")
    assert (colours(world, 10), world.lives) == ("-" * 10, 3)


def test_the_oven_is_cold_until_the_rival_falls():
    drawing = "......\n.S....\n......\nOr....\n###RRR"
    world = room(
        drawing.replace(".S", "S.", 1).replace("Or", "O."), objects=[machine("rival", 5, 3)]
    )
    assert Kind.OVEN_REFUSED in play(world, "30")
    world = room(drawing, objects=[machine("rival", 5, 3)])
    assert Kind.RIVAL_BEATEN in play(world, "120")
    assert world.oven_lit


@pytest.mark.parametrize(("colour", "lives"), [("red", 2), ("blue", 3)])
def test_dough_rises_only_while_its_colour_is_open(colour, lives):
    world = room(HALL, objects=[machine("dough", 0, 7, color=colour)])
    play(world, "60")
    assert world.lives == lives


def test_an_icicle_shivers_before_it_drops_on_the_hero():
    world = room(HALL, objects=[thing(9, (3, 2), "enemy", "icicle")])
    assert play(world, "25") == [Kind.ICICLE_SHIVERED]
    assert Kind.HURT in play(world, "60")


def test_a_lost_life_puts_the_crates_back_as_the_checkpoint_saw_them():
    world = room("........\n.S.....O\n.#######", objects=[machine("crate", 2, 1)])
    assert Kind.RESPAWNED in play(world, "12 right; 60; 40 left; 120")
    assert crates(world) == [(2, 1)]


def test_a_clone_goes_its_own_way():
    world = room(CHUTE, objects=[machine("crate", 2, 1)])
    before, copy = digest(world), world.clone()
    play(copy, "16 right; 90")
    assert digest(world) == before != digest(copy)


def test_a_replay_of_the_first_rules_sees_no_machines():
    files = room_files(HALL, objects=[machine("crate", 5, 6)])
    assert open_version_1_level(files).layout.machinery is None


def test_a_bad_property_is_named_and_falls_back():
    objects = [machine("fan", 5, 7, color="pink", range=-2), machine("timer", 6, 6)]
    level = room_level(HALL, objects=objects)
    assert level.layout.machinery.fans[0][1:] == ("red", 5)
    assert [each.split(",")[0:2] for each in level.warnings] == [
        ["The fan at (5", " 7) has the color 'pink'"],
        ["The fan at (5", " 7) has the range '-2'"],
        ["The timer at (6", " 6) has no button"],
    ]


def test_too_many_crates_are_refused():
    with pytest.raises(InputError, match="over 50 objects of class crate"):
        room_level(HALL, objects=[machine("crate", 5, 6)] * 51)


def test_the_starter_project_offers_every_machine():
    classes = make_schema().classes
    assert set(classes["lift"]) == {"color", "direction", "range"}
    assert {"belt", "fan", "crate", "timer", "bell", "cricket", "rival", "dough"} < set(classes)


LEDGE = ".....\n....O\n....#\n....#\n....#\npS..#\n#####"
STEP = "......\n......\n.....O\n....##\n....##\n.S..##\n######"
DOOR = "####\n.Y..\nSY.O\n####\ny..r\n####"


@pytest.mark.parametrize(
    ("drawing", "kind", "cell", "label"),
    [
        (LEDGE, "fan", (3, 6), "fan"),
        (LEDGE, "lift", (3, 6), "lift"),
        (STEP, "crate", (2, 5), "crate"),
        (DOOR, "cricket", (2, 4), "cricket"),
    ],
)
def test_the_search_and_its_picture_understand_a_machine(tmp_path, drawing, kind, cell, label):
    search = Search(None, lambda *_: None, charted=True)
    assert check_map(save_room(tmp_path / "without.json", drawing), search).solvable is False
    path = save_room(tmp_path / "with.json", drawing, objects=[machine(kind, *cell)])
    report = check_map(path, search)
    assert report.solvable
    assert label in [mark.label for mark in report.charts[0].marks]
