"""Turns rooms' plans into proofs: `python -m pentacade.games.imhotep.prove [ROOM | MAP]...`."""

import sys

from pentacade.games.imhotep.campaign import find_entries
from pentacade.games.imhotep.proofs.prover import prove
from pentacade.sim.errors import InputError


def main(names: list[str]) -> int:
    all_proved = True
    for entry in find_entries(names):
        print(entry.id, flush=True)
        verdict = prove(entry, lambda line: print(f"  {line}", flush=True))
        for line in *entry.level.warnings, *verdict["faults"]:
            print(f"  FAULT {line}")
        print(f"  {verdict['search_ticks']:,} ticks searched", flush=True)
        all_proved = all_proved and not verdict["faults"]
    return 0 if all_proved else 1


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except InputError as error:
        sys.exit(str(error))
