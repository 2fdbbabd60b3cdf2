"""The whole collection behind one call: `App.frame(elapsed, events)` gives a Frame."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from pentacade.shell.audio import Audio
from pentacade.shell.controls.bindings import Bindings
from pentacade.shell.controls.devices import Device, Devices
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import limit
from pentacade.shell.game import Game, find_game
from pentacade.shell.host import events
from pentacade.shell.host.environment import Capability, Environment
from pentacade.shell.host.frame import Frame
from pentacade.shell.host.requests import Quit, Request, SetFullscreen, WatchTilt
from pentacade.shell.launch import Launch
from pentacade.shell.library import PACKAGE_FOLDER, Library
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.screen import Screen
from pentacade.shell.screens.console import Console, Debug
from pentacade.shell.screens.launcher import Launcher
from pentacade.shell.screens.loading import Booting, Loading
from pentacade.shell.stack import Stack
from pentacade.shell.store.record import Record
from pentacade.shell.store.settings import Settings
from pentacade.shell.store.storage import SETTINGS, Storage, save_name
from pentacade.shell.store.transfer import import_progress
from pentacade.shell.texts import SHELL_FOLDER, _, language_of, use_language
from pentacade.shell.ui.notices import Notices
from pentacade.shell.ui.theme import SHELL_THEME, Theme
from pentacade.sim.errors import InputError
from pentacade.sim.setup import Setup

LONGEST_FRAME_S = 0.1
"""After a stall the game carries on from where it was, and does not leap ahead."""
_FRESH_SEEDS = 1_000_000_000
_LOG_LINES = 200


class App:
    def __init__(self, games: Sequence[Game], environment: Environment, launch: Launch) -> None:
        """Raises InputError if the launch names something that cannot be played."""
        self.games = games
        self.environment = environment
        self.launch = launch
        self.display = environment.display
        self.game: Game | None = None
        self.chance = Random(environment.entropy)
        """For what is only seen or heard, and for fresh seeds. Rules have their own dice."""
        self.interrupted = False
        """The player has left the window or lost the pad, so play should stop."""
        self.debug = Debug()
        self.log: deque[str] = deque(maxlen=_LOG_LINES)
        self._requests: list[Request] = []
        self.notices = Notices(self.log.append)
        self.storage = Storage(environment.stored, self.ask, self.notices.warn)
        self.settings = Settings(self.storage.record(SETTINGS))
        first_device = Device.TOUCH if self.can(Capability.TOUCH) else Device.KEYBOARD
        self.devices = Devices(self.settings.key_labels, first_device)
        self.library = Library(self.ask, (game.id for game in games))
        self.audio = Audio(self.library, self.settings, self.chance)
        self.apply_language()
        self.screens = Stack(self.library, Booting(self, self._opening()))
        if environment.storage_fault:
            sentence = _("Progress will not be kept ({fault}). You can export it in Settings.")
            self.notices.warn(sentence.format(fault=environment.storage_fault))

    def frame(
        self, elapsed_s: float, happened: Iterable[events.HostEvent], draw: bool = True
    ) -> Frame:
        """Move everything on. Without `draw`, as for a hidden window, the draw list is empty."""
        self.debug.frame_times_s.append(elapsed_s)
        elapsed_s = limit(elapsed_s, 0, LONGEST_FRAME_S)
        for reported in happened:
            for event in self.devices.observe(reported):
                self._route(event)
        self.screens.update(elapsed_s)
        canvas = Canvas(self.library.names, self.screens.top.stage)
        if self.ready:
            self.notices.update(elapsed_s, self.audio)
        if draw:
            self._draw(canvas)
        self.storage.flush()
        requests, self._requests = self._requests, []
        return Frame(canvas.commands, canvas.lines, self.audio.take_sounds(elapsed_s), requests)

    def status(self) -> dict[str, Any]:
        """What `window.pentacade.status()` returns. Its keys are public."""
        playing = self.playing
        return {"screen": self.screens.top.name, "summary": playing and playing.run.summary()}

    @property
    def ready(self) -> bool:
        return not isinstance(self.screens.top, Booting)

    @property
    def playing(self) -> PlayScreen[Any] | None:
        return next((each for each in self.screens.screens if isinstance(each, PlayScreen)), None)

    @property
    def theme(self) -> Theme:
        return self.game.theme if self.game else SHELL_THEME

    def can(self, capability: Capability) -> bool:
        return capability in self.environment.capabilities

    def ask(self, request: Request) -> None:
        self._requests.append(request)

    def save_of(self, game_id: str) -> Record:
        return self.storage.record(save_name(game_id))

    def bindings_of(self, game: Game) -> Bindings:
        return Bindings(game.controls, self.settings.bindings.part(game.id))

    def fresh_seed(self) -> int:
        return self.chance.randrange(_FRESH_SEEDS)

    def play(self, setup: Setup) -> None:
        """Change the scene to a run of the open game."""
        self.screens.go(lambda: find_game(self.games, setup.game).play_screen(self, setup))

    def open_game(self, game: Game) -> None:
        self.screens.go(lambda: self._loading(game, lambda: game.title_screen(self)))

    @property
    def can_leave_game(self) -> bool:
        return not self.launch.alone or self.can(Capability.QUIT)

    def leave_game(self) -> None:
        """Back to the launcher, or out if there is none."""
        if not self.launch.alone:
            self.screens.go(self._launcher)
        elif self.can(Capability.QUIT):
            self.ask(Quit())

    def apply_language(self) -> None:
        games = sorted(self.games, key=lambda game: game is not self.game)
        packages = [PACKAGE_FOLDER / "games" / game.id for game in games]
        packages.insert(1 if self.game else 0, SHELL_FOLDER)
        use_language(language_of(self.settings.language or self.environment.locale), packages)

    def _opening(self) -> Callable[[], Screen]:
        """Check the launch now, while a fault can still be printed, and open it after booting."""
        launch = self.launch
        if launch.game is None:
            return self._launcher
        game = find_game(self.games, launch.game)
        seed = self.fresh_seed() if launch.seed is None else launch.seed
        setup = (
            launch.replay.setup
            if launch.replay
            else game.setup(launch.level, launch.mode, seed, map_path=launch.map, pack=launch.pack)
        )

        def first_screen() -> Screen:
            if not (launch.start or launch.replay):
                return game.title_screen(self)
            screen = game.play_screen(self, setup)
            if launch.replay:
                screen.watch(launch.replay.stretches)
            return screen

        return lambda: self._loading(game, first_screen)

    def _loading(self, game: Game, then: Callable[[], Screen]) -> Screen:
        self.library.load_game(game.id)
        self.audio.music(None)
        self.log.append(f"opening {game.id}")

        def enter() -> Screen:
            self.game = game
            self.library.open_game(game.id)
            self.apply_language()
            if game.tilt and self.can(Capability.TILT):
                self.ask(WatchTilt(True))
            return then()

        return Loading(self, game, enter)

    def _launcher(self) -> Screen:
        left, self.game = self.game, None
        if left:
            self.launch = Launch()  # a map or a pack was for that visit only
        if left and left.tilt:
            self.ask(WatchTilt(False))
        self.library.close_game()
        self.apply_language()
        return Launcher(self, left)

    def _route(self, event: events.HostEvent) -> None:
        if self._take_answer(event):
            return
        match event:
            case events.Resized(display):
                self.display = display
            case events.FocusChanged(focused):
                self.interrupted = not focused and self.settings.pause_unfocused
            case events.PadRemoved():
                self.interrupted = self.interrupted or self.devices.last is Device.PAD
            case events.Pressed("F11") if self.can(Capability.FULLSCREEN):
                self.ask(SetFullscreen(not self.settings.fullscreen))
            case events.Pressed("Backquote") if Console.may_open(self):
                self.screens.push(Console(self))
            case _:
                if isinstance(event, events.Pressed | events.PointerDown):
                    self.interrupted = False
                self.screens.handle(event)

    def _take_answer(self, event: events.HostEvent) -> bool:
        match event:
            case events.Loaded():
                self.library.on_loaded(event)
            case events.Written():
                self.storage.on_written(event)
            case events.Conflicted():
                self.storage.on_conflict(event)
            case events.FullscreenChanged(on):
                self.settings.fullscreen = on
            case events.Exported(place, fault) if fault:
                self.notices.warn(_("Could not export ({fault}).").format(fault=fault))
            case events.Exported(place):
                self.notices.tell(_("Exported to {place}").format(place=place))
            case events.FileOffered():
                self._import(event)
            case _:
                return False
        return True

    def _import(self, file: events.FileOffered) -> None:
        fullscreen = self.settings.fullscreen
        try:
            import_progress(self.storage, file)
        except InputError as fault:
            self.notices.warn(str(fault))
            return
        self.settings.fullscreen = fullscreen  # it describes this window, not the other device's
        self.apply_language()
        self.notices.tell(_("Added the progress from {file}").format(file=file.name))

    def _draw(self, canvas: Canvas) -> None:
        self.screens.draw(canvas)
        if self.ready:
            self.debug.draw(canvas, self.display)
            self.notices.draw(canvas, self.display, self.theme)
