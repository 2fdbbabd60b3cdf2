"""How often Roadhouse's bot clears each night, at once and 250 ms late.

python -m benchmarks.roadhouse [--seeds N] [--duo] [--tour] [NIGHT...]
"""

import argparse
from dataclasses import replace
from statistics import median

from benchmarks.bots import describe_fraction, play_seeds
from pentacade.games.roadhouse.bot import make_bot, make_handicapped_bot, make_masher
from pentacade.games.roadhouse.game import GAME
from pentacade.games.roadhouse.rules.nights import CLASSIC, DUO, OVERTIME, SHIFT, TOUR, TOUR_DUO
from pentacade.shell.game import Level
from pentacade.sim.units import TICKS_PER_SECOND

_LONGEST_TOUR_TICKS = 40 * 60 * TICKS_PER_SECOND


def measure(mode: str, level: Level, seeds: int) -> str:
    game = replace(GAME, levels=lambda _mode: [level])
    cells = [level.id]
    for player in make_bot, make_handicapped_bot:
        runs = play_seeds(game, player, seeds, mode)
        seconds = median(run["ticks"] for run in runs) / TICKS_PER_SECOND
        cells += [describe_fraction(runs, lambda run: run["outcome"] == "won"), f"{seconds:.0f} s"]
    return "| " + " | ".join(cells) + " |"


def measure_tour(mode: str, seeds: int) -> None:
    print("| Player | Clears 4 bars | Clears 8 | Clears all 12 | Median length of a win |")
    players = {"Late bot": make_handicapped_bot, "Masher": make_masher}
    for name, player in players.items():
        runs = play_seeds(GAME, player, seeds, mode, _LONGEST_TOUR_TICKS)
        cleared = [sum(run["state"]["cleared"] >= bars for run in runs) for bars in (4, 8, 12)]
        wins = [run["ticks"] / TICKS_PER_SECOND / 60 for run in runs if run["outcome"] == "won"]
        cells = [name, *(f"{count} of {seeds}" for count in cleared)]
        cells.append(f"{median(wins):.0f} min" if wins else "")
        print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Roadhouse's bots over many seeds.")
    parser.add_argument("nights", nargs="*", help="classic, monday to sunday, or overtime")
    parser.add_argument("--duo", action="store_true", help="with a bot in each of two seats")
    parser.add_argument("--tour", action="store_true", help="whole tours, in place of nights")
    parser.add_argument("--seeds", type=int, default=40)
    options = parser.parse_args()
    if options.tour:
        measure_tour(TOUR_DUO if options.duo else TOUR, options.seeds)
        return
    modes = [DUO] if options.duo else [CLASSIC, SHIFT, OVERTIME]
    levels = {level.id: (mode, level) for mode in modes for level in GAME.levels(mode)}
    print("| Level | Bot wins | Median length | Late bot wins | Median length |")
    for night in options.nights or [each for each in levels if each != "overtime"]:
        print(measure(*levels[night], options.seeds), flush=True)


if __name__ == "__main__":
    main()
