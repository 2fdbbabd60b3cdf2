"""Every picture that Roadhouse loads."""

from collections.abc import Iterator

from art.build.declare import Picture
from art.roadhouse import fixtures, furniture, interface, marks, rooms, signs
from art.roadhouse.people import cast


def pictures() -> Iterator[Picture]:
    for module in cast, furniture, fixtures, rooms, signs, marks, interface:
        yield from module.pictures()
