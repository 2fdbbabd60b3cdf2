"""Stored files: opened without ever losing one, and written as soon as they change."""

import json
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from pentacade.shell.host.events import Conflicted, Written
from pentacade.shell.host.requests import Request, Write
from pentacade.shell.store.record import Record, merge, merge_changes
from pentacade.shell.texts import _

VERSION = 1
SETTINGS = "settings.json"
OF_THIS_COPY = ("fullscreen", "reminded_at_files")
"""Settings that are never taken over from another copy or device."""
_MAX_DEPTH = 16
_MAX_DIGITS = 17

Content = dict[str, Any]


class NewerFormatError(Exception):
    """A later release wrote this file."""


def could_not_save(error: str) -> str:
    sentence = _("Could not save ({error}). Export your progress in Settings to keep it.")
    return sentence.format(error=error)


def save_name(game_id: str) -> str:
    return f"save-{game_id}.json"


def parse(data: bytes) -> Content:
    """A stored file's content. Raises ValueError if it is damaged."""
    try:
        return checked(json.loads(data, parse_int=_plausible))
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
        self._damaged: set[str] = set()
        """Their stored copy is damaged, and must not take the place of a good `.bak`."""
        self._sent_settings = b""
        self._base_settings = stored.get(SETTINGS) or b""
        """The settings as last read or stored. What differs from them, this copy has changed."""

    @property
    def settled(self) -> bool:
        """Whether every change has been written, or has failed and been reported."""
        return not self._changed and not self._writing

    @property
    def is_stored(self) -> bool:
        return self.settled and not self._failed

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
        """Merge a save from elsewhere into ours. Settings are taken over as they are."""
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
            data = encode(self._open[name])
            self._sent_settings = data if name == SETTINGS else self._sent_settings
            self._ask(Write(name, data, backs_up=name not in self._damaged))

    def retry(self) -> None:
        """Write again, at the next `flush`, the files whose last write failed."""
        self._changed |= self._failed

    def on_written(self, answer: Written) -> None:
        name = answer.name
        self._writing.discard(name)
        if name not in self._open:  # a damaged file, set aside
            return
        if answer.error:
            if not self._failed:
                self._warn(could_not_save(answer.error))
            self._failed.add(name)
            return
        self._failed.discard(name)
        self._damaged.discard(name)
        if name == SETTINGS:
            self._base_settings = self._sent_settings

    def on_conflict(self, conflict: Conflicted) -> None:
        """Merge in what another copy of the app wrote to a file, and write the result."""
        name = conflict.name
        self._writing.discard(name)
        if name not in self._open:
            return
        theirs = self._parse_or_keep(name, conflict.data)
        if theirs and name == SETTINGS:
            self._merge_settings(theirs)
            self._base_settings = conflict.data
        elif theirs:
            merge(self._open[name], theirs)
            self._warn(_("Another copy of Pentacade has saved too. Its progress is added to this."))
        self._changed.add(name)

    def _merge_settings(self, theirs: Content) -> None:
        base: Content = {}
        with suppress(ValueError, NewerFormatError):
            base = parse(self._base_settings)
        for key in OF_THIS_COPY:
            theirs.pop(key, None)
            base.pop(key, None)
        merge_changes(self._open[SETTINGS], theirs, base)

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
            self._damaged.add(name)
            aside = f"{name}.damaged-{zlib.crc32(data):08x}"
            self._ask(Write(aside, data))
            sentence = _("{file} was damaged, and has been set aside as {aside}.")
            self._warn(sentence.format(file=name, aside=aside))
        return None


def _plausible(digits: str) -> int | None:
    """A number, or None for one so large that it would break whatever showed it."""
    return int(digits) if len(digits) <= _MAX_DIGITS else None


def _depth(content: Content) -> int:
    depth, level = 0, list(content.values())
    while level and depth <= _MAX_DEPTH:
        depth += 1
        nests = (each for each in level if isinstance(each, dict | list))
        level = [
            part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)
        ]
    return depth
