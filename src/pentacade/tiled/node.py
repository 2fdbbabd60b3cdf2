"""Checked access to a parsed file: each value has the type asked for, or the file is refused.

XML gives every value as text, so numbers and flags are taken from text as well.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pentacade.sim.errors import InputError
from pentacade.sim.words import N_, _, with_thousands

NUMBER_LIMIT = 1 << 32
SAVE_AGAIN = N_("save the file again from Tiled with File > Save As")
_QUOTED_LENGTH = 40
_PATH_LENGTH = 200
_COLOUR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Location:
    """Where in which file something is, in words that a level designer can follow."""

    path: str
    steps: tuple[str, ...] = ()

    def inside(self, step: str) -> "Location":
        return Location(self.path, (*self.steps, step))

    def at_cell(self, column: int, row: int) -> "Location":
        return self.inside(_("cell ({column}, {row})").format(column=column, row=row))

    def refuse(self, cause: str, fix: str = SAVE_AGAIN) -> InputError:
        """The error for a problem here, as one sentence with the cause and the fix."""
        where = ", ".join((shown_path(self.path), *self.steps))
        sentence = _("{where}: {cause}; {fix}.")
        return InputError(sentence.format(where=where, cause=cause, fix=_(fix)))


@dataclass(frozen=True, slots=True)
class DocumentNode:
    """A JSON object, or an XML element in the same shape. A null counts as absent."""

    fields: Mapping[str, object]
    place: Location

    def has(self, key: str) -> bool:
        return self.fields.get(key) is not None

    def at(self, place: Location) -> "DocumentNode":
        """The same fields, reported under another location."""
        return DocumentNode(self.fields, place)

    def text(self, key: str, default: str = "") -> str:
        value = self.fields.get(key)
        if value is None:
            return default
        if isinstance(value, dict | list):
            raise self._wrong(key, _("text"))
        return without_surrogates(str(value))

    def number(self, key: str, default: float | None = None) -> float:
        if default is not None and not self.has(key):
            return default
        number = as_number(self.fields.get(key))
        if number is None or abs(number) >= NUMBER_LIMIT:
            raise self._wrong(
                key,
                _("a number below {limit}").format(limit=with_thousands(NUMBER_LIMIT)),
            )
        return number

    def whole(self, key: str, default: int | None = None, *, minimum: int | None = 0) -> int:
        number = self.number(key, default)
        if number != int(number):
            raise self._wrong(key, _("a whole number"))
        if minimum is not None and number < minimum:
            raise self._wrong(key, _("{minimum} or more").format(minimum=minimum))
        return int(number)

    def flag(self, key: str, default: bool) -> bool:
        if not self.has(key):
            return default
        word = self.text(key).strip().lower()
        if word not in ("true", "false", "1", "0"):
            raise self._wrong(key, _("true or false"))
        return word in ("true", "1")

    # The next three are for how a map looks. They never refuse, since a released map with a slip
    # in one of these values must still open.

    def number_or(self, key: str, default: float) -> float:
        number = as_number(self.fields.get(key))
        return default if number is None or abs(number) >= NUMBER_LIMIT else number

    def word_or(self, key: str, default: str = "") -> str:
        value = self.fields.get(key)
        return str(value).strip().lower() if isinstance(value, str | int) else default

    def colour(self, key: str) -> tuple[int, float] | None:
        """A colour written `#RRGGBB` or `#AARRGGBB`, as 0xRRGGBB and its opacity."""
        found = _COLOUR.fullmatch(self.word_or(key))
        return (int(found[2], 16), int(found[1] or "ff", 16) / 255) if found else None

    def count(self, key: str) -> int:
        """How many entries the list or object under `key` has."""
        value = self.fields.get(key)
        return len(value) if isinstance(value, dict | list) else 0

    def child(self, key: str) -> "DocumentNode":
        """The object under `key`, or an empty one."""
        value = self.fields.get(key)
        if value is None or value == []:  # Lua and PHP exporters write an empty object as [].
            return DocumentNode({}, self.place)
        if not isinstance(value, dict):
            raise self._wrong(key, _("an object"))
        return DocumentNode(value, self.place)

    def children(self, key: str) -> Iterator["DocumentNode"]:
        values = self.fields.get(key)
        if values is None:
            return
        if not isinstance(values, list) or not all(isinstance(each, dict) for each in values):
            raise self._wrong(key, _("a list of objects"))
        for value in values:
            yield DocumentNode(value, self.place)

    def kind(self) -> str:
        """The class of a tile or object.

        Tiled 1.9 calls it `class`; the versions before and after call it `type`.
        """
        return self.text("class") or self.text("type")

    def _wrong(self, key: str, wanted: str) -> InputError:
        if not self.has(key):
            return self.place.refuse(_("{key} is missing").format(key=quoted(key)))
        found = quoted(self.fields[key])
        return self.place.refuse(
            _("{key} must be {wanted}, not {found}").format(
                key=quoted(key), wanted=wanted, found=found
            )
        )


def as_number(value: object) -> float | None:
    """The finite number that a JSON value or a piece of text holds, if it holds one."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def without_surrogates(text: str) -> str:
    """The text with any half of a surrogate pair replaced.

    JSON can spell one, but it could be neither printed nor saved.
    """
    return text if text.isascii() else text.encode(errors="replace").decode()


def quoted(value: object) -> str:
    """A user's value, short and on one line, for a message."""
    if isinstance(value, dict | list):
        return _("a list") if isinstance(value, list) else _("an object")
    text = str(value)
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "..."
    return f'"{_printable(text)}"'


def shown_path(path: str) -> str:
    return _printable(path if len(path) <= _PATH_LENGTH else "..." + path[-_PATH_LENGTH:])


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
