"""Stored files that are written and fetched whole, and never merged: replays and waiting runs."""

from collections import Counter
from collections.abc import Callable

from pentacade.shell.host.events import Fetched, Written
from pentacade.shell.host.requests import Fetch, Remove, Request, Write
from pentacade.shell.store.storage import could_not_save


class WholeFiles:
    """Writes, fetches and removes files. Until one is safely stored, it is served from memory."""

    def __init__(self, ask: Callable[[Request], None], warn: Callable[[str], None]) -> None:
        self._ask = ask
        self._warn = warn
        self._unstored: dict[str, Write] = {}
        self._writing = Counter[str]()
        self._fetching: dict[str, list[Callable[[bytes], object]]] = {}
        self._has_warned = False

    @property
    def settled(self) -> bool:
        """Whether every request has been answered."""
        return not (self._writing.total() or self._fetching)

    @property
    def is_stored(self) -> bool:
        return self.settled and not self._unstored

    def is_writing(self, name: str) -> bool:
        return self._writing[name] > 0

    def write(self, name: str, data: bytes, *, flushes: bool = True) -> None:
        self._send(Write(name, data, backs_up=False, checks=False, flushes=flushes))

    def fetch(self, name: str, then: Callable[[bytes], object]) -> None:
        """Give `then` the file's bytes, which are none if there is no such file."""
        if name in self._unstored:
            then(self._unstored[name].data)
            return
        if name not in self._fetching:
            self._ask(Fetch(name))
        self._fetching.setdefault(name, []).append(then)

    def remove(self, name: str) -> None:
        self._unstored.pop(name, None)
        self._ask(Remove(name))

    def retry(self) -> None:
        for name, write in self._unstored.items():
            if not self.is_writing(name):
                self._send(write)

    def on_written(self, answer: Written) -> None:
        self._writing[answer.name] -= 1
        if answer.error and not self._has_warned:
            self._warn(could_not_save(answer.error))
        if not (answer.error or self.is_writing(answer.name)):
            self._unstored.pop(answer.name, None)
        self._has_warned = bool(answer.error or (self._has_warned and self._unstored))

    def on_fetched(self, answer: Fetched) -> None:
        newer = self._unstored.get(answer.name)
        for then in self._fetching.pop(answer.name, ()):
            then(newer.data if newer else answer.data)

    def _send(self, write: Write) -> None:
        self._unstored[write.name] = write
        self._writing[write.name] += 1
        self._ask(write)
