"""Hands a link to the share sheet or the clipboard, and takes one from the clipboard."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pentacade.shell.host.environment import Capability
from pentacade.shell.host.requests import CopyText, ReadClipboard, ShareText
from pentacade.shell.links.code import SHORT_CHARACTERS
from pentacade.shell.links.making import MAX_SITE_CHARACTERS, Made, run_link, seed_link, site_in
from pentacade.shell.links.qr import QrScreen, fits_a_qr_code
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.text_entry import TextEntry
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.replay import Replay

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext


def site_of(context: Context) -> str:
    """The address that this player's links begin with, or an empty string if none is known."""
    return site_in(context.settings.share_url) or site_in(context.environment.share_url)


def send(context: Context, text: str) -> None:
    """Open a phone's share sheet, or elsewhere copy."""
    context.ask(ShareText(text) if context.can(Capability.SHARE) else CopyText(text))


def share(context: Context, made: Made, about: str, export: Callable[[], object]) -> None:
    """Send a link at once, and open the dialog with the other ways. `about` says what it holds."""
    if made.text:
        send(context, made.text)
    context.screens.push(ShareDialog(context, made, about, export))


def share_run_button(context: "GameContext", replay: Replay, export: Button) -> Button:
    """The button that sends a run as a link. `export` would hand it over as a file."""

    def share_run() -> None:
        source = context.source
        folder = source.map.parent if source.map and source.is_map_of(replay.setup) else None
        made = run_link(context.game, replay, site_of(context), folder)
        share(context, made, _("Whoever opens it races this run."), export.on_press)

    return Button(_("Share the run"), share_run, "icon/share")


def daily_result_button(context: "GameContext") -> Button:
    """The button that sends the daily's line, with a link to that challenge."""

    def send_result() -> None:
        daily, setup = context.daily, context.daily.setup()
        link = seed_link(context.game, setup.mode, setup.seed, site_of(context))
        send(context, f"{daily.line()}\n{link}")

    if context.can(Capability.SHARE):
        return Button(_("Share result"), send_result, "icon/share")
    return Button(_("Copy result"), send_result, "icon/copy")


def copy_button(context: Context, label: str, text: str) -> Button:
    return Button(label, partial(context.ask, CopyText(text)), "icon/copy")


def paste_button(context: Context, label: str) -> Button:
    return Button(label, partial(context.ask, ReadClipboard()), "icon/paste")


def site_rows(context: Context) -> list[Widget]:
    """The setting for the links' address, unless the page knows its own."""
    if context.environment.share_url and not context.settings.share_url:
        return []

    def ask() -> None:
        context.screens.push(_SiteEntry(context))

    return [Button(_("Address for links"), ask, "icon/share")]


class ShareDialog(Dialog):
    """The ways to pass on one level or run."""

    name = "share"
    width = 760
    columns = 2
    low_shape = 1000, 2

    def __init__(self, context: Context, made: Made, about: str, export: Callable[[], object]):
        super().__init__(context)
        self._made, self._about, self._export = made, about, export

    def heading(self) -> str:
        return _("Share")

    def message(self) -> str:
        text, obstacle = self._made
        if obstacle:
            return _(obstacle)
        lines = [self._about]
        if not self._is_a_link:
            lines.append(_("This is a code. Your friend pastes it in Settings or My levels."))
        if len(text) >= SHORT_CHARACTERS:
            lines.append(_("It is long, so a chat program may cut it short."))
        return "\n".join(lines)

    def rows(self) -> list[Widget]:
        context, text = self.context, self._made.text
        rows: list[Widget] = []
        if text and context.can(Capability.SHARE):
            rows.append(Button(_("Send"), partial(send, context, text), "icon/share"))
        if text:
            label = _("Copy link") if self._is_a_link else _("Copy code")
            rows.append(copy_button(context, label, text))
        if text and fits_a_qr_code(text, self.stage):
            rows.append(Button(_("QR code"), self._show_qr_code, "icon/qr"))
        return [*rows, Button(_("As a file"), self._export, "icon/export")]

    @property
    def _is_a_link(self) -> bool:
        return "#" in self._made.text

    def _show_qr_code(self) -> None:
        self.context.screens.push(QrScreen(self.context, self._made.text))


class _SiteEntry(TextEntry):
    name = "address"
    marks = ":/.-"
    is_ascii = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Address"), context.settings.share_url, MAX_SITE_CHARACTERS)

    def heading(self) -> str:
        return _("Address for links")

    def message(self) -> str:
        return _("Where is Pentacade on the web? Without an address, you share a bare code.")

    def add(self, letter: str) -> None:
        super().add(letter.lower())

    def finish(self) -> None:
        typed = self.text.strip()
        site = site_in(typed if "://" in typed else f"https://{typed}")
        if typed and not site:
            self.context.notices.warn(_("That is not a web address. Copy it from a browser."))
            return
        self.context.settings.share_url = site
        super().finish()
