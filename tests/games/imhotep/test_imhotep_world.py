from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pentacade.games.imhotep.build import build_world
from pentacade.games.imhotep.proofs.stored import our_proofs
from pentacade.games.imhotep.rules import STORY, TIME_ATTACK
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import CONJURED, KINDS, Kind
from pentacade.games.imhotep.rules.sight import is_in_view
from pentacade.games.imhotep.rules.world import MAX_HEALTH
from pentacade.sim.dice import Dice
from pentacade.sim.input import ACTION, JUMP, LEFT, RIGHT, Input
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.script import expand
from pentacade.sim.setup import INVINCIBLE, Setup
from pentacade.sim.snapshot import digest
from pentacade.sim.world import Outcome
from tests.support.imhotep_play import Play

OPEN = "\n".join(["." * 12] * 5 + [".@.........D", "#" * 12])
BUSY = """
    1: saw axis=x travel=7
    2: saw axis=y travel=4
    ######V#######
    #........2...#
    #.1..........#
    #...~~....%%.#
    #...~~.#.....<
    #.....@...sss#
    #sss.^....####
    ##########...#
    ##########.D.#
    ##############
"""


def test_a_held_jump_clears_two_cells_and_a_tap_about_a_third_of_that():
    held, tapped = (6 - Play(OPEN).run(script) for script in ("60 jump", "3 jump; 57"))
    assert 2.2 < held < 2.4
    assert 0.25 < tapped / held < 0.45


def test_a_jump_tops_out_in_under_half_a_second_and_a_run_is_full_in_a_tenth():
    play = Play(OPEN)
    play.run("6 right")
    assert play.world.hero.speed_x == play.world.tuning.run_speed
    play.run("21 jump")
    assert play.world.hero.speed_y < 0
    play.run("4 jump")
    assert play.world.hero.speed_y > 0


@pytest.mark.parametrize(("gap", "can_cross"), [(3, True), (4, True), (5, False)])
def test_no_timing_crosses_a_gap_of_five(gap, can_cross):
    drawing = "\n".join(["." * (gap + 4)] * 4 + [f"@.{'.' * gap}.D", f"##{'.' * gap}##"])
    plays = [Play(drawing) for _ in range(20)]
    for run_up, play in enumerate(plays, 15):
        play.run(f"{run_up} right; 100 right jump")
    assert any(play.world.outcome is Outcome.WON for play in plays) is can_cross


def test_only_time_attack_scores_and_a_faster_win_scores_more():
    def score(mode, idle_ticks):
        world = build_world(Setup("imhotep", "first-steps", mode))
        for each in *[Input()] * idle_ticks, *expand(our_proofs("first-steps").read()):
            world.step(each)
        assert world.outcome is Outcome.WON
        return world.score

    assert score(TIME_ATTACK, 0) > score(TIME_ATTACK, 60) > score(STORY, 0) == 0


def test_the_invincibility_assist_reaches_the_rules():
    assert build_world(Setup("imhotep", "first-steps", STORY, assists=(INVINCIBLE,))).invincible


def test_the_console_gives_stock_and_heals():
    world = Play("stock: simple 1\n" + OPEN).world
    world.health = 1
    for command in "give simple 2", " GIVE  portal 500", "heal":
        world.step(Input(command=command))
    assert world.report() == {
        "health": MAX_HEALTH,
        "stock": {"simple": 3, "portal": 99},
        "placed": 0,
    }


@pytest.mark.parametrize(
    "command",
    [
        "give",
        "give gold 1",
        "give simple -1",
        "give simple ²",
        "heal 3",
        "give simple " + "9" * 5000,
    ],
)
def test_a_malformed_command_does_nothing(command):
    commanded, idle = Play(OPEN).world, Play(OPEN).world
    commanded.step(Input(command=command))
    idle.step(Input())
    assert digest(commanded) == digest(idle)


def test_choosing_a_kind_is_heard_once():
    play = Play(OPEN)
    play.run("1 slot=4; 1 slot=4")
    assert [event.subject for event in play.heard(EventKind.KIND_SELECTED)] == [Kind.BOUNCY]


def test_a_room_of_one_screen_is_all_in_view_but_for_the_covered_rows():
    world = Play("\n".join(["." * 20] * 8 + ["@" + "." * 18 + "D"] + ["#" * 20] * 2)).world
    seen = [
        (x, y) for x in range(20) for y in range(11) if is_in_view(world.hero, world.grid, (x, y))
    ]
    assert seen == [(x, y) for x in range(20) for y in range(1, 10)]


def test_in_a_large_room_only_what_every_camera_shows_is_in_view():
    rows = ["." * 41] * 15 + ["." * 20 + "@" + "." * 19 + "D"] + ["#" * 41] * 15
    world = Play("\n".join(rows)).world
    seen = [
        (x, y) for x in range(41) for y in range(31) if is_in_view(world.hero, world.grid, (x, y))
    ]
    assert (seen[0], seen[-1]) == ((14, 12), (26, 17))


def random_inputs(seed, world, ticks):
    """Half the blocks go beside Imhotep, where they do the most mischief."""
    dice, held = Dice(seed), 0
    for _ in range(ticks):
        before = held
        if dice.chance(8):
            held = dice.pick([0, LEFT, RIGHT]) | dice.pick([0, JUMP])
        column, row = world.hero.cell
        near = column + dice.between(-2, 2), row + dice.between(-2, 2)
        anywhere = dice.between(-1, 14), dice.between(-1, 10)
        place = dice.pick([near, anywhere]) if dice.chance(6) else None
        kind = dice.pick([*KINDS, Kind.HORIZONTAL, Kind.VERTICAL, Kind.EXPLODING, Kind.PORTAL])
        is_wanted = place and (kind is not Kind.CELL or dice.chance(20))
        slot = kind.slot if is_wanted else 0
        yield Input(held, ACTION * dice.chance(1), slot=slot, place=place).after(before)


@settings(max_examples=50)
@given(st.integers(0, 2**32))
def test_nothing_ends_inside_a_solid_and_stock_never_goes_negative(seed):
    world = Play(BUSY).world
    world.invincible = True
    for each in random_inputs(seed, world, 700):
        world.step(each)
        movers = [Body(*block.box) for block in world.blocks if block.rail]
        saws = [Body(saw.x, saw.y + TILE // 2, TILE // 2, TILE) for saw in world.saws]
        for body in world.hero, *world.snakes, *saws:
            assert not body.is_in_solid(world.grid)
            assert not any(body.touches(mover.x, mover.y, TILE // 2, TILE) for mover in movers)
        assert not any(mover.is_in_solid(world.grid) for mover in movers)
        assert not any(
            one.touches(other.x, other.y, TILE // 2, TILE) for one, other in combinations(movers, 2)
        )
        assert min(world.stock.counts.values()) >= 0
    assert sum(world.stock.counts.values()) + world.stock.placed == 5 * len(KINDS)
    still = [block for block in world.blocks if not block.rail]
    assert sum(bool(bits & CONJURED) for bits in world.grid.cells) == len(still)


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_a_clone_plays_on_identically_and_apart(seed):
    world = Play(BUSY).world
    for each in random_inputs(seed, world, 250):
        world.step(each)
    clone, at_cloning = world.clone(), digest(world)
    played = [(each, world.step(each)) for each in random_inputs(seed + 1, world, 250)]
    assert digest(clone) == at_cloning
    assert all(clone.step(each) == events for each, events in played)
    assert digest(clone) == digest(world)
