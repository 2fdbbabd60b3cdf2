"""Measures loudness as ITU-R BS.1770 weighs it, and keeps peaks under the ceiling."""

import numpy as np
from numpy.typing import NDArray

from art.audio.waves import RATE_HZ, Wave, gain

BLOCK = RATE_HZ // 10
GATE_LU = 10  # stretches this far under the average do not count
SILENCE_POWER = 1e-7
CEILING_DB = -2.0  # MP3 coding overshoots
LIMITER_BLOCK = 64
LIMITER_REACH_BLOCKS = 8  # the gain eases over about 25 ms on each side of a peak

# The standard gives its two filters, a treble shelf and a bass cut, for 48 kHz.
K_FILTERS = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)


def _powers(wave: Wave, blocks: int) -> NDArray[np.float64]:
    """The K-weighted power of each run of `blocks` tenths of a second; mono plays on both sides."""
    channels = np.atleast_2d(wave)
    channels = np.pad(channels, ((0, 0), (0, -channels.shape[1] % BLOCK)))
    z = np.exp(2j * np.pi * np.fft.rfftfreq(BLOCK, 1 / RATE_HZ) / 48_000)
    weights = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) ** 2 for b, a in K_FILTERS], 0)
    spectra = np.abs(np.fft.rfft(channels.reshape(len(channels), -1, BLOCK))) ** 2
    powers = 2 * (spectra * weights).sum(axis=2).mean(axis=0) * 2 / BLOCK**2
    return np.asarray(np.convolve(powers, np.ones(blocks) / blocks, "valid"), np.float64)


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def loudness_lufs(wave: Wave) -> float:
    """How loud a piece of music is while it plays."""
    powers = _powers(wave, 4)
    powers = powers[powers > SILENCE_POWER]
    return _lufs(powers[powers > powers.mean() / 10 ** (GATE_LU / 10)].mean())


def loudest_lufs(wave: Wave) -> float:
    """How loud a short sound is: its loudest fifth of a second."""
    return _lufs(_powers(wave, 2).max())


def limited(wave: Wave) -> Wave:
    """The wave turned down smoothly round any peak over the ceiling, its ends taken as joined."""
    peaks = np.abs(np.atleast_2d(wave)).max(axis=0)
    starts = np.arange(0, len(peaks), LIMITER_BLOCK)
    ceiling = gain(CEILING_DB)
    allowed = ceiling / np.maximum(np.maximum.reduceat(peaks, starts), ceiling)
    reach = LIMITER_REACH_BLOCKS
    held = np.min([np.roll(allowed, shift) for shift in range(-reach - 1, reach + 2)], axis=0)
    eased = np.mean([np.roll(held, shift) for shift in range(-reach, reach + 1)], axis=0)
    curve = np.interp(np.arange(len(peaks)), [*starts, len(peaks)], [*eased, eased[0]])
    return np.asarray(wave * curve, np.float32)
