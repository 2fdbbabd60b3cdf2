"""A host with no window, no sound and no disk, for screenshots and tests.

Time passes only when it is told to, and pictures are decoded only if a screenshot needs them.
"""

import io
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import pygame
from PIL import Image

from pentacade.hosts.desktop.painter import Painter
from pentacade.shell.app.launch import Launch
from pentacade.shell.app.root import App
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.shell.game import Game
from pentacade.shell.host import events, requests
from pentacade.shell.host.environment import Environment
from pentacade.shell.host.frame import Frame
from pentacade.sim.units import TICKS_PER_SECOND

FRAME_S = 1 / TICKS_PER_SECOND
_MAX_SETTLING_FRAMES = 20


class Offscreen:
    """Runs the app one frame at a time, and keeps its stored files in memory."""

    def __init__(self, games: Sequence[Game], environment: Environment, launch: Launch) -> None:
        self.stored = dict(environment.stored)
        self.app = App(games, replace(environment, stored=dict(self.stored)), launch)
        self.images: dict[str, requests.Load] = {}
        self.sprites: list[requests.SpriteSource] = []
        self._answers: list[events.HostEvent] = []

    def frame(
        self,
        happened: Iterable[events.HostEvent] = (),
        elapsed_s: float = FRAME_S,
        draw: bool = True,
    ) -> Frame:
        answers, self._answers = self._answers, []
        frame = self.app.frame(elapsed_s, [*answers, *happened], draw)
        self._answers = [answer for each in frame.requests if (answer := self.serve(each))]
        return frame

    def settle(self) -> None:
        """Run until loading is done and the iris has opened, without a tick of play."""
        app = self.app
        for _ in range(_MAX_SETTLING_FRAMES):
            app.context.screens.skip_iris()
            if not (app.context.assets.busy or app.context.screens.top.is_loading):
                return
            self.frame(elapsed_s=0, draw=False)

    def look(self) -> Frame:
        """A frame in which no time passes. Its event wakes an idle screen, which draws nothing."""
        return self.frame([events.Resized(self.app.context.display)], elapsed_s=0)

    def screenshot(self) -> Image.Image:
        return self.paint(self.look())

    def paint(self, frame: Frame) -> Image.Image:
        [picture] = self.paint_each([frame])
        return picture

    def paint_each(self, frames: Iterable[Frame]) -> Iterator[Image.Image]:
        """A picture of each frame. They share a painter, since decoding is slower than painting."""
        if not pygame.display.get_init():
            os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
            pygame.display.init()
        pygame.font.init()
        size = self.app.context.display.width_px, self.app.context.display.height_px
        window = pygame.Window(size=size, hidden=True)
        painter, defined, loaded = Painter(window, on_screen=False), 0, set[str]()
        try:
            for frame in frames:
                painter.define(self.sprites[defined:])
                for path in self.images.keys() - loaded:
                    painter.load(self.images[path])
                defined, loaded = len(self.sprites), set(self.images)
                painter.paint(frame)
                yield Image.frombytes("RGB", size, pygame.image.tobytes(painter.picture(), "RGB"))
        finally:
            del painter  # its textures must go before the window does
            window.destroy()

    def serve(self, request: requests.Request) -> events.HostEvent | None:
        match request:
            case requests.Load(kind="image"):
                return self._measure(request)
            case requests.Load(path):
                return events.Loaded(path)
            case requests.Unload(paths):
                self.images = {path: self.images[path] for path in self.images.keys() - paths}
            case requests.DefineSprites(sprites):
                self.sprites += sprites
            case requests.Write(name, data):
                self.stored[name] = data
                return events.Written(name)
            case requests.Fetch(name):
                return events.Fetched(name, self.stored.get(name) or b"")
            case requests.Remove(name):
                self.stored.pop(name, None)
            case requests.ReportError(text):
                raise RuntimeError(text)
            case requests.SetFullscreen(on):
                return events.FullscreenChanged(on)
        return None

    def _measure(self, load: requests.Load) -> events.Loaded:
        source = PACKAGE_FOLDER / load.path if load.data is None else io.BytesIO(load.data)
        try:
            with Image.open(source) as image:
                self.images[load.path] = load
                return events.Loaded(load.path, *image.size)
        except (OSError, Image.DecompressionBombError) as error:
            return events.Loaded(load.path, error=str(error))
