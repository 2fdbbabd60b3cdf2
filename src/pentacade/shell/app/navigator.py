"""The way between the launcher and the games: which game is open, and loading another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pentacade.shell.app.launch import Launch
from pentacade.shell.app.launcher import Launcher
from pentacade.shell.app.links import opening_of
from pentacade.shell.app.loading import Loading
from pentacade.shell.app.quitting import QuitDialog
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.shell.game import Game, find_game
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.source import LevelSource
from pentacade.shell.host.environment import Capability
from pentacade.shell.host.requests import WatchTilt
from pentacade.shell.links.code import has_code
from pentacade.shell.play.viewer import replay_screens
from pentacade.shell.play.waiting import welcome
from pentacade.shell.texts import SHELL_FOLDER
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.theme import SHELL_THEME
from pentacade.shell.workshop.watch import MapWatch
from pentacade.sim.errors import InputError


class Navigator:
    """Holds each game's context, and keeps at most one of the games open."""

    def __init__(self, context: Context, games: Sequence[Game], launch: Launch) -> None:
        self._context = context
        self.has_launcher = not launch.alone
        self.open_game: GameContext | None = None
        self.games = [
            GameContext(
                **vars(context),
                game=game,
                switcher=self,
                requested_seed=launch.seed,
                requested_mode=launch.mode,
            )
            for game in games
        ]
        self._dress_for(None)

    def find(self, game_id: str) -> GameContext:
        """The context of a game. Raises UsageError, with the choices, if there is no such game."""
        games = [each.game for each in self.games]
        return self.games[games.index(find_game(games, game_id))]

    def opening(self, launch: Launch) -> Callable[[], Scene]:
        """What makes the first scene. The launch is checked now, while an error can be printed."""
        if has_code(launch.link):
            return partial(self._linked, launch.link, self.opening(replace(launch, link="")))
        if launch.game is None:
            return self._launcher
        game = self.find(launch.game)
        seed = game.starting_seed()
        if launch.replay:
            game.source = LevelSource(replay_folder=launch.pack)
            return partial(self._loading, game, partial(replay_screens, game, launch.replay, []))
        setup = game.game.setup(
            launch.level, launch.mode, seed, map_path=launch.map, pack=launch.pack
        )
        watcher = MapWatch(game, launch.map, setup) if launch.map else None
        game.source = LevelSource(launch.pack, launch.map, watcher=watcher)
        first: Callable[[], Scene] = partial(welcome, game, launch.waiting_run)
        if launch.start and launch.waiting_run not in game.waiting_runs.of(launch.game):
            first = partial(game.play_screen, setup)
        return partial(self._loading, game, first)

    def open(self, game: GameContext, then: Callable[[], Scene]) -> None:
        self._context.screens.go(then if game.is_open else partial(self._loading, game, then))

    def leave(self) -> None:
        if self.has_launcher:
            self._context.screens.go(self._launcher)
        elif self._context.can(Capability.QUIT):
            self._context.screens.push(QuitDialog(self._context))

    def home(self) -> Scene:
        """Where to start again after a crash: the launcher, or without one the game's title."""
        if self.open_game and not self.has_launcher:
            return self.open_game.title_screen()
        return self._launcher()

    def _linked(self, link: str, otherwise: Callable[[], Scene]) -> Scene:
        try:
            return self._loading(*opening_of(self.games, link))
        except InputError as error:
            self._context.notices.warn(str(error))
            return otherwise()

    def _loading(self, game: GameContext, then: Callable[[], Scene]) -> Screen:
        self._close_game()
        game.assets.load_game(game.game.id)
        game.audio.music(None)
        game.log.append(f"opening {game.game.id}")
        return Loading(game, partial(self._enter, game, then))

    def _enter(self, game: GameContext, then: Callable[[], Scene]) -> Scene:
        self.open_game = game
        game.assets.open_game(game.game.id)
        self._dress_for(game.game)
        game.cabinet.grant_proved()
        if game.game.tilt and game.can(Capability.TILT) and not game.settings.steer_by_drag:
            game.ask(WatchTilt(True))
        return then()

    def _launcher(self) -> Screen:
        left = self.open_game
        self._close_game()
        return Launcher(self._context, self.games, left)

    def _close_game(self) -> None:
        left, self.open_game = self.open_game, None
        if left:
            for game in self.games:
                game.end_visit()
        if left and left.game.tilt:
            self._context.ask(WatchTilt(False))
        self._context.assets.close_game()
        self._dress_for(None)

    def _dress_for(self, game: Game | None) -> None:
        """Use a game's colours, and let its translations win over the shell's."""
        state, games_folder = self._context.state, PACKAGE_FOLDER / "games"
        own = [games_folder / game.id] if game else []
        others = [games_folder / each.game.id for each in self.games if each.game is not game]
        state.theme = game.theme if game else SHELL_THEME
        state.text_folders = [*own, SHELL_FOLDER, *others]
        self._context.apply_language()
