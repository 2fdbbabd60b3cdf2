"""Where an earlier run was at each moment. It needs only the track, so it outlives rule changes."""

from typing import NamedTuple

from pentacade.shell.draw.geometry import lerp
from pentacade.sim.replay import Track

GHOST_ALPHA = 0.4


class GhostPose(NamedTuple):
    """Place and speed a tick, in the world's own units, as `player_position` gives them."""

    x: float
    y: float
    speed_x: float
    speed_y: float
    facing: int
    alpha: float


class Ghost:
    """An earlier run's track, read back as poses."""

    def __init__(self, track: Track) -> None:
        self._track = track
        self._facing = 1

    def at(self, ticks: float, teleport_distance: float) -> GhostPose | None:
        """The pose at a time, or None once its run is over. It does not glide over a teleport."""
        track = self._track
        whole, fraction = divmod(max(ticks, 0) / track.every_ticks, 1)
        sample, left = int(whole), len(track.x) - 1 - int(whole)
        if left < 1:
            return None
        (x, next_x), (y, next_y) = track.x[sample : sample + 2], track.y[sample : sample + 2]
        if max(abs(next_x - x), abs(next_y - y)) > teleport_distance:
            next_x, next_y = x, y
        if next_x != x:
            self._facing = 1 if next_x > x else -1
        speed = (next_x - x) / track.every_ticks, (next_y - y) / track.every_ticks
        alpha = GHOST_ALPHA * min((left - fraction) / 3, 1)
        return GhostPose(
            lerp(x, next_x, fraction), lerp(y, next_y, fraction), *speed, self._facing, alpha
        )
