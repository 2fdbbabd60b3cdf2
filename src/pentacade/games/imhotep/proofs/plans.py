"""A room's plans: what to place where, and where to go. The search finds the key presses."""

import re
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from pentacade.games.imhotep.rules.layout import KINDS, Kind
from pentacade.sim.errors import InputError
from pentacade.sim.input import Cell
from pentacade.sim.units import TICKS_PER_SECOND
from pentacade.tiled.document import decode

SUFFIX = ".plan"
FIRST_PLAN = "main"

_CELL = r"([0-9]{1,4}),([0-9]{1,4})"
_FORMS = (
    "place KIND COLUMN,ROW; go COLUMN,ROW; ride; wait SECONDS; until saw COLUMN,ROW; "
    "until snake COLUMN,ROW; scarab; door"
)


class Verb(StrEnum):
    """What a step of a plan asks for."""

    PLACE = auto()
    GO = auto()
    RIDE = auto()
    WAIT = auto()
    UNTIL_SAW = "until saw"
    UNTIL_SNAKE = "until snake"
    SCARAB = auto()
    DOOR = auto()


class Step(NamedTuple):
    """One line of a plan. Its verb decides which of `cell`, `kind` and `ticks` it uses."""

    line: int
    text: str
    verb: Verb
    cell: Cell = (0, 0)
    kind: Kind = Kind.SIMPLE
    ticks: int = 0


Plans = dict[str, list[Step]]


def read_plans(map_path: Path) -> Plans:
    path = map_path.with_suffix(SUFFIX)
    try:
        return parse_plans(decode(path.read_bytes()), path.name)
    except OSError as error:
        raise InputError(
            f"{path} cannot be read ({error.strerror}); write the room's plans there, under "
            f"a line [{FIRST_PLAN}]."
        ) from None


def parse_plans(text: str, file_name: str) -> Plans:
    """The plans in a text, by name. Each ends at the door, whether or not it says so."""
    plans: Plans = {}
    steps: list[Step] | None = None
    for number, line in enumerate(text.splitlines(), 1):
        if not (words := _normalised(line)):
            continue
        try:
            if heading := re.fullmatch(r"\[([a-z0-9-]{1,40})\]", words):
                if heading[1] in plans:
                    raise ValueError(f"there is already a plan {words}; rename one")
                steps = plans[heading[1]] = [Step(number, "door", Verb.DOOR)]
            elif steps is None:
                raise ValueError(f"a step needs a plan; put a line [{FIRST_PLAN}] above it")
            else:
                _add(steps, _read_step(number, words))
        except ValueError as error:
            raise InputError(f"{file_name}, line {number}: {error}.") from None
    if FIRST_PLAN not in plans:
        raise InputError(f"{file_name} has no plan [{FIRST_PLAN}]; give one of them that name.")
    return plans


def _normalised(line: str) -> str:
    """A line without its comment, in lower case, with single spaces and none beside a comma."""
    words = line.partition("#")[0].lower().split()
    return re.sub(r" ?, ?", ",", " ".join(words))


def _add(steps: list[Step], step: Step) -> None:
    """Adds a step before the plan's closing `door`, or in its place if it is `door` too."""
    door = steps.pop()
    steps += [step] if step.verb is Verb.DOOR else [step, door._replace(line=step.line)]


def _read_step(line: int, words: str) -> Step:
    if found := re.fullmatch(rf"place (\S+) {_CELL}", words):
        if found[1] not in KINDS:
            raise ValueError(f"{found[1][:30]!r} is no kind of block; use {', '.join(KINDS)}")
        return Step(line, words, Verb.PLACE, (int(found[2]), int(found[3])), Kind(found[1]))
    if found := re.fullmatch(rf"(go|until saw|until snake) {_CELL}", words):
        return Step(line, words, Verb(found[1]), (int(found[2]), int(found[3])))
    if found := re.fullmatch(r"wait ([0-9]{1,2}(\.[0-9]+)?)", words):
        return Step(line, words, Verb.WAIT, ticks=round(float(found[1]) * TICKS_PER_SECOND))
    if words in (Verb.RIDE, Verb.SCARAB, Verb.DOOR):
        return Step(line, words, Verb(words))
    raise ValueError(f"{words[:40]!r} is not a step; write one of: {_FORMS}")
