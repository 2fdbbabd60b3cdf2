"""What the save keeps: the top ten, the greatest height, and the tally of races."""

from typing import TYPE_CHECKING

from pentacade.games.monkey.rules import ENDLESS, RACE
from pentacade.games.monkey.view.look import metres
from pentacade.shell.game import Progress
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import Scores
from pentacade.shell.texts import _, number

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext

GAME_ID = "monkey"
MODE = ENDLESS
BEST_HEIGHT, MISSIONS_DONE = "best_height_px", "missions"


def scores_of(context: "GameContext") -> Scores:
    return Scores(context.save, MODE)


def best_height_px(context: "GameContext") -> int:
    return context.save.get(BEST_HEIGHT, 0)


def keep_height(context: "GameContext", height_px: int) -> bool:
    """Whether it is the highest yet."""
    return context.save.keep_best(BEST_HEIGHT, height_px)


def wins_of(context: "GameContext", seat: int) -> int:
    return context.save.part(RACE).get(f"wins_{seat + 1}", 0)


def count_win(context: "GameContext", seat: int) -> None:
    context.save.part(RACE).set(f"wins_{seat + 1}", wins_of(context, seat) + 1)


def launcher_progress(save: Record) -> Progress:
    best = Scores(save, MODE).best
    if not (height_px := save.get(BEST_HEIGHT, 0)):
        return Progress(
            _("Best: {score}").format(score=number(best)) if best else _("No climb yet")
        )
    return Progress(
        _("Best: {bytes} bytes, {height}").format(bytes=number(best), height=metres(height_px))
    )
