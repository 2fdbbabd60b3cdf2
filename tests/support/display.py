"""A virtual screen, and real key and mouse events on it."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

import pentacade


def environment(**more):
    """Without the developer's display, or the window class that pygame gave pytest for it."""
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEO")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    return kept | {"PYTHONPATH": str(Path(pentacade.__file__).parent.parent), **more}


@contextmanager
def virtual_display(size="800x600"):
    """The environment of a program that is to open its window there."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        give_up = pytest.fail if os.environ.get("PENTACADE_REQUIRE_DISPLAY") else pytest.skip
        give_up("Xvfb and xdotool are not installed")
    command = f"Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 {size}x24".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            yield environment(DISPLAY=f":{number}", SDL_AUDIODRIVER="dummy")
        finally:
            server.terminate()


def xdotool(display, *words):
    """What it prints, as words."""
    done = subprocess.run(["xdotool", *words], env=display, capture_output=True, timeout=120)
    return done.stdout.decode().split()


def keep_trying(display, words, until):
    """The app ignores input while it loads, and nothing outside tells when that is over."""
    for _ in range(200):
        if until():
            return
        xdotool(display, *words)
        time.sleep(0.3)
    pytest.fail(f"nothing came of {words}")
