"""One of My levels in the editor: its file, which is saved at every change, and its proofs."""

import json
from functools import partial
from itertools import count
from pathlib import Path

from pentacade.games.imhotep.editor.document import Document, blank_map
from pentacade.games.imhotep.editor.draft import Draft, empty_room
from pentacade.games.imhotep.proofs.my_levels import proof_ticks_of
from pentacade.games.imhotep.proofs.stored import proofs_of
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _
from pentacade.shell.workshop.my_levels import MyLevels, content_of
from pentacade.sim.errors import InputError
from pentacade.sim.setup import MapFiles
from pentacade.tiled.files import open_map, read_tiled

_NEW_NAME = "room.json"


class RoomFile:
    """The file of the room being edited. It saves drafts, and keeps or drops their proofs."""

    def __init__(self, context: GameContext, path: Path | None) -> None:
        """Open a room, or with None a new one, stored once changed or tested. Raises InputError."""
        self._context, self._game, self._store = context, context.game, context.level_files
        self.path = path or MyLevels(context).free_path(_NEW_NAME)
        self._content = content_of(self.path)
        """What the file held when we last read or wrote it."""
        schema = self._game.schema()
        self._tileset_files = schema.tileset_files()
        tileset_text = self._tileset_files[schema.tileset.name].decode()
        tileset = json.loads(tileset_text)
        self._picture_name = json.dumps(tileset["image"]).encode()
        if path:
            self.document = Document(self._content, read_tiled(path), tileset)
            self.first_draft = self.document.opened
        else:
            self.first_draft = room = empty_room(_("My room"))
            blank = blank_map((room.columns, room.rows), tileset["tilewidth"], schema.tileset.name)
            texts = {_NEW_NAME: blank.decode(), schema.tileset.name: tileset_text}
            self.document = Document(blank, open_map(MapFiles(_NEW_NAME, texts)), tileset)
        self.stored: Draft | None = self.first_draft if path else None
        self._sent = self.first_draft
        self._proofs: dict[str, bytes] = {}
        self._proved: Draft | None = None
        self._proof_ticks = 0

    def proof_ticks(self, draft: Draft) -> int:
        """How long its proof takes; 0 if it has none."""
        return self._proof_ticks if self._is_proved(draft) else 0

    def is_at_risk(self, draft: Draft) -> bool:
        """Whether the draft holds work that is not stored."""
        return draft is not (self.stored or self.first_draft)

    def find_proofs(self) -> None:
        """Read the room's stored proofs. Call it on opening the room, and after a test."""
        proofs = proofs_of(self.path)
        if not (self.stored and proofs.names()):
            return
        self._proofs = {name: content_of(proofs.path(name)) for name in proofs.names()}
        self._proved = self.stored
        try:
            self._proof_ticks = proof_ticks_of(self._game.setup(map_path=self.path))
        except InputError:
            self._proof_ticks = 0

    def autosave(self, draft: Draft) -> None:
        """Save the draft if it is new and no save is under way. Each draft gets one try."""
        if draft is not self._sent and self._store.settled:
            self.save(draft)

    def save(self, draft: Draft) -> None:
        if self._store.settled and content_of(self.path) not in (self._content, b""):
            self._switch_to_a_copy()
        content, self._sent = self.document.write(draft), draft
        files, proofs = {self.path: content}, proofs_of(self.path)
        if self._picture_name in content:  # the tileset is embedded, and Tiled needs its picture
            beside = {self.path.parent / name: data for name, data in self._tileset_files.items()}
            files |= {path: data for path, data in beside.items() if not path.exists()}
        # They are kept in mind, so that undoing the edit brings them back.
        for name, script in self._proofs.items():
            if self._is_proved(draft):
                if not proofs.path(name).exists():
                    files[proofs.path(name)] = script
            elif proofs.path(name).exists():
                self._store.remove(proofs.path(name))
        MyLevels(self._context).save(files, partial(self._on_stored, draft, content))

    def _is_proved(self, draft: Draft) -> bool:
        return self._proved is not None and self._proved.challenge == draft.challenge

    def _on_stored(self, draft: Draft, content: bytes) -> None:
        self.stored, self._content = draft, content

    def _switch_to_a_copy(self) -> None:
        """Go on under a new name, because another program has saved the file meanwhile."""
        theirs = self.path
        beside = (theirs.with_stem(f"{theirs.stem}-{number}") for number in count(2))
        self.path = next(each for each in beside if not self._store.is_taken(each))
        sentence = _("{file} was changed elsewhere, so your work goes on in {copy}.")
        self._context.notices.warn(sentence.format(file=theirs.name, copy=self.path.name))
