"""Plays a track's notes on its instruments and mixes them, as a loop or once through."""

import math
import random
from functools import cache

import numpy as np

from art.audio.filters import overdrive, reverberation
from art.audio.loudness import limited, loudness_lufs
from art.audio.score import Drum, Note, Part, Tone, Track, perform
from art.audio.waves import Wave, after, faded, gain, layer, pitch_hz, samples

MUSIC_LUFS = -20.0
LOOSE_TIMING_S = 0.005  # players are never exactly on time, nor exactly as loud twice
LOOSE_LEVEL_DB = 1.0
WIDTH_DELAY_S = 0.013
ECHO_GAINS = (0.32, 0.14, 0.06)
MP3_GRANULE = 576


def sound_of(part: Part, pitch: int, held_s: float, velocity: float, slide: int | None) -> Wave:
    if isinstance(part.instrument, Drum):
        wave = part.instrument.strike(velocity)
    else:
        slide_from_hz = pitch_hz(slide) if slide else None
        wave = part.instrument(Tone(pitch_hz(pitch), held_s, velocity, slide_from_hz))
    return faded(wave, attack_s=0.0005) * np.float32(velocity**1.5)


def play_part(track: Track, name: str, notes: list[Note]) -> Wave:
    """One part alone, in mono, at its level, for as long as it rings."""
    part = track.parts[name]
    chance = random.Random(name)
    remembered = cache(lambda *tone: sound_of(part, *tone))
    placed = []
    for note in notes:
        held_s = 0 if isinstance(part.instrument, Drum) else note.held_s
        sound = remembered(note.pitch, held_s, note.velocity, note.slide_from)
        placed.append((samples(note.start_s + chance.uniform(0, LOOSE_TIMING_S)), sound))
    wave = np.zeros(max(start + len(sound) for start, sound in placed), np.float32)
    for start, sound in placed:
        wave[start : start + len(sound)] += sound * gain(chance.uniform(-1, 1) * LOOSE_LEVEL_DB)
    if part.drive:
        wave = faded(overdrive(wave, part.drive))
    if part.echo_steps:
        delay_s = part.echo_steps * track.step_s
        wave = layer(wave, *(after(n * delay_s, wave * g) for n, g in enumerate(ECHO_GAINS, 1)))
    return wave * np.float32(gain(MUSIC_LUFS + part.level_db - loudness_lufs(wave)))


def _add_round(total: Wave, wave: Wave) -> None:
    """Adds a wave to `total`. What rings on past the end comes round to the start."""
    for start in range(0, len(wave), len(total)):
        lap = wave[start : start + len(total)]
        total[: len(lap)] += lap


def _mix(track: Track, count: int) -> Wave:
    left, right, sent = np.zeros((3, count), np.float32)
    for name, notes in perform(track).items():
        part = track.parts[name]
        wave = np.zeros(count, np.float32)
        _add_round(wave, play_part(track, name, notes))
        wave /= math.hypot(1, part.width)
        side = part.width * np.roll(wave, samples(WIDTH_DELAY_S))
        angle = (part.pan + 1) * math.pi / 4
        left += math.cos(angle) * (wave + side)
        right += math.sin(angle) * (wave - side)
        sent += part.reverb * wave
    for seed, channel in enumerate((left, right)):
        _add_round(channel, reverberation(sent, track.room_s, seed))
    return np.stack([left, right])


def loop_samples(track: Track) -> int:
    """A whole number of MP3 granules, so that the encoder treats both sides of the seam alike."""
    return round(samples(track.length_s) / MP3_GRANULE) * MP3_GRANULE


def loop(track: Track) -> Wave:
    """The track as a seamless stereo loop, at the loudness that all music shares."""
    wave = _mix(track, loop_samples(track))
    return limited(wave * np.float32(gain(MUSIC_LUFS - loudness_lufs(wave))))


def once(track: Track, ring_s: float = 1.5) -> Wave:
    """The track played once, in mono, with time for its last notes to ring: a jingle."""
    silence_s = 6 + track.room_s  # so that nothing comes round to the start
    wave = _mix(track, samples(track.length_s + silence_s)).mean(axis=0)
    return faded(wave[: samples(track.length_s + ring_s)], release_s=ring_s)
