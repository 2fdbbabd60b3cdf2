"""A folder of proofs: scripts that win levels, and what the search said of each level."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from pentacade.shell.store.level_parts import level_proved_by
from pentacade.sim.errors import InputError
from pentacade.sim.script import InputSpan, read_script, write_script
from pentacade.tiled.document import decode
from pentacade.tiled.kinds import MAP_SUFFIXES, suffix_of
from pentacade.tools.routes.moves import SLACK_TICKS, Move

MAIN = ""
"""The name of a level's first proof, `<level>.txt`. The others are `<level>.<name>.txt`."""


class Verdict(TypedDict):
    """What the route search found in one level, as it is stored."""

    searched: str
    """The digest of the map and the rules that were searched."""
    faults: list[str]
    endings: list[str]
    """The world's digest after each proof, which shows a change of rules that kept its version."""
    search_ticks: int


@dataclass(frozen=True, slots=True)
class Proofs:
    """The proofs of one level. Each level has its own files, so work on two never conflicts."""

    folder: Path
    level_id: str

    def names(self) -> list[str]:
        """The names of the proofs, sorted, so that MAIN is first."""
        maps = self.folder.parent.glob("*")
        ids = {self.level_id, *(path.stem for path in maps if suffix_of(path.name) in MAP_SUFFIXES)}
        own = (
            path
            for path in self.folder.glob("*.txt")
            if level_proved_by(path, ids) == self.level_id
        )
        return sorted(path.stem[len(self.level_id) + 1 :] for path in own)

    def path(self, name: str = MAIN) -> Path:
        return self.folder / f"{self.level_id}{name and '.'}{name}.txt"

    def read(self, name: str = MAIN) -> list[InputSpan]:
        path = self.path(name)
        try:
            return read_script(decode(path.read_bytes()), path.name)
        except OSError as fault:
            raise InputError(f"{path} cannot be read ({fault.strerror}); prove it again.") from None

    def verdict(self) -> Verdict | None:
        path = self._verdict_path()
        return json.loads(path.read_text(encoding="utf-8")) if path.exists() else None

    def store(self, routes: Mapping[str, Iterable[InputSpan]], verdict: Verdict) -> None:
        """Replaces all that was stored for the level."""
        self._verdict_path().parent.mkdir(parents=True, exist_ok=True)
        for name in self.names():
            self.path(name).unlink()
        texts = {self.path(name): write_script(route) for name, route in routes.items()}
        texts[self._verdict_path()] = json.dumps(verdict, indent=2) + "\n"
        for path, text in texts.items():
            path.write_text(text, encoding="utf-8", newline="\n")

    def _verdict_path(self) -> Path:
        return self.folder / "verdicts" / f"{self.level_id}.json"


def search_digest(level_hash: str, rules_version: int, moves: Sequence[Move], *more: object) -> str:
    """A verdict that holds another digest is stale."""
    searched = [level_hash, rules_version, SLACK_TICKS, moves, *more]
    return hashlib.sha256(json.dumps(searched).encode()).hexdigest()[:16]
