"""The game's parts, each imported when first called, so that the launcher starts without them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pentacade.shell.game import Level
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.schema import LevelSchema
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.stack import Scene
from pentacade.sim.setup import MapFiles, Setup
from pentacade.sim.world import Bot, World
from pentacade.tools.check import MapReport, Search


def levels(mode: str) -> Sequence[Level]:
    from pentacade.games.bread.campaign import our_levels

    return our_levels(mode)


def world(setup: Setup) -> World:
    from pentacade.games.bread.build import build_world

    return build_world(setup)


def bot(setup: Setup) -> Bot:
    from pentacade.games.bread.bot import make_bot

    return make_bot(setup)


def title_screen(context: GameContext) -> Screen:
    from pentacade.games.bread.screens.title import Title

    return Title(context)


def play_screen(context: GameContext, setup: Setup) -> PlayScreen[Any]:
    from pentacade.games.bread.screens.play import BreadPlay

    return BreadPlay(context, setup)


def gather(path: Path) -> MapFiles:
    from pentacade.games.bread.proofs.my_levels import gather_level

    return gather_level(path)


def check(path: Path, search: Search | None) -> MapReport:
    from pentacade.games.bread.check import check_map

    return check_map(path, search)


def level_hash(setup: Setup) -> str:
    from pentacade.games.bread.build import level_hash

    return level_hash(setup)


def pack_levels(folder: Path) -> Sequence[Level]:
    from pentacade.games.bread.campaign import pack_levels

    return pack_levels(folder)


def schema() -> LevelSchema:
    from pentacade.games.bread.schema import make_schema

    return make_schema()


def editor(context: GameContext, path: Path | None) -> Scene:
    from pentacade.games.bread.editor.screen import open_editor

    return open_editor(context, path)
