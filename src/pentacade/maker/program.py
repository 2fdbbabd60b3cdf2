"""Runs the Python files of a game's folder.

They import one another by their plain names, but through this module and not `sys.path`. So every
load reads the files afresh, writes no `__pycache__`, and gives them the portable `math`.
"""

import ast
import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.util import resolve_name
from types import ModuleType
from typing import Any

from pentacade.maker import portable
from pentacade.maker.errors import GameError, blamed_on
from pentacade.maker.files import MAIN, GameFiles, read_listing
from pentacade.maker.game import Game

_PACKAGE = "pentacade_game"


def module_names(files: GameFiles) -> set[str]:
    """The dotted name of each of the game's modules and packages."""
    paths = [name.removesuffix(".py").split("/") for name in files.of_kind("source file")]
    return {".".join(parts[: end + 1]) for parts in paths for end in range(len(parts))}


class Program:
    """One loading of a game's modules."""

    def __init__(self, files: GameFiles) -> None:
        self._files = files
        self._own = module_names(files)
        self._modules: dict[str, ModuleType] = {}
        self.builtins: dict[str, Any] = vars(builtins) | portable.BUILTINS
        self.builtins["__import__"] = self._import
        self.transformers: list[ast.NodeTransformer] = [portable.PortablePowers()]

    def load(self) -> Game[Any]:
        """The game that `game.py` makes. Raises GameError."""
        if error := (read_listing(self._files.folder) or {}).get("error"):
            raise GameError(error)
        if MAIN not in self._files.stamps:
            folder = self._files.folder
            raise GameError(f"{folder} has no {MAIN}; `pentacade init DIR` starts a game.")
        with blamed_on(self._files.folder):
            names = vars(self._module(MAIN.removesuffix(".py")))
        games = {id(value): value for value in names.values() if isinstance(value, Game)}
        if len(games) != 1:
            example = 'game = Game("My Game", start, step, draw)'
            raise GameError(f"{MAIN} must make one Game, not {len(games)}; end it with {example}.")
        return games.popitem()[1]

    def _module(self, name: str) -> ModuleType:
        if name in self._modules:
            return self._modules[name]
        if name and name not in self._own:
            raise ModuleNotFoundError(f"No module named {name!r}")
        parent_name, _dot, last = name.rpartition(".")
        parent = self._module(parent_name) if name else None
        if name in self._modules:  # its package imported it
            return self._modules[name]
        module = self._modules[name] = ModuleType(f"{_PACKAGE}.{name}".rstrip("."))
        sys.modules[module.__name__] = module  # dataclasses look for it there
        stem = name.replace(".", "/")
        is_package = f"{stem}.py" not in self._files.stamps
        module.__package__ = module.__name__ if is_package else module.__name__.rpartition(".")[0]
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if file in self._files.stamps:
            self._run(module, file)
        if parent:
            setattr(parent, last, module)
        return module

    def _run(self, module: ModuleType, file: str) -> None:
        path = self._files.folder / file
        tree = ast.parse(path.read_bytes(), str(path))
        for transformer in self.transformers:
            tree = ast.fix_missing_locations(transformer.visit(tree))
        vars(module).update(__file__=str(path), __builtins__=self.builtins)
        exec(compile(tree, str(path), "exec", dont_inherit=True, optimize=0), vars(module))

    def _import(
        self,
        name: str,
        importer: Mapping[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level and importer:
            name = resolve_name("." * level + name, importer["__package__"]).partition(".")[2]
        elif name.partition(".")[0] not in self._own:
            return portable.MATH if name == "math" else __import__(name, fromlist=fromlist or ())
        module = self._module(name)
        for wanted in fromlist or ():
            inner = f"{name}.{wanted}".lstrip(".")
            if inner in self._own and not hasattr(module, wanted):
                setattr(module, wanted, self._module(inner))
        return module if fromlist else self._module(name.partition(".")[0])
