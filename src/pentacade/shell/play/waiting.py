"""Coming back to a run that was left in the middle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pentacade.shell.game.playthrough import Playthrough
from pentacade.shell.game.source import LevelSource
from pentacade.shell.play.catch_up import CatchUpDialog
from pentacade.shell.play.pause import PauseMenu
from pentacade.shell.play.rival import Rival
from pentacade.shell.store.waiting_runs import WaitingRun, Whereabouts
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.errors import InputError
from pentacade.sim.run import Run
from pentacade.sim.setup import Setup

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext


def whereabouts_of(context: "GameContext", setup: Setup) -> Whereabouts:
    source, levels = context.source, context.level_files.root
    pack = source.pack.name if source.pack else ""
    if not (source.map and source.is_map_of(setup)):
        return Whereabouts(setup.mode, setup.level, pack, "", False)
    path = source.map.absolute()
    is_mine = path.is_relative_to(levels)
    path = path.relative_to(levels) if is_mine else path
    return Whereabouts(setup.mode, setup.level, pack, path.as_posix(), is_mine)


def welcome(context: "GameContext", returning_to: str = "") -> Scene:
    """A game's title, under the offer of its latest waiting run. A named one goes on unasked."""
    waiting = _waiting_here(context)
    name = returning_to if returning_to in waiting else next(iter(waiting), None)
    if not name:
        return context.title_screen()
    return context.over_title(ContinueDialog(context, name, goes_on_unasked=name == returning_to))


def offer_for(
    context: "GameContext", setup: Setup, begin: Callable[[], object]
) -> "ContinueDialog | None":
    """The offer of a waiting run that a new one would take the place of, if there is one."""
    for name, found in _waiting_here(context).items():
        is_same_level = found.level == setup.level and not setup.map
        if found.mode == setup.mode and (is_same_level or context.game.top_ten):
            return ContinueDialog(context, name, begin_anew=begin)
    return None


def _waiting_here(context: "GameContext") -> dict[str, Whereabouts]:
    pack = context.source.pack.name if context.source.pack else ""
    runs = context.waiting_runs.of(context.game.id)
    return {name: found for name, found in runs.items() if found.pack == pack}


class ContinueDialog(CatchUpDialog):
    """Brings a waiting run back to where it stood, and offers to go on with it or to end it."""

    name = "continue"

    def __init__(
        self,
        context: "GameContext",
        file_name: str,
        begin_anew: Callable[[], object] | None = None,
        goes_on_unasked: bool = False,
    ) -> None:
        super().__init__(context)
        self._file_name = file_name
        self._begin_anew = begin_anew
        self._goes_on_unasked = goes_on_unasked
        self._is_gone = False
        self._waiting: WaitingRun | None = None
        self._run: Run[Any] | None = None
        context.waiting_runs.fetch(file_name, self._on_fetched)

    def heading(self) -> str:
        return _("Your run is waiting")

    def message(self) -> str:
        game, run = self.context.game, self._run
        if not run:
            return ""
        ticks = run.ticks + sum(leg.ticks for leg in run.earlier)
        setup, time = run.setup, clock_time(ticks, hundredths=False)
        if game.top_ten:
            mode, score = game.top_ten.mode_names.get(setup.mode) or game.title, run.world.score
            return _("{name}: {score} in {time}").format(
                name=_(mode), score=game.score_text(score), time=time
            )
        titles = {} if setup.map else {level.id: level.title for level in game.levels(setup.mode)}
        return f"{_(titles.get(setup.level, '')) or setup.level} · {time}"

    def rows(self) -> list[Widget]:
        if not (self._run and self._waiting):
            return [self.cancel_button()]
        end = partial(self._end, self._run)
        return [
            Button(_("Continue"), partial(self._go_on, self._run, self._waiting), "icon/play"),
            Button(_("Start again"), end, "icon/restart")
            if self._begin_anew
            else Button(_("End this run"), end, "icon/cross"),
        ]

    def update(self, elapsed_s: float) -> None:
        if self._is_gone:
            self._close()
        else:
            super().update(elapsed_s)

    def on_caught_up(self, playthrough: Playthrough) -> None:
        assert self._waiting
        self._run = playthrough.run
        self._run.carry_on_from(self._waiting.so_far.earlier)
        if self._run.over:  # a maker's game has changed under it
            self.on_failed()
        elif self._goes_on_unasked:
            self._go_on(self._run, self._waiting)

    def on_failed(self) -> None:
        self.context.waiting_runs.remove(self._file_name)
        self._close()

    def _on_fetched(self, waiting: WaitingRun | None) -> None:
        game, self._waiting = self.context.game, waiting
        try:
            if waiting and game.can_replay(this_leg := replace(waiting.so_far, earlier=())):
                self.playthrough = Playthrough(game, this_leg)
        except InputError as error:
            self.context.notices.warn(str(error))
        if not self.playthrough:
            self.context.waiting_runs.remove(self._file_name)
            self._is_gone = True

    def _go_on(self, run: Run[Any], waiting: WaitingRun) -> None:
        context, found = self.context, waiting.whereabouts

        def paused() -> Scene:
            if found.map and whereabouts_of(context, run.setup) != found:
                path = context.level_files.root / found.map if found.is_mine else Path(found.map)
                context.source = LevelSource(map=path, is_mine=found.is_mine)
            rival = Rival(waiting.rival, waiting.rival_name) if waiting.rival else None
            play = context.screen_of(run, rival)
            play.stored_as = self._file_name
            return [play, PauseMenu(play)]

        context.screens.go(paused)

    def _end(self, run: Run[Any]) -> None:
        self.context.waiting_runs.remove(self._file_name)
        if self.context.game.top_ten:
            self.context.screen_of(run).give_up()
        self._close()

    def _close(self) -> None:
        self.context.screens.pop()
        if self._begin_anew:
            self._begin_anew()
