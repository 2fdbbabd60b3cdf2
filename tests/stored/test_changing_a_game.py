"""Follows docs/changing-rules.md on a copy of the source, then plays released runs there."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import pentacade
from pentacade.catalogue import GAMES
from tests.stored.runs import released_runs

ROOT = Path(__file__).parents[2]
MAPS = {"bread": "tilesets/levels-a.json", "imhotep": "rooms/first-steps.json"}
RUNS = {
    "bread": "bread-story-levels-a-bot.json",
    "imhotep": "imhotep-story-first-steps-bot.json",
    "roadhouse": "roadhouse-shift-monday-bot.json",
}

# Prints what becomes of a replay at each of its doors, and what a new run of its inputs gives.
PROBE = """
import json, sys
from pathlib import Path
from pentacade.catalogue import GAMES
from pentacade.shell.game import find_game
from pentacade.shell.host.events import FileOffered
from pentacade.sim.replay import read_replay
from pentacade.sim.script import expand
from tests.support.command import pentacade
from tests.support.player import Player

path = Path(sys.argv[1])
replay = read_replay(path.read_bytes(), path.name)
game = find_game(GAMES, replay.setup.game)
found = {"verified": pentacade("replay", path, "--verify").json}

def ending(run):
    return run.summary()["digest"], [place.x for place in run.track]

def offered(button):
    player = Player()
    player.send(FileOffered(path.name, path.read_bytes()))
    player.wait(0.2)
    player.click(button)
    return player

player = offered("Watch")
player.wait(0.1)
player.click("×1")
player.click("×2")
player.wait(replay.result["ticks"] / 60 / 4 + 1)
found["watched"] = ending(player.app.playing.run)

play = offered("Race it").app.playing
play.run.play(expand(replay.spans))
found["raced"] = ending(play.run)
found["race_is_current"] = play.run.setup == game.up_to_date(play.run.setup)
found["has_ghost"] = play.view.ghost is not None
print(json.dumps(found))
"""


def python(source, *arguments):
    environment = os.environ | {"PYTHONPATH": str(source), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def move_the_start(path):
    content = json.loads(path.read_bytes())
    things = [thing for layer in content["layers"] for thing in layer.get("objects", [])]
    (start,) = [thing for thing in things if thing["type"] == "start"]
    start["x"] += content["tilewidth"]
    path.write_text(json.dumps(content), encoding="utf-8")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(scope="module")
def changed_source(tmp_path_factory):
    """With a level of each platformer redrawn, and Roadhouse on new rules that kick harder."""
    source = tmp_path_factory.mktemp("source")
    games = shutil.copytree(Path(pentacade.__file__).parent, source / "pentacade") / "games"
    for game_id, name in MAPS.items():
        path = games / game_id / "assets" / name
        python(source, "-m", "tests.stored.keep_map", game_id, path)
        move_the_start(path)
    rules = games / "roadhouse/rules"
    edit(rules / "__init__.py", "RULES_VERSION = ", "RULES_VERSION = 1 + ")
    edit(rules / "blows.py", "health - damage", "health - damage - (world.rules_version >= 2)")
    return source


@pytest.mark.parametrize("game_id", RUNS)
def test_a_released_run_plays_as_it_did_and_a_new_one_meets_the_change(
    game_id, changed_source, tmp_path
):
    text, recorded = released_runs(game_id)[f"version-1/replays/{RUNS[game_id]}"]
    path = tmp_path / "run.json"
    path.write_text(text, encoding="utf-8")
    found = json.loads(python(changed_source, "-c", PROBE, path))
    assert found["verified"]["digest"] == recorded["digest"]
    assert found["watched"] == [recorded["digest"], json.loads(text)["track"]["x"]]
    assert found["raced"] != found["watched"]
    assert found["race_is_current"]
    assert found["has_ghost"]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_world_and_its_clone_know_the_rules_version_of_their_setup(game):
    world = game.start(replace(game.setup(), rules_version=77)).world
    assert world.rules_version == world.clone().rules_version == 77
