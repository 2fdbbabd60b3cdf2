"""The picture and sound of a run of a maker's game."""

from pentacade.maker.effects import Effect, PlaySound, Popup, Shake, Sparks
from pentacade.maker.errors import GameError, blamed_on
from pentacade.maker.media import Media
from pentacade.maker.screen import Screen, covering
from pentacade.maker.world import FolderWorld
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.effects.particles import Burst
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.view import View
from pentacade.sim.run import Run
from pentacade.sim.world import Event

_DOT = "fx/dot"
_USUAL_SIDE = 720
"""The shorter side of the stage that effects are sized for. They are scaled for any other."""


def draw_world(
    canvas: Canvas, media: Media, world: FolderWorld, shake: tuple[float, float]
) -> None:
    """Call the maker's `draw`. Raises GameError."""
    view = world.run.camera.view
    offset = shake[0] - view.left, shake[1] - view.top
    with canvas.moved(*offset), blamed_on(world.files.folder):
        world.game.draw(world.state, Screen(canvas, media, world.run, offset))


class FolderView(View[FolderWorld]):
    """Calls the maker's `draw`, and carries out the effects that each step asked for."""

    def __init__(self, context: GameContext, run: Run[FolderWorld], media: Media) -> None:
        super().__init__(context, run)
        self._media = media
        self._unit = min(run.world.game.size) / _USUAL_SIDE
        self.error = ""
        """What the last drawing raised."""

    def on_tick(self, events: list[Event]) -> None:
        for effect in self.world.run._effects:
            self._carry_out(effect)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self.context.audio.music(self._media.tune(self.world.run._tune))

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case PlaySound(file, volume):
                self.context.audio.play(self._media.effect(file), volume)
            case Sparks():
                self.particles.burst(self._burst_of(effect), effect.x, effect.y)
            case Popup(text, x, y, colour):
                style = TextStyle(34 * self._unit, colour, "title", 3.5 * self._unit)
                self.particles.word(text, x, y, style)
            case Shake(distance):
                self.screen_effects.shake(distance)

    def draw(self, canvas: Canvas) -> None:
        stage, ground = canvas.stage, self.context.theme.ground
        canvas.fill(stage.window, ground)
        has_margins = min(stage.window.left, stage.window.top) < -1
        if has_margins and (backdrop := self._media.optional_sprite("backdrop")):
            canvas.box(backdrop, covering(backdrop, stage.window), alpha=0.4)
            canvas.fill(stage.box, ground)
        shake, view = self.screen_effects.offset, self.world.run.camera.view
        with canvas.clipped(stage.box):
            try:
                draw_world(canvas, self._media, self.world, shake)
            except GameError as error:
                self.error = str(error)
                canvas.use(stage)
            with canvas.moved(shake[0] - view.left, shake[1] - view.top):
                self.particles.draw(canvas)

    def _burst_of(self, sparks: Sparks) -> Burst:
        name, scale, speed = _DOT, sparks.scale * self._unit, sparks.speed * self._unit
        if sparks.file and (sprite := self._media.optional_sprite(sparks.file)):
            name, scale = f"particle/{sparks.file}", sparks.scale
            self.context.assets.bundle.sprites[name] = sprite
        return Burst(
            name,
            sparks.amount,
            (sparks.colour,),
            speed=(100 * speed, 340 * speed),
            scale=(0.7 * scale, 1.4 * scale) if name == _DOT else (0.5 * scale, scale),
            gravity=900 * sparks.gravity * self._unit,
            spin=300 if sparks.file else 0,
        )
