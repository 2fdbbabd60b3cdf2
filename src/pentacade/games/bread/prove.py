"""Searches our levels and stores proofs: `python -m pentacade.games.bread.prove [LEVEL...]`."""

import sys

from pentacade.games.bread.campaign import our_campaign, our_entry
from pentacade.games.bread.proofs.prover import prove
from pentacade.sim.errors import InputError


def main(level_ids: list[str]) -> int:
    all_proved = True
    for entry in [our_entry(each) for each in level_ids] or our_campaign():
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
