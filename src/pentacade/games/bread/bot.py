"""A player that follows a proof: the stored one, or for a user's map without any a fresh one."""

from pentacade.games.bread.build import level_of
from pentacade.games.bread.proofs.my_levels import PROVER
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
    if setup.map:
        return route_bot(PROVER.proof_of(setup) or _search(level_of(setup).layout))
    return route_bot(read_proof(setup.level))


def _search(layout: Layout) -> list[InputSpan]:
    try:
        solver = Solver(layout, Budget(DEFAULT_BUDGET_TICKS))
        return solver.route(solver.needed) or []
    except OutOfBudgetError:
        return []
