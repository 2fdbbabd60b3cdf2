"""The search needs a game to play, so these rooms are Breadwinner's."""

import pytest

from pentacade.games.bread.proofs.problem import BreadProblem
from pentacade.games.bread.proofs.solver import Solver
from pentacade.sim.input import JUMP, RIGHT
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.platformer.tuning import Tuning
from pentacade.sim.script import expand
from pentacade.sim.world import Outcome
from pentacade.tools.routes import heuristic
from pentacade.tools.routes.graph import Graph
from pentacade.tools.routes.moves import MIN_SPAN_TICKS, Move, repertoire
from pentacade.tools.routes.validator import Budget, MoveValidator, OutOfBudgetError
from tests.support.bread_rooms import room

SKY = ".\n.\n.\n.\n"


def judge_of(world):
    return MoveValidator(BreadProblem(world.layout), Budget(10**7))


def verdict(drawing, *spans):
    """None if the move fails even when it is played exactly."""
    world, move = room(SKY + drawing), Move(spans)
    validator = judge_of(world)
    landing = validator.play(world, move)
    return landing and validator.is_fair(world, move, landing.world)


def solve(drawing):
    world = room(SKY + drawing)
    solver = Solver(world.layout, Budget(10**7))
    route = solver.route(solver.needed)
    for given in expand(route or []):
        world.step(given)
    return world, route


def test_a_jump_with_room_for_error_is_fair():
    assert verdict(".S.......\n##..#####", (60, JUMP | RIGHT)) is True


def test_a_jump_that_needs_the_very_edge_works_but_is_not_fair():
    assert verdict(".S..........\n##....######", (17, RIGHT), (70, JUMP | RIGHT)) is False


def test_a_move_that_loses_a_life_leads_nowhere():
    assert verdict(".S.......\n##.....##", (30, RIGHT)) is None


def test_a_move_that_only_just_takes_an_item_is_not_fair():
    drawing = "S.i......\n#########"
    assert (verdict(drawing, (17, RIGHT)), verdict(drawing, (26, RIGHT))) == (False, True)


@pytest.mark.parametrize("jump_tiles", [1, 2, 12])
def test_no_move_changes_keys_faster_than_a_person(jump_tiles):
    moves = repertoire(Tuning(jump_height=jump_tiles * TILE))
    assert min(ticks for move in moves for ticks, _ in move.spans) == MIN_SPAN_TICKS


def test_a_route_crosses_a_three_tile_gap_but_none_crosses_five():
    world, route = solve("S......O\n##...###")
    assert world.outcome is Outcome.WON
    assert min(span.ticks for span in route[:-1]) >= MIN_SPAN_TICKS
    assert solve("S........O\n##.....###")[1] is None


def test_a_route_climbs_ladders():
    world, _route = solve("....O\n.T###\n.H###\n.H###\nSH###\n#####")
    assert world.outcome is Outcome.WON


def test_a_route_gets_past_enemies_unhurt():
    world, _route = solve("S.....m....w.....O\n##################")
    assert (world.outcome, world.lives_lost) == (Outcome.WON, 0)


@pytest.mark.parametrize("planned_prizes", [heuristic.PLANNED_GOALS, 0])
def test_a_route_leaves_the_nearest_prize_for_last_if_there_is_no_way_back(
    planned_prizes, monkeypatch
):
    monkeypatch.setattr(heuristic, "PLANNED_GOALS", planned_prizes)
    world, _route = solve("i......S.....\n########.....\n########.....\n########i...O\n" + "#" * 13)
    assert world.outcome is Outcome.WON


def test_remembered_moves_lead_where_playing_them_does():
    world = room(SKY + "S.r.B..k.R.b.L.\n#####RR########")
    validator = judge_of(world)
    graph = Graph(validator, world)
    edges = list(graph.edges())[::7]
    assert len({edge.start.switches for edge in edges}) > 4
    for edge in edges:
        landing = validator.play(validator.problem.world_at(edge.start), edge.move)
        assert edge.end in (None, graph.node_of(landing.world))


def test_a_search_reports_its_progress_and_stops_at_its_budget():
    told = []
    budget = Budget(25_000, lambda spent, ticks: told.append((spent, ticks)))
    with pytest.raises(OutOfBudgetError):
        Solver(room(SKY + "S" + "." * 30 + "O\n" + "#" * 32).layout, budget)
    assert [ticks for _spent, ticks in told] == [25_000, 25_000]
    assert told[0][0] < told[1][0] <= 25_000
