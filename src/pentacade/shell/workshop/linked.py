"""A level that came in a link: playing it from there, and keeping it in My levels."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath

from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.game.schema import PROOF_KEY
from pentacade.shell.game.source import LevelSource
from pentacade.shell.store.file_names import safe_name
from pentacade.shell.store.level_files import content_of
from pentacade.shell.texts import _
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.shell.workshop.my_levels import MyLevels
from pentacade.shell.workshop.proving import proof_path
from pentacade.sim.setup import Setup
from pentacade.tiled.kinds import MAP_SUFFIXES, suffix_of


class LinkedLevel:
    """A link's level, which is in memory until the player keeps it."""

    def __init__(self, context: GameContext, setup: Setup, proof: str = "") -> None:
        """`proof` is a script to keep with the level, if that has none of its own."""
        assert setup.map
        self._context, self._setup, self._store = context, setup, MyLevels(context)
        self._texts = dict(setup.map.texts)
        self._map = self._texts.pop(setup.map.path)
        self._proof = self._texts.pop(PROOF_KEY, proof)
        name = safe_name(PurePosixPath(setup.map.path).name)
        self._name = name if suffix_of(name) in MAP_SUFFIXES else f"{name}.json"
        taken = takewhile(context.level_files.is_taken, self._store.paths_for(self._name))
        self.is_kept = any(_is_the_same(content_of(path), self._map) for path in taken)

    @property
    def title(self) -> str:
        return self._context.game.schema().title_of(self._setup)

    def source(self) -> LevelSource:
        return LevelSource(linked=self, way_back=self._way_out)

    def is_level_of(self, setup: Setup) -> bool:
        return setup.map == self._setup.map

    def keep(self) -> None:
        """Store it. With files of its own besides its proof, it gets a folder."""
        if self.is_kept:
            return
        self.is_kept, others = True, self._other_files()
        free_path = self._store.free_path
        path = free_path(Path(self._name).stem) / self._name if others else free_path(self._name)
        texts = {path.parent / name: text for name, text in others.items()} | {path: self._map}
        if self._proof:
            texts[proof_path(path)] = self._proof
        files = {each: text.encode(errors="replace") for each, text in texts.items()}
        sentence = _("Added {file} to My levels").format(file=self.title)
        self._store.save(files, partial(self._context.notices.tell, sentence))

    def _other_files(self) -> Mapping[str, str]:
        """The files to put beside the map, where the reader looks last, less our tilesets."""
        schema = self._context.game.schema()
        lent = [(at.name, schema.tileset_files(at)[at.name].decode()) for at in schema.tilesets]
        beside = {safe_name(PurePosixPath(name).name): text for name, text in self._texts.items()}
        return {} if all(each in lent for each in beside.items()) else beside

    def _way_out(self) -> Scene:
        context = self._context
        if self.is_kept:
            return context.title_screen()
        return context.over_title(_KeepDialog(context, self))


class _KeepDialog(GameDialog):
    name = "keep"
    width = 760
    columns = 2

    def __init__(self, context: GameContext, level: LinkedLevel) -> None:
        super().__init__(context)
        self._level = level

    def heading(self) -> str:
        return self._level.title

    def message(self) -> str:
        return _("Keep this level in My levels?")

    def rows(self) -> list[Widget]:
        decline = Button(_("No, thanks"), self.back, sound="ui/back")
        return [Button(_("Keep the level"), self._keep, "icon/folder"), decline]

    def _keep(self) -> None:
        self._level.keep()
        self.back()


def _is_the_same(stored: bytes, text: str) -> bool:
    with suppress(ValueError, RecursionError):
        return bool(json.loads(stored) == json.loads(text))
    return stored == text.encode(errors="replace")
