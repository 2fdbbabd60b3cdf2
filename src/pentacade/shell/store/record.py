"""Typed access to stored JSON that keeps every key it does not know."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T", bool, int, str, list[Any])

LEAST = "least_"
"""Starts the key of a number where lower is better, such as `least_ticks`."""


class Record:
    """One JSON object in a stored file. Every change is written at once."""

    def __init__(
        self, root: dict[str, Any], on_change: Callable[[], None], path: tuple[str, ...] = ()
    ) -> None:
        self._root = root
        self._on_change = on_change
        self._path = path

    def part(self, *keys: str) -> "Record":
        """The object under these keys. It comes to exist when something is set in it."""
        return Record(self._root, self._on_change, self._path + keys)

    def names(self) -> list[str]:
        return list(self._values())

    def get(self, key: str, default: T) -> T:
        """The value, or the default if there is none of the default's type."""
        value = (self._values() if self._path else self._root).get(key)
        return value if type(value) is type(default) else default

    def rows(self, key: str) -> list["Record"]:
        """The objects in a list, for reading."""
        return [Record(row, lambda: None) for row in self.get(key, []) if isinstance(row, dict)]

    def set(self, key: str, value: object) -> None:
        if self._values().get(key) == value:
            return
        values = self._root
        for step in self._path:
            if not isinstance(values.get(step), dict):
                values[step] = {}
            values = values[step]
        values[key] = value
        self._on_change()

    def keep_best(self, key: str, value: int) -> bool:
        """Store a number if it beats the stored one, and say whether it did."""
        old = self._values().get(key)
        better = type(old) is not int or _better(key, old, value) != old
        if better:
            self.set(key, value)
        return better

    def add(self, key: str, item: object) -> bool:
        """Put an item in a list unless it is there, and say whether it was new."""
        items = self.get(key, [])
        new = item not in items
        if new:
            self.set(key, [*items, item])
        return new

    def _values(self) -> dict[str, Any]:
        values = self._root
        for step in self._path:
            inner = values.get(step)
            values = inner if isinstance(inner, dict) else {}
        return values


def merge(ours: dict[str, Any], theirs: dict[str, Any]) -> None:
    """Add another copy's progress to ours, losing neither.

    This works because a save only grows: flags are set, lists gain items and numbers get better.
    """
    for key, their in theirs.items():
        our = ours.get(key)
        if our is None:
            ours[key] = their
        elif type(our) is not type(their):
            continue
        elif isinstance(our, dict):
            merge(our, their)
        elif isinstance(our, list):
            our += [item for item in their if item not in our]
        elif isinstance(our, int):
            ours[key] = _better(key, our, their)


def merge_changes(ours: dict[str, Any], theirs: dict[str, Any], base: dict[str, Any]) -> None:
    """Take over what another copy has changed since `base`. Where both have, ours stays."""
    for key in [*theirs, *(base.keys() - theirs.keys())]:
        our, their, before = ours.get(key), theirs.get(key), base.get(key)
        if isinstance(our, dict) and isinstance(their, dict):
            merge_changes(our, their, before if isinstance(before, dict) else {})
        elif our == before and key in theirs:
            ours[key] = their
        elif our == before:
            ours.pop(key, None)


def _better(key: str, one: int, other: int) -> int:
    return min(one, other) if key.startswith(LEAST) else max(one, other)
