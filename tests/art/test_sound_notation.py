from itertools import pairwise

import pytest

from art.audio.instruments import drums, keys
from art.audio.notation import NotationError, pitch_of
from art.audio.score import Part, Section, Track, perform

PARTS = {"tune": Part(keys.piano), "bass": Part(keys.piano, centre="c2"), "hat": Part(drums.hat)}


def play(chords="C", swing=0.5, **line):
    """The notes of one line, at a second for each step."""
    [notes] = perform(Track(30, PARTS, [Section(chords, **line)], swing=swing)).values()
    return notes


def pitches(names):
    return [pitch_of(name) for name in names.split()]


def test_notes_have_pitch_time_and_velocity():
    notes = play(tune="c4:2! . f#4 bb3+a4:4?")
    assert [(note.pitch, note.start_s) for note in notes] == [(60, 0), (66, 3), (58, 4), (69, 4)]
    assert notes[0].velocity > notes[1].velocity > notes[2].velocity


def test_a_tie_holds_a_note_over_the_bar_line():
    [note] = play("C | C", tune=".:6 c4:2 | -:2 .:6")
    assert note.held_s == pytest.approx(4, rel=0.1)


def test_a_slide_starts_from_the_note_before():
    assert [note.slide_from for note in play(tune="c4:4 ~e4:4")] == [None, 60]


def test_swing_delays_offbeats_and_leaves_triplets_even():
    notes = play(tune="c4 c4 c4:2/3 c4:2/3 c4:2/3 c4:4", swing=0.6)
    assert [note.start_s for note in notes] == pytest.approx([0, 1.2, 2, 8 / 3, 10 / 3, 4])


def test_a_short_line_repeats_and_follows_the_chords():
    notes = play("C | Am | G/B | %", bass="R:2 T:2 F:2 N-1:2")
    assert [note.pitch for note in notes[:12]] == pitches("c2 e2 g2 g#1 a1 c2 e2 a#1 b1 b1 d2 a#1")


def test_voices_move_by_small_steps():
    voices = [note.pitch for note in play("C | F | G | C", tune="X:8")]
    chords = [voices[start : start + 3] for start in range(0, 12, 3)]
    assert {pitch % 12 for pitch in chords[1]} == {5, 9, 0}
    assert all(abs(a - b) <= 3 for pair in pairwise(chords) for a, b in zip(*pair, strict=True))


def test_a_drum_bar_may_be_written_finer_or_left_empty():
    notes = play("C | C | C", hat="X...x... | . | .o...... ........")
    assert [note.start_s for note in notes] == [0, 4, 16.5]


@pytest.mark.parametrize(
    ("chords", "line", "complaint"),
    [
        ("C | C", {"tune": "c4:8 | c4:7"}, r"section 1, tune: bar 2 \(c4:7\) has 7 steps, not 8"),
        ("C", {"hat": "x.x.x.x"}, "has 7 steps, not 8"),
        ("C:4 G:2", {"tune": "c4:8"}, "chords: bar 1 .* has 6 steps"),
        ("C | C | C", {"tune": "c4:8 | c4:8"}, "2 bars do not fill the section's 3"),
        ("C", {"tune": "h4:8"}, "'h4' is not a note"),
        ("Cwhat", {"tune": "c4:8"}, "'Cwhat' is not a chord"),
        ("C", {"tune": ".:4 -:4"}, "a tie with no note"),
        ("C", {"hat": "x.x.y.x."}, "has 'y'"),
        ("C", {"kazoo": "c4:8"}, "kazoo: the track has no such part"),
    ],
)
def test_a_slip_of_the_pen_is_named(chords, line, complaint):
    with pytest.raises(NotationError, match=complaint):
        play(chords, **line)
