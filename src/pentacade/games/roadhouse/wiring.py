"""The game's parts, each imported when first called, so that the launcher starts without them."""

from typing import Any

from pentacade.shell.game.context import GameContext
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.ui.screen import Screen
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot, World


def world(setup: Setup) -> World:
    from pentacade.games.roadhouse.rules.opening import build_world

    return build_world(setup)


def bot(setup: Setup) -> Bot:
    from pentacade.games.roadhouse.bot import make_bot

    return make_bot(setup)


def title_screen(context: GameContext) -> Screen:
    from pentacade.games.roadhouse.screens.title import Title

    return Title(context)


def play_screen(context: GameContext, setup: Setup) -> PlayScreen[Any]:
    from pentacade.games.roadhouse.screens.play import BrawlPlay

    return BrawlPlay(context, setup)
