"""What can be done with a run that has just ended."""

from typing import TYPE_CHECKING, Any

from pentacade.shell.game.menus import GameDialog
from pentacade.shell.host.requests import Export
from pentacade.shell.links.sharing import copy_button, daily_result_button, share_run_button
from pentacade.shell.store.replays import id_of
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.replay import Replay, write_replay

if TYPE_CHECKING:
    from pentacade.shell.play.screen import PlayScreen


def run_button(play: "PlayScreen[Any]") -> Button:
    """The button that opens a RunDialog. Where luck plays a part, its label is the run's seed."""
    context, setup = play.context, play.setup
    button = Button(
        _("Watch or share"), lambda: context.screens.push(RunDialog(play)), "icon/replay"
    )
    if context.daily.covers(setup):
        button.label = _("Share the daily")
    elif not play.game.timed:
        button.label, button.short_label = _("Seed {seed}").format(seed=setup.seed), str(setup.seed)
    return button


def export_button(context: Context, replay: Replay) -> Button:
    name = f"pentacade-{id_of(replay)}.json"
    return Button(
        _("Export replay"), lambda: context.ask(Export(name, write_replay(replay))), "icon/export"
    )


class RunDialog(GameDialog):
    """The dialog that watches, races or exports the run just played."""

    name = "run"
    low_shape = 900, 2

    def __init__(self, play: "PlayScreen[Any]") -> None:
        super().__init__(play.context)
        self._game = play.game
        self._replay = play.replay()
        self._daily = play.context.daily

    def heading(self) -> str:
        return _("This run")

    def message(self) -> str:
        setup = self._replay.setup
        if self._is_daily:
            return self._daily.line()
        return "" if self._game.timed else _("Seed {seed}").format(seed=setup.seed)

    def rows(self) -> list[Widget]:
        context, replay = self.context, self._replay
        export = export_button(context, replay)
        rows: list[Widget] = [
            Button(_("Watch"), lambda: context.watch(replay), "icon/play"),
            Button(_("Race it"), lambda: context.race(replay), "icon/restart"),
            share_run_button(context, replay, export),
            export,
        ]
        if self._is_daily:
            return [daily_result_button(context), *rows]
        if not self._game.timed:
            rows.append(copy_button(context, _("Copy seed"), str(replay.setup.seed)))
        return rows

    @property
    def _is_daily(self) -> bool:
        return self._daily.played and self._daily.covers(self._replay.setup)
