"""The shell's pictures."""

from collections.abc import Iterator

from art.build.declare import Declaration, grouped
from art.shell import editor, effects, icons, launcher, touch, trophies, widgets


def pictures() -> Iterator[Declaration]:
    for subject in (widgets, icons, touch, effects, launcher):
        yield from subject.pictures()
    yield from grouped("trophies", trophies.pictures())
    yield from grouped("editor", editor.pictures())
