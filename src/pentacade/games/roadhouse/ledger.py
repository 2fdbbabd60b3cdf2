"""What the save holds: the nights worked, the choice of bouncer, and the top tens."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules.nights import OVERTIME, WEEK
from pentacade.games.roadhouse.view.look import BOUNCERS
from pentacade.shell.game import Progress
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import Entry, Scores
from pentacade.shell.texts import _
from pentacade.sim.setup import Setup

if TYPE_CHECKING:
    from pentacade.shell.app import App

GAME_ID = "roadhouse"
ROTA = (*WEEK, OVERTIME)


def chosen_bouncer(app: "App") -> str:
    name = app.save_of(GAME_ID).get("bouncer", "")
    return name if name in BOUNCERS else next(iter(BOUNCERS))


def swap_bouncer(app: "App") -> None:
    app.save_of(GAME_ID).set(
        "bouncer", next(name for name in BOUNCERS if name != chosen_bouncer(app))
    )


def night_after(night: str) -> str:
    return ROTA[ROTA.index(night) + 1]


class Ledger:
    def __init__(self, save: Record) -> None:
        self._save = save

    def best_tips(self, night: str) -> int:
        """The most earned on that night alone; 0 if it has never been cleared."""
        return self._save.part("nights", night).get("tips", 0)

    def is_open(self, night: str) -> bool:
        return night == ROTA[0] or night in self._save.get("opened", [])

    def open(self, night: str) -> None:
        self._save.add("opened", night)

    def clear(self, night: str, tips: int) -> None:
        self._save.part("nights", night).keep_best("tips", tips)
        self.open(night)
        self.open(night_after(night))

    def enter(self, setup: Setup, entry: Entry) -> Entry | None:
        """Put a run in the top ten, over the line of the run that it carried on from."""
        scores, so_far = Scores(self._save, setup.mode), (setup.seed, setup.carried.get("score"))
        earlier = next(
            (each for each in scores.entries() if (each.seed, each.score) == so_far), None
        )
        if earlier:
            entry = entry._replace(name=earlier.name, assisted=entry.assisted or earlier.assisted)
        return None if scores.add(entry, replacing=earlier) is None else entry


def launcher_progress(save: Record) -> Progress:
    worked = sum(Ledger(save).best_tips(night) > 0 for night in WEEK)
    text = _("{worked} of {nights} nights worked").format(worked=worked, nights=len(WEEK))
    return Progress(text, worked / len(WEEK))
