"""One layer of what the player sees: a title, a level in play, a dialog over it."""

from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import HostEvent, Pressed

if TYPE_CHECKING:
    from pentacade.shell.ui.context import Context


SHORT_IDLE_TIMEOUT_S = 6.0
"""For a screen that has nothing to show once it has opened."""


class Screen:
    """One layer of the stack. Only the top one gets events."""

    name = "screen"
    """What `status()` calls it."""
    hides_below = True
    """The screens under it are not drawn."""
    stops_below = True
    """The screens under it are not updated."""
    is_loading = False
    """It only waits for files, so nothing may open over it."""
    tells_a_story = False
    """It is a story or an ending, which no reminder interrupts."""
    typing = False
    """A text field is taking the letter keys."""
    takes_paste = False
    """The paste keys are its own, so they open no link."""
    music: str | None = None
    """The tune to start when it opens. None leaves the music as it is."""
    idle_timeout_s = 45.0
    """How long it runs untouched before it stands still and is no longer drawn, to save power."""

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.age_s = 0.0
        self._stage: Stage | None = None

    @property
    def stage(self) -> Stage:
        if self._stage is None or self._stage.display is not self.context.display:
            self._stage = self.fit(self.context.display)
        return self._stage

    def fit(self, display: Display) -> Stage:
        """The stage that it draws on. Called again whenever the display changes."""
        return Stage.fluid(display)

    @property
    def oversample(self) -> float:
        """How many times larger frames are drawn while it shows, before they are fitted."""
        return 1

    def on_top(self) -> None:
        """Called when it opens, and when what was over it closes."""

    def on_covered(self) -> None:
        """Called when it closes, and when something opens over it."""

    def handle(self, event: HostEvent) -> None:
        """Answer an event. Pointers come in its stage's units."""

    def go_back(self) -> None:
        """Answer the browser's Back: close, or go up a screen."""
        self.handle(Pressed("Escape"))

    def update(self, elapsed_s: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
