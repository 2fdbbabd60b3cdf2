"""What a game's screens are given: a Context that also knows one game, and can play it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from pentacade.shell.controls.bindings import Bindings, bindings_for_two
from pentacade.shell.game.daily import Daily
from pentacade.shell.game.earnings import Earnings
from pentacade.shell.game.record import Game
from pentacade.shell.game.replays import BestRun, ReplayStore, id_of, rank_of
from pentacade.shell.game.source import LevelSource
from pentacade.shell.host.environment import Capability
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.play.viewer import replay_screens
from pentacade.shell.screens.assists import with_assists
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import Scores
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.stack import Scene
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

_FRESH_SEEDS = 10_000_000


class GameSwitcher(Protocol):
    """What a game needs of the app: to be loaded, and to be left."""

    has_launcher: bool

    @property
    def open_game(self) -> "GameContext | None": ...

    def open(self, game: "GameContext", then: Callable[[], Scene]) -> None: ...

    def leave(self) -> None: ...


@dataclass(eq=False)
class GameContext(Context):
    """One game, with the shell's services. Each game has one from the start, open or not."""

    game: Game
    replays: ReplayStore
    switcher: GameSwitcher
    source: LevelSource = field(default_factory=LevelSource)
    requested_seed: int | None = None
    """The seed that the command or the address named, until the first game is left."""
    requested_mode: str | None = None

    # What is stored.

    @property
    def save(self) -> Record:
        return self.save_of(self.game.id)

    @property
    def bindings(self) -> Bindings:
        return Bindings(self.game.controls, self.settings.bindings.part(self.game.id))

    @property
    def bindings_for_two(self) -> tuple[Bindings, Bindings]:
        stored = self.settings.bindings.part(f"{self.game.id} for two")
        return bindings_for_two(self.game.controls, stored)

    @property
    def daily(self) -> Daily:
        return Daily(self.game, self.save, self.utc_date)

    def scores(self, mode: str) -> Scores:
        return Scores(self.save, mode)

    def best_run(self, setup: Setup) -> BestRun:
        """The best run on a setup's level. A user's levels are kept apart from ours."""
        key = f"{setup.mode} {setup.level}"
        if setup.map:
            key = f"pack {self.source.pack.name} {key}" if self.source.pack else f"map {key}"
        return BestRun(self.save, key, self.game.play_version)

    # Going places.

    @property
    def is_open(self) -> bool:
        """Whether this game's pictures and sounds are loaded and in use."""
        return self.switcher.open_game is self

    @property
    def can_leave(self) -> bool:
        return self.switcher.has_launcher or self.can(Capability.QUIT)

    def open(self, then: Callable[[], Scene] | None = None) -> None:
        """Change the scene to the title, or to `then`, loading the game first if need be."""
        self.switcher.open(self, then or self.title_screen)

    def leave(self) -> None:
        """Go back to the launcher, or quit if there is none."""
        self.switcher.leave()

    def end_visit(self) -> None:
        """Forget the map, pack, seed and mode, which were for one visit only."""
        self.source, self.requested_seed, self.requested_mode = LevelSource(), None, None

    def title_screen(self) -> Scene:
        return self.game.title_screen(self)

    # Runs.

    @property
    def playing(self) -> PlayScreen[Any] | None:
        """The run on the screen, if there is one, even under a menu."""
        return self.screens.find(PlayScreen)

    def fresh_seed(self) -> int:
        return self.chance.randrange(_FRESH_SEEDS)

    def starting_seed(self) -> int:
        """The seed of a run begun from a menu: the one that was asked for, or else a fresh one."""
        return self.fresh_seed() if self.requested_seed is None else self.requested_seed

    def play(self, setup: Setup, rival: Replay | None = None) -> None:
        self.open(partial(self.play_screen, setup, rival))

    def play_screen(self, setup: Setup, rival: Replay | None = None) -> PlayScreen[Any]:
        """The screen of a new run, with the assists that are switched on."""
        screen = self.game.play_screen(self, with_assists(setup, self.settings))
        screen.begin(rival)
        return screen

    def race(self, replay: Replay) -> None:
        """Play a replay's level and seed, beside its ghost."""
        setup = replay.setup
        if not setup.map:  # the level may have changed since
            setup = self.game.setup(setup.level, setup.mode, setup.seed, carried=setup.carried)
        self.play(self.game.up_to_date(setup), replay)

    def watch(self, replay: Replay) -> None:
        origin = self.screens.screens if self.is_open else []
        self.open(partial(replay_screens, self, replay, origin))

    def finish(self, run: Run[Any], *, is_own: bool = True) -> Earnings:
        """Decide what a run that has ended earns, and store it. Nothing else decides that.

        Somebody else's run, played again from its replay, earns a line in the top ten at most.
        """
        setup, replay = run.setup, Replay.of(run)
        line = None
        with self.replays.keeping(self.save, replay):
            if self.game.top_ten:
                name = self.settings.player_name if is_own else ""
                entry = self.game.entry_of(run, self.utc_date)._replace(name=name)
                line = self.scores(setup.mode).enter(entry, setup.carried.get("score"))
            if is_own and (rank := rank_of(replay, self.game.timed)) is not None:
                self.best_run(setup).offer(replay, rank)
        if is_own and self.daily.covers(setup):
            self.daily.record(run.world.score)
        return Earnings(
            passes_level=is_own and run.world.outcome is Outcome.WON,
            sets_records=is_own and not run.assisted,
            line=line,
        )

    def could_list(self, run: Run[Any], replay: Replay) -> bool:
        """Whether `finish` would give somebody else's run a new line in the top ten.

        Not if an earlier run handed it a score, because that part cannot be checked.
        """
        if not (run.over and self.game.top_ten) or run.setup.carried:
            return False
        scores = self.scores(run.setup.mode)
        is_listed = any(entry.replay == id_of(replay) for entry in scores.entries())
        return not is_listed and scores.place_for(run.world.score) is not None
