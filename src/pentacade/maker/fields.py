"""Any state as a flat table of plain values, for digests and for telling two states apart.

Replays store digests, so what this gives for a state is a stored format.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from enum import Enum
from numbers import Number
from pathlib import PurePath
from types import ModuleType

from pentacade.maker.tile_map import TileMap

_MAX_PATH = 200
"""How much of a path is kept. A chain of objects would otherwise take the square of its length."""


def fields_of(state: object, name: str = "state") -> list[tuple[str, str]]:
    """Each value within a state as text, after the way to it, such as `state.balls[0].x`."""
    fields = []
    first_seen: dict[int, str] = {}
    waiting = deque([(name, state)])
    while waiting:
        path, value = waiting.popleft()
        if (text := _text_of(value)) is not None:
            fields.append((path, text))
        elif id(value) in first_seen:
            fields.append((path, first_seen[id(value)]))
        else:
            if not isinstance(value, tuple):  # whether equal tuples are one is Python's choice
                first_seen[id(value)] = path
            waiting.extend((path[-_MAX_PATH:] + step, part) for step, part in _parts(value))
    return fields


def _text_of(value: object) -> str | None:
    """A value that has no parts as text, or else None."""
    if isinstance(value, Enum):
        return str(value.name)
    if isinstance(value, float):
        return repr(value + 0.0)  # which makes -0.0 into 0.0
    if value is None or isinstance(value, Number | str | bytes | bytearray | range):
        return ascii(value)
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(_joined, value))) + "}"
    if isinstance(value, PurePath):
        return ascii(value.name)  # its folder is another on each machine
    if isinstance(value, TileMap):
        return f"the map {value.name}"
    if isinstance(value, ModuleType) or (callable(value) and hasattr(value, "__name__")):
        return str(value.__name__)
    return None


def _joined(value: object) -> str:
    """A key or a member of a set as one text. An object there may lead back, so only its class."""
    if isinstance(value, tuple):
        return f"({', '.join(map(_joined, value))})"
    return _text_of(value) or type(value).__name__


def _parts(value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, Mapping):
        yield from ((f"[{_joined(key)}]", part) for key, part in value.items())
    elif isinstance(value, list | tuple | deque):
        yield from ((f"[{place}]", part) for place, part in enumerate(value))
    else:
        yield from ((f".{name}", getattr(value, name)) for name in attributes_of(value))


def attributes_of(value: object) -> list[str]:
    """The names of what an object holds. Our own classes say which of theirs count."""
    if hasattr(value, "_digested"):
        return list(value._digested)
    slots = (name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ()))
    names = sorted({*getattr(value, "__dict__", ()), *slots})
    return [name for name in names if not name.startswith("__") and hasattr(value, name)]
