"""The earlier maps of shipped levels, kept so that the replays made on them still play.

Each is one file, `earlier/LEVEL.HASH.json` in a game's assets, that holds a map and its tilesets.
"""

import json
from functools import cache
from pathlib import Path

from pentacade.sim.setup import MapFiles, Setup

FOLDER = "earlier"


def earlier_map(assets: Path, setup: Setup) -> MapFiles | None:
    """The kept map that has a setup's level and level hash, if there is one."""
    # Looked up among the files, and never joined to a path: a replay's words are anybody's.
    path = _kept_files(assets).get(_file_name(setup))
    return _read(path) if path else None


def keep_map(assets: Path, setup: Setup, files: MapFiles) -> Path:
    """Store a map as the one that a setup's level and level hash stand for, and say where."""
    path = assets / FOLDER / _file_name(setup)
    path.parent.mkdir(exist_ok=True)
    content = {"path": files.path, "texts": dict(files.texts)}
    path.write_text(json.dumps(content) + "\n", encoding="utf-8")
    return path


def _file_name(setup: Setup) -> str:
    return f"{setup.level}.{setup.level_hash}.json"


@cache
def _kept_files(assets: Path) -> dict[str, Path]:
    return {path.name: path for path in assets.glob(f"{FOLDER}/*.json")}


@cache
def _read(path: Path) -> MapFiles:
    return MapFiles(**json.loads(path.read_bytes()))
