"""What every game's view has: it watches a world, and turns its events into feedback."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.effects.particles import Particles
from pentacade.shell.effects.screen_effects import ScreenEffects
from pentacade.shell.play.clock import Clock
from pentacade.shell.play.ghost import Ghost, GhostPose
from pentacade.sim.run import Run
from pentacade.sim.world import Event, World

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext

W = TypeVar("W", bound=World)


class View(Generic[W]):
    """The picture and sound of one run. It reads the world and never changes it."""

    def __init__(self, context: "GameContext", run: Run[W]) -> None:
        self.context = context
        self.run = run
        self.world = run.world
        self.clock = Clock()
        """Gives `blend` for drawing between ticks, and `hit_stop` for a hit."""
        self.particles = Particles(context.chance)
        self.screen_effects = ScreenEffects(context.settings)
        self.time_s = 0.0
        self.ghost: Ghost | None = None
        self.whose = ""
        """Who played the replay that is being watched. Empty for the player's own run."""

    @property
    def app(self) -> "GameContext":
        """The context, by the name that the released example game uses."""
        return self.context

    def on_tick(self, events: list[Event]) -> None:
        """Called after every tick, with what happened in it."""
        raise NotImplementedError

    def update(self, elapsed_s: float) -> None:
        """Called every frame, after that frame's ticks."""
        self.time_s += elapsed_s
        self.particles.update(elapsed_s)
        self.screen_effects.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def ghost_pose(self, teleport_distance: float) -> GhostPose | None:
        """Where to draw the ghost, if any. The distance is in world units."""
        if not self.ghost:
            return None
        return self.ghost.at(self.run.ticks - 1 + self.clock.blend, teleport_distance)

    def draw_hit_boxes(self, canvas: Canvas, boxes: Iterable[Rect]) -> None:
        """Outline these if the console has asked for it. Pass a generator: it is seldom run."""
        if self.context.debug.hit_boxes:
            for box in boxes:
                canvas.outline(box, 0x40FF80)
