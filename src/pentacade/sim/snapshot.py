"""A world's state as plain data, and its digest.

One function walks every world's fields, so no game can leave a field out of its digest.
"""

import hashlib
import json
from dataclasses import fields, is_dataclass
from enum import Enum
from types import MappingProxyType

SHARED = MappingProxyType({"shared": True})
"""Field metadata for what never changes in a run, such as the level: clones share it."""


def snapshot(state: object) -> object:
    """Plain data for a world or a part of one. Refuses what differs between platforms."""
    if isinstance(state, Enum):
        return state.value
    if state is None or isinstance(state, int | str):
        return state
    if isinstance(state, bytes | bytearray):
        return state.hex()
    if isinstance(state, list | tuple):
        return [snapshot(part) for part in state]
    if isinstance(state, dict):
        return [[snapshot(key), snapshot(part)] for key, part in state.items()]
    if is_dataclass(state):
        changing = (field.name for field in fields(state) if not field.metadata.get("shared"))
        return {name: snapshot(getattr(state, name)) for name in changing}
    raise TypeError(f"a {type(state).__name__} cannot be part of deterministic state")


def digest(state: object) -> str:
    text = json.dumps(snapshot(state), separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]
