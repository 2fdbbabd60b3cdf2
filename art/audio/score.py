"""What a composer writes (parts, sections, a track), and the timed notes that it comes to."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from art.audio.harmony import Chord, lead_voices, pitches_named, read_chords
from art.audio.notation import Mark, NotationError, bars_of, pitch_of, read_notes, read_strokes
from art.audio.waves import Wave

HELD_FRACTION = 0.95
SHORT_FRACTION = 0.45


@dataclass(frozen=True)
class Tone:
    """What an instrument is asked for. The wave that it returns may ring on past `held_s`."""

    hz: float
    held_s: float
    velocity: float = 0.8
    slide_from_hz: float | None = None


Instrument = Callable[[Tone], Wave]


@dataclass(frozen=True)
class Drum:
    """An instrument without pitch, whose lines are grids of strokes."""

    strike: Callable[[float], Wave]
    """The sound of one stroke, given its velocity."""


@dataclass(frozen=True)
class Part:
    """One player: an instrument, and its place in the mix."""

    instrument: Instrument | Drum
    level_db: float = 0
    """Measured loudness while it plays, against the other parts; the tune is usually 0."""
    pan: float = 0
    """From -1 (left) to 1 (right)."""
    reverb: float = 0.25
    centre: str = "c4"
    """Where the notes taken from chords lie; about `c2` for a bass."""
    transpose: int = 0
    strum_s: float = 0
    """The delay from each note of a chord to the next."""
    width: float = 0
    """Up to 1: spreads the part across both sides, as suits a pad."""
    echo_steps: float = 0
    drive: float = 0
    """Plays the whole part through a guitar amplifier: 3 is a crunch and 20 a scream."""


class Section:
    """Some bars of chords, and a line for each part that plays. A shorter line repeats."""

    def __init__(self, chords: str, **lines: str) -> None:
        self.chords = chords
        self.lines = lines

    def but(self, **lines: str) -> "Section":
        """This section with some lines added, replaced or, given as "", left out."""
        kept = {part: line for part, line in (self.lines | lines).items() if line}
        return Section(self.chords, **kept)


@dataclass(frozen=True)
class Track:
    """A piece of music: its tempo, its players and its sections in order."""

    bpm: float
    parts: Mapping[str, Part]
    form: Sequence[Section]
    beats: int = 4
    steps_per_beat: int = 2
    swing: float = 0.5
    """The fraction of each pair of steps that the first takes: 0.5 is straight, 0.67 a shuffle."""
    room_s: float = 1.6

    @property
    def bar_steps(self) -> int:
        return self.beats * self.steps_per_beat

    @property
    def step_s(self) -> float:
        return 60 / self.bpm / self.steps_per_beat

    @property
    def bars(self) -> int:
        return sum(len(bars_of(section.chords)) for section in self.form)

    @property
    def length_s(self) -> float:
        return self.bars * self.bar_steps * self.step_s

    def time_s(self, step: Fraction) -> float:
        """When a step falls. Triplets are even already, so they are not swung."""
        if step.denominator % 3 == 0:
            return float(step) * self.step_s
        pairs, rest = divmod(float(step), 2)
        swung = min(rest, 1) * self.swing + max(rest - 1, 0) * (1 - self.swing)
        return 2 * (pairs + swung) * self.step_s


@dataclass(frozen=True)
class Note:
    """One note of a part, as it is played."""

    start_s: float
    held_s: float
    pitch: int
    """0 for a drum."""
    velocity: float
    slide_from: int | None
    bar: int
    chord: Chord


def perform(track: Track) -> dict[str, list[Note]]:
    """Every note of each part that plays, in time order."""
    chords: list[Chord] = []
    marks: dict[str, list[Mark]] = {}
    start = 0
    for number, section in enumerate(track.form, 1):
        name = "chords"
        try:
            bars = bars_of(section.chords)
            read = read_chords(bars, track.bar_steps)
            chords += [replace(chord, step=start + chord.step) for chord in read]
            for name, line in section.lines.items():
                written = _read_line(track, name, line, len(bars))
                marks.setdefault(name, []).extend(replace(m, step=start + m.step) for m in written)
        except NotationError as error:
            raise NotationError(f"section {number}, {name}: {error}") from None
        start += len(bars) * track.bar_steps
    return {
        name: list(_notes(track, part, marks[name], chords))
        for name, part in track.parts.items()
        if marks.get(name)
    }


def _read_line(track: Track, name: str, line: str, bar_count: int) -> list[Mark]:
    if name not in track.parts:
        raise NotationError("the track has no such part")
    bars = bars_of(line)
    if bar_count % len(bars):
        raise NotationError(f"{len(bars)} bars do not fill the section's {bar_count}")
    read = read_strokes if isinstance(track.parts[name].instrument, Drum) else read_notes
    return read(bars * (bar_count // len(bars)), track.bar_steps)


def _notes(track: Track, part: Part, marks: list[Mark], chords: list[Chord]) -> Iterator[Note]:
    centre = pitch_of(part.centre)
    voicings = lead_voices(chords, centre)
    last_pitch = None
    for mark in marks:
        index = bisect_right(chords, mark.step, key=lambda chord: chord.step) - 1
        chord, following = chords[index], chords[(index + 1) % len(chords)]
        pitches = [
            pitch + part.transpose
            for name in mark.names
            for pitch in pitches_named(name, chord, following, voicings[index], centre)
        ] or [0]
        start_s = track.time_s(mark.step)
        held_s = track.time_s(mark.step + mark.steps) - start_s
        held_s *= SHORT_FRACTION if mark.short else HELD_FRACTION
        slide = last_pitch - pitches[0] if mark.slides and last_pitch else 0
        for order, pitch in enumerate(pitches):
            yield Note(
                start_s=start_s + order * part.strum_s,
                held_s=round(held_s, 3),
                pitch=pitch,
                velocity=mark.velocity,
                slide_from=pitch + slide if slide else None,
                bar=mark.step // track.bar_steps + 1,
                chord=chord,
            )
        last_pitch = pitches[0]
