"""Stored files: opened without ever losing one, and written as soon as they change."""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any

from pentacade.shell.host.events import Conflicted, Written
from pentacade.shell.host.requests import Request, Write
from pentacade.shell.store.record import Record, merge
from pentacade.shell.texts import _

VERSION = 1
SETTINGS = "settings.json"
_MAX_DEPTH = 16

Content = dict[str, Any]


class NewerFormatError(Exception):
    """A later release wrote this file."""


def save_name(game_id: str) -> str:
    return f"save-{game_id}.json"


def parse(data: bytes) -> Content:
    """A stored file's content. Raises ValueError if it is damaged."""
    try:
        return checked(json.loads(data))
    except RecursionError:
        raise ValueError("nested too deeply") from None


def checked(content: object) -> Content:
    """The content of a stored file, once its version and its depth have been checked."""
    if not isinstance(content, dict) or type(content.get("version")) is not int:
        raise ValueError("no format version")
    if content["version"] > VERSION:
        raise NewerFormatError
    if _depth(content) > _MAX_DEPTH:
        raise ValueError("nested too deeply")
    return content


def encode(content: Content) -> bytes:
    return json.dumps(content, indent=1).encode() + b"\n"


class Storage:
    """The settings file and the saves, held in memory and written through the host.

    A file that is damaged is set aside. One that is unreadable, or from a newer release, is never
    written over.
    """

    def __init__(
        self,
        stored: Mapping[str, bytes | None],
        ask: Callable[[Request], None],
        warn: Callable[[str], None],
    ) -> None:
        self._stored = stored
        self._ask = ask
        self._warn = warn
        self._open: dict[str, Content] = {}
        self._changed: set[str] = set()
        self._writing: set[str] = set()
        self._failed: set[str] = set()
        self._read_only: set[str] = set()

    @property
    def settled(self) -> bool:
        """Whether every change has been written, or has failed and been reported."""
        return not self._changed and not self._writing

    def record(self, name: str) -> Record:
        """A stored file as a Record. A change to it is written at the next `flush`."""
        return Record(self.content(name), lambda: self._changed.add(name))

    def content(self, name: str) -> Content:
        if name not in self._open:
            self._open[name] = self._load(name) or {"version": VERSION}
        return self._open[name]

    def known_names(self) -> list[str]:
        """The settings and saves that exist, those of games that this copy lacks included."""
        return sorted(name for name in {*self._stored, *self._open} if name.endswith(".json"))

    def take_in(self, name: str, other: Content) -> None:
        """Merge a save from elsewhere into ours. Settings cannot be merged, so theirs win."""
        if name == SETTINGS:
            self.content(name).update(other)
        else:
            merge(self.content(name), other)
        self._changed.add(name)

    def flush(self) -> None:
        """Write what has changed, one write of a file at a time."""
        if not self._changed:
            return
        self._changed -= self._read_only
        for name in sorted(self._changed - self._writing):
            self._changed.remove(name)
            self._writing.add(name)
            self._ask(Write(name, encode(self._open[name])))

    def retry(self) -> None:
        """Write again, at the next `flush`, the files whose last write failed."""
        self._changed |= self._failed & self._open.keys()

    def on_written(self, answer: Written) -> None:
        self._writing.discard(answer.name)
        if answer.error:
            self._failed.add(answer.name)
            sentence = _("Could not save ({error}). Export your progress in Settings to keep it.")
            self._warn(sentence.format(error=answer.error))
        elif answer.name in self._failed:
            self._failed.remove(answer.name)
            self.retry()

    def on_conflict(self, conflict: Conflicted) -> None:
        """Merge in what another copy of the app wrote to a file, and write the result."""
        name = conflict.name
        self._writing.discard(name)
        if name not in self._open:
            return
        theirs = self._parse_or_keep(name, conflict.data)
        if theirs and name == SETTINGS:
            self._open[name].update(theirs | self._open[name])
        elif theirs:
            merge(self._open[name], theirs)
            self._warn(_("Another copy of Pentacade has saved too. Its progress is added to this."))
        self._changed.add(name)

    def _load(self, name: str) -> Content | None:
        """The file, or else the copy before it."""
        for copy in name, f"{name}.bak":
            if copy not in self._stored or name in self._read_only:
                continue
            content = self._parse_or_keep(name, self._stored[copy])
            if content:
                return content
            self._changed.add(name)
        return None

    def _parse_or_keep(self, name: str, data: bytes | None) -> Content | None:
        """Parse a file, or see to it that it is never written over, and say so."""
        if data is None:
            self._read_only.add(name)
            sentence = _("{file} cannot be read, so nothing is saved to it. Check its permissions.")
            self._warn(sentence.format(file=name))
            return None
        try:
            return parse(data)
        except NewerFormatError:
            self._read_only.add(name)
            sentence = _("{file} is from a newer Pentacade. It is left as it is until you update.")
            self._warn(sentence.format(file=name))
        except ValueError:
            aside = f"{name}.damaged-{zlib.crc32(data):08x}"
            self._ask(Write(aside, data))
            sentence = _("{file} was damaged, and has been set aside as {aside}.")
            self._warn(sentence.format(file=name, aside=aside))
        return None


def _depth(content: Content) -> int:
    depth, level = 0, list(content.values())
    while level and depth <= _MAX_DEPTH:
        depth += 1
        nests = (each for each in level if isinstance(each, dict | list))
        level = [
            part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)
        ]
    return depth
