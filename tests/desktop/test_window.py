"""The real command in a real window, worked by real key and mouse events."""

import json
import re
import subprocess
import sys

import pytest

from tests.support.browser import require
from tests.support.display import environment, keep_trying, virtual_display, xdotool

COMMAND = [sys.executable, "-m", "pentacade"]


@pytest.fixture
def display():
    with virtual_display() as display:
        yield display


def test_keys_change_a_setting_and_the_mouse_quits(display, data_folder):
    settings = data_folder / "settings.json"
    with subprocess.Popen(COMMAND, env=display, stderr=subprocess.PIPE) as game:
        try:
            window = xdotool(display, "search", "--sync", "--onlyvisible", "--class", "pentacade")[
                0
            ]
            xdotool(display, "windowsize", window, "800", "450", "windowmove", window, "0", "0")
            gear, power = ("mousemove", "705", "35"), ("mousemove", "757", "35")
            keep_trying(display, [*gear, "click", "1", "key", "Left"], until=settings.exists)
            keep_trying(
                display, ["key", "Escape", *power, "click", "1"], lambda: game.poll() is not None
            )
        finally:
            game.kill()
        assert (game.wait(), b"Traceback" in game.stderr.read()) == (0, False)
    assert json.loads(settings.read_text())["music_volume"] < 8


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_play_says_so_and_does_not_hang():
    done = subprocess.run(
        [*COMMAND, "play", "bread"], env=environment(), capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 1
    assert "There is no display" in done.stderr.splitlines()[-1]


def test_the_catalogue_imports_no_world_screen_or_map_reader():
    """The launcher would wait for them."""
    code = "import sys, pentacade.catalogue; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True)
    assert "pentacade.games.bread.game" in modules.split()
    assert not re.findall(r"games\.\w+\.(?:screens|rules\.world)|tiled\.reader", modules)


def test_the_keys_of_a_french_keyboard_are_known_before_any_is_pressed(display):
    subprocess.run([require("setxkbmap"), "fr"], env=display, check=True)
    code = (
        "from pentacade.hosts.desktop.inputs import keyboard_layout, pygame\n"
        "pygame.display.init()\n"
        "print(*map(keyboard_layout().labels.get, ('KeyW', 'KeyA', 'KeyD', 'Semicolon')))"
    )
    said = subprocess.check_output([sys.executable, "-c", code], env=display, text=True)
    assert said.split() == ["z", "q", "d", "m"]
