"""Finds what is in view among things that stay put, in a time that a longer map does not change."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from pentacade.shell.draw.geometry import Point, Rect

T = TypeVar("T")


class CullingIndex(Generic[T]):
    """Things that never move, sorted so that those in view are found quickly."""

    def __init__(self, things: Iterable[T], place_of: Callable[[T], Point]) -> None:
        placed = ((thing, *place_of(thing)) for thing in things)
        self._placed = sorted(placed, key=lambda each: each[1])
        self._xs = [x for _thing, x, _y in self._placed]

    def within(self, view: Rect) -> list[tuple[T, float, float]]:
        """Each thing that the view holds, with its place, from left to right."""
        if not self._xs:
            return []
        left, top, width, height = view
        first, last = bisect_left(self._xs, left), bisect_left(self._xs, left + width)
        bottom = top + height
        return [each for each in self._placed[first:last] if top <= each[2] < bottom]
