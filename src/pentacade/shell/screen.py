"""One layer of what the player sees: a title, a level in play, a dialog over it."""

from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import HostEvent

if TYPE_CHECKING:
    from pentacade.shell.app import App


SHORT_IDLE_TIMEOUT_S = 6.0
"""For a screen that has nothing to show once it has opened."""


class Screen:
    name = "screen"
    """What `status()` calls it."""
    hides_below = True
    stops_below = True
    typing = False
    """A text field is taking the letter keys."""
    music: str | None = None
    """The tune to start when it opens. None leaves the music as it is."""
    idle_timeout_s = 45.0
    """Untouched for this long, it stands still and is no longer drawn, to spare the battery."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age_s = 0.0
        self._stage: Stage | None = None

    @property
    def stage(self) -> Stage:
        if self._stage is None or self._stage.display is not self.app.display:
            self._stage = self.fit(self.app.display)
        return self._stage

    def fit(self, display: Display) -> Stage:
        return Stage.fluid(display)

    def on_top(self) -> None:
        """It has opened, or what was over it has closed."""

    def on_covered(self) -> None:
        """It has closed, or something has opened over it."""

    def handle(self, event: HostEvent) -> None:
        """Only the top screen gets events. Pointers come in its stage's units."""

    def update(self, elapsed_s: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
