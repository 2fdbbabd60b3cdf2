"""A player that follows a proof: the stored one for our levels, a fresh one for a user's map."""

from pentacade.games.bread.build import level_of
from pentacade.games.bread.proofs.solver import DEFAULT_BUDGET_TICKS, Solver
from pentacade.games.bread.proofs.stored import read_proof
from pentacade.games.bread.rules.layout import Layout
from pentacade.sim.script import InputSpan
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot
from pentacade.tools.playback import route_bot
from pentacade.tools.routes.validator import Budget, OutOfBudgetError


def make_bot(setup: Setup) -> Bot:
    """A bot that follows the level's proof.

    Where no route is found it stands still, and `pentacade check --solve` says why.
    """
    route = _search(level_of(setup).layout) if setup.map else read_proof(setup.level)
    return route_bot(route)


def _search(layout: Layout) -> list[InputSpan]:
    try:
        solver = Solver(layout, Budget(DEFAULT_BUDGET_TICKS))
        return solver.route(solver.needed) or []
    except OutOfBudgetError:
        return []
