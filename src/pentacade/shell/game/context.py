"""What a game's screens are given: a Context that also knows one game, and can play it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Protocol

from pentacade.shell.controls.bindings import Bindings, bindings_for_two
from pentacade.shell.game.daily import Daily
from pentacade.shell.game.earnings import Earnings
from pentacade.shell.game.record import Game
from pentacade.shell.game.source import LevelSource
from pentacade.shell.game.trophies import Cabinet, Trophy
from pentacade.shell.host.environment import Capability
from pentacade.shell.play.rival import Rival
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.play.viewer import replay_screens
from pentacade.shell.play.waiting import offer_for, welcome
from pentacade.shell.screens.assists import with_assists
from pentacade.shell.store.best_runs import BestRuns, rank_of
from pentacade.shell.store.record import Record
from pentacade.shell.store.replays import id_of, replays_named_in
from pentacade.shell.store.scores import Entry, Scores
from pentacade.shell.texts import _
from pentacade.shell.ui.chips import Chip
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.stack import Scene, as_screens
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

_FRESH_SEEDS = 10_000_000
_TITLE_SETTLED_S = 2.0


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
    switcher: GameSwitcher
    source: LevelSource = field(default_factory=LevelSource)
    requested_seed: int | None = None
    """The seed that the command or the address named, until the first game is left."""
    requested_mode: str | None = None
    _under_way: Run[Any] | None = None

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

    @property
    def cabinet(self) -> Cabinet:
        return Cabinet(self.game.trophies, self.save, self.assets.has_code(self.game.id))

    def scores(self, mode: str) -> Scores:
        return Scores(self.save, mode)

    def best_runs(self, setup: Setup) -> BestRuns:
        """The best runs on a setup's level. A user's levels are kept apart from ours."""
        key = f"{setup.mode} {setup.level}"
        if setup.map:
            key = f"pack {self.source.pack.name} {key}" if self.source.pack else f"map {key}"
        return BestRuns(self.save, key, self.replays, self.game.play_version)

    def best_ticks(self, setup: Setup) -> int:
        """The time of the quickest win on a setup's level as it is now, or 0."""
        return -self.best_runs(setup).rank_on(setup)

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
        self.switcher.open(self, then or partial(welcome, self))

    def leave(self) -> None:
        """Go back to the launcher, or offer to quit if there is none."""
        self.switcher.leave()

    def end_visit(self) -> None:
        """Forget the map, pack, seed and mode, which were for one visit only."""
        self.source, self.requested_seed, self.requested_mode = LevelSource(), None, None

    def title_screen(self) -> Scene:
        return self.game.title_screen(self)

    def over_title(self, *dialogs: Screen) -> list[Screen]:
        """A scene of dialogs over the title. That stands still, so its opening is skipped."""
        title = as_screens(self.title_screen())
        for screen in title:
            screen.age_s = _TITLE_SETTLED_S
        return [*title, *dialogs]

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

    def play(self, setup: Setup, rival: Rival | None = None) -> None:
        """Begin a run. From a menu, the player is first offered one like it that is waiting."""
        begin = partial(self.open, partial(self.play_screen, setup, rival))
        if self.is_open and not self.playing and (offer := offer_for(self, setup, begin)):
            self.screens.push(offer)
        else:
            begin()

    def play_screen(self, setup: Setup, rival: Rival | None = None) -> PlayScreen[Any]:
        """The screen of a new run, with the assists that are switched on."""
        screen = self.game.play_screen(self, with_assists(setup, self.settings))
        screen.begin(rival)
        return screen

    def screen_of(self, run: Run[Any], rival: Rival | None = None) -> PlayScreen[Any]:
        """The screen of a run that is under way already."""
        screen = self.bare_screen_of(run)
        screen.begin(rival)
        return screen

    def bare_screen_of(self, run: Run[Any]) -> PlayScreen[Any]:
        """The same with no ghost, for watching."""
        self._under_way = run
        return self.game.play_screen(self, run.setup)

    def start(self, setup: Setup) -> Run[Any]:
        """The run for a play screen that is being made: that of `screen_of`, or else a new one."""
        run, self._under_way = self._under_way, None
        return run if run and run.setup == setup else self.game.start(setup)

    def race(self, replay: Replay, name: str = "") -> None:
        """Play a replay's level and seed beside its ghost. The name is empty for one's own run.

        The racer starts from nothing, whatever the rival had earned before or was helped by.
        """
        setup = replace(replay.legs[0].setup, carried={}, assists=())
        if not setup.map:  # the level may have changed since
            setup = self.game.setup(setup.level, setup.mode, setup.seed)
        self.play(self.game.up_to_date(setup), Rival(replay, name))

    def watch(self, replay: Replay, whose: str = "", over: Sequence[Screen] = ()) -> None:
        """Show a replay. It closes to the present screens, or else to `over` above the title."""
        present = self.screens.screens if self.is_open else []

        def scene() -> Scene:
            origin = present or self.over_title(*over)
            return replay_screens(self, replay, origin, whose)

        self.open(scene)

    def finish(self, run: Run[Any], *, is_own: bool = True) -> Earnings:
        """Decide what a run earns once it is over or given up, and store it. Nothing else decides.

        Somebody else's run, played again from its replay, earns a line in the top ten at most.
        """
        setup, replay = run.setup, Replay.of(run)
        line = self._list(run, self.settings.player_name if is_own else "")
        if is_own and (rank := rank_of(replay, self.game.timed)) is not None:
            self.best_runs(setup).offer(replay, rank)
        if id_of(replay) in replays_named_in(self.save):
            self.replays.keep(replay)
        if is_own and self.daily.covers(setup):
            self.daily.record(run.world.score, assisted=run.assisted)
        return Earnings(
            passes_level=is_own and run.world.outcome is Outcome.WON,
            sets_records=is_own and not run.assisted,
            line=line,
        )

    def counts_for_trophies(self, run: Run[Any]) -> bool:
        """Whether the player's own run would set records, and is on one of our levels."""
        return bool(self.game.trophies) and not run.assisted and not run.setup.map

    def announce(self, won: Sequence[Trophy]) -> None:
        for trophy in won:
            self.cheer(_("Trophy and new look") if trophy.look else _("Trophy"), _(trophy.title))

    def cheer(self, heading: str, text: str, icon: str = "icon/trophy") -> None:
        """Tell of something won, out of the way of play."""
        self.notices.chips.waiting.append(Chip(heading, text, icon, self.game.chip_spot))

    def could_list(self, run: Run[Any], replay: Replay) -> bool:
        """Whether `finish` would give somebody else's run a new line in the top ten.

        Not if it was handed a score by a run that is not in the replay, and cannot be checked.
        """
        if not self.game.top_ten or replay.legs[0].setup.carried:
            return False
        scores = self.scores(run.setup.mode)
        place = scores.place_for(run.world.score, run.assisted)
        return place is not None and not scores.knows(id_of(replay))

    def _list(self, run: Run[Any], name: str) -> Entry | None:
        """Put a run in the top ten, if it is good enough, and give its line."""
        if not self.game.top_ten:
            return None
        scores = self.scores(run.setup.mode)
        entry = self.game.entry_of(run, self.utc_date)._replace(name=name)
        place = scores.add(entry, [id_of(leg) for leg in run.earlier])
        return None if place is None else scores.entries()[place]
