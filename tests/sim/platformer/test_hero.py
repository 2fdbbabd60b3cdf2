import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.sim.input import Input
from pentacade.sim.platformer.grid import FLOOR, LADDER, SOLID, TILE, Grid, feet_in
from pentacade.sim.platformer.hero import BUMPED, JUMPED, Hero
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.script import InputSpan, expand, read_script

BITS = {"#": SOLID, "-": FLOOR, "H": LADDER, "T": LADDER | FLOOR}
FIELD = "\n".join([*["." * 30] * 8, "..............S...............", "#" * 30])
LADDER_ROOM = """
    .......
    .......
    .......
    .......
    ###T###
    ...H...
    ...H...
    ...H...
    ..SH...
    #######
"""


class Room:
    def __init__(self, drawing, **tuning):
        lines = textwrap.dedent(drawing).split()
        letters = "".join(lines)
        self.grid = Grid(len(lines[0]), len(lines), bytes(BITS.get(each, 0) for each in letters))
        self.tuning = Tuning(**tuning)
        row, column = divmod(letters.index("S"), self.grid.columns)
        self.hero = Hero.standing(*feet_in((column, row)), self.grid, self.tuning)
        self.highest = self.y

    @property
    def x(self):
        return self.hero.x / TILE

    @property
    def y(self):
        return self.hero.y / TILE

    def play(self, script):
        brought = 0
        for each in expand(read_script(script.replace(";", "\n"))):
            brought |= self.hero.step(each, self.grid, self.tuning)
            self.highest = min(self.highest, self.y)
        return brought


def test_the_hero_runs_between_four_and_five_tiles_a_second_alike_both_ways():
    right, left = Room(FIELD), Room(FIELD)
    right.play("60 right; 10")
    left.play("60 left; 10")
    assert 4 <= right.x - 14.5 <= 5
    assert right.x - 14.5 == 14.5 - left.x
    assert left.hero.at_rest


def test_a_stick_half_over_runs_at_half_speed():
    room = Room(FIELD)
    room.play("30 axis=-8")
    assert room.hero.speed_x == -(room.tuning.run_speed // 2)


@pytest.mark.parametrize("key", ["up", "jump"])
def test_a_held_jump_rises_two_point_four_tiles_and_is_not_repeated(key):
    room = Room(FIELD)
    room.play(f"120 {key}")
    assert 9 - room.highest == pytest.approx(2.4, abs=0.01)
    assert room.hero.at_rest


def test_a_tap_gives_about_a_third_of_the_height():
    room = Room(FIELD)
    room.play("3 jump; 60")
    assert 0.7 < 9 - room.highest < 1.05


def test_a_tap_shorter_than_a_tick_still_jumps():
    assert Room(FIELD).play("1 +jump") & JUMPED


@pytest.mark.parametrize("tiles", [0.5, 1.2, 5])
def test_the_jump_is_as_high_as_the_tuning_says(tiles):
    room = Room(FIELD, jump_height=int(tiles * TILE))
    room.play("120 jump")
    assert 9 - room.highest == pytest.approx(tiles, abs=0.02)


@pytest.mark.parametrize("run_ticks", range(0, 40, 3))
def test_no_jump_clears_a_three_tile_ledge(run_ticks):
    room = Room(".......\n" * 3 + "....###\n....###\nS...###\n#######")
    room.play(f"{run_ticks} right; 90 right jump")
    assert room.y == 6


def test_a_held_jump_clears_a_two_tile_ledge():
    room = Room(".......\n" * 3 + "....###\n..S.###\n#######")
    room.play("60 right jump")
    assert room.y == 3


def test_a_held_jump_clears_a_three_tile_gap():
    room = Room("........\n" * 4 + ".S......\n##...###")
    room.play("60 right jump")
    assert room.y == 5
    assert room.x > 5


def test_no_jump_clears_a_five_tile_gap():
    for run_ticks in range(40):
        room = Room("..........\n" * 4 + "S.........\n##.....###")
        room.play(f"{run_ticks} right; 120 right jump")
        assert room.y > 6


@pytest.mark.parametrize(("late_ticks", "jumps"), [(0, True), (5, True), (6, False)])
def test_a_jump_is_accepted_for_six_ticks_after_leaving_a_ledge(late_ticks, jumps):
    room = Room("......\n" * 4 + "S.....\n#.....")
    while room.hero.grounded:
        room.play("1 right")
    assert bool(room.play(f"{late_ticks} right; 1 right jump") & JUMPED) == jumps


@pytest.mark.parametrize(("early_ticks", "jumps"), [(7, True), (8, False)])
def test_a_jump_is_kept_for_seven_ticks_before_landing(early_ticks, jumps):
    drawing = "S\n.\n.\n.\n#"
    rehearsal, room, fall_ticks = Room(drawing), Room(drawing), 0
    while not rehearsal.hero.grounded:
        rehearsal.play("1")
        fall_ticks += 1
    assert bool(room.play(f"{fall_ticks - early_ticks}; 20 jump") & JUMPED) == jumps


@pytest.mark.parametrize(("overlap", "slips"), [(0.2, True), (0.29, False)])
def test_a_head_that_clips_a_corner_slips_past_it(overlap, slips):
    room = Room("...\n...\n#..\n...\n.S.\n###")
    room.hero.x = int((1.3 - overlap) * TILE)
    assert bool(room.play("40 jump") & BUMPED) != slips
    assert (room.highest < 3) == slips


def test_a_floor_is_passed_from_below_and_never_from_above():
    room = Room("...\n...\n...\n---\n.S.\n###")
    room.play("60 jump; 60 down; 5 down jump; 60 down")
    assert room.y == 3


def test_a_floor_is_passed_from_the_side():
    room = Room(".....\nS.-..\n#####")
    room.play("60 right")
    assert (room.x > 4, room.y) == (True, 2)


def test_a_jump_that_does_not_clear_a_floor_does_not_pop_on_top_of_it():
    room = Room("...\n...\n...\n---\n.S.\n###")
    room.play("8 jump; 60")
    assert 3 < room.highest < 4
    assert room.y == 5


def test_no_fall_is_fast_enough_to_pass_a_floor():
    room = Room("S\n" + ".\n" * 200 + "-", gravity=TILE, fall_speed=9 * TILE)
    room.play("60")
    assert room.y == 201


def test_the_sides_of_the_map_are_walls_and_a_wall_that_reaches_the_top_has_no_top():
    room = Room("S.#.\n####")
    room.play("60 left")
    assert room.hero.x == room.hero.half_width
    room.play("120 right jump")
    assert room.x < 2


def test_up_on_a_ladder_climbs_and_snaps_to_its_centre():
    room = Room(LADDER_ROOM)
    assert not room.play("8 right; 6; 20 up; 30") & JUMPED
    assert (room.x, room.hero.climbing) == (3.5, True)
    assert 7 < room.y < 8


def test_the_climb_ends_standing_on_the_top_where_only_a_fresh_press_jumps():
    room = Room(LADDER_ROOM)
    assert not room.play("12 right; 6; 200 up") & JUMPED
    assert (room.y, room.hero.grounded) == (4, True)
    assert room.play("1; 80 up") & JUMPED
    assert (room.y, 4 - room.highest) == (4, pytest.approx(2.4, abs=0.01))


def test_down_on_the_top_climbs_to_the_ground_even_from_off_centre():
    room = Room(LADDER_ROOM)
    room.play("12 right; 6; 200 up; 5 right; 6; 200 down")
    assert (room.x, room.y, room.hero.grounded) == (3.5, 9, True)


@pytest.mark.parametrize("way", ["left", "right"])
def test_walking_off_a_ladder_falls(way):
    room = Room(LADDER_ROOM)
    room.play(f"12 right; 6; 30 up; 3 {way}")
    assert room.hero.climbing
    room.play(f"20 {way}; 60")
    assert (room.y, room.hero.climbing) == (9, False)


def test_a_ladder_without_a_top_holds_the_hero_at_its_end():
    room = Room("...\n...\n...\n.H#\n.H#\nSH#\n###")
    room.play("12 right; 6; 200 up; 60")
    assert (room.y, room.hero.climbing) == (3, True)
    room.play("20 right; 10")
    assert (room.y, room.hero.grounded) == (3, True)


def test_a_jump_from_a_ladder_is_a_full_one():
    room = Room("..\n" * 4 + ".H\n" * 5 + "SH\n##")
    room.play("12 right; 6; 20 up; 5")
    held_at = room.y
    room.play("40 jump")
    assert held_at - room.highest == pytest.approx(2.4, abs=0.01)


def test_climbing_down_off_a_hanging_ladder_drops_the_hero():
    room = Room("...\n.S.\n.T.\n.H.\n...\n...\n...\n###")
    room.play("150 down")
    assert room.y == 7


@given(
    st.text("....##-HT", min_size=64, max_size=64),
    st.lists(st.tuples(st.integers(1, 25), st.integers(0, 31)), min_size=20, max_size=40),
    st.sampled_from([{}, {"height": TILE // 2}, {"run_speed": TILE // 2, "jump_height": 9 * TILE}]),
)
def test_no_input_in_any_room_puts_the_hero_inside_a_solid(letters, spans, tuning):
    letters = f"{letters[:28]}.{letters[29:36]}S{letters[37:]}########"
    room = Room("\n".join(textwrap.wrap(letters, 8, break_on_hyphens=False)), **tuning)
    for each in expand(InputSpan(ticks, Input(keys)) for ticks, keys in spans):
        room.hero.step(each, room.grid, room.tuning)
        assert not room.hero.is_in_solid(room.grid)
        assert room.hero.clone() == room.hero
