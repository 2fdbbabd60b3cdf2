"""The box that a screen lays itself out in, and where it falls on the display."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from pentacade.shell.draw.geometry import Rect
from pentacade.shell.host.environment import Display

LONG_SIDE, SHORT_SIDE = 1600, 900

TOUCH_SIZE = 76
"""On a fluid stage, a widget this large is large enough for a finger."""
_FINGER_CSS_PX = 44
_MIN_SHORT_SIDE = 540
_LOW_HEIGHT = 720


@dataclass(frozen=True)
class Stage:
    """A screen's coordinate system: its size in units, and where that falls on the display."""

    width: float
    height: float
    scale: float
    """Device pixels per unit."""
    left_px: int
    top_px: int
    display: Display

    @classmethod
    def fixed(cls, display: Display, width: float, height: float) -> "Stage":
        """A stage of exactly this size, centred clear of notches and scaled to fit."""
        safe = _safe_px(display)
        scale = min(safe.width / width, safe.height / height)
        left, top = safe.centre_x - width * scale / 2, safe.centre_y - height * scale / 2
        return cls(width, height, scale, round(left), round(top), display)

    @classmethod
    @lru_cache(maxsize=1)
    def fluid(cls, display: Display) -> "Stage":
        """A stage that fills all of the display that is clear of notches.

        It is 1600×900 units or more, but fewer on a phone, so that widgets suit fingers.
        """
        safe = _safe_px(display)
        short_px, long_px = sorted((safe.width, safe.height))
        for_fingers = display.density * _FINGER_CSS_PX / TOUCH_SIZE
        scale = max(
            min(long_px / LONG_SIDE, short_px / SHORT_SIDE),
            min(for_fingers, short_px / _MIN_SHORT_SIDE),
        )
        left, top = round(safe.left), round(safe.top)
        return cls(safe.width / scale, safe.height / scale, scale, left, top, display)

    def __hash__(self) -> int:
        return hash(self.key)

    @cached_property
    def key(self) -> str:
        """Tells a display's stages apart. Unlike a stage, text keeps its hash."""
        return f"{self.width} {self.height} {self.scale} {self.left_px} {self.top_px}"

    @cached_property
    def box(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @cached_property
    def window(self) -> Rect:
        """The whole display in this stage's units, for backdrops that reach every edge."""
        size = self.display.width_px / self.scale, self.display.height_px / self.scale
        return Rect(*self.from_pixels(0, 0), *size)

    @cached_property
    def portrait(self) -> bool:
        return self.display.height_px > self.display.width_px

    @property
    def is_low(self) -> bool:
        """Whether height is scarce, as on a phone that is held sideways."""
        return self.height < _LOW_HEIGHT

    def from_pixels(self, x_px: float, y_px: float) -> tuple[float, float]:
        return (x_px - self.left_px) / self.scale, (y_px - self.top_px) / self.scale

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        return self.left_px + x * self.scale, self.top_px + y * self.scale


def _safe_px(display: Display) -> Rect:
    left, top, right, bottom = display.insets_px
    width, height = display.width_px - left - right, display.height_px - top - bottom
    return Rect(left, top, max(width, 1), max(height, 1))
