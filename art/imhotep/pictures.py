"""Every picture of Imhotep's Revenge."""

from collections.abc import Iterator

from art.build.declare import Declaration
from art.imhotep import (
    blocks,
    dangers,
    editor,
    effects,
    hero,
    interface,
    levels,
    portraits,
    tableaux,
    things,
    tileset,
    trial_tableaux,
    tutors,
)
from art.imhotep.scenery import stamps


def pictures() -> Iterator[Declaration]:
    for module in tileset, stamps, hero, tutors, portraits, blocks, dangers, things:
        yield from module.pictures()
    for module in effects, interface, levels, tableaux, trial_tableaux, editor:
        yield from module.pictures()
