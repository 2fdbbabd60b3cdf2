"""The record that tells the shell, the hosts and the command line all about one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pentacade.shell.controls.bindings import Control
from pentacade.shell.controls.touch import TouchControl
from pentacade.shell.game.schema import LevelSchema
from pentacade.shell.game.trophies import Trophy
from pentacade.shell.store.record import Record
from pentacade.shell.store.replays import id_of
from pentacade.shell.store.scores import Entry
from pentacade.shell.texts import number
from pentacade.shell.ui.chips import AT_THE_TOP, ChipSpot
from pentacade.shell.ui.theme import Theme
from pentacade.sim.errors import UsageError
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from pentacade.sim.setup import SEED_LIMIT, MapFiles, Setup
from pentacade.sim.words import _
from pentacade.sim.world import Bot, World
from pentacade.tools.check import MapReport, Search

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext
    from pentacade.shell.play.screen import PlayScreen
    from pentacade.shell.ui.screen import Screen


class Level(NamedTuple):
    """A level as a list or a command names it."""

    id: str
    title: str
    path: Path | None = None
    """Set for a level of a user's pack."""


class Progress(NamedTuple):
    """How far the player has come, for the launcher."""

    text: str
    fraction: float | None = None


class TopTen(NamedTuple):
    """What a game's top tens show beside name and score."""

    detail: Callable[[Any], int]
    """A second figure, from the world at the end of a run."""
    describe: Callable[[int], str]
    """Puts it into words, such as "420 m"."""
    mode_names: Mapping[str, str]
    """Untranslated, for each mode."""
    score_text: Callable[[int], str] = number
    """Writes a score, with its unit if it has one."""


class Cheat(NamedTuple):
    """A console command that the rules carry out, through `Input.command`."""

    name: str
    arguments: str
    help: str
    pattern: str = ".*"
    """A regular expression for the arguments, so that a slip does not mark a run as assisted."""


@dataclass(frozen=True, slots=True)
class MapSupport:
    """The functions of a game whose levels are Tiled maps."""

    gather: Callable[[Path], MapFiles]
    check: Callable[[Path, Search | None], MapReport]
    level_hash: Callable[[Setup], str]
    pack_levels: Callable[[Path], Sequence[Level]] | None = None
    schema: Callable[[], LevelSchema] | None = None
    """It gives the game `pentacade new` and My levels."""
    warnings: Callable[[Path], Sequence[str]] = lambda _path: ()
    """Those of `check` that take no search, gravest first, to show to a maker in the game."""


@dataclass(frozen=True, slots=True)
class Game:
    """All that the shell needs to know of a game. It is built once, in the game's `game.py`."""

    id: str
    title: str
    genre: str
    blurb: str
    theme: Theme
    rules_version: int
    """Raise it whenever the same setup and inputs would give another result."""
    modes: tuple[str, ...]
    levels: Callable[[str], Sequence[Level]]
    """A mode's levels in order. A mode without levels has one, which stands for all of it."""
    world: Callable[[Setup], World]
    bot: Callable[[Setup], Bot]
    controls: tuple[Control, ...]
    title_screen: Callable[["GameContext"], "Screen"]
    play_screen: Callable[["GameContext", Setup], "PlayScreen[Any]"]
    progress: Callable[[Record], Progress]
    touch: tuple[TouchControl, ...] = ()
    analog: bool = False
    """The stick gives axes, and not the four directions."""
    tilt: bool = False
    cheats: tuple[Cheat, ...] = ()
    maps: MapSupport | None = None
    timed: bool = False
    """Its levels hold no luck: the best run is the quickest win, and the bot plays a solution."""
    top_ten: TopTen | None = None
    daily_mode: str | None = None
    is_for_two: Callable[[Setup], bool] = lambda _setup: False
    """Whether a run takes two players. Its play screen is then an `ArcadePlay`."""
    carry_on: Callable[[Run[Any]], Setup | None] = lambda _run: None
    """The next leg of a streak, given a run that has ended. None if there is no way on."""
    run_waits: Callable[[Setup], bool] = lambda _setup: False
    """With a top ten, whether quitting keeps a run for later. If not, it ends and is scored."""
    heavy_modules: tuple[str, ...] = ()
    """Those that its screens will import. That is done while its pictures are on their way."""
    trophies: tuple[Trophy, ...] = ()
    chip_spot: ChipSpot = AT_THE_TOP
    """Where news of a trophy covers neither the HUD nor the touch controls."""
    oldest_rules_version: int | None = None
    """Its worlds honour every `Setup.rules_version` from this one on. None means only today's."""
    play_version: int | None = None
    """Set if the rules versions after this one only read maps differently, so best runs stand."""
    folder: Path | None = None
    """Set for a maker's game, which has no ghost, invincibility or levels to skip."""
    icon: Path | None = None
    """A maker's picture for the window, the site and the download."""

    def setup(
        self,
        level: str | None = None,
        mode: str | None = None,
        seed: int = 0,
        *,
        map_path: Path | None = None,
        pack: Path | None = None,
        carried: Mapping[str, int] | None = None,
        assists: tuple[str, ...] = (),
    ) -> Setup:
        """The setup of a run, by default on the first level, in the first mode that has it."""
        mode = self._known_mode(mode or self._mode_with(level))
        if not 0 <= seed < SEED_LIMIT:
            raise UsageError(f"The seed must be a whole number from 0 to {SEED_LIMIT - 1}.")
        if map_path:
            chosen = Level(map_path.stem, map_path.stem, map_path)
        else:
            chosen = self._known_level(level, self.levels_of(mode, pack))
        files = self.map_support().gather(chosen.path) if chosen.path else None
        setup = Setup(self.id, chosen.id, mode, seed, "", assists, dict(carried or {}), files)
        return self.up_to_date(setup)

    def up_to_date(self, setup: Setup) -> Setup:
        """The same setup for a new run: under today's rules, on its level as that is today."""
        setup = replace(setup, rules_version=self.rules_version, level_hash="")
        return replace(setup, level_hash=self.maps.level_hash(setup)) if self.maps else setup

    def start(self, setup: Setup) -> Run[Any]:
        return Run(setup, self.world(setup))

    def score_text(self, score: int) -> str:
        return self.top_ten.score_text(score) if self.top_ten else number(score)

    def entry_of(self, run: Run[Any], date: str) -> Entry:
        """A finished run as a line of the top ten, as yet without a name."""
        detail = self.top_ten.detail(run.world) if self.top_ten else 0
        replay = id_of(Replay.of(run))
        return Entry(run.world.score, "", date, run.setup.seed, detail, run.assisted, replay)

    def levels_of(self, mode: str | None = None, pack: Path | None = None) -> Sequence[Level]:
        if pack is None:
            return self.levels(self._known_mode(mode))
        if not self.maps or not self.maps.pack_levels:
            raise UsageError(f"{self.title} cannot play a pack; leave out --pack.")
        return self.maps.pack_levels(pack)

    def map_support(self) -> MapSupport:
        if not self.maps:
            raise UsageError(f"{self.title} has no maps; choose one of its own levels or modes.")
        return self.maps

    def schema(self) -> LevelSchema:
        if not (schema := self.map_support().schema):
            raise UsageError(f"{self.title} has no starter map; copy one of its levels.")
        return schema()

    def can_replay(self, replay: Replay) -> bool:
        """Whether the game still has the rules and the maps that a replay was made with."""
        return all(self._can_start(leg.setup) for leg in replay.legs)

    def _can_start(self, setup: Setup) -> bool:
        oldest = self.oldest_rules_version or self.rules_version
        if not oldest <= setup.rules_version <= self.rules_version:
            return False
        levels = self.levels(self._known_mode(setup.mode))
        if not setup.map:
            self._known_level(setup.level, levels)
        return not self.maps or self.maps.level_hash(setup) == setup.level_hash

    def _mode_with(self, level_id: str | None) -> str | None:
        for mode in self.modes if level_id else ():
            if any(level.id == level_id for level in self.levels(mode)):
                return mode
        return None

    def _known_mode(self, mode: str | None) -> str:
        if mode is not None and mode not in self.modes:
            choices = ", ".join(self.modes)
            raise UsageError(
                _("{title} has no mode {mode}; choose from {choices}.").format(
                    title=self.title, mode=repr(mode), choices=choices
                )
            )
        return mode or self.modes[0]

    def _known_level(self, level_id: str | None, levels: Sequence[Level]) -> Level:
        for level in levels:
            if level_id in (None, level.id):
                return level
        choices = ", ".join(level.id for level in levels)
        raise UsageError(
            _("{title} has no level {level_id}; choose from {choices}.").format(
                title=self.title, level_id=repr(level_id), choices=choices
            )
        )


def find_game(games: Sequence[Game], game_id: str) -> Game:
    for game in games:
        if game.id == game_id:
            return game
    choices = ", ".join(game.id for game in games)
    raise UsageError(
        _("There is no game {game_id}; choose from {choices}.").format(
            game_id=repr(game_id), choices=choices
        )
    )
