"""A room in play."""

from collections.abc import Callable
from functools import partial

from pentacade.games.imhotep.build import level_of
from pentacade.games.imhotep.campaign import RoomEntry, our_entry
from pentacade.games.imhotep.names import LEVELS
from pentacade.games.imhotep.proofs.my_levels import BackToEditor, keep_as_proof
from pentacade.games.imhotep.rules import STORY
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.screens.common import play_room, progress_of
from pentacade.games.imhotep.screens.conjuring import Conjuring
from pentacade.games.imhotep.screens.escaped import Escaped
from pentacade.games.imhotep.screens.lesson import Lesson
from pentacade.games.imhotep.screens.levels import LevelSelect
from pentacade.games.imhotep.screens.menu import RoomMenu, TurnThePhone
from pentacade.games.imhotep.screens.prompts import Advice
from pentacade.games.imhotep.view import hud
from pentacade.games.imhotep.view.framing import stage_for
from pentacade.games.imhotep.view.view import ImhotepView, needs_turning
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Capability, Display
from pentacade.shell.host.events import HostEvent, Pointer, Pressed, WheelTurned
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.setup import Setup
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Outcome

FAILURES_BEFORE_HINT = 3
_TICKS_BEFORE_HINT = 60 * TICKS_PER_SECOND
_MOVES = "left", "right", "jump"
_WON_LINGER_S, _LOST_LINGER_S = 1.2, 0.5


class ImhotepPlay(PlayScreen[ImhotepWorld]):
    """The play screen of Imhotep's Revenge, which adds conjuring, lessons and advice."""

    view: ImhotepView

    def __init__(self, context: GameContext, setup: Setup) -> None:
        super().__init__(context, setup)
        self.progress = progress_of(context)
        self.room: RoomEntry | None = None if setup.map else our_entry(setup.level)
        """None for a user's map, which leaves no progress in the save."""
        self.bests_before = self.progress.bests(self.room) if self.room else None
        self.music = f"level-{level_of(setup).cluster}"
        self.failures = 0
        self.set_the_proof = False
        """This run has become the proof of a user's room."""
        self._conjuring = Conjuring(context, self.view, self.controller)
        self._advice = Advice(self)
        self._lesson_is_due = self.is_chosen and setup.mode == STORY
        self._clock_waits = self.is_chosen and setup.mode != STORY
        if isinstance(earlier := context.playing, ImhotepPlay):
            self._carry_on_from(earlier)

    @property
    def hint(self) -> str:
        """The room's hint. It is empty until the player has failed a few times, or taken long."""
        is_due = self.failures >= FAILURES_BEFORE_HINT or self.run.ticks >= _TICKS_BEFORE_HINT
        hint = self.view.level.hint if is_due else ""
        return hint and _("Hint: {hint}").format(hint=_(hint) if self.room else hint)

    @property
    def is_a_test(self) -> bool:
        return isinstance(self._way_back, BackToEditor)

    @property
    def is_on_its_marks(self) -> bool:
        """A time attack waits for the first move. Choosing a block is none."""
        extras = self.controller.extras
        return self._clock_waits and not (self.run.ticks or extras.place or extras.command)

    def make_view(self) -> ImhotepView:
        return ImhotepView(
            self.context, self.run, self.progress.label_of(self.room) if self.room else ""
        )

    def fit(self, display: Display) -> Stage:
        return stage_for(
            display, has_touch=Capability.TOUCH in self.context.environment.capabilities
        )

    def handle(self, event: HostEvent) -> None:
        if isinstance(event, WheelTurned):
            self._conjuring.on_wheel(event.notches)
        elif self.is_a_test and self._is_test_key(event):
            self.leave()
        else:
            super().handle(event)

    def on_control(self, name: str) -> None:
        self._conjuring.on_control(name)
        self._clock_waits &= name not in _MOVES

    def on_pointer(self, pointer: Pointer) -> None:
        self._conjuring.on_pointer(pointer)

    def on_covered(self) -> None:
        super().on_covered()
        self._conjuring.let_go()

    def update(self, elapsed_s: float) -> None:
        if not (self.watching or self.run.over or self.context.screens.changing):
            if self._gives_way():
                return
            self._follow_hands(elapsed_s)
            if self.is_on_its_marks:
                self._conjuring.show_choice()
                self.view.update(elapsed_s)
                return
        self.linger_s = _WON_LINGER_S if self.run.world.outcome is Outcome.WON else _LOST_LINGER_S
        super().update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.watching or self.run.over or self.context.screens.top is not self:
            return
        if needs_turning(self.context):
            return
        canvas.use(self.stage)
        if self.restart_fraction:
            hud.draw_restart(canvas, self.restart_fraction)
        self._advice.draw(canvas)

    def pause(self) -> None:
        self.context.screens.push(RoomMenu(self))

    def exits(self) -> list[Widget]:
        if self.is_a_test:
            return [Button(_("Back to the editor"), self.leave, "icon/pencil")]
        if not self.room:
            return super().exits()
        return [Button(_("Choose a room"), self.choose_room, "icon/map")]

    def way_to_skip(self) -> Callable[[], object] | None:
        following = self.room and self.progress.after(self.room)
        return partial(self._skip, self.room, following) if self.room and following else None

    def choose_room(self) -> None:
        self.context.screens.go(lambda: LevelSelect(self.context, self.room, self.setup.mode))

    def record_result(self) -> None:
        passed, sets_records = self.earnings.passes_level, self.earnings.sets_records
        if passed and self.room:
            self.progress.record_win(self.room, self.run.world, assisted=not sets_records)
        elif passed and sets_records:
            proved = keep_as_proof(self.context, self.setup, self.run)
            self.setup, self.set_the_proof = proved, proved is not self.setup

    def show_result(self) -> None:
        if self.run.world.outcome is Outcome.WON:
            self.context.screens.push(Escaped(self))
        else:
            self.restart()

    def _is_test_key(self, event: HostEvent) -> bool:
        """The key that began the test also ends it, unless the player has given it a job."""
        bindings = self.context.bindings
        bound = (code for each in self.game.controls for code in bindings.codes(each.name, False))
        return isinstance(event, Pressed) and event.code == "KeyT" and event.code not in bound

    def _carry_on_from(self, earlier: "ImhotepPlay") -> None:
        self._conjuring.aim.keep_pointer_of(earlier._conjuring.aim)
        if earlier.setup.level == self.setup.level:
            self._lesson_is_due = False
            if earlier.run.world.outcome is not Outcome.WON:
                self.failures = earlier.failures + 1
                self.view.skip_title()

    def _gives_way(self) -> bool:
        """Open whatever must come before play, and say whether there was anything."""
        screens, tutor = self.context.screens, self.view.tutor
        if self.context.interrupted and screens.top is not self:
            while screens.top is not self:
                screens.pop()
        if screens.top is not self:
            return False
        if needs_turning(self.context):
            screens.push(TurnThePhone(self))
        elif self._lesson_is_due and tutor:
            self._lesson_is_due = False
            if not self.room or self.progress.take_lesson(tutor.tutor.dialog):
                screens.push(Lesson(self.context, self.view, tutor, self._level_begun()))
        return screens.top is not self

    def _level_begun(self) -> str:
        """The level's name in its first room, and otherwise an empty string."""
        room = self.room
        is_first = room and room == self.progress.in_cluster(room.cluster)[0]
        return _(LEVELS[room.cluster]) if room and is_first else ""

    def _follow_hands(self, elapsed_s: float) -> None:
        if self.context.screens.top is not self:
            return
        self._conjuring.update(elapsed_s)
        self._advice.update(elapsed_s)
        self._clock_waits &= not any(map(self.controller.holds, _MOVES))
        self.hold_to_restart(elapsed_s)

    def _skip(self, room: RoomEntry, following: RoomEntry) -> None:
        self.progress.skip(room)
        play_room(self.context, following, self.setup.mode)
