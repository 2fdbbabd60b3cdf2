"""Reads chord symbols, leads their voices, and finds the notes that an accompaniment names."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from art.audio.notation import NotationError, check_bar, pitch_of

# Semitones above the root: root, third, fifth, then any colour.
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "9": (0, 4, 7, 10, 14),
    "m9": (0, 3, 7, 10, 14),
    "maj9": (0, 4, 7, 11, 14),
    "7b9": (0, 4, 7, 10, 13),
    "add9": (0, 4, 7, 14),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "7sus4": (0, 5, 7, 10),
    "dim": (0, 3, 6),
    "dim7": (0, 3, 6, 9),
    "m7b5": (0, 3, 6, 10),
    "aug": (0, 4, 8),
}
MAX_VOICES = 4  # a larger chord leaves its root to the bass
SEMITONE_RUB_COST = 10

SYMBOL = re.compile(r"([A-G][#b]?)([^/:]*)(?:/([A-G][#b]?))?(?::(\d+))?")
DEGREE = re.compile(r"([RTFN])(-?\d+)?")


@dataclass(frozen=True)
class Chord:
    """A chord from `step` on. Its bass and tones are pitch classes, where 0 is C."""

    symbol: str
    step: Fraction
    bass: int
    tones: tuple[int, ...]


def read_chords(bars: list[str], bar_steps: int) -> list[Chord]:
    """The chords of a bar share it evenly, unless they give their steps as in `C:6 G7:2`."""
    chords = []
    step = Fraction(0)
    for index, bar in enumerate(bars):
        words = bar.split()
        for word in words:
            match = SYMBOL.fullmatch(word)
            if not match or match[2] not in QUALITIES:
                raise NotationError(f"'{word}' is not a chord; write one like C, F#m7 or G7/B")
            root, bass = (pitch_of(f"{name.lower()}0") for name in (match[1], match[3] or match[1]))
            tones = tuple((root + interval) % 12 for interval in QUALITIES[match[2]])
            chords.append(Chord(word, step, bass % 12, tones))
            step += Fraction(match[4]) if match[4] else Fraction(bar_steps, len(words))
        check_bar(index, bar, step - index * bar_steps, bar_steps)
    return chords


def lead_voices(chords: list[Chord], centre: int) -> list[list[int]]:
    """For each chord, the inversion that moves least from the last and stays near `centre`."""
    voicings: list[list[int]] = []
    for chord in chords:
        tones = chord.tones[-MAX_VOICES:]
        inversions = [
            [pitch for pitch in range(lowest, lowest + 12) if pitch % 12 in tones]
            for lowest in range(centre - 10, centre + 2)
        ]
        last = voicings[-1] if voicings else [centre]
        voicings.append(min(inversions, key=lambda voices: _effort(voices, last, centre)))
    return voicings


def _effort(voices: list[int], last: list[int], centre: int) -> float:
    movement = sum(min(abs(pitch - old) for old in last) for pitch in voices)
    movement += abs(voices[-1] - last[-1]) + abs(voices[0] - last[0])
    drift = abs(sum(voices) / len(voices) - centre)
    rubs = sum(upper - lower == 1 for lower, upper in pairwise(voices))
    return movement / 2 + drift + SEMITONE_RUB_COST * rubs


def pitches_named(
    name: str, chord: Chord, following: Chord, voices: list[int], centre: int
) -> list[int]:
    """The pitches that one name in a line stands for, over this chord."""
    if name == "X":
        return voices
    if name.isdigit():
        octave, voice = divmod(int(name) - 1, len(voices))
        return [voices[voice] + 12 * octave]
    if match := DEGREE.fullmatch(name):
        bass = _at_or_above(centre - 5, (following if match[1] == "N" else chord).bass)
        tone = {"T": chord.tones[1], "F": chord.tones[2]}.get(match[1], bass)
        return [_at_or_above(bass, tone) + int(match[2] or 0)]
    return [pitch_of(name)]


def _at_or_above(lowest: int, tone: int) -> int:
    return lowest + (tone - lowest) % 12
