"""The stack of screens, and the iris that closes and opens when the scene changes."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter
from typing import TypeVar

from pentacade.shell.assets import Assets
from pentacade.shell.audio import Audio
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, ease_in_out
from pentacade.shell.host.events import HostEvent, Pointer
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.theme import GROUND

S = TypeVar("S", bound=Screen)

_CLOSE_S, _OPEN_S = 0.2, 0.3
_STOPS_BELOW, _HIDES_BELOW = attrgetter("stops_below"), attrgetter("hides_below")

Scene = Screen | list[Screen]
"""One screen, or several from the bottom up."""


def as_screens(scene: Scene) -> list[Screen]:
    return scene if isinstance(scene, list) else [scene]


class Stack:
    """The open screens, from the bottom up. It is empty until the first `cut`."""

    def __init__(self, assets: Assets, audio: Audio) -> None:
        self._assets = assets
        self._audio = audio
        self.screens: list[Screen] = []
        self._next: Callable[[], Scene] | None = None
        self._closed = 0.0

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def changing(self) -> bool:
        """Whether the scene is on its way out, or the next one is still behind the iris."""
        return self._next is not None or self._closed == 1

    @property
    def running(self) -> list[Screen]:
        """The screens that are being updated."""
        return self._above(_STOPS_BELOW)

    @property
    def oversample(self) -> float:
        """That of the lowest screen that is drawn."""
        return self._above(_HIDES_BELOW)[0].oversample

    def find(self, kind: type[S]) -> S | None:
        """The lowest open screen of a class."""
        for screen in self.screens:
            if isinstance(screen, kind):
                return screen
        return None

    def go(self, make_scene: Callable[[], Scene]) -> None:
        """Change the scene: close the iris, and replace every screen."""
        self._next = self._next or make_scene

    def cut(self, scene: Scene) -> None:
        """Replace every screen at once."""
        self._next = None
        self._show(as_screens(scene))

    def skip_iris(self) -> None:
        """Finish any change of scene at once."""
        if self._next:
            self.cut(self._next())
        self._closed = 0.0

    def push(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def pop(self) -> None:
        self._show(self.screens[:-1])

    def handle(self, event: HostEvent) -> None:
        if self._next:
            return
        if isinstance(event, Pointer):
            x, y = self.top.stage.from_pixels(event.x, event.y)
            event = replace(event, x=x, y=y)
        self.top.handle(event)

    def update(self, elapsed_s: float) -> None:
        self._move_iris(elapsed_s)
        for screen in self.running:
            screen.age_s += elapsed_s
            screen.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        for screen in self._above(_HIDES_BELOW):
            canvas.use(screen.stage)
            screen.draw(canvas)
        if self._closed > 0:
            _draw_iris(canvas, 1 - ease_in_out(self._closed))

    def _above(self, is_floor: Callable[[Screen], bool]) -> list[Screen]:
        """The screens from the highest one that ends the search, upward."""
        place = len(self.screens) - 1
        while place > 0 and not is_floor(self.screens[place]):
            place -= 1
        return self.screens[place:]

    def _move_iris(self, elapsed_s: float) -> None:
        if self._next:
            self._closed = min(self._closed + elapsed_s / _CLOSE_S, 1)
            if self._closed == 1:
                self.cut(self._next())
        elif self._closed and (self._closed < 1 or not self._assets.busy or self.top.is_loading):
            self._closed = max(self._closed - elapsed_s / _OPEN_S, 0)

    def _show(self, screens: list[Screen]) -> None:
        if self.screens:
            self.top.on_covered()
        self.screens = screens
        if tunes := [screen.music for screen in screens if screen.music]:
            self._audio.music(tunes[-1])
        self.top.on_top()


def _draw_iris(canvas: Canvas, openness: float) -> None:
    window = canvas.stage.window
    side = openness * 2 * max(window.width, window.height)
    hole = Rect.around(window.x, window.y, side, side)
    canvas.box("fx/iris", hole)
    for box in (
        window._replace(height=hole.top - window.top),
        window._replace(top=hole.bottom, height=window.bottom - hole.bottom),
        hole._replace(left=window.left, width=hole.left - window.left),
        hole._replace(left=hole.right, width=window.right - hole.right),
    ):
        if box.width > 0 and box.height > 0:
            canvas.fill(box, GROUND)
