"""My levels: the maps that a player keeps for one game, and the files that go with them."""

from collections.abc import Callable, Container, Iterator, Mapping
from itertools import count
from pathlib import Path

from pentacade.shell.game import Game
from pentacade.shell.game.context import GameContext
from pentacade.shell.store.file_names import safe_name
from pentacade.shell.store.level_files import Guard, content_of
from pentacade.shell.store.level_parts import LevelParts, level_files_in
from pentacade.tiled.kinds import MAP_SUFFIXES, is_map, suffix_of


def title_of(game: Game, path: Path) -> str:
    """A map's title, or else its file's name. Raises InputError if it cannot be played."""
    return game.schema().title_of(game.setup(map_path=path)) or path.stem


class MyLevels:
    """One game's folder of levels, as it is now."""

    def __init__(self, context: GameContext) -> None:
        self._game = context.game
        self._store = context.level_files

    @property
    def folder(self) -> Path:
        return self._store.folder(self._game.id)

    def files(self) -> list[Path]:
        return level_files_in(self.folder)

    def maps(self) -> list[Path]:
        """Every map, broken ones too."""
        named = (path for path in self.files() if suffix_of(path.name) in MAP_SUFFIXES)
        return [path for path in named if is_map(path.name, content_of(path))]

    def paths_for(self, name: str) -> Iterator[Path]:
        """The paths to try for a new file: `name`, then `name-2` and so on."""
        first = self.folder / safe_name(name)
        yield first
        yield from (first.with_stem(f"{first.stem}-{number}") for number in count(2))

    def free_path(self, name: str) -> Path:
        return next(path for path in self.paths_for(name) if not self._store.is_taken(path))

    def save(
        self,
        files: Mapping[Path, bytes],
        then: Callable[[], object] = lambda: None,
        guard: Guard | None = None,
    ) -> None:
        """Store files inside `folder`, with the game's tileset if a map needs it.

        `then` is called once they can be read. If they cannot be stored, a notice says why.
        """
        whole = dict(files)
        for path, data in files.items():
            whole |= self.tileset_lacked_by(path, data, [each.name for each in files])
        self._store.write(whole, then, guard)

    def tileset_lacked_by(
        self, path: Path, data: bytes, brought: Container[str] = ()
    ) -> dict[Path, bytes]:
        """What to put beside a map that names the game's own tilesets and came without them."""
        schema = self._game.schema()
        named = (each for each in schema.tilesets if each.name.encode() in data)
        lacked = [
            each
            for each in named
            if each.name not in brought and not (path.parent / each.name).exists()
        ]
        if not lacked or not is_map(path.name, data):
            return {}
        files = {
            path.parent / name: content
            for tileset in lacked
            for name, content in schema.tileset_files(tileset).items()
        }
        return {each: content for each, content in files.items() if not each.exists()}

    def parts_of(self, path: Path) -> list[Path]:
        """A map, its proofs, and the files that it refers to."""
        return LevelParts(self.files(), content_of).of(path)

    def proofs_of(self, path: Path) -> list[Path]:
        return LevelParts(self.files(), content_of).proofs_of(path)

    def remove(self, path: Path) -> None:
        """Remove a map and its proofs. The last map of a folder takes its other files too."""
        files, others = self.files(), [each for each in self.maps() if each != path]
        parts = LevelParts(files, content_of)
        home = self.folder / path.relative_to(self.folder).parts[0]
        if home != path and not any(each.is_relative_to(home) for each in others):
            going = {each for each in files if each.is_relative_to(home)}
            going -= {part for each in others for part in parts.of(each)}
        else:
            going = set(parts.proofs_of(path))
            going -= {proof for each in others for proof in parts.proofs_of(each)}
        for part in sorted({path, *going}):
            self._store.remove(part)
