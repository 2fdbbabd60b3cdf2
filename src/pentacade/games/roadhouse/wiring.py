"""The game's parts, each imported when first called, so that the launcher starts without them."""

from typing import Any

from pentacade.games.roadhouse.rules.nights import is_tour
from pentacade.shell.game.context import GameContext
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.ui.screen import Screen
from pentacade.sim.setup import Setup
from pentacade.sim.world import Bot, World


def world(setup: Setup) -> World:
    from pentacade.games.roadhouse.rules.opening import build_world
    from pentacade.games.roadhouse.rules.tour.world import build_tour

    return build_tour(setup) if is_tour(setup) else build_world(setup)


def bot(setup: Setup) -> Bot:
    from pentacade.games.roadhouse.bot import make_bot

    return make_bot(setup)


def title_screen(context: GameContext) -> Screen:
    from pentacade.games.roadhouse.screens.title import Title

    return Title(context)


def play_screen(context: GameContext, setup: Setup) -> PlayScreen[Any]:
    from pentacade.games.roadhouse.screens.play import BrawlPlay
    from pentacade.games.roadhouse.screens.tour_play import TourPlay

    return TourPlay(context, setup) if is_tour(setup) else BrawlPlay(context, setup)
