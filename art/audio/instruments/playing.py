"""What players of many instruments do alike: slide, add vibrato, damp a note, breathe."""

import numpy as np

from art.audio.filters import band_pass
from art.audio.score import Tone
from art.audio.waves import Wave, clock, decay, noise, swell

SLIDE_S = 0.04
VIBRATO_HZ = 5.3
VIBRATO_ONSET_S = 0.18


def bend(tone: Tone, seconds: float, vibrato: float = 0, scoop: float = 0) -> Wave:
    """A curve to multiply the pitch by. `vibrato` and `scoop` (up to the note) are in semitones."""
    time = clock(seconds)
    start = 12 * np.log2(tone.slide_from_hz / tone.hz) if tone.slide_from_hz else -scoop
    depth = vibrato * np.clip((time - VIBRATO_ONSET_S) / 0.3, 0, 1)
    semitones = float(start) * np.exp(-time / SLIDE_S)
    semitones += depth * np.sin(2 * np.pi * VIBRATO_HZ * time)
    return np.asarray(np.exp2(semitones / 12), np.float32)


def damped(tone: Tone, wave: Wave, release_s: float) -> Wave:
    """A wave `release_s` longer than the note, stopped over that time."""
    return wave * swell(tone.held_s + release_s, 0.002, release_s)


def touch(tone: Tone, hz: float, decay_s: float = 0.006) -> Wave:
    """The noise of the finger, pick or hammer."""
    return band_pass(noise(0.08, tone.hz), hz) * decay(0.08, decay_s, 0.0005)


def breath(tone: Tone, seconds: float) -> Wave:
    """Air across a pipe, coloured by the note and strongest at its start."""
    air = noise(seconds, tone.hz)
    coloured = 2 * band_pass(air, tone.hz, 8) + band_pass(air, tone.hz * 2, 5)
    return (coloured + 0.25 * band_pass(air, 2800)) * (1 + 2 * decay(seconds, 0.05))
