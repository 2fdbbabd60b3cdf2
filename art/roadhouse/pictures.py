"""Every picture that Roadhouse loads."""

from collections.abc import Iterator

from art.build.declare import Sprite
from art.roadhouse import fixtures, furniture, interface, marks, rooms, signs
from art.roadhouse.people import cast
from art.roadhouse.tour import groups


def pictures() -> Iterator[Sprite]:
    for module in cast, furniture, fixtures, rooms, signs, marks, interface:
        yield from module.pictures()
    yield from groups.pictures()
