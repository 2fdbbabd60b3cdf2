"""Plays every shipped proof, and a bot in every mode. It runs in CPython and in Pyodide alike."""

from itertools import islice

from pentacade.catalogue import GAMES
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.sim.script import expand, read_script

BOT_TICKS = 600
BOT_SEED = 2**52 + 5
"""Wider than 32 bits, as Pyodide's own words are."""


def summaries(game_id):
    game = next(each for each in GAMES if each.id == game_id)
    found = {}
    for path in sorted((PACKAGE_FOLDER / "games" / game.id / "assets/proofs").glob("*.txt")):
        run = game.start(game.setup(level=path.name.partition(".")[0]))
        run.play(expand(read_script(path.read_text(encoding="utf-8"))))
        found[path.name] = run.summary()
    for mode in game.modes:
        run = game.start(game.setup(mode=mode, seed=BOT_SEED))
        run.play(islice(run.inputs_of(game.bot(run.setup)), BOT_TICKS))
        found[f"the bot in {mode}"] = run.summary()
    return found
