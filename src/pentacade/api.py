"""All that a game of your own needs. docs/api.md is its reference, and docs/tutorial.md its guide.

These names, and their members that begin with no underscore, keep working in every later release.
"""

from pentacade.maker.body import PlatformerBody
from pentacade.maker.errors import GameError
from pentacade.maker.game import Control, ControlName, Game
from pentacade.maker.geometry import Rect, clamp
from pentacade.maker.look import Colour, Sheet
from pentacade.maker.run import Camera, Pointer, Random, Run
from pentacade.maker.screen import Screen
from pentacade.maker.simulation import Simulation
from pentacade.maker.tile_map import MapObject, TileMap
from pentacade.sim.units import TICKS_PER_SECOND

__all__ = [
    "TICKS_PER_SECOND",
    "Camera",
    "Colour",
    "Control",
    "ControlName",
    "Game",
    "GameError",
    "MapObject",
    "PlatformerBody",
    "Pointer",
    "Random",
    "Rect",
    "Run",
    "Screen",
    "Sheet",
    "Simulation",
    "TileMap",
    "clamp",
]
