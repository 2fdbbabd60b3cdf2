"""The errors that a user is meant to read, and how users' own words are made safe to show."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def one_line(text: str) -> str:
    """The text with a space for each control character, which would upset a terminal or a row."""
    return _CONTROL.sub(" ", text)


def printable(text: str) -> str:
    """As `one_line`, but it keeps its line breaks."""
    return "\n".join(map(one_line, text.split("\n")))


class InputError(Exception):
    """Something a user gave us is unusable. The message is one sentence: the cause and the fix."""


class UsageError(InputError):
    """What was asked for does not exist or makes no sense, whatever is in the files."""


@contextmanager
def writing(path: object) -> Iterator[None]:
    """Turns a failure to write at a path into an `InputError`."""
    try:
        yield
    except OSError as error:
        sentence = f"{path} cannot be written ({error.strerror}); choose another path."
        raise InputError(sentence) from None
