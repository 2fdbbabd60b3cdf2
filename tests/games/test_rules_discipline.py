"""What holds for the code of every game's rules: clones are whole, and events are never read."""

import ast
import builtins
import inspect
from dataclasses import dataclass, fields, is_dataclass
from importlib import import_module
from typing import Annotated, get_args, get_origin

import pytest

from pentacade.catalogue import GAMES
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.sim.replay import read_replay
from pentacade.sim.script import expand
from tests.stored.runs import released_runs

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def modules_at(*patterns):
    paths = sorted(path for pattern in patterns for path in PACKAGE_FOLDER.glob(pattern))
    names = (path.relative_to(PACKAGE_FOLDER.parent).with_suffix("") for path in paths)
    return [import_module(".".join(name.parts).removesuffix(".__init__")) for name in names]


def rules_of(game):
    return modules_at(f"games/{game.id}/rules.py", f"games/{game.id}/rules/**/*.py")


CLONEABLE = [
    kind
    for module in modules_at("sim/**/*.py", "games/*/rules.py", "games/*/rules/**/*.py")
    for _name, kind in inspect.getmembers(module, inspect.isclass)
    if kind.__module__ == module.__name__ and is_dataclass(kind) and hasattr(kind, "clone")
]


@dataclass
class Marker:
    """Stands in for a field's value, and equals no default and no other field's."""

    name: str

    def clone(self):
        return Marker(self.name)


def marked(field):
    kind = get_args(field.type)[0] if get_origin(field.type) is Annotated else field.type
    marker = Marker(field.name)
    return {list: [marker], dict: {field.name: marker}}.get(get_origin(kind), marker)


@pytest.mark.parametrize("kind", CLONEABLE, ids=lambda kind: kind.__name__)
def test_a_clone_keeps_every_field_in_its_place(kind):
    values = {field.name: marked(field) for field in fields(kind)}
    clone = kind(**values).clone()
    assert type(clone) is kind
    assert {name: getattr(clone, name) for name in values} == values
    for field in fields(kind):
        if isinstance(values[field.name], list | dict) and not field.metadata.get("shared"):
            assert getattr(clone, field.name) is not values[field.name], field.name


@each_game
def test_the_clone_test_reaches_each_games_world(game):
    assert type(game.start(game.setup()).world) in CLONEABLE


def only_adds_or_passes_on(use, parent):
    match parent:
        case ast.Attribute(attr="append" | "extend") | ast.Return() | ast.BinOp(op=ast.Add()):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return not hasattr(builtins, name)
    return isinstance(parent, ast.Call) or isinstance(use.ctx, ast.Store)


@each_game
def test_rules_only_add_to_a_list_of_events(game):
    for module in rules_of(game):
        for parent in ast.walk(ast.parse(inspect.getsource(module))):
            for use in ast.iter_child_nodes(parent):
                if isinstance(use, ast.Name) and use.id == "events":
                    assert only_adds_or_passes_on(use, parent), f"{module.__name__}:{use.lineno}"


@each_game
def test_runs_end_the_same_when_events_hold_nothing_to_read(game, monkeypatch):
    for module in rules_of(game):
        monkeypatch.setattr(module, "Event", lambda *_parts, **_named: object(), raising=False)
    for name, (text, recorded) in released_runs(game.id).items():
        if name.startswith("version-1/replays/"):
            replay = read_replay(text.encode(), name)
            run = game.start(replay.setup)
            run.play(expand(replay.spans))
            assert run.summary()["digest"] == recorded["digest"], name
