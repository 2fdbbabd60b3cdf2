"""What the save holds: the nights worked, and the choice of bouncer."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pentacade.games.roadhouse.rules.nights import CLASSIC, DUO, OVERTIME, SHIFT, TOUR, WEEK
from pentacade.games.roadhouse.view.look import BOUNCERS
from pentacade.shell.game import Progress
from pentacade.shell.store.record import Record
from pentacade.shell.texts import _
from pentacade.sim.run import Run
from pentacade.sim.setup import Setup
from pentacade.sim.world import Outcome

if TYPE_CHECKING:
    from pentacade.shell.game.context import GameContext

GAME_ID = "roadhouse"
ROTA = (*WEEK, OVERTIME)


def chosen_bouncer(context: "GameContext") -> str:
    name = context.save.get("bouncer", "")
    return name if name in BOUNCERS else next(iter(BOUNCERS))


def choose_bouncer(context: "GameContext", name: str) -> None:
    context.save.set("bouncer", name)


def night_after(night: str) -> str:
    return ROTA[ROTA.index(night) + 1]


def next_leg(run: Run[Any]) -> Setup | None:
    """After a win, the next drunk or night, with the seed and all that was earned."""
    setup, world = run.setup, run.world
    if world.outcome is not Outcome.WON or not (setup.mode == CLASSIC or setup.level in WEEK):
        return None
    level = setup.level if setup.mode == CLASSIC else night_after(setup.level)
    carried = {"score": world.score, "streak": world.streak, "floored": world.all_floored}
    return None if level == OVERTIME else replace(setup, level=level, carried=carried)


class WeekProgress:
    """Which nights are open, and the best tips of each. Two players have a week of their own."""

    def __init__(self, save: Record, mode: str = SHIFT) -> None:
        self._save = save.part(DUO) if mode == DUO else save

    def best_tips(self, night: str) -> int:
        """The most earned on that night alone; 0 until it is cleared without assists."""
        return self._save.part("nights", night).get("tips", 0)

    def is_worked(self, night: str) -> bool:
        return self.best_tips(night) > 0 or night in self._save.get("worked", [])

    def is_open(self, night: str) -> bool:
        return night == ROTA[0] or night in self._save.get("opened", [])

    def open(self, night: str) -> None:
        self._save.add("opened", night)

    def keep_tips(self, night: str, tips: int) -> None:
        self._save.part("nights", night).keep_best("tips", tips)

    def clear(self, night: str) -> None:
        self._save.add("worked", night)
        self.open(night)
        self.open(night_after(night))


def launcher_progress(save: Record) -> Progress:
    worked = sum(WeekProgress(save).is_worked(night) for night in WEEK)
    text = _("{worked} of {nights} nights worked").format(worked=worked, nights=len(WEEK))
    return Progress(text, worked / len(WEEK))


class TourProgress:
    """How far any tour has come, by one player or two."""

    def __init__(self, save: Record) -> None:
        self._save = save.part(TOUR)

    @property
    def bars_cleared(self) -> int:
        return self._save.get("bars", 0)

    def reach(self, bars_cleared: int) -> None:
        self._save.keep_best("bars", bars_cleared)
