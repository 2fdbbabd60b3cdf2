"""Writes built files, touching only those that differ."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

# Contents by path, relative to one folder.
Files = Mapping[str, bytes]


def publish(folder: Path, files: Files, made_before: Iterable[str] = ()) -> list[Path]:
    """Write the files, and remove those that are no longer made. Returns the paths that changed."""
    changed = []
    for name, content in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            changed.append(path)
    for name in sorted(set(made_before) - set(files)):
        path = folder / name
        if path.exists():
            path.unlink()
            changed.append(path)
    return changed


def manifest_bytes(manifest: Mapping[str, object]) -> bytes:
    """JSON with a line to each second-level entry: compact, yet readable in a diff."""
    return (_lines(manifest, levels=2) + "\n").encode()


def _lines(value: object, levels: int) -> str:
    if not levels or not isinstance(value, Mapping):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    entries = (f"{json.dumps(key)}: {_lines(item, levels - 1)}" for key, item in value.items())
    return "{\n" + ",\n".join(entries) + "\n}"
