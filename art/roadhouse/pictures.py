"""Every picture that Roadhouse loads."""

from collections.abc import Iterator
from dataclasses import replace

from art.build.declare import Sprite, grouped
from art.roadhouse import fixtures, furniture, interface, marks, rooms, signs
from art.roadhouse.people import cast, looks
from art.roadhouse.tour import groups


def pictures() -> Iterator[Sprite]:
    for module in cast, furniture, fixtures, rooms, signs, marks, interface:
        yield from (replace(each, group=_group_of(each.name)) for each in module.pictures())
    yield from grouped("looks", looks.pictures())
    yield from groups.pictures()


def _group_of(name: str) -> str:
    """What the title and the first night do not show is loaded only when it is needed."""
    match name.split("/"):
        case ["room", room, _part] if room != "saloon":
            return room
        case ["dee", *_parts]:
            return "dee"
        case [who, *_parts] if who.startswith("regular-"):
            return "regulars"
        case [who, *_parts] if who.startswith("band"):
            return "stage"
    return ""
