"""The game in a window: the loop, and the serving of the app's requests."""

import locale
import os
import secrets
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

import pygame

from pentacade.hosts.desktop import NoDisplayError
from pentacade.hosts.desktop.decoder import Decoder
from pentacade.hosts.desktop.disk import Disk, data_folder
from pentacade.hosts.desktop.files import FilePicker, export
from pentacade.hosts.desktop.inputs import Inputs, clipboard_text, keyboard_layout
from pentacade.hosts.desktop.label import PENTACADE, Nameplate
from pentacade.hosts.desktop.loader import Loader
from pentacade.hosts.desktop.painter import Painter
from pentacade.hosts.desktop.speakers import Speakers
from pentacade.shell.app.launch import Launch
from pentacade.shell.app.root import App
from pentacade.shell.draw.stage import LONG_SIDE, SHORT_SIDE
from pentacade.shell.game import Game
from pentacade.shell.host import requests
from pentacade.shell.host.environment import Capability, Display, Environment
from pentacade.shell.host.events import (
    ClipboardRead,
    Copied,
    DateChanged,
    FullscreenChanged,
    HostEvent,
    Resized,
)
from pentacade.shell.host.frame import Frame

_SMALLEST_WINDOW = (480, 270)
_DESKTOP_FRACTION = 0.85
_RESTING_FRAMES_PER_S, _HIDDEN_FRAMES_PER_S = 20, 10
_LAST_WRITES_FRAMES = 10_000
"""The most frames spent on writing at the close. An import may have thousands of files left."""


def play_in_window(
    games: Sequence[Game], launch: Launch, decoder: Decoder, nameplate: Nameplate = PENTACADE
) -> None:
    try:
        _open_display()
        DesktopHost(games, launch, decoder, nameplate).run()
    finally:
        pygame.quit()


def first_window_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The window's size at the start: the largest that leaves room for title and task bars."""
    scale = min(desktop[0] / LONG_SIDE, desktop[1] / SHORT_SIDE) * _DESKTOP_FRACTION
    steps = int(scale * 20)  # of one twentieth, so that a tile is a whole number of pixels
    return LONG_SIDE * steps // 20, SHORT_SIDE * steps // 20


def _open_display() -> None:
    """Start SDL's video. With no display it picks a driver that shows nothing, which we refuse."""
    sentence = "There is no display for a window; `pentacade web serve` plays in a browser instead."
    try:
        pygame.display.init()
    except pygame.error:
        raise NoDisplayError(sentence) from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplayError(sentence)
    pygame.font.init()


class DesktopHost:
    """The desktop's host. Each frame it hands the app events, then serves and draws."""

    def __init__(
        self,
        games: Sequence[Game],
        launch: Launch,
        decoder: Decoder,
        nameplate: Nameplate = PENTACADE,
    ) -> None:
        size = first_window_size(pygame.display.get_desktop_sizes()[0])
        self._disk = Disk(data_folder())
        self._utc_date = _utc_date()
        self.app = App(games, self._environment(Display(*size)), launch)
        # Hidden until it has a renderer, because making one may destroy and remake the window.
        self._window = pygame.Window(
            nameplate.title, size, hidden=True, resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = _SMALLEST_WINDOW
        with suppress(pygame.error, OSError):  # a maker's icon may be damaged
            self._window.set_icon(pygame.image.load(nameplate.icon))
        self._painter = Painter(self._window, on_screen=True)
        self._window.show()
        self._speakers = Speakers()
        self._inputs = Inputs()
        self._picker = FilePicker()
        self._loader = Loader(decoder, self._painter, self._speakers)
        self._answers: list[HostEvent] = [keyboard_layout()]
        self._hidden = False
        self._running = True
        # Some drivers ignore vsync, so frames are capped too, just above the display's rate.
        self._max_frames_per_s = max(*pygame.display.get_desktop_refresh_rates(), 60) * 1.05
        self._pacer = pygame.Clock()
        self._frame_start_s = time.perf_counter()
        if self.app.context.settings.fullscreen:
            self._set_fullscreen(True)

    def run(self) -> None:
        try:
            while self._running:
                self.paced_frame()
            self._finish_writing()
        finally:
            self._picker.close()
            self._speakers.close()

    def paced_frame(self) -> None:
        """A frame, and then the wait until the next one is due."""
        before_s, self._frame_start_s = self._frame_start_s, time.perf_counter()
        drawn = self.frame(self._frame_start_s - before_s)
        if self.app.ready:
            resting = _HIDDEN_FRAMES_PER_S if self._hidden else _RESTING_FRAMES_PER_S
            self._pacer.tick(self._max_frames_per_s if drawn else resting)

    def frame(self, elapsed_s: float) -> bool:
        """Run one frame, and say whether anything was drawn."""
        frame = self.app.frame(elapsed_s, self._gather_events(), draw=not self._hidden)
        self._serve_all(frame)
        self._speakers.play(frame.sounds)
        if frame.commands:
            self._painter.paint(frame)
            self._painter.present()
        # After drawing, which is when a driver frees the pictures that were unloaded.
        self._answers += self._loader.load_some()
        return bool(frame.commands)

    def _environment(self, display: Display) -> Environment:
        capabilities = {Capability.QUIT, Capability.FULLSCREEN}
        if FilePicker.available:
            capabilities.add(Capability.PICK_FILE)
        return Environment(
            display,
            secrets.randbits(64),
            self._utc_date,
            _system_language(),
            frozenset(capabilities),
            self._disk.read_all(),
            data_folder=data_folder(),
        )

    def _gather_events(self) -> list[HostEvent]:
        happened = self._take_answers()
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._running = False
            elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
                self._hidden = True
            elif event.type == pygame.RENDER_TARGETS_RESET:
                self._painter.forget_backdrop()
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED):
                self._hidden = False
                happened.append(Resized(self.app.context.display))  # makes an idle menu draw
            elif translated := self._inputs.translate(event, self.app.context.display.density):
                happened += [translated, *self._inputs.pasted(event)]
        if picked := self._picker.poll():
            happened.append(picked)
        if (today := _utc_date()) != self._utc_date:
            self._utc_date = today
            happened.append(DateChanged(today))
        width_px, height_px = self._painter.size_px
        display = Display(width_px, height_px, width_px / max(self._window.size[0], 1))
        return happened if display == self.app.context.display else [*happened, Resized(display)]

    def _serve(self, request: requests.Request) -> None:
        match request:
            case requests.Load():
                self._loader.add(request)
            case requests.Unload(paths):
                self._loader.unload(paths)
            case requests.DefineSprites(sprites):
                self._painter.define(sprites)
            case requests.EditText():
                _place_candidates(self._window.size)
                self._inputs.edit(request)
            case requests.StopEditing():
                self._inputs.edit(None)
            case requests.SetFullscreen(on):
                self._set_fullscreen(on)
            case requests.StayAwake(on):
                pygame.display.set_allow_screensaver(not on)
            case requests.Quit():
                self._running = False
            case _:
                self._serve_files(request)

    def _serve_files(self, request: requests.Request) -> None:
        match request:
            case requests.Write():
                self._answers.append(self._disk.write(request))
            case requests.Fetch(name):
                self._answers.append(self._disk.fetch(name))
            case requests.Remove(name):
                self._disk.remove(name)
            case requests.Export():
                self._answers.append(export(request))
            case requests.PickFile():
                self._picker.open()
            case requests.CopyText(text):
                self._answers.append(_copy(text))
            case requests.ReadClipboard():
                self._answers.append(ClipboardRead(clipboard_text()))
            case requests.ReportError(text):
                print(text, file=sys.stderr)

    def _set_fullscreen(self, on: bool) -> None:
        if on:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self._answers.append(FullscreenChanged(on))

    def _finish_writing(self) -> None:
        self.app.close()
        for _ in range(_LAST_WRITES_FRAMES):
            if not self.app.is_writing:
                return
            self._serve_all(self.app.frame(0, self._take_answers(), draw=False))

    def _take_answers(self) -> list[HostEvent]:
        answers, self._answers = self._answers, []
        return answers

    def _serve_all(self, frame: Frame) -> None:
        for request in frame.requests:
            self._serve(request)


def _place_candidates(window_size: tuple[int, int]) -> None:
    """Have an input method list its words near the top of a dialog, where the field is."""
    width, height = window_size
    pygame.key.set_text_input_rect((width // 3, height // 4, width // 3, height // 10))


def _copy(text: str) -> Copied:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        return Copied(str(error))
    return Copied()


def _utc_date() -> str:
    return datetime.now(UTC).date().isoformat()


def _system_language() -> str:
    preferred = pygame.system.get_pref_locales()
    return preferred[0]["language"] if preferred else locale.getlocale()[0] or "en"
