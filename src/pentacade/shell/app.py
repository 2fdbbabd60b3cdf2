"""The whole collection behind one call: `App.frame(elapsed, events)` gives a Frame."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from pentacade.shell.assets import PACKAGE_FOLDER, Assets
from pentacade.shell.audio import Audio
from pentacade.shell.controls.bindings import Bindings
from pentacade.shell.controls.devices import Device, Devices
from pentacade.shell.crash import report_crash
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import clamp
from pentacade.shell.game import Game, find_game
from pentacade.shell.host import events
from pentacade.shell.host.environment import Capability, Environment
from pentacade.shell.host.frame import Frame
from pentacade.shell.host.requests import Quit, Request, SetFullscreen, WatchTilt
from pentacade.shell.incoming import take_file
from pentacade.shell.launch import Launch
from pentacade.shell.play.assists import with_assists
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.runs.daily import Daily
from pentacade.shell.runs.replay_store import ReplayStore
from pentacade.shell.runs.viewer import replay_screens
from pentacade.shell.screen import Screen
from pentacade.shell.screens.console import Console, Debug
from pentacade.shell.screens.launcher import Launcher
from pentacade.shell.screens.loading import Booting, Loading
from pentacade.shell.stack import Scene, Stack
from pentacade.shell.store.record import Record
from pentacade.shell.store.settings import Settings
from pentacade.shell.store.storage import SETTINGS, Storage, save_name
from pentacade.shell.texts import SHELL_FOLDER, _, language_of, use_language
from pentacade.shell.ui.notices import Notices
from pentacade.shell.ui.theme import SHELL_THEME, Theme
from pentacade.shell.workshop.dialogs import my_levels_scene
from pentacade.shell.workshop.store import FOLDER as LEVELS_FOLDER
from pentacade.shell.workshop.store import MyLevels
from pentacade.shell.workshop.watch import MapWatch
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay
from pentacade.sim.setup import Setup

LONGEST_FRAME_S = 0.1
"""After a stall the game carries on from where it was, and does not leap ahead."""
_SLOWING_S = 1.5
"""A screen glides to its standstill, or it would seem to have hung."""
_FRESH_SEEDS = 10_000_000
_LOG_LINES = 200


class App:
    def __init__(self, games: Sequence[Game], environment: Environment, launch: Launch) -> None:
        """Raises InputError if the launch names something that cannot be played."""
        self.games = games
        self.environment = environment
        self.launch = launch
        self.display = environment.display
        self.utc_date = self._hosts_date = environment.utc_date
        """It waits for play to end, so that midnight does not take a daily run from its day."""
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
        self.assets = Assets(self.ask, (game.id for game in games))
        self.audio = Audio(self.assets, self.settings, self.chance)
        self.replays = ReplayStore(self.ask)
        self.my_levels = MyLevels(environment, self.ask, self.notices.warn)
        self.map_watch: MapWatch | None = None
        self._idle_s = 0.0
        self.apply_language()
        self.screens = Stack(self.assets, Booting(self, self._opening()))
        if environment.storage_error:
            sentence = _("Progress will not be kept ({error}). You can export it in Settings.")
            self.notices.warn(sentence.format(error=environment.storage_error))

    def frame(
        self, elapsed_s: float, happened: Iterable[events.HostEvent], draw: bool = True
    ) -> Frame:
        """Move everything on. Without `draw`, as for a hidden window, the draw list is empty."""
        self.debug.frame_times_s.append(elapsed_s)
        elapsed_s = clamp(elapsed_s, 0, LONGEST_FRAME_S)
        try:
            canvas = self._advance(elapsed_s, happened, draw)
        except Exception as error:
            if not self.ready or (self.launch.alone and self.screens.top.name == "loading"):
                raise
            self._recover(error)
            canvas = self._advance(0, (), draw)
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

    def starting_seed(self) -> int:
        """For a run begun from a menu: the one that the player asked for, if any."""
        return self.fresh_seed() if self.launch.seed is None else self.launch.seed

    def daily_of(self, game: Game) -> Daily:
        return Daily(game, self.save_of(game.id), self.utc_date)

    def open_game(self, game: Game, then: Callable[[], Scene] | None = None) -> None:
        """Change the scene to a game's title, or to `then`, loading the game first if need be."""
        scene = then or partial(game.title_screen, self)
        self.screens.go(scene if game is self.game else partial(self._loading, game, scene))

    def play(self, setup: Setup, rival: Replay | None = None) -> None:
        self.open_game(find_game(self.games, setup.game), partial(self._playing, setup, rival))

    def play_map(
        self,
        game: Game,
        path: Path,
        mode: str | None = None,
        way_back: Callable[[], Scene] | None = None,
    ) -> None:
        """Play one of My levels. Leaving it leads to `way_back`, or else to the list."""
        try:
            setup = game.setup(None, mode, self.fresh_seed(), map_path=path)
        except InputError as error:
            self.notices.warn(str(error))
            return

        def begin() -> Screen:
            self.launch = replace(self.launch, map=path, map_is_mine=True, pack=None)
            back = way_back or partial(my_levels_scene, self, path)
            self.map_watch = MapWatch(self, game, path, setup, back)
            return self._playing(setup)

        self.open_game(game, begin)

    def race(self, replay: Replay) -> None:
        """Play a replay's level and seed, beside its ghost."""
        game, setup = find_game(self.games, replay.setup.game), replay.setup
        if not setup.map:  # the level may have changed since
            setup = game.setup(setup.level, setup.mode, setup.seed, carried=setup.carried)
        self.play(game.up_to_date(setup), replay)

    def watch(self, replay: Replay) -> None:
        game = find_game(self.games, replay.setup.game)
        origin = self.screens.screens if game is self.game else []
        self.open_game(game, partial(replay_screens, self, replay, origin))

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

    def _recover(self, error: Exception) -> None:
        """Bad input is told and play goes on. Anything else is a bug, and ends the scene."""
        if isinstance(error, InputError):
            self.notices.warn(str(error))
        else:
            report_crash(self, error)
        if isinstance(error, InputError) and self.screens.top.name != "loading":
            self.screens.cut(self.screens.screens)  # calls off a change of scene that failed
        elif self.game and self.launch.alone:
            self.screens.cut(self.game.title_screen(self))
        else:
            self.screens.cut(self._launcher())

    def _opening(self) -> Callable[[], Screen]:
        """Check the launch now, while a fault can still be printed, and open it after booting."""
        launch = self.launch
        if launch.game is None:
            return self._launcher
        game = find_game(self.games, launch.game)
        seed = self.starting_seed()
        if launch.replay:
            return partial(self._loading, game, partial(replay_screens, self, launch.replay, []))
        setup = game.setup(launch.level, launch.mode, seed, map_path=launch.map, pack=launch.pack)
        if launch.map:
            self.map_watch = MapWatch(self, game, launch.map, setup, None)
        first = partial(self._playing, setup) if launch.start else partial(game.title_screen, self)
        return partial(self._loading, game, first)

    def _playing(self, setup: Setup, rival: Replay | None = None) -> Screen:
        assert self.game
        screen = self.game.play_screen(self, with_assists(setup, self.settings))
        if rival:
            screen.race(rival)
        return screen

    def _loading(self, game: Game, then: Callable[[], Scene]) -> Screen:
        self._close_game()
        self.assets.load_game(game.id)
        self.audio.music(None)
        self.log.append(f"opening {game.id}")

        def enter() -> Scene:
            self.game = game
            self.assets.open_game(game.id)
            self.apply_language()
            if game.tilt and self.can(Capability.TILT):
                self.ask(WatchTilt(True))
            return then()

        return Loading(self, game, enter)

    def _launcher(self) -> Screen:
        left = self.game
        self._close_game()
        return Launcher(self, left)

    def _close_game(self) -> None:
        left, self.game = self.game, None
        if left:
            self.launch = Launch(alone=self.launch.alone)  # a map or a pack was for that visit only
            self.map_watch = None
        if left and left.tilt:
            self.ask(WatchTilt(False))
        self.assets.close_game()
        self.apply_language()

    def _advance(
        self, elapsed_s: float, happened: Iterable[events.HostEvent], draw: bool
    ) -> Canvas:
        self._idle_s += elapsed_s
        # Answers first, so that none is lost if a screen breaks on another event.
        for reported in [event for event in happened if not self._take_answer(event)]:
            if not isinstance(reported, events.Tilted):
                self._idle_s = 0
            for event in self.devices.observe(reported):
                self._route(event)
        if self.utc_date != self._hosts_date and not self.playing:
            self.utc_date, self._idle_s = self._hosts_date, 0
        if self._is_active:
            self._idle_s = 0
        if pace := clamp((self.screens.top.idle_timeout_s - self._idle_s) / _SLOWING_S, 0, 1):
            self.screens.update(elapsed_s * pace)
        else:
            draw = False
        if self.map_watch:
            self.map_watch.update(elapsed_s)
        canvas = Canvas(self.assets.bundle, self.screens.top.stage)
        if self.ready:
            self.notices.update(elapsed_s, self.audio)
        if draw and self.ready:
            self._draw(canvas)
        else:
            canvas.commands.clear()
        return canvas

    @property
    def _is_active(self) -> bool:
        """Something is going on that a dozing app would not show."""
        screens = self.screens
        if self.playing in screens.running or screens.changing or self.assets.busy:
            return True
        return bool(self.notices.waiting or self.devices.held)

    def _route(self, event: events.HostEvent) -> None:
        match event:
            case events.Resized(display):
                self.display = display
            case events.FocusChanged(focused):
                self.interrupted = not focused and self.settings.pause_unfocused
            case events.DateChanged(utc_date):
                self._hosts_date = utc_date
            case events.PadRemoved():
                self.interrupted = self.interrupted or self.devices.last is Device.PAD
            case events.FileOffered() if self.ready and self.screens.top.name != "loading":
                take_file(self, event)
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
                self.assets.on_loaded(event)
            case events.Written(name) | events.Conflicted(name) if name.startswith(LEVELS_FOLDER):
                self.my_levels.on_answer(event)
            case events.Written():
                self.storage.on_written(event)
            case events.Conflicted():
                self.storage.on_conflict(event)
            case events.Fetched():
                self.replays.on_fetched(event)
            case events.Copied(error):
                sentence = _("Could not copy ({error}).") if error else _("Copied")
                (self.notices.warn if error else self.notices.tell)(sentence.format(error=error))
            case events.FullscreenChanged(on):
                self.settings.fullscreen = on
            case events.Exported(place, error) if error:
                self.notices.warn(_("Could not export ({error}).").format(error=error))
            case events.Exported(place):
                self.notices.tell(_("Exported to {place}").format(place=place))
            case _:
                return False
        return True

    def _draw(self, canvas: Canvas) -> None:
        self.screens.draw(canvas)
        if self.map_watch:
            self.map_watch.draw(canvas)
        self.debug.draw(canvas, self.display)
        self.notices.draw(canvas, self.display, self.theme)
