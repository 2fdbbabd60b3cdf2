"""What a game's `start` and `step` are given."""

import os
from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Self, TypeVar

from pentacade.maker.effects import Effect, PlaySound, Popup, Shake, Sparks
from pentacade.maker.errors import GameError
from pentacade.maker.files import GameFiles
from pentacade.maker.game import Control, ControlName, Game, controls_of
from pentacade.maker.geometry import Rect, clamp
from pentacade.maker.look import WHITE, Colour, check_figures, packed
from pentacade.maker.tile_map import TileMap
from pentacade.shell.draw import camera, geometry
from pentacade.shell.effects.particles import MAX_PARTICLES
from pentacade.sim.dice import Dice
from pentacade.sim.input import AXIS_FULL, CONTROLS, IDLE, Input
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.sim.world import Outcome
from pentacade.tiled.files import gather, open_map

T = TypeVar("T")

_EVERYWHERE = Rect.around(0, 0, 1 << 32, 1 << 32)
_CAMERA_STEPS = 16
"""The places to a unit at which a camera may stand. Rounding hides the last bits of its glide."""


class Random:
    """Chance that a replay repeats. Its methods do what those of Python's `random` do."""

    _digested = ()

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)

    def random(self) -> float:
        return (self._dice.roll() >> 11) / (1 << 53)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def randint(self, low: int, high: int) -> int:
        if not (isinstance(low, int) and isinstance(high, int) and low <= high):
            raise GameError(f"randint takes two whole numbers, low first, not {low} and {high}.")
        return self._dice.between(low, high)

    def choice(self, options: Sequence[T]) -> T:
        return self._dice.pick(options)

    def shuffle(self, items: MutableSequence[T]) -> None:
        for place, item in enumerate(self._dice.shuffled(items)):
            items[place] = item


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse, or the first finger on the screen, on one tick."""

    x: float
    y: float
    moved: bool = False
    held: bool = False
    pressed: bool = False
    released: bool = False


class Camera:
    """Which part of the game is on the screen. It stands still until it is told to move."""

    _digested = ()

    def __init__(self, width: int, height: int) -> None:
        dead_zone, whole = (width / 26, height / 8), geometry.Rect(0, 0, width, height)
        self._camera = camera.Camera(width, height, whole, dead_zone, look_ahead=width / 11)
        self._camera.jump_to(width / 2, height / 2)
        self._has_moved = False

    @property
    def view(self) -> Rect:
        """The part that is on the screen. Changing this box does not move the camera."""
        left, top, width, height = self._camera.view
        left, top = (round(edge * _CAMERA_STEPS) / _CAMERA_STEPS for edge in (left, top))
        return Rect(left, top, width, height)

    def follow(self, x: float, y: float, *, within: Rect | None = None, facing: int = 0) -> None:
        """Glide toward a place for one tick, looking ahead if `facing` is -1 or 1."""
        check_figures(x, y)
        if not self._has_moved:
            self.jump_to(x, y, within=within)
        self._keep(within)
        self._camera.follow(x, y, facing, 1 / TICKS_PER_SECOND)

    def jump_to(self, x: float, y: float, *, within: Rect | None = None) -> None:
        """Centre on a place at once, but show nothing outside `within`."""
        check_figures(x, y)
        self._keep(within)
        self._camera.jump_to(x, y)
        self._has_moved = True

    def _keep(self, within: Rect | None) -> None:
        box = within or _EVERYWHERE
        self._camera.bounds = geometry.Rect(box.left, box.top, box.width, box.height)


class _Shared:
    """What no run changes, so that copies of a run share it."""

    def __init__(self, game: Game[Any], files: GameFiles) -> None:
        self.game = game
        self.files = files
        self.bits = {each.name: CONTROLS[each.name] for each in controls_of(game)}

    def __deepcopy__(self, _memo: object) -> Self:
        return self


class Run:
    """One go at a game: what the player does, chance, the score, and the ways to answer."""

    __slots__ = (
        *("_effects", "_given", "_outcome", "_pointer", "_shared", "_ticks", "_tune"),
        *("camera", "random", "score"),
    )
    _digested = ("score",)

    def __init__(self, game: Game[Any], files: GameFiles, seed: int) -> None:
        self.score = 0
        self.random = Random(seed)
        self.camera = Camera(*game.size)
        self._shared = _Shared(game, files)
        self._tune = next(iter(files.matches("sound", "music")), None)
        self._ticks = 0
        self._outcome = Outcome.PLAYING
        self._given = IDLE
        self._pointer = Pointer(game.size[0] // 2, game.size[1] // 2)
        self._effects: list[Effect] = []

    @property
    def ticks(self) -> int:
        """How many steps came before this one. There are 60 a second."""
        return self._ticks

    def held(self, control: ControlName) -> bool:
        """Whether a control is down, or was tapped since the last tick."""
        return bool((self._given.held | self._given.pressed) & self._bit(control))

    def pressed(self, control: ControlName) -> bool:
        """Whether a control went down since the last tick."""
        return bool(self._given.pressed & self._bit(control))

    @property
    def steer_x(self) -> float:
        """From -1 for left to 1 for right."""
        return self._given.steer_x / AXIS_FULL

    @property
    def steer_y(self) -> float:
        """From -1 for up to 1 for down."""
        return self._given.steer_y / AXIS_FULL

    @property
    def pointer(self) -> Pointer:
        """The mouse or a finger. Its place is that of what the camera shows under it."""
        if not self._shared.game.pointer:
            raise GameError("This game has no pointer; add pointer=True to its Game(...).")
        now, view = self._pointer, self.camera.view
        x, y = now.x + view.left, now.y + view.top
        return Pointer(x, y, now.moved, now.held, now.pressed, now.released)

    def win(self) -> None:
        """End the run as won, once this step is over. The first of `win` and `lose` counts."""
        self._end(Outcome.WON)

    def lose(self) -> None:
        """End the run as lost, once this step is over."""
        self._end(Outcome.LOST)

    def sound(self, name: str, volume: float = 1) -> None:
        file = self._shared.files.find("sound", name)
        self._effects.append(PlaySound(file, clamp(float(volume), 0.0, 1.0)))

    def music(self, name: str | None) -> None:
        """Loop a sound file until another is chosen. None is silence."""
        self._tune = name and self._shared.files.find("sound", name)

    def burst(
        self,
        x: float,
        y: float,
        colour: Colour = WHITE,
        *,
        count: int = 12,
        speed: float = 1,
        gravity: float = 0,
        scale: float = 1,
        picture: str | None = None,
    ) -> None:
        """Throw out particles. `speed`, `gravity` and `scale` are multiples of a usual amount."""
        check_figures(x, y, speed, gravity, scale)
        file = picture and self._shared.files.find("picture", picture)
        amount = min(int(count), MAX_PARTICLES)
        sparks = Sparks(
            float(x),
            float(y),
            packed(colour),
            amount,
            float(speed),
            float(gravity),
            file,
            float(scale),
        )
        self._effects.append(sparks)

    def popup(self, text: object, x: float, y: float, colour: Colour = WHITE) -> None:
        """Float a few words up from a place."""
        check_figures(x, y)
        self._effects.append(Popup(str(text), float(x), float(y), packed(colour)))

    def shake(self, distance: float = 8) -> None:
        """Shake the picture, unless the player has turned that off."""
        check_figures(distance)
        self._effects.append(Shake(float(distance)))

    def load_map(self, name: str, tile_size: float | None = None) -> TileMap:
        """A Tiled map. A tile is `tile_size` units wide, or by default as many as its pixels."""
        files = self._shared.files
        return _tile_map(files, files.find("map", name), tile_size)

    def _end(self, outcome: Outcome) -> None:
        if self._outcome is Outcome.PLAYING:
            self._outcome = outcome

    def _bit(self, name: ControlName) -> int:
        if name not in self._shared.bits:
            Control(name)  # refuses a name that no game has
            raise GameError(f"This game has no {name!r}; add it to the controls in Game(...).")
        return self._shared.bits[name]

    def _begin_tick(self, given: Input) -> None:
        self._given, before = given, self._pointer
        x, y = given.pointer or (before.x, before.y)
        pressed, released = given.click == "down", given.click == "up" and before.held
        held = pressed or (before.held and not released)
        self._pointer = Pointer(x, y, given.pointer is not None, held, pressed, released)
        self._effects = []


@lru_cache(maxsize=16)
def _tile_map(files: GameFiles, file: str, tile_size: float | None) -> TileMap:
    path = files.folder / file
    gathered = gather(path)
    for name in gathered.texts:
        if not Path(os.path.normpath(path.parent / name)).is_relative_to(files.folder):
            raise GameError(
                f"{file} uses {name}, which a site would lack; move it into the game's folder."
            )
    tiled = open_map(gathered)
    return TileMap(file, tiled, tile_size or tiled.tile_size_px[0])
