"""Searches a level for its two proofs, and stores them with the verdict."""

from pentacade.games.bread.campaign import LevelEntry
from pentacade.games.bread.proofs.solver import DEFAULT_BUDGET_TICKS, Solver
from pentacade.games.bread.proofs.stored import FLAVOURINGS, digest_of_search, proofs_of
from pentacade.games.bread.rules.layout import Layout
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.shell.campaign.proofs import MAIN, Verdict
from pentacade.sim.script import InputSpan, expand
from pentacade.sim.snapshot import digest
from pentacade.tools.routes.validator import Budget, OutOfBudgetError


def prove(entry: LevelEntry) -> Verdict:
    """Searches a level, and stores the verdict with whichever of its two proofs are found."""
    layout, budget = entry.level.layout, Budget(DEFAULT_BUDGET_TICKS)
    errors: list[str] = []
    routes: dict[str, list[InputSpan]] = {}
    try:
        solver = Solver(layout, budget)
        everything = solver.needed | solver.flavourings
        errors += [f"No fair moves reach {name}." for name in solver.out_of_reach(everything)]
        errors += solver.dead_ends()
        for name, wanted in (MAIN, solver.needed), (FLAVOURINGS, everything):
            if route := solver.route(wanted):
                routes[name] = route
            else:
                condition = " with every flavouring" if name == FLAVOURINGS else ""
                errors.append(f"No fair route wins{condition}.")
    except OutOfBudgetError:
        errors.append("The search ran out of budget.")
    verdict = Verdict(
        searched=digest_of_search(entry.level),
        faults=errors,
        endings=[_ending(layout, route) for route in routes.values()],
        search_ticks=budget.spent_ticks,
    )
    proofs_of(entry.id).store(routes, verdict)
    return verdict


def _ending(layout: Layout, route: list[InputSpan]) -> str:
    """The digest of the world at the end of a route."""
    world = BreadWorld.starting(layout)
    for given in expand(route):
        world.step(given)
    return digest(world)
