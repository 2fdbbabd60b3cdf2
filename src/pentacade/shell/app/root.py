"""The whole collection behind one call: `App.frame(elapsed, events)` gives a Frame."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from pentacade.shell.app.console import Console
from pentacade.shell.app.crash import report_crash
from pentacade.shell.app.incoming import take_files
from pentacade.shell.app.launch import Launch
from pentacade.shell.app.links import take_link
from pentacade.shell.app.loading import Booting
from pentacade.shell.app.location import Location
from pentacade.shell.app.navigator import Navigator
from pentacade.shell.app.safekeeping import Safekeeping
from pentacade.shell.assets import Assets
from pentacade.shell.audio import Audio
from pentacade.shell.controls.devices import Device, Devices
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import clamp
from pentacade.shell.draw.layers import LayerCache
from pentacade.shell.game import Game
from pentacade.shell.game.source import Watcher
from pentacade.shell.host import events
from pentacade.shell.host.environment import Capability, Environment
from pentacade.shell.host.frame import Frame
from pentacade.shell.host.requests import SetFullscreen
from pentacade.shell.language import Language
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.store.level_files import LevelFiles
from pentacade.shell.store.replays import ReplayStore
from pentacade.shell.store.settings import Settings
from pentacade.shell.store.storage import SETTINGS, Storage
from pentacade.shell.store.waiting_runs import WaitingRuns
from pentacade.shell.store.whole_files import WholeFiles
from pentacade.shell.texts import _, catalogue_in_use
from pentacade.shell.ui.context import Context, ShellState
from pentacade.shell.ui.debug import Debug
from pentacade.shell.ui.notices import Notices
from pentacade.shell.ui.stack import Stack
from pentacade.sim.errors import InputError

LONGEST_FRAME_S = 0.1
"""After a stall the game carries on from where it was, and does not leap ahead."""
_SLOWING_S = 1.5
"""An idle screen glides to its standstill, or it would seem to have hung."""
_LOG_LINES = 200


class App:
    """The root of the shell: the frame loop, event routing and crash recovery. For hosts only."""

    def __init__(self, games: Sequence[Game], environment: Environment, launch: Launch) -> None:
        """Raises InputError if the launch names something that cannot be played."""
        context, files = _build_context(games, environment)
        self.context = context
        self._safekeeping = Safekeeping(context, files, [game.id for game in games])
        self.navigator = Navigator(context, games, launch)
        self.layers = LayerCache()
        self._language = Language(context.assets, context.notices.warn)
        self._hosts_date = environment.utc_date
        self._idle_s = 0.0
        self._location = Location(context, self.navigator)
        self._has_history = context.can(Capability.HISTORY)
        self._has_offline_news = False
        context.screens.cut(Booting(context, self.navigator.opening(launch)))
        if environment.storage_error:
            sentence = _("Progress will not be kept ({error}). You can export it in Settings.")
            context.notices.warn(sentence.format(error=environment.storage_error))

    def frame(
        self, elapsed_s: float, happened: Iterable[events.HostEvent], draw: bool = True
    ) -> Frame:
        """Move everything on. Without `draw`, as for a hidden window, the draw list is empty."""
        context = self.context
        context.debug.frame_times_s.append(elapsed_s)
        elapsed_s = clamp(elapsed_s, 0, LONGEST_FRAME_S)
        try:
            canvas = self._advance(elapsed_s, happened, draw)
        except Exception as error:
            if not self._has_a_way_home:
                raise
            self._recover(error)
            canvas = self._advance(0, (), draw)
        if self._has_history and self.ready:
            self._tell_of_the_page()
        context.storage.flush()
        requests = context.state.requests.copy()
        context.state.requests.clear()
        sounds = context.audio.take_sounds(elapsed_s)
        return canvas.frame(sounds, requests, context.screens.oversample)

    def close(self) -> None:
        """Store what is left. The host then runs frames for as long as `is_writing`."""
        self._safekeeping.runs.update(0)
        self._safekeeping.runs.store()
        self._safekeeping.retry()

    @property
    def is_writing(self) -> bool:
        return not self._safekeeping.settled

    def status(self) -> dict[str, Any]:
        """What `window.pentacade.status()` returns. Its keys are public."""
        playing = self.playing
        summary = playing.run.summary() if playing else None
        return {"screen": self.context.screens.top.name, "summary": summary}

    @property
    def ready(self) -> bool:
        """Whether the shell's own pictures and fonts have loaded, so that frames can be drawn."""
        return not isinstance(self.context.screens.top, Booting)

    @property
    def playing(self) -> PlayScreen[Any] | None:
        return self.context.screens.find(PlayScreen)

    @property
    def _has_a_way_home(self) -> bool:
        """Whether there is a screen to fall back on after an error."""
        is_loading = self.context.screens.top.is_loading
        return self.ready and (self.navigator.has_launcher or not is_loading)

    def _tell_of_the_page(self) -> None:
        """Keep the address up to date, and say outside play that offline play is ready."""
        self._location.update()
        if self._has_offline_news and not self.playing:
            self._has_offline_news = False
            self.context.notices.tell(_("Ready to play offline"))

    def _recover(self, error: Exception) -> None:
        """Bad input is told and play goes on. Anything else is a bug, and ends the scene."""
        screens = self.context.screens
        if isinstance(error, InputError):
            self.context.notices.warn(str(error))
        else:
            report_crash(self.context, error)
            self._safekeeping.runs.forget()
        if isinstance(error, InputError) and not screens.top.is_loading:
            screens.cut(screens.screens)  # calls off a change of scene that failed
        else:
            screens.cut(self.navigator.home())

    def _advance(
        self, elapsed_s: float, happened: Iterable[events.HostEvent], draw: bool
    ) -> Canvas:
        context, screens = self.context, self.context.screens
        self._idle_s += elapsed_s
        # Answers first, so that none is lost if a screen breaks on another event.
        news = [event for event in happened if not self._take_answer(event)]
        offered = [event for event in news if isinstance(event, events.FileOffered)]
        if offered and not screens.top.is_loading:
            take_files(context, self.navigator, self._safekeeping.importer, offered)
        for reported in news:
            if not isinstance(reported, events.Tilted):
                self._idle_s = 0
            for event in context.devices.observe(reported):
                self._route(event)
        if self._language.follow(context.language):
            context.state.shown_language = self._language.code
            context.apply_language()
        if context.utc_date != self._hosts_date and not self.playing:
            context.state.utc_date, self._idle_s = self._hosts_date, 0
        if self._is_active:
            self._idle_s = 0
        if pace := clamp((screens.top.idle_timeout_s - self._idle_s) / _SLOWING_S, 0, 1):
            screens.update(elapsed_s * pace)
        else:
            draw = False
        if watcher := self._watcher:
            watcher.update(elapsed_s)
        self._safekeeping.update(elapsed_s)
        self.layers.start_frame((context.assets.version, catalogue_in_use(), context.display))
        canvas = Canvas(context.assets.bundle, screens.top.stage, self.layers)
        if self.ready:
            context.notices.update(elapsed_s, context.audio)
        if draw and self.ready:
            self._draw(canvas)
        else:
            canvas.commands.clear()
        return canvas

    @property
    def _is_active(self) -> bool:
        """Whether anything is moving, so that the app must keep drawing."""
        context, screens = self.context, self.context.screens
        if self.playing in screens.running or screens.changing or context.assets.busy:
            return True
        return context.notices.are_showing or bool(context.devices.held)

    @property
    def _watcher(self) -> Watcher | None:
        game = self.navigator.open_game
        return game.source.watcher if game else None

    def _route(self, event: events.HostEvent) -> None:
        """Handle what concerns the whole app, and give the rest to the top screen."""
        context, state = self.context, self.context.state
        match event:
            case events.Resized(display):
                state.display = display
            case events.FocusChanged(focused):
                state.interrupted = not focused and context.settings.pause_unfocused
                self._safekeeping.runs.store()  # a hidden page may never be shown again
            case events.WentBack() | events.WentForward():
                state.interrupted = False
                self._location.handle(event)
            case events.DateChanged(utc_date):
                self._hosts_date = utc_date
            case events.PadRemoved():
                state.interrupted = state.interrupted or context.devices.last is Device.PAD
            case events.Pasted() | events.ClipboardRead() | events.LinkOpened():
                take_link(context, self.navigator.games, event)
            case events.Pressed("F11") if context.can(Capability.FULLSCREEN):
                context.ask(SetFullscreen(not state.fullscreen))
            case events.Pressed("Backquote") if Console.may_open(context):
                context.screens.push(Console(context, self.navigator.open_game))
            case _:
                if isinstance(event, events.Pressed | events.PointerDown):
                    state.interrupted = False
                context.screens.handle(event)

    def _take_answer(self, event: events.HostEvent) -> bool:
        """Give the answer to a request to whoever asked. False for any other event."""
        context, notices = self.context, self.context.notices
        match event:
            case events.Loaded():
                context.assets.on_loaded(event)
            case events.Written() | events.Conflicted() | events.Fetched():
                self._safekeeping.on_answer(event)
            case events.Copied(error) if error:
                notices.warn(_("Could not copy ({error}).").format(error=error))
            case events.Copied():
                notices.tell(_("Copied"))
            case events.FullscreenChanged(on):
                context.settings.fullscreen = context.state.fullscreen = on
            case events.KeptOffline(fraction, is_news):
                context.state.offline_fraction, self._has_offline_news = fraction, is_news
            case events.Exported(place, error) if error:
                notices.warn(_("Could not export ({error}).").format(error=error))
            case events.Exported(place):
                notices.tell(_("Exported to {place}").format(place=place))
            case _:
                return False
        return True

    def _draw(self, canvas: Canvas) -> None:
        context = self.context
        context.screens.draw(canvas)
        if watcher := self._watcher:
            watcher.draw(canvas)
        context.debug.draw(canvas, context.display)
        context.notices.draw(canvas, context.display, context.theme)


def _build_context(games: Sequence[Game], environment: Environment) -> tuple[Context, WholeFiles]:
    state = ShellState(environment.display, environment.utc_date)
    ask = state.requests.append
    log = deque[str](maxlen=_LOG_LINES)
    notices = Notices(log.append)
    storage = Storage(environment.stored, ask, notices.warn)
    settings = Settings(storage.record(SETTINGS))
    has_touch = Capability.TOUCH in environment.capabilities
    assets = Assets(ask, (game.id for game in games))
    chance = Random(environment.entropy)
    audio = Audio(assets, settings, chance)
    files = WholeFiles(ask, notices.warn)
    context = Context(
        environment=environment,
        state=state,
        devices=Devices(settings.key_labels, Device.TOUCH if has_touch else Device.KEYBOARD),
        assets=assets,
        audio=audio,
        screens=Stack(assets, audio),
        storage=storage,
        settings=settings,
        level_files=LevelFiles(environment, ask, notices.warn),
        replays=ReplayStore(files),
        waiting_runs=WaitingRuns(environment, files),
        notices=notices,
        chance=chance,
        log=log,
        debug=Debug(),
    )
    return context, files
