"""Puts the parts of a line in the order that they are seen, as a browser does.

SDL_ttf shapes Hebrew and Arabic, but only a run in one direction at a time. This is as much of
Unicode's bidirectional algorithm as names inside a left-to-right line need.
"""

import re
from typing import NamedTuple
from unicodedata import bidirectional

_CLASSES = {"R": "R", "AL": "R", "L": "L", "EN": "0", "AN": "0", "NSM": "m", "CS": ",", "ES": ","}
_RIGHT_TO_LEFT = re.compile(r"R(?:[^L]*[R0])?m*")
_NUMBER_OR_WORDS = re.compile(r"0+(?:,0+)*|[^0]+")


class TextRun(NamedTuple):
    """A part of a line that is written in one direction."""

    text: str
    script: str = ""
    """`Hebr` or `Arab` if it runs from right to left, and otherwise empty."""


def runs_of(text: str) -> list[TextRun]:
    """The line's runs from left to right."""
    classes = "".join(_CLASSES.get(bidirectional(each), " ") for each in text)
    runs, done = [], 0
    for passage in _RIGHT_TO_LEFT.finditer(classes):
        runs.append(TextRun(text[done : passage.start()]))
        for part in reversed([*_NUMBER_OR_WORDS.finditer(classes, *passage.span())]):
            words = text[part.start() : part.end()]
            script = "Arab" if "AL" in map(bidirectional, words) else "Hebr"
            runs.append(TextRun(words, "" if part[0][0] == "0" else script))
        done = passage.end()
    return [run for run in (*runs, TextRun(text[done:])) if run.text]
