"""Struck bars, tines and bells, each a few partials at the ratios of the real thing."""

import math
from dataclasses import dataclass

from art.audio.instruments.playing import touch
from art.audio.score import Tone
from art.audio.waves import Wave, faded, layer, ring, wobble

REFERENCE_HZ = 440


@dataclass(frozen=True)
class Bar:
    """A struck instrument."""

    partials: tuple[tuple[float, float, float], ...]
    """Ratio to the note, strength, and decay in seconds at 440 Hz; the fundamental first."""
    mallet_hz: float = 2000
    tremolo: float = 0
    damped_after_s: float = 2.5

    def __call__(self, tone: Tone) -> Wave:
        slowness = math.sqrt(REFERENCE_HZ / tone.hz)
        seconds = min(6 * self.partials[0][2] * slowness, tone.held_s + self.damped_after_s)
        partials = [
            (tone.hz * ratio, strength * (tone.velocity if ratio > 1 else 1), decay_s * slowness)
            for ratio, strength, decay_s in self.partials
        ]
        wave = faded(ring(seconds, partials), 0.0015, min(seconds, self.damped_after_s))
        return layer(wave * wobble(seconds, 5, self.tremolo), 0.35 * touch(tone, self.mallet_hz))


marimba = Bar(((1, 1, 0.26), (4, 0.45, 0.07), (9.9, 0.12, 0.02)), mallet_hz=1100)
kalimba = Bar(((1, 1, 0.45), (2, 0.08, 0.2), (5.9, 0.22, 0.035)), mallet_hz=700)
vibraphone = Bar(((1, 1, 1.3), (4, 0.3, 0.35), (10, 0.05, 0.06)), tremolo=0.2, damped_after_s=0.4)
celesta = Bar(((1, 1, 0.7), (2, 0.18, 0.35), (3, 0.06, 0.2), (4, 0.14, 0.1)), damped_after_s=0.8)
glockenspiel = Bar(((1, 1, 0.9), (2.76, 0.25, 0.22), (5.4, 0.1, 0.08)), 5000, damped_after_s=1)
steel_drum = Bar(((1, 1, 0.4), (2, 0.8, 0.3), (2.008, 0.3, 0.4), (3, 0.35, 0.18), (4, 0.1, 0.1)))
bell = Bar(((1, 1, 1.2), (1.003, 0.4, 1.4), (2, 0.4, 0.7), (2.76, 0.3, 0.5), (5.4, 0.12, 0.2)))
timpani = Bar(((1, 1, 0.25), (1.5, 0.6, 0.2), (1.98, 0.4, 0.15), (2.44, 0.2, 0.08)), mallet_hz=300)
