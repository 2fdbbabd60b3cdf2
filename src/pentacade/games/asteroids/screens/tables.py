"""The game's top tens, whose second figure is the time survived."""

from typing import TYPE_CHECKING

from pentacade.games.asteroids.view.look import MODE_NAMES, clock_text
from pentacade.shell.screens.leaderboard import Leaderboard
from pentacade.shell.store.scores import Entry
from pentacade.sim.units import TICKS_PER_SECOND

if TYPE_CHECKING:
    from pentacade.shell.app import App


def survived(seconds: int) -> str:
    return clock_text(seconds * TICKS_PER_SECOND)


def show_top_ten(app: "App", mode: str, mine: Entry | None = None) -> None:
    app.screens.push(Leaderboard(app, MODE_NAMES, mode, survived, mine))
