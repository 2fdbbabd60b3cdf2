import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.games.imhotep import prove
from pentacade.games.imhotep.check import check_map
from pentacade.games.imhotep.proofs.blockless import way_without_blocks
from pentacade.games.imhotep.proofs.flood import Flood, RecklessFlood
from pentacade.games.imhotep.proofs.plans import parse_plans
from pentacade.games.imhotep.proofs.solver import StuckError, follow
from pentacade.games.imhotep.proofs.stored import play_through
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.sim.dice import Dice
from pentacade.sim.errors import InputError
from pentacade.sim.input import JUMP, LEFT, RIGHT, Input
from pentacade.sim.world import Outcome
from pentacade.tools.check import Search
from pentacade.tools.routes.validator import Budget, OutOfBudgetError
from tests.support.imhotep_play import level
from tests.support.imhotep_rooms import write_room

CLIFF = """
    ..........
    ..........
    .........D
    ......####
    ..~...####
    @.....####
    ##########
"""
TUNNEL = "##########\n..........\n@.1......D\n##########"


def follow_plan(drawing, steps):
    layout = level(drawing).layout
    plan = parse_plans("[main]\n" + steps.replace("; ", "\n"), "room.plan")["main"]
    return play_through(layout, follow(layout, plan, Budget(60_000)))


@pytest.mark.parametrize(
    ("steps", "happened"),
    [
        ("place simple 5,5", EventKind.BLOCK_PLACED),
        ("place bouncy 3,5; go 3,4", EventKind.BOUNCED),
        ("place vertical 4,5; ride", EventKind.RODE),
        ("place portal 1,5; place portal 7,2", EventKind.TELEPORTED),
        ("place cell 5,5; wait 1", EventKind.CELL_GREW),
    ],
)
def test_a_plan_becomes_key_presses_that_win(steps, happened):
    world, events = follow_plan(CLIFF, steps)
    assert world.outcome is Outcome.WON
    assert happened in [event.kind for event in events]


def test_a_plan_can_wait_for_a_saw_before_it_places():
    drawing = """
        1: saw axis=x travel=5
        ..........
        ..........
        @........D
        #.....####
        1.....####
        #.....####
        ##########
    """
    _world, events = follow_plan(drawing, "until saw 1,4; place simple 3,4")
    assert EventKind.SAW_TURNED in [event.kind for event in events]


@pytest.mark.parametrize(
    ("drawing", "steps", "message"),
    [
        (CLIFF, "place simple 2,4", "line 2, `place simple 2,4`: from 0,5, the cell is warded"),
        (CLIFF, "go 3,5; go 7,2", "line 3, `go 7,2`: from 3,5, not even a perfect jump"),
        (CLIFF, "ride", "no such thing"),
        (CLIFF, "until snake 1,1", "none comes to that cell"),
        ("." * 30 + "\n@" + "." * 28 + "D\n" + "#" * 30, "place simple 25,0", "out of view"),
        ("......\n......\n......\n@....D\n#....#", "door", "no fair moves get there"),
    ],
)
def test_a_failing_plan_names_its_step_and_the_cause(drawing, steps, message):
    with pytest.raises(StuckError, match=message):
        follow_plan(drawing, steps)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("go 1,1", "line 1: a step needs a plan"),
        ("[main]\nfly 1,1", "line 2: 'fly 1,1' is not a step"),
        ("[main]\nplace gold 1,1", "'gold' is no kind of block"),
        ("[main]\n[main]", "already a plan"),
        ("[other]", "has no plan"),
    ],
)
def test_a_slip_in_a_plan_file_is_one_sentence(text, message):
    with pytest.raises(InputError, match=message):
        parse_plans(text, "room.plan")


def test_a_wall_is_settled_by_the_flood_alone():
    assert way_without_blocks(level(CLIFF).layout, Budget(1000)) is None


def test_an_unfair_jump_counts_as_a_way_without_blocks():
    layout = level("........\n........\n........\n@......D\n##....##").layout
    world, _events = play_through(layout, way_without_blocks(layout, Budget(50_000)))
    assert (world.outcome, world.stock.placed) == (Outcome.WON, 0)


def wounds_without_blocks(drawing):
    layout = level(drawing).layout
    way = way_without_blocks(layout, Budget(400_000))
    return way and play_through(layout, way)[0].times_hurt


def test_a_saw_costs_a_wound_in_a_tunnel_but_not_in_a_hall():
    saw = "1: saw axis=x travel=5\n"
    assert wounds_without_blocks(saw + TUNNEL) == 1
    assert wounds_without_blocks(saw + TUNNEL.replace("#" * 10, "." * 10, 1)) == 0


@pytest.mark.parametrize(
    ("floor", "wounds"),
    [("^" * 6, 1), ("^" * 19, None), pytest.param("..sss.", None, marks=pytest.mark.sweep)],
)
def test_health_pays_for_a_few_spikes_but_not_for_many_or_for_a_snake(floor, wounds):
    width = len(floor) + 4
    assert (
        wounds_without_blocks(f"{'#' * width}\n{'.' * width}\n@.{floor}.D\n{'#' * width}") == wounds
    )


def test_the_flinch_of_a_wound_can_carry_a_jump_over_a_gap_of_five():
    gap = "...........\n...........\n.....{}.....\n@.........D\n###.....###"
    assert wounds_without_blocks(gap.format(".")) is None
    assert wounds_without_blocks(gap.format("O")) == 1


def test_running_out_of_budget_is_not_a_pass():
    with pytest.raises(OutOfBudgetError):
        way_without_blocks(level("1: saw axis=x travel=5\n" + TUNNEL).layout, Budget(500))


@pytest.mark.parametrize("flood_type", [Flood, RecklessFlood])
@given(seed=st.integers(0, 2**32))
def test_the_flood_reaches_wherever_random_play_stands(flood_type, seed):
    dice = Dice(seed)
    rows = [[dice.pick("..........##^") for _ in range(14)] for _ in range(9)]
    for column, mark in (3, "@"), (13, "D"):
        rows[2][column], rows[3][column], rows[4][column] = ".", mark, "#"
    layout = level("\n".join(map("".join, rows))).layout
    world = ImhotepWorld.starting(layout)
    flood, safe, stood = flood_type(world, Budget(1_000_000)), world.clone(), set()
    for _ in range(60):
        keys = dice.pick([LEFT, RIGHT]) | dice.pick([0, JUMP, JUMP])
        for tick in range(dice.between(4, 40)):
            world.step(Input(keys, 0 if tick else keys))
            if (world.times_hurt and flood_type is Flood) or world.outcome is not Outcome.PLAYING:
                world = safe.clone()
            elif world.hero.grounded:
                safe = world.clone()
                stood.add(flood.ledge_under(world.hero))
    assert all(flood.distances(layout.start, [cell]) for cell in stood)


def test_proving_a_users_room_stores_proofs_that_check_accepts(tmp_path, capsys):
    path = write_room("stock: simple 2\n" + CLIFF, tmp_path / "cliff.json")
    path.with_suffix(".plan").write_text("[main]\nplace simple 5,5\n[high]\nplace simple 4,4\n")
    assert prove.main([str(path)]) == 0
    assert "1 of 2 simple" in capsys.readouterr().out
    assert sorted(each.name for each in tmp_path.glob("proofs/*.txt")) == [
        "cliff.high.txt",
        "cliff.txt",
    ]
    assert check_map(path, Search()).solvable is True


def test_proving_fails_a_room_that_needs_no_block(tmp_path, capsys):
    path = write_room("stock: simple 2\n....\n@..D\n####", tmp_path / "flat.json")
    path.with_suffix(".plan").write_text("[main]\n")
    assert prove.main([str(path)]) == 1
    assert "without a block" in capsys.readouterr().out
