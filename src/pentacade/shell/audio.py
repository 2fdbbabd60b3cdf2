"""Turns the names of effects and tunes into a frame's sounds."""

from random import Random

from pentacade.shell.assets import Assets
from pentacade.shell.host.frame import PlayEffect, PlayMusic, SetMusicVolume, Sound
from pentacade.shell.store.settings import FULL_VOLUME, Settings

_SILENCE = PlayMusic("")
_DUCKED = 0.35


class Audio:
    """Plays effects and music by name. It collects them, and a host plays them each frame."""

    def __init__(self, assets: Assets, settings: Settings, chance: Random) -> None:
        self._assets = assets
        self._settings = settings
        self._chance = chance
        self._effects: dict[str, PlayEffect] = {}
        self._wanted = self._playing = _SILENCE
        self._music_volume = -1.0
        self._ducked_s = 0.0

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0, pitch: int = -1) -> None:
        """Play an effect, once a frame at most. `pitch` picks a baked pitch, else chance does."""
        paths = self._assets.bundle.effects[name]
        path = paths[min(pitch, len(paths) - 1)] if pitch >= 0 else self._chance.choice(paths)
        volume *= _gain(self._settings.effects_volume)
        if volume > 0:
            self._effects[name] = PlayEffect(path, volume, pan)

    def music(self, name: str | None) -> None:
        """Change to a tune, unless it is playing already. None is silence."""
        self._wanted = self._assets.bundle.music[name] if name else _SILENCE

    def duck(self, seconds: float) -> None:
        """Turn the music down for a while, to make room for a jingle."""
        self._ducked_s = max(self._ducked_s, seconds)

    def take_sounds(self, elapsed_s: float) -> list[Sound]:
        """This frame's sounds for the host: effects, and any change of tune or volume."""
        sounds: list[Sound] = [*self._effects.values()]
        self._effects.clear()
        volume = _gain(self._settings.music_volume) * (_DUCKED if self._ducked_s > 0 else 1)
        self._ducked_s -= elapsed_s
        if volume != self._music_volume:
            self._music_volume = volume
            sounds.append(SetMusicVolume(volume))
        if self._wanted is not self._playing and self._wanted != self._playing:
            self._playing = self._wanted
            sounds.append(self._wanted)
        return sounds


def _gain(setting: int) -> float:
    """The gain for a volume setting. It is squared, so that each step sounds about as large."""
    return (setting / FULL_VOLUME) ** 2
