"""Loads what the app asks for, a little each frame, so that the loading bar moves."""

import time
from collections import deque
from collections.abc import Collection, Iterator
from itertools import islice

from pentacade.hosts.desktop.decoder import Decoder
from pentacade.hosts.desktop.painter import Painter
from pentacade.hosts.desktop.speakers import Speakers
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.shell.host.events import Loaded
from pentacade.shell.host.requests import Load

_SECONDS_A_FRAME = {"image": 0.06, "font": 0.06, "code": 0.06, "sound": 0.005}


class Loader:
    """The queue of files that the app has asked for."""

    def __init__(self, decoder: Decoder, painter: Painter, speakers: Speakers) -> None:
        self._decoder = decoder
        self._painter = painter
        self._speakers = speakers
        self._waiting: deque[Load] = deque()

    def add(self, load: Load) -> None:
        """Queue a file. Sounds come last, since no screen waits for one."""
        if load.kind == "sound":
            self._waiting.append(load)
        else:
            first_sound = sum(each.kind != "sound" for each in self._waiting)
            self._waiting.insert(first_sound, load)

    def unload(self, paths: Collection[str]) -> None:
        self._waiting = deque(load for load in self._waiting if load.path not in paths)
        self._decoder.forget()
        self._painter.unload(paths)
        self._speakers.unload(paths)

    def load_some(self) -> Iterator[Loaded]:
        """Load files until this frame's time is used up, and yield the answer for each."""
        start = time.perf_counter()
        while (
            self._waiting and time.perf_counter() - start < _SECONDS_A_FRAME[self._waiting[0].kind]
        ):
            for load in islice(self._waiting, 2):  # the next is decoded while this is uploaded
                self._decoder.start(load)
            yield self._finish(self._waiting.popleft())

    def _finish(self, load: Load) -> Loaded:
        if load.kind == "image":
            return self._painter.load(load, self._decoder.take(load))
        if load.kind == "sound":
            return Loaded(load.path, error=self._speakers.load(load.path, load.data))
        if load.kind == "code":
            return Loaded(load.path)
        found = (PACKAGE_FOLDER / load.path).is_file()  # a font is opened for each size, as needed
        return Loaded(load.path, error="" if found else "no such file")
