"""Sorts the tour's pictures into a group for each bar, and one for what they share."""

from collections.abc import Iterator

from art.build.declare import Sprite, grouped
from art.roadhouse.rooms import room_pictures
from art.roadhouse.tour import bosses, decor, emblems, fixtures, tiles
from pentacade.games.roadhouse.rules.tour.bars import BARS


def pictures() -> Iterator[Sprite]:
    for module in emblems, fixtures, tiles:
        yield from grouped("tour", module.pictures())
    for bar in BARS:
        own = [*room_pictures(bar.id, decor.DECOR[bar.id]), emblems.name_sign(bar.id)]
        if bar.night.boss:
            own += bosses.pictures(bar.night.boss)
        yield from grouped(f"bar-{bar.id}", own)
