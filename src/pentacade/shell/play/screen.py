"""The screen that plays a run: devices in, ticks on time, the view out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, TypeVar

from pentacade.shell.controls.controller import Controller
from pentacade.shell.controls.devices import Device
from pentacade.shell.controls.touch import TouchButton, TouchControls
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE, Stage
from pentacade.shell.game import find_game
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import HostEvent, Pointer, Pressed
from pentacade.shell.host.requests import StayAwake
from pentacade.shell.play.pause import PauseMenu
from pentacade.shell.play.view import View
from pentacade.shell.screen import Screen
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.input import Input
from pentacade.sim.run import Run
from pentacade.sim.script import Stretch, expand
from pentacade.sim.setup import Setup
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import World

if TYPE_CHECKING:
    from pentacade.shell.app import App

W = TypeVar("W", bound=World)


class PlayScreen(Screen, Generic[W]):
    name = "play"
    pause_button = TouchButton("pause", "icon/pause", -56, 56, scale=0.55)
    linger_s = 1.2
    """How long the view runs on after the run has ended, before `show_result`."""

    def __init__(self, app: "App", setup: Setup) -> None:
        super().__init__(app)
        self.game = game = find_game(app.games, setup.game)
        self.setup = setup
        self.run: Run[W] = game.start(setup)
        self.controller = Controller(app.bindings_of(game), app.devices, game.analog)
        self._touch = TouchControls((*game.touch, self.pause_button), self.controller)
        self._watched: Sequence[Stretch] | None = None
        self._playback: Iterator[Input] | None = None
        self._over_s: float | None = None
        self.view = self.make_view()
        app.log.append(f"playing {setup.game} {setup.level} {setup.mode}, seed {setup.seed}")

    # What a game fills in.

    def make_view(self) -> View[W]:
        raise NotImplementedError

    def record_result(self) -> None:
        """Save what the run earned. Called on the very tick that it ends."""

    def show_result(self) -> None:
        raise NotImplementedError

    def on_control(self, name: str) -> None:
        """One of the game's controls was pressed."""

    def on_pointer(self, pointer: Pointer) -> None:
        """The mouse, or a finger that is not on the touch controls."""

    def next_input(self) -> Input:
        return self.controller.take_input()

    def pause(self) -> None:
        """Open the menu, at the player's wish."""
        self.app.screens.push(PauseMenu(self))

    def exits(self) -> list[Widget]:
        """The pause menu's ways out."""
        return [Button(_("Quit to title"), self.leave, "icon/quit")]

    def retry_setup(self) -> Setup:
        """A seed that the player asked for is kept. Any other is drawn afresh."""
        if self.setup.seed == self.app.launch.seed:
            return self.setup
        return replace(self.setup, seed=self.app.fresh_seed())

    # What the shell does with it.

    def fit(self, display: Display) -> Stage:
        return Stage.fixed(display, LONG_SIDE, SHORT_SIDE)

    def restart(self) -> None:
        if (watched := self._watched) is None:
            self.app.play(self.retry_setup())
        else:
            self.app.screens.go(lambda: type(self)(self.app, self.setup).watch(watched))

    def leave(self) -> None:
        self.app.screens.go(lambda: self.game.title_screen(self.app))

    def watch(self, stretches: Sequence[Stretch]) -> "PlayScreen[W]":
        """Play these inputs in place of the player's. Nothing is saved."""
        self._watched, self._playback = stretches, expand(stretches)
        return self

    @property
    def watching(self) -> bool:
        return self._watched is not None

    def step(self, given: Input) -> None:
        self.view.on_tick(self.run.step(given))
        if self.run.over and not self.watching:
            self.record_result()

    def skip_tick(self) -> None:
        """Play one tick, view and all, without waiting for the clock."""
        self._tick()
        self.age_s += 1 / TICKS_PER_SECOND
        self.view.clock.rest()
        self.view.update(1 / TICKS_PER_SECOND)

    def on_top(self) -> None:
        self.controller.start_afresh()
        self.app.ask(StayAwake(True))

    def on_covered(self) -> None:
        self.controller.let_go()
        self._touch.let_go()
        self.app.ask(StayAwake(False))

    def handle(self, event: HostEvent) -> None:
        if isinstance(event, Pressed) and event.code in ("Escape", "PadStart"):
            pressed = ["pause"]
        elif isinstance(event, Pointer):
            pressed = self._route_pointer(event)
        else:
            pressed = self.controller.handle(event)
        for name in pressed:
            if name != "pause":
                self.on_control(name)
            elif not self.run.over:
                self.pause()

    def update(self, elapsed_s: float) -> None:
        if self.app.screens.changing:
            return
        if self.app.interrupted and not self.run.over:
            self.app.screens.push(PauseMenu(self))
            return
        clock = self.view.clock
        if self._over_s is None:
            clock.advance(elapsed_s)
            while self._over_s is None and clock.take_tick():
                self._tick()
        else:
            self._linger(self._over_s, elapsed_s)
        self.view.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        self.view.jolts.draw_flash(canvas, self.stage.window)
        if self.app.devices.last is Device.TOUCH and self.app.screens.top is self:
            stage = Stage.fluid(self.app.display)
            canvas.use(stage)
            self._touch.draw(canvas, stage)

    def _tick(self) -> None:
        given = self.next_input() if self._playback is None else next(self._playback, None)
        if given is not None and not self.run.over:
            self.step(given)
        if given is None or self.run.over:
            self._over_s = 0.0
            self.view.clock.rest()

    def _linger(self, over_s: float, elapsed_s: float) -> None:
        self._over_s = over_s + elapsed_s
        if not over_s <= self.linger_s < self._over_s:
            return
        while self.app.screens.top is not self:  # a menu that let the run go on
            self.app.screens.pop()
        if self.watching:
            self.leave()
        else:
            self.show_result()

    def _route_pointer(self, pointer: Pointer) -> list[str]:
        stage = Stage.fluid(self.app.display)
        x, y = stage.from_pixels(*self.stage.to_pixels(pointer.x, pointer.y))
        pressed = self._touch.handle(replace(pointer, x=x, y=y), stage)
        if pressed is None:
            self.on_pointer(pointer)
        return pressed or []
