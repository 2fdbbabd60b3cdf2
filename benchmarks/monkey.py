"""How long Coding Monkey's runs last for the player that it is tuned against.

python -m benchmarks.monkey [--seeds N] [--race]

The aim: a median run of one to three minutes, and hardly any that end in the first 20 s.
"""

import argparse
from statistics import median_low

from benchmarks.bots import describe, describe_fraction, play_seeds
from pentacade.games.monkey.bot import make_handicapped_bot
from pentacade.games.monkey.game import GAME
from pentacade.games.monkey.rules import ENDLESS, RACE
from pentacade.games.monkey.view.look import metres
from pentacade.games.monkey.view.zones import ZONES
from pentacade.sim.units import TICKS_PER_SECOND


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Coding Monkey 250 ms late, and roughly.")
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--race", action="store_true", help="two such players, against each other")
    options = parser.parse_args()
    runs = play_seeds(GAME, make_handicapped_bot, options.seeds, RACE if options.race else ENDLESS)
    if options.race:
        print(describe("Races", runs))
        print("player 1 won:", describe_fraction(runs, lambda run: run["state"]["winners"] == [1]))
        return
    heights_px = [run["state"]["height"] for run in runs]
    print(describe("Late and rough", runs))
    print("median height:", metres(median_low(heights_px)))
    print(
        "over in 20 s:", describe_fraction(runs, lambda run: run["ticks"] < 20 * TICKS_PER_SECOND)
    )
    print(
        "ended by the horse:",
        describe_fraction(runs, lambda run: run["state"]["cause"] == "trojan"),
    )
    for zone in ZONES[1:]:
        print(f"reached {zone.title!r}:", sum(height >= zone.from_px for height in heights_px))


if __name__ == "__main__":
    main()
