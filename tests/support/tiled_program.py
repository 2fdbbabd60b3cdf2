"""Has Tiled itself save or draw a map, with no window."""

import os
import shutil
import subprocess

import pytest
from PIL import Image


def resaver(tmp_path):
    """Gives `resave(path, "json" or "tmx")`, which writes its copy in this folder."""
    environment = _environment(tmp_path)

    def run(path, kind):
        copy = tmp_path / f"{path.name}.{kind}"
        command = ["tiled", "--export-map", kind, path, copy]
        subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
        return copy

    return run


def rasterized(path, tile_px, time_ms):
    """The map as Tiled draws it at this moment of its animations, with no background."""
    out = path.with_suffix(".tiled.png")
    flags = ["--no-smoothing", "--tilesize", str(tile_px), "--advance-animations", str(time_ms)]
    command, environment = ["tmxrasterizer", *flags, path, out], _environment(path.parent)
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    with Image.open(out) as picture:
        return picture.convert("RGBA")


def _environment(folder):
    if not shutil.which("tiled"):
        give_up = pytest.fail if os.environ.get("PENTACADE_REQUIRE_DISPLAY") else pytest.skip
        give_up("Tiled is not installed")
    own = {f"XDG_{kind}": str(folder) for kind in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}
    return os.environ | own | {"QT_QPA_PLATFORM": "offscreen"}
