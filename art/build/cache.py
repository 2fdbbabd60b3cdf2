"""Keeps slow results under `.cache/`, named after everything they were made from."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / ".cache" / "art"


def cached(make: Callable[[], bytes], *ingredients: str | bytes) -> bytes:
    """What `make` gives, from the cache if it was made from the same ingredients before."""
    digest = hashlib.sha256()
    for ingredient in ingredients:
        data = ingredient.encode() if isinstance(ingredient, str) else ingredient
        digest.update(hashlib.sha256(data).digest())
    path = FOLDER / digest.hexdigest()[:32]
    if path.exists():
        return path.read_bytes()
    result = make()
    FOLDER.mkdir(parents=True, exist_ok=True)
    # An interrupted build must not leave half an entry for the next one to trust.
    handle, unfinished = tempfile.mkstemp(dir=FOLDER)
    with os.fdopen(handle, "wb") as file:
        file.write(result)
    Path(unfinished).replace(path)
    return result
