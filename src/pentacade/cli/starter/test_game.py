"""Plays the game with no window. Run it with `pytest`."""

from pathlib import Path

from pentacade.api import Rect, Simulation

FOLDER = Path(__file__).parent


def test_swimming_into_a_pearl_scores() -> None:
    game = Simulation(FOLDER, seed=1)
    fish = game.state.fish
    game.state.pearls.append(Rect.around(fish.centre_x + 100, fish.centre_y - 140, 56, 56))
    game.play("20 up")  # hold up for 20 ticks
    assert game.score == 10
    assert game.outcome == "playing"
