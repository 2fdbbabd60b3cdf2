"""Stores the run on the screen as it goes, and settles it when it leaves the screen."""

from typing import Any

from pentacade.shell.host.requests import KeepPlace
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.play.waiting import whereabouts_of
from pentacade.shell.store.waiting_runs import RunWriter
from pentacade.shell.ui.context import Context
from pentacade.sim.input import IDLE
from pentacade.sim.run import Run

_STORE_EVERY_S = 4.0


class RunKeeper:
    """Follows the run that is being played. It looks once a frame, so no screen has to tell it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._play: PlayScreen[Any] | None = None
        self._writer: RunWriter | None = None
        self._stored_ticks: int | None = None
        self._waited_s = 0.0
        self._place = ""

    def update(self, elapsed_s: float) -> None:
        screens = self._context.screens
        shown = screens.find(PlayScreen)
        if shown is not self._play and not (shown and shown.watching):
            self._change_to(shown)
        self._waited_s += elapsed_s
        play, is_due = self._play, self._waited_s >= _STORE_EVERY_S
        if play and (is_due or play.run.over or play not in screens.running):
            self.store()
        place = play.stored_as if play else ""
        if place != self._place:
            self._place = place
            self._context.ask(KeepPlace(place))

    def store(self) -> None:
        """Store the run as it stands. One that has ended goes, or leaves its next leg instead."""
        play = self._play
        if not play or play.run.ticks == self._stored_ticks:
            return
        run = play.run
        self._waited_s, self._stored_ticks = 0.0, run.ticks
        if run.over and (way_on := play.game.carry_on(run)):
            self._write(play, play.next_leg(way_on))
        elif run.over or not (run.ticks or run.earlier):
            self._remove(play)
        else:
            self._write(play, run)

    def forget(self) -> None:
        """Leave the run as it was last stored, since it may be broken."""
        self._play = None

    def _change_to(self, shown: PlayScreen[Any] | None) -> None:
        if left := self._play:
            if shown is None and _waits(left):
                self.store()
            else:
                self._remove(left)
                if left.game.top_ten and not left.run.over:
                    left.give_up()
        self._play, self._stored_ticks = shown, None
        self._waited_s = _STORE_EVERY_S if shown and shown.run.earlier else 0.0

    def _write(self, play: PlayScreen[Any], run: Run[Any]) -> None:
        waiting, game = self._context.waiting_runs, play.game
        if not self._writer or self._writer.run is not run:
            rival = (play.rival.replay, play.rival.name) if play.rival else (None, "")
            self._writer = RunWriter(run, whereabouts_of(play.context, run.setup), *rival)
        if not play.stored_as:
            play.stored_as = waiting.new_name(game.id)
            if not game.top_ten:  # with no score at stake, only the latest is worth offering
                for name in waiting.of(game.id):
                    waiting.remove(name)
        waiting.write(play.stored_as, self._writer)

    def _remove(self, play: PlayScreen[Any]) -> None:
        self._context.waiting_runs.remove(play.stored_as)
        play.stored_as = ""


def _waits(left: PlayScreen[Any]) -> bool:
    """Whether a run that the player has quit is kept for later.

    One that was never touched is not, nor one on a lone map, whose maker comes and goes.
    """
    game, run = left.game, left.run
    if run.over or left.context.source.is_map_of(left.setup):
        return False
    is_touched = any(span.first != IDLE for span in run.spans)
    return is_touched and (not game.top_ten or game.run_waits(left.setup))
