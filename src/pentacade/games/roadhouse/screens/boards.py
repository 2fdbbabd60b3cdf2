"""The top tens of the three modes."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.view.look import MODE_NAMES
from pentacade.shell.screens.leaderboard import Leaderboard
from pentacade.shell.store.scores import Entry
from pentacade.shell.texts import ngettext

if TYPE_CHECKING:
    from pentacade.shell.app import App


def show_top_ten(app: "App", mode: str, mine: Entry | None = None) -> None:
    app.screens.push(Leaderboard(app, MODE_NAMES, mode, _floored, mine))


def _floored(count: int) -> str:
    return ngettext("{count} drunk", "{count} drunks", count).format(count=count)
