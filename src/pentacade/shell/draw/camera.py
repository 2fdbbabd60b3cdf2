"""A camera that follows the player smoothly and never shows what is outside the map."""

from dataclasses import dataclass, field

from pentacade.shell.draw.geometry import Rect, clamp, damp, lerp


@dataclass(slots=True)
class Camera:
    """The part of a map that is in view, in stage units. `x` and `y` are its centre."""

    width: float
    height: float
    bounds: Rect
    dead_zone: tuple[float, float] = (60, 110)
    """How far the player may stray, across and up or down, before the camera follows."""
    look_ahead: float = 150
    half_life_s: float = 0.15
    x: float = 0
    y: float = 0
    view: Rect = field(init=False)
    """As of the last `jump_to` or `follow`."""
    _aim_x: float = 0
    _aim_y: float = 0
    _lead: float = 0

    def __post_init__(self) -> None:
        self._move_to(self.x, self.y)

    def jump_to(self, x: float, y: float, facing: int = 0) -> None:
        """Look at a place at once, without gliding there."""
        self._aim_x, self._aim_y, self._lead = x, y, facing * self.look_ahead
        self._move_to(*self._goal())

    def follow(self, x: float, y: float, facing: int, elapsed_s: float) -> None:
        """Glide toward the player. `facing` (-1, 0 or 1) is the side to look ahead on."""
        across, down = self.dead_zone
        self._aim_x = clamp(self._aim_x, x - across, x + across)
        self._aim_y = clamp(self._aim_y, y - down, y + down)
        # The lead swings slowly, or every small turn would jerk the view.
        self._lead = damp(self._lead, facing * self.look_ahead, self.half_life_s * 4, elapsed_s)
        goal_x, goal_y = self._goal()
        to_go = damp(1, 0, self.half_life_s, elapsed_s)
        self._move_to(lerp(goal_x, self.x, to_go), lerp(goal_y, self.y, to_go))

    def _move_to(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        self.view = Rect.around(x, y, self.width, self.height)

    def _goal(self) -> tuple[float, float]:
        """Where to look. A map smaller than the view is shown in its middle."""
        bounds = self.bounds
        slack_x = max(bounds.width - self.width, 0) / 2
        slack_y = max(bounds.height - self.height, 0) / 2
        return (
            clamp(self._aim_x + self._lead, bounds.centre_x - slack_x, bounds.centre_x + slack_x),
            clamp(self._aim_y, bounds.centre_y - slack_y, bounds.centre_y + slack_y),
        )
