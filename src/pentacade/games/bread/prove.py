"""Searches our levels and stores proofs: `python -m pentacade.games.bread.prove [LEVEL...]`."""

import sys

from pentacade.games.bread.campaign import Entry, our_campaign, our_entry
from pentacade.games.bread.proofs.solver import DEFAULT_BUDGET_TICKS, Solver
from pentacade.games.bread.proofs.stored import FLAVOURINGS, digest_of_search, proofs_of
from pentacade.games.bread.rules.layout import Layout
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.shell.runs.proofs import MAIN, Verdict
from pentacade.sim.errors import InputError
from pentacade.sim.script import InputSpan, expand
from pentacade.sim.snapshot import digest
from pentacade.tools.routes.validator import Budget, OutOfBudgetError


def prove(entry: Entry) -> Verdict:
    """Stores the verdict, and such of the level's two proofs as are found."""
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
                errors.append(f"No fair route wins{name and ' with every flavouring'}.")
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
    world = BreadWorld.starting(layout)
    for given in expand(route):
        world.step(given)
    return digest(world)


def main(level_ids: list[str]) -> int:
    all_proved = True
    for entry in [our_entry(each) for each in level_ids] or our_campaign().entries:
        verdict = prove(entry)
        said = " ".join(verdict["faults"]) or "proved"
        print(f"{entry.id}: {said} ({verdict['search_ticks']:,} ticks searched)", flush=True)
        all_proved = all_proved and not verdict["faults"]
    return 0 if all_proved else 1


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except InputError as error:
        sys.exit(str(error))
