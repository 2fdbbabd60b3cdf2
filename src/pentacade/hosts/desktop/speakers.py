"""Plays a frame's sounds through SDL's mixer. With no audio device, it does nothing."""

import io
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import pygame

from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.shell.host.frame import PlayEffect, PlayMusic, Sound

_RATE, _FRAME_BYTES = 44_100, 4
_FADE_MS = 500
_CHANNELS = 24


class Speakers:
    """The mixer: the loaded effects, and the looping music."""

    def __init__(self) -> None:
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._decoder = ThreadPoolExecutor(1)  # a tune takes several frames to decode
        self._next_tune: Future[pygame.mixer.Sound] | None = None
        self._volume = 1.0
        self._music_channels: list[pygame.mixer.Channel] = []
        """Two channels for music, so that tunes can cross-fade. The first is the one in use."""
        try:
            pygame.mixer.init(_RATE, -16, 2, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(2)
        self._music_channels = [pygame.mixer.Channel(0), pygame.mixer.Channel(1)]

    def load(self, path: str, data: bytes | None = None) -> str:
        """Load an effect. Returns why that failed, or an empty string."""
        try:
            if self._music_channels:
                self._effects[path] = _decode(path, data)
        except (pygame.error, OSError) as error:
            return str(error)
        return ""

    def unload(self, paths: Iterable[str]) -> None:
        for path in paths:
            self._effects.pop(path, None)

    def play(self, sounds: Iterable[Sound]) -> None:
        if not self._music_channels:
            return
        for sound in sounds:
            if isinstance(sound, PlayEffect):
                self._play_effect(sound)
            elif isinstance(sound, PlayMusic):
                self._music_channels[0].fadeout(_FADE_MS)
                self._music_channels.reverse()
                self._next_tune = self._decoder.submit(loop_of, sound) if sound.path else None
            else:
                self._volume = sound.volume
                if tune := self._music_channels[0].get_sound():
                    tune.set_volume(sound.volume)
        self._start_tune_if_decoded()

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)
        pygame.mixer.quit()

    def _play_effect(self, effect: PlayEffect) -> None:
        if effect.path in self._effects and (channel := self._effects[effect.path].play()):
            left, right = min(1 - effect.pan, 1), min(1 + effect.pan, 1)
            channel.set_volume(effect.volume * left, effect.volume * right)

    def _start_tune_if_decoded(self) -> None:
        decoding = self._next_tune
        if decoding and decoding.done():
            self._next_tune = None
            if not decoding.exception():
                # The sound's volume, because a fade takes over the channel's.
                decoding.result().set_volume(self._volume)
                self._music_channels[0].play(decoding.result(), loops=-1, fade_ms=_FADE_MS // 5)


def loop_of(music: PlayMusic) -> pygame.mixer.Sound:
    """The looping span of a tune, without the MP3's own ends, which would click at the seam."""
    whole: Any = _decode(music.path, music.data)  # a buffer, unknown to its stubs
    samples = memoryview(whole).cast("B")
    start, end = (round(at * _RATE) * _FRAME_BYTES for at in (music.loop_start_s, music.loop_end_s))
    return pygame.mixer.Sound(buffer=samples[start : end or None])


def _decode(path: str, data: bytes | None) -> pygame.mixer.Sound:
    """A sound from its bytes or its file. SDL converts any rate and channels to the mixer's."""
    return pygame.mixer.Sound(file=PACKAGE_FOLDER / path if data is None else io.BytesIO(data))
