"""A world's or a level's state as plain data, and its digest.

One function walks every field, so no game can leave one out by accident. Replays store digests, so
a field's name and place are a stored format. `StoredAs` and `Added` let the code change all the
same; docs/changing-rules.md shows how.
"""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, TypeVar

T = TypeVar("T")

SHARED = MappingProxyType({"shared": True})
"""Field metadata for what never changes in a run, such as the level. Digests leave it out."""

_ADDED = "added"
Added = Annotated[T, _ADDED]
"""The type of a field added after a release. Digests leave it out while it has its default."""


@dataclass(frozen=True, slots=True)
class StoredAs:
    """The name that a renamed field keeps in digests: `Annotated[int, StoredAs("old_name")]`."""

    name: str


class _StoredField(NamedTuple):
    name: str
    stored_name: str
    is_added: bool
    default: object


def snapshot(state: object) -> object:
    """Plain data for a world or a part of one. Refuses what differs between platforms."""
    if isinstance(state, Enum):
        return state.value
    if state is None or isinstance(state, int | str):
        return state
    if isinstance(state, bytes | bytearray):
        return state.hex()
    if isinstance(state, tuple) and hasattr(state, "_fields"):
        return snapshot_in_order(state)
    if isinstance(state, list | tuple):
        return [snapshot(part) for part in state]
    if isinstance(state, dict):
        return [[snapshot(key), snapshot(part)] for key, part in state.items()]
    if is_dataclass(state):
        return {field.stored_name: part for field, part in _parts(state)}
    if own_snapshot := getattr(state, "own_snapshot", None):
        return own_snapshot()  # a maker's world, whose state may be anything
    raise TypeError(f"a {type(state).__name__} cannot be part of deterministic state")


def snapshot_in_order(record: object) -> list[object]:
    """A dataclass or a named tuple as a list. Added fields come and go, so they carry a name."""
    return [{field.stored_name: part} if field.is_added else part for field, part in _parts(record)]


def digest(state: object) -> str:
    """A short hash of a state, which is the same on every platform and in every release."""
    text = json.dumps(snapshot(state), separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _parts(record: object) -> Iterator[tuple[_StoredField, object]]:
    """Each field that is stored, with the snapshot of its value."""
    kind: type = type(record)
    for field in _stored_fields(kind):
        value = getattr(record, field.name)
        if not (field.is_added and value == field.default):
            yield field, snapshot(value)


@cache
def _stored_fields(kind: type) -> list[_StoredField]:
    stored = []
    for name, annotation, default in _declared_fields(kind):
        marks = getattr(annotation, "__metadata__", ())
        stored_name = next((mark.name for mark in marks if isinstance(mark, StoredAs)), name)
        if _ADDED in marks and default is MISSING:
            raise TypeError(f"{kind.__name__}.{name} is Added, so it needs a default")
        stored.append(_StoredField(name, stored_name, _ADDED in marks, default))
    return stored


def _declared_fields(kind: Any) -> Iterator[tuple[str, object, object]]:
    """The name, annotation and default of each unshared field of a dataclass or a named tuple."""
    if not is_dataclass(kind):
        for name in kind._fields:
            yield name, kind.__annotations__.get(name), kind._field_defaults.get(name, MISSING)
        return
    for field in fields(kind):
        if not field.metadata.get("shared"):
            make = field.default_factory
            yield field.name, field.type, field.default if make is MISSING else make()
