"""A pack's own file, `pack.toml`: whose it is, and whatever else its game asks of it."""

import os
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pentacade.sim.errors import InputError
from pentacade.tiled.document import decode
from pentacade.tiled.finding import first_file
from pentacade.tiled.kinds import SOUND_SUFFIXES, suffix_of
from pentacade.tiled.node import quoted
from pentacade.tiled.picture_warnings import picture_error

PACK_FILE = "pack.toml"
_MAX_BYTES = 64 << 10
_MAX_TEXT_LENGTH = 200
_JOINERS = "\u200c\u200d"
"""Unseen characters that Persian words and some emoji are spelt with."""


@dataclass(frozen=True, slots=True)
class PackTable:
    """The file, or one table in it. Each value has the type asked for, or the pack is refused."""

    folder: Path
    values: Mapping[str, object]

    @classmethod
    def of(cls, folder: Path) -> "PackTable":
        """The table of the pack in a folder. It is empty if the pack has no such file."""
        empty = cls(folder, {})
        if not (path := first_file([folder / PACK_FILE])):
            return empty
        try:
            if path.stat().st_size > _MAX_BYTES:
                raise empty.refuse(f"it is over {_MAX_BYTES >> 10} kB; shorten it")
            return cls(folder, tomllib.loads(decode(path.read_bytes())))
        except OSError as error:
            raise empty.refuse(f"it cannot be read ({error.strerror}); check it") from None
        except (ValueError, RecursionError) as error:
            fix = 'write each line like title = "Mine", with plain quotes and / in paths'
            raise empty.refuse(f"{error}; {fix}") from None

    def refuse(self, cause_and_fix: str) -> InputError:
        return InputError(f"{self.folder / PACK_FILE}: {cause_and_fix}.")

    def allow_only(self, keys: Sequence[str]) -> None:
        if unknown := next((key for key in self.values if key not in keys), None):
            raise self.refuse(f"{quoted(unknown)} is unknown here; use one of {', '.join(keys)}")

    def text(self, key: str) -> str:
        """One printable line, or an empty string if the key is absent."""
        value = self.values.get(key, "")
        if not isinstance(value, str) or len(value) > _MAX_TEXT_LENGTH:
            raise self.refuse(
                f"{key} must be text in quotes, of {_MAX_TEXT_LENGTH} letters at most"
            )
        return "".join(
            each for each in " ".join(value.split()) if each.isprintable() or each in _JOINERS
        )

    def texts(self, key: str, maximum: int) -> list[str]:
        return [PackTable(self.folder, {key: each}).text(key) for each in self._list(key, maximum)]

    def count(self, key: str, maximum: int) -> int:
        """A whole number from 1, or 0 if the key is absent."""
        value = self.values.get(key, 0)
        if type(value) is not int or (key in self.values and not 1 <= value <= maximum):
            raise self.refuse(f"{key} must be a whole number from 1 to {maximum}")
        return value

    def tables(self, key: str, maximum: int) -> list["PackTable"]:
        values = self._list(key, maximum)
        tables = [PackTable(self.folder, each) for each in values if isinstance(each, dict)]
        if len(tables) < len(values):
            raise self.refuse(f"each of the {key} must begin with a line [[{key}]]")
        return tables

    def picture(self, key: str) -> Path | None:
        path = self._file(key)
        if path and (fault := picture_error(path)):
            raise self.refuse(f"the {key} {path.name} {fault}")
        return path

    def sound(self, key: str) -> Path | None:
        path = self._file(key)
        if path and suffix_of(path.name) not in SOUND_SUFFIXES:
            raise self.refuse(f"the {key} {path.name} cannot be played; save it as WAV, MP3 or Ogg")
        return path

    def _list(self, key: str, maximum: int) -> list[object]:
        value = self.values.get(key, [])
        values = value if isinstance(value, list) else [value]
        if len(values) > maximum:
            raise self.refuse(f"there are more than {maximum} {key}; remove some")
        return values

    def _file(self, key: str) -> Path | None:
        if not (name := self.text(key).replace("\\", "/")):
            return None
        home = Path(os.path.normpath(self.folder.absolute()))
        path = Path(os.path.normpath(home / name))
        if not path.is_relative_to(home) or not (found := first_file([path])):
            raise self.refuse(f"the {key} {quoted(name)} is not in the pack's folder; put it there")
        return found


@dataclass(frozen=True, slots=True)
class Branding:
    """What a pack is called and whose it is, for its title screen, its site and its download."""

    title: str = ""
    author: str = ""
    description: str = ""
    icon: Path | None = None
    logo: Path | None = None

    @classmethod
    def of(cls, table: PackTable) -> "Branding":
        words = table.text("title"), table.text("author"), table.text("description")
        return cls(*words, table.picture("icon"), table.picture("logo"))
