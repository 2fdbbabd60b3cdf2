"""Maps and zips that were dropped or picked: which game each is for, and where it is kept."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path, PurePosixPath

from pentacade.shell.game import Game
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.events import FileOffered
from pentacade.shell.screens.map_warnings import announce
from pentacade.shell.store.file_names import safe_name
from pentacade.shell.store.level_files import Guard
from pentacade.shell.store.level_parts import LEVEL_SUFFIXES
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.shell.workshop.archive import unzipped
from pentacade.shell.workshop.dialogs import show_my_levels
from pentacade.shell.workshop.my_levels import MyLevels, title_of
from pentacade.sim.errors import InputError
from pentacade.tiled.document import decode
from pentacade.tiled.kinds import is_map, suffix_of

_ZIP_MARK = b"PK"
_TILED_KEYS = re.compile(rb'"(?:layers|tilewidth|orientation|compressionlevel)"\s*:')


def is_for_a_level(file: FileOffered) -> bool:
    """Whether a file is part of a level.

    Progress is JSON too, so there the keys must tell, even in a file that was cut short.
    """
    suffix = suffix_of(file.name)
    if suffix in (".json", ".txt"):
        return bool(_TILED_KEYS.search(file.data.replace(b"\0", b"")))
    return suffix in (*LEVEL_SUFFIXES, ".zip") or file.data.startswith(_ZIP_MARK)


def take_levels(
    context: Context, games: Sequence[GameContext], files: Sequence[FileOffered]
) -> None:
    """Keep files that came together. Maps that came with tilesets or pictures share a folder."""
    loose = {safe_name(file.name): file.data for file in files if not _is_zip(file)}
    maps = [name for name, data in loose.items() if is_map(name, data)]
    alone = files
    if 0 < len(maps) < len(loose):
        _take(context, games, maps[0], _Arrival(PurePosixPath(maps[0]).stem, loose))
        alone = list(filter(_is_zip, files))
    for file in alone:
        try:
            if _is_zip(file):
                arrival = _Arrival(PurePosixPath(file.name).stem, unzipped(file.name, file.data))
            else:
                arrival = _Arrival(file.name, {"": file.data})
            _take(context, games, file.name, arrival)
        except InputError as error:
            context.notices.warn(str(error))


def _is_zip(file: FileOffered) -> bool:
    return suffix_of(file.name) == ".zip" or file.data.startswith(_ZIP_MARK)


def _take(context: Context, games: Sequence[GameContext], name: str, arrival: "_Arrival") -> None:
    """Keep a level in My levels, asking which game it is for if that is unclear."""
    if not arrival.maps:
        sentence = _("{file} holds no map. Bring a map with its other files, or a zip of them.")
        raise InputError(sentence.format(file=name))
    games = _likeliest_games(games, b"".join(arrival.maps.values()))
    if not games:
        raise InputError(_("{file} is a level, and no game here takes one.").format(file=name))
    if len(games) == 1:
        arrival.keep_for(games[0])
    else:
        context.screens.push(_WhichGame(context, arrival, games))


def likeliest_games(games: Sequence[Game], content: bytes) -> list[Game]:
    """The games that know the most of a map's classes of object."""
    text = decode(content)

    def known(game: Game) -> int:
        return sum(f'"{name}"' in text for name in game.schema().classes)

    games = [game for game in games if game.maps and game.maps.schema]
    most = max(map(known, games), default=0)
    return [game for game in games if known(game) == most]


def _likeliest_games(games: Sequence[GameContext], text: bytes) -> list[GameContext]:
    """The same among contexts, where the open game wins a tie."""
    likeliest = likeliest_games([each.game for each in games], text)
    games = [each for each in games if each.game in likeliest]
    return [each for each in games if each.is_open] or games


class _Arrival:
    def __init__(self, name: str, files: Mapping[str, bytes]) -> None:
        """`files` are by their paths below `name`; a lone map's is empty."""
        self.name = name
        self._files = files
        self.maps = {path: data for path, data in files.items() if is_map(path or name, data)}

    def keep_for(self, context: GameContext) -> None:
        """Store it. It never replaces another of its name, and is not kept twice."""
        store, is_taken = MyLevels(context), context.level_files.is_taken
        places = store.paths_for(self.name)
        place = next(each for each in places if not is_taken(each) or self._is_at(context, each))
        files = {place / name: data for name, data in {**self.maps, **self._files}.items()}
        guard = Guard(dict.fromkeys(files, b""), partial(self.keep_for, context))
        store.save(files, partial(self._show, context, place), guard)

    def _is_at(self, context: GameContext, place: Path) -> bool:
        will_hold = context.level_files.will_hold
        return all(will_hold(place / name) == data for name, data in self._files.items())

    def _show(self, context: GameContext, place: Path) -> None:
        """List the level that was stored.

        A broken map is kept too, since it may be its maker's only copy, but is not announced.
        """
        first = place / next(iter(self.maps))
        try:
            title_of(context.game, first)
        except InputError as error:
            context.notices.warn(str(error))
        else:
            context.notices.tell(_("Added {file} to My levels").format(file=place.name))
            announce(context, context.game.map_support().warnings(first))
        show_my_levels(context, place)


class _WhichGame(Dialog):
    name = "which game"

    def __init__(self, context: Context, arrival: _Arrival, games: Sequence[GameContext]) -> None:
        super().__init__(context)
        self._arrival = arrival
        self._games = games

    def heading(self) -> str:
        return _("My levels")

    def message(self) -> str:
        return _("Which game is {file} for?").format(file=self._arrival.name)

    def rows(self) -> list[Widget]:
        return [Button(_(each.game.title), partial(self._choose, each)) for each in self._games]

    def _choose(self, game: GameContext) -> None:
        self.context.screens.pop()
        self._arrival.keep_for(game)
