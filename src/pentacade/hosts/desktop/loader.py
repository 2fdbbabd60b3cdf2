"""Loads what the app asks for, a little each frame, so that the loading bar moves."""

import ctypes
import sys
import time
from collections import deque
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice

import pygame

from pentacade.hosts.desktop.painter import Painter, decode
from pentacade.hosts.desktop.speakers import Speakers
from pentacade.shell.host.events import Loaded
from pentacade.shell.host.requests import Load
from pentacade.shell.library import PACKAGE_FOLDER

_LOOK_AHEAD = 3
"""How many pictures are decoded at once, on other cores. More would only cost memory."""
_SECONDS_A_FRAME = {"image": 0.06, "font": 0.06, "sound": 0.005}


class Loader:
    def __init__(self, painter: Painter, speakers: Speakers) -> None:
        _give_large_blocks_back()
        self._painter = painter
        self._speakers = speakers
        self._waiting: deque[Load] = deque()
        self._decoders = ThreadPoolExecutor(_LOOK_AHEAD)
        self._decoding: dict[str, Future[pygame.Surface]] = {}

    def add(self, load: Load) -> None:
        """Sounds come last, since no screen waits for one."""
        sounds = sum(each.kind == "sound" for each in self._waiting if load.kind != "sound")
        self._waiting.insert(len(self._waiting) - sounds, load)

    def unload(self, paths: Collection[str]) -> None:
        self._waiting = deque(load for load in self._waiting if load.path not in paths)
        self._decoding.clear()
        self._painter.unload(paths)
        self._speakers.unload(paths)

    def work_a_while(self) -> Iterator[Loaded]:
        start = time.perf_counter()
        while (
            self._waiting and time.perf_counter() - start < _SECONDS_A_FRAME[self._waiting[0].kind]
        ):
            for load in islice(self._waiting, _LOOK_AHEAD):
                if load.kind == "image" and load.path not in self._decoding:
                    self._decoding[load.path] = self._decoders.submit(decode, load)
            yield self._finish(self._waiting.popleft())

    def _finish(self, load: Load) -> Loaded:
        if load.kind == "image":
            return self._painter.load(load, self._decoding.pop(load.path))
        if load.kind == "sound":
            return Loaded(load.path, fault=self._speakers.load(load.path))
        found = (PACKAGE_FOLDER / load.path).is_file()  # a font is opened for each size, as needed
        return Loaded(load.path, fault="" if found else "no such file")


def _give_large_blocks_back() -> None:
    """Left to itself, glibc keeps the memory of every picture and tune that has been decoded."""
    mmap_threshold = -3
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(mmap_threshold, 1 << 20)
