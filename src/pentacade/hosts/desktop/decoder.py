"""Decodes pictures on other cores. It imports little, so that it can start before the rest."""

import ctypes
import io
import sys
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from pentacade.shell.host.requests import Load
from pentacade.shell.library import PACKAGE_FOLDER, first_loads

AT_ONCE = 2
"""More would only cost memory."""


class Decoder:
    def __init__(self) -> None:
        """Starts on the pictures that the app is sure to ask for."""
        _give_large_blocks_back()
        self._threads = ThreadPoolExecutor(AT_ONCE)
        cards = PACKAGE_FOLDER.glob("games/*/assets/card")
        loads = first_loads(card.parent.parent.name for card in cards)
        early = ThreadPoolExecutor(1)  # a second would take a core from the importing
        self._decoding = {
            load.path: early.submit(decode, load) for load in loads if load.kind == "image"
        }
        early.shutdown(wait=False)

    def start(self, load: Load) -> None:
        if load.kind == "image" and load.path not in self._decoding:
            self._decoding[load.path] = self._threads.submit(decode, load)

    def take(self, load: Load) -> Future[pygame.Surface]:
        self.start(load)
        return self._decoding.pop(load.path)

    def forget(self) -> None:
        self._decoding.clear()


def decode(load: Load) -> pygame.Surface:
    if load.data is None:
        return pygame.image.load(PACKAGE_FOLDER / load.path)
    return pygame.image.load(io.BytesIO(load.data), load.path)


def _give_large_blocks_back() -> None:
    """Left to itself, glibc keeps the memory of every picture and tune that has been decoded."""
    mmap_threshold = -3
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(mmap_threshold, 1 << 20)
