"""Every picture of Imhotep's Revenge."""

from collections.abc import Iterator

from art.build.declare import Declaration
from art.imhotep import dangers, tileset
from art.imhotep.scenery import stamps


def pictures() -> Iterator[Declaration]:
    for module in tileset, stamps, dangers:
        yield from module.pictures()
