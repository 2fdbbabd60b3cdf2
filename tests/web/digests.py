"""Plays proofs, bots and replays to their summaries. It runs in CPython and in Pyodide alike."""

from itertools import islice

from pentacade.catalogue import GAMES
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.sim.replay import read_replay
from pentacade.sim.script import expand, read_script

BOT_TICKS = 600
BOT_SEED = 2**52 + 5
"""Wider than 32 bits, as Pyodide's own words are."""


def summaries(game_id):
    """Of every shipped proof, and of a bot in every mode."""
    game = next(each for each in GAMES if each.id == game_id)
    found = {}
    for path in sorted((PACKAGE_FOLDER / "games" / game.id / "assets/proofs").glob("*.txt")):
        run = game.start(game.setup(level=path.name.partition(".")[0]))
        run.play(expand(read_script(path.read_text(encoding="utf-8"))))
        found[path.name] = run.summary()
    return found | summaries_of_bots(game)


def summaries_of_bots(game):
    found = {}
    for mode in game.modes:
        run = game.start(game.setup(mode=mode, seed=BOT_SEED))
        run.play(islice(run.inputs_of(game.bot(run.setup)), BOT_TICKS))
        found[f"the bot in {mode}"] = run.summary()
    return found


def summary_of_replay(text):
    """None if its game no longer has the rules or the map for it."""
    replay = read_replay(text.encode(), "replay")
    game = next(each for each in GAMES if each.id == replay.setup.game)
    if not game.can_replay(replay):
        return None
    run = game.start(replay.setup)
    run.play(expand(replay.spans))
    return run.summary()
