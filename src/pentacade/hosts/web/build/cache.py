"""Keeps what is slow to fetch or to make, between builds."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

_KEPT_OF_EACH_KIND = 8


def cache_folder() -> Path:
    return Path(os.environ.get("PENTACADE_CACHE") or user_cache_path("pentacade", appauthor=False))


def cached(
    kind: str, name: str, make: Callable[[], bytes], is_valid: Callable[[bytes], bool] = bool
) -> bytes:
    """The cached bytes of this name, or else those that `make` gives, which are then cached.

    The cache only saves time, so one that cannot be read or written stops nothing.
    """
    path = cache_folder() / kind / name
    with suppress(OSError):
        if is_valid(data := path.read_bytes()):
            return data
    data = make()
    with suppress(OSError):
        _store(path, data)
    return data


def _store(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).replace(path)
    by_age = sorted(path.parent.iterdir(), key=lambda each: each.stat().st_mtime)
    for old in by_age[:-_KEPT_OF_EACH_KIND]:
        old.unlink()
