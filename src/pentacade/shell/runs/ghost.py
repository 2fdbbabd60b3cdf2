"""Where an earlier run was at each moment. It needs only the track, so it outlives rule changes."""

from typing import NamedTuple

from pentacade.shell.draw.geometry import lerp
from pentacade.sim.replay import Track

GHOST_ALPHA = 0.4


class Apparition(NamedTuple):
    """Place and speed a tick, in the world's own units, as `player_position` gives them."""

    x: float
    y: float
    speed_x: float
    speed_y: float
    facing: int
    alpha: float


class Ghost:
    def __init__(self, track: Track) -> None:
        self._track = track
        self._facing = 1

    def at(self, ticks: float, leap: float) -> Apparition | None:
        """None once its run is over. Further than `leap` between two samples is a teleport."""
        track = self._track
        whole, share = divmod(max(ticks, 0) / track.every_ticks, 1)
        sample, left = int(whole), len(track.x) - 1 - int(whole)
        if left < 1:
            return None
        (x, next_x), (y, next_y) = track.x[sample : sample + 2], track.y[sample : sample + 2]
        if max(abs(next_x - x), abs(next_y - y)) > leap:
            next_x, next_y = x, y
        if next_x != x:
            self._facing = 1 if next_x > x else -1
        speed = (next_x - x) / track.every_ticks, (next_y - y) / track.every_ticks
        alpha = GHOST_ALPHA * min((left - share) / 3, 1)
        return Apparition(
            lerp(x, next_x, share), lerp(y, next_y, share), *speed, self._facing, alpha
        )
