"""A room in play."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pentacade.games.imhotep.build import level_of
from pentacade.games.imhotep.campaign import RoomEntry, our_entry
from pentacade.games.imhotep.dialogs import Topic
from pentacade.games.imhotep.names import LEVELS
from pentacade.games.imhotep.proofs.my_levels import PROVER
from pentacade.games.imhotep.rules import STORY
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.games.imhotep.screens.common import progress_of
from pentacade.games.imhotep.screens.conjuring import Conjuring
from pentacade.games.imhotep.screens.escaped import Escaped
from pentacade.games.imhotep.screens.lesson import Lesson
from pentacade.games.imhotep.screens.levels import LevelSelect
from pentacade.games.imhotep.screens.menu import RoomMenu, TurnThePhone
from pentacade.games.imhotep.screens.prompts import Advice
from pentacade.games.imhotep.screens.rewinding import Rewinding
from pentacade.games.imhotep.screens.story import enter_room
from pentacade.games.imhotep.view import hud
from pentacade.games.imhotep.view.framing import oversample_for, stage_of
from pentacade.games.imhotep.view.tutor import TutorFigure
from pentacade.games.imhotep.view.view import ImhotepView, needs_turning
from pentacade.shell.controls.touch import TouchButton, TouchControl
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import HostEvent, Pointer, PointerDown, Pressed, WheelTurned
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.input import IDLE, Input
from pentacade.sim.setup import Setup
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Outcome

FAILURES_BEFORE_HINT = 3
_TICKS_BEFORE_HINT = 60 * TICKS_PER_SECOND
_MOVES = "left", "right", "jump"
_WON_LINGER_S, LOST_LINGER_S = 1.2, 0.5
_MENU_KEYS = "Escape", "PadStart"


class ImhotepPlay(PlayScreen[ImhotepWorld]):
    """The play screen of Imhotep's Revenge, which adds conjuring, rewinding, lessons and advice."""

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
        self.rewinding = Rewinding(self.view) if setup.mode == STORY else None
        self.is_stilled = False
        """Time stands still after a rewind, until the player does something."""
        self.lost_s = 0.0
        """How long ago the room was lost."""
        self._played_ticks = 0
        """The time spent in the room, which rewinding does not take back."""
        self._advice = Advice(self)
        self._lesson_is_due = self.is_chosen and setup.mode == STORY
        self._clock_waits = self.is_chosen and setup.mode != STORY
        if isinstance(earlier := context.playing, ImhotepPlay):
            self._carry_on_from(earlier)

    @property
    def hint(self) -> str:
        """The room's hint. It is empty until the player has failed a few times, or taken long."""
        is_due = self.failures >= FAILURES_BEFORE_HINT or self._played_ticks >= _TICKS_BEFORE_HINT
        hint = self.view.level.hint if is_due else ""
        return hint and _("Hint: {hint}").format(hint=_(hint) if self.room else hint)

    @property
    def is_on_its_marks(self) -> bool:
        """Whether a time attack still waits for the first move. Choosing a block is none."""
        extras = self.controller.extras
        return self._clock_waits and not (self.run.ticks or extras.place or extras.command)

    @property
    def awaits_a_choice(self) -> bool:
        """Whether the room is lost, and starts again only when the player says so.

        That is so where it can be rewound, and where it was lost with no move at all, which would
        otherwise happen over and over.
        """
        if self.watching or self.run.world.outcome is not Outcome.LOST:
            return False
        return bool(self.rewinding) or all(span.first == IDLE for span in self.run.spans)

    @property
    def oversample(self) -> float:
        return oversample_for(self.stage)

    def touch_layout(self) -> Sequence[TouchControl]:
        buttons = (each for each in self.game.touch if isinstance(each, TouchButton))
        return [each for each in buttons if each.control != "rewind" or self.setup.mode == STORY]

    def make_view(self) -> ImhotepView:
        return ImhotepView(
            self.context, self.run, self.progress.label_of(self.room) if self.room else ""
        )

    def fit(self, display: Display) -> Stage:
        return stage_of(self.context, display)

    def handle(self, event: HostEvent) -> None:
        if isinstance(event, WheelTurned):
            self._conjuring.on_wheel(event.notches)
        elif self.awaits_a_choice and isinstance(event, Pressed) and event.code in _MENU_KEYS:
            self.pause()
        else:
            super().handle(event)

    def on_control(self, name: str) -> None:
        if name == "rewind":
            self._begin_rewind()
        elif self._may_start_again and name in ("jump", "place", "restart"):
            self.restart()
        elif not self.run.over:
            self._conjuring.on_control(name)
            self._clock_waits &= name not in _MOVES
            self.is_stilled &= name not in (*_MOVES, "action")

    def on_pointer(self, pointer: Pointer) -> None:
        if self._may_start_again and isinstance(pointer, PointerDown):
            self.restart()
        elif not self.run.over:
            self._conjuring.on_pointer(pointer)
            self.is_stilled &= not (isinstance(pointer, PointerDown) and pointer.secondary)

    def on_covered(self) -> None:
        super().on_covered()
        self._conjuring.let_go()

    def step(self, given: Input) -> None:
        super().step(given)
        self._played_ticks += 1
        if self.rewinding:
            self.rewinding.history.note()

    def update(self, elapsed_s: float) -> None:
        is_in_hand = not (self.watching or self.context.screens.changing)
        if is_in_hand and self.rewinding and self.rewinding.is_active:
            self._rewind(self.rewinding, elapsed_s)
            return
        if is_in_hand and not self.run.over:
            if self._gives_way():
                return
            self._follow_hands(elapsed_s)
            if self.is_on_its_marks or (self.is_stilled and not self.context.interrupted):
                self._conjuring.show_choice()
                self.view.update(elapsed_s)
                return
        if is_in_hand and self.run.world.outcome is Outcome.LOST:
            self._linger_on_loss(elapsed_s)
        self.linger_s = _WON_LINGER_S if self.run.world.outcome is Outcome.WON else math.inf
        super().update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.watching or self.context.screens.top is not self or needs_turning(self.context):
            return
        if self.rewinding and self.rewinding.is_active:
            return
        canvas.use(self.stage)
        if self.awaits_a_choice:
            self._advice.draw_choice(canvas, self.lost_s - LOST_LINGER_S)
        if self.run.over:
            return
        if self.restart_fraction:
            hud.draw_restart(canvas, self.restart_fraction)
        self._advice.draw(canvas)

    def rival_spot(self) -> tuple[float, float, float]:
        return 4, 28, 0.42

    def pause(self) -> None:
        self.context.screens.push(RoomMenu(self))

    def exits(self) -> list[Widget]:
        if not self.room:
            return super().exits()
        return [Button(_("Choose a room"), self.choose_room, "icon/map")]

    def way_to_skip(self) -> Callable[[], object] | None:
        following = self.room and self.progress.after(self.room)
        return partial(self._skip, self.room, following) if self.room and following else None

    def hear(self, tutor: TutorFigure, banner: str = "") -> None:
        """Let the tutor speak. A click too many on its last line places no block."""
        self._conjuring.expect_stray_clicks()
        self.context.screens.push(Lesson(self.context, self.view, tutor, banner))

    def choose_room(self) -> None:
        self.progress.mode = self.setup.mode
        self.context.screens.go(lambda: LevelSelect(self.context, self.room))

    def record_result(self) -> None:
        passed, sets_records = self.earnings.passes_level, self.earnings.sets_records
        if passed and self.room:
            self.progress.record_win(self.room, self.run.world, assisted=not sets_records)
        elif passed and sets_records:
            proved = PROVER.keep(self.context, self.setup, self.run)
            self.setup, self.set_the_proof = proved, proved is not self.setup

    def show_result(self) -> None:
        self.context.screens.push(Escaped(self))

    @property
    def _may_start_again(self) -> bool:
        """Whether a press restarts a lost room. A jump that came just too late must not."""
        return self.awaits_a_choice and self.lost_s >= LOST_LINGER_S

    def _linger_on_loss(self, elapsed_s: float) -> None:
        """Restart a lost room after a moment, but never from under an open menu."""
        if self.context.screens.top is self:
            self.lost_s += elapsed_s
            if self.lost_s >= LOST_LINGER_S and not self.awaits_a_choice:
                self.restart()

    def _begin_rewind(self) -> None:
        if self.watching or self.run.world.outcome is Outcome.WON:
            return
        if self.rewinding:
            self.rewinding.press()
        else:
            self.context.audio.play("refused")
            self.view.say(_("No rewinding against the clock"))

    def _rewind(self, rewinding: Rewinding, elapsed_s: float) -> None:
        was_lost, ticks = self.run.over, self.run.ticks
        rewinding.update(elapsed_s, is_held=self.controller.holds("rewind"))
        self.controller.take_input()  # what is pressed meanwhile is not for the room
        self._conjuring.let_go()
        if self.run.ticks < ticks:
            self.is_stilled = True
            self.progress.note_told(Topic.REWINDING)
        if was_lost and not self.run.over:
            self.reopen()
            self.failures, self.lost_s = self.failures + 1, 0.0
        self.view.update(elapsed_s)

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
                self.hear(tutor, self._level_begun())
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
        is_moving, extras = any(map(self.controller.holds, _MOVES)), self.controller.extras
        self._clock_waits &= not is_moving
        self.is_stilled &= not (is_moving or extras.place or extras.command)
        self.hold_to_restart(elapsed_s)

    def _skip(self, room: RoomEntry, following: RoomEntry) -> None:
        self.progress.skip(room)
        enter_room(self.context, following, self.setup.mode)
