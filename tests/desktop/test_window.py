"""The real command in a real window, worked by real key and mouse events."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import pentacade

COMMAND = [sys.executable, "-m", "pentacade"]


def environment(**more):
    """Without the developer's display, or the window class that pygame gave pytest for it."""
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEO")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    return kept | {"PYTHONPATH": str(Path(pentacade.__file__).parent.parent), **more}


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        give_up = pytest.fail if os.environ.get("PENTACADE_REQUIRE_DISPLAY") else pytest.skip
        give_up("Xvfb and xdotool are not installed")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "800x600x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield environment(DISPLAY=f":{server.stdout.readline().strip()}", SDL_AUDIODRIVER="dummy")
        server.terminate()


def test_keys_change_a_setting_and_the_mouse_quits(display, data_folder):
    def xdotool(*words):
        done = subprocess.run(["xdotool", *words], env=display, capture_output=True, timeout=60)
        return done.stdout.decode().split()

    def keep_trying(words, until):
        """The app ignores input while it loads, and nothing outside tells when that is over."""
        for _ in range(200):
            if until():
                return
            xdotool(*words)
            time.sleep(0.3)
        pytest.fail(f"nothing came of {words}")

    settings = data_folder / "settings.json"
    with subprocess.Popen(COMMAND, env=display, stderr=subprocess.PIPE) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--class", "pentacade")[0]
            xdotool("windowsize", window, "800", "450", "windowmove", window, "0", "0")
            gear, power = ("mousemove", "705", "35"), ("mousemove", "757", "35")
            keep_trying([*gear, "click", "1", "key", "Left"], until=settings.exists)
            keep_trying(["key", "Escape", *power, "click", "1"], lambda: game.poll() is not None)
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
