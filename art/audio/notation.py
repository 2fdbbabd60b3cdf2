"""Reads lines of notes and grids of drum strokes, and checks that every bar adds up."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
ACCENTED, PLAIN, SOFT = 1.0, 0.8, 0.55
STROKES = {"X": ACCENTED, "x": 0.72, "o": 0.4}

PITCH = re.compile(r"([a-g])([#b]?)(\d)")
WORD = re.compile(r"(~?)([^:!?'~]+)(?::(\d*\.?\d+|\d+/[1-9]\d*))?([!?']*)")


class NotationError(ValueError):
    """A score cannot be played as written. The message says where and why."""


@dataclass(frozen=True)
class Mark:
    """One written note, timed in steps from the start of its line."""

    step: Fraction
    steps: Fraction
    names: tuple[str, ...] = ()
    velocity: float = PLAIN
    short: bool = False
    slides: bool = False


def pitch_of(name: str) -> int:
    """The MIDI pitch of a name such as `c4`, `f#5` or `bb2`."""
    match = PITCH.fullmatch(name)
    if not match:
        raise NotationError(f"'{name}' is not a note; write one like c4, f#5 or bb2")
    letter, accidental, octave = match.groups()
    return LETTERS[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) + 1)


def bars_of(line: str) -> list[str]:
    """The text of each bar, with `%` replaced by the bar before. A new line is a bar line too."""
    bars: list[str] = []
    for bar in filter(None, map(str.strip, re.split(r"[|\n]", line))):
        bars.append(bars[-1] if bar == "%" and bars else bar)
    if not bars:
        raise NotationError("the line is empty; write at least one bar")
    return bars


def _mark(word: str, step: Fraction) -> Mark:
    match = WORD.fullmatch(word)
    if not match:
        raise NotationError(f"cannot read '{word}'; write a note like ~c4:2!")
    slide, names, steps, signs = match.groups()
    velocity = ACCENTED if "!" in signs else SOFT if "?" in signs else PLAIN
    return Mark(
        step, Fraction(steps or 1), tuple(names.split("+")), velocity, "'" in signs, bool(slide)
    )


def read_notes(bars: list[str], bar_steps: int) -> list[Mark]:
    marks: list[Mark] = []
    step = Fraction(0)
    for index, bar in enumerate(bars):
        for word in bar.split():
            mark = _mark(word, step)
            if mark.names == ("-",):
                if not marks or marks[-1].step + marks[-1].steps != step:
                    raise NotationError(f"bar {index + 1} has a tie with no note before it")
                marks[-1] = replace(marks[-1], steps=marks[-1].steps + mark.steps)
            elif mark.names != (".",):
                marks.append(mark)
            step += mark.steps
        check_bar(index, bar, step - index * bar_steps, bar_steps)
    return marks


def read_strokes(bars: list[str], bar_steps: int) -> list[Mark]:
    """A bar of drumming has one sign for each step, or two or three for finer strokes."""
    marks = []
    for index, bar in enumerate(bars):
        signs = bar.replace(" ", "")
        if unknown := set(signs) - {".", *STROKES}:
            raise NotationError(f"bar {index + 1} has '{min(unknown)}'; drum with X, x, o and .")
        if signs != "." and len(signs) % bar_steps:
            check_bar(index, bar, Fraction(len(signs)), bar_steps)
        steps = Fraction(bar_steps, len(signs))
        marks += [
            Mark(index * bar_steps + place * steps, steps, velocity=STROKES[sign])
            for place, sign in enumerate(signs)
            if sign != "."
        ]
    return marks


def check_bar(index: int, bar: str, steps: Fraction, bar_steps: int) -> None:
    if steps != bar_steps:
        raise NotationError(f"bar {index + 1} ({bar}) has {steps} steps, not {bar_steps}")
