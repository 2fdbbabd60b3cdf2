"""How often Roadhouse's bot clears each night, at once and 250 ms late.

python -m benchmarks.roadhouse [--seeds N] [--duo] [NIGHT...]
"""

import argparse
from dataclasses import replace
from statistics import median

from benchmarks.bots import describe_fraction, play_seeds
from pentacade.games.roadhouse.bot import make_bot, make_handicapped_bot
from pentacade.games.roadhouse.game import GAME
from pentacade.games.roadhouse.rules.nights import CLASSIC, DUO, OVERTIME, SHIFT
from pentacade.shell.game import Level
from pentacade.sim.units import TICKS_PER_SECOND


def measure(mode: str, level: Level, seeds: int) -> str:
    game = replace(GAME, levels=lambda _mode: [level])
    cells = [level.id]
    for player in make_bot, make_handicapped_bot:
        runs = play_seeds(game, player, seeds, mode)
        seconds = median(run["ticks"] for run in runs) / TICKS_PER_SECOND
        cells += [describe_fraction(runs, lambda run: run["outcome"] == "won"), f"{seconds:.0f} s"]
    return "| " + " | ".join(cells) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Roadhouse's bots over many seeds.")
    parser.add_argument("nights", nargs="*", help="classic, monday to sunday, or overtime")
    parser.add_argument("--duo", action="store_true", help="with a bot in each of two seats")
    parser.add_argument("--seeds", type=int, default=40)
    options = parser.parse_args()
    modes = [DUO] if options.duo else [CLASSIC, SHIFT, OVERTIME]
    levels = {level.id: (mode, level) for mode in modes for level in GAME.levels(mode)}
    print("| Level | Bot wins | Median length | Late bot wins | Median length |")
    for night in options.nights or [each for each in levels if each != "overtime"]:
        print(measure(*levels[night], options.seeds), flush=True)


if __name__ == "__main__":
    main()
