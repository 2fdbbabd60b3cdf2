"""Keyboards: pianos, the electric piano, the organ and the accordion."""

import math

import numpy as np

from art.audio.filters import low_pass
from art.audio.instruments.playing import damped, touch
from art.audio.score import Tone
from art.audio.waves import (
    Wave,
    clock,
    decay,
    glide,
    layer,
    oscillator,
    ring,
    swell,
    wobble,
)

DAMPER_S = 0.14
DRAWBARS = (0.6, 1, 0.6, 0.6, 0, 0.3, 0, 0.25, 0, 0, 0, 0.08, 0, 0, 0, 0.08)  # from an octave down
FREE_REED = (1, 0.7, 0.6, 0.35, 0.35, 0.2, 0.2, 0.1, 0.1, 0.06, 0.05, 0.03)


def _hammered(tone: Tone, detune: float, bright_hz: float) -> Wave:
    ring_s = 1.5 * math.sqrt(220 / tone.hz)
    partials = []
    for n in range(1, 21):
        hz = tone.hz * n * math.sqrt(1 + 0.0003 * n * n)  # stiff strings ring sharp
        strength = (0.3 + abs(math.sin(math.pi * n / 8))) / n**1.15
        strength /= 1 + (hz / (bright_hz * tone.velocity)) ** 2
        decay_s = ring_s / (1 + hz / 1400)
        # One string gives the prompt sound and its neighbour the long aftersound.
        partials += [(hz * (1 - detune), strength, decay_s / 3)]
        partials += [(hz * (1 + detune), strength * 0.6, decay_s * 1.3)]
    wave = damped(tone, ring(tone.held_s + DAMPER_S, partials), DAMPER_S)
    return layer(wave, 0.5 * touch(tone, 500, 0.012))


def piano(tone: Tone) -> Wave:
    return _hammered(tone, detune=0.0005, bright_hz=2800)


def honky_tonk(tone: Tone) -> Wave:
    return _hammered(tone, detune=0.005, bright_hz=5200)


def electric_piano(tone: Tone) -> Wave:
    """A tine that barks when struck hard, then mellows."""
    seconds = tone.held_s + DAMPER_S
    angle = np.float32(2 * np.pi * tone.hz) * clock(seconds)
    bark = 0.5 + 1.6 * tone.velocity * decay(seconds, 0.3)
    body = np.sin(angle + bark * np.sin(angle)) * decay(seconds, 1.5)
    tine = ring(seconds, [(tone.hz * 7, 0.1 * tone.velocity, 0.06)])
    return damped(tone, (body + tine) * wobble(seconds, 4.5, 0.1), DAMPER_S)


def organ(tone: Tone) -> Wave:
    """Drawbars through a turning speaker."""
    seconds = tone.held_s + 0.04
    hz = glide(seconds, tone.hz / 2)
    wave = oscillator(hz, DRAWBARS) + 0.6 * oscillator(hz * wobble(seconds, 6.4, 0.005), DRAWBARS)
    wave += ring(seconds, [(tone.hz * 3, 0.7, 0.12)])
    return layer(wave * wobble(seconds, 6.4, 0.12) * swell(seconds, 0.006, 0.04), touch(tone, 2500))


def accordion(tone: Tone) -> Wave:
    """Two reeds a little apart, for the shimmer of a musette."""
    seconds = tone.held_s + 0.07
    wave = oscillator(glide(seconds, tone.hz - 0.6), FREE_REED)
    wave += 0.55 * oscillator(glide(seconds, tone.hz + 2.2), FREE_REED, phase=0.3)
    return low_pass(wave, 2400, 0.6) * swell(seconds, 0.035, 0.07)
