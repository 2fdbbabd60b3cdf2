"""The raw material of sound: oscillators, noise and envelopes."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float32]
"""Samples in time order; a stereo wave has the shape (2, samples)."""

RATE_HZ = 44_100
HIGHEST_HZ = 14_000  # partials above this are left out, so nothing aliases
TABLE_SIZE = 4096
SILENT_AFTER_DECAYS = 7  # 60 dB down

SINE = (1.0,)
SAW = tuple(1 / n for n in range(1, 97))
SQUARE = tuple(n % 2 / n for n in range(1, 97))
TRIANGLE = tuple((0, 1, 0, -1)[n % 4] / n**2 for n in range(1, 33))


def samples(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def gain(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def pitch_hz(pitch: float) -> float:
    """The frequency of a MIDI pitch, where 60 is middle C."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float32) / np.float32(RATE_HZ)


def glide(seconds: float, *values: float) -> Wave:
    """A curve through evenly spaced positive values, even to the ear: for pitches and cutoffs."""
    times = np.linspace(0, seconds, len(values))
    return np.asarray(np.exp(np.interp(clock(seconds), times, np.log(values))), np.float32)


def wobble(seconds: float, rate_hz: float, depth: float) -> Wave:
    """A curve round 1. Multiply a pitch by it for vibrato, or a wave for tremolo."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * rate_hz * clock(seconds)), np.float32)


def decay(seconds: float, decay_s: float, attack_s: float = 0.002) -> Wave:
    """The envelope of something struck: it falls to a third every `decay_s`."""
    time = clock(seconds)
    return np.asarray(np.minimum(time / attack_s, 1) * np.exp(-time / decay_s), np.float32)


def swell(seconds: float, attack_s: float, release_s: float) -> Wave:
    """The envelope of something held: it rises from silence and ends in silence."""
    time = clock(seconds)
    rise = np.minimum(time / attack_s, 1)
    fall = np.minimum((seconds - time) / release_s, 1)
    return np.asarray(rise * (2 - rise) * fall * fall, np.float32)


def oscillator(hz: Wave, harmonics: Sequence[float] = SINE, phase: float = 0) -> Wave:
    """A band-limited wave with these strengths of harmonics, following a curve of frequencies."""
    audible = np.array(harmonics[: max(1, int(HIGHEST_HZ / hz.max()))])
    table = np.fft.irfft(np.append(0, -0.5j * TABLE_SIZE * audible), TABLE_SIZE)
    table = np.append(table, table[0]).astype(np.float32)
    place = (phase + np.cumsum(hz, dtype=np.float64) / RATE_HZ) * TABLE_SIZE
    whole = place.astype(np.int64)
    between = (place - whole).astype(np.float32)
    whole &= TABLE_SIZE - 1
    return np.asarray(table[whole] * (1 - between) + table[whole + 1] * between, np.float32)


def ring(
    seconds: float, partials: Iterable[tuple[float, float, float]], bend: Wave | None = None
) -> Wave:
    """Something struck or plucked: sines given as (Hz, strength, decay in seconds).

    `bend` is a curve that multiplies every frequency.
    """
    time = clock(seconds)
    bent = time if bend is None else (np.cumsum(bend, dtype=np.float64) / RATE_HZ).astype("f")
    wave = np.zeros_like(time)
    for hz, strength, decay_s in partials:
        if hz < HIGHEST_HZ:
            end = samples(SILENT_AFTER_DECAYS * decay_s)
            sine = np.sin(np.float32(2 * np.pi * hz) * bent[:end])
            wave[:end] += strength * sine * np.exp(time[:end] / np.float32(-decay_s))
    return wave


def noise(seconds: float, seed: float = 0) -> Wave:
    """White noise, the same for the same seed."""
    return np.random.default_rng(round(seed)).uniform(-1, 1, samples(seconds)).astype(np.float32)


def layer(*waves: Wave) -> Wave:
    """Waves of any lengths, sounding together."""
    total = np.zeros(max(map(len, waves)), np.float32)
    for wave in waves:
        total[: len(wave)] += wave
    return total


def after(delay_s: float, wave: Wave) -> Wave:
    return np.pad(wave, (samples(delay_s), 0))


def faded(wave: Wave, attack_s: float = 0.001, release_s: float = 0.01) -> Wave:
    """The wave without a click at either end."""
    return wave * swell(len(wave) / RATE_HZ, attack_s, release_s)


def peaking(wave: Wave, peak: float = 1) -> Wave:
    """The wave scaled so that its largest sample is `peak`."""
    return wave * np.float32(peak / np.abs(wave).max())
