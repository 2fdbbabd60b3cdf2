"""Links, codes and seeds that the player opens or pastes: each goes straight to play."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from pentacade.shell.game.context import GameContext
from pentacade.shell.game.playthrough import Playthrough
from pentacade.shell.game.source import LevelSource
from pentacade.shell.host.events import ClipboardRead, HostEvent, LinkOpened, Pasted, TextEdited
from pentacade.shell.links.code import MAX_READ_CHARACTERS, has_code
from pentacade.shell.links.format import LevelLink, RunLink, read_link, setup_of
from pentacade.shell.play.catch_up import CatchUpDialog
from pentacade.shell.play.rival import Rival
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.store.replays import NO_TRACK
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.text_entry import TextEntry
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.shell.workshop.linked import LinkedLevel
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay
from pentacade.sim.script import write_script
from pentacade.sim.setup import SEED_LIMIT, Setup

Opening = tuple[GameContext, Callable[[], Scene]]
"""A game to open, and what makes its first scene."""

_SEED = re.compile(r"(?:[^\W\d_]+[ :]+)?([0-9]{1,16})")
"""A number, perhaps after a word such as "Seed"."""
_PASTED_CHARACTERS = 20
"""A field that grows by this much at once has been pasted into."""


def opening_of(games: Sequence[GameContext], text: str) -> Opening:
    """Where the link in some text leads. Raises InputError."""
    link = read_link(text, [each.game for each in games])
    context = next(each for each in games if each.game.id == link.game)
    game = context.game
    if isinstance(link, LevelLink):
        return context, partial(_level_scene, context, setup_of(link, game), link.best_ticks)
    if isinstance(link, RunLink):
        if not game.can_replay(link.replay):
            raise InputError(_("That run needs rules or a level that this Pentacade lacks."))
        return context, partial(_run_scene, context, link.replay)
    return context, partial(_seed_scene, context, game.setup(mode=link.mode, seed=link.seed))


def take_link(
    context: Context, games: Sequence[GameContext], event: Pasted | ClipboardRead | LinkOpened
) -> None:
    """Open what was pasted or followed. A slip of the fingers does not end a run, though."""
    top = context.screens.top
    match event:
        case _ if top.is_loading:
            pass
        case LinkOpened(text) if has_code(text):
            _take_text(context, games, text)
        case Pasted(text) if not (top.takes_paste or isinstance(top, PlayScreen)):
            _take_pasted(context, games, text)
        case ClipboardRead(text) if not _take_text(context, games, text):
            context.screens.push(_LinkEntry(context, games))


def _take_text(context: Context, games: Sequence[GameContext], text: str) -> bool:
    """Open the link or the seed in some text, and say whether it held one."""
    try:
        if has_code(text):
            game, scene = opening_of(games, text)
            game.open(scene)
        elif (found := _SEED.fullmatch(text.strip()[:100])) and int(found[1]) < SEED_LIMIT:
            context.screens.push(_SeedDialog(context, games, int(found[1])))
        else:
            return False
    except InputError as error:
        context.notices.warn(str(error))
    return True


def _take_pasted(context: Context, games: Sequence[GameContext], text: str) -> None:
    if not _take_text(context, games, text):
        context.notices.warn(_("That is not a link, a code or a seed. Copy one and paste again."))


def _level_scene(context: GameContext, setup: Setup, best_ticks: int) -> Scene:
    """A run on a link's level, against its maker's time. A ghost would give the solution away."""
    context.source = LinkedLevel(context, setup).source()
    if not best_ticks:
        return context.play_screen(setup)
    result: dict[str, int | str] = {"ticks": best_ticks, "outcome": "won", "score": 0, "digest": ""}
    return context.play_screen(setup, Rival(Replay(setup, (), result, NO_TRACK), _("Maker")))


def _seed_scene(context: GameContext, setup: Setup) -> Scene:
    """A run on a seed, which another go keeps."""
    context.source, context.requested_seed = LevelSource(), setup.seed
    return context.play_screen(setup)


def _run_scene(context: GameContext, replay: Replay) -> Scene:
    context.source = LevelSource()
    return context.over_title(_RunCheck(context, replay))


class _RunCheck(CatchUpDialog):
    """Plays a link's run again, and races it if it is what it claims."""

    name = "checking"

    def __init__(self, context: GameContext, replay: Replay) -> None:
        super().__init__(context)
        self.playthrough = Playthrough(context.game, replay)

    def heading(self) -> str:
        return _("Checking the run")

    def rows(self) -> list[Widget]:
        return [self.cancel_button()]

    def on_caught_up(self, playthrough: Playthrough) -> None:
        context, run = self.context, playthrough.run
        context.screens.pop()
        if playthrough.false_claims():
            context.notices.warn(_("That link’s run does not give the result that it claims."))
            return
        if run.setup.map:
            proof = "" if run.assisted else write_script(run.spans)
            context.source = LinkedLevel(context, run.setup, proof).source()
        context.race(Replay.of(run), _("Friend"))


class _SeedDialog(Dialog):
    """Asks what to play a seed in: a mode of the open game, or else of any game of luck."""

    name = "seed"
    width = 820

    def __init__(self, context: Context, games: Sequence[GameContext], seed: int) -> None:
        super().__init__(context)
        lucky = [each for each in games if not each.game.timed]
        if not lucky:
            raise InputError(_("That is a seed, and no game here has any luck in it."))
        self._seed, self._games = seed, [each for each in lucky if each.is_open] or lucky

    def heading(self) -> str:
        return _("Seed {seed}").format(seed=self._seed)

    def rows(self) -> list[Widget]:
        rows = list[Widget]()
        for context in self._games:
            game = context.game
            names = game.top_ten.mode_names if game.top_ten else {}
            setups = [game.setup(mode=mode, seed=self._seed) for mode in game.modes]
            solos = [setup for setup in setups if not game.is_for_two(setup)]
            for setup in solos:
                mode = f" · {_(names.get(setup.mode, setup.mode))}" if len(solos) > 1 else ""
                play = partial(context.open, partial(_seed_scene, context, setup))
                rows.append(Button(_(game.title) + mode, play, "icon/play"))
        return rows


class _LinkEntry(TextEntry):
    """A field to paste a link into, or to type a seed."""

    name = "paste"
    is_ascii = True

    def __init__(self, context: Context, games: Sequence[GameContext]) -> None:
        super().__init__(context, _("Link"), "", MAX_READ_CHARACTERS)
        self._games = games

    def heading(self) -> str:
        return _("Paste a link or a seed")

    def handle(self, event: HostEvent) -> None:
        before = len(self.text)
        super().handle(event)
        is_pasted = isinstance(event, TextEdited) and len(self.text) - before >= _PASTED_CHARACTERS
        if is_pasted and has_code(self.text):
            self.finish()

    def finish(self) -> None:
        super().finish()
        if self.text.strip():
            _take_pasted(self.context, self._games, self.text)
