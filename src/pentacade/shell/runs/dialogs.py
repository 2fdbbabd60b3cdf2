"""What can be done with a run that has just ended, and with today's challenge."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pentacade.shell.game import Game
from pentacade.shell.host.requests import CopyText, Export
from pentacade.shell.runs.shelf import id_of
from pentacade.shell.texts import _, number
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.replay import Replay, write_replay

if TYPE_CHECKING:
    from pentacade.shell.app import App
    from pentacade.shell.play.screen import PlayScreen


def run_button(play: "PlayScreen[Any]") -> Button:
    """For a game's results. Where luck plays a part, its label is the run's seed."""
    app, setup = play.app, play.setup
    label = _("Replay") if play.game.timed else _("Seed {seed}").format(seed=setup.seed)
    if app.daily_of(play.game).covers(setup):
        label = _("Share the daily")
    return Button(label, lambda: app.screens.push(RunDialog(play)), "icon/replay")


def daily_button(app: "App", game: Game) -> Button:
    return Button(_("Daily"), lambda: app.screens.push(DailyDialog(app, game)), "icon/calendar")


def export_button(app: "App", replay: Replay) -> Button:
    name = f"pentacade-{id_of(replay)}.json"
    return Button(
        _("Export replay"), lambda: app.ask(Export(name, write_replay(replay))), "icon/export"
    )


def _copy_button(app: "App", label: str, text: str) -> Button:
    return Button(label, lambda: app.ask(CopyText(text)), "icon/copy")


class RunDialog(Dialog):
    name = "run"

    def __init__(self, play: "PlayScreen[Any]") -> None:
        super().__init__(play.app)
        self._game = play.game
        self._replay = play.replay()
        self._daily = play.app.daily_of(play.game)

    def heading(self) -> str:
        return _("This run")

    def message(self) -> str:
        setup = self._replay.setup
        if self._is_daily:
            return self._daily.line()
        return "" if self._game.timed else _("Seed {seed}").format(seed=setup.seed)

    def rows(self) -> list[Widget]:
        app, replay = self.app, self._replay
        rows: list[Widget] = [
            Button(_("Watch"), lambda: app.watch(replay), "icon/play"),
            Button(_("Race it"), lambda: app.race(replay), "icon/restart"),
            export_button(app, replay),
        ]
        if self._is_daily:
            return [_copy_button(app, _("Copy result"), self._daily.line()), *rows]
        if not self._game.timed:
            rows.append(_copy_button(app, _("Copy seed"), str(replay.setup.seed)))
        return rows

    @property
    def _is_daily(self) -> bool:
        return self._daily.played and self._daily.covers(self._replay.setup)


class DailyDialog(Dialog):
    name = "daily"

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self._game = game
        self._daily = app.daily_of(game)

    def heading(self) -> str:
        return _("Daily challenge")

    def message(self) -> str:
        daily = self._daily
        lines = [f"{_(self._game.title)} · {daily.date}", _("Everyone gets the same run today.")]
        if daily.played:
            lines.append(_("Your best today: {score}").format(score=number(daily.best)))
        if daily.streak_days:
            lines.append(daily.streak_text())
        return "\n".join(lines)

    def rows(self) -> list[Widget]:
        app, daily = self.app, self._daily
        rows: list[Widget] = [Button(_("Play"), lambda: app.play(daily.setup()), "icon/play")]
        return [*rows, _copy_button(app, _("Copy result"), daily.line())] if daily.played else rows


class DailyList(Dialog):
    name = "dailies"

    def heading(self) -> str:
        return _("Daily challenge")

    def rows(self) -> list[Widget]:
        app = self.app
        return [
            Button(
                _(game.title),
                partial(app.screens.push, DailyDialog(app, game)),
                "icon/tick" if app.daily_of(game).played else "icon/calendar",
            )
            for game in app.games
            if game.daily_mode
        ]
