"""Every run that a release recorded still verifies. If one fails, read docs/changing-rules.md."""

from pkgutil import resolve_name

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.game import find_game
from tests.stored.runs import released_part, released_runs
from tests.support.command import pentacade


def broken_runs(game_id, folder):
    """The name of each run that does not verify with exit 0 and its recorded summary."""
    path = folder / "replay.json"
    for name, (text, recorded) in released_runs(game_id).items():
        path.write_text(text, encoding="utf-8")
        done = pentacade("replay", path, "--verify")
        if done.code != 0 or released_part(done.json, recorded) != recorded:
            yield name


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_released_run_verifies_with_its_recorded_summary(game, tmp_path):
    assert list(broken_runs(game.id, tmp_path)) == []


def test_none_of_the_first_releases_runs_is_passed_over():
    names = [name for game in GAMES for name in released_runs(game.id)]
    assert sum(name.startswith("version-1/replays/") for name in names) == 128


@pytest.mark.parametrize("game_id", ["asteroids", "monkey", "roadhouse"])
def test_every_mode_of_an_arcade_game_has_a_run_that_pins_its_rules(game_id):
    recorded = {summary["mode"] for _text, summary in released_runs(game_id).values()}
    assert recorded == set(find_game(GAMES, game_id).modes)


@pytest.mark.parametrize(
    "number",
    [
        "asteroids.rules.world.CHAIN_TICKS",
        "asteroids.rules.levels._ENDLESS_GAIN_PX_PER_S",
        "bread.rules.world.ENEMY_POINTS",
        "imhotep.rules.world.SAFE_TICKS",
        "monkey.rules.monkey.SLOWING_DOWN",
        "roadhouse.rules.bouncer.PUSH_TICKS",
    ],
)
def test_a_tuning_number_that_is_one_higher_breaks_a_run(number, tmp_path, monkeypatch):
    name = f"pentacade.games.{number}"
    monkeypatch.setattr(name, resolve_name(name) + 1)
    assert any(broken_runs(number.partition(".")[0], tmp_path))
