"""The settings dialog. What the host can do decides which rows it has."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pentacade import __version__
from pentacade.shell.host.environment import Capability
from pentacade.shell.host.requests import Export, PickFile, SetFullscreen, WatchTilt
from pentacade.shell.links.sharing import paste_button, site_rows
from pentacade.shell.screens.assists import AssistsDialog
from pentacade.shell.screens.rebinding import ControlsDialog, GameChooser
from pentacade.shell.screens.trophies import trophies_button
from pentacade.shell.store.settings import FULL_VOLUME, MAX_TILT_SENSITIVITY
from pentacade.shell.store.transfer import export_backup
from pentacade.shell.texts import LANGUAGES, _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Choice, Slider, Switch, Widget

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext


def settings_button(context: "GameContext") -> Button:
    """The button in a game's own menus."""

    def show() -> None:
        context.screens.push(SettingsDialog(context, [context]))

    return Button(_("Settings"), show, "icon/settings")


class SettingsDialog(Dialog):
    """All settings. `games` are those whose controls it offers: the open one, or else all."""

    name = "settings"
    width = 820

    def __init__(self, context: Context, games: Sequence["GameContext"]) -> None:
        super().__init__(context)
        self._games = games
        self._is_makers = any(each.game.folder for each in games)

    def heading(self) -> str:
        return _("Settings")

    def rows(self) -> list[Widget]:
        context, settings, volumes = self.context, self.context.settings, (0, FULL_VOLUME)
        rows: list[Widget] = [
            Slider(_("Music"), settings.music_volume, volumes, settings.setter("music_volume")),
            Slider(
                _("Effects"), settings.effects_volume, volumes, settings.setter("effects_volume")
            ),
            self._language_row(),
            *self._tilt_rows(),
            Button(_("Controls"), self._open_controls, "icon/keyboard"),
            Button(_("Assists"), self._open_assists, "icon/star"),
        ]
        if len(self._games) == 1 and self._games[0].game.trophies:
            rows.append(trophies_button(context, self._games))
        if context.can(Capability.FULLSCREEN):
            rows.append(
                Switch(
                    _("Fullscreen"),
                    context.state.fullscreen,
                    lambda on: context.ask(SetFullscreen(on)),
                )
            )
        ghost = Switch(_("Race my best run’s ghost"), settings.ghost, settings.setter("ghost"))
        about = _AboutTheEngine if self._is_makers else _About
        pause = _("Pause when I leave the window")
        return [
            *rows,
            Switch(_("No shake or flashing"), settings.calm, settings.setter("calm")),
            *([] if self._is_makers else [ghost]),
            Switch(pause, settings.pause_unfocused, settings.setter("pause_unfocused")),
            *self._offline_rows(),
            Button(_("Export progress"), self._export, "icon/export"),
            Button(_("Import a file"), self._import, "icon/import"),
            paste_button(context, _("Paste a link or a seed")),
            *site_rows(context),
            Button(_("About"), lambda: context.screens.push(about(context))),
        ]

    def _language_row(self) -> Widget:
        context, codes = self.context, list(LANGUAGES)

        def choose(number: int) -> None:
            context.settings.language = codes[number]

        chosen = codes.index(context.language)
        return Choice(_("Language"), list(LANGUAGES.values()), chosen, choose)

    def _tilt_rows(self) -> list[Widget]:
        context = self.context
        tilt, by_drag = context.tilt, context.settings.steer_by_drag
        if not any(each.is_open and each.game.tilt for each in self._games):
            return []

        def choose(number: int) -> None:
            context.settings.steer_by_drag = bool(number)
            context.ask(WatchTilt(not number))

        steering = Choice(_("Steering"), [_("Tilt"), _("Drag")], int(by_drag), choose)
        if tilt is None:
            return [steering] if context.can(Capability.TILT) else []

        def calibrate() -> None:
            context.settings.tilt_centre_percent = round(tilt * 100)
            context.notices.tell(_("The way you hold it now counts as level."))

        value, limits = context.settings.tilt_sensitivity, (1, MAX_TILT_SENSITIVITY)
        return [
            steering,
            Slider(
                _("Tilt sensitivity"), value, limits, context.settings.setter("tilt_sensitivity")
            ),
            Button(_("Calibrate tilt"), calibrate, "icon/rotate-phone"),
        ]

    def _offline_rows(self) -> list[Widget]:
        if (fraction := self.context.state.offline_fraction) is None:
            return []
        if fraction < 1:
            label = _("Saving for offline play: {percent}%").format(percent=round(fraction * 100))
            icon, more = "icon/import", _("What you have opened so far works offline already.")
        else:
            label = _("Ready to play offline")
            icon, more = "icon/tick", _("This address now opens without a connection.")
        return [Button(label, lambda: self.context.notices.tell(more, icon), icon)]

    def _open_controls(self) -> None:
        context, first = self.context, self._games[0]
        dialog = ControlsDialog(first) if first.is_open else GameChooser(context, self._games)
        context.screens.push(dialog)

    def _open_assists(self) -> None:
        self.context.screens.push(AssistsDialog(self.context, self._is_makers))

    def _export(self) -> None:
        context = self.context

        def hand_over(parts: list[bytes]) -> None:
            for number, part in enumerate(parts, 1):
                of_several = f"-{number}-of-{len(parts)}" if len(parts) > 1 else ""
                context.ask(Export(f"pentacade-progress-{context.utc_date}{of_several}.json", part))

        export_backup(context.storage, context.replays, context.level_files, hand_over)

    def _import(self) -> None:
        if self.context.can(Capability.PICK_FILE):
            self.context.ask(PickFile())
        else:
            self.context.notices.tell(
                _("Drop exported progress or a replay on this window."), "icon/import"
            )


class _About(Dialog):
    name = "about"

    def heading(self) -> str:
        return f"Pentacade {__version__}"

    def message(self) -> str:
        return _(
            "Free software under the MIT licence, with fonts under the Open Font Licence. "
            "The pictures and music are our own, and free to stream."
        )

    def rows(self) -> list[Widget]:
        return []


class _AboutTheEngine(_About):
    """The About of a maker's game. Our licence does not cover that game, so it claims nothing."""

    def message(self) -> str:
        return _("This game is made with Pentacade, an engine under the MIT licence.")
