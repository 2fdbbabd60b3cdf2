"""A short tour in Firefox and in WebKitGTK, the engine of Safari."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from pentacade.catalogue import GAMES
from tests.support.browser import IN_BROWSER, serving, site
from tests.support.other_browsers import NAMES, browser, desktop, mini_browser, observed, wait_for
from tests.web import digests

pytestmark = [IN_BROWSER, pytest.mark.sweep]

WIN_OR_TELL = """
    const code = (...lines) => python(lines.join("\\n"));
    const until = async (condition) => {
        while (!(await code(`bool(${condition})`))) await new Promise((on) => setTimeout(on, 100));
    };
    await until("app.playing");
    const progress = () => code("app.playing.game.progress(app.playing.context.save).text");
    const before = await progress();
    await code(
        "run = app.playing.run",
        "for given in run.inputs_of(app.playing.game.bot(run.setup)): app.playing.step(given)",
    );
    await new Promise((on) => setTimeout(on, 500));
    await until("app.context.storage.settled");
    fetch(`told/${encodeURIComponent(JSON.stringify([before, await progress()]))}`);
"""
"""Wins Breadwinner's first level, and tells the server of the progress before and after."""


@pytest.fixture(scope="module")
def environment():
    with desktop() as environment:
        yield environment


@pytest.fixture(scope="module", params=NAMES)
def window(request, environment, tmp_path_factory):
    with (
        serving(observed(site())) as server,
        browser(request.param, environment, tmp_path_factory.mktemp("profile")) as window,
    ):
        window.open(server.url)
        yield window


class Listening(dict):
    """A site's files, which note what the page tells by asking for `told/JSON`."""

    def __init__(self, files):
        super().__init__(files)
        self.told = []

    def get(self, name):
        if name.startswith("told/"):
            self.told.append(json.loads(name.removeprefix("told/")))
            return b""
        return super().get(name)


@contextmanager
def showing(name, environment, profile, url):
    """A browser that keeps its data. So WebKit runs without its driver."""
    if name == "firefox":
        with browser(name, environment, profile) as window:
            window.driver.get(url)
            yield
        return
    command = [mini_browser(), url]
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        try:
            yield
        finally:
            program.terminate()


@pytest.mark.parametrize("name", NAMES)
def test_progress_survives_a_restart_of_the_browser(name, environment, tmp_path):
    files = Listening(observed(site(installable=False), WIN_OR_TELL))
    with serving(files) as server:
        for visit in range(2):
            with showing(name, environment, tmp_path, f"{server.url}?game=bread&start=1"):
                wait_for(lambda visit=visit: files.told[visit:], "the page's word")
    (fresh, won), (found, _) = files.told
    assert fresh != won == found


def test_each_game_starts_from_the_launcher_and_answers_keys_and_back(window):
    for game in GAMES:
        window.press(Keys.ENTER)
        window.wait_until("screen == 'title'")
        assert window.script("location.search") == f"?game={game.id}"
        opening = "game = app.navigator.open_game; game.play(game.game.setup(seed=3))"
        window.python("0", before=opening)
        window.wait_until("summary")
        while window.script("pentacade.status().screen") != "play":  # a lesson
            window.press(Keys.ESCAPE)
            window.wait_until("summary")
        x = window.script("pentacade.status().summary.player.x")
        with window.holding(Keys.ARROW_RIGHT):
            window.wait_until(f"summary.player.x > {x}")
        window.script("history.back()")
        window.wait_until("screen == 'pause'")
        window.python("0", before="app.navigator.leave()")
        window.wait_until("screen == 'launcher'")
        window.press(Keys.ARROW_RIGHT)
    assert window.complaints == []


def test_sound_runs_and_effects_and_music_decode(window):
    window.press("x")  # any key unlocks sound, and this one does nothing else
    wait_for(lambda: window.script("window.contexts[0]?.currentTime > 0"), "the audio clock")
    sounds = [name for name in site() if name.endswith(".mp3")]
    effects = [name for name in sounds if "/music/" not in name]
    some = [*effects[::8], next(name for name in sounds if "/music/" in name)]
    decode = "Promise.all(arguments[0].map((url) => window.isAudible(url)))"
    assert window.script(decode, some) == [True] * len(some)
    assert window.complaints == []


def test_bots_end_with_the_digests_of_cpython(window):
    window.script("(await (await window.load(main.src)).started).games.installAll()")
    source = Path(digests.__file__).read_text(encoding="utf-8")
    window.python("0", before=source)
    for game in GAMES:
        here = json.loads(json.dumps(digests.summaries_of_bots(game)))
        game_there = f"next(each for each in GAMES if each.id == {game.id!r})"
        assert window.python(f"summaries_of_bots({game_there})") == here


def test_the_offline_copy_becomes_whole(window):
    wait_for(lambda: window.python("app.context.state.offline_fraction == 1"), "the offline copy")
    assert window.complaints == []
