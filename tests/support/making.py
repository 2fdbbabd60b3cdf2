"""Writes small games into folders, and plays them as their makers would."""

import io
import os
import shutil
from pathlib import Path
from textwrap import dedent, indent

from PIL import Image

from pentacade.maker.naming import game_named
from tests.support.player import LAPTOP, Player

ROOT = Path(__file__).parents[2]
BRICKS, ACORNS = ROOT / "examples/bricks", ROOT / "examples/acorns"
WAV = ROOT / "src/pentacade/cli/starter/pearl.wav"

_SOURCE = """\
import math
from types import SimpleNamespace
from pentacade.api import *
{top}
def start(run):
    s = SimpleNamespace(x=0)
{start}
    return s

def step(s, run):
{step}

def draw(s, screen):
{draw}

game = Game("Toy", start, step, draw, {options})
"""


def source(step="pass", start="pass", draw="pass", top="", options='["left", "right", "jump"]'):
    """A game whose state is `s`. With no `top` and a `start` of one line, `step` is at line 11."""
    bodies = {"start": start, "step": step, "draw": draw}
    bodies = {name: indent(dedent(text).strip(), "    ") for name, text in bodies.items()}
    return _SOURCE.format(top=dedent(top).strip(), options=options, **bodies)


def save(path, content):
    """Write a file so that its time surely differs from the last."""
    before = path.stat().st_mtime_ns if path.exists() else 10**18
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    os.utime(path, ns=(before + 10**9,) * 2)


def write_game(folder, files=(), **parts):
    for name, content in {"game.py": source(**parts), **dict(files)}.items():
        save(folder / name, content)
    return folder


def copy_of(example, folder):
    return Path(shutil.copytree(example, folder / example.name))


def png(*colours, size=(20, 20)):
    """A sheet with a frame of each colour."""
    picture, file = Image.new("RGBA", (size[0] * len(colours), size[1])), io.BytesIO()
    for place, colour in enumerate(colours):
        picture.paste(colour, (place * size[0], 0, (place + 1) * size[0], size[1]))
    picture.save(file, "PNG")
    return file.getvalue()


class Maker(Player):
    """A maker with their game open, as `pentacade play` opens it."""

    def __init__(self, folder, display=LAPTOP, stored=(), is_watched=True, **launch):
        game = game_named((), str(folder), is_watched)
        self.folder = folder
        super().__init__(display, stored, [game], game=game.id, alone=True, **launch)

    @property
    def state(self):
        return self.app.playing.run.world.state

    @property
    def words(self):
        return " ".join(self.texts())

    def save(self, name, content):
        """Save a file, and wait until the game has had time to notice."""
        save(self.folder / name, content)
        self.wait(0.6)
