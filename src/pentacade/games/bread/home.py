"""Where a map's pictures and sounds lie, which a replay does not carry."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice
from pathlib import Path, PurePosixPath

from pentacade.games.bread.folders import ASSETS, MAPS_FOLDER
from pentacade.games.bread.pack import Pack, read_pack
from pentacade.shell.game.pack import PACK_FILE
from pentacade.sim.errors import InputError
from pentacade.sim.setup import MapFiles
from pentacade.tiled.document import decode
from pentacade.tiled.files import read_disk
from pentacade.tiled.finding import first_file, folders_around, places_for
from pentacade.tiled.kinds import SOUND_SUFFIXES, suffix_of
from pentacade.tiled.model import Properties, TiledMap
from pentacade.tiled.picture_warnings import past_the_limit

HERO_SHEET = "player.png"
SOUND_PREFIX = "sound_"
_MIN_LIKENESS, _MIN_LIKE_TILES = 0.9, 20
_MAX_FOLDERS = 500


@dataclass(frozen=True, slots=True)
class Home:
    """The folders in which one map's files are looked for, and the pack that it belongs to."""

    folders: tuple[Path, ...] = ()
    """The map's own comes first. There are none if it is not known."""
    lent: dict[str, Path] = field(default_factory=dict)
    """Our pictures that stand in for missing ones, by the map's names for them."""
    pack: Pack = field(default_factory=Pack)
    barred: frozenset[Path] = frozenset()
    """Pictures that are there, and are not to be used."""

    @classmethod
    def of(cls, tiled: TiledMap, folder: Path | None, *, is_shared: bool = False) -> "Home":
        """The home of a map that lies in this folder.

        A folder that `is_shared` holds other maps too, so a copy of our picture may be theirs.
        """
        folder = folder and Path(os.path.normpath(folder.absolute()))
        folders = folders_around(folder) if folder else ()
        ours = dict(_our_pictures_in(tiled))
        lent = {name: ours[name] for name in ours if not first_file(places_for(name, folders))}
        barred = frozenset(_our_copies_in(folder) if folder and is_shared and not ours else ())
        barred |= set(past_the_limit(tiled, partial(places_for, folders=folders)))
        pack = Pack()
        if folder and (pack_folder := pack_folder_of(folder)):
            with suppress(InputError):  # `check` reports it
                pack = read_pack(pack_folder)
        return cls(folders, lent, pack, barred)

    def places(self, name: str) -> list[Path]:
        """Where a picture or a sound may be, the likeliest first."""
        found = places_for(name.replace("\\", "/"), self.folders)
        if self.barred:
            found = [each for each in found if first_file([each]) not in self.barred]
        return [*found, self.lent[name]] if name in self.lent else found

    def sound(self, name: object) -> Path | None:
        """The sound file that a map property names, if there is one."""
        is_sound = suffix_of(str(name)) in SOUND_SUFFIXES
        return first_file(self.places(str(name))) if is_sound else None

    def hero_places(self) -> list[Path]:
        if self.pack.hero:
            return [self.pack.hero]
        return [each / HERO_SHEET for each in self.folders if not each.is_relative_to(ASSETS)]


OUR_HOME = Home((ASSETS / MAPS_FOLDER,))


def pack_folder_of(maps: Path) -> Path | None:
    """The folder with a pack's file: the map's own, or the one above."""
    return next((at for at in (maps, maps.parent) if first_file([at / PACK_FILE])), None)


def folder_with(files: MapFiles, root: Path) -> Path | None:
    """The folder in or just below `root` that holds this very map."""
    name = PurePosixPath(files.path).name
    for folder in _folders_in(root):
        with suppress(OSError, InputError):
            if decode(read_disk(folder / name)) == files.texts.get(files.path):
                return folder
    return None


def likeliest_folder(files: MapFiles, root: Path) -> Path:
    """Where a replay's map would lie in a folder that is said to have its pictures."""
    return folder_with(files, root) or (
        root / MAPS_FOLDER if os.path.isdir(root / MAPS_FOLDER) else root  # noqa: PTH112
    )


def _folders_in(root: Path) -> Iterator[Path]:
    below: Sequence[Path] = []
    with suppress(OSError):
        below = sorted(islice(filter(os.path.isdir, root.iterdir()), _MAX_FOLDERS))
    for folder in root, *below:
        yield from (folder, folder / MAPS_FOLDER)


def _our_copies_in(folder: Path) -> Iterator[Path]:
    """The pictures that came into a folder with a copy of our tileset."""
    pictures = (folder / name for name in our_tilesets())
    return (each for each in pictures if first_file([each.with_suffix(".tsj")]))


def _our_pictures_in(tiled: TiledMap) -> Iterator[tuple[str, Path]]:
    """The map's pictures that are ours: not by their names alone, but by what their tiles do."""
    for image in dict.fromkeys(tile.image for tile in tiled.tiles.values()):
        if ours := our_tilesets().get(PurePosixPath(image).name):
            picture, by_place = ours
            tiles = [each for each in tiled.tiles.values() if each.image == image]
            alike = [by_place.get(at.rect_px) == at.properties for at in tiles if at.properties]
            if sum(alike) >= max(_MIN_LIKENESS * len(alike), min(_MIN_LIKE_TILES, len(by_place))):
                yield image, picture


@cache
def our_tilesets() -> dict[str, tuple[Path, dict[tuple[int, ...], Properties]]]:
    """By the name of each one's picture: its path, and its tiles' properties by their places."""
    tilesets = {}
    for path in sorted((ASSETS / MAPS_FOLDER).glob("*.tsj")):
        tileset = json.loads(path.read_bytes())
        side, by_place = tileset["tilewidth"], dict[tuple[int, ...], Properties]()
        for tile in tileset["tiles"]:
            row, column = divmod(tile["id"], tileset["columns"])
            properties = {each["name"]: each["value"] for each in tile.get("properties", ())}
            by_place[column * side, row * side, side, side] = properties
        picture = path.parent / tileset["image"]
        tilesets[picture.name] = picture, by_place
    return tilesets


def effect_named(map_property: str) -> str:
    """`sound_oven_lit` replaces the effect `oven-lit`. Any other property gives an empty string."""
    is_effect = map_property.startswith(SOUND_PREFIX)
    return map_property.removeprefix(SOUND_PREFIX).replace("_", "-") if is_effect else ""
