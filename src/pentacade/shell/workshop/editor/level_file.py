"""One of My levels in an editor: its file, which is saved at every change, and its proofs."""

import re
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self

from pentacade.shell.game.context import GameContext
from pentacade.shell.store.level_files import Guard, content_of
from pentacade.shell.texts import _
from pentacade.shell.workshop.editor.document import MapDocument
from pentacade.shell.workshop.editor.tools import D
from pentacade.shell.workshop.my_levels import MyLevels
from pentacade.shell.workshop.proving import Prover
from pentacade.sim.errors import InputError


class _Proved(NamedTuple):
    scripts: dict[str, bytes]
    """By what follows the map's stem in the name of each file, such as `.txt`."""
    ticks: int


class LevelFile(Generic[D]):
    """The file of the level being edited. It saves drafts, and keeps or drops their proofs."""

    def __init__(
        self,
        context: GameContext,
        path: Path,
        document: MapDocument[D],
        prover: Prover[Any],
        new: D | None = None,
    ) -> None:
        """A `new` level has no file yet, and is stored once it is changed, tested or shared."""
        self._context, self._game, self._store = context, context.game, context.level_files
        self.path, self.document, self._prover = path, document, prover
        self._content = b"" if new else document.content
        """What the file held when we last read or wrote it."""
        self.first_draft = self._sent = new or document.opened
        self.stored: D | None = None if new else self.first_draft
        self._proved: dict[Hashable, _Proved] = {}
        """The proofs of every challenge that has had any, so that undoing brings them back."""
        self._scripts: dict[str, bytes] = {}
        """The proofs that are stored. The disk may lag behind a removal."""

    @classmethod
    def of(
        cls, context: GameContext, path: Path, document: MapDocument[D], prover: Prover[Any]
    ) -> Self:
        """One of My levels or, if the path is that of a shipped level, a new copy of it."""
        if path.is_relative_to(MyLevels(context).folder):
            return cls(context, path, document, prover)
        shipped = document.opened
        copy = replace(shipped, title=_(shipped.title), hint=_(shipped.hint))
        stem = "-".join(re.findall(r"\w+", copy.title.lower().replace("’", "")))
        return cls(context, MyLevels(context).free_path(f"{stem}.json"), document, prover, copy)

    def proof_ticks(self, draft: D) -> int:
        """How long its proof takes; 0 if it has none."""
        proved = self._proved and self._proved.get(draft.challenge)
        return proved.ticks if proved else 0

    def is_at_risk(self, draft: D) -> bool:
        """Whether the draft holds work that is not stored."""
        return draft is not (self.stored or self.first_draft)

    def find_proofs(self) -> None:
        """Read the level's stored proofs. Call it on opening the level, and after a test."""
        if not self.stored:
            return
        paths, stem = MyLevels(self._context).proofs_of(self.path), self.path.stem
        self._scripts = {path.name.removeprefix(stem): content_of(path) for path in paths}
        if self._scripts:
            try:
                ticks = self._prover.ticks_of(self._game.setup(map_path=self.path))
            except InputError:
                ticks = 0
            self._proved[self.stored.challenge] = _Proved(self._scripts, ticks)

    def autosave(self, draft: D) -> None:
        """Save the draft if it is new and no save is under way. Each draft gets one try."""
        if draft is not self._sent and self._store.settled:
            self.save(draft)

    def save(self, draft: D) -> None:
        content, self._sent = self.document.write(draft), draft
        files = {self.path: content} | self._files_for_tiled(content)
        for ending, script in sorted(self._scripts_of(draft).items() - self._scripts.items()):
            files[self._proof_path(ending)] = script
        guard = Guard({self.path: self._content}, self._save_as_a_copy)
        MyLevels(self._context).save(files, partial(self._on_stored, draft, content), guard)

    def _files_for_tiled(self, content: bytes) -> dict[Path, bytes]:
        """The pictures of those of our tilesets that are embedded in the map."""
        schema, files = self._game.schema(), dict[str, bytes]()
        for tileset in schema.tilesets:
            if f'"{tileset.stem}.png"'.encode() in content:
                files |= schema.tileset_files(tileset)
        beside = {self.path.parent / name: data for name, data in files.items()}
        return {path: data for path, data in beside.items() if not path.exists()}

    def _scripts_of(self, draft: D) -> dict[str, bytes]:
        proved = self._proved and self._proved.get(draft.challenge)
        return proved.scripts if proved else {}

    def _proof_path(self, ending: str) -> Path:
        return self.path.parent / "proofs" / (self.path.stem + ending)

    def _on_stored(self, draft: D, content: bytes) -> None:
        self.stored, self._content = draft, content
        self._scripts = self._scripts | self._scripts_of(draft)
        for ending in self._scripts.keys() - self._scripts_of(self._sent).keys():
            self._store.remove(self._proof_path(ending))
            del self._scripts[ending]

    def _save_as_a_copy(self) -> None:
        """Go on under a new name, because another tab or program has saved the file meanwhile."""
        theirs, self._scripts, self._content = self.path, {}, b""
        beside = (theirs.with_stem(f"{theirs.stem}-{number}") for number in count(2))
        self.path = next(each for each in beside if not self._store.is_taken(each))
        sentence = _("{file} was changed elsewhere, so your work goes on in {copy}.")
        self._context.notices.warn(sentence.format(file=theirs.name, copy=self.path.name))
        self.save(self._sent)
