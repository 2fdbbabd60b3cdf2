"""Playing a replay's inputs again, without a view, to see what they really give."""

import sys
from dataclasses import replace
from itertools import islice
from time import perf_counter
from typing import Any

from pentacade.shell.game.record import Game
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from pentacade.sim.script import expand
from pentacade.sim.setup import Setup

_BATCH_TICKS = 50
_BUDGET_S = 0.04
"""Of each frame. A progress bar moves a little jerkily, and is done sooner."""


class Playthrough:
    """One replay being played again, leg after leg, as many ticks at a time as is convenient."""

    def __init__(self, game: Game, replay: Replay) -> None:
        self._game = game
        self._legs = replay.legs
        self._ticks = replay.ticks
        self._played_ticks = 0
        self._false_earlier: list[str] = []
        self.done = False
        self._begin(())

    @property
    def fraction(self) -> float:
        return (self._played_ticks + self.run.ticks) / max(self._ticks, 1)

    def advance(self, ticks: int | None = None) -> None:
        """Play up to this many ticks, or with None to the end of the present leg."""
        before = self.run.ticks
        self.run.play(islice(self._inputs, ticks))
        if not self.run.over and self.run.ticks - before == ticks:
            return
        number = len(self.run.earlier) + 1
        if number < len(self._legs):
            self._false_earlier = self._faults_before(self._legs[number].setup)
        self.done = number == len(self._legs) or bool(self._false_earlier)
        if not self.done:
            self._played_ticks += self.run.ticks
            played = replace(self._legs[number - 1], track=Replay.of(self.run).track)
            self._begin((*self.run.earlier, played))

    def advance_for_a_frame(self, until_ticks: int = sys.maxsize) -> None:
        """Play for as long as one frame can spare, but no leg beyond this many ticks."""
        deadline_s = perf_counter() + _BUDGET_S
        while not self.done and self.run.ticks < until_ticks and perf_counter() < deadline_s:
            self.advance(min(_BATCH_TICKS, until_ticks - self.run.ticks))

    def finish(self) -> None:
        """Play all that is left at once."""
        while not self.done:
            self.advance()

    def false_claims(self) -> list[str]:
        """Once it is done, the claims that the inputs did not bear out."""
        return self._false_earlier or self._legs[-1].false_claims(self.run.summary())

    def _faults_before(self, following: Setup) -> list[str]:
        """What is untrue of the leg just played, or of what it is said to hand on."""
        false = self._legs[len(self.run.earlier)].false_claims(self.run.summary())
        way_on = self._game.carry_on(self.run)
        is_handed_on = way_on and replace(way_on, assists=following.assists) == following
        return false if is_handed_on else [*false, "carried"]

    def _begin(self, earlier: tuple[Replay, ...]) -> None:
        leg = self._legs[len(earlier)]
        self.run: Run[Any] = self._game.start(leg.setup)
        self.run.carry_on_from(earlier)
        self._inputs = expand(leg.spans)
