"""What an effect is, and the pieces that effects are made from. Each piece peaks at 1."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from art.audio.filters import band_pass, high_pass, reverberation, swept
from art.audio.loudness import limited, loudest_lufs
from art.audio.notation import pitch_of
from art.audio.score import Instrument, Tone
from art.audio.waves import (
    SINE,
    Wave,
    after,
    decay,
    faded,
    gain,
    glide,
    layer,
    noise,
    oscillator,
    peaking,
    pitch_hz,
    ring,
    swell,
)

EFFECT_LUFS = -13.0
INAUDIBLE_DB = -50  # a tail this far under the peak is cut off
RUMBLE_HZ = 35
VARIED = (0.0, -0.8, 0.7)


@dataclass(frozen=True)
class Effect:
    """A sound effect: how to make it, how loud it is, and at which pitches it is built."""

    make: Callable[[], Wave]
    level_db: float = 0
    """Measured loudness: 0 for a fanfare, -4 for a pickup, -10 for a jump, -20 for a footstep."""
    semitones: Sequence[float] = (0,)
    """One file is baked at each of these pitches; `VARIED` suits a frequent effect."""

    def waves(self) -> list[Wave]:
        wave = high_pass(self.make(), RUMBLE_HZ)
        audible = np.flatnonzero(np.abs(peaking(wave)) > gain(INAUDIBLE_DB))
        wave = wave[: audible[-1] + 1]
        return [self._at_level(_repitched(wave, shift)) for shift in self.semitones]

    def _at_level(self, wave: Wave) -> Wave:
        wave = faded(wave, attack_s=0.0005)
        return limited(wave * np.float32(gain(EFFECT_LUFS + self.level_db - loudest_lufs(wave))))


def _repitched(wave: Wave, semitones: float) -> Wave:
    count = round(len(wave) / 2 ** (semitones / 12))
    return np.asarray(np.fft.irfft(np.fft.rfft(wave), count), np.float32)


def sweep(seconds: float, *hz: float, harmonics: Sequence[float] = SINE) -> Wave:
    """A tone that glides through these frequencies as it fades: a jump, a bubble, a laser."""
    tone = oscillator(glide(seconds, *hz), harmonics)
    return peaking(tone * swell(seconds, 0.004, seconds * 0.8))


def whoosh(seconds: float, *hz: float, rise: float = 0.4, seed: int = 0) -> Wave:
    """Noise that moves through these frequencies, loudest after the fraction `rise` of its time."""
    air = noise(seconds, seed)
    for _ in range(2):
        air = swept(air, glide(seconds, *hz), band_pass)
    return peaking(air * swell(seconds, seconds * rise, seconds * (1 - rise)))


def burst(decay_s: float, hz: float, seed: int = 0) -> Wave:
    """A puff of noise round one frequency: a click when short, a crash when long."""
    seconds = 7 * decay_s
    air = band_pass(band_pass(noise(seconds, seed), hz, 0.8), hz, 0.8)
    return peaking(air * decay(seconds, decay_s, 0.001))


def thud(decay_s: float, hz: float) -> Wave:
    """A soft, heavy blow, with enough overtones for a phone's speaker."""
    seconds = 7 * decay_s
    partials = [(hz, 1, decay_s), (hz * 2.1, 0.5, decay_s * 0.7), (hz * 3.7, 0.3, decay_s * 0.4)]
    return peaking(ring(seconds, partials, bend=1 + 0.8 * decay(seconds, decay_s / 2, 1e-4)))


def knock(decay_s: float, hz: float) -> Wave:
    """A tap on wood."""
    partials = [(hz, 1, decay_s), (hz * 1.58, 0.5, decay_s / 2), (hz * 2.9, 0.3, decay_s / 3)]
    return peaking(layer(ring(7 * decay_s, partials), 0.4 * burst(0.002, min(hz * 4, 5000))))


def clink(decay_s: float, hz: float) -> Wave:
    """A tap on metal or glass."""
    ratios = (1, 1.51, 2.32, 2.76, 4.07)
    return peaking(ring(7 * decay_s, [(hz * r, 1 / r**1.3, decay_s / r) for r in ratios]))


def chime(instrument: Instrument, notes: str, gap_s: float = 0.07, held_s: float = 0.2) -> Wave:
    """Notes such as `c5 e5 . g5+c6`, one every `gap_s`. `mixing.once` plays whole jingles."""
    waves = [
        after(index * gap_s, faded(instrument(Tone(pitch_hz(pitch_of(name)), held_s))))
        for index, word in enumerate(notes.split())
        if word != "."
        for name in word.split("+")
    ]
    return peaking(layer(*waves))


def in_room(wave: Wave, reverb: float = 0.2, room_s: float = 0.8) -> Wave:
    return peaking(layer(wave, reverb * reverberation(wave, room_s)))
