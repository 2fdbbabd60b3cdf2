"""The levels of a campaign, as files in the order they are played."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from pentacade.shell.game import Level
from pentacade.sim.errors import InputError


class Titled(Protocol):
    """A game's level, as far as a campaign needs to know it."""

    @property
    def title(self) -> str: ...


L = TypeVar("L", bound=Titled)


@dataclass(frozen=True)
class CampaignEntry(Generic[L]):
    """One level in a campaign's list. A game says how to `read` its file."""

    path: Path

    def read(self) -> L:
        raise NotImplementedError

    @property
    def id(self) -> str:
        return self.path.stem

    @cached_property
    def level(self) -> L:
        """The map, read when first asked for, so that starting one level does not read them all."""
        return self.read()

    @property
    def title(self) -> str:
        return self.level.title

    @property
    def bars_the_next(self) -> bool:
        """Whether it must be passed before the next level opens."""
        return True


E = TypeVar("E", bound=CampaignEntry[Any])


class _Listed(Level):
    entry: CampaignEntry[Any]

    @property
    def title(self) -> str:
        return self.entry.title


def as_level(entry: CampaignEntry[Any]) -> Level:
    """One of our levels for a game's list. Its map is read only if its title is asked for."""
    level = _Listed(entry.id, "")
    level.entry = entry
    return level


def find_entry(entries: Sequence[E], level_id: str, lacking: str) -> E:
    """The entry with this id. `lacking` begins the error, as in "Breadwinner has no level"."""
    for entry in entries:
        if entry.id == level_id:
            return entry
    choices = ", ".join(entry.id for entry in entries)
    raise InputError(f"{lacking} {level_id[:40]!r}; use {choices}.")
