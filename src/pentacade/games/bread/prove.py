"""Searches our levels and stores proofs: `python -m pentacade.games.bread.prove [LEVEL...]`."""

import json
import sys

from pentacade.games.bread.campaign import Entry, our_campaign, our_entry
from pentacade.games.bread.proofs import (
    VERDICTS,
    Verdict,
    proof_path,
    read_verdicts,
    search_digest,
)
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.solver import DEFAULT_BUDGET_TICKS, Solver
from pentacade.sim.errors import InputError
from pentacade.sim.platformer.judge import Budget, OutOfBudgetError
from pentacade.sim.script import expand, write_script
from pentacade.sim.snapshot import digest


def prove(entry: Entry) -> Verdict:
    """Writes the level's two proofs, where they are found."""
    budget = Budget(DEFAULT_BUDGET_TICKS)
    faults: list[str] = []
    endings: list[str] = []
    try:
        solver = Solver(entry.level.layout, budget)
        everything = solver.needed | solver.flavourings
        faults += [f"No fair moves reach {name}." for name in solver.out_of_reach(everything)]
        faults += solver.dead_ends()
        for flavourings, wanted in (False, solver.needed), (True, everything):
            if (route := solver.route(wanted)) is None:
                faults.append(f"No fair route wins{' with every flavouring' * flavourings}.")
                continue
            path = proof_path(entry.id, flavourings=flavourings)
            path.write_text(write_script(route), encoding="utf-8", newline="\n")
            world = BreadWorld.starting(entry.level.layout)
            for given in expand(route):
                world.step(given)
            endings.append(digest(world))
    except OutOfBudgetError:
        faults.append("The search ran out of budget.")
    return Verdict(
        searched=search_digest(entry.level),
        faults=faults,
        endings=endings,
        search_ticks=budget.spent_ticks,
    )


def main(level_ids: list[str]) -> int:
    VERDICTS.parent.mkdir(exist_ok=True)
    sound = True
    for entry in [our_entry(each) for each in level_ids] or our_campaign().entries:
        verdict = prove(entry)
        verdicts = read_verdicts() | {entry.id: verdict}
        text = json.dumps(dict(sorted(verdicts.items())), indent=2) + "\n"
        VERDICTS.write_text(text, encoding="utf-8", newline="\n")
        said = " ".join(verdict["faults"]) or "proved"
        print(f"{entry.id}: {said} ({verdict['search_ticks']:,} ticks searched)", flush=True)
        sound = sound and not verdict["faults"]
    return 0 if sound else 1


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except InputError as fault:
        sys.exit(str(fault))
