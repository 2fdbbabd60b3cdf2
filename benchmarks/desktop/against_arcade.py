"""A frame and a start, each beside Arcade's. The two sides take turns."""

import io
import json
import math
import os
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import pygame
from PIL import Image

from benchmarks.report import Pair, Row, in_turns
from benchmarks.scenes import DISPLAY, Scene, watching
from pentacade.hosts.desktop.offscreen import Offscreen
from pentacade.hosts.desktop.painter import Painter
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.host import frame as ops
from pentacade.shell.host.requests import SpriteSource

_ARCADE = "3.3.3"
_PEER = Path(__file__).with_name("arcade_peer.py")
_ROUNDS, _FRAMES, _WARM_UP = 3, 40, 10
_STARTS = 9
_UNTIL_LAUNCHER_DRAWN = """
import os, sys
import pentacade.hosts.desktop, pygame
class Clock:  # the host waits on it after each frame; patching the host would reorder its imports
    def tick(self, _rate):
        if sys._getframe(1).f_locals["drawn"]:
            os._exit(0)
pygame.Clock = Clock
from pentacade.cli.main import main
main([])
"""


def rows(scenes: Iterable[Scene]) -> Iterator[Row]:
    peer = _arcade_python()
    for scene in scenes:
        what = f"Frame against Arcade {_ARCADE}: {scene.name}"
        yield _frames_ms(peer, scene).row(what, "ms", 0.75)
    ours = partial(_seconds, sys.executable, "-c", _UNTIL_LAUNCHER_DRAWN)
    starts = in_turns(ours, partial(_seconds, peer, _PEER), rounds=_STARTS)
    yield starts.row("Start to the launcher, against Arcade's empty window", "s", 1.0)


def _arcade_python() -> Path:
    folder = Path(".cache/arcade")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-q", f"arcade=={_ARCADE}"], check=True)
    if subprocess.run([python, _PEER], check=False).returncode:
        sys.exit("Arcade cannot open a window; on Debian, install libglu1-mesa.")
    return python


def _seconds(*command: str | Path) -> float:
    start_s = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start_s


def _frames_ms(peer: Path, scene: Scene) -> Pair:
    """Our side runs the game's view in each frame; Arcade's only moves its sprites."""
    host = watching(scene.game, scene.run)
    for _ in range(max(scene.commands, key=scene.commands.__getitem__) + 1):
        host.frame()
    os.environ["SDL_RENDER_VSYNC"] = "0"
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(DISPLAY.width_px, DISPLAY.height_px))
    try:
        return _take_turns(peer, host, Painter(window, on_screen=True))
    finally:
        window.destroy()
        del os.environ["SDL_RENDER_VSYNC"]


def _take_turns(peer: Path, host: Offscreen, painter: Painter) -> Pair:
    painter.define(host.sprites)
    for load in host.images.values():
        painter.load(load)
    with tempfile.TemporaryDirectory() as folder:
        path = _write_scene(host, Path(folder))
        return in_turns(
            lambda: median([_frame_ms(host, painter) for _ in range(_FRAMES)][_WARM_UP:]),
            lambda: median(json.loads(subprocess.check_output([peer, _PEER, path]))[_WARM_UP:]),
            rounds=_ROUNDS,
        )


def _frame_ms(host: Offscreen, painter: Painter) -> float:
    start = time.perf_counter()
    pygame.event.pump()
    painter.paint(host.frame(elapsed_s=0))
    painter.present()
    return (time.perf_counter() - start) * 1000


def _write_scene(host: Offscreen, folder: Path) -> Path:
    """The same pictures at the same places and sizes, and the same lines of text."""
    frame, left, top, scale = host.frame(elapsed_s=0).flattened(), 0.0, 0.0, 1.0
    sprites, texts, pixelated = [], [], False
    Image.new("RGBA", (4, 4), "black").save(plain := folder / "plain.png")
    for kind, number, x, y, across, down, angle, alpha, _tint in frame.commands:
        if kind == ops.VIEW:
            left, top, scale = x, y, across
        elif kind == ops.TEXT:
            line = frame.lines[number]
            texts.append((line.text, left + x * scale, top + y * scale, line.size * scale))
        elif kind != ops.CLIP:
            picture = plain if kind == ops.RECT else _cut(host, number, folder)
            pixelated |= kind != ops.RECT and not host.images[host.sprites[number].image].smooth
            if kind == ops.SPRITE:
                x, y, across, down = _box_of(host.sprites[number], x, y, across, down)
            centre = left + (x + across / 2) * scale, top + (y + down / 2) * scale
            size = abs(across) * scale, abs(down) * scale
            turn = angle if kind == ops.SPRITE else 0
            if _is_in_view(centre, size, turn):  # a layer reaches beyond the window
                sprites.append((str(picture), *centre, *size, turn, alpha))
    path = folder / "scene.json"
    scene = {"sprites": sprites, "texts": texts, "pixelated": pixelated, "frames": _FRAMES}
    path.write_text(json.dumps(scene))
    return path


def _is_in_view(centre: tuple[float, float], size: tuple[float, float], turn: float) -> bool:
    width, height = (math.hypot(*size),) * 2 if turn else size
    window = Rect(0, 0, DISPLAY.width_px, DISPLAY.height_px)
    return window.grown(width / 2, height / 2).holds(*centre)


def _box_of(
    sprite: SpriteSource, x: float, y: float, across: float, down: float
) -> tuple[float, float, float, float]:
    across, down = across / sprite.density, down / sprite.density
    corner = x - sprite.origin_x_px * across, y - sprite.origin_y_px * down
    return *corner, sprite.width_px * across, sprite.height_px * down


def _cut(host: Offscreen, number: int, folder: Path) -> Path:
    path = folder / f"{number}.png"
    if not path.exists():
        image, left, top, width, height = host.sprites[number][:5]
        data = host.images[image].data
        with Image.open(io.BytesIO(data) if data else PACKAGE_FOLDER / image) as whole:
            whole.convert("RGBA").crop((left, top, left + width, top + height)).save(path)
    return path
