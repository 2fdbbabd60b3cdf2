"""Runs a room backwards: for as long as a control is held, or to before the last block on a tap."""

from enum import Enum, auto

from pentacade.games.imhotep.build import build_world
from pentacade.games.imhotep.view.view import ImhotepView
from pentacade.shell.texts import _
from pentacade.sim.history import History
from pentacade.sim.units import TICKS_PER_SECOND

TAP_S = 0.2
_FIRST_SPEED, _MAX_SPEED, _DOUBLING_S = 1.5, 120, 2.0
"""The speeds are multiples of that of play."""
_SWOOP_S = 0.35


class _Phase(Enum):
    IDLE = auto()
    PRESSED = auto()
    """It is too soon to tell a tap from a hold."""
    HELD = auto()
    SWOOPING = auto()
    """On the way back to the last block."""


class Rewinding:
    """The rewind control of one run. The run that it leaves is an ordinary, shorter one."""

    def __init__(self, view: ImhotepView) -> None:
        self._view, self._run = view, view.run
        self.history = History(view.run, build_world(view.run.setup))
        self._phase = _Phase.IDLE
        self._age_s = self._owed_ticks = 0.0
        self._from_tick = self._to_tick = 0

    @property
    def is_active(self) -> bool:
        return self._phase is not _Phase.IDLE

    def press(self) -> None:
        self._from_tick = self._run.ticks
        self._enter(_Phase.PRESSED)

    def update(self, elapsed_s: float, *, is_held: bool) -> None:
        self._age_s += elapsed_s
        if self._phase is _Phase.PRESSED and not is_held:
            self._on_tap()
        elif self._phase is _Phase.PRESSED and self._age_s >= TAP_S:
            self._enter(_Phase.HELD)
        elif self._phase is _Phase.HELD and is_held:
            self._run_backwards(elapsed_s)
        elif self._phase is _Phase.HELD:
            self._enter(_Phase.IDLE)
        elif self._phase is _Phase.SWOOPING:
            self._swoop()

    def _enter(self, phase: _Phase) -> None:
        self._phase, self._age_s, self._owed_ticks = phase, 0.0, 0.0
        if phase is _Phase.IDLE:
            self._view.rewind.stop()
        elif phase is not _Phase.PRESSED:
            self._view.rewind.start(self._from_tick)

    def _on_tap(self) -> None:
        before_block = self._tick_before_last_block()
        if before_block is None and not self._run.over:
            self._view.context.audio.play("refused")
            self._view.say(_("No block yet. Hold to rewind."))
            self._enter(_Phase.IDLE)
        else:
            self._to_tick = before_block or 0
            self._enter(_Phase.SWOOPING)

    def _run_backwards(self, elapsed_s: float) -> None:
        doublings = min(self._age_s / _DOUBLING_S, _MAX_SPEED)
        speed = min(_FIRST_SPEED * 2**doublings, _MAX_SPEED)
        ticks, self._owed_ticks = divmod(self._owed_ticks + speed * elapsed_s * TICKS_PER_SECOND, 1)
        self._go_back_to(max(self._run.ticks - int(ticks), 0))

    def _swoop(self) -> None:
        to_go = max(1 - self._age_s / _SWOOP_S, 0)
        self._go_back_to(self._to_tick + int((self._from_tick - self._to_tick) * to_go**2))
        if not to_go:
            self._enter(_Phase.IDLE)

    def _go_back_to(self, ticks: int) -> None:
        if ticks < self._run.ticks:
            blocks = self._run.world.blocks
            self._run.world.become(self.history.go_back_to(ticks))
            self._view.on_rewound([block for block in blocks if block.placed_tick > ticks])

    def _tick_before_last_block(self) -> int | None:
        """Refused placings and blocks that were taken back do not count. A portal is one block."""
        placed, tick = self._run.world.stock.placed, self._run.ticks
        for span in reversed(self._run.spans) if placed else ():
            tick -= span.ticks
            if span.first.place and self.history.world_at(tick).stock.placed < placed:
                return tick
        return None
