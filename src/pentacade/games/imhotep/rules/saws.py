"""Saws: still, or running to and fro on a track until a block turns them back."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import HALF_TILE, Track, centre_of
from pentacade.sim.platformer.body import Body
from pentacade.sim.platformer.grid import SOLID, TILE, feet_in
from pentacade.sim.snapshot import SHARED
from pentacade.sim.units import clamp, sign
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.imhotep.rules.world import ImhotepWorld

SAW_RADIUS = TILE * 15 // 32
"""The reach of the blade. Among blocks a saw takes up a whole tile."""


@dataclass(slots=True)
class Saw:
    """A circular saw on its track."""

    id: int
    track: Track = field(metadata=SHARED)
    x: int
    """Its centre."""
    y: int
    way: int = 1
    """1 while it heads for the last cell of its track, and -1 on the way back."""
    jammed: bool = False
    """It has no room to move either way."""

    def clone(self) -> "Saw":
        return Saw(self.id, self.track, self.x, self.y, self.way, self.jammed)

    def cuts(self, body: Body) -> bool:
        across = abs(self.x - body.x) - body.half_width
        if across >= SAW_RADIUS:
            return False
        down = self.y - clamp(self.y, body.y - body.height, body.y)
        return max(across, 0) ** 2 + down**2 < SAW_RADIUS**2

    def step(self, world: "ImhotepWorld", events: list[Event]) -> None:
        track = self.track
        if track.first == track.last:
            return
        if self._advance(world):
            self.jammed = False
            return
        block = self._block_ahead(world)
        self.way = -self.way
        if block:
            world.stock.note_use(block.family)
        was_jammed, self.jammed = self.jammed, not self._advance(world)
        if not was_jammed:
            events.append(
                Event(EventKind.SAW_TURNED if block else EventKind.SAW_REVERSED, self.x, self.y)
            )

    def _heading(self) -> tuple[int, int, int]:
        """Its direction across and down, and the distance to the end of the track."""
        x, y = centre_of(self.track.last if self.way > 0 else self.track.first)
        return sign(x - self.x), sign(y - self.y), abs(x - self.x) + abs(y - self.y)

    def _advance(self, world: "ImhotepWorld") -> bool:
        """Move along the track as far as there is room, and return whether it moved."""
        across, down, room = self._heading()
        room = min(room, self.track.speed)
        reach = HALF_TILE + room
        if across > 0 or down > 0:
            reach -= 1  # its right and lower edges belong to the next cell
        column, row = (self.x + across * reach) // TILE, (self.y + down * reach) // TILE
        obstacles = world.hero.solids
        if world.grid.at(column, row) & SOLID:
            obstacles += (feet_in((column, row)),)
        for x, foot_y in obstacles:
            y = foot_y - HALF_TILE
            gap = (x - self.x) * across + (y - self.y) * down - TILE
            if gap >= 0 and abs((x - self.x) * down + (y - self.y) * across) < TILE:
                room = min(room, gap)
        self.x += across * room
        self.y += down * room
        return room > 0

    def _block_ahead(self, world: "ImhotepWorld") -> Block | None:
        across, down, _room = self._heading()
        x, y = self.x + across, self.y + HALF_TILE + down
        return next((block for block in world.blocks if block.overlaps(x, y)), None)
