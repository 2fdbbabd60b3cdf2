"""A screen of widgets that works by keyboard, pad, mouse and touch."""

from dataclasses import dataclass

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, damp
from pentacade.shell.host import events
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.navigation import BACK, CONFIRM, STEPS, Repeat, neighbour, types_text
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.widgets import Button, Look, Widget

_DRAG_START = 16
_WHEEL_STEP = 90
_SCROLL_MARGIN = 8
_SPEED_HALF_LIFE_S, _GLIDE_HALF_LIFE_S = 0.03, 0.22
_SLOWEST_GLIDE = 60
"""In stage units a second."""
_POINTER = "pointer"
"""Stands for the mouse or a finger among the keys that are held."""


@dataclass(slots=True)
class _Grab:
    """A press that has not been let go yet."""

    start: events.Pointer
    widget: int | None
    scroll: float
    scrolling: bool = False
    dragging: bool = False
    has_repeated: bool = False
    speed: float = 0.0
    """How fast it has lately scrolled the list, in stage units a second."""


class Menu(Screen):
    """A screen with a focus. A subclass gives `widgets`, which are made anew on every frame."""

    input_delay_s = 0.0
    """How long it ignores presses at first, lest one meant for the game should choose for you."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = 0
        self.scroll_area: Rect | None = None
        """Where widgets that scroll are seen. `widgets()` sets it."""
        self._scroll = 0.0
        self._max_scroll = 0.0
        self._scroll_before = 0.0
        self._glide_speed = 0.0
        self._following = True
        self._lifts: dict[int, float] = {}
        self._grab: _Grab | None = None
        self._repeat = Repeat()

    def widgets(self) -> list[Widget]:
        """The widgets for the stage and the data as they are now, each with its box."""
        raise NotImplementedError

    def draw_back(self, canvas: Canvas) -> None:
        """All that is behind the widgets."""

    def back(self) -> None:
        """Esc, or the pad's B."""
        self.context.screens.pop()

    def corner_button(self, box: Rect) -> Button:
        """The square button that goes back."""
        return Button(_("Back"), self.back, "icon/back", "ui/back", box=box)

    def on_missed(self, x: float, y: float) -> None:
        """Called for a click or a tap that is on no widget."""

    def go_back(self) -> None:
        if self.age_s >= self.input_delay_s:
            self.context.audio.play("ui/back")
            self.back()

    def placed(self) -> list[Widget]:
        """The widgets where they are seen, after scrolling."""
        widgets = self.widgets()
        self.focus = max(min(self.focus, len(widgets) - 1), 0)
        if area := self.scroll_area:
            moving = [widget for widget in widgets if widget.scrolls]
            bottom = max((widget.box.bottom for widget in moving), default=area.bottom)
            self._max_scroll = max(round(bottom - area.bottom, 3), 0)
            self._scroll = clamp(self._scroll, 0, self._max_scroll)
            for widget in moving:
                widget.box = widget.box.moved(0, -self._scroll)
        return widgets

    def boxes_unscrolled(self, widgets: list[Widget]) -> list[Rect]:
        """The boxes as the focus sees them: what is fixed below the scrolling part comes last."""
        area, hidden = self.scroll_area or self.stage.box, self._max_scroll
        return [
            each.box.moved(0, self._scroll if each.scrolls else hidden * (each.box.y > area.y))
            for each in widgets
        ]

    def on_covered(self) -> None:
        self._grab, self._glide_speed = None, 0
        self._repeat.start("")

    def handle(self, event: events.HostEvent) -> None:
        if self.age_s < self.input_delay_s:
            return
        match event:
            case events.Pressed(code) if not (self.typing and types_text(code)):
                self._on_key(code)
            case events.WheelTurned(notches):
                self._scroll += notches * _WHEEL_STEP
                self._following = False
            case events.Pointer(secondary=False):
                self._on_pointer(event)

    def update(self, elapsed_s: float) -> None:
        held = self.context.devices.held | ({_POINTER} if self._grab else set())
        if code := self._repeat.due_code(elapsed_s, held):
            self._fire_again(code)
        self._lifts.setdefault(self.focus, 0.0)
        for number, lift in self._lifts.items():
            self._lifts[number] = damp(lift, number == self.focus, 0.035, elapsed_s)
        if self._following and self._max_scroll:
            self._keep_focus_in_view(elapsed_s)
        elif self._max_scroll and elapsed_s:
            self._glide(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        widgets = self.placed()
        self.draw_back(canvas)
        order = sorted(range(len(widgets)), key=lambda number: number == self.focus)
        if area := self.scroll_area:
            with canvas.clipped(area.grown(_SCROLL_MARGIN)):
                for number in order:
                    if widgets[number].scrolls:
                        self._draw_widget(canvas, widgets[number], number)
            self._draw_scroll_bar(canvas, area)
        for number in order:
            if not (area and widgets[number].scrolls):
                self._draw_widget(canvas, widgets[number], number)

    def _draw_widget(self, canvas: Canvas, widget: Widget, number: int) -> None:
        grab = self._grab
        down = grab is not None and grab.widget == number and not grab.scrolling
        look = Look(self.context.theme, number == self.focus, self._lifts.get(number, 0.0), down)
        widget.draw(canvas, look)

    def _draw_scroll_bar(self, canvas: Canvas, area: Rect) -> None:
        if self._max_scroll:
            shown = area.height / (area.height + self._max_scroll)
            track = Rect(area.right + 11, area.top, 10, area.height)
            thumb = track._replace(height=area.height * shown).moved(0, self._scroll * shown)
            canvas.panel("ui/track", track)
            canvas.panel("ui/fill", thumb, tint=self.context.theme.accent)

    def _keep_focus_in_view(self, elapsed_s: float) -> None:
        widget, area = self.placed()[self.focus], self.scroll_area
        if area and widget.scrolls:
            box = widget.box.grown(widget.box.height / 2)
            hidden = min(box.top - area.top, 0) + max(box.bottom - area.bottom, 0)
            self._scroll += damp(0, hidden, 0.04, elapsed_s)

    def _glide(self, elapsed_s: float) -> None:
        """Measure a drag of the list, and once it is let go carry it on, ever more slowly."""
        if grab := self._grab:
            speed = (self._scroll - self._scroll_before) / elapsed_s
            grab.speed = damp(grab.speed, speed, _SPEED_HALF_LIFE_S, elapsed_s)
        elif abs(self._glide_speed) > _SLOWEST_GLIDE and 0 < self._scroll < self._max_scroll:
            self._scroll += self._glide_speed * elapsed_s
            self._glide_speed = damp(self._glide_speed, 0, _GLIDE_HALF_LIFE_S, elapsed_s)
        else:
            self._glide_speed = 0
        self._scroll_before = self._scroll

    def _on_key(self, code: str) -> None:
        self._glide_speed = 0
        if code in BACK:
            self.context.audio.play("ui/back")
            self.back()
        elif code in STEPS:
            self._repeat.start(code)
            self._step(STEPS[code])
        elif code in CONFIRM and (widgets := self.placed()):
            widget = widgets[self.focus]
            self._repeat.start(code if widget.repeats else "")
            self._sound(widget.press() if widget.enabled else "ui/refuse")

    def _fire_again(self, code: str) -> None:
        """Repeat a held direction or button. A button stops at its first refusal."""
        if code in STEPS:
            self._step(STEPS[code])
            return
        widgets, grab = self.placed(), self._grab if code == _POINTER else None
        if not (widgets and (widget := widgets[self.focus]).repeats and widget.enabled):
            return
        if grab and (grab.scrolling or grab.dragging or grab.widget != self.focus):
            return
        sound = widget.click(grab.start.x) if grab else widget.press()
        if grab:
            grab.has_repeated = True
        if sound == "ui/refuse":
            self._repeat.start("")
        self._sound(sound)

    def _step(self, step: tuple[int, int]) -> None:
        widgets = self.placed()
        if not widgets:
            return
        self._following = True
        if step[0] and widgets[self.focus].takes_sideways:
            self._sound(widgets[self.focus].nudge(step[0]))
        else:
            self._move_focus(neighbour(self.boxes_unscrolled(widgets), self.focus, step))

    def _on_pointer(self, pointer: events.Pointer) -> None:
        widgets, grab = self.placed(), self._grab
        under = self._under(widgets, pointer)
        if grab is None or isinstance(pointer, events.PointerDown):
            if isinstance(pointer, events.PointerDown):
                # A touch that stops a gliding list presses nothing.
                self._grab = _Grab(pointer, under, self._scroll, bool(self._glide_speed))
                self._scroll_before, self._glide_speed = self._scroll, 0
                self._repeat.start(_POINTER)
            if under is not None and (self._grab or pointer.finger is None):
                self._following = False
                self._move_focus(under)
        elif pointer.finger != grab.start.finger:
            return
        elif isinstance(pointer, events.PointerMoved):
            self._drag(grab, pointer, widgets)
        else:
            self._grab, self._glide_speed = None, grab.speed * grab.scrolling
            is_spent = grab.scrolling or grab.has_repeated
            if isinstance(pointer, events.PointerUp) and not is_spent and under == grab.widget:
                self._click(None if under is None else widgets[under], pointer)

    def _click(self, widget: Widget | None, pointer: events.Pointer) -> None:
        if widget:
            self._sound(widget.click(pointer.x) if widget.enabled else "ui/refuse")
        else:
            self.on_missed(pointer.x, pointer.y)

    def _drag(self, grab: _Grab, pointer: events.Pointer, widgets: list[Widget]) -> None:
        across, down = pointer.x - grab.start.x, pointer.y - grab.start.y
        if not (grab.scrolling or grab.dragging):
            grab.scrolling = self._max_scroll > 0 and abs(down) > _DRAG_START
            grab.dragging = not grab.scrolling and abs(across) > _DRAG_START
        if grab.scrolling:
            self._scroll, self._following = grab.scroll - down, False
        elif grab.dragging and grab.widget is not None and grab.widget < len(widgets):
            self._sound(widgets[grab.widget].drag(pointer.x))

    def _under(self, widgets: list[Widget], pointer: events.Pointer) -> int | None:
        area = self.scroll_area
        outside = area is not None and not area.holds(pointer.x, pointer.y)
        for number, widget in enumerate(widgets):
            if widget.box.holds(pointer.x, pointer.y) and not (widget.scrolls and outside):
                return number
        return None

    def _move_focus(self, number: int) -> None:
        if number != self.focus:
            self.focus = number
            self.context.audio.play("ui/move")

    def _sound(self, name: str | None) -> None:
        if name:
            self.context.audio.play(name)
