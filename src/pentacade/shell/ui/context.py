"""What every screen is given: the shell's services, and the way to ask things of the host."""

from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from pentacade.shell.assets import Assets
from pentacade.shell.audio import Audio
from pentacade.shell.controls.devices import Devices
from pentacade.shell.host.environment import Capability, Display, Environment
from pentacade.shell.host.requests import Request
from pentacade.shell.store.level_files import LevelFiles
from pentacade.shell.store.record import Record
from pentacade.shell.store.replays import ReplayStore
from pentacade.shell.store.settings import Settings
from pentacade.shell.store.storage import Storage, save_name
from pentacade.shell.store.waiting_runs import WaitingRuns
from pentacade.shell.texts import SOURCE_LANGUAGE, language_of, use_language
from pentacade.shell.ui.debug import Debug
from pentacade.shell.ui.notices import Notices
from pentacade.shell.ui.stack import Stack
from pentacade.shell.ui.theme import SHELL_THEME, Theme


@dataclass(slots=True)
class ShellState:
    """The values that change while the app runs. The app writes them, and screens read them."""

    display: Display
    utc_date: str
    theme: Theme = SHELL_THEME
    interrupted: bool = False
    fullscreen: bool = False
    """Whether it is on now. The setting of that name says only how a window opens."""
    offline_fraction: float | None = None
    """How much of a site is kept for offline play. None where nothing is."""
    shown_language: str = SOURCE_LANGUAGE
    """The chosen language, once its files have loaded."""
    text_folders: list[Path] = field(default_factory=list)
    """The packages whose translations are in use. The first that knows a text wins."""
    requests: list[Request] = field(default_factory=list)
    """What has been asked of the host in this frame."""


@dataclass(eq=False)
class Context:
    """The services that every screen may use. It knows nothing of games."""

    environment: Environment
    state: ShellState
    devices: Devices
    assets: Assets
    audio: Audio
    screens: Stack
    storage: Storage
    settings: Settings
    level_files: LevelFiles
    replays: ReplayStore
    waiting_runs: WaitingRuns
    notices: Notices
    chance: Random
    """For what is only seen or heard, and for fresh seeds. Rules have their own dice."""
    log: deque[str]
    debug: Debug

    @property
    def display(self) -> Display:
        return self.state.display

    @property
    def theme(self) -> Theme:
        """The open game's colours, or the shell's in the launcher."""
        return self.state.theme

    @property
    def utc_date(self) -> str:
        """Today's date. It waits for play to end, so that a daily run keeps its day at midnight."""
        return self.state.utc_date

    @property
    def interrupted(self) -> bool:
        """Whether the player has left the window or lost the pad, so that play should stop."""
        return self.state.interrupted

    @property
    def language(self) -> str:
        """The code of the language that the player chose, or else of the system's."""
        return language_of(self.settings.language or self.environment.locale)

    @property
    def tilt(self) -> float | None:
        """How the phone leans. None without a sensor, or if the player steers by dragging."""
        return None if self.settings.steer_by_drag else self.devices.tilt

    def can(self, capability: Capability) -> bool:
        return capability in self.environment.capabilities

    def ask(self, request: Request) -> None:
        """Send a request to the host with this frame. Any answer is an event in a later one."""
        self.state.requests.append(request)

    def save_of(self, game_id: str) -> Record:
        return self.storage.record(save_name(game_id))

    def apply_language(self) -> None:
        use_language(self.state.shown_language, self.state.text_folders)
