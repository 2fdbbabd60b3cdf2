"""The released example game, unchanged, added by the released guide's three steps."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pentacade.shell.assets import PACKAGE_FOLDER

pytestmark = pytest.mark.sweep

PROJECT = Path(__file__).parents[2]

FROM_THE_LAUNCHER = """
from tests.support.player import Player

player = Player()
player.wait(1)
player.click("Starfall")
player.click("Play")
player.wait(2.5)
assert "Stars 1 · Lives 3" in player.texts(), player.texts()
player.hold("ArrowLeft", 20)
assert player.screen == "result"
score = player.summary["score"]
player.click("Quit to title")
player.press("Escape")
assert f"Best: {score}" in player.texts(), player.texts()
print("played")
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python beside a copy of the package that has the example as its sixth game."""
    folder = tmp_path_factory.mktemp("clone")
    package = shutil.copytree(PACKAGE_FOLDER, folder / "pentacade")
    shutil.copytree(Path(__file__).parent / "starfall", package / "games/starfall")
    catalogue = package / "catalogue.py"
    listed = catalogue.read_text(encoding="utf-8")
    assert '_IDS = ["' in listed
    catalogue.write_text(listed.replace('"roadhouse"]', '"roadhouse", "starfall"]'), "utf-8")
    environment = os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{PROJECT}"}

    def run(*words):
        done = subprocess.run(
            [sys.executable, *words], cwd=folder, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.mark.xdist_group("released example")
def test_it_plays_from_the_launcher_and_keeps_its_best(python):
    assert python("-c", FROM_THE_LAUNCHER).split()[-1] == "played"


@pytest.mark.xdist_group("released example")
def test_its_bot_gets_the_result_that_it_got_in_the_release(python):
    summary = json.loads(python("-m", "pentacade", "simulate", "starfall", "--bot"))
    assert (summary["ticks"], summary["score"], summary["digest"]) == (2664, 43, "2a6475f88c75dbeb")
