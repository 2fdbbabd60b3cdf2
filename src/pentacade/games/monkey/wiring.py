"""The game's parts, each imported when first called, so that the launcher starts without them."""

from typing import Any

from pentacade.games.monkey.rules import RACE
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.ui.screen import Screen
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot, World


def world(setup: Setup) -> World:
    from pentacade.games.monkey.rules.race import build_race
    from pentacade.games.monkey.rules.world import build_world

    return build_race(setup) if setup.mode == RACE else build_world(setup)


def bot(setup: Setup) -> Bot:
    from pentacade.games.monkey.bot import make_bot

    return make_bot(setup)


def title_screen(context: GameContext) -> Screen:
    from pentacade.games.monkey.screens.title import Title

    return Title(context)


def play_screen(context: GameContext, setup: Setup) -> PlayScreen[Any]:
    from pentacade.games.monkey.screens.play import MonkeyPlay
    from pentacade.games.monkey.screens.race import RacePlay

    return RacePlay(context, setup) if setup.mode == RACE else MonkeyPlay(context, setup)
