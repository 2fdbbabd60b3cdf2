"""Filters and other treatments of a whole wave, worked in the frequency domain for speed."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from art.audio.waves import RATE_HZ, Wave, clock, noise, peaking, samples

Response = NDArray[np.complex64]
Filter = Callable[[Wave, float], Wave]

RINGING_S = 0.06  # room left for a filter to ring, or it would wrap round to the start
SWEEP_FILTERS_PER_OCTAVE = 2
ROOM_PREDELAY_S = 0.018
ROOM_BANDS = ((350, 1.0, 1.0), (1100, 0.8, 0.85), (3500, 0.4, 0.5))  # Hz, strength, duration


def _quick_size(count: int) -> int:
    """The least length from `count` up whose Fourier transform is quick."""
    return min(odd << (-(-count // odd) - 1).bit_length() for odd in (1, 3, 5, 9, 15))


def _filtered(wave: Wave, hz: float, response: Callable[[Response], Response]) -> Wave:
    """Applies an analogue filter, given as its response to s = i × frequency / `hz`."""
    size = _quick_size(len(wave) + samples(RINGING_S))
    s = (np.fft.rfftfreq(size, 1 / RATE_HZ) * (1j / hz)).astype(np.complex64)
    spectrum = np.fft.rfft(wave, size) * response(s)
    return np.asarray(np.fft.irfft(spectrum, size)[: len(wave)], np.float32)


def low_pass(wave: Wave, hz: float, resonance: float = 0.7) -> Wave:
    return _filtered(wave, hz, lambda s: 1 / (s * s + s / resonance + 1))


def high_pass(wave: Wave, hz: float, resonance: float = 0.7) -> Wave:
    return _filtered(wave, hz, lambda s: s * s / (s * s + s / resonance + 1))


def band_pass(wave: Wave, hz: float, resonance: float = 1.5) -> Wave:
    return _filtered(wave, hz, lambda s: s / resonance / (s * s + s / resonance + 1))


def swept(wave: Wave, hz: Wave, kind: Filter = low_pass) -> Wave:
    """A filter whose frequency follows a curve, made by fading between fixed filters."""
    lowest_hz = float(hz.min())
    place = np.log2(hz / lowest_hz) * SWEEP_FILTERS_PER_OCTAVE
    total = np.zeros_like(wave)
    for index in range(int(place.max()) + 2):
        fraction = np.maximum(1 - np.abs(place - index), 0)
        total += fraction * kind(wave, lowest_hz * 2 ** (index / SWEEP_FILTERS_PER_OCTAVE))
    return total


def overdrive(wave: Wave, drive: float) -> Wave:
    """A valve amplifier and its speaker: 3 is a crunch and 20 a scream."""
    clipped = np.tanh(drive * peaking(low_pass(high_pass(wave, 130), 2600)) + 0.2) - np.tanh(0.2)
    return high_pass(low_pass(low_pass(clipped.astype(np.float32), 3400, 1.1), 5000), 85)


def reverberation(wave: Wave, room_s: float, seed: int = 0) -> Wave:
    """What a room that falls silent in `room_s` answers, as loud as the wave and that much longer.

    Two seeds give the two sides of a stereo room.
    """
    hiss, time = noise(room_s, seed), clock(room_s)
    echoes = np.zeros_like(hiss)
    for hz, strength, fraction in ROOM_BANDS:
        echoes += strength * band_pass(hiss, hz, 0.8) * 1000 ** (-time / (room_s * fraction))
    echoes = high_pass(echoes, 180) * np.clip(time / ROOM_PREDELAY_S - 1, 0, 1)
    middle = np.abs(np.fft.rfft(echoes, RATE_HZ * 8)[300 * 8 : 2000 * 8])
    echoes /= np.sqrt(np.mean(middle**2))
    count = len(wave) + len(echoes)
    size = _quick_size(count)
    spectrum = np.fft.rfft(wave, size) * np.fft.rfft(echoes, size)
    return np.asarray(np.fft.irfft(spectrum, size)[:count], np.float32)
