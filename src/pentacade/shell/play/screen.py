"""The screen that plays a run: devices in, ticks on time, the view out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from pentacade.shell.controls.controller import Controller
from pentacade.shell.controls.devices import Device
from pentacade.shell.controls.pair import PairController
from pentacade.shell.controls.touch import TouchButton, TouchControl, TouchControls
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE, Stage
from pentacade.shell.game.deeds import Deeds
from pentacade.shell.game.earnings import Earnings
from pentacade.shell.game.source import BackToEditor
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import HostEvent, Pointer, Pressed
from pentacade.shell.host.requests import StayAwake
from pentacade.shell.play.ghost import Ghost
from pentacade.shell.play.pause import PauseMenu
from pentacade.shell.play.rival import Rival, draw_rival_badge
from pentacade.shell.play.view import View
from pentacade.shell.screens.assists import with_assists
from pentacade.shell.store.scores import Entry, Scores
from pentacade.shell.store.settings import FULL_SPEED
from pentacade.shell.texts import _
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.input import Input
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from pentacade.sim.script import InputSpan, expand
from pentacade.sim.setup import SLOWED, Setup
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import World

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext

W = TypeVar("W", bound=World)

_LONGEST_SOLUTION_TICKS = 36_000
_RESTART_HOLD_S = 0.6


class PlayScreen(Screen, Generic[W]):
    """One run, played or watched. It owns the run, the controls and the pause menu."""

    name = "play"
    context: "GameContext"
    pause_button = TouchButton("pause", "icon/pause", -56, 56, scale=0.55)
    linger_s = 1.2
    """How long the view runs on after the run has ended, before `show_result`."""

    def __init__(self, context: "GameContext", setup: Setup) -> None:
        super().__init__(context)
        self.game = game = context.game
        self.setup = setup
        self.run: Run[W] = context.start(setup)
        self.is_for_two = game.is_for_two(setup)
        self.controller: Controller = (
            PairController(context.bindings_for_two, context.devices, game.analog)
            if self.is_for_two
            else Controller(context.bindings, context.devices, game.analog)
        )
        touch = () if self.is_for_two else self.touch_layout()
        self._touch = TouchControls((*touch, self.pause_button), self.controller)
        self.speed = 1.0
        """How fast a replay runs. 0 holds it still."""
        self.earnings = Earnings()
        """What the run earned. Nothing, until it ends."""
        self.is_chosen = not (context.screens.top.is_loading or self.run.ticks)
        """It was begun from a menu of its game, not from a command or an address, nor continued."""
        self.restart_fraction = 0.0
        """How near to a restart the holding of its key has come."""
        self.rival: Rival | None = None
        self.stored_as = ""
        """The name of the file that holds the run while it is in progress."""
        self._playback: Iterator[Input] | None = None
        self._over_s: float | None = None
        context.log.append(f"playing {setup.game} {setup.level} {setup.mode}, seed {setup.seed}")

    @cached_property
    def view(self) -> View[W]:
        """Made on first use, so that `make_view` can use all that a subclass's `__init__` sets."""
        return self.make_view()

    @cached_property
    def _deeds(self) -> Deeds:
        return Deeds(self.run)

    @property
    def app(self) -> "GameContext":
        """The context, by the name that the released example game uses."""
        return self.context

    # What a game fills in.

    def make_view(self) -> View[W]:
        raise NotImplementedError

    def record_result(self) -> None:
        """Save the game's own progress, as `earnings` allows, on the tick that the run ends."""

    def on_deeds(self, deeds: Deeds) -> None:
        """Something happened in a run that counts for trophies."""
        self.context.announce(self.context.cabinet.grant_feats(deeds))

    def show_result(self) -> None:
        raise NotImplementedError

    def touch_layout(self) -> Sequence[TouchControl]:
        """The on-screen controls of this run. A mode may leave some of the game's out."""
        return self.game.touch

    def on_control(self, name: str) -> None:
        """One of the game's controls was pressed."""

    def on_pointer(self, pointer: Pointer) -> None:
        """The mouse, or a finger that is not on the touch controls."""

    def next_input(self) -> Input:
        return self.controller.take_input()

    def pause(self) -> None:
        """Open the menu, at the player's wish."""
        self.context.screens.push(PauseMenu(self))

    def exits(self) -> list[Widget]:
        """The pause menu's ways out."""
        return [self.leave_button()]

    @property
    def is_a_test(self) -> bool:
        """Whether the run was begun from an editor."""
        return isinstance(self._way_back, BackToEditor)

    def leave_button(self) -> Button:
        if self.is_a_test:
            return Button(_("Back to the editor"), self.leave, "icon/pencil")
        label = _("Leave the level") if self._way_back else _("Quit to title")
        return Button(label, self.leave, "icon/quit")

    def keep_buttons(self) -> list[Widget]:
        """The offer to keep a level that came in a link, until it is taken."""
        linked = self.context.source.linked
        if linked and linked.is_level_of(self.setup) and not linked.is_kept:
            return [Button(_("Keep the level"), linked.keep, "icon/folder")]
        return []

    def way_to_skip(self) -> Callable[[], object] | None:
        """What "Skip this level" does, if there is a next level to open."""
        return None

    def set_ghost(self, best: Replay) -> None:
        """Show the player's best run, which arrives a moment after the start."""
        self.view.ghost = Ghost(best.track)

    def rival_spot(self) -> tuple[float, float, float]:
        """Where on the stage a rival's result is shown: its left, its top and its scale."""
        return 20, 112, 1.25

    def retry_setup(self) -> Setup:
        """The setup of another go. A seed that the player chose is kept, and any other redrawn."""
        context, setup = self.context, self.setup
        if setup.seed == context.requested_seed or context.daily.covers(setup):
            return setup
        return replace(setup, seed=context.fresh_seed())

    # What the shell does with it.

    def fit(self, display: Display) -> Stage:
        return Stage.fixed(display, LONG_SIDE, SHORT_SIDE)

    def begin(self, rival: Rival | None = None) -> None:
        """Start beside a rival's ghost, or else beside that of the player's best run."""
        self.rival = rival
        leg = rival.replay.leg_beside(self.run) if rival else None
        self.view.ghost = Ghost(leg.track) if leg else None
        # Even if no ghost is wanted: only a best run that is known to be here outdoes a new one.
        self.context.best_runs(self.setup).fetch(self.setup, self._on_best_loaded)

    def restart(self) -> None:
        if self.rival:
            self.context.race(self.rival.replay, self.rival.name)
        else:
            self.context.play(self.retry_setup())

    def go_on_to(self, setup: Setup) -> None:
        """Play the next leg of a streak. It keeps the rival, and its replay the legs so far."""
        self.context.screens.go(lambda: self.context.screen_of(self.next_leg(setup), self.rival))

    def next_leg(self, setup: Setup) -> Run[W]:
        run = self.game.start(with_assists(setup, self.context.settings))
        run.carry_on_from(self.replay().legs)
        return run

    def give_up(self) -> None:
        """End a run in the middle, with the score that it has."""
        if self.run.world.score <= self.setup.carried.get("score", 0):
            return
        self._finish()
        if self.line:
            self.context.cheer(_("Top ten"), self.game.score_text(self.line.score), "icon/podium")

    def reopen(self) -> None:
        """Go on with a run that had ended, now that the game has rewound it."""
        self._over_s, self.earnings = None, Earnings()

    def show_touch_controls(self, are_shown: bool) -> None:
        """Show or hide the game's touch controls. The pause button stays."""
        touch = self.game.touch if are_shown and not self.is_for_two else ()
        self._touch.use((*touch, self.pause_button))

    def hold_to_restart(self, elapsed_s: float) -> None:
        """Restart once the `restart` control has been held a while. Call it on every frame."""
        fraction = min(self.restart_fraction + elapsed_s / _RESTART_HOLD_S, 1)
        self.restart_fraction = fraction if self.controller.holds("restart") else 0
        if self.restart_fraction == 1 and not self.context.screens.changing:
            self.restart()

    def helps(self) -> list[Widget]:
        """What is offered to a player who is stuck."""
        helps = self.keep_buttons()
        if self.game.timed and not self.setup.map:
            helps.append(Button(_("Watch a solution"), self.watch_solution, "icon/replay"))
        if self.context.settings.may_skip and (skip := self.way_to_skip()):
            helps.append(Button(_("Skip this level"), skip, "icon/right"))
        return helps

    def leave(self) -> None:
        self.context.screens.go(self._way_back or self.context.title_screen)

    def watch(self, spans: Sequence[InputSpan]) -> Self:
        """Play these inputs in place of the player's, from the run's tick on. Nothing is saved."""
        self._playback, self.view.ghost = islice(expand(spans), self.run.ticks, None), None
        return self

    @property
    def watching(self) -> bool:
        return self._playback is not None

    def watch_solution(self) -> None:
        setup = self.game.up_to_date(replace(self.setup, assists=(), carried={}))
        run = self.game.start(setup)
        run.play(islice(run.inputs_of(self.game.bot(setup)), _LONGEST_SOLUTION_TICKS))
        self.context.watch(Replay.of(run))

    def replay(self) -> Replay:
        return Replay.of(self.run)

    @property
    def scores(self) -> Scores:
        return self.context.scores(self.setup.mode)

    @property
    def line(self) -> Entry | None:
        """The run's line in the top ten, once it has earned one."""
        return self.earnings.line

    def step(self, given: Input) -> None:
        deeds = self._deeds
        self.view.on_tick(events := self.run.step(given))
        if events and not self.watching and self.context.counts_for_trophies(self.run):
            deeds.note(events)
            self.on_deeds(deeds)
        if self.run.over and not self.watching:
            self._finish()
            if self.rival and not self.game.carry_on(self.run):
                self.context.notices.tell(self.rival.verdict(self.run, self.game))

    def skip_tick(self) -> None:
        """Play one tick, view and all, without waiting for the clock."""
        self._tick()
        self.age_s += 1 / TICKS_PER_SECOND
        self.view.clock.rest()
        self.view.update(1 / TICKS_PER_SECOND)

    def on_top(self) -> None:
        self.controller.start_afresh()
        self.context.ask(StayAwake(True))

    def on_covered(self) -> None:
        self.controller.let_go()
        self._touch.let_go()
        self.context.ask(StayAwake(False))

    def handle(self, event: HostEvent) -> None:
        if self.is_a_test and self._is_test_key(event):
            self.leave()
            return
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

    def go_back(self) -> None:
        """Stop the run, even in a game whose own menu does not: a swipe may be an accident."""
        if not self.run.over:
            self.context.screens.push(PauseMenu(self))

    def update(self, elapsed_s: float) -> None:
        if self.context.screens.changing:
            return
        if self.context.interrupted and not (self.run.over or self.watching):
            self._hold(elapsed_s)
            return
        elapsed_s *= self.speed if self.watching else self._assisted_speed()
        clock = self.view.clock
        if self._over_s is None:
            clock.advance(elapsed_s)
            while self._over_s is None and clock.take_tick():
                self._tick()
        elif not self.watching:
            self._linger(self._over_s, elapsed_s)
        self.view.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        self.view.screen_effects.draw_flash(canvas, self.stage.window)
        if self.rival and self.context.screens.top is self:
            canvas.use(self.stage)
            words = self.rival.label, self.rival.result_text(self.game)
            left, top, zoom = self.rival_spot()
            canvas.layer(draw_rival_badge, self.context.theme, *words, x=left, y=top, zoom=zoom)
        if self.context.devices.last is Device.TOUCH and self.context.screens.top is self:
            stage = Stage.fluid(self.context.display)
            canvas.use(stage)
            self._touch.draw(canvas, stage)

    @property
    def _way_back(self) -> Callable[[], Scene] | None:
        source = self.context.source
        return source.way_back if source.is_map_of(self.setup) else None

    def _finish(self) -> None:
        self.earnings = self.context.finish(self.run)
        self.record_result()
        self.context.announce(self.context.cabinet.grant_proved())

    def _is_test_key(self, event: HostEvent) -> bool:
        """The key that began a test ends it, unless the player has bound it."""
        bindings = self.context.bindings
        bound = (code for each in self.game.controls for code in bindings.codes(each.name, False))
        return isinstance(event, Pressed) and event.code == "KeyT" and event.code not in bound

    def _hold(self, elapsed_s: float) -> None:
        """Pause. But a map that has just been saved from another window waits in full view."""
        if self.context.source.watcher and self.setup.map and not self.run.ticks:
            self.view.update(elapsed_s)
        else:
            self.context.screens.push(PauseMenu(self))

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
        while self.context.screens.top is not self:  # a menu that let the run go on
            self.context.screens.pop()
        self.show_result()

    def _assisted_speed(self) -> float:
        speed, run = self.context.settings.speed_percent / FULL_SPEED, self.run
        if speed < 1 and SLOWED not in run.setup.assists and not run.over:
            run.setup, run.assisted = replace(run.setup, assists=(*run.setup.assists, SLOWED)), True
        return speed

    def _on_best_loaded(self, best: Replay | None) -> None:
        leg = best and best.leg_beside(self.run)
        if leg and self.context.settings.ghost and not (self.watching or self.rival):
            self.set_ghost(leg)

    def _route_pointer(self, pointer: Pointer) -> list[str]:
        stage = Stage.fluid(self.context.display)
        x, y = stage.from_pixels(*self.stage.to_pixels(pointer.x, pointer.y))
        pressed = self._touch.handle(replace(pointer, x=x, y=y), stage)
        if pressed is None:
            self.on_pointer(pointer)
        return pressed or []
