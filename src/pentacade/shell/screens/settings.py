"""The settings dialog. What the host can do decides which rows it has."""

from typing import TYPE_CHECKING

from pentacade import __version__
from pentacade.shell.host.environment import Capability
from pentacade.shell.host.requests import Export, PickFile, SetFullscreen
from pentacade.shell.play.assists import AssistsDialog
from pentacade.shell.screens.rebinding import ControlsDialog, GameChooser
from pentacade.shell.store.settings import FULL_VOLUME, MAX_TILT_SENSITIVITY
from pentacade.shell.store.transfer import export_progress
from pentacade.shell.texts import _, language_of, languages
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Choice, Slider, Switch, Widget

if TYPE_CHECKING:
    from pentacade.shell.app import App


def settings_button(app: "App") -> Button:
    return Button(_("Settings"), lambda: app.screens.push(SettingsDialog(app)), "icon/settings")


class SettingsDialog(Dialog):
    name = "settings"
    width = 820

    def heading(self) -> str:
        return _("Settings")

    def rows(self) -> list[Widget]:
        app, settings, volumes = self.app, self.app.settings, (0, FULL_VOLUME)
        rows: list[Widget] = [
            Slider(_("Music"), settings.music_volume, volumes, settings.setter("music_volume")),
            Slider(
                _("Effects"), settings.effects_volume, volumes, settings.setter("effects_volume")
            ),
            *self._language_rows(),
            *self._tilt_rows(),
            Button(_("Controls"), self._open_controls, "icon/keyboard"),
            Button(_("Assists"), lambda: app.screens.push(AssistsDialog(app)), "icon/star"),
        ]
        if app.can(Capability.FULLSCREEN):
            rows.append(
                Switch(_("Fullscreen"), settings.fullscreen, lambda on: app.ask(SetFullscreen(on)))
            )
        pause = _("Pause when I leave the window")
        return [
            *rows,
            Switch(_("No shake or flashing"), settings.calm, settings.setter("calm")),
            Switch(_("Race my best run’s ghost"), settings.ghost, settings.setter("ghost")),
            Switch(pause, settings.pause_unfocused, settings.setter("pause_unfocused")),
            Button(_("Export progress"), self._export, "icon/export"),
            Button(_("Import a file"), self._import, "icon/import"),
            Button(_("About"), lambda: app.screens.push(_About(app))),
        ]

    def _language_rows(self) -> list[Widget]:
        app, codes = self.app, list(languages())

        def choose(number: int) -> None:
            app.settings.language = codes[number]
            app.apply_language()

        chosen = codes.index(language_of(app.settings.language or app.environment.locale))
        row = Choice(_("Language"), list(languages().values()), chosen, choose)
        return [row] if len(codes) > 1 else []

    def _tilt_rows(self) -> list[Widget]:
        app, tilt = self.app, self.app.devices.tilt
        if tilt is None or not (app.game and app.game.tilt):
            return []

        def calibrate() -> None:
            app.settings.tilt_centre_percent = round(tilt * 100)
            app.notices.tell(_("The way you hold it now counts as level."))

        value, limits = app.settings.tilt_sensitivity, (1, MAX_TILT_SENSITIVITY)
        return [
            Slider(_("Tilt sensitivity"), value, limits, app.settings.setter("tilt_sensitivity")),
            Button(_("Calibrate tilt"), calibrate, "icon/rotate-phone"),
        ]

    def _open_controls(self) -> None:
        app = self.app
        app.screens.push(ControlsDialog(app, app.game) if app.game else GameChooser(app))

    def _export(self) -> None:
        name = f"pentacade-progress-{self.app.utc_date}.json"
        self.app.ask(Export(name, export_progress(self.app.storage)))

    def _import(self) -> None:
        if self.app.can(Capability.PICK_FILE):
            self.app.ask(PickFile())
        else:
            self.app.notices.tell(_("Drop exported progress or a replay on this window."))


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
