"""The runs that releases recorded: each zip holds replays, and their summaries in expected.json."""

import json
from functools import cache
from pathlib import Path
from zipfile import ZipFile


@cache
def released_runs(game_id):
    """For each run of a game, by name: the text of its replay, and the summary that it gave."""
    runs = {}
    for path in sorted(Path(__file__).parent.glob("*/*.zip")):
        with ZipFile(path) as archive:
            for name, summary in json.loads(archive.read("expected.json")).items():
                if summary["game"] == game_id:
                    text = archive.read(name).decode()
                    runs[f"{path.parent.name}/{path.stem}/{name}"] = text, summary
    return runs


def released_part(value, recorded):
    """A summary without the keys that later releases have added to it."""
    if isinstance(value, dict) and isinstance(recorded, dict):
        return {key: released_part(value[key], recorded[key]) for key in value if key in recorded}
    return value
