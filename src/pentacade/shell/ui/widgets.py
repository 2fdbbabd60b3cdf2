"""The parts of a menu. They hold no state: a menu builds them anew from its data every frame."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.ui.theme import Theme

_PADDING = 28
_ICON_ROOM = 50
_MIN_SCALE_BESIDE_ICON = 0.76
"""A label that would have to be smaller takes its icon's room."""
_BAR_HEIGHT = 22
_DISABLED_ALPHA = 0.3


class Look(NamedTuple):
    """How a widget should appear just now."""

    theme: Theme
    focused: bool
    lift: float
    """Eases to 1 when it gains the focus, and back to 0."""
    down: bool

    @property
    def ink(self) -> int:
        return self.theme.focus_text if self.focused else self.theme.button_text


@dataclass
class Widget:
    """One part of a menu. Its actions give the sound to play, or None if nothing happened."""

    label: str
    _: KW_ONLY
    box: Rect = field(default_factory=Rect)
    enabled: bool = True
    scrolls: bool = False
    """It moves with the menu's scrolling part."""
    repeats: bool = False
    """Held down, it is pressed again and again."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def press(self) -> str | None:
        return None

    def click(self, x: float) -> str | None:
        return self.press()

    def drag(self, x: float) -> str | None:
        return None

    def nudge(self, step: int) -> str | None:
        """Left or right, for a widget that has a value to change."""
        return None

    @property
    def takes_sideways(self) -> bool:
        return type(self).nudge is not Widget.nudge

    def draw_plate(self, canvas: Canvas, look: Look) -> None:
        name = "ui/button-down" if look.down else "ui/button-focus" if look.focused else "ui/button"
        canvas.panel(name, self.box.grown(-1 if look.down else 3 * look.lift))

    def draw_row(self, canvas: Canvas, look: Look, value_width: float) -> Rect:
        """Draw a plate with the label at its left, and give the box left for a value."""
        self.draw_plate(canvas, look)
        inner = self.box.grown(-_PADDING, 0)
        style, width = look.theme.body(colour=look.ink), inner.width - value_width - 16
        canvas.text(self.label, inner.left, inner.y - 3, style, LEFT, width=width)
        return self.value_box(value_width)

    def value_box(self, width: float) -> Rect:
        return self.box._replace(left=self.box.right - _PADDING - width, width=width).moved(0, -2)


@dataclass
class Button(Widget):
    """A label, with an icon if given, that does one thing."""

    on_press: Callable[[], object]
    icon: str = ""
    sound: str = "ui/confirm"
    _: KW_ONLY
    short_label: str = ""
    """Shown where the label would have to be much smaller, or cut."""

    def press(self) -> str | None:
        self.on_press()
        return self.sound

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.enabled:
            self.draw_plate(canvas, look)
        else:  # the focus only swells it
            with canvas.faded(_DISABLED_ALPHA):
                self.draw_plate(canvas, look._replace(focused=False, down=False))
        box, style = self.box, look.theme.body(1.1, look.ink if self.enabled else look.theme.quiet)
        y = box.y + (1 if look.down else -3)
        icon_room = _ICON_ROOM if self.icon else 0
        room = box.width - _PADDING - icon_room
        if self.icon and room < box.height:  # a square button shows only its icon
            canvas.sprite(self.icon, box.x, y, tint=style.colour)
            return
        label, width = self.label, canvas.text_width(self.label, style)
        if self.short_label and width * _MIN_SCALE_BESIDE_ICON > box.width - _PADDING:
            label, width = self.short_label, canvas.text_width(self.short_label, style)
        if width * _MIN_SCALE_BESIDE_ICON > room:
            icon_room, room = 0, box.width - _PADDING
        if icon_room:
            left = box.x - (min(width, room) + icon_room) / 2
            canvas.sprite(self.icon, left + 18, y, 0.85, tint=style.colour)
        canvas.text(label, box.x + icon_room / 2, y, style, width=room)


@dataclass
class Card(Button):
    """A button that draws itself: a poster, a level, a key cap."""

    _: KW_ONLY
    paint: Callable[[Canvas, Rect, Look], None]

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas, self.box, look)


@dataclass
class Switch(Widget):
    """A row that is on or off."""

    on: bool
    on_change: Callable[[bool], object]

    def press(self) -> str | None:
        self.on_change(not self.on)
        return "ui/toggle"

    def nudge(self, step: int) -> str | None:
        return self.press() if self.on != (step > 0) else "ui/refuse"

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = self.draw_row(canvas, look, 84)
        canvas.sprite("ui/switch-on" if self.on else "ui/switch-off", box.x, box.y)


@dataclass
class Slider(Widget):
    """A row with a whole number between two limits."""

    value: int
    limits: tuple[int, int]
    on_change: Callable[[int], object]

    def nudge(self, step: int) -> str | None:
        return self._set(self.value + step) or "ui/refuse"

    def click(self, x: float) -> str | None:
        return self.drag(x) if x > self._track.left - _PADDING else None

    def drag(self, x: float) -> str | None:
        low, high = self.limits
        return self._set(round(low + (high - low) * (x - self._track.left) / self._track.width))

    def draw(self, canvas: Canvas, look: Look) -> None:
        low, high = self.limits
        track, fraction = self._track, (self.value - low) / (high - low)
        self.draw_row(canvas, look, track.width + 24)
        draw_bar(canvas, track, fraction, 0xFFFAF0 if look.focused else look.theme.accent)
        canvas.sprite("ui/knob", track.left + track.width * fraction, track.y)

    @property
    def _track(self) -> Rect:
        box = self.value_box(self.box.width * 0.42)
        return Rect(box.left, box.y - _BAR_HEIGHT / 2, box.width - 10, _BAR_HEIGHT)

    def _set(self, value: int) -> str | None:
        low, high = self.limits
        value = min(max(value, low), high)
        if value == self.value:
            return None
        self.on_change(value)
        return "ui/slide"


@dataclass
class Choice(Widget):
    """A row that steps through a few options."""

    options: Sequence[str]
    chosen: int
    on_change: Callable[[int], object]

    def press(self) -> str | None:
        return self.nudge(1)

    def click(self, x: float) -> str | None:
        box = self.value_box(self.box.width * 0.45)
        return self.nudge(-1 if abs(x - box.left) < _ICON_ROOM else 1)

    def nudge(self, step: int) -> str | None:
        self.on_change((self.chosen + step) % len(self.options))
        return "ui/toggle"

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = self.draw_row(canvas, look, self.box.width * 0.45)
        canvas.sprite("icon/left", box.left + 10, box.y, 0.7, tint=look.ink)
        canvas.sprite("icon/right", box.right - 10, box.y, 0.7, tint=look.ink)
        style = look.theme.body(colour=look.ink)
        canvas.text(self.options[self.chosen], box.x, box.y, style, width=box.width - 64)


def draw_bar(canvas: Canvas, box: Rect, fraction: float, colour: int) -> None:
    left, top, width, height = box
    filled = max(round(width * clamp(fraction)), height) if fraction > 0 else 0
    canvas.layer(_draw_filled_track, width, height, min(filled, width), colour, x=left, y=top)


def _draw_filled_track(
    canvas: Canvas, width: float, height: float, filled: float, colour: int
) -> None:
    canvas.panel("ui/track", Rect(0, 0, width, height))
    if filled:
        canvas.panel("ui/fill", Rect(0, 0, filled, height), tint=colour)
