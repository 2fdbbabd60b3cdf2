"""Runs in progress, each in a file of its own until it ends: `run.GAME.ORDER.TOKEN.json`."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from pentacade.shell.host.environment import Environment
from pentacade.shell.store.replays import NO_TRACK
from pentacade.shell.store.whole_files import WholeFiles
from pentacade.sim import replay as replays
from pentacade.sim.errors import InputError
from pentacade.sim.input import IDLE
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from pentacade.sim.script import InputSpan, write_script

FORMAT = "pentacade-run"
VERSION = 1
_NAME = re.compile(r"run\.([a-z0-9_-]+)\.([0-9]{1,9})\.[0-9a-f]+\.json")
_UNUSABLE = ValueError, RecursionError, LookupError, TypeError, InputError


def is_a_run(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def game_of_run(name: str) -> str:
    match = _NAME.fullmatch(name)
    return match[1] if match else ""


class Whereabouts(NamedTuple):
    """What a run is on. Its field names are stored keys."""

    mode: str
    level: str
    pack: str
    """The name of a user's pack, if it is on one."""
    map: str
    """The path of a user's lone map. That of one of My levels starts in their folder."""
    is_mine: bool


@dataclass(frozen=True, slots=True)
class WaitingRun:
    """A stored run in progress. Its replay claims no result, and has no track."""

    whereabouts: Whereabouts
    so_far: Replay
    rival: Replay | None
    rival_name: str


class RunWriter:
    """Writes one run as often as is wanted, each time spelling out only the new inputs."""

    def __init__(
        self, run: Run[Any], whereabouts: Whereabouts, rival: Replay | None, rival_name: str
    ) -> None:
        self.whereabouts = whereabouts
        self.run = run
        unchanging = {
            "format": FORMAT,
            "version": VERSION,
            "whereabouts": whereabouts._asdict(),
            "earlier": [replays.leg_content(leg) for leg in run.earlier],
            "rival": replays.write_replay(rival).decode() if rival else "",
            "rival_name": rival_name,
        }
        self._opening = json.dumps(unchanging).removesuffix("}")
        self._written: list[InputSpan] = []
        self._script = ""

    def write(self) -> bytes:
        closed = self.run.spans[:-1]  # the last may still grow
        if closed[: len(self._written)] != self._written:  # it has been rewound
            self._written, self._script = [], ""
        self._script += self._spell(len(closed))
        self._written = closed
        setup = json.dumps(replays.setup_content(self.run.setup))[1:-1]
        return f'{self._opening}, {setup}, "inputs": "{self._script}{self._spell()}"}}'.encode()

    def _spell(self, end: int | None = None) -> str:
        """The spans after those that are written, as the inside of a JSON string."""
        before = self._written[-1].first if self._written else IDLE
        return json.dumps(write_script(self.run.spans[len(self._written) : end], before))[1:-1]


class WaitingRuns:
    """The stored runs in progress, of every game."""

    def __init__(self, environment: Environment, files: WholeFiles) -> None:
        stored = environment.stored
        self._token = environment.entropy >> 32
        """Tells the names that this copy makes from those of another tab."""
        self._files = files
        self._whereabouts: dict[str, Whereabouts] = {}
        for name in filter(is_a_run, stored):
            with suppress(*_UNUSABLE):
                self._whereabouts[name] = _whereabouts_in(json.loads(stored[name] or b""))

    def of(self, game_id: str) -> dict[str, Whereabouts]:
        """A game's runs by the names of their files, the latest first."""
        names = (name for name in self._whereabouts if game_of_run(name) == game_id)
        return {name: self._whereabouts[name] for name in sorted(names, key=_order, reverse=True)}

    def new_name(self, game_id: str) -> str:
        order = 1 + max(map(_order, self.of(game_id)), default=0)
        return f"run.{game_id}.{order}.{self._token:x}.json"

    def write(self, name: str, writer: RunWriter) -> None:
        self._whereabouts[name] = writer.whereabouts
        self._files.write(name, writer.write(), flushes=False)

    def fetch(self, name: str, then: Callable[[WaitingRun | None], object]) -> None:
        """Give `then` the run as it is stored now, or None if it has ended in another tab."""

        def take(data: bytes) -> None:
            run = None
            with suppress(*_UNUSABLE):
                run = _read(json.loads(data), name)
            if not run:
                self._whereabouts.pop(name, None)
            then(run)

        self._files.fetch(name, take)

    def remove(self, name: str) -> None:
        if self._whereabouts.pop(name, None):
            self._files.remove(name)


def _order(name: str) -> int:
    return int(name.split(".")[2])


def _whereabouts_in(content: dict[str, Any]) -> Whereabouts:
    if content["format"] != FORMAT or content["version"] > VERSION:
        raise ValueError("not a run that this release can continue")
    mode, level, pack, map_path, is_mine = map(
        content["whereabouts"].__getitem__, Whereabouts._fields
    )
    return Whereabouts(str(mode), str(level), str(pack), str(map_path), bool(is_mine))


def _read(content: dict[str, Any], name: str) -> WaitingRun:
    whereabouts, setup = _whereabouts_in(content), replays.setup_from(content)
    spans, earlier = replays.inputs_from(content, name), replays.earlier_from(content, name)
    rival = replays.read_replay(str(content["rival"]).encode(), name) if content["rival"] else None
    so_far = Replay(setup, spans, {}, NO_TRACK, earlier)
    return WaitingRun(whereabouts, so_far, rival, str(content["rival_name"]))
