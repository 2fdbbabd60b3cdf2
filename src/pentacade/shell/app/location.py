"""Tells a host with an address bar where the player is, and answers its Back and Forward."""

from pentacade.shell.app.navigator import Navigator
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.events import WentBack, WentForward
from pentacade.shell.host.requests import ShowLocation
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.screen import Screen

_SPARE_BACKS_IN_PLAY = 2
"""To pause and to resume, which lead no nearer to the top."""


class Location:
    """Sends ShowLocation whenever the screens or the language change, and after each Back."""

    def __init__(self, context: Context, navigator: Navigator) -> None:
        self._context = context
        self._navigator = navigator
        self._shown: tuple[list[Screen], str] | None = None

    def update(self) -> None:
        screens = self._context.screens
        now = screens.screens, self._context.settings.language
        if now != self._shown and not screens.changing:
            self._shown = now
            self._context.ask(self._describe())

    def handle(self, event: WentBack | WentForward) -> None:
        self._shown = None
        if self._context.screens.changing:
            return
        if isinstance(event, WentBack):
            self._context.screens.top.go_back()
            return
        for game in self._navigator.games:
            if game.game.id == event.game:
                game.open()

    def _describe(self) -> ShowLocation:
        context = self._context
        bottom, *above = context.screens.screens
        in_play = context.screens.find(PlayScreen) is not None
        depth = len(above) + _SPARE_BACKS_IN_PLAY * in_play
        if not isinstance(bottom.context, GameContext):
            return ShowLocation(context.language, depth)
        if bottom.name != "title" and not bottom.is_loading:
            depth += 1
        in_play = in_play or bottom.is_loading  # it may be on its way there
        if not self._navigator.has_launcher:
            return ShowLocation(context.language, depth, in_play)
        game = bottom.context.game
        return ShowLocation(context.language, depth + 1, in_play, game.id, _(game.title))
