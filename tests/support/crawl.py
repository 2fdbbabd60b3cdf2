"""Visits every screen of a game, by pressing every button and playing runs to their end."""

from functools import cache
from itertools import chain, islice, repeat

from pentacade.catalogue import GAMES
from pentacade.shell.game import find_game
from pentacade.shell.host.events import Resized
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.ui.menu import Menu
from pentacade.shell.ui.widgets import Button
from pentacade.sim.input import IDLE, RIGHT, Input
from pentacade.sim.script import expand

_BOT_TICKS, _MAX_TICKS = 3000, 14_000
_MAX_BUTTONS_OF_A_KIND = 2
_SETTLING_S = 6


def every_screen(player):
    """Yields each kind of screen once, with the player standing on it."""
    yield from _visit(player, set())


def _visit(player, seen):
    screens = player.context.screens
    if type(screens.top) in seen:
        return
    seen.add(type(screens.top))
    if not isinstance(screens.top, PlayScreen):
        _pass_time(player, _SETTLING_S)
    here, game = screens.screens, player.game
    yield screens.top
    for act in _actions(player):
        act()
        _pass_time(player, 0.3)
        if player.game is not game:  # it left the game, so come back
            game.open(lambda: here) if game else player.app.navigator.leave()
            player.settle()
        else:
            yield from _visit(player, seen)
        screens.cut(here)


def _actions(player):
    top = player.context.screens.top
    if isinstance(top, PlayScreen):
        endings = [lambda m=m, w=w: _finish(player, m, w) for m in top.game.modes for w in (1, 0)]
        return [top.pause, *endings]
    if not isinstance(top, Menu):
        return [lambda: player.press("Enter"), lambda: player.press("Escape")]
    by_kind = {}
    for widget in top.placed():
        if isinstance(widget, Button) and widget.enabled:
            kind = type(widget), widget.icon, widget.sound, widget.box.width
            by_kind.setdefault(kind, []).append(widget)
    chosen = (buttons[:_MAX_BUTTONS_OF_A_KIND] for buttons in by_kind.values())
    return [button.press for button in chain(*chosen)]


def _finish(player, mode, skilled):
    game = player.game.game
    player.game.play(game.setup(mode=mode, seed=1))
    player.settle()
    play = player.app.playing
    for given in expand(_ending(game.id, mode, skilled)):
        play.step(given)
    while player.context.screens.top is not play:
        player.context.screens.pop()
    _pass_time(player, play.linger_s + 0.3)


@cache
def _ending(game_id, mode, skilled):
    """The bot's play for a while, or none of it; then carelessness until the run is over."""
    game = find_game(GAMES, game_id)
    run = game.start(game.setup(mode=mode, seed=1))
    run.play(islice(run.inputs_of(game.bot(run.setup)), _BOT_TICKS * skilled))
    run.play(islice(chain(repeat(Input(RIGHT), 3000), repeat(IDLE)), _MAX_TICKS))
    return run.spans if run.over else []


def _pass_time(player, seconds):
    for _ in range(round(seconds * 10)):
        player.frame([Resized(player.context.display)], elapsed_s=0.1, draw=False)  # keeps it awake
    player.settle()
