"""Decodes pictures on another core. It imports little, so that it can start before the rest."""

import ctypes
import io
import sys
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from pentacade.shell.assets import PACKAGE_FOLDER, first_loads
from pentacade.shell.host.requests import Load


class Decoder:
    """Decodes images on a worker thread, ahead of the moment when they are needed."""

    def __init__(self) -> None:
        """Starts on the pictures that the app is sure to ask for."""
        _give_large_blocks_back()
        # A second would take a core from the app, and needs 40 MB while it decodes an atlas.
        self._thread = ThreadPoolExecutor(1)
        self._decoding: dict[str, Future[pygame.Surface]] = {}
        cards = PACKAGE_FOLDER.glob("games/*/assets/card")
        for load in first_loads(card.parent.parent.name for card in cards):
            self.start(load)

    def start(self, load: Load) -> None:
        if load.kind == "image" and load.path not in self._decoding:
            self._decoding[load.path] = self._thread.submit(decode, load)

    def take(self, load: Load) -> Future[pygame.Surface]:
        """The decoding of an image, started now if it was not under way."""
        self.start(load)
        return self._decoding.pop(load.path)

    def forget(self) -> None:
        self._decoding.clear()


def decode(load: Load) -> pygame.Surface:
    if load.data is None:
        return pygame.image.load(PACKAGE_FOLDER / load.path)
    surface = pygame.image.load(io.BytesIO(load.data), load.path)
    return surface if load.colour_key is None else _without_colour(surface, load.colour_key)


def _without_colour(surface: pygame.Surface, colour: int) -> pygame.Surface:
    keyed = pygame.Surface(surface.size, pygame.SRCALPHA)
    keyed.blit(surface)
    found = pygame.mask.from_threshold(keyed, pygame.Color(colour << 8 | 0xFF), (1, 1, 1, 255))
    return found.to_surface(keyed, setcolor=(0, 0, 0, 0), unsetcolor=None)


def _give_large_blocks_back() -> None:
    """Have glibc free large blocks, or it keeps the memory of every decoded picture and tune."""
    mmap_threshold = -3
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(mmap_threshold, 1 << 20)
