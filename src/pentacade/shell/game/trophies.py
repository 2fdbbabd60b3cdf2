"""Trophies: what each asks for, which are won, and the look that a hero wears."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pentacade.shell.game.deeds import Deeds
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import FRIENDS_RUNS, Entry, Scores

BRONZE, SILVER, GOLD = GRADES = ("bronze", "silver", "gold")
_WON, _WORN = "trophies", "look"


class Skin(NamedTuple):
    """Another appearance for a game's hero."""

    id: str
    name: str


class Trophy(NamedTuple):
    """One goal of a game. It is won by a `feat` in play, or when `progress` reaches `goal`.

    Its texts are untranslated, and its id is stored.
    """

    id: str
    grade: str
    icon: str
    title: str
    task: str
    feat: Callable[[Deeds], object] | None = None
    """Asked on each tick that has events."""
    progress: Callable[[Record], int] | None = None
    """How far a save has come. It reads only what an assisted run cannot set."""
    goal: int = 1
    needs_game: bool = False
    """`progress` reads the game's files, which a browser fetches only when they are wanted."""
    look: Skin | None = None


class Cabinet:
    """A game's trophies in its save."""

    def __init__(self, trophies: Sequence[Trophy], save: Record, has_files: bool) -> None:
        self.trophies = trophies
        self._save = save
        self._has_files = has_files

    def progress(self, trophy: Trophy) -> int | None:
        """How far it has come, or None if that cannot be read now."""
        if not trophy.progress or (trophy.needs_game and not self._has_files):
            return None
        return min(trophy.progress(self._save), trophy.goal)

    def has(self, trophy: Trophy) -> bool:
        return self._is_stored(trophy) or self.progress(trophy) == trophy.goal

    def grant_proved(self) -> list[Trophy]:
        """Store those that the save proves, so that they stay won. Gives the new ones."""
        return self._store([each for each in self._not_stored() if self.has(each)])

    def grant_feats(self, deeds: Deeds) -> list[Trophy]:
        return self._store([each for each in self._not_stored() if each.feat and each.feat(deeds)])

    @property
    def worn(self) -> str:
        """The id of the look that the hero wears, or an empty string for the usual one."""
        chosen = self._save.get(_WORN, "")
        owned = (each for each in self.trophies if each.look and each.look.id == chosen)
        return chosen if any(map(self.has, owned)) else ""

    def wear(self, look_id: str) -> None:
        self._save.set(_WORN, look_id)

    def _is_stored(self, trophy: Trophy) -> bool:
        return trophy.id in self._save.get(_WON, [])

    def _not_stored(self) -> list[Trophy]:
        stored: list[str] = self._save.get(_WON, [])
        return [each for each in self.trophies if each.id not in stored]

    def _store(self, won: list[Trophy]) -> list[Trophy]:
        for trophy in won:
            self._save.add(_WON, trophy.id)
        return won


def best_of(save: Record, mode: str, figure: Callable[[Entry], int]) -> int:
    """The greatest figure among the player's own lines of a top ten that had no assists."""
    friends: list[str] = save.get(FRIENDS_RUNS, [])
    lines = Scores(save, mode).entries()
    return max(
        (figure(line) for line in lines if not line.assisted and line.replay not in friends),
        default=0,
    )
