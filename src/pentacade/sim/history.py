"""The earlier states of a run, for a game that lets the player rewind."""

from collections import deque
from collections.abc import Iterator
from typing import Generic, NamedTuple

from pentacade.sim.input import Input
from pentacade.sim.run import Run, W

MAX_FAR_COPIES, MAX_NEAR_COPIES = 256, 128
_NEAR_GAP_TICKS = 8
_FIRST_FAR_GAP_TICKS = 64


class _Copy(NamedTuple, Generic[W]):
    ticks: int
    world: W


class History(Generic[W]):
    """Copies of a run's world. Any other tick is found by playing on from the copy before it.

    Memory is bounded. The latest copies lie close together, and those that span the whole run
    are thinned out as it grows.
    """

    def __init__(self, run: Run[W], first: W) -> None:
        """`first` is a world as the run began. The run itself may be well on by now."""
        self._run = run
        self._far = [_Copy(0, first)]
        self._far_gap_ticks = _FIRST_FAR_GAP_TICKS
        self._near = deque[_Copy[W]](maxlen=MAX_NEAR_COPIES)

    def __len__(self) -> int:
        return len(self._far) + len(self._near)

    def note(self) -> None:
        """Keep a copy if one is due. Call it after every tick, or a rewind is slower."""
        self._keep(self._run.ticks, self._run.world)

    def world_at(self, ticks: int) -> W:
        """A new copy of the world as it was after this many ticks."""
        latest = (
            next((copy for copy in reversed(copies) if copy.ticks <= ticks), self._far[0])
            for copies in (self._near, self._far)
        )
        first_tick, kept = max(latest, key=lambda copy: copy.ticks)
        world = kept.clone()
        for tick, given in enumerate(self._inputs(first_tick, ticks), first_tick + 1):
            world.step(given)
            self._keep(tick, world)
        return world

    def go_back_to(self, ticks: int) -> W:
        """Shorten the run's record to this many ticks, and return the world of that moment.

        The caller puts that state into the run's own world, which views hold on to.
        """
        for copies in self._near, self._far:
            while copies and copies[-1].ticks > ticks:
                copies.pop()
        self._run.shorten(ticks)
        return self.world_at(ticks)

    def _keep(self, ticks: int, world: W) -> None:
        if ticks % _NEAR_GAP_TICKS or (self._near and ticks <= self._near[-1].ticks):
            return
        copy = _Copy(ticks, world.clone())
        self._near.append(copy)
        if ticks >= self._far[-1].ticks + self._far_gap_ticks:
            self._far.append(copy)
        if len(self._far) > MAX_FAR_COPIES:
            del self._far[1::2]
            self._far_gap_ticks *= 2

    def _inputs(self, first_tick: int, last_tick: int) -> Iterator[Input]:
        """The inputs that led from one count of ticks to a later one."""
        spans, start = self._run.spans, self._run.ticks
        place = len(spans)
        while start > first_tick:
            place -= 1
            start -= spans[place].ticks
        for tick in range(first_tick, last_tick):
            if tick == start + spans[place].ticks:
                place, start = place + 1, tick
            yield spans[place].first if tick == start else spans[place].rest
