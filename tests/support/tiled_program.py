"""Has Tiled itself open and save a map, with no window."""

import os
import shutil
import subprocess

import pytest


def resaver(tmp_path):
    """Gives `resave(path, "json" or "tmx")`, which writes its copy in this folder."""
    if not shutil.which("tiled"):
        give_up = pytest.fail if os.environ.get("PENTACADE_REQUIRE_DISPLAY") else pytest.skip
        give_up("Tiled is not installed")
    own_folders = {
        f"XDG_{kind}": str(tmp_path) for kind in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")
    }
    environment = os.environ | own_folders | {"QT_QPA_PLATFORM": "offscreen"}

    def run(path, kind):
        copy = tmp_path / f"{path.name}.{kind}"
        command = ["tiled", "--export-map", kind, path, copy]
        subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
        return copy

    return run
