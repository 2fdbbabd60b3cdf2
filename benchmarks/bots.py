"""Plays a bot over many seeds, and prints how its runs are distributed.

    python -m benchmarks.bots GAME [--mode MODE] [--seeds N] [--late] [--rough]

A game's own benchmark calls `play_seeds` and `describe` with the players that it is tuned against.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from pentacade.catalogue import GAMES
from pentacade.shell.game import Game, find_game
from pentacade.sim.setup import Setup
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Bot
from pentacade.tools.handicaps import with_jitter, with_reaction_delay

Summary = dict[str, Any]

_MAX_TICKS = 20 * 60 * TICKS_PER_SECOND
_PERCENTILES = {"least": 0, "10%": 10, "25%": 25, "median": 50, "75%": 75, "90%": 90, "most": 100}


def play_seeds(
    game: Game,
    make_bot: Callable[[Setup], Bot],
    seeds: int,
    mode: str | None = None,
    max_ticks: int = _MAX_TICKS,
) -> list[Summary]:
    """The summary of a run on each seed from 0, cut off by default after twenty minutes."""
    summaries = []
    for seed in range(seeds):
        run = game.start(game.setup(mode=mode, seed=seed))
        run.play(islice(run.inputs_of(make_bot(run.setup)), max_ticks))
        summaries.append(run.summary())
    return summaries


def describe_fraction(summaries: Sequence[Summary], test: Callable[[Summary], bool]) -> str:
    """How many of the runs pass a test, such as "30 of 40 (75%)"."""
    count = sum(map(test, summaries))
    return f"{count} of {len(summaries)} ({count / len(summaries):.0%})"


def describe(title: str, summaries: Sequence[Summary]) -> str:
    """A table of the runs' outcomes, and the percentiles of their lengths and scores."""
    outcomes = Counter(summary["outcome"] for summary in summaries)
    tally = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
    return "\n".join(
        [
            f"{title}: {tally}",
            " " * 9 + "".join(f"{name:>9}" for name in _PERCENTILES),
            _spread("seconds", [summary["ticks"] // TICKS_PER_SECOND for summary in summaries]),
            _spread("score", [summary["score"] for summary in summaries]),
        ]
    )


def _spread(name: str, figures: list[int]) -> str:
    ranked = sorted(figures)
    picked = (ranked[round((len(ranked) - 1) * each / 100)] for each in _PERCENTILES.values())
    return f"  {name:<7}" + "".join(f"{figure:>9,}" for figure in picked)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a game's bot over many seeds.")
    parser.add_argument("game", choices=[game.id for game in GAMES])
    parser.add_argument("--mode")
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--late", action="store_true", help="see everything 250 ms late")
    parser.add_argument("--rough", action="store_true", help="steer roughly")
    options = parser.parse_args()
    game = find_game(GAMES, options.game)

    def make_bot(setup: Setup) -> Bot:
        bot = with_reaction_delay(game.bot(setup)) if options.late else game.bot(setup)
        return with_jitter(bot, setup.seed) if options.rough else bot

    print(describe(game.title, play_seeds(game, make_bot, options.seeds, options.mode)))


if __name__ == "__main__":
    main()
