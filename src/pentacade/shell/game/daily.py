"""The daily challenge: one seed for everyone, by the UTC date."""

from datetime import date, timedelta

from pentacade.shell.game.record import Game
from pentacade.shell.store.record import Record
from pentacade.shell.texts import _, calendar_date, ngettext
from pentacade.sim.setup import Setup


class Daily:
    """One game's challenge of one day, with the results of the days before."""

    def __init__(self, game: Game, save: Record, utc_date: str) -> None:
        self._game = game
        self._scores = save.part("daily")
        self._assisted_scores = save.part("daily_assisted")
        self.date = utc_date
        self.seed = int(utc_date.replace("-", ""))

    def setup(self) -> Setup:
        return self._game.setup(mode=self._game.daily_mode, seed=self.seed)

    def covers(self, setup: Setup) -> bool:
        """Whether a run is today's challenge, or carries on from it."""
        if (setup.mode, setup.seed) != (self._game.daily_mode, self.seed):
            return False
        return bool(setup.carried) or setup.level == self.setup().level

    @property
    def played(self) -> bool:
        return self.date in self._dates

    @property
    def best(self) -> int:
        return (self._assisted_scores if self.is_assisted else self._scores).get(self.date, 0)

    @property
    def is_assisted(self) -> bool:
        """Whether today has only been played with assists. An honest result always counts first."""
        return self.played and self.date not in self._scores.names()

    @property
    def best_text(self) -> str:
        best = self._game.score_text(self.best)
        return _("{score} (with assists)").format(score=best) if self.is_assisted else best

    @property
    def date_text(self) -> str:
        return calendar_date(date.fromisoformat(self.date))

    @property
    def streak_days(self) -> int:
        """Days in a row. Today does not break it until today is over."""
        played, today = self._dates, date.fromisoformat(self.date)
        last, days = today if self.played else today - timedelta(1), 0
        while (last - timedelta(days)).isoformat() in played:
            days += 1
        return days

    def week(self) -> dict[date, bool]:
        """The seven days up to today, and whether each was played."""
        days = (date.fromisoformat(self.date) - timedelta(ago) for ago in range(6, -1, -1))
        return {day: day.isoformat() in self._dates for day in days}

    def record(self, score: int, *, assisted: bool = False) -> None:
        (self._assisted_scores if assisted else self._scores).keep_best(self.date, score)

    def streak_text(self) -> str:
        days = self.streak_days
        return ngettext("{days} day in a row", "{days} days in a row", days).format(days=days)

    def line(self) -> str:
        """The result, to paste to friends."""
        words = _("{game} daily {date}: {score}")
        result = words.format(game=_(self._game.title), date=self.date_text, score=self.best_text)
        line = f"{result} · {self.streak_text()}"
        return line if self._game.folder else f"Pentacade · {line}"

    @property
    def _dates(self) -> set[str]:
        return {*self._scores.names(), *self._assisted_scores.names()}
