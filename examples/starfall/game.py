"""Starfall's view, screens and bot, and the record that hands them to the shell."""

from pentacade.games.starfall.rules import GROUND, REACH, EventKind, StarWorld
from pentacade.shell.controls.bindings import LEFT, RIGHT
from pentacade.shell.controls.touch import TouchPad
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.effects.particles import Burst
from pentacade.shell.game import Game, Level, Progress
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.play.view import View
from pentacade.shell.screens.plain import PlainResult, PlainTitle
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.theme import Theme
from pentacade.sim.dice import Dice
from pentacade.sim.input import AXIS_FULL, Input
from pentacade.sim.units import clamp
from pentacade.sim.world import Event

THEME = Theme(accent=0x5CC8FF)


class StarView(View[StarWorld]):
    def on_tick(self, events: list[Event]) -> None:
        for event in events:
            caught = event.kind is EventKind.CAUGHT
            self.context.audio.play("ui/confirm" if caught else "ui/refuse")
            self.particles.burst(Burst("fx/star" if caught else "fx/puff"), event.x, event.y)

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        canvas.cover("launcher/backdrop", canvas.stage.window)
        canvas.panel("ui/fill", Rect(world.x - REACH, GROUND, 2 * REACH, 26), tint=THEME.accent)
        canvas.sprite("fx/star", world.star_x, world.star_y, 2, angle=world.star_y, tint=0xFFD23C)
        tally = _("Stars {stars} · Lives {lives}").format(stars=world.score, lives=world.lives)
        canvas.text(tally, 800, 60, THEME.over_picture(1.4))
        self.particles.draw(canvas)


class StarPlay(PlayScreen[StarWorld]):
    def make_view(self) -> StarView:
        return StarView(self.context, self.run)

    def record_result(self) -> None:
        self.context.save.keep_best("best", self.run.world.score)

    def show_result(self) -> None:
        self.context.screens.push(PlainResult(self))


def chase(world: StarWorld) -> Input:
    return Input(axis_x=clamp(world.star_x - world.x, -AXIS_FULL, AXIS_FULL))


GAME = Game(
    id="starfall",
    title="Starfall",
    genre=N_("Catching"),
    blurb=N_("Catch the stars before they land."),
    theme=THEME,
    rules_version=1,
    modes=("endless",),
    levels=lambda _mode: [Level("sky", "The Night Sky")],
    world=lambda setup: StarWorld(Dice(setup.seed)),
    bot=lambda _setup: chase,
    controls=(LEFT, RIGHT),
    touch=(TouchPad(),),
    title_screen=PlainTitle,
    play_screen=StarPlay,
    progress=lambda save: Progress(_("Best: {stars}").format(stars=save.get("best", 0))),
)
