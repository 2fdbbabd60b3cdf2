"""Ways to make a game gentler. Assisted runs progress as any other, and are marked on a top ten."""

from dataclasses import replace

from pentacade.shell.store.settings import FULL_SPEED, Settings
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Choice, Switch, Widget
from pentacade.sim.setup import INVINCIBLE, SLOWED, Setup

_SPEEDS_PERCENT = range(FULL_SPEED // 2, FULL_SPEED + 1, 10)


def with_assists(setup: Setup, settings: Settings) -> Setup:
    """The setup with the assists that are switched on now, and without those switched off."""
    wanted = {INVINCIBLE: settings.invincible, SLOWED: settings.speed_percent < FULL_SPEED}
    others = [name for name in setup.assists if name not in wanted]
    return replace(setup, assists=(*others, *(name for name in wanted if wanted[name])))


class AssistsDialog(Dialog):
    """The dialog of game speed, invincibility and skipping."""

    name = "assists"
    width = 820

    def __init__(self, context: Context, is_makers: bool = False) -> None:
        """A maker's game knows nothing of assists, so it offers only the speed."""
        super().__init__(context)
        self._is_makers = is_makers

    def heading(self) -> str:
        return _("Assists")

    def message(self) -> str:
        if self._is_makers:
            return ""
        return _("Play the way that suits you. Invincibility begins with your next run.")

    def rows(self) -> list[Widget]:
        settings = self.context.settings
        speeds = [_("{percent}%").format(percent=percent) for percent in _SPEEDS_PERCENT]
        chosen = (settings.speed_percent - _SPEEDS_PERCENT.start) // _SPEEDS_PERCENT.step

        def choose_speed(place: int) -> None:
            settings.speed_percent = _SPEEDS_PERCENT[place]

        speed = Choice(_("Game speed"), speeds, chosen, choose_speed)
        if self._is_makers:
            return [speed]
        return [
            speed,
            Switch(_("Invincibility"), settings.invincible, settings.setter("invincible")),
            Switch(_("Let me skip levels"), settings.may_skip, settings.setter("may_skip")),
            Switch(_("Menus always pause"), settings.menus_pause, settings.setter("menus_pause")),
        ]
