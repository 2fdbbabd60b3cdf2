"""Plucked strings, whose high harmonics die first, as a real string's do."""

import math
from dataclasses import dataclass

from art.audio.instruments.playing import bend, damped, touch
from art.audio.score import Tone
from art.audio.waves import Wave, layer, ring

HARMONICS = 28
REFERENCE_HZ = 220


@dataclass(frozen=True)
class String:
    """A plucked instrument."""

    ring_s: float
    """How slowly a note at 220 Hz decays."""
    bright_hz: float
    """Harmonics above this are weak and short."""
    plucked_at: float
    """The fraction of the string's length: nearer the bridge is thinner."""
    release_s: float
    body_hz: float = 220
    pick: float = 0.3
    courses: tuple[float, ...] = (1.0,)
    """The tunings of strings that sound together."""
    vibrato: float = 0

    def __call__(self, tone: Tone) -> Wave:
        seconds = tone.held_s + self.release_s
        ring_s = self.ring_s * math.sqrt(REFERENCE_HZ / tone.hz)
        bright_hz = self.bright_hz * (0.5 + 0.6 * tone.velocity)
        partials = []
        for n in range(1, HARMONICS + 1):
            hz = tone.hz * n * (1 + 2e-5 * n * n)
            body = 1 + 0.8 / (1 + (2 * math.log2(hz / self.body_hz)) ** 2)
            strength = body * math.sin(math.pi * n * self.plucked_at) / n
            strength /= 1 + (hz / bright_hz) ** 2
            decay_s = ring_s / (1 + 0.12 * (n - 1) + (hz / bright_hz) ** 2)
            partials += [(hz * c, strength / (1 + i), decay_s) for i, c in enumerate(self.courses)]
        wave = ring(seconds, partials, bend(tone, seconds, self.vibrato))
        return layer(damped(tone, wave, self.release_s), self.pick * touch(tone, self.bright_hz))


harp = String(ring_s=1.1, bright_hz=2200, plucked_at=0.36, release_s=1.2, pick=0.1)
nylon_guitar = String(ring_s=0.9, bright_hz=2600, plucked_at=0.19, release_s=0.15)
ukulele = String(ring_s=0.4, bright_hz=3200, plucked_at=0.23, release_s=0.08, body_hz=420)
banjo = String(ring_s=0.28, bright_hz=5000, plucked_at=0.09, release_s=0.2, body_hz=700)
oud = String(0.6, bright_hz=3000, plucked_at=0.12, release_s=0.3, pick=0.5, courses=(1, 1.003))
qanun = String(0.8, bright_hz=4800, plucked_at=0.1, release_s=0.7, courses=(1, 1.002, 0.9985))
pizzicato = String(0.17, 1900, plucked_at=0.28, release_s=0.25, body_hz=450, courses=(1, 1.005))
upright_bass = String(0.42, bright_hz=950, plucked_at=0.21, release_s=0.08, body_hz=170, pick=0.5)
electric_bass = String(ring_s=0.9, bright_hz=1400, plucked_at=0.17, release_s=0.05, body_hz=140)
# These are clean; a part's `drive` overdrives them.
electric_guitar = String(ring_s=2.0, bright_hz=3400, plucked_at=0.13, release_s=0.06, body_hz=800)
lead_guitar = String(3.0, 3000, plucked_at=0.16, release_s=0.05, body_hz=900, vibrato=0.35)
muted_guitar = String(ring_s=0.09, bright_hz=1300, plucked_at=0.15, release_s=0.04)
