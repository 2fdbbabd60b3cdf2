"""Follows docs/tutorial.md block by block, with a wheel in a new environment outside the clone.

An `sh` block is run, a `diff` block is made in `game.py`, and a `text` block must be printed.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import time
import venv
from contextlib import ExitStack
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.support.browser import IN_BROWSER, PHONE_SIDEWAYS, blank_tab, require, serving
from tests.support.command import pentacade
from tests.support.display import virtual_display, xdotool
from tests.support.making import ROOT, Maker, save

PAGE = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def patched(source, diff):
    lines = diff.splitlines()
    before, after = ("".join(f"{line[1:]}\n" for line in lines if line[0] != mark) for mark in "+-")
    assert source.count(before) == 1, before
    return source.replace(before, after)


def test_the_tutorials_changes_apply_to_the_starter_and_do_what_it_says(tmp_path):
    assert {kind for kind, _text in BLOCKS} == {"sh", "diff", "text"}
    pentacade("init", tmp_path)
    maker = Maker(tmp_path, start=True, seed=1)
    for diff in (text for kind, text in BLOCKS if kind == "diff"):
        maker.save("game.py", patched((tmp_path / "game.py").read_text(), diff))
        assert ("game.py, line" in maker.words) == ('+    screen.sprite("perl"' in diff)
    maker.state.jellyfish[0].centre_x = maker.state.fish.centre_x
    maker.state.jellyfish[0].centre_y = maker.state.fish.centre_y
    maker.wait(0.1)
    assert (maker.state.lives, "Ouch!" in maker.texts()) == (2, True)


class Terminal:
    """Runs a newcomer's commands. All that they print goes into one file."""

    def __init__(self, folder, display, stack):
        venv.create(folder / "venv", with_pip=True)
        (folder / "pentacade").symlink_to(ROOT)
        kept = {name: value for name, value in display.items() if name != "PYTHONPATH"}
        self.environment = kept | {"PATH": f"{folder}/venv/bin{os.pathsep}{display['PATH']}"}
        self.environment["LC_ALL"] = "C"  # SDL sets no title in a locale that X lacks
        self.folder, self._log, self._stack = folder, folder / "printed.txt", stack

    def start(self, *words):
        with self._log.open("ab") as log:
            process = subprocess.Popen(
                words, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process

    def run(self, *words):
        assert self.start(*words).wait(600) == 0, self.printed

    @property
    def printed(self):
        return self._log.read_text(errors="replace")

    def wait_for(self, pattern, meanwhile=lambda: None):
        for _ in range(600):
            if found := re.search(pattern, self.printed):
                return found
            meanwhile()
            time.sleep(0.3)
        pytest.fail(f"{pattern} is not in:\n{self.printed}")

    def focus_window(self):
        search = "search", "--sync", "--onlyvisible", "--name", "^Pearl Diver$"
        [window] = xdotool(self.environment, *search)
        xdotool(self.environment, "windowfocus", window)


def swim_by_finger(url):
    with blank_tab(PHONE_SIDEWAYS.coarse, ignore_https_errors=True) as tab:
        tab.open(url)
        assert tab.page.title() == "Pearl Diver"
        tab.tap_widget("Play")
        tab.wait_for_screen("play")
        tab.finger_down(*tab.place_of(500, 200))
        tab.wait_for_python("abs(app.playing.run.world.state.fish.centre_x - 500) < 3")


@IN_BROWSER
@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="it needs Xvfb")
def test_every_step_of_the_tutorial(tmp_path):
    require("npm")
    with virtual_display("320x240") as display, ExitStack() as stack:
        terminal, window = Terminal(tmp_path, display, stack), None
        for kind, text in BLOCKS:
            if kind == "diff":
                path = terminal.folder / "game.py"
                save(path, patched(path.read_text(), text))
            elif kind == "text":
                terminal.wait_for(
                    re.escape(text.strip()), lambda: xdotool(display, "key", "Return")
                )
                window.kill()  # it has shown what it had to, and takes a core
            for words in map(shlex.split, text.splitlines() if kind == "sh" else ()):
                match words:
                    case ["cd", name]:
                        terminal.folder /= name
                    case ["pentacade", "play", *_]:
                        window = terminal.start(*words)
                        terminal.focus_window()
                    case ["pentacade", "web", "serve", *_]:
                        terminal.start(*words, "--host", "127.0.0.1", "--port", "0")
                        swim_by_finger(terminal.wait_for(r"Play at (https:\S+)")[1])
                    case _:
                        terminal.run(*words)

        assert Image.open(tmp_path / "last.png").size == (1600, 900)
        with ZipFile(tmp_path / "pearl-diver.zip") as upload:
            files = {name: upload.read(name) for name in upload.namelist()}
        with serving(files) as server:
            swim_by_finger(server.url)

        [program] = tmp_path.glob("downloads/pearl-diver-*/pentacade")
        assert not any(program.parent.glob("_internal/pentacade/games/*"))
        terminal.run(
            program,
            "replay",
            "../run.json",
            "--verify",
            "--game",
            program.parent / "_internal/game",
        )
        assert json.loads(terminal.printed.splitlines()[-1])["game"] == "my_pearl_diver"
        download = terminal.start(program)
        terminal.focus_window()
        assert download.poll() is None
        assert "Traceback" not in terminal.printed
