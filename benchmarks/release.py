"""The first release, which the targets for speed are set against. It comes from git's history."""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

from benchmarks.scenes import BUSY_FRAMES, Excerpt

COMMIT = "c25caf7"
_ROOT = Path(__file__).resolve().parent.parent
_FOLDER = _ROOT / ".cache" / f"release-{COMMIT}"

# In the release's own names.
_FIND_BUSIEST = """
import json, sys
from benchmarks.scenes import scenes_of
from pentacade.catalogue import GAMES
from pentacade.sim.replay import Replay, write_replay

scenes = scenes_of(next(game for game in GAMES if game.id == sys.argv[1]))
def mean_ms(found):
    scene, frames = found
    return sum(scene.frames_ms[frames.start : frames.stop]) / len(frames)
scene, frames = max(((it, it.busiest_stretch(int(sys.argv[2]))) for it in scenes), key=mean_ms)
replay = Replay.of(scene.run, scene.game.rules_version)
print(json.dumps([write_replay(replay).decode(), frames.start, len(frames)]))
"""


def site() -> dict[str, bytes]:
    folder = _FOLDER / "site"
    if not (folder / "index.html").exists():
        _python("-m", "pentacade", "web", "build", str(folder))
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def busiest(game_id: str) -> Excerpt:
    """The busiest part of the release's busiest scene. The search is made only once."""
    path = _FOLDER / f"busiest-{game_id}-{BUSY_FRAMES}.json"
    if not path.exists():
        path.write_bytes(_python("-c", _FIND_BUSIEST, game_id, str(BUSY_FRAMES)))
    replay, first, count = json.loads(path.read_bytes())
    return Excerpt(game_id, replay.encode(), range(first, first + count))


def _python(*arguments: str) -> bytes:
    if not (_FOLDER / "src").exists():
        command = ["git", "archive", COMMIT, "benchmarks", "src"]
        archive = subprocess.run(command, cwd=_ROOT, stdout=subprocess.PIPE, check=False)
        if archive.returncode:
            sys.exit(f"Commit {COMMIT} is needed; run this in a clone with its whole history.")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(_FOLDER, filter="data")
    environment = os.environ | {"PYTHONPATH": str(_FOLDER / "src")}
    return subprocess.check_output([sys.executable, *arguments], cwd=_FOLDER, env=environment)
