"""The sixth game of docs/adding-a-game.md, found as if it had been copied in."""

from importlib import import_module
from pathlib import Path

import pytest

from pentacade import games
from pentacade.catalogue import GAMES
from tests.support.command import pentacade
from tests.support.player import Player

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def catalogue(monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(EXAMPLES)])
    starfall = import_module("pentacade.games.starfall.game").GAME
    catalogue = (*(game for game in GAMES if game is not starfall), starfall)
    for command in "simulate", "replay":
        monkeypatch.setattr(f"pentacade.cli.{command}.GAMES", catalogue)
    return catalogue


def test_it_leads_from_the_launcher_through_a_run_to_a_saved_best(catalogue):
    player = Player(games=catalogue)
    player.wait(1)
    assert "Starfall" in player.texts()
    player.click("Starfall")
    player.click("Play")
    player.wait(2.5)
    assert "Stars 1 · Lives 3" in player.texts()

    player.hold("ArrowLeft", 20)
    assert (player.screen, player.summary["outcome"]) == ("result", "lost")
    score = player.summary["score"]
    player.click("Quit to title")
    player.press("Escape")
    assert f"Best: {score}" in player.texts()


def test_its_bot_plays_under_simulate_and_the_replay_verifies(catalogue, tmp_path):
    summary = pentacade("simulate", "starfall", "--bot", "--record", tmp_path / "run.json").json
    assert (summary["outcome"], summary["state"]) == ("lost", {"lives": 0})
    assert summary["score"] > 10
    assert pentacade("replay", tmp_path / "run.json", "--verify").json == summary
