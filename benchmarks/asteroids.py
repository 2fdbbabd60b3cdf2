"""How hard Asteroid Alley is, for a bot, a late and rough bot, and a pilot who sits still.

python -m benchmarks.asteroids [SEEDS]
"""

import sys

from benchmarks.bots import describe, describe_fraction, play_seeds
from pentacade.games.asteroids.bot import make_bot, make_handicapped_bot
from pentacade.games.asteroids.game import GAME
from pentacade.games.asteroids.rules.levels import CLASSIC, DUO, ENDLESS
from pentacade.sim.input import IDLE, LEFT, UP, Input
from pentacade.sim.world import Bot


def _holding(given: Input) -> Bot:
    return lambda _world: given


def main(seeds: int) -> None:
    for title, make, mode in (
        ("Late and rough", make_handicapped_bot, CLASSIC),
        ("Still in the middle", lambda _setup: _holding(IDLE), CLASSIC),
        ("Still at an edge", lambda _setup: _holding(Input(LEFT)), CLASSIC),
        ("Still in a corner", lambda _setup: _holding(Input(LEFT | UP)), CLASSIC),
        ("Bot", make_bot, CLASSIC),
        ("Late and rough, endless", make_handicapped_bot, ENDLESS),
        ("Two bots", make_bot, DUO),
        ("Two late and rough", make_handicapped_bot, DUO),
    ):
        runs = play_seeds(GAME, make, seeds, mode)
        print(describe(title, runs))
        survivors = describe_fraction(runs, lambda run: run["state"]["level"] > 1)
        print(f"  survived the first minute: {survivors}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
