"""Finds what would stop a game's replays from verifying on another machine.

The game is played once, and then again on the same inputs with one circumstance changed at a time.
So a difference in its state comes with its cause.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from pentacade.maker.files import GameFiles
from pentacade.maker.game import Game
from pentacade.maker.imports import imports_of, missing_imports
from pentacade.maker.media import Media
from pentacade.maker.program import Program
from pentacade.maker.view import draw_world
from pentacade.maker.world import FolderWorld, bot_of
from pentacade.shell.assets import Assets
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display
from pentacade.sim.errors import InputError
from pentacade.sim.input import Input
from pentacade.sim.run import Run
from pentacade.sim.setup import Setup

CHECKED_TICKS = 3600
_SEEDS = range(1, 6)
_TICKS_BETWEEN_SAMPLES = 10
_RISKS = {
    "time": "if a step reads the clock, use run.ticks, or replays will differ",
    "datetime": "if a step reads the date, replays will differ; the daily challenge needs none",
    "random": "if a step uses it, use run.random, or replays will differ",
    "cmath": "its last bits differ between machines, so in a step use math",
}

Sample = tuple[int, list[tuple[str, str]]]
"""A tick, and the fields of the state after it."""


class Findings(NamedTuple):
    """What a check found, in sentences, and how many ticks it played."""

    errors: list[str]
    warnings: list[str]
    ticks: int


class _Recording(NamedTuple):
    seed: int
    inputs: list[Input]


def check_game(folder: Path, ticks: int = CHECKED_TICKS) -> Findings:
    """Check a folder's imports, and play up to this many ticks of its game in every way."""
    files = GameFiles(folder)
    errors: list[str] = []
    played = 0
    try:
        errors += missing_imports(files)
        for seed in _SEEDS:
            if errors or played >= ticks:
                break
            game = Program(files).load()
            run = _start(game, files, seed)
            inputs = []
            for given in islice(run.inputs_of(bot_of(game, seed)), ticks - played):
                inputs.append(given)
                run.step(given)
            played += run.ticks
            errors += islice(_differences(files, _Recording(seed, inputs)), 1)
    except InputError as error:
        errors.append(str(error))
    return Findings(errors, [] if errors else list(_warnings(files)), played)


def _warnings(files: GameFiles) -> Iterator[str]:
    """What may differ between machines, though it did not between these runs."""
    for name, place in imports_of(files):
        if risk := _RISKS.get(name.partition(".")[0]):
            yield f"{place} imports {name}; {risk}."


def _differences(files: GameFiles, recording: _Recording) -> Iterator[str]:
    """An error for each circumstance that changes how the recording plays."""
    first = Program(files).load()
    expected = list(_samples(first, files, recording))
    trials: list[tuple[Callable[[], Game[Any]], bool, str]] = [
        (
            Program(files).load,
            False,
            "between two runs with the same inputs; take chance from run.random and time from "
            "run.ticks, and use no `random`, `time`, id() or set of objects",
        ),
        (
            lambda: first,
            False,
            "in a second run, so something outside the state remembers the first; move that "
            "global, class attribute or default argument into the state",
        ),
        (
            Program(files).load,
            True,
            "once the game is drawn, so draw changes it; make that change in step",
        ),
        (
            _as_on_another_machine(Program(files)).load,
            False,
            "when sets and hash() come in another machine's order; loop over sorted(the_set), or "
            "use a list or a dict",
        ),
    ]
    for load, is_drawn, cause in trials:
        samples = _samples(load(), files, recording, is_drawn)
        for (tick, before), (_tick, after) in zip(expected, samples, strict=False):
            if before != after:
                yield f"{_first_difference(before, after)} by tick {tick} {cause}."
                break


def _start(game: Game[Any], files: GameFiles, seed: int) -> Run[FolderWorld]:
    return Run(Setup("", "", "", seed), FolderWorld(game, files, seed))


def _samples(
    game: Game[Any], files: GameFiles, recording: _Recording, is_drawn: bool = False
) -> Iterator[Sample]:
    run = _start(game, files, recording.seed)
    draw = _drawing(run.world) if is_drawn else lambda: None
    yield 0, run.world.own_snapshot()
    for tick, given in enumerate(recording.inputs, 1):
        run.play([given])
        draw()
        if tick % _TICKS_BETWEEN_SAMPLES == 0 or tick == len(recording.inputs):
            yield tick, run.world.own_snapshot()


def _drawing(world: FolderWorld) -> Callable[[], None]:
    """A function that draws the world for no host."""
    media = Media(Assets(lambda _request: None, ()), world.files, smooth=True)
    stage = Stage.fixed(Display(*world.game.size), *world.game.size)
    return lambda: draw_world(Canvas(media.assets.bundle, stage), media, world, (0, 0))


def _first_difference(before: list[tuple[str, str]], after: list[tuple[str, str]]) -> str:
    one, other = dict(before), dict(after)
    for path in one | other:
        if one.get(path) != other.get(path):
            values = (side.get(path, "absent") for side in (one, other))
            return "{} differs ({:.30}, then {:.30})".format(path, *values)
    path = next(old for old, new in zip_longest(before, after) if old != new)[0]
    return f"{path} differs in its place"


class _Backwards:
    """Makes a set give its members in the opposite order, as do the sets made from it."""

    def __iter__(self) -> Iterator[Any]:
        return reversed(list(super().__iter__()))  # type: ignore[misc]


class _OtherSet(_Backwards, set[Any]):
    def pop(self) -> Any:
        with suppress(StopIteration):
            self.remove(member := next(iter(self)))
            return member
        return super().pop()


class _OtherFrozenSet(_Backwards, frozenset[Any]):
    pass


def _keeping_kind(name: str) -> Callable[..., Any]:
    return lambda self, *others: type(self)(getattr(super(_Backwards, self), name)(*others))


for _name in "__or__ __and__ __sub__ __xor__ copy union intersection difference".split():  # noqa: SIM905
    setattr(_Backwards, _name, _keeping_kind(_name))


class _SetsByName(ast.NodeTransformer):
    """Turns `{a, b}` into `set({a, b})`, so that the game's builtins decide what a set is."""

    def visit_Set(self, node: ast.expr) -> ast.AST:
        self.generic_visit(node)
        return ast.copy_location(ast.Call(ast.Name("_other_set_", ast.Load()), [node], []), node)

    visit_SetComp = visit_Set  # noqa: N815


def _as_on_another_machine(program: Program) -> Program:
    program.builtins |= {
        "set": _OtherSet,
        "_other_set_": _OtherSet,
        "frozenset": _OtherFrozenSet,
        "hash": lambda value: ~hash(value),
    }
    program.transformers.append(_SetsByName())
    return program
