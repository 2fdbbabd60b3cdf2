import pytest

from pentacade.games.imhotep.rules.behaviours import (
    FUSE_TICKS,
    GROWTH_TICKS,
    MAX_CELLS,
    TIMED_TICKS,
)
from pentacade.games.imhotep.rules.block import Rail
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import WARD, Kind
from pentacade.games.imhotep.rules.placing import Refusal, refusal, take_back_ticks
from pentacade.games.imhotep.rules.rails import BOARDING_TICKS, rail_for
from pentacade.games.imhotep.rules.world import MAX_HEALTH
from pentacade.sim.platformer.grid import SOLID, TILE
from pentacade.sim.snapshot import digest
from tests.support.imhotep_play import Play

HALL = """
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ......~~............
    ......~~............
    .@..........^.+.O..D
    ####################
"""
HOP_RIGHT = "12 jump; 14 jump right; 24"
"""From the start of HALL on to a block at (2, 8)."""


def test_a_simple_block_is_a_lasting_step_and_costs_one_of_the_stock():
    play = Play(HALL)
    play.place("simple", 2, 8)
    play.run(f"{HOP_RIGHT}; 600")
    assert play.feet[1] == 8
    report = play.world.report()
    assert (report["stock"]["simple"], report["placed"]) == (4, 1)


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ((6, 7), Refusal.WARDED),
        *(
            (cell, Refusal.OCCUPIED)
            for cell in [
                (1, 8),
                (1, 7),
                (3, 9),
                (12, 8),
                (14, 8),
                (16, 8),
                (19, 7),
                (20, 3),
                (3, 10),
            ]
        ),
    ],
)
def test_a_refused_placing_says_why_and_costs_nothing(cell, why):
    play = Play(HALL)
    before = digest(play.world)
    assert refusal(play.world, Kind.SIMPLE, cell) is why
    assert digest(play.world) == before
    play.place("simple", *cell)
    assert [event.subject for event in play.heard(EventKind.PLACING_REFUSED)] == [why]
    assert (play.cells, play.world.stock.left(Kind.SIMPLE)) == ([], 5)


def test_stock_runs_out_by_kind_and_the_first_kind_in_stock_is_in_hand():
    play = Play("stock: timed 1, portal 1\n" + HALL)
    play.run("1 place=3,3; 1 place=4,3")
    assert [block.kind for block in play.world.blocks] == [Kind.TIMED]
    assert refusal(play.world, Kind.TIMED, (4, 3)) is Refusal.OUT_OF_STOCK
    assert refusal(play.world, Kind.PORTAL, (4, 3)) is None


@pytest.mark.parametrize("kind", list(Kind))
def test_an_unused_block_can_be_taken_back_for_two_seconds(kind):
    play = Play(HALL)
    play.place(kind, 10, 3)
    play.run("119")
    assert take_back_ticks(play.world) == 1
    play.run("1 action")
    assert (play.cells, play.world.stock.left(kind), play.world.stock.placed) == ([], 5, 0)
    assert play.world.grid == play.world.layout.grid
    assert play.world.hero.solids == ()


@pytest.mark.parametrize("script", ["120", HOP_RIGHT, "20 right"])
def test_there_is_no_refund_for_a_block_that_is_old_or_was_touched(script):
    play = Play(HALL)
    play.place("simple", 2, 8)
    play.run(script)
    assert take_back_ticks(play.world) == 0
    play.run("1 action")
    assert play.cells == [(2, 8)]
    assert play.heard(EventKind.TAKE_BACK_REFUSED)


def test_a_timed_block_warns_and_then_drops_whoever_is_on_it():
    play = Play(HALL)
    play.place("timed", 2, 8)
    play.run(HOP_RIGHT)
    play.run(f"{TIMED_TICKS - play.world.ticks - 1}")
    assert play.feet[1] == 8
    assert play.heard(EventKind.BLOCK_TICKED)
    play.run("30")
    assert (play.cells, play.feet[1]) == ([], 9)


def test_a_1x_block_waits_under_imhotep_and_goes_when_he_leaves():
    play = Play(HALL)
    play.place("once", 2, 8)
    play.run(f"300; {HOP_RIGHT}; 300")
    assert play.feet[1] == 8
    play.run("2 jump")
    assert play.cells == []


def test_a_bouncy_block_throws_him_over_four_cells_with_no_key_held():
    play = Play(HALL)
    play.place("bouncy", 2, 8)
    assert 4.4 < 8 - play.run(f"{HOP_RIGHT}; 100") < 4.6


def test_a_horizontal_block_carries_him_through_wards_and_back():
    play = Play(HALL.replace("..~~", "~~~~"))
    play.place("horizontal", 2, 7)
    play.run(f"18 jump; 14 jump right; {BOARDING_TICKS - 33}")
    x, y = play.feet
    play.run("140")
    assert play.feet == (x + 4, y) == (x + 4, 7)
    assert play.world.grid.at(*play.cells[0]) == WARD
    play.run("170")
    assert play.feet == (x, y)
    assert len(play.heard(EventKind.RODE)) == 1


def test_a_jump_keeps_the_speed_of_a_moving_block():
    play = Play(HALL)
    play.place("horizontal", 2, 8)
    play.run(f"{HOP_RIGHT}; 40; 50 jump")
    assert play.world.standing_on == play.world.blocks[0].id


def test_a_rail_leads_up_or_away_from_him_and_keeps_five_cells_beside_stone():
    world = Play(
        "##########\n..........\n..........\n..........\n..........\n.....@...D\n##########"
    ).world
    assert rail_for(world, Kind.HORIZONTAL, (4, 2)) == ((4, 2), (0, 2))
    assert rail_for(world, Kind.HORIZONTAL, (7, 2)) == ((5, 2), (9, 2))
    assert rail_for(world, Kind.VERTICAL, (1, 3)) == ((1, 5), (1, 1))
    assert rail_for(world, Kind.SIMPLE, (1, 3)) is None


def test_a_moving_block_turns_at_another_block():
    play = Play(HALL)
    play.place("simple", 11, 3)
    play.place("horizontal", 8, 3)
    play.run(f"{BOARDING_TICKS + 70}")
    assert [event.x / TILE for event in play.heard(EventKind.BLOCK_TURNED)] == [10.5]


def test_a_lift_turns_back_rather_than_crush_its_rider():
    play = Play("######\n......\n......\n......\n......\n.@...D\n######")
    play.place("vertical", 2, 5)
    assert 2.25 <= play.run(f"{HOP_RIGHT}; 300") < 2.3
    assert play.heard(EventKind.BLOCK_TURNED)
    assert play.world.health == MAX_HEALTH


def test_a_moving_block_pushes_him_to_a_wall_and_no_further():
    play = Play("#......\n#......\n#@....D\n#######")
    play.run("1 slot=5 place=3,2")
    play.world.blocks[0].rail = Rail((4, 2), (0, 2))
    play.run(f"{BOARDING_TICKS + 80}")
    hero = play.world.hero
    assert hero.x - hero.half_width < TILE + TILE // 16
    assert play.heard(EventKind.BLOCK_TURNED)


def test_a_blast_takes_cracked_stone_and_blocks_next_to_it_and_nothing_else():
    play = Play("......#...\n......%%..\n@.....%%.D\n##########")
    play.place("simple", 4, 1)
    play.place("simple", 3, 1)
    play.place("exploding", 5, 1)
    play.run(f"{FUSE_TICKS}")
    stone = [[bool(play.world.grid.at(x, y) & SOLID) for x in (6, 7)] for y in range(3)]
    assert stone == [[True, False], [False, True], [False, True]]
    assert play.cells == [(3, 1)]
    assert len(play.heard(EventKind.WALL_BLOWN)) == 2
    assert play.world.health == MAX_HEALTH


def test_a_blast_hurts_imhotep_and_sets_off_the_next_block_early():
    play = Play(HALL)
    play.place("exploding", 3, 8)
    play.run("100")
    play.place("exploding", 2, 8)
    play.run(f"{FUSE_TICKS - 90}")
    assert len(play.heard(EventKind.EXPLODED)) == 2
    assert [event.subject for event in play.heard(EventKind.HURT)] == ["blast"]


def test_a_living_cell_grows_a_ring_at_a_time_into_wards_and_stops_at_its_cap():
    play = Play(HALL)
    play.place("cell", 6, 4)
    play.run(f"{GROWTH_TICKS}")
    assert sorted(play.cells) == [(5, 4), (6, 3), (6, 4), (6, 5), (7, 4)]
    play.run("600")
    assert len(play.cells) == MAX_CELLS
    assert (6, 7) in play.cells


def test_living_cells_wall_him_in_but_never_grow_into_him():
    play = Play("......\n......\n......\n.@...D\n######")
    play.place("cell", 1, 1)
    play.run("400; 30 right jump; 30 left")
    assert {(0, 2), (0, 3), (2, 2), (2, 3)} <= set(play.cells)
    assert play.world.hero.cell == (1, 3)


def test_a_portal_costs_one_and_sends_him_through_stone_one_way():
    play = Play("....#.....\n....#.....\n....#.....\n....#.....\n.@..#....D\n##########")
    play.place("portal", 2, 4)
    play.place("portal", 6, 4)
    play.run(f"{HOP_RIGHT}; 100")
    assert play.feet == (6.5, 4)
    assert len(play.heard(EventKind.TELEPORTED)) == 1
    assert (play.world.stock.left(Kind.PORTAL), play.world.stock.placed) == (4, 1)


def test_a_way_out_must_be_near_and_have_room_on_top():
    play = Play("stock: portal 1\n" + HALL)
    play.place("portal", 2, 8)
    assert refusal(play.world, Kind.PORTAL, (9, 1)) is None
    assert refusal(play.world, Kind.PORTAL, (10, 8)) is Refusal.TOO_FAR
    play.run("1 command=give%20simple%201")
    play.place("simple", 9, 3)
    assert refusal(play.world, Kind.PORTAL, (9, 5)) is Refusal.NO_EXIT


def test_a_portal_whose_way_out_has_been_covered_is_a_plain_block():
    play = Play(HALL)
    play.place("portal", 2, 8)
    play.place("portal", 5, 5)
    play.place("simple", 5, 3)
    play.run(HOP_RIGHT)
    assert play.world.hero.cell == (2, 7)


def test_blowing_up_one_end_of_a_portal_takes_the_other():
    play = Play(HALL)
    play.place("portal", 3, 3)
    play.place("portal", 9, 3)
    play.place("exploding", 10, 3)
    play.run(f"{FUSE_TICKS}")
    assert play.cells == []
