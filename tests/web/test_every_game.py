"""What holds in the browser for every game in the catalogue."""

import json
from itertools import islice
from pathlib import Path

import pytest

from pentacade.catalogue import GAMES
from pentacade.sim.replay import Replay, write_replay
from tests.stored.runs import released_part, released_runs
from tests.support.browser import IN_BROWSER, SMALL_WINDOW, open_tab
from tests.support.command import pentacade
from tests.web import digests

pytestmark = [IN_BROWSER, pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)]


@pytest.fixture(scope="module")
def tab():
    with open_tab(SMALL_WINDOW) as tab:
        tab.install_games()
        source = Path(digests.__file__).read_text(encoding="utf-8")
        assert tab.python("sys.platform", before=f"{source}\nimport sys") == "emscripten"
        yield tab


@pytest.mark.sweep
def test_every_proof_and_bot_ends_on_pyodide_as_on_cpython(tab, game):
    tab.doze()
    here = json.loads(json.dumps(digests.summaries(game.id)))
    assert all(summary["ticks"] for summary in here.values())
    assert tab.python(f"summaries({game.id!r})") == here


@pytest.mark.sweep
def test_every_released_run_ends_on_pyodide_as_it_was_recorded(tab, game):
    tab.doze()
    for name, (text, recorded) in released_runs(game.id).items():
        assert released_part(tab.python(f"summary_of_replay({text!r})"), recorded) == recorded, name


def test_a_replay_from_the_desktop_opens_when_dropped_and_ends_as_it_claims(tab, game):
    run = game.start(game.setup(seed=3))
    run.play(islice(run.inputs_of(game.bot(run.setup)), 30))
    tab.drop("run.json", write_replay(Replay.of(run)))
    tab.wait_for_screen("received")
    tab.click("Watch")
    ended = tab.wait_until("screen == 'replay' && summary.ticks == 30")["summary"]
    assert ended == json.loads(json.dumps(run.summary()))


def test_a_run_played_by_keyboard_verifies_on_the_desktop(tab, game, tmp_path):
    launch = f"game={game.id!r}, start=True, seed=3"
    opening = (
        "from pentacade.shell.app.launch import Launch\n"
        f"launch = Launch({launch})\n"
        "app.navigator.find(launch.game).requested_seed = launch.seed\n"
        "app.context.screens.cut(app.navigator.opening(launch)())"
    )
    tab.python("0", before=opening)
    tab.wait_for_screen("play")
    with tab.holding("ArrowRight"):
        tab.wait_ticks(10)
    export = "from pentacade.sim.replay import write_replay"
    path = tmp_path / "run.json"
    path.write_text(tab.python("write_replay(app.playing.replay()).decode()", before=export))
    verified = pentacade("replay", path, "--verify")
    assert (verified.code, verified.json["game"]) == (0, game.id)
    assert "right" in path.read_text() or "axis" in path.read_text()
    assert not tab.errors
